//! `rate`: a puzzle's level, its rating, and the techniques that it needs.

use std::io;

use itertools::Itertools;
use serde::Serialize;

use super::args::BatchArgs;
use super::{Status, batch, json};
use crate::tutor::{Difficulty, Ending, Position, Solutions, uncancelled};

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
        let start = Position::new(loaded.puzzle.clone());
        let solutions = uncancelled(|cancel| start.solutions(cancel));
        let mut fields = Fields::default();
        if solutions == Solutions::One {
            let walk = uncancelled(|cancel| start.walkthrough(cancel));
            let Difficulty { level, score } = walk.difficulty();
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
