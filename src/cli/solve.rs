//! `solve`: the solution, by search or by deduction alone.

use std::io;

use serde::Serialize;

use super::args::SolveArgs;
use super::batch::{self, Answer};
use super::{Status, json};
use crate::format;
use crate::grid::{Grid, Puzzle};
use crate::logic::{Narrator, Prose, counted};
use crate::search::Effort;
use crate::search::backtracker::{Event, Strategy};
use crate::tutor::commentary::{self, NO_SOLUTION};
use crate::tutor::comparison::{self, Run};
use crate::tutor::{Ending, Loaded, Position, Solutions, uncancelled};

#[derive(Serialize)]
struct Fields {
    status: &'static str,
    /// The solution, or the grid so far.
    grid: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stats: Vec<Stats>,
}

#[derive(Serialize)]
struct Stats {
    strategy: String,
    guesses: u64,
    dead_ends: u64,
    deepest: usize,
    cut_short: bool,
}

impl Stats {
    fn of(run: &Run) -> Self {
        let Effort { guesses, dead_ends } = run.search.effort();
        let strategy = format!("{:?}", run.search.strategy()).to_lowercase();
        Self {
            strategy,
            guesses,
            dead_ends,
            deepest: run.deepest(),
            cut_short: !run.search.is_over(),
        }
    }
}

pub fn run(args: &SolveArgs) -> io::Result<Status> {
    batch::run(&args.batch, |loaded| answer(args, loaded).unwrap_or_else(Answer::refusal))
}

/// Names the first two givens that clash.
pub fn clash(Loaded { puzzle, .. }: &Loaded) -> Option<String> {
    let clash = puzzle.givens.clashes().next()?;
    let text = commentary::clash(&mut Narrator::new(&puzzle.start(), puzzle.symbols, &[]), clash);
    Some(Prose::from(text).to_string())
}

/// How far a way of solving got.
enum Progress {
    Solved(Grid),
    /// With the reason for stopping.
    Unfinished(Grid, String),
    Impossible,
}

fn deduce(start: &Position, solutions: Solutions) -> Progress {
    let walk = uncancelled(|cancel| start.walkthrough(cancel));
    let (grid, left) = (walk.last_board().grid().clone(), walk.last_board().empty().len());
    match walk.ending {
        Some(Ending::Solved) => Progress::Solved(grid),
        Some(Ending::Contradiction(_) | Ending::Clash(_)) => Progress::Impossible,
        _ => Progress::Unfinished(
            grid,
            format!(
                "the deductions run out with {}; the puzzle has {solutions}",
                counted(left, "empty cell")
            ),
        ),
    }
}

fn backtracked(Run { search, .. }: &Run) -> Progress {
    match search.event() {
        Event::Solved => Progress::Solved(search.grid().clone()),
        Event::Exhausted => Progress::Impossible,
        _ => Progress::Unfinished(
            search.start().grid().clone(),
            format!("the search was cut short after {}", commentary::effort(search.effort())),
        ),
    }
}

fn answer(args: &SolveArgs, loaded: &Loaded) -> Result<Answer, String> {
    let puzzle = &loaded.puzzle;
    let start = Position::new(puzzle.clone());
    let verdict = uncancelled(|cancel| start.verdict(cancel));
    let solutions = verdict.solutions();
    let wanted =
        Strategy::ALL.into_iter().filter(|&s| args.strategy.map_or(args.stats, |only| only == s));
    let mut runs: Vec<Run> =
        wanted.map(|strategy| Run::new(start.board(), strategy).finish()).collect();
    let progress = match args.strategy {
        _ if args.no_guess => deduce(&start.allowing(args.techniques.repertoire()), solutions),
        Some(_) => backtracked(&runs[0]),
        None => verdict.found.first().cloned().map_or(Progress::Impossible, Progress::Solved),
    };
    runs.retain(|_| args.stats);
    let (status, name, grid, message) = match progress {
        Progress::Solved(grid) => {
            let several = (solutions == Solutions::Several)
                .then(|| "there are several solutions; this is one of them".into());
            (Status::Success, "solved", Some(grid), several)
        }
        Progress::Unfinished(grid, reason) => (Status::Unsolved, "stuck", Some(grid), Some(reason)),
        Progress::Impossible => (Status::Unsolved, "contradiction", None, clash(loaded)),
    };
    if args.batch.json {
        let fields = Fields {
            status: name,
            grid: grid.as_ref().map(Grid::line),
            stats: runs.iter().map(Stats::of).collect(),
        };
        return Ok(Answer { text: json::record(loaded, solutions, fields), message, status });
    }

    let mut text = String::new();
    if args.report {
        text = format!("{}\n{}\n", loaded.source, show(args, loaded, &puzzle.givens)?);
    }
    text += &grid.map_or(Ok(format!("{NO_SOLUTION}\n")), |grid| show(args, loaded, &grid))?;
    if args.stats {
        text.push('\n');
        text.extend(
            comparison::table(&runs)
                .iter()
                .map(|(label, line)| format!("{label:11}{line}").trim_end().to_owned() + "\n"),
        );
    }
    Ok(Answer { text, message, status })
}

fn show(args: &SolveArgs, loaded: &Loaded, grid: &Grid) -> Result<String, String> {
    let symbols = loaded.puzzle.symbols;
    match args.to {
        Some(form) => format::write(&Puzzle { symbols, ..Puzzle::new(grid.clone()) }, form),
        None => Ok(loaded.layout.fill(grid, symbols)),
    }
}
