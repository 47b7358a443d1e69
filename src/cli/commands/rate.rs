//! `rate`: a puzzle's level, its rating, and the techniques that it needs.

use std::io;

use crate::cli::batch::{self, Answer};
use crate::cli::options::BatchArgs;
use crate::cli::output::Status;
use crate::render::{json, text};
use crate::tutor::{Position, Solutions, uncancelled};

pub fn run(args: &BatchArgs) -> io::Result<Status> {
    batch::run(args, |loaded| {
        let start = Position::new(loaded.puzzle.clone());
        let solutions = uncancelled(|cancel| start.solutions(cancel));
        let walk =
            (solutions == Solutions::One).then(|| uncancelled(|cancel| start.walkthrough(cancel)));
        Answer::from(match &walk {
            _ if args.json => json::rating(loaded, solutions, walk.as_ref()),
            Some(walk) => text::rating(walk),
            None => format!("unrated: {solutions}\n"),
        })
    })
}
