//! `examine`: finds where a student's solver goes wrong.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::output::Status;
use crate::examine::{Program, examine};
use crate::render::{examination, json, locale};
use crate::verify::Assignment;

/// Those that are also read back as blanks, when the solver prints its grid.
const BLANKS: [&str; 10] = ["0", ".", "_", "-", "*", "+", "x", "X", "?", "-1"];

#[derive(Args)]
pub struct ExamineArgs {
    /// What the solver is meant to do
    assignment: Assignment,
    /// What the solver expects in an empty cell
    #[arg(long, value_name = "C", default_value = "0", value_parser = BLANKS, allow_hyphen_values = true)]
    blank: String,
    /// The seconds that it may take for one puzzle
    #[arg(long, value_name = "S", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The solver and its arguments, run with no shell. {} stands for the puzzle's file; without
    /// it, the puzzle comes on standard input
    #[arg(trailing_var_arg = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 10 or 0.5")
}

pub fn run(args: &ExamineArgs) -> io::Result<Status> {
    let program =
        Program { command: args.command.clone(), blank: args.blank.clone(), timeout: args.timeout };
    let style =
        ProgressStyle::with_template("Puzzles tried: {pos}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let mut solver = |puzzle: &_| program.run(puzzle).inspect(|_| bar.inc(1));
    let found = examine(args.assignment, &mut solver)?;
    bar.finish_and_clear();
    let text =
        if args.json { json::examination(&found) } else { locale::fit(examination::text(&found)) };
    io::stdout().write_all(text.as_bytes())?;
    Ok(if found.findings.is_empty() { Status::Success } else { Status::Unsolved })
}
