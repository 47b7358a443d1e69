//! Killer Sudoku, as people solve it: from a cage's combinations and from the 45 rule.

pub mod arithmetic;
mod blocking;
mod bounds;
mod locked;
mod narrowing;
mod one_cell;
mod orders;
mod pairs;

pub use blocking::blocking_combination;
pub use bounds::least_and_greatest;
pub use locked::{cage_claiming, cage_pointing};
pub use narrowing::{
    combinations, difference, hidden_cage, one_combination, permutations, split_cage,
};
pub use one_cell::{innie_or_outie, last_cell, wide_innie_or_outie};
pub use pairs::killer_pair;

use super::prelude::*;

/// The most empty cells that innies or outies may have, to be used as a cage.
const MOST_IN_A_HIDDEN_CAGE: usize = 4;

/// Those of the equations that have lost a mark since the finder last found nothing.
fn changed<'a, I: IntoIterator<Item = &'a Arc<Equation>>>(
    equations: I,
    sink: &Sink,
) -> impl Iterator<Item = &'a Arc<Equation>> + use<'a, I> {
    let cells = sink.changes.cells;
    equations.into_iter().filter(move |equation| equation.touched.intersects(cells))
}

/// Innies or outies that all see each other.
fn hidden_cages<'a>(scan: &'a Scan) -> impl Iterator<Item = &'a Arc<Equation>> {
    let is_small = |cells: usize| (2..=MOST_IN_A_HIDDEN_CAGE).contains(&cells);
    scan.leftovers().iter().filter(move |it| it.is_distinct() && is_small(it.cells().len()))
}

/// Offers a step that rests on some equations, and has so many cases to go through.
fn offer(
    sink: &mut Sink,
    conclusion: Conclusion,
    premises: impl IntoIterator<Item = Premise>,
    cases: usize,
    argument: impl Argument + 'static,
) -> Flow {
    if conclusion.is_empty() {
        return GO_ON;
    }
    let equations = argument.equations();
    let premises = equations.iter().flat_map(|it| it.premises()).chain(premises);
    let premises = premises.sorted().dedup().collect_vec();
    let length = premises.len() + cases + equations.iter().map(|it| it.length()).sum::<usize>();
    sink.offer_chain(length, conclusion, premises, argument)
}
