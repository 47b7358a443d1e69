//! The fast search, for 9×9 alone.
//!
//! It is plain depth-first search. The speed comes from holding the whole grid in nine vector
//! registers ([`cells`]) and applying every rule to all of it at once ([`rules`]). The code is
//! compiled for each level of vector instructions, and takes the same steps on all of them.

mod cells;
mod choice;
mod lanes;
mod rules;

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;

use super::tally::Tally;
pub use cells::Cells;
use cells::Place;
use lanes::{Lanes, but_lowest};
use rules::State;

/// Dead ends in a row after which the search gives up. The hardest puzzles take hundreds.
const PATIENCE: u32 = 4000;

/// Each guess fills one of the cells.
const DEEPEST: usize = 81;

/// Why the search ended before it had tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The limit is reached, or the budget is spent.
    Stopped,
    /// It is probably meeting one contradiction over and over, under guesses that play no part.
    Lost,
}

pub fn search(level: Level, cells: &Cells, tally: &mut Tally) -> ControlFlow<Halt> {
    dispatch!(level, simd => descend(simd, *cells, tally))
}

/// It does not call itself, because unoptimised its frame is so large that an empty grid would
/// overflow the stack.
#[simd]
fn descend<S: Simd>(simd: S, mut cells: Cells, tally: &mut Tally) -> ControlFlow<Halt> {
    // For each guess that is being tried, the grid in which it is false.
    let mut untried = ArrayVec::<Cells, DEEPEST>::new();
    let mut patience = PATIENCE;
    let mut spots = lanes::load(simd, &cells);
    loop {
        match rules::settle(simd, &mut spots) {
            State::Open => {
                tally.guess().map_break(|()| Halt::Stopped)?;
                let Place { spot, lane } = choice::choose(simd, &spots);
                lanes::store(&spots, &mut cells);
                // Whole vectors are written, since loading one just after a write to part of it
                // stalls.
                let here = Lanes::from_fn(simd, |lane| lane as u16).simd_eq(lane as u16);
                let digits = Lanes::load_array_ref(simd, &cells.0[spot]);
                let others = but_lowest(digits);
                here.select(others, digits).store_array(&mut cells.0[spot]);
                untried.push(cells);
                here.select(digits ^ others, digits).store_array(&mut cells.0[spot]);
                spots = lanes::load(simd, &cells);
                continue;
            }
            State::Broken => {
                tally.dead_end();
                patience -= 1;
                if patience == 0 {
                    return Break(Halt::Lost);
                }
            }
            State::Solved => {
                patience = PATIENCE;
                lanes::store(&spots, &mut cells);
                tally.solution(|| cells.solution()).map_break(|()| Halt::Stopped)?;
            }
        }
        let Some(next) = untried.last() else { return Continue(()) };
        spots = lanes::load(simd, next);
        untried.truncate(untried.len() - 1);
    }
}
