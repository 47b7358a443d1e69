//! `convert`: the same puzzles in another form.

use std::io;

use clap::Args;

use super::Status;
use super::args::BatchArgs;
use super::batch::{self, Answer};
use crate::format::{self, Format};

#[derive(Args)]
pub struct ConvertArgs {
    /// The form to write
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &ConvertArgs) -> io::Result<Status> {
    batch::run(&args.batch, |loaded| {
        format::write(&loaded.puzzle, args.to).map_or_else(Answer::refusal, Answer::from)
    })
}
