//! `verify`: marks students' answers to the puzzles that were set.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use itertools::{Itertools, izip};

use crate::budget::uncancelled;
use crate::cli::batch;
use crate::cli::options::ReadingArgs;
use crate::cli::output::{Status, fail, warn};
use crate::input::{Input, Loaded, load};
use crate::render::{assessment, gradebook, json};
use crate::solve::Position;
use crate::verify::{Assignment, Correctness, Mark, Student};

/// More than any assignment has, so the file is likely a collection that was named by mistake.
const MOST_PUZZLES: usize = 1000;

#[derive(Args)]
pub struct VerifyArgs {
    /// The puzzles that were set: a file, a bundled puzzle's name, or a puzzle typed out
    puzzle: PathBuf,
    /// What each student's solver printed: a grid, "No solution found", or a whole report. A
    /// folder holds a file or a folder for each student [default: standard input]
    #[arg(value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Count an answer as correct if it stops only where elimination and singletons do
    #[arg(long)]
    no_guess: bool,
    /// Print one JSON object per answer, one per line
    #[arg(long)]
    json: bool,
    /// Print the table of students by puzzles for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &VerifyArgs) -> io::Result<Status> {
    let (puzzles, students) = match puzzles(args).and_then(|all| Ok((all, students(args)?))) {
        Ok(found) => found,
        Err(message) => return Ok(fail(message)),
    };
    let starts = puzzles.iter().map(|loaded| Position::new(loaded.puzzle.clone())).collect_vec();
    let assignment = if args.no_guess { Assignment::Singles } else { Assignment::Backtracking };
    // Two folders may well hold the same names.
    let is_named_apart = students.iter().map(|student| &student.name).all_unique();
    let is_set = puzzles.len() > 1;
    let is_class = students.len() > 1;
    let mut out = io::stdout().lock();
    let mut class = Vec::new();
    for student in &students {
        let marks = student.marks(&starts, assignment, args.reading.options());
        if !marks.iter().any(Mark::is_correct)
            && let Some(mix_up) = student.mix_up(&starts, args.reading.options())
        {
            warn(format!("{}: {mix_up}", student.path));
        }
        // Where a student's own line gives the cause, once is enough.
        let has_lines = !args.json
            && !args.csv
            && (is_set || is_class || matches!(marks[0], Mark::Ambiguous(_)));
        if !has_lines {
            marks.iter().filter_map(fault).dedup().for_each(warn);
        }
        let name = if is_named_apart { &student.name } else { &student.path };
        // A report with nothing to mark gets one line, not one for each puzzle.
        let is_void = is_set && !args.json && is_void(&marks);
        let told = if is_void { 1 } else { marks.len() };
        for (loaded, start, mark) in izip!(&puzzles, &starts, &marks).take(told) {
            let (puzzle, solutions) =
                (&loaded.puzzle, uncancelled(|cancel| start.solutions(cancel)));
            let label = match (is_void, is_set) {
                (true, _) => format!("{name}, every puzzle"),
                (_, true) => format!("{name}, puzzle {}", loaded.number),
                _ => name.clone(),
            };
            let text = match mark {
                _ if args.csv => continue,
                Mark::Assessed(marked) if args.json => {
                    json::assessment(loaded, solutions, &student.path, marked)
                }
                _ if is_set && mark.is_correct() => continue,
                Mark::Assessed(marked) if has_lines => {
                    assessment::line(&label, marked, puzzle, solutions)
                }
                Mark::Assessed(marked) => assessment::in_full(&label, marked, puzzle, solutions),
                Mark::Unreadable(cause) | Mark::Ambiguous(cause) if has_lines => {
                    assessment::ungraded(&label, mark.word(), cause)
                }
                _ => continue,
            };
            out.write_all(text.as_bytes())?;
        }
        class.push((name.clone(), marks));
    }
    let marks = || class.iter().flat_map(|(_, marks)| marks);
    let worst = marks().map(status).max().unwrap_or_default();
    let ending = match worst {
        _ if args.csv => gradebook::csv(&class),
        _ if args.json || !(is_set || is_class) => String::new(),
        _ if !is_set => assessment::total(&marks().map(Mark::word).collect_vec()),
        Status::Success => gradebook::text(&class),
        _ => format!("\n{}", gradebook::text(&class)),
    };
    out.write_all(ending.as_bytes()).map(|()| worst)
}

fn fault(mark: &Mark) -> Option<String> {
    mark.grade().err().map(ToString::to_string)
}

fn is_void(marks: &[Mark]) -> bool {
    marks.iter().all(|mark| !matches!(mark, Mark::Assessed(marked) if !marked.is_missing()))
        && marks.iter().map(fault).all_equal()
}

fn status(mark: &Mark) -> Status {
    match mark.grade() {
        Ok(Correctness::Correct) => Status::Success,
        Ok(Correctness::Incomplete | Correctness::Wrong) => Status::Unsolved,
        Err(_) => Status::Error,
    }
}

fn puzzles(args: &VerifyArgs) -> Result<Vec<Loaded>, String> {
    let input = Input::from_argument(&args.puzzle);
    let found = load(&input, args.reading.options()).take(MOST_PUZZLES + 1);
    let puzzles = found.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
    let name = input.name();
    if puzzles.len() > MOST_PUZZLES {
        return Err(format!("{name}: expected at most {MOST_PUZZLES} puzzles to mark against"));
    } else if !puzzles.iter().map(|loaded| loaded.puzzle.shape().side()).all_equal() {
        return Err(format!("{name}: expected puzzles of one size to mark against"));
    }
    for remark in puzzles.iter().filter_map(|loaded| loaded.remark.as_ref()) {
        warn(format!("{name}: {remark}"));
    }
    Ok(puzzles)
}

fn students(args: &VerifyArgs) -> Result<Vec<Student>, String> {
    let all_in = |input: Input| {
        let name = input.name();
        Student::all_in(input).map_err(|error| format!("{name}: {error}"))
    };
    batch::inputs(&args.answers).into_iter().map(all_in).flatten_ok().collect()
}
