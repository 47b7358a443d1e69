//! `solve`: the solution, by search or by deduction alone.

use std::io;

use clap::Args;

use crate::budget::uncancelled;
use crate::cli::batch::Answer;
use crate::cli::options::{BatchArgs, TechniqueArgs};
use crate::cli::output::Status;
use crate::cli::searching;
use crate::explain::counted;
use crate::export::export;
use crate::format::{self, Format};
use crate::grid::{Grid, Puzzle};
use crate::input::Loaded;
use crate::render::{comparison, json, locale, text};
use crate::replay::MeasuredSearch;
use crate::search::backtracker::{Event, Strategy};
use crate::solve::commentary::{self, NO_SOLUTION};
use crate::solve::{Position, Solutions, SolveStatus};

#[derive(Args)]
pub struct SolveArgs {
    /// Use deductions only, and stop where they run out
    #[arg(long)]
    no_guess: bool,
    /// Print the file's name and the puzzle before each solution
    #[arg(long, conflicts_with = "json")]
    report: bool,
    /// Search in this way, which the tutor can show, rather than in the fastest
    #[arg(long, conflicts_with = "no_guess")]
    strategy: Option<Strategy>,
    /// Compare the strategies' guesses and dead ends, or give those of --strategy
    #[arg(long, conflicts_with = "no_guess")]
    stats: bool,
    /// Answer in this form, not in the input's own layout
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    to: Option<Format>,
    #[command(flatten)]
    techniques: TechniqueArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &SolveArgs) -> io::Result<Status> {
    searching::run(&args.batch, |loaded, start| {
        answer(args, loaded, &start).unwrap_or_else(Answer::refusal)
    })
}

/// How far a way of solving got.
struct Reached {
    status: SolveStatus,
    /// The solution, or the grid so far. There is none after a contradiction.
    grid: Option<Grid>,
    /// Why it stopped, if it is stuck.
    reason: Option<String>,
}

impl Reached {
    const CONTRADICTION: Self =
        Self { status: SolveStatus::Contradiction, grid: None, reason: None };

    fn solved(grid: &Grid) -> Self {
        Self { status: SolveStatus::Solved, grid: Some(grid.clone()), reason: None }
    }

    fn stuck(grid: &Grid, reason: String) -> Self {
        Self { status: SolveStatus::Stuck, grid: Some(grid.clone()), reason: Some(reason) }
    }
}

fn deduce(start: &Position, solutions: Solutions) -> Reached {
    let walk = uncancelled(|cancel| start.walkthrough(cancel));
    let board = walk.last_board();
    match walk.status() {
        SolveStatus::Solved => Reached::solved(board.grid()),
        SolveStatus::Contradiction => Reached::CONTRADICTION,
        SolveStatus::Stuck => {
            let left = counted(board.empty().len(), "empty cell");
            let reason = format!("the deductions run out with {left}; the puzzle has {solutions}");
            Reached::stuck(board.grid(), reason)
        }
    }
}

fn backtracked(MeasuredSearch { search, .. }: &MeasuredSearch) -> Reached {
    match search.event() {
        Event::Solved => Reached::solved(search.grid()),
        Event::Exhausted => Reached::CONTRADICTION,
        _ => Reached::stuck(
            search.start().grid(),
            format!("the search was cut short after {}", commentary::effort(search.effort())),
        ),
    }
}

fn answer(args: &SolveArgs, loaded: &Loaded, start: &Position) -> Result<Answer, String> {
    let verdict = uncancelled(|cancel| start.verdict(cancel));
    let solutions = verdict.solutions();
    let strategies = match &args.strategy {
        Some(only) => std::slice::from_ref(only),
        None if args.stats => &Strategy::ALL,
        None => &[],
    };
    let measure = |&strategy| MeasuredSearch::new(start.board(), strategy).finish();
    let searches: Vec<_> = strategies.iter().map(measure).collect();
    let deduced = || deduce(&start.allowing(args.techniques.repertoire()), solutions);
    let reached = match args.strategy {
        _ if args.no_guess => deduced(),
        Some(_) => backtracked(&searches[0]),
        None => verdict.found.first().map_or(Reached::CONTRADICTION, Reached::solved),
    };
    let stats = if args.stats { &searches[..] } else { &[] };
    let text = if args.batch.json {
        json::solution(loaded, solutions, reached.status, reached.grid.as_ref(), stats)
    } else {
        as_text(args, loaded, reached.grid.as_ref(), stats)?
    };
    let message = match reached.status {
        SolveStatus::Solved if solutions == Solutions::Several => {
            Some("there are several solutions; this is one of them".into())
        }
        // Whoever limits the techniques would otherwise take it that they were enough.
        SolveStatus::Solved => (args.techniques.are_limited() && !args.no_guess)
            .then(|| deduced().reason)
            .flatten()
            .map(|reason| format!("{reason}, found by guessing; --no-guess stops there")),
        SolveStatus::Stuck => reached.reason,
        SolveStatus::Contradiction => text::clash(&loaded.puzzle),
    };
    let status =
        if reached.status == SolveStatus::Solved { Status::Success } else { Status::Unsolved };
    Ok(Answer { message, status, ..text.into() })
}

fn as_text(
    args: &SolveArgs,
    loaded: &Loaded,
    grid: Option<&Grid>,
    stats: &[MeasuredSearch],
) -> Result<String, String> {
    let mut text = String::new();
    if args.report {
        text = format!("{}\n{}\n", loaded.source, show(args, loaded, &loaded.puzzle.givens)?);
    }
    text += &match grid {
        Some(grid) => show(args, loaded, grid)?,
        None => format!("{NO_SOLUTION}\n"),
    };
    if args.stats {
        text.push('\n');
        text += &locale::fit(comparison::text(stats));
    }
    Ok(text)
}

/// Writes a grid in the form that was asked for, or else in the input's own layout.
fn show(args: &SolveArgs, loaded: &Loaded, grid: &Grid) -> Result<String, String> {
    let symbols = loaded.puzzle.symbols;
    let puzzle = || Puzzle { symbols, ..Puzzle::new(grid.clone()) };
    // A grid with blanks is a puzzle again, which needs its rules and maybe a header to read back.
    let needs_rules = grid.rules().as_classic().is_none() && !grid.is_full();
    let form = match args.to {
        Some(Format::Line | Format::Sukaku | Format::Library) if needs_rules => Format::Compact,
        None | Some(Format::Csv | Format::Sdk) if needs_rules => Format::Grid,
        Some(form) => form,
        None => return Ok(loaded.layout.fill(grid, symbols)),
    };
    if grid.is_full() {
        format::write(&puzzle(), form)
    } else {
        export(&puzzle(), form, Some(grid.shape()))
    }
}
