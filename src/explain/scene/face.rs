//! What one cell of a scene looks like.

use super::{Filter, Origin, Overlay};
use crate::explain::{Colour, Focus, Label, Role, Shape};
use crate::grid::{Digit, DigitSet};

/// How a digit or a mark is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The step is not about it.
    Receded,
    Plain,
    /// The user's overlay picks it out.
    Lit,
    /// Left by an earlier move.
    Earlier(Role),
    Latest(Role),
}

impl Ink {
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Receded | Self::Plain | Self::Lit => None,
            Self::Earlier(role) | Self::Latest(role) => Some(role),
        }
    }

    pub fn shape(self) -> Shape {
        self.role().map_or(Shape::Plain, Role::shape)
    }

    /// Whether the argument cannot do without it.
    pub fn is_discussed(self) -> bool {
        self.role().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub digit: Digit,
    pub ink: Ink,
}

/// What lies behind a whole cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// The cursor's cell sees it.
    Beam,
    House,
    /// Its cage is under discussion.
    Cage(Role),
    Role(Role),
    Selected,
    Cursor,
}

/// A sign in a cell, which says without colour what happens there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It cannot take the digit in question.
    Blocked,
    /// The rules break here.
    Conflict,
    /// The player has given it this colour.
    Coloured(Colour),
    /// This key goes to it.
    Key(char),
    /// It held this digit before a swap.
    Was(Digit),
}

/// What one cell looks like.
#[derive(Clone, Debug)]
pub struct Face {
    pub value: Option<Glyph>,
    /// How it got its value, if it has one.
    pub origin: Origin,
    /// Smallest first. A filled cell has only those that a move says it has just lost.
    pub marks: Vec<Glyph>,
    pub tint: Option<Tint>,
    pub labels: Vec<Label>,
    pub sign: Option<Sign>,
}

impl Face {
    /// Writes a mark, whether or not the cell has it. In a filled cell only its value counts.
    pub(super) fn write(&mut self, digit: Digit, ink: Ink) {
        if let Some(value) = self.value.as_mut().filter(|value| value.digit == digit) {
            value.ink = ink;
        }
        match self.marks.binary_search_by_key(&digit, |mark| mark.digit) {
            Ok(index) => self.marks[index].ink = ink,
            Err(index) => self.marks.insert(index, Glyph { digit, ink }),
        }
    }

    pub(super) fn fill(&mut self, digit: Digit, ink: Ink) {
        self.value = Some(Glyph { digit, ink });
        self.origin = Origin::Deduced;
    }

    /// A given stands out, and anything else goes.
    pub(super) fn reset(&mut self) {
        let given = self.value.filter(|_| self.origin == Origin::Given);
        self.value = given.map(|given| Glyph { ink: Ink::Lit, ..given });
        self.marks.clear();
    }

    /// Whether it is a part of the argument as it stands now, which an arrow has to go round.
    pub fn is_subject(&self) -> bool {
        let mut glyphs = self.value.iter().chain(&self.marks);
        !self.labels.is_empty() || glyphs.any(|glyph| matches!(glyph.ink, Ink::Latest(_)))
    }

    /// Whether all that the picture says of it is that it loses marks.
    pub fn is_mere_victim(&self) -> bool {
        let mut roles = self.marks.iter().filter_map(|mark| mark.ink.role()).peekable();
        self.labels.is_empty() && roles.peek().is_some() && roles.all(|role| role == Role::Removed)
    }

    /// Whether a picture with this focus has something to say about the cell's marks.
    pub(super) fn shows_marks_for(&self, focus: Option<Focus>) -> bool {
        let is_part = matches!(self.tint, Some(Tint::Role(Role::Pattern | Role::Group(_))));
        match focus {
            Some(Focus::Solo(_) | Focus::AllMarks) => true,
            Some(Focus::Marks) => self.is_subject() && (is_part || !self.is_mere_victim()),
            Some(Focus::Digits) | None => false,
        }
    }

    /// Applies the overlay, and lets all that the picture is not about recede.
    pub(super) fn finish(&mut self, overlay: Overlay, focus: Option<Focus>) {
        let Some(value) = &mut self.value else { return self.finish_marks(overlay, focus) };
        self.marks.retain(|mark| mark.ink == Ink::Latest(Role::Denied));
        let stands_out = match overlay.filter {
            Some(filter) => filter == Filter::Digit(value.digit),
            None => matches!(focus, None | Some(Focus::Digits)) || !self.labels.is_empty(),
        };
        if value.ink == Ink::Plain && !stands_out {
            value.ink = Ink::Receded;
        }
    }

    fn finish_marks(&mut self, overlay: Overlay, focus: Option<Focus>) {
        let digits: DigitSet = self.marks.iter().map(|mark| mark.digit).collect();
        let lit = match overlay.filter {
            Some(Filter::Digit(digit)) => digit.into(),
            Some(Filter::Pairs) if digits.len() == 2 => digits,
            Some(Filter::Pairs) | None => DigitSet::EMPTY,
        };
        // The reader checks a claim against the other marks of its cells and its houses.
        let is_legible = match (focus, self.tint) {
            (Some(Focus::Marks), Some(Tint::Role(Role::Possible))) => self.is_subject(),
            (Some(Focus::Solo(_) | Focus::AllMarks), _)
            | (_, Some(Tint::Role(_) | Tint::Cage(_))) => true,
            (Some(Focus::Marks), tint) => tint == Some(Tint::House) || self.is_subject(),
            (Some(Focus::Digits), _) => false,
            (None, _) => overlay.filter.is_none() || self.is_subject(),
        };
        for mark in self.marks.iter_mut().filter(|mark| mark.ink == Ink::Plain) {
            if lit.contains(mark.digit) {
                mark.ink = Ink::Lit;
            } else if !is_legible {
                mark.ink = Ink::Receded;
            }
        }
        let is_shown = |digit| match focus {
            _ if !overlay.marks || self.sign == Some(Sign::Blocked) => false,
            Some(Focus::Solo(solo)) => digit == solo,
            _ => true,
        };
        self.marks
            .retain(|mark| mark.ink.is_discussed() || mark.ink == Ink::Lit || is_shown(mark.digit));
    }
}
