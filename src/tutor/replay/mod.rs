//! A backtracking search that can be stepped both ways, in bounded memory.

mod comparison;

use std::sync::Arc;

pub use comparison::MeasuredSearch;

use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, counted, prose};
use crate::grid::{Board, Candidate, Premise, Symbols};
use crate::search::backtracker::{Backtracker, Event, Strategy};
use crate::tutor::commentary::{self, NO_SOLUTION};

/// Events between checkpoints, near the present.
const SPACING: u64 = 64;
/// Checkpoints kept at each spacing. The spacing doubles again and again into the past.
const PER_SPACING: u64 = 8;

/// A search that can go back. It stores no events, but replays them from a checkpoint.
#[derive(Clone)]
pub struct Replay {
    now: Backtracker,
    checkpoints: Vec<Arc<Backtracker>>,
}

impl Replay {
    pub fn new(board: &Board, strategy: Strategy) -> Self {
        let now = Backtracker::new(board, strategy);
        Self { checkpoints: vec![Arc::new(now.clone())], now }
    }

    pub fn now(&self) -> &Backtracker {
        &self.now
    }

    pub fn forward(&mut self) {
        if self.now.is_over() {
            return;
        }
        self.now.advance();
        let now = self.now.events();
        if now.is_multiple_of(SPACING) {
            // A checkpoint's spacing is the greatest power of two that divides its event number.
            let keep = |at: u64| at == 0 || (now - at) >> at.trailing_zeros() <= PER_SPACING;
            self.checkpoints.retain(|checkpoint| keep(checkpoint.events()));
            self.checkpoints.push(Arc::new(self.now.clone()));
        }
    }

    pub fn back(&mut self) {
        let target = self.now.events().saturating_sub(1);
        self.checkpoints.retain(|checkpoint| checkpoint.events() <= target);
        self.now = Backtracker::clone(self.checkpoints.last().expect("the start is always kept"));
        for _ in self.now.events()..target {
            self.forward();
        }
    }

    /// The position, with the marks that the search has left.
    pub fn board(&self) -> Board {
        let mut board = self.now.start().clone();
        let empty = board.empty();
        self.now
            .grid()
            .placed()
            .filter(|placed| empty.contains(placed.cell))
            .for_each(|placed| board.place(placed));
        board
    }

    /// What has just happened, told on `board()`.
    pub fn explain(&self, board: &Board, symbols: Symbols) -> Explanation {
        let mut n = Narrator::new(board, symbols);
        let (strategy, depth) = (self.now.strategy(), self.now.stack().len());
        let took = commentary::effort(self.now.effort());
        let told = |title: &str, look: Prose, so: Prose| {
            Explanation::titled(title).section("Look", look).section("So", so)
        };
        let explanation = match self.now.event() {
            Event::Start => Explanation::titled("Backtracking")
                .section("How", "Choose an empty cell, guess one of its candidates, and go on as if the guess were right. At a dead end, undo the latest guess and try the next candidate.")
                .section("Rule", match strategy {
                    Strategy::Textbook => "As in the textbook, always choose the first empty cell.",
                    Strategy::Fewest => "Choose the cell with the fewest candidates.",
                    Strategy::Singles => "Fill in every single, then choose the cell with the fewest candidates.",
                }),
            Event::Choose(cell) => {
                let rule = if strategy == Strategy::Textbook { "is the first empty cell" } else { "has the fewest candidates" };
                let look = prose!({n.cell(cell, Role::Pattern)} " " rule ". It could be " {n.digits(board.marks(cell), "or")} ".");
                told("Choose a cell", look, prose!("The search calls itself, at depth " depth ", to try them in order."))
            }
            Event::Guess(Candidate { cell, digit }) => {
                let frame = self.now.stack()[depth - 1];
                let which = match (frame.tried.len(), frame.left.len()) {
                    (1, 0) => "only",
                    (1, _) => "first",
                    _ => "next",
                };
                let look = prose!("Guess that " {n.cell(cell, Role::Assumed)} " is " {n.digit(digit)} ", its " which " candidate.");
                told("Guess", look, "The search goes on as if that were right, ready to undo it.".into())
            }
            Event::Fill(Candidate { cell, digit }, premise) => {
                let (name, d) = (n.cell(cell, Role::Follows), n.digit(digit));
                let look = match premise {
                    Premise::Cell(_) => prose!(name " has only one candidate left: " d "."),
                    Premise::House(house, _) => prose!({n.house(house)} " has only one place left for " {n.a(digit)} ": " name "."),
                };
                let so = if depth == 0 { "It is filled in. That needs no guess." } else { "It is filled in, and stands or falls with the guesses before it." };
                told("Single", look, so.into())
            }
            Event::DeadEnd(premise) => {
                if let Premise::Cell(cell) = premise {
                    board.geometry().houses_of(cell).into_iter().for_each(|house| n.highlight(Highlight::House(house)));
                }
                let so = if depth == 0 { "No guess led here, so there is nothing to undo." } else { "Some guess on the stack is wrong. The latest is undone first." };
                told("Dead end", prose!({n.broken(premise)} "."), so.into())
            }
            Event::Undo(guess @ Candidate { cell, digit }, left) => {
                n.highlight(Highlight::Mark(guess, Role::Removed));
                let look = prose!("The guess that " {Role::Removed.tag(cell)} " is " {n.digit(digit)} " led nowhere, so it is rubbed out.");
                let so = match left.first() {
                    Some(next) => prose!("Its next candidate is " {n.digit(next)} "."),
                    None => "It has no other candidate, so this call fails too, and returns to its caller.".into(),
                };
                told("Undo", look, so)
            }
            Event::Solved => told("Solved by backtracking", prose!("No empty cell is left. That took " took "."), prose!("The stack holds the " {counted(depth, "guess")} " that turned out right.")),
            Event::Exhausted => told(NO_SOLUTION, prose!("The stack is empty, and every candidate has failed. That took " took "."), "Nothing was left untried, which proves that there is no solution from here.".into()),
        };
        n.illustrate(explanation)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::bundled;

    #[test]
    fn going_back_is_exact_and_memory_stays_small() {
        let mut replay = Replay::new(&bundled("16x16").start(), Strategy::Textbook);
        (0..300_000).for_each(|_| replay.forward());
        assert_eq!(replay.now().events(), 300_000);
        assert!(replay.checkpoints.len() < 80, "{}", replay.checkpoints.len());

        let mut seen = Vec::new();
        for _ in 0..600 {
            seen.push((replay.now().event(), replay.now().grid().clone()));
            replay.forward();
        }
        for (event, grid) in seen.into_iter().rev() {
            replay.back();
            assert_eq!((replay.now().event(), replay.now().grid()), (event, &grid));
        }
    }
}
