//! Explanations as data: words and highlights that share their roles.

use super::Prose;
use crate::grid::{Candidate, Cell, Digit, House};

/// What a highlighted thing means. The theme decides how each meaning looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The row, column or box under discussion.
    House,
    /// The heart of the pattern.
    Pattern,
    /// Its other half.
    Partner,
    /// A digit on the board that rules something out.
    Blocker,
    /// Supposed, for the sake of argument.
    Assumed,
    /// True if the assumption is.
    Follows,
    /// False if the assumption is true.
    Denied,
    Placed,
    Removed,
    /// A mark that goes only because a digit is placed nearby.
    Cleared,
    /// Where the rules are broken.
    Conflict,
}

impl Role {
    pub const ALL: [Self; 11] = [
        Self::House,
        Self::Pattern,
        Self::Partner,
        Self::Blocker,
        Self::Assumed,
        Self::Follows,
        Self::Denied,
        Self::Placed,
        Self::Removed,
        Self::Cleared,
        Self::Conflict,
    ];
}

/// One highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    House(House),
    Cell(Cell, Role),
    Mark(Candidate, Role),
    /// A cell that cannot take the digit in question.
    Blocked(Cell),
    /// A cell on the way from a blocker to what it blocks.
    Beam(Cell),
}

/// Highlights. Where two fall on the same thing, the later one shows.
pub type Picture = Vec<Highlight>;

/// One move of a long argument.
#[derive(Clone, Debug)]
pub struct Link {
    pub text: Prose,
    pub picture: Picture,
    /// How many side arguments deep it is. A side argument's highlights end with it.
    pub depth: usize,
}

/// A labelled paragraph, such as Look, Why or So.
#[derive(Clone, Debug)]
pub struct Section {
    pub label: &'static str,
    pub text: Prose,
}

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub title: String,
    /// The conclusion in a few words.
    pub headline: Prose,
    pub sections: Vec<Section>,
    /// The argument in full. It belongs before the last section.
    pub links: Vec<Link>,
    pub picture: Picture,
    /// The digit whose overlay shows the pattern best.
    pub focus: Option<Digit>,
    /// The step as forums write it.
    pub notation: String,
}

impl Explanation {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn headline(self, headline: impl Into<Prose>) -> Self {
        Self { headline: headline.into(), ..self }
    }

    pub fn section(mut self, label: &'static str, text: impl Into<String>) -> Self {
        self.sections.push(Section { label, text: Prose::sentences(text) });
        self
    }

    pub fn showing(mut self, marks: impl IntoIterator<Item = Highlight>) -> Self {
        self.picture.extend(marks);
        self
    }

    /// The whole argument as one plain paragraph.
    pub fn text(&self) -> String {
        let (body, last) = self.sections.split_at(self.sections.len().saturating_sub(1));
        let links = self.links.iter().map(|link| &link.text);
        let parts = body.iter().map(|s| &s.text).chain(links).chain(last.iter().map(|s| &s.text));
        let mut text = Vec::with_capacity(400);
        for part in parts {
            if !text.is_empty() {
                text.push(b' ');
            }
            part.append_to(&mut text);
        }
        String::from_utf8(text).expect("only whole characters were left out")
    }

    /// What has been assumed and has followed up to this link, with the link itself on top.
    pub fn picture_at(&self, link: usize) -> Picture {
        let mut depth = self.links[link].depth;
        let mut standing = Vec::new();
        for earlier in self.links[..link].iter().rev() {
            if earlier.depth <= depth {
                depth = earlier.depth;
                standing.push(earlier);
            }
        }
        let earlier = standing.iter().rev().flat_map(|earlier| &earlier.picture);
        let marks = earlier.filter(|mark| matches!(mark, Highlight::Mark(..)));
        marks.chain(&self.links[link].picture).copied().collect()
    }
}
