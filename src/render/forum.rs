//! A step as a post for a Sudoku forum, in BBCode.

use crate::explain::Explanation;
use crate::format::{self, Format};
use crate::grid::Puzzle;

/// The position's pencil marks, its rules and its givens, then the step's name and notation.
pub fn post(position: &Puzzle, step: &Explanation) -> String {
    let marks = format::write(position, Format::Marks).expect("marks fit every size");
    let code = match position.rules().as_classic() {
        // HoDoKu drops the last of ten pasted lines, so that has to be the line of givens.
        Some(_) => format!("{marks}\n{}", position.givens.line()),
        None => format::marks_with_rules(&marks, position),
    };
    let (title, notation) = (&step.title, &step.notation);
    let named = notation.split_once(": ").filter(|(name, _)| name.eq_ignore_ascii_case(title));
    let notation = named.map_or(&**notation, |(_, rest)| rest);
    format!("[code]\n{}\n[/code]\n[b]{title}[/b]: {notation}\n", code.trim_end())
}
