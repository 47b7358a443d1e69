//! The command line.

mod args;
mod batch;
mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod handout;
mod hint;
mod json;
mod learn;
mod rate;
mod reading;
mod solve;
mod text;

use std::io::{self, BufRead, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::format::Options;
use crate::logic::Repertoire;
use crate::tui::{self, Purpose};
use crate::tutor::{Input, Lesson, bundled, load};
use args::{Cli, Command, TutorArgs};

/// How a run ends. The worst of all its puzzles counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Success,
    /// A puzzle has no solution, is unfinished or is improper.
    Unsolved,
    /// The input or the call is wrong.
    Error,
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => tutor(cli.tutor),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Hint(args)) => hint::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Rate(args)) => rate::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Learn { lesson }) => learn(lesson),
        Some(Command::Completions { shell }) => print_with(|out| {
            clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), out);
            Ok(())
        }),
        Some(Command::Man) => print_with(|out| clap_mangen::Man::new(Cli::command()).render(out)),
        Some(Command::Count(args)) => count::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
    };
    let status = match result {
        Ok(status) => status,
        // The reader has seen all that it wants, as in `solve | head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(error) => fail(error),
    };
    ExitCode::from(status as u8)
}

fn warn(message: impl std::fmt::Display) {
    // `eprintln!` would panic if standard error were closed.
    let _ = writeln!(io::stderr(), "sudoku-tutor: {message}");
}

fn fail(message: impl std::fmt::Display) -> Status {
    warn(message);
    Status::Error
}

/// Goes through a buffer, because some writers panic on a closed pipe.
fn print_with(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<Status> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    io::stdout().write_all(&bytes).map(|()| Status::Success)
}

fn learn(lesson: Option<Lesson>) -> io::Result<Status> {
    if io::stdout().is_terminal() {
        return open(
            &Input::Bundled(&bundled::PUZZLES[0]),
            Options::default(),
            Repertoire::all(),
            Purpose::Learn(lesson),
        );
    }
    print_with(|out| out.write_all(lesson.map_or_else(learn::list, learn::lesson).as_bytes()))
}

fn tutor(args: TutorArgs) -> io::Result<Status> {
    let (input, purpose) = match &args.input {
        Some(argument) => (Input::from_argument(argument), Purpose::Puzzle),
        None if is_piped() => (Input::Stdin, Purpose::Puzzle),
        None => (Input::Bundled(&bundled::PUZZLES[0]), Purpose::Browse),
    };
    open(&input, args.reading.options(), args.techniques.repertoire(), purpose)
}

/// Whether standard input has anything to read. Launchers often leave it empty.
fn is_piped() -> bool {
    !io::stdin().is_terminal() && io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty())
}

fn open(
    input: &Input,
    options: Options,
    repertoire: Repertoire,
    purpose: Purpose,
) -> io::Result<Status> {
    let collection = match tui::Collection::open(load(input, options)) {
        Ok(collection) => collection,
        Err(error) => return Ok(fail(error)),
    };
    if !io::stdout().is_terminal() {
        return Ok(fail(
            "the tutor needs a terminal, but its output is redirected. For text, use \
             `sudoku-tutor solve` or `sudoku-tutor explain`.",
        ));
    }
    tui::run(collection, repertoire, purpose).map(|()| Status::Success)
}
