//! What can be done on one board, and how far each choice would get.

use fnv::FnvHashMap;
use itertools::Itertools;

use super::plan::Trip;
use crate::grid::{Board, Candidate, MAX_SIDE};
use crate::logic::{Cost, Index, Step};

/// How much is unknown about a cell with this many marks: 16 times the binary logarithm. It is a
/// table so that every machine ranks alike.
const UNKNOWN: [usize; MAX_SIDE + 1] =
    [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64];

/// How far the board is from its solution. A cell that comes down from two marks to one counts for
/// more than one that comes down from five to four.
pub fn openness(board: &Board) -> usize {
    board.empty().iter().map(|cell| UNKNOWN[board.marks(cell).len()]).sum()
}

/// One step, or a few that together leave a single, with where that leads.
pub struct Choice {
    /// The index of the step to take first.
    pub first: usize,
    /// The cost of all its steps.
    pub cost: Cost,
    /// The openness of the board after them and their singles. It is 0 at the goal.
    pub openness: usize,
}

pub struct Survey {
    pub steps: Vec<Step>,
    pub choices: Vec<Choice>,
}

impl Survey {
    pub fn new(trip: &Trip, board: &Index, steps: Vec<Step>) -> Self {
        let choice = |team: &[usize]| {
            let taken = || team.iter().map(|&index| &steps[index]);
            let after = trip.after(board, taken());
            let openness = if trip.ends_at(&after) { 0 } else { openness(&after) };
            Choice { first: team[0], cost: taken().map(|step| trip.cost(step)).sum(), openness }
        };
        let mut choices = (0..steps.len()).map(|index| choice(&[index])).collect_vec();
        let teams = teams(board, &steps, &choices);
        choices.extend(teams.iter().map(|team| choice(team)));
        Self { steps, choices }
    }
}

/// The sets of steps that leave a cell or a house one option only if all are taken. Judged one by
/// one, they would look useless.
fn teams(board: &Index, steps: &[Step], alone: &[Choice]) -> Vec<Vec<usize>> {
    let mut remover: FnvHashMap<Candidate, usize> = FnvHashMap::default();
    for index in (0..steps.len()).sorted_by_key(|&index| (alone[index].cost, alone[index].openness))
    {
        for &mark in steps[index].conclusion.eliminated() {
            remover.entry(mark).or_insert(index);
        }
    }
    let team_for = |premise| {
        let safe = board.options(premise).filter(|mark| !remover.contains_key(mark));
        safe.exactly_one().ok()?;
        let removers = board.options(premise).filter_map(|mark| remover.get(&mark).copied());
        let team =
            removers.sorted_by_key(|&index| (alone[index].cost, index)).dedup().collect_vec();
        (team.len() > 1).then_some(team)
    };
    board.choices().filter_map(|(premise, _)| team_for(premise)).sorted().dedup().collect()
}
