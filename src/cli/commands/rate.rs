//! `rate`: a puzzle's level, its rating, and the techniques that it needs.

use std::io;

use clap::Args;

use crate::budget::uncancelled;
use crate::cli::batch::Answer;
use crate::cli::options::{BatchArgs, NamingArgs};
use crate::cli::output::Status;
use crate::cli::searching;
use crate::render::{json, locale, text};
use crate::solve::Solutions;

#[derive(Args)]
pub struct RateArgs {
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &RateArgs) -> io::Result<Status> {
    searching::run(&args.batch, |loaded, start| {
        let solutions = uncancelled(|cancel| start.solutions(cancel));
        let walk =
            (solutions == Solutions::One).then(|| uncancelled(|cancel| start.walkthrough(cancel)));
        Answer::from(match &walk {
            _ if args.batch.json => json::rating(loaded, solutions, walk.as_ref()),
            Some(walk) => args.naming.name(loaded, locale::fit(text::rating(walk))),
            None => args.naming.name(loaded, format!("unrated: {solutions}\n")),
        })
    })
}
