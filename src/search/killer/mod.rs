//! The search for puzzles with cages: depth-first, and drawn to the cells that cause dead ends.
//!
//! Clause learning does not pay here. A sum can fail in so many ways that a lesson seldom applies
//! twice, so it is better to make each guess cheap.

mod agenda;
mod constraints;
mod equation;
mod group;
mod state;
mod sums;

use std::iter::{once, repeat_n};
use std::ops::ControlFlow::{self, Break, Continue};

use super::Halt;
use super::tally::Tally;
use crate::budget::{Flow, GO_ON};
use crate::grid::{Board, Cell, DigitSet};
use constraints::Constraints;
use state::State;
pub use sums::Reach;

/// Dead ends allowed before the sums of many houses are worked out. That takes longer than most
/// whole searches do.
const FIRST_TRY: u64 = 50;

/// The first guesses matter most, and are made when least is known. So a long search begins with
/// this many probes of this many dead ends, from which only the blame is kept.
const PROBES: usize = 10;
const PROBE: u64 = 200;

/// So many dead ends take about as long as one that the general search learns from.
const CHEAPNESS: u64 = 10;

/// The blame that a sum gives each of its cells at the start, divided by the square of its size.
const FIRST_BLAME: f32 = 100.0;

pub fn search(board: &Board, tally: &mut Tally) -> Flow {
    if board.grid().clashes().next().is_some() {
        tally.dead_end();
        return GO_ON;
    }
    let mut flow = attempt(board, Reach::Near, once(FIRST_TRY), tally);
    if flow == Break(Halt::Lost) {
        flow = attempt(board, Reach::Far, repeat_n(PROBE, PROBES).chain([u64::MAX]), tally);
    }
    flow.map_break(drop)
}

/// Searches afresh with each allowance of dead ends, until one is enough.
pub fn attempt(
    board: &Board,
    reach: Reach,
    allowances: impl Iterator<Item = u64>,
    tally: &mut Tally,
) -> ControlFlow<Halt> {
    let Some(constraints) = Constraints::new(board, reach) else {
        tally.dead_end();
        return Continue(());
    };
    let mut search = Search::new(board, &constraints);
    for allowance in allowances {
        match search.descend(allowance, tally) {
            Break(Halt::Lost) => tally.start_over(),
            flow => return flow,
        }
    }
    Break(Halt::Lost)
}

struct Search<'a> {
    board: &'a Board,
    constraints: &'a Constraints,
    /// How much each cell has had to do with dead ends.
    blame: [f32; Cell::COUNT],
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, constraints: &'a Constraints) -> Self {
        let mut blame = [1.0; Cell::COUNT];
        for cells in constraints.sums() {
            let share = FIRST_BLAME / cells.len().pow(2) as f32;
            cells.iter().for_each(|cell| blame[cell.index()] += share);
        }
        Self { board, constraints, blame }
    }

    fn descend(&mut self, allowance: u64, tally: &mut Tally) -> ControlFlow<Halt> {
        let stopped = |()| Halt::Stopped;
        let mut state = self.constraints.start(self.board);
        // Each guess that is being tried, with the state in which it is false.
        let mut untried = Vec::new();
        let (mut guessed, mut dead_ends) = (None, 0);
        loop {
            if let Err(culprits) = self.constraints.settle(&mut state) {
                culprits.iter().chain(guessed).for_each(|cell| self.blame[cell.index()] += 1.0);
                tally.dead_end();
                dead_ends += 1;
                tally.persevere(dead_ends / CHEAPNESS).map_break(stopped)?;
                if dead_ends == allowance {
                    return Break(Halt::Lost);
                }
            } else if let Some(cell) = self.choose(&state) {
                tally.guess().map_break(stopped)?;
                let guess = DigitSet::from_iter(state[cell].first());
                let mut other = state.clone();
                other.set(cell, state[cell] - guess);
                untried.push((cell, other));
                state.set(cell, guess);
                guessed = Some(cell);
                continue;
            } else {
                tally.solution(|| state.grid(self.board.rules())).map_break(stopped)?;
            }
            let Some((cell, other)) = untried.pop() else { return Continue(()) };
            (guessed, state) = (Some(cell), other);
        }
    }

    /// The cell with the most blame for each of its digits, or `None` if the grid is full.
    fn choose(&self, state: &State) -> Option<Cell> {
        let (mut most, mut chosen) = (0.0, None);
        for cell in state.open() {
            let score = self.blame[cell.index()] / state[cell].len() as f32;
            if score > most {
                (most, chosen) = (score, Some(cell));
            }
        }
        chosen
    }
}
