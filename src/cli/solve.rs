//! `solve`: the solution, by search or by deduction alone.

use std::io;

use serde::Serialize;

use super::args::SolveArgs;
use super::batch::{self, Answer};
use super::{Status, json};
use crate::format;
use crate::grid::{Grid, Puzzle};
use crate::logic::{Narrator, Prose, counted};
use crate::tutor::commentary::{self, NO_SOLUTION};
use crate::tutor::{Ending, Loaded, Solutions, Verdict, Walkthrough};

#[derive(Serialize)]
struct Fields {
    status: &'static str,
    /// The solution, or the grid so far.
    grid: Option<String>,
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

fn answer(args: &SolveArgs, loaded: &Loaded) -> Result<Answer, String> {
    let puzzle = &loaded.puzzle;
    let verdict = Verdict::certain(&puzzle.start());
    let solutions = verdict.solutions();
    let grid = if args.no_guess {
        let walk = Walkthrough::of(puzzle, solutions, args.techniques.repertoire());
        let possible = !matches!(walk.ending, Some(Ending::Contradiction(_) | Ending::Clash(_)));
        possible.then(|| walk.last_board().grid().clone())
    } else {
        verdict.found.first().cloned()
    };
    let empty = grid.as_ref().map(|grid| (grid.geometry().cells() - grid.filled()).len());
    let (status, message) = match empty {
        None => ("contradiction", clash(loaded)),
        Some(0) if solutions == Solutions::Several => {
            ("solved", Some("there are several solutions; this is one of them".into()))
        }
        Some(0) => ("solved", None),
        Some(empty) => {
            let left = counted(empty, "empty cell");
            (
                "stuck",
                Some(format!("the deductions run out with {left}; the puzzle has {solutions}")),
            )
        }
    };

    let mut text = String::new();
    if args.report {
        text = format!("{}\n{}\n", loaded.source, show(args, loaded, &puzzle.givens)?);
    }
    text += &match &grid {
        _ if args.batch.json => {
            json::record(loaded, solutions, Fields { status, grid: grid.as_ref().map(Grid::line) })
        }
        Some(grid) => show(args, loaded, grid)?,
        None => format!("{NO_SOLUTION}\n"),
    };
    let status = if empty == Some(0) { Status::Success } else { Status::Unsolved };
    Ok(Answer { text, message, status })
}

fn show(args: &SolveArgs, loaded: &Loaded, grid: &Grid) -> Result<String, String> {
    let symbols = loaded.puzzle.symbols;
    match args.to {
        Some(form) => format::write(&Puzzle { symbols, ..Puzzle::new(grid.clone()) }, form),
        None => Ok(loaded.layout.fill(grid, symbols)),
    }
}
