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

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;

use super::tally::Tally;
pub use cells::Cells;
use cells::Place;
use lanes::{Lanes, but_lowest};
use rules::State;

/// Dead ends in a row after which the search gives up. The hardest puzzles take hundreds.
const PATIENCE: u32 = 4000;

/// Why the search ended before it had tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The limit is reached, or the budget is spent.
    Stopped,
    /// It is probably meeting one contradiction over and over, under guesses that play no part.
    Lost,
}

pub fn search(level: Level, cells: &Cells, tally: &mut Tally) -> ControlFlow<Halt> {
    let (mut cells, mut patience) = (*cells, PATIENCE);
    dispatch!(level, simd => descend(simd, &mut cells, tally, &mut patience))
}

#[simd]
fn descend<S: Simd>(
    simd: S,
    cells: &mut Cells,
    tally: &mut Tally,
    patience: &mut u32,
) -> ControlFlow<Halt> {
    loop {
        let mut spots = lanes::load(simd, cells);
        let state = rules::settle(simd, &mut spots);
        if state == State::Broken {
            tally.dead_end();
            *patience -= 1;
            return if *patience == 0 { Break(Halt::Lost) } else { Continue(()) };
        }
        lanes::store(&spots, cells);
        if state == State::Solved {
            *patience = PATIENCE;
            return tally.solution(|| cells.solution()).map_break(|()| Halt::Stopped);
        }

        tally.guess().map_break(|()| Halt::Stopped)?;
        let Place { spot, lane } = choice::choose(simd, &spots);
        let mut guessed = *cells;
        // Whole vectors are written, since loading one just after a write to part of it stalls.
        let here = Lanes::from_fn(simd, |lane| lane as u16).simd_eq(lane as u16);
        let digits = Lanes::load_array_ref(simd, &cells.0[spot]);
        let others = but_lowest(digits);
        here.select(digits ^ others, digits).store_array(&mut guessed.0[spot]);
        here.select(others, digits).store_array(&mut cells.0[spot]);
        descend(simd, &mut guessed, tally, patience)?;
    }
}
