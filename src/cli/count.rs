//! `count`: the number of solutions.

use std::io;

use serde::Serialize;

use super::args::CountArgs;
use super::{Status, batch, json};
use crate::search;
use crate::tutor::Solutions;

#[derive(Serialize)]
struct Fields {
    count: u64,
    limit_reached: bool,
}

pub fn run(args: &CountArgs) -> io::Result<Status> {
    let limit = args.limit.get();
    batch::run(&args.batch, |loaded| {
        // JSON tells one solution from several, whatever the limit.
        let wanted = if args.batch.json { limit.max(2) } else { limit };
        let found = search::count(&loaded.puzzle, wanted);
        let (count, limit_reached) = (found.min(limit), found >= limit);
        let text = if args.batch.json {
            json::record(loaded, Solutions::counted(found), Fields { count, limit_reached })
        } else {
            format!("{count}{}\n", if limit_reached { "+" } else { "" })
        };
        let message = (count == 0).then(|| super::solve::clash(loaded)).flatten();
        batch::Answer { message, ..text.into() }
    })
}
