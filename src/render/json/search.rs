//! What a search found, in JSON: a solution, or the number of them.

use serde::Serialize;

use super::{line, status_name};
use crate::grid::Grid;
use crate::input::Loaded;
use crate::replay::MeasuredSearch;
use crate::search::Effort;
use crate::solve::{Solutions, SolveStatus};

/// The line of `solve`. `grid` is the solution, or the grid so far.
pub fn solution(
    loaded: &Loaded,
    solutions: Solutions,
    status: SolveStatus,
    grid: Option<&Grid>,
    stats: &[MeasuredSearch],
) -> String {
    let fields = SolutionJson {
        status: status_name(status),
        grid: grid.map(Grid::line),
        stats: stats.iter().map(StatsJson::new).collect(),
    };
    line(loaded, solutions, fields)
}

/// The line of `count`. `found` comes from a search for `limit` solutions, and at least for two.
pub fn count(loaded: &Loaded, found: u64, limit: u64) -> String {
    let fields = CountJson { count: found.min(limit), limit_reached: found >= limit };
    line(loaded, Solutions::counted(found), fields)
}

#[derive(Serialize)]
struct CountJson {
    count: u64,
    limit_reached: bool,
}

#[derive(Serialize)]
struct SolutionJson {
    status: &'static str,
    grid: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stats: Vec<StatsJson>,
}

#[derive(Serialize)]
struct StatsJson {
    strategy: &'static str,
    guesses: u64,
    dead_ends: u64,
    deepest: usize,
    cut_short: bool,
}

impl StatsJson {
    fn new(run: &MeasuredSearch) -> Self {
        let Effort { guesses, dead_ends } = run.search.effort();
        Self {
            strategy: run.search.strategy().id(),
            guesses,
            dead_ends,
            deepest: run.deepest(),
            cut_short: !run.search.is_over(),
        }
    }
}
