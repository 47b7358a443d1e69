//! An explanation as a document: an ordered tree of paragraphs, moves and cases.

use std::ops::Range;

use super::{Highlight, Phrase, Picture, Prose};
use crate::grid::Digit;

/// The words of one block.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    /// Such as Look, Why or So. A move has none.
    pub label: &'static str,
    /// A row of digits that shows what the text says. Text without a grid leaves it out.
    pub strip: Prose,
    pub text: Prose,
}

impl Passage {
    pub fn new(label: &'static str, text: impl Phrase) -> Self {
        Self { label, strip: Prose::default(), text: Prose::sentences(text) }
    }
}

#[derive(Clone, Debug)]
pub enum Block {
    Paragraph(Passage),
    /// What the letters stand for. Only text without a grid needs it.
    Key(Passage),
    /// Stands in for the moves where there is no room for them.
    Summary(Passage),
    /// One move of an argument. Later moves build on its picture.
    Move(Passage, Picture),
    /// A supposition, and what follows from it. Its pictures end with it.
    Case(Passage, Picture, Vec<Block>),
}

/// What a passage is to its document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Paragraph,
    Key,
    Summary,
    /// A move, or the opening of a case, which has a picture of its own. They count from 0.
    Frame(usize),
}

/// A passage in reading order.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub passage: &'a Passage,
    pub part: Part,
    /// How many cases it lies inside.
    pub depth: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub title: String,
    /// The conclusion in a few words.
    pub headline: Prose,
    pub(super) blocks: Vec<Block>,
    /// The whole argument at a glance.
    pub picture: Picture,
    /// What every frame's picture starts from.
    pub(super) backdrop: Picture,
    /// The digit whose overlay shows the pattern best.
    pub focus: Option<Digit>,
    /// The step as forums write it.
    pub notation: String,
}

impl Explanation {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn headline(self, headline: impl Phrase) -> Self {
        Self { headline: headline.into_prose(), ..self }
    }

    /// Adds a labelled paragraph.
    pub fn section(mut self, label: &'static str, text: impl Phrase) -> Self {
        self.blocks.push(Block::Paragraph(Passage::new(label, text)));
        self
    }

    pub fn showing(mut self, highlights: impl IntoIterator<Item = Highlight>) -> Self {
        self.picture.highlights.extend(highlights);
        self
    }

    /// Every passage, in reading order.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        let mut entries = Vec::with_capacity(self.blocks.len());
        flatten(&self.blocks, 0, &mut 0, &mut entries);
        entries
    }

    /// The passages that make up the explanation where no grid is drawn.
    pub fn without_grid(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries().into_iter().filter(|entry| entry.part != Part::Summary)
    }

    /// The whole argument as one plain paragraph.
    pub fn text(&self) -> String {
        let mut text = String::with_capacity(400);
        for entry in self.without_grid() {
            if !text.is_empty() {
                text.push(' ');
            }
            entry.passage.text.write_plain(&mut text);
        }
        text
    }

    /// The frames of each case: its opening, and all that lie inside it. Outer cases come first.
    pub fn cases(&self) -> Vec<Range<usize>> {
        let mut cases = Vec::new();
        list_cases(&self.blocks, &mut 0, &mut cases);
        cases
    }

    /// How many moves and cases have a picture of their own.
    pub fn frames(&self) -> usize {
        frames_in(&self.blocks)
    }

    /// What has been supposed and has followed before this frame, with the frame itself on top.
    pub fn picture_at(&self, mut frame: usize) -> Picture {
        let mut picture = self.backdrop.clone();
        let mut blocks = self.blocks.iter();
        while let Some(block) = blocks.next() {
            let (own, inside) = match block {
                Block::Move(_, own) => (own, None),
                Block::Case(_, own, inside) => (own, Some(inside)),
                Block::Paragraph(_) | Block::Key(_) | Block::Summary(_) => continue,
            };
            if frame == 0 {
                picture.add(own);
                break;
            }
            frame -= 1;
            match inside.map(|inside| (inside, frames_in(inside))) {
                None => picture.remember(own),
                Some((_, frames)) if frames <= frame => frame -= frames,
                Some((inside, _)) => {
                    picture.remember(own);
                    blocks = inside.iter();
                }
            }
        }
        picture
    }
}

fn frames_in(blocks: &[Block]) -> usize {
    let frames = |block: &Block| match block {
        Block::Move(..) => 1,
        Block::Case(_, _, inside) => 1 + frames_in(inside),
        Block::Paragraph(_) | Block::Key(_) | Block::Summary(_) => 0,
    };
    blocks.iter().map(frames).sum()
}

fn list_cases(blocks: &[Block], frame: &mut usize, into: &mut Vec<Range<usize>>) {
    for block in blocks {
        match block {
            Block::Move(..) => *frame += 1,
            Block::Case(_, _, inside) => {
                into.push(*frame..*frame + 1 + frames_in(inside));
                *frame += 1;
                list_cases(inside, frame, into);
            }
            Block::Paragraph(_) | Block::Key(_) | Block::Summary(_) => {}
        }
    }
}

fn flatten<'a>(blocks: &'a [Block], depth: usize, frames: &mut usize, into: &mut Vec<Entry<'a>>) {
    for block in blocks {
        let (passage, part) = match block {
            Block::Paragraph(passage) => (passage, Part::Paragraph),
            Block::Key(passage) => (passage, Part::Key),
            Block::Summary(passage) => (passage, Part::Summary),
            Block::Move(passage, _) | Block::Case(passage, ..) => {
                *frames += 1;
                (passage, Part::Frame(*frames - 1))
            }
        };
        into.push(Entry { passage, part, depth });
        if let Block::Case(_, _, inside) = block {
            flatten(inside, depth + 1, frames, into);
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::explain::{Narrator, Role};
    use crate::grid::{Candidate, Cell, Symbols};

    #[test]
    fn moves_build_on_each_other_and_a_case_takes_its_pictures_with_it() {
        let board = crate::testing::board(&".".repeat(81));
        let mark = |col| {
            Highlight::Mark(Candidate::new(Cell::new(0, col), Digit::from_index(0)), Role::Follows)
        };
        let mut n = Narrator::new(&board, Symbols::Standard);
        n.highlight(mark(0));
        n.end_move("first.");
        n.highlight(mark(1));
        n.case_with("suppose.", |n| {
            n.highlight(mark(2));
            n.end_move("inside.");
        });
        n.highlight(mark(3));
        n.end_move("last.");
        let told = n.illustrate(Explanation::titled("Test").section("Look", "Here."));

        assert_eq!(told.text(), "Here. First. Suppose. Inside. Last.");
        assert_eq!(told.entries().iter().map(|entry| entry.depth).collect_vec(), [0, 0, 0, 1, 0]);
        assert_eq!(told.cases().pop(), Some(1..3));
        let drawn = (0..told.frames()).map(|frame| told.picture_at(frame));
        let drawn = drawn.map(|picture| (picture.earlier_highlights, picture.highlights));
        assert_eq!(
            drawn.collect_vec(),
            [
                (vec![], vec![mark(0)]),
                (vec![mark(0)], vec![mark(1)]),
                (vec![mark(0), mark(1)], vec![mark(2)]),
                (vec![mark(0)], vec![mark(3)]),
            ]
        );
    }
}
