//! What can be done on one board, and how far each choice would get.

use fnv::FnvHashMap;
use itertools::Itertools;

use super::plan::Trip;
use crate::grid::{Board, Candidate, MAX_SIDE, Premise};
use crate::logic::{Cost, Step};

/// How much is unknown about a cell with this many marks: 16 times the binary logarithm. It is a
/// table so that every machine ranks alike.
const UNKNOWN: [usize; MAX_SIDE + 1] =
    [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64];

/// How far the board is from its solution. A cell that comes down from two marks to one counts for
/// more than one that comes down from five to four.
pub fn openness(board: &Board) -> usize {
    board.empty().iter().map(|cell| UNKNOWN[board.marks(cell).len()]).sum()
}

/// What one step leads to, or a few that together leave a single.
pub struct Prospect {
    /// The index of the step to take first.
    pub first: usize,
    /// Of all its steps.
    pub cost: Cost,
    /// Of the board after them and their singles. It is 0 at the goal.
    pub openness: usize,
}

pub struct Survey {
    pub steps: Vec<Step>,
    pub prospects: Vec<Prospect>,
}

impl Survey {
    pub fn new(trip: &Trip, board: &Board, steps: Vec<Step>) -> Self {
        let prospect = |team: &[usize]| {
            let taken = || team.iter().map(|&index| &steps[index]);
            let after = trip.after(board, taken());
            let openness = if trip.ends_at(&after) { 0 } else { openness(&after) };
            Prospect { first: team[0], cost: taken().map(Step::cost).sum(), openness }
        };
        let mut prospects = (0..steps.len()).map(|index| prospect(&[index])).collect_vec();
        let teams = teams(board, &steps, &prospects);
        prospects.extend(teams.iter().map(|team| prospect(team)));
        Self { steps, prospects }
    }
}

/// The sets of steps that leave a cell or a house one option only if all are taken. Judged one by
/// one, they would look useless.
fn teams(board: &Board, steps: &[Step], alone: &[Prospect]) -> Vec<Vec<usize>> {
    let mut remover: FnvHashMap<Candidate, usize> = FnvHashMap::default();
    for index in (0..steps.len()).sorted_by_key(|&index| (alone[index].cost, alone[index].openness))
    {
        for &mark in steps[index].conclusion.eliminated() {
            remover.entry(mark).or_insert(index);
        }
    }
    let in_houses = board.rules().houses().flat_map(|house| {
        board.missing(house).iter().map(move |digit| Premise::House(house, digit))
    });
    let premises = board.empty().iter().map(Premise::Cell).chain(in_houses);
    let team_for = |premise| {
        let safe = board.options(premise).filter(|mark| !remover.contains_key(mark));
        safe.exactly_one().ok()?;
        let removers = board.options(premise).filter_map(|mark| remover.get(&mark).copied());
        let team =
            removers.sorted_by_key(|&index| (alone[index].cost, index)).dedup().collect_vec();
        (team.len() > 1).then_some(team)
    };
    premises.filter_map(team_for).sorted().dedup().collect()
}
