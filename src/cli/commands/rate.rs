//! `rate`: a puzzle's level, its rating, and the techniques that it needs.

use std::io;

use crate::cli::batch::Answer;
use crate::cli::options::BatchArgs;
use crate::cli::output::Status;
use crate::cli::searching;
use crate::render::{json, locale, text};
use crate::tutor::{Solutions, uncancelled};

pub fn run(args: &BatchArgs) -> io::Result<Status> {
    searching::run(args, |loaded, start| {
        let solutions = uncancelled(|cancel| start.solutions(cancel));
        let walk =
            (solutions == Solutions::One).then(|| uncancelled(|cancel| start.walkthrough(cancel)));
        Answer::from(match &walk {
            _ if args.json => json::rating(loaded, solutions, walk.as_ref()),
            Some(walk) => locale::fit(text::rating(walk)),
            None => format!("unrated: {solutions}\n"),
        })
    })
}
