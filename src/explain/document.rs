//! An explanation as a document: passages to read, and the moves that go with pictures.

use std::ops::Range;

use super::{Highlight, Label, Phrase, Picture, Prose};

/// The words of one paragraph or move.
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

    /// Its words as they follow its label, which they do not say again.
    pub fn after_label(&self) -> Prose {
        let text = self.text.plain();
        let rest = text.strip_prefix(self.label).and_then(|rest| rest.strip_prefix(' '));
        rest.map_or_else(|| self.text.clone(), Prose::sentences)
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
#[derive(Clone, Debug)]
pub struct Entry {
    pub passage: Passage,
    pub part: Part,
    /// How many cases it lies inside.
    pub depth: usize,
}

impl Entry {
    pub(super) fn new(part: Part, label: &'static str, text: impl Phrase) -> Self {
        Self { passage: Passage::new(label, text), part, depth: 0 }
    }
}

/// One inference, with what was drawn for it alone.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub text: Prose,
    pub picture: Picture,
    pub kind: MoveKind,
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub(super) enum MoveKind {
    /// The later moves of its case build on its picture.
    Lasting,
    /// A supposition, with the heading of the deeper moves that follow. Only those build on it.
    Case(Prose),
    /// Its picture is whole as it is.
    Still,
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
    pub(super) entries: Vec<Entry>,
    pub(super) moves: Vec<Move>,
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
        self.entries.push(Entry::new(Part::Paragraph, label, text));
        self
    }

    /// Adds a paragraph that reads as well without its label, which a screen therefore leaves out.
    pub fn line(mut self, label: &'static str, text: impl Phrase) -> Self {
        self.entries.push(Entry::new(Part::Line, label, text));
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

    /// The paragraphs that go with the picture of the whole.
    pub fn overview(&self) -> impl Iterator<Item = &Entry> {
        let is_read = |entry: &&Entry| !entry.passage.text.beside_grid().is_empty();
        self.entries.iter().filter(|entry| entry.part != Part::Move).filter(is_read)
    }

    /// The first paragraph of the overview, which says what is on the board.
    pub fn opening(&self) -> Prose {
        self.overview().next().map(|entry| entry.passage.text.clone()).unwrap_or_default()
    }

    /// The passages that make up the explanation where no grid is drawn.
    pub fn without_grid(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.passage.text.is_read_off_grid())
    }

    /// The whole argument as one plain paragraph.
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write_text(&mut text);
        text
    }

    /// The same, into an empty string that can be used again.
    pub fn write_text(&self, text: &mut String) {
        for entry in self.without_grid() {
            if !text.is_empty() {
                text.push(' ');
            }
            entry.passage.text.write_plain(text);
        }
    }

    /// How many moves and cases have a picture of their own.
    pub fn frame_count(&self) -> usize {
        self.moves.len()
    }

    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        (0..).map_while(|index| self.frame(index))
    }

    /// A move, and those of the case that it opens.
    fn extent(&self, at: usize) -> Range<usize> {
        let inside = self.moves[at + 1..].iter().take_while(|it| it.depth > self.moves[at].depth);
        at..at + 1 + inside.count()
    }

    /// Frames count from 0.
    pub fn frame(&self, index: usize) -> Option<Frame<'_>> {
        let own = self.moves.get(index)?;
        let (mut picture, mut headings, mut case) = (self.backdrop.clone(), Vec::new(), None);
        let (mut at, mut number) = (0, 1);
        while at < index {
            let (earlier, extent) = (&self.moves[at], self.extent(at));
            (at, number) = (extent.end, number + 1);
            match &earlier.kind {
                MoveKind::Lasting => picture.remember(&earlier.picture),
                MoveKind::Case(heading) if extent.contains(&index) => {
                    picture.remember(&earlier.picture);
                    headings.push(heading);
                    (at, number, case) = (extent.start + 1, 1, Some(extent));
                }
                _ => {}
            }
        }
        if let MoveKind::Still = own.kind {
            picture = own.picture.clone();
        } else {
            picture.add(&own.picture);
            picture.mute_unnamed(&[&own.text], |_| true);
        }
        let later = self.moves[index + 1..].iter().take_while(|it| it.depth >= own.depth);
        let place = (number, number + later.filter(|it| it.depth == own.depth).count());
        let case = Some(self.extent(index)).filter(|opened| opened.len() > 1).or(case);
        Some(Frame { text: &own.text, picture, headings, case, place })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::explain::{Narrator, Role, on_grid};
    use crate::grid::{Candidate, Cell, Digit, Symbols};

    #[test]
    fn a_sentence_does_not_repeat_its_label() {
        let after = |text| Passage::new("So", text).after_label().plain();
        let texts = ["So the rest goes.", "So r1c1 is 4.", "Some go."];
        assert_eq!(texts.map(after), ["The rest goes.", "r1c1 is 4.", "Some go."]);
    }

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
        n.suppose("this", "suppose.", |n| {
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
