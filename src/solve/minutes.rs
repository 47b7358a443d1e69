//! How long a person takes over a puzzle, from how hard each move is to find.
//!
//! The constants for singles are fitted to people's times on ordinary 9×9 puzzles. Those for other
//! steps are estimates. docs/techniques.md has the method and the credit.

use std::fmt;
use std::time::Duration;

use itertools::Itertools;

use crate::grid::{Board, Candidate, Conclusion, Premise, Rule};
use crate::logic::{Cascade, Index, Level, Step};
use crate::solve::Walkthrough;

/// Seconds to write a digit that has been seen.
const WRITING: f64 = 2.3;
/// Seconds to look at one empty cell.
const GLANCE: f64 = 0.57;
/// Added to the chance of finding a single, so that a well-hidden one does not take for ever.
const PERSISTENCE: f64 = 0.25;
/// Seconds for each unit of the cost of a step beyond singles.
const PER_UNIT: f64 = 10.0;
/// The same for the plain arithmetic of a killer.
const PER_EASY_UNIT: f64 = 5.0;
/// Seconds to pencil in one mark. Steps beyond singles need them all, except in a killer.
const PER_MARK: f64 = 0.5;

/// An estimate of a practised player's time.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Minutes(pub f64);

impl Minutes {
    /// The time to look over a board afresh, and to make some steps from it.
    pub fn of_steps(steps: &[Step], board: &Board) -> Self {
        // The time for a single is a search already.
        let is_beyond_singles = steps.iter().any(|step| !Cascade::covers(step.technique));
        let survey = if is_beyond_singles { GLANCE * board.empty().len() as f64 } else { 0.0 };
        Self((survey + steps.iter().map(|step| seconds_for_step(step, board)).sum::<f64>()) / 60.0)
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.whole_seconds())
    }

    pub fn whole_seconds(self) -> u64 {
        (self.0 * 60.0) as u64
    }
}

/// Such as `4 min` or `2 h`: no finer than an estimate deserves.
impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            minutes if minutes < 20.0 => write!(f, "{} min", minutes.round().max(1.0)),
            minutes if minutes < 100.0 => write!(f, "{} min", (minutes / 5.0).round() * 5.0),
            minutes => write!(f, "{} h", (minutes / 60.0).round()),
        }
    }
}

/// Where a single is seen, the most conspicuous first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sighting {
    Box,
    Line,
    Cell,
}

impl Sighting {
    /// The chance that a glance which falls on it finds it.
    fn chance(self) -> f64 {
        match self {
            Self::Box => 1.0,
            Self::Line => 0.5,
            Self::Cell => 0.1,
        }
    }
}

/// Each cell that a single fills, with the most conspicuous way to see it.
fn sightings(board: &Index) -> Vec<(Sighting, Candidate)> {
    let seen = board.singles().map(|(single, premise)| match premise {
        Premise::House(house, _) if house.kind.is_box() => (Sighting::Box, single),
        Premise::House(..) => (Sighting::Line, single),
        Premise::Cell(_) => (Sighting::Cell, single),
    });
    seen.sorted_by_key(|&(sighting, _)| sighting).unique_by(|(_, single)| single.cell).collect()
}

/// The fewer singles there are among the cells, and the better they hide, the longer the eye wanders.
fn seconds_to_fill_one(cells: usize, singles: impl IntoIterator<Item = Sighting>) -> f64 {
    let chances: f64 = singles.into_iter().map(Sighting::chance).sum();
    WRITING + GLANCE * cells as f64 / (chances + PERSISTENCE)
}

/// In a killer, nobody searches the grid for a single or a cage's last cell. It turns up beside the
/// step before, whose finding has been paid for, so a look along one house is enough.
fn seconds_for_step(step: &Step, board: &Board) -> f64 {
    let empty = board.empty().len();
    if !Cascade::covers(step.technique) {
        let pace = if step.technique.level == Level::Easy { PER_EASY_UNIT } else { PER_UNIT };
        pace * step.cost().units() as f64
    } else if board.rules().has(Rule::Killer) {
        seconds_to_fill_one(empty.min(board.shape().side()), [Sighting::Box])
    } else {
        seconds_to_fill_one(empty, sightings(&Index::new(board)).iter().map(|seen| seen.0))
    }
}

/// The seconds until singles run out. Of equals, the eye finds the one that has been there longest.
fn seconds_for_singles(board: &Board) -> f64 {
    let mut board = Index::new(board);
    let mut seconds = 0.0;
    let mut oldest_first = Vec::new();
    loop {
        let singles = sightings(&board);
        for (_, single) in &singles {
            if !oldest_first.contains(single) {
                oldest_first.push(*single);
            }
        }
        let age = |single| oldest_first.iter().position(|known| *known == single);
        let next = singles.iter().min_by_key(|&&(sighting, single)| (sighting, age(single)));
        let Some(&(_, next)) = next else { return seconds };
        seconds += seconds_to_fill_one(board.empty().len(), singles.iter().map(|seen| seen.0));
        board.apply(&Conclusion::Place(next));
    }
}

impl Walkthrough {
    /// For a walkthrough that does not finish, it is the time until it stops.
    pub fn minutes(&self) -> Minutes {
        let seconds_for = |index: usize| seconds_for_step(&self.steps()[index], self.board(index));
        if self.board(0).rules().has(Rule::Killer) {
            return Minutes((0..self.steps().len()).map(seconds_for).sum::<f64>() / 60.0);
        }
        let mut seconds = seconds_for_singles(self.board(0));
        if let Some(first) = self.beyond_singles().next() {
            let board = self.board(first);
            seconds += PER_MARK * board.all_marks().candidates(board.shape()).count() as f64;
        }
        for index in self.beyond_singles() {
            seconds += seconds_for(index);
            seconds += seconds_for_singles(self.board(index + 1));
        }
        Minutes(seconds / 60.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{KILLER, bundled, puzzle, walkthrough};

    #[test]
    fn a_last_cell_takes_one_glance_and_a_full_grid_no_time() {
        let seconds = walkthrough(&puzzle("123434122143432.")).minutes().0 * 60.0;
        assert!((seconds - (WRITING + GLANCE / (1.0 + PERSISTENCE))).abs() < 1e-9);
        assert_eq!(walkthrough(&puzzle("1234341221434321")).minutes(), Minutes(0.0));
    }

    #[test]
    fn harder_and_larger_puzzles_take_longer() {
        let times = ["4x4", "singletons", "chains", "forcing-nets"]
            .map(|name| walkthrough(&bundled(name)).minutes());
        assert!(times.is_sorted(), "{times:?}");
        assert!(times[0].0 < 1.5 && (2.0..10.0).contains(&times[1].0), "{times:?}");
        assert!(walkthrough(&bundled("16x16")).minutes() > times[1]);
    }

    #[test]
    fn a_killer_is_not_searched_again_for_each_single() {
        let minutes = walkthrough(&puzzle(KILLER)).minutes();
        assert!((10.0..30.0).contains(&minutes.0), "{minutes}");
    }

    #[test]
    fn long_times_are_rounded_coarsely() {
        let shown = [0.2, 4.4, 33.0, 170.0].map(|minutes| Minutes(minutes).to_string());
        assert_eq!(shown, ["1 min", "4 min", "35 min", "3 h"]);
    }
}
