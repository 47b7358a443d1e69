//! A puzzle's difficulty in JSON.

use serde::Serialize;

use super::line;
use crate::input::Loaded;
use crate::solve::{Difficulty, Ending, Solutions, Walkthrough};

/// The line of `rate`. Only a puzzle with exactly one solution has a walkthrough to be rated by.
pub fn rating(loaded: &Loaded, solutions: Solutions, walk: Option<&Walkthrough>) -> String {
    line(loaded, solutions, walk.map(RatingJson::new).unwrap_or_default())
}

#[derive(Default, Serialize)]
struct RatingJson {
    level: Option<&'static str>,
    rating: Option<f64>,
    minutes: Option<f64>,
    /// The rating of an unfinished walkthrough is a lower bound.
    finished: bool,
    techniques: Vec<TechniqueJson>,
}

#[derive(Serialize)]
struct TechniqueJson {
    technique: &'static str,
    steps: usize,
}

impl RatingJson {
    fn new(walk: &Walkthrough) -> Self {
        let Difficulty { level, score, minutes } = walk.difficulty();
        Self {
            level: Some(level.name()),
            rating: Some(score.value()),
            minutes: Some((minutes.0 * 100.0).round() / 100.0),
            finished: walk.ending == Some(Ending::Solved),
            techniques: walk
                .techniques()
                .map(|(technique, steps)| TechniqueJson { technique: technique.id, steps })
                .collect(),
        }
    }
}
