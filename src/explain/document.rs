//! An explanation as a document: an ordered tree of paragraphs, moves and cases.

use std::ops::Range;

use super::{Highlight, Label, Phrase, Picture, Prose};

/// The words of one block.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    /// Such as Look, Why or So. A move has none.
    pub label: &'static str,
    pub text: Prose,
}

impl Passage {
    pub fn new(label: &'static str, text: impl Phrase) -> Self {
        Self { label, text: Prose::sentences(text) }
    }
}

#[derive(Clone, Debug)]
pub enum Block {
    Paragraph(Passage),
    /// A paragraph that needs its label only where there is no grid.
    Line(Passage),
    /// One move of an argument. Later moves build on its picture.
    Move(Passage, Picture),
    /// A supposition, and what follows from it. Its pictures end with it.
    Case {
        heading: Prose,
        opening: Passage,
        picture: Picture,
        inside: Vec<Block>,
    },
    /// A frame with a whole picture of its own.
    Still(Passage, Picture),
}

impl Block {
    fn frames(&self) -> usize {
        match self {
            Self::Paragraph(_) | Self::Line(_) => 0,
            Self::Move(..) | Self::Still(..) => 1,
            Self::Case { inside, .. } => 1 + inside.iter().map(Self::frames).sum::<usize>(),
        }
    }
}

/// What a passage is to its document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Paragraph,
    /// A paragraph that needs its label only where there is no grid.
    Line,
    /// A move, or the opening of a case.
    Move,
}

/// A passage in reading order.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub passage: &'a Passage,
    pub part: Part,
    /// How many cases it lies inside.
    pub depth: usize,
}

/// One move with its picture, and where it lies in the argument.
pub struct Frame<'a> {
    pub text: &'a Prose,
    /// What has been supposed and has followed, with the move itself on top.
    pub picture: Picture,
    /// Of the cases that it lies inside, the outermost first.
    pub headings: Vec<&'a Prose>,
    /// The frames of the innermost case that it opens or lies inside.
    pub case: Option<Range<usize>>,
    /// Its number among the moves of its own case, counting from 1, and how many those are.
    pub place: (usize, usize),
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
    /// The step as forums write it.
    pub notation: String,
}

impl Explanation {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// A sentence or two, without a title.
    pub fn saying(text: impl Phrase) -> Self {
        Self::default().line("", text)
    }

    pub fn headline(self, headline: impl Phrase) -> Self {
        Self { headline: headline.into_prose(), ..self }
    }

    /// Adds a labelled paragraph.
    pub fn section(mut self, label: &'static str, text: impl Phrase) -> Self {
        self.blocks.push(Block::Paragraph(Passage::new(label, text)));
        self
    }

    /// Adds a paragraph that reads as well without its label, which a screen therefore leaves out.
    pub fn line(mut self, label: &'static str, text: impl Phrase) -> Self {
        self.blocks.push(Block::Line(Passage::new(label, text)));
        self
    }

    /// With this picture in place of its own.
    pub fn pictured(self, picture: Picture) -> Self {
        Self { picture, ..self }
    }

    pub fn showing(mut self, highlights: impl IntoIterator<Item = Highlight>) -> Self {
        self.picture.highlights.extend(highlights);
        self
    }

    /// Its letters, each in its own colour.
    pub fn labels(&self) -> &[Label] {
        &self.backdrop.labels
    }

