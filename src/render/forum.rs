//! A step as a post for a Sudoku forum, in BBCode.

use crate::explain::{Entry, Explanation, Part};
use crate::format::{self, Format};
use crate::grid::Puzzle;

/// The givens and the position's pencil marks, then the step in notation and in words.
pub fn post(position: &Puzzle, step: &Explanation) -> String {
    let marks = format::write(position, Format::Marks).expect("marks fit every size");
    let mut post = format!("[code]\n{}\n\n{marks}[/code]\n", position.givens.line());
    post += &format!("[b]{}[/b]: {}\n\n", step.title, step.notation);
    for Entry { passage, part, depth } in step.without_grid() {
        let text = passage.text.plain();
        post += &match part {
            // Forums drop leading spaces, so depth is shown in dashes.
            Part::Frame(_) => format!("{} {text}\n", "-".repeat(depth + 1)),
            _ => format!("[i]{}[/i] {text}\n", passage.label),
        };
    }
    post
}
