//! `verify`: marks students' answers to a puzzle.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use crate::cli::batch;
use crate::cli::options::ReadingArgs;
use crate::cli::output::{Status, fail, warn};
use crate::render::{assessment, json};
use crate::tutor::verify::{Assessment, Assignment, Correctness, Report};
use crate::tutor::{Input, Loaded, Position, load, uncancelled};

#[derive(Args)]
pub struct VerifyArgs {
    /// The puzzle that was set: a file, a bundled puzzle's name, or a puzzle typed out
    puzzle: PathBuf,
    /// What each student's solver printed: a grid, "No solution found", or a whole report
    /// [default: standard input]
    #[arg(value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Count an answer as correct if it stops only where elimination and singletons do
    #[arg(long)]
    no_guess: bool,
    /// Print one JSON object per answer, one per line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &VerifyArgs) -> io::Result<Status> {
    let loaded = match only_puzzle(args) {
        Ok(loaded) => loaded,
        Err(message) => return Ok(fail(message)),
    };
    let puzzle = &loaded.puzzle;
    let start = Position::new(puzzle.clone());
    let solutions = uncancelled(|cancel| start.solutions(cancel));
    let answers = batch::inputs(&args.answers);
    let is_class = answers.len() > 1 && !args.json;
    let assignment = if args.no_guess { Assignment::Singles } else { Assignment::Backtracking };
    let mut out = io::stdout().lock();
    let mut grades = Vec::new();
    for answer in &answers {
        let name = answer.name();
        let marked = Report::read(answer, puzzle, args.reading.options())
            .and_then(|report| report.answer(&puzzle.givens))
            .map(|submission| Assessment::of(&submission, &start, assignment))
            .inspect_err(|error| warn(error));
        let text = match &marked {
            Ok(marked) if args.json => json::assessment(&loaded, solutions, &name, marked),
            Ok(marked) if is_class => assessment::line(&name, marked, puzzle, solutions),
            Ok(marked) => assessment::in_full(&name, marked, puzzle, solutions),
            Err(error) if is_class => assessment::unreadable(&name, error),
            Err(_) => String::new(),
        };
        out.write_all(text.as_bytes())?;
        grades.push(marked.ok().map(|marked| marked.grade()));
    }
    if is_class {
        out.write_all(assessment::total(&grades).as_bytes())?;
    }
    Ok(grades.into_iter().map(status).max().unwrap_or_default())
}

fn status(grade: Option<Correctness>) -> Status {
    match grade {
        Some(Correctness::Correct) => Status::Success,
        Some(Correctness::Incomplete | Correctness::Wrong) => Status::Unsolved,
        None => Status::Error,
    }
}

fn only_puzzle(args: &VerifyArgs) -> Result<Loaded, String> {
    let input = Input::from_argument(&args.puzzle);
    let found = load(&input, args.reading.options()).take(2).collect::<Result<Vec<_>, _>>();
    let Ok([loaded]) = <[Loaded; 1]>::try_from(found.map_err(|error| error.to_string())?) else {
        return Err(format!(
            "{}: expected one puzzle to mark against, but found several",
            input.name()
        ));
    };
    if let Some(remark) = &loaded.remark {
        warn(format!("{}: {remark}", loaded.source));
    }
    Ok(loaded)
}
