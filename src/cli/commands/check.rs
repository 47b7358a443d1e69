//! `check`: whether a puzzle has exactly one solution; if not, why, and how to repair it.

use std::io;

use crate::budget::{Cancel, uncancelled};
use crate::cli::batch::{self, Answer};
use crate::cli::options::BatchArgs;
use crate::cli::output::Status;
use crate::cli::searching;
use crate::diagnose::{self, Diagnosis, OtherRules};
use crate::render::{self, json, locale};
use crate::solve::Solutions;

pub fn run(args: &BatchArgs) -> io::Result<Status> {
    batch::run_in_parts(args, |loaded, early| {
        let puzzle = &loaded.puzzle;
        let Some(outcome) = diagnose::count(puzzle, &Cancel::default(), &searching::watcher(early))
        else {
            return searching::gave_up();
        };
        if !args.json {
            let solutions = Solutions::counted(outcome.count);
            let other_rules = OtherRules::of(puzzle, solutions, &Cancel::default());
            early(render::diagnosis::verdict(&loaded.source, outcome.count, other_rules).into());
        }
        let diagnosis = uncancelled(|cancel| Diagnosis::of(puzzle, outcome, cancel));
        let text = if args.json {
            json::diagnosis(loaded, &diagnosis)
        } else {
            locale::fit(render::diagnosis::text(&diagnosis, puzzle.symbols))
        };
        let status = if diagnosis.count == 1 { Status::Success } else { Status::Unsolved };
        Answer { status, ..text.into() }
    })
}
