//! The JSON that commands print, one line for each puzzle. Rows, columns, boxes and digits count
//! from 1. Other programs rely on every field and value, so each value is spelled out.

mod assessment;
mod diagnosis;
mod examination;
mod rating;
mod search;
mod steps;
mod verbatim;

use serde::Serialize;

pub use assessment::assessment;
pub use diagnosis::diagnosis;
pub use examination::examination;
pub use rating::rating;
pub use search::{count, solution};
pub use steps::{hint, walkthrough};

use crate::format::{RulesJson, box_json};
use crate::input::Loaded;
use crate::solve::{Solutions, SolveStatus};

/// The fields that every line has, and then the command's own.
#[derive(Serialize)]
struct PuzzleJson<'a, T> {
    source: &'a str,
    r#box: Option<[usize; 2]>,
    givens: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesJson>,
    /// 2 stands for two or more.
    solutions: u8,
    #[serde(flatten)]
    fields: T,
}

fn line(loaded: &Loaded, solutions: Solutions, fields: impl Serialize) -> String {
    let puzzle = PuzzleJson {
        source: &loaded.source,
        r#box: box_json(loaded.puzzle.rules()),
        rules: RulesJson::of(loaded.puzzle.rules()),
        givens: loaded.puzzle.givens.line(),
        solutions: match solutions {
            Solutions::None => 0,
            Solutions::One => 1,
            Solutions::Several => 2,
        },
        fields,
    };
    verbatim::to_line(puzzle)
}

fn status_name(status: SolveStatus) -> &'static str {
    match status {
        SolveStatus::Solved => "solved",
        SolveStatus::Stuck => "stuck",
        SolveStatus::Contradiction => "contradiction",
    }
}
