//! A step as a post for a Sudoku forum, in BBCode.

use crate::explain::{Entry, Explanation, Part};
use crate::format::{self, Format};
use crate::grid::Puzzle;

/// The position's pencil marks, its rules and its givens, then the step in notation and in words.
pub fn post(position: &Puzzle, step: &Explanation) -> String {
    let marks = format::write(position, Format::Marks).expect("marks fit every size");
    let code = match position.rules().as_classic() {
        // HoDoKu drops the last of ten pasted lines, so that has to be the line of givens.
        Some(_) => format!("{marks}\n{}", position.givens.line()),
        None => format::marks_with_rules(&marks, position),
    };
    let mut post = format!("[code]\n{}\n[/code]\n", code.trim_end());
    post += &format!("[b]{}[/b]: {}\n\n", step.title, step.notation);
    for Entry { passage, part, depth } in step.without_grid() {
        let text = passage.text.plain();
        post += &match part {
            // Forums drop leading spaces, so depth is shown in dashes.
            Part::Move => format!("{} {text}\n", "-".repeat(depth + 1)),
            _ => format!("[i]{}[/i] {text}\n", passage.label),
        };
    }
    post
}
