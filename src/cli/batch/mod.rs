//! Works through many puzzles at once, and prints their answers in order.

mod answer;
mod meter;
mod ordered;
mod printer;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::options::BatchArgs;
use super::output::{Status, warn};
use crate::format::ReadError;
use crate::input::{Input, Loaded, load};
pub use answer::{Answer, Early};
use meter::Meter;
use ordered::{Delivery, Jobs};
use printer::Printer;

/// Answers each puzzle of the inputs. Messages start with the name of the puzzle's source.
pub fn run(args: &BatchArgs, answer: impl Fn(&Loaded) -> Answer + Sync) -> io::Result<Status> {
    run_in_parts(args, |loaded, _| answer(loaded))
}

/// The same, for answers that take long enough to come in parts.
pub fn run_in_parts(
    args: &BatchArgs,
    answer: impl Fn(&Loaded, Early) -> Answer + Sync,
) -> io::Result<Status> {
    let (puzzles, meter) = open(args)?;
    print_all(puzzles, args.threads, meter, &|puzzle, early| match puzzle {
        Ok(loaded) => answer(&loaded, &|part| early(part.named(&loaded))).about(&loaded),
        Err(error) => Answer::refusal(error.to_string()),
    })
}

/// Answers jobs that are known by their numbers, from 0. Messages are printed as they are.
pub fn run_over(
    count: usize,
    threads: Option<NonZeroUsize>,
    answer: impl Fn(usize) -> Answer + Sync,
) -> io::Result<Status> {
    let meter = Meter::new(move || Some(count));
    print_all(Jobs::at_hand(0..count), threads, meter, &|job, _| answer(job))
}

/// What the arguments name, or else standard input.
pub fn inputs(arguments: &[PathBuf]) -> Vec<Input> {
    if !arguments.is_empty() {
        return arguments.iter().map(|path| Input::from_argument(path)).collect();
    }
    if io::stdin().is_terminal() {
        warn("reading a puzzle from the keyboard; end it with Ctrl-D");
    }
    vec![Input::Stdin]
}

fn open(args: &BatchArgs) -> io::Result<(Jobs<Result<Loaded, ReadError>>, Meter)> {
    let inputs = inputs(&args.inputs);
    let options = args.reading.options();
    let puzzles = move |inputs: Vec<_>| inputs.into_iter().flat_map(move |at| load(&at, options));
    if !inputs.iter().any(is_stream) {
        let jobs = Jobs::at_hand(puzzles(inputs.clone()));
        return Ok((jobs, Meter::new(move || Some(puzzles(inputs).count()))));
    }
    // A bar would write over what the user is typing.
    let typed = io::stdin().is_terminal() && inputs.iter().any(|at| matches!(at, Input::Stdin));
    let meter = if typed { Meter::Hidden } else { Meter::new(|| None) };
    Ok((Jobs::arriving(puzzles(inputs))?, meter))
}

/// Whether reading it may have to wait, and can be done only once.
fn is_stream(input: &Input) -> bool {
    match input {
        Input::Stdin => true,
        Input::File(path) => path.metadata().is_ok_and(|about| !about.is_file()),
        _ => false,
    }
}

fn print_all<J: Send>(
    jobs: Jobs<J>,
    threads: Option<NonZeroUsize>,
    meter: Meter,
    answer: &(dyn Fn(J, Early) -> Answer + Sync),
) -> io::Result<Status> {
    let threads = threads.or_else(|| std::thread::available_parallelism().ok());
    let mut printer = Printer::new(meter);
    ordered::run(jobs, threads.map_or(1, NonZeroUsize::get), answer, |delivery| match delivery {
        Delivery::Early(part) => printer.print_part(part),
        Delivery::Ready(answer) => printer.print(answer),
        Delivery::Lull => printer.catch_up(),
    })?;
    printer.finish()
}
