//! Tells what a step changes, and puts a technique's words together into an explanation.

use std::mem;

use itertools::Itertools;

use super::document::Block;
use super::{
    ANY_HOUSE, Explanation, Highlight, Label, Narrator, Passage, Prose, Role, list, prose,
};
use crate::grid::{Candidate, CellSet, Conclusion, DigitSet};

/// A technique's words for one of its patterns.
pub struct Wording {
    /// What is on the board.
    pub look: Prose,
    /// The reasoning.
    pub why: Prose,
    /// The conclusion.
    pub so: Prose,
    /// The pattern as forums write it, without its conclusion.
    pub notation: String,
}

/// Cells that all lose the same digits.
#[derive(Clone, Copy)]
struct Loss {
    cells: CellSet,
    digits: DigitSet,
}

impl<'a> Narrator<'a> {
    /// Lets it speak of what the step changes.
    pub fn concluding(mut self, conclusion: &'a Conclusion) -> Self {
        self.conclusion = Some(conclusion);
        self
    }

    /// The marks that the step removes.
    pub fn removed(&self) -> &'a [Candidate] {
        self.conclusion.map_or(&[], Conclusion::eliminated)
    }

    /// The cells that lose a mark.
    pub fn victims(&self) -> CellSet {
        self.removed().iter().map(|mark| mark.cell).collect()
    }

    pub fn victim_names(&self) -> Prose {
        list(self.victims().iter().map(|cell| Role::Removed.tag(cell)), "and")
    }

    pub fn removed_digits(&self) -> DigitSet {
        self.removed().iter().map(|mark| mark.digit).collect()
    }

    /// The usual conclusion: the victims are peers of `what`, where the digit is sure to be.
    pub fn seen_by(&self, what: impl super::Phrase) -> Prose {
        let (share, they) =
            if self.victims().len() == 1 { ("shares", "it") } else { ("each share", "they") };
        let start = prose!({self.victim_names()} " " share " a " ANY_HOUSE " with " what);
        match self.losses()[..] {
            [Loss { digits, .. }] => {
                prose!(start ", so " they " cannot be " {self.digits(digits, "or")} ".")
            }
            _ => prose!(start ". Remove " {self.removals()} "."),
        }
    }

    /// The eliminations, gathered into as few groups of cells and digits as is easy.
    fn losses(&self) -> Vec<Loss> {
        let mut losses: Vec<Loss> = Vec::new();
        for digit in self.removed_digits() {
            let marks = self.removed().iter().filter(|mark| mark.digit == digit);
            let cells = marks.map(|mark| mark.cell).collect();
            match losses.iter_mut().find(|loss| loss.cells == cells) {
                Some(loss) => loss.digits |= digit.into(),
                None => losses.push(Loss { cells, digits: digit.into() }),
            }
        }
        losses
    }

    /// The eliminations, as in `2 from r7c4 and r9c9`.
    pub fn removals(&self) -> Prose {
        let clause = |Loss { cells, digits }| {
            let cells = list(cells.iter().map(|cell| Role::Removed.tag(cell)), "and");
            prose!({self.digits(digits, "and")} " from " cells)
        };
        Prose::join(self.losses().into_iter().map(clause), "; ")
    }

    /// The conclusion in a few words.
    pub fn headline(&self) -> Prose {
        match self.conclusion.and_then(Conclusion::placed) {
            Some(Candidate { cell, digit }) => {
                Role::Placed.tag(prose!(cell " is " {self.digit(digit)}))
            }
            None => prose!("removes " {self.removals()}),
        }
    }

    /// Highlights what the step changes, and writes that as forums do.
    fn show_conclusion(&mut self) -> String {
        if let Some(placed @ Candidate { cell, digit }) =
            self.conclusion.and_then(Conclusion::placed)
        {
            self.light(self.board.geometry().peers(cell), digit, Role::Cleared);
            self.light(cell, self.board.marks(cell), Role::Cleared);
            self.highlight(Highlight::Cell(cell, Role::Placed));
            self.highlight(Highlight::Mark(placed, Role::Placed));
            return format!("{cell} = {}", self.digit(digit));
        }
        let losses = self.losses();
        let show = |Loss { cells, digits }| {
            self.light(cells, digits, Role::Removed);
            format!("{} <> {}", cells.iter().join(","), self.run(digits))
        };
        losses.into_iter().map(show).join(", ")
    }

    /// Such as `Here A = r1c4; B = r2c1 and r2c2.`, if any letter is in use.
    fn key(&self) -> Option<Passage> {
        let meaning = |label: &Label| prose!(label " = " {list(label.cells, "and")});
        let labels = &self.backdrop.labels;
        let text = || prose!("Here " {Prose::join(labels.iter().map(meaning), "; ")} ".");
        (!labels.is_empty()).then(|| Passage::new("Cells", text()))
    }

    /// Look, Why, the moves and So, with the conclusion drawn on top of the overview.
    pub fn finish(mut self, title: &str, wording: Wording) -> Explanation {
        let notation = format!("{} => {}", wording.notation, self.show_conclusion());
        let mut explanation =
            Explanation { notation, ..Explanation::titled(title) }.headline(self.headline());
        let look =
            Passage { strip: mem::take(&mut self.strip), ..Passage::new("Look", wording.look) };
        explanation.blocks.extend(self.key().map(Block::Key));
        explanation.blocks.push(Block::Paragraph(look));
        explanation.blocks.push(Block::Paragraph(Passage::new("Why", wording.why)));
        self.illustrate(explanation).section("So", wording.so)
    }
}
