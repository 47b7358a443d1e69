//! `rate`: a puzzle's level, its rating, and the techniques that it needs.

use std::io;

use itertools::Itertools;
use serde::Serialize;

use super::args::BatchArgs;
use super::{Status, batch, json};
use crate::logic::Repertoire;
use crate::tutor::{Ending, Solutions, Verdict, Walkthrough};

/// Only a proper puzzle has a level and a rating.
#[derive(Default, Serialize)]
struct Fields {
    level: Option<&'static str>,
    rating: Option<f64>,
    /// If not, the rating is a lower bound.
    finished: bool,
    techniques: Vec<Use>,
}

#[derive(Serialize)]
struct Use {
    technique: &'static str,
    steps: usize,
}

pub fn run(args: &BatchArgs) -> io::Result<Status> {
    batch::run(args, |loaded| {
        let solutions = Verdict::certain(&loaded.puzzle.start()).solutions();
        let mut fields = Fields::default();
        if solutions == Solutions::One {
            let walk = Walkthrough::of(&loaded.puzzle, solutions, Repertoire::all());
            let (level, score) = walk.rating();
            fields = Fields {
                level: Some(level.name()),
                rating: Some(score.value()),
                finished: walk.ending == Some(Ending::Solved),
                techniques: walk
                    .techniques()
                    .map(|(technique, steps)| Use { technique: technique.id, steps })
                    .collect(),
            };
        }
        match fields.level.zip(fields.rating) {
            _ if args.json => json::record(loaded, solutions, fields),
            Some((level, rating)) => {
                let uses = fields
                    .techniques
                    .iter()
                    .map(|used| format!("{} ×{}", used.technique, used.steps))
                    .join(", ");
                format!("{level} {rating:.1}{} {uses}\n", if fields.finished { "" } else { "+" })
            }
            None => format!("unrated: {solutions}\n"),
        }
        .into()
    })
}
