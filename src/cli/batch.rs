//! Works through many puzzles at once, and prints their answers in order.

use std::io::{self, BufWriter, IsTerminal, Write};

use itertools::Itertools;
use rayon::prelude::*;

use super::args::BatchArgs;
use super::{Status, fail, warn};
use crate::tutor::{Input, Loaded, load};

/// Puzzles held in memory at a time.
const CHUNK: usize = 256;

/// What a command has to say about one puzzle.
#[derive(Default)]
pub struct Answer {
    /// For standard output. It ends with a line break.
    pub text: String,
    /// For standard error.
    pub message: Option<String>,
    pub status: Status,
}

impl Answer {
    /// The call cannot be carried out for this puzzle.
    pub fn refusal(message: String) -> Self {
        Self { text: String::new(), message: Some(message), status: Status::Error }
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

pub fn run(args: &BatchArgs, answer: impl Fn(&Loaded) -> Answer + Sync) -> io::Result<Status> {
    let mut inputs: Vec<_> = args.inputs.iter().map(|path| Input::from_argument(path)).collect();
    if inputs.is_empty() {
        if io::stdin().is_terminal() {
            warn("reading a puzzle from the keyboard; end it with Ctrl-D");
        }
        inputs.push(Input::Stdin);
    }
    let threads = args.threads.map_or(0, |threads| threads.get().min(CHUNK));
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
    let puzzles = inputs.iter().flat_map(|input| load(input, args.reading.options()));

    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = Status::Success;
    let mut after_block = false;
    for chunk in &puzzles.chunks(CHUNK) {
        let chunk: Vec<_> = chunk.collect();
        let answers: Vec<_> = pool.install(|| {
            let answered = chunk.par_iter().map(|loaded| loaded.as_ref().map(|l| (l, answer(l))));
            answered.collect()
        });
        for answered in answers {
            match answered {
                Ok((loaded, answer)) => {
                    // Answers of several lines are kept apart by an empty one.
                    let block = answer.text.trim_end().contains('\n');
                    if std::mem::replace(&mut after_block, block) {
                        writeln!(out)?;
                    }
                    out.write_all(answer.text.as_bytes())?;
                    for message in loaded.remark.iter().chain(&answer.message) {
                        out.flush()?;
                        warn(format_args!("{}: {message}", loaded.source));
                    }
                    status = status.max(answer.status);
                }
                Err(error) => {
                    out.flush()?;
                    status = fail(error);
                }
            }
        }
        out.flush()?;
    }
    Ok(status)
}
