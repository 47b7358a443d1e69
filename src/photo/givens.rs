//! Chooses among the likely readings of the givens, knowing that they have exactly one solution.
//!
//! A reading's cost is how unlikely it is, as a natural logarithm, beside the likeliest.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use itertools::Itertools;

use super::sight::Sight;
use super::style::Casting;
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Cell, CellSet, Digit, Grid, Rules, Shape};
use crate::search;

/// No proper puzzle has fewer.
pub const FEWEST_GIVENS: usize = 17;
/// A cell is never read in a way that is less likely than this, so a clear digit stands.
const MOST_FOR_A_CELL: f32 = 5.5;
const MOST_IN_ALL: f32 = 14.0;
/// Another proper reading within this cost leaves its cells in doubt.
pub const CLOSE: f32 = 3.0;
/// A cell that was read against such odds is in doubt, even if nothing else fits.
const SURPRISING: f32 = 2.5;
const MOST_READINGS: usize = 1500;
const GUESSES_FOR_A_READING: u64 = 2000;

/// Givens with one solution.
pub struct Proper {
    pub givens: Grid,
    pub solution: Grid,
    pub cost: f32,
    pub doubts: CellSet,
}

/// Another way to read a cell.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    given: Option<Digit>,
    cost: f32,
}

/// The likeliest reading of each cell by itself, and the others that are worth a try.
pub struct Readings {
    pub likeliest: Grid,
    changes: Vec<Change>,
}

impl Readings {
    pub fn new(sights: &[Sight], casting: &Casting) -> Self {
        let mut likeliest = Grid::empty(Rules::classic(Shape::USUAL));
        let mut changes = Vec::new();
        for (sight, given) in sights.iter().zip(&casting.given) {
            let digits = sight.digits().map(|(digit, chance)| (Some(digit), chance * given));
            let ways = digits.chain([(None, 1.0 - sight.filled() * given)]);
            let ways = ways.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
            likeliest[sight.cell] = ways[0].0;
            let change = |&(given, chance): &(_, f32)| Change {
                cell: sight.cell,
                given,
                cost: (ways[0].1 / chance).ln(),
            };
            changes.extend(ways[1..].iter().map(change).filter(|t| t.cost < MOST_FOR_A_CELL));
        }
        Self { likeliest, changes }
    }

    /// Tries the readings from the likeliest on, until it has seen all that come close to the best.
    pub fn choose(&self) -> Option<Proper> {
        let mut best: Option<Proper> = None;
        // The bits of costs, which are never negative, are in the same order as the costs.
        let mut queue = BinaryHeap::from([Reverse((0f32.to_bits(), Vec::<usize>::new()))]);
        let mut queued = BTreeSet::new();
        for _ in 0..MOST_READINGS {
            let Some(Reverse((cost, taken))) = queue.pop() else { break };
            let cost = f32::from_bits(cost);
            let changes = || taken.iter().map(|&index| self.changes[index]);
            let mut givens = self.likeliest.clone();
            changes().for_each(|change| givens[change.cell] = change.given);

            let clash = givens.clashes().next();
            match (&mut best, clash.is_none().then(|| only_solution(&givens)).flatten()) {
                (Some(best), _) if cost > best.cost + CLOSE => break,
                (Some(best), Some(_)) => {
                    let cells = givens.shape().cells().iter();
                    best.doubts |=
                        cells.filter(|&cell| givens[cell] != best.givens[cell]).collect();
                }
                (None, Some(solution)) => {
                    let surprises = changes().filter(|change| change.cost > SURPRISING);
                    let doubts = surprises.map(|change| change.cell).collect();
                    best = Some(Proper { givens, solution, cost, doubts });
                }
                (_, None) => {}
            }

            // One of two cells that clash has to change, so no other change is worth trying first.
            let suspects = clash.map_or(Shape::USUAL.cells(), |clash| clash.cells.into());
            let open = suspects - changes().map(|change| change.cell).collect();
            let limit = best.as_ref().map_or(MOST_IN_ALL, |best| best.cost + CLOSE);
            for (index, change) in self.changes.iter().enumerate() {
                if open.contains(change.cell) && cost + change.cost <= limit {
                    let more = taken.iter().copied().merge([index]).collect_vec();
                    if queued.insert(more.clone()) {
                        queue.push(Reverse(((cost + change.cost).to_bits(), more)));
                    }
                }
            }
        }
        best
    }
}

fn only_solution(givens: &Grid) -> Option<Grid> {
    if givens.filled().len() < FEWEST_GIVENS {
        return None;
    }
    let budget = Budget::new(GUESSES_FOR_A_READING, &Cancel::default());
    search::solve(&Board::new(givens), 2, &budget)?.solutions.into_iter().exactly_one().ok()
}