    fn entries(&self) -> Vec<Entry<'_>> {
        let mut entries = Vec::with_capacity(self.blocks.len());
        flatten(&self.blocks, 0, &mut |entry| entries.push(entry));
        entries
    }

    /// The paragraphs that go with the picture of the whole.
    pub fn overview(&self) -> impl Iterator<Item = Entry<'_>> {
        let is_read = |entry: &Entry| !entry.passage.text.beside_grid().is_empty();
        self.entries().into_iter().filter(|entry| entry.part != Part::Move).filter(is_read)
    }

    /// The first paragraph of the overview, which says what is on the board.
    pub fn opening(&self) -> Prose {
        self.overview().next().map(|entry| entry.passage.text.clone()).unwrap_or_default()
    }

    /// The passages that make up the explanation where no grid is drawn.
    pub fn without_grid(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries().into_iter().filter(|entry| entry.passage.text.is_read_off_grid())
    }

    /// The whole argument as one plain paragraph.
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write_text(&mut text);
        text
    }

    /// The same, into an empty string that can be used again.
    pub fn write_text(&self, text: &mut String) {
        flatten(&self.blocks, 0, &mut |Entry { passage, .. }| {
            if passage.text.is_read_off_grid() {
                if !text.is_empty() {
                    text.push(' ');
                }
                passage.text.write_plain(text);
            }
        });
    }

    /// How many moves and cases have a picture of their own.
    pub fn frame_count(&self) -> usize {
        self.blocks.iter().map(Block::frames).sum()
    }

    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        (0..).map_while(|index| self.frame(index))
    }

    /// Frames count from 0.
    pub fn frame(&self, index: usize) -> Option<Frame<'_>> {
        let (mut picture, mut headings, mut case) = (self.backdrop.clone(), Vec::new(), None);
        let (mut blocks, mut start) = (&self.blocks, 0);
        'cases: loop {
            let moves = || blocks.iter().filter(|block| block.frames() > 0);
            for (number, block) in (1..).zip(moves()) {
                let frames = start..start + block.frames();
                if !frames.contains(&index) {
                    if let Block::Move(_, own) = block {
                        picture.remember(own);
                    }
                    start = frames.end;
                    continue;
                }
                let place = (number, moves().count());
                let (passage, own) = match block {
                    Block::Case { heading, picture: own, inside, .. } if index > start => {
                        picture.remember(own);
                        headings.push(heading);
                        (blocks, start, case) = (inside, start + 1, Some(frames));
                        continue 'cases;
                    }
                    Block::Case { opening, picture: own, .. } => {
                        case = Some(frames).filter(|frames| frames.len() > 1).or(case);
                        (opening, own)
                    }
                    Block::Still(passage, own) => {
                        picture = Picture::default();
                        (passage, own)
                    }
                    Block::Move(passage, own) => (passage, own),
                    Block::Paragraph(_) | Block::Line(_) => return None,
                };
                picture.add(own);
                if !matches!(block, Block::Still(..)) {
                    picture.mute_unnamed(&[&passage.text], |_| true);
                }
                return Some(Frame { text: &passage.text, picture, headings, case, place });
            }
            return None;
        }
    }
}

fn flatten<'a>(blocks: &'a [Block], depth: usize, visit: &mut impl FnMut(Entry<'a>)) {
    for block in blocks {
        let (passage, part) = match block {
            Block::Paragraph(passage) => (passage, Part::Paragraph),
            Block::Line(passage) => (passage, Part::Line),
            Block::Move(passage, _) | Block::Still(passage, _) => (passage, Part::Move),
            Block::Case { opening, .. } => (opening, Part::Move),
        };
        visit(Entry { passage, part, depth });
        if let Block::Case { inside, .. } = block {
            flatten(inside, depth + 1, visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::explain::{Narrator, Role, on_grid};
    use crate::grid::{Candidate, Cell, Digit, Symbols};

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
        n.case_with("Supposing".into(), "suppose.", |n| {
            n.highlight(mark(2));
            n.end_move("inside.");
        });
        n.highlight(mark(3));
        n.end_move(on_grid("last."));
        let told = n.illustrate(Explanation::titled("Test").section("Look", "Here."));

        assert_eq!(told.text(), "Here. First. Suppose. Inside.");
        assert_eq!(told.without_grid().map(|entry| entry.depth).collect_vec(), [0, 0, 0, 1]);
        let seen = |frame: Frame| {
            let Frame { picture, headings, case, place, .. } = frame;
            (picture.earlier, picture.highlights, headings.len(), case, place)
        };
        assert_eq!(
            told.frames().map(seen).collect_vec(),
            [
                (vec![], vec![mark(0)], 0, None, (1, 3)),
                (vec![mark(0)], vec![mark(1)], 0, Some(1..3), (2, 3)),
                (vec![mark(0), mark(1)], vec![mark(2)], 1, Some(1..3), (1, 1)),
                (vec![mark(0)], vec![mark(3)], 0, None, (3, 3)),
            ]
        );
    }
}
