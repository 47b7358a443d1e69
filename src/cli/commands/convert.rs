//! `convert`: the same puzzles in another form.

use std::io;

use clap::Args;

use crate::cli::batch::{self, Answer};
use crate::cli::options::BatchArgs;
use crate::cli::output::Status;
use crate::export::export;
use crate::format::{Format, with_doubts};

#[derive(Args)]
pub struct ConvertArgs {
    /// The form to write; --json is the same as --to json
    #[arg(long, value_name = "FORMAT", required_unless_present = "json", conflicts_with = "json")]
    to: Option<Format>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &ConvertArgs) -> io::Result<Status> {
    let to = args.to.unwrap_or(Format::Json);
    batch::run(&args.batch, |loaded| {
        if let (Some(read), Format::Json) = (&loaded.transcript, to) {
            return with_doubts(&loaded.puzzle, read.doubts).into();
        }
        export(&loaded.puzzle, to, args.batch.reading.options().shape)
            .map_or_else(Answer::refusal, Answer::from)
    })
}
