//! One deduction, with the premises that prove it.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::Technique;
use super::sums::{Equation, Sum};
use crate::explain::{
    Explanation, History, Medium, Narrator, Prose, Role, Span, Wording, either, houses, outcome,
    prose,
};
use crate::grid::{Board, Candidate, Conclusion, DigitSet, Premise, Symbols};

/// A technique's account of one of its patterns. It is put into words only when it is shown.
pub trait Argument: Send + Sync {
    fn tell(&self, narrator: &mut Narrator) -> Wording;

    /// Whether its groups overlap, or it passes a cell twice. That is hard to follow.
    fn is_tangled(&self) -> bool {
        false
    }

    /// Premises that the words state, though the proof can do without them.
    fn quotes(&self) -> Vec<Premise> {
        Vec::new()
    }

    /// The sums that it rests on.
    fn equations(&self) -> Vec<&Equation> {
        Vec::new()
    }

    /// The digits that its cells keep, if they lose all the others.
    fn leaves(&self) -> Option<DigitSet> {
        None
    }

    /// A chain's marks in order, false and true by turns.
    fn links(&self) -> Vec<Candidate> {
        Vec::new()
    }
}

#[derive(Clone)]
pub struct Step {
    pub technique: &'static Technique,
    pub conclusion: Conclusion,
    /// The demands that cannot all be met if the conclusion is false.
    pub premises: Vec<Premise>,
    /// How much there is to follow: the links of a chain, or the cells of a pattern.
    pub length: usize,
    pub(super) argument: Arc<dyn Argument>,
}

impl Step {
    pub fn apply(&self, board: &mut Board) {
        match &self.conclusion {
            Conclusion::Place(candidate) => board.place(*candidate),
            Conclusion::Eliminate(marks) => marks.iter().for_each(|&mark| board.eliminate(mark)),
        }
    }

    /// Every premise that has to stand as it does for the step and its words to be true.
    pub fn grounds(&self) -> impl Iterator<Item = Premise> {
        let added_up = self.argument.equations().into_iter().flat_map(|it| it.touched);
        let stated = self.premises.iter().copied().chain(self.argument.quotes());
        stated.chain(added_up.map(Premise::Cell))
    }

    /// Its further premises, in a killer.
    pub fn sums(&self) -> impl Iterator<Item = &Sum> {
        self.argument.equations().into_iter().map(|equation| &equation.sum).unique()
    }

    /// Whether it can be made on `board` in the same words as on the one where it was found.
    pub fn stands_on(&self, board: &Board, found_on: &Board) -> bool {
        let unchanged = |premise| match premise {
            Premise::Cell(cell) => board.marks(cell) == found_on.marks(cell),
            Premise::House(house, digit) => {
                board.places_in(house, digit) == found_on.places_in(house, digit)
            }
        };
        self.conclusion.marks().all(|mark| board.has(mark)) && self.grounds().all(unchanged)
    }

    /// A chain's marks in order, false and true by turns. Other steps have none.
    pub fn links(&self) -> Vec<Candidate> {
        self.argument.links()
    }

    /// One line for a list, such as `Pointing: removes 3 from r1c4 and r1c5`.
    pub fn summary(&self, symbols: Symbols) -> String {
        let headline = outcome::headline(&self.conclusion, symbols);
        format!("{}: {}", self.technique.short_name(), headline.plain())
    }

    /// A shorter line, such as `Pointing: removes two 3s`. Where a sum takes marks away, its name
    /// says more than they do.
    pub fn brief(&self, symbols: Symbols) -> String {
        let is_by_sum = self.conclusion.placed().is_none() && !self.technique.is_net();
        let gist = match self.argument.equations().first().filter(|_| is_by_sum) {
            Some(Equation { sum: Sum::Cage(_), stated, .. }) => prose!(stated " cage"),
            Some(Equation { sum: Sum::Leftover { houses: zone, .. }, .. }) => houses(zone),
            None => outcome::headline(&self.conclusion, symbols),
        };
        format!("{}: {}", self.technique.short_name(), gist.beside_grid())
    }

    /// Tells the step on the board that it applies to, which the `earlier` steps led to.
    pub fn explain(&self, board: &Board, symbols: Symbols, earlier: &[Step]) -> Explanation {
        self.explain_in(Medium::Pictures, board, symbols, earlier)
    }

    pub fn explain_in(
        &self,
        medium: Medium,
        board: &Board,
        symbols: Symbols,
        earlier: &[Step],
    ) -> Explanation {
        let narrator = Narrator::new(board, symbols).in_medium(medium);
        let mut narrator = narrator.after(&earlier).concluding(&self.conclusion);
        let wording = self.argument.tell(&mut narrator);
        let mut told = wording.explain(self.technique.name, &self.conclusion, narrator);
        if let Some(digits) = self.argument.leaves() {
            let digits = Prose::join(digits.iter().map(|digit| Span::digit(digit, symbols)), " ");
            told.headline = either(Role::Pattern.tag(prose!("only " digits)), told.headline);
        }
        told
    }
}

impl History for &[Step] {
    fn step_that_removed(&self, mark: Candidate) -> Option<usize> {
        let removes = |step: &Step| step.conclusion.eliminated().contains(&mark);
        self.iter().position(removes).map(|index| index + 1)
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?} from {:?}", self.technique.id, self.conclusion, self.premises)
    }
}
