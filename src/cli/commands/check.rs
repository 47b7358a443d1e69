//! `check`: whether a puzzle has exactly one solution; if not, why, and how to repair it.

use std::io;

use crate::cli::batch::{self, Answer};
use crate::cli::options::BatchArgs;
use crate::cli::output::Status;
use crate::render::{self, json};
use crate::tutor::diagnose::Diagnosis;
use crate::tutor::uncancelled;

pub fn run(args: &BatchArgs) -> io::Result<Status> {
    batch::run(args, |loaded| {
        let diagnosis = uncancelled(|cancel| Diagnosis::of(&loaded.puzzle, cancel));
        let text = if args.json {
            json::diagnosis(loaded, &diagnosis)
        } else {
            render::diagnosis::text(loaded, &diagnosis)
        };
        let status = if diagnosis.count == 1 { Status::Success } else { Status::Unsolved };
        Answer { status, ..text.into() }
    })
}
