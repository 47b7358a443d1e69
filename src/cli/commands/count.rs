//! `count`: the number of solutions.

use std::io;
use std::num::NonZeroU64;

use clap::Args;

use crate::cli::batch::{self, Answer};
use crate::cli::options::{BatchArgs, NamingArgs};
use crate::cli::output::Status;
use crate::cli::searching;
use crate::render::{json, text};
use crate::search;

#[derive(Args)]
pub struct CountArgs {
    /// Stop counting here, and print N+
    #[arg(long, value_name = "N", default_value = "1000")]
    limit: NonZeroU64,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CountArgs) -> io::Result<Status> {
    let limit = args.limit.get();
    batch::run_in_parts(&args.batch, |loaded, early| {
        // JSON tells one solution from several, whatever the limit.
        let wanted = if args.batch.json { limit.max(2) } else { limit };
        let Some(found) = search::count_watched(&loaded.puzzle, wanted, &searching::watcher(early))
        else {
            return searching::gave_up();
        };
        let text = if args.batch.json {
            json::count(loaded, found, limit)
        } else {
            args.naming.name(loaded, format!("{found}{}\n", if found == limit { "+" } else { "" }))
        };
        let message = if found == 0 { text::clash(&loaded.puzzle) } else { None };
        searching::with_variant_remark(Answer { message, ..text.into() }, loaded, found)
    })
}
