//! `count`: the number of solutions.

use std::io;
use std::num::NonZeroU64;

use clap::Args;

use crate::cli::batch::{self, Answer};
use crate::cli::options::BatchArgs;
use crate::cli::output::Status;
use crate::render::{json, text};
use crate::search;

#[derive(Args)]
pub struct CountArgs {
    /// Stop counting here, and print N+
    #[arg(long, value_name = "N", default_value = "1000")]
    limit: NonZeroU64,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CountArgs) -> io::Result<Status> {
    let limit = args.limit.get();
    batch::run(&args.batch, |loaded| {
        // JSON tells one solution from several, whatever the limit.
        let wanted = if args.batch.json { limit.max(2) } else { limit };
        let found = search::count(&loaded.puzzle, wanted);
        let text = if args.batch.json {
            json::count(loaded, found, limit)
        } else {
            format!("{found}{}\n", if found == limit { "+" } else { "" })
        };
        let message = if found == 0 { text::clash(&loaded.puzzle) } else { None };
        Answer { message, ..text.into() }
    })
}
