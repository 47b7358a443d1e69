//! The list of lessons, or one of them, as plain text.

use itertools::Itertools;

use super::text;
use crate::course::Lesson;
use crate::explain::{Diagram, Narrator, Overlay};
use crate::format::with_rules;
use crate::grid::{Board, Puzzle, Rule};

/// Wide enough for the longest label, and a space.
const LABEL_WIDTH: usize = 10;

/// One line for each lesson: its id, its level and its gist.
pub fn list() -> String {
    let line =
        |lesson: Lesson| format!("{:<20} {:<8} {}\n", lesson.id(), lesson.group(), lesson.gist());
    Lesson::all().map(line).collect()
}

/// The whole lesson, after the position that it speaks of.
pub fn lesson(lesson: Lesson) -> String {
    let example = lesson.example();
    let board = example.position();
    let mut out = format!("{}\n{}", lesson.title(), text::plain(&lesson.gist()));
    out += &format!("\n{}", position(&example, &board));
    let step = lesson.example_step(&example).filter(|_| lesson.technique().is_some());
    if let Some(step) = &step {
        // It also says what the letters stand for.
        out += &format!(
            "\n{}",
            text::explanation("Example: ", &step.explain(&board, example.symbols, &[]))
        );
    }
    // The worked example has been given whole.
    let slides = lesson.slides(&example).into_iter().filter(|slide| slide.technique.is_none());
    for (part, slides) in &slides.chunk_by(|slide| slide.explanation.title.clone()) {
        let words = slides.map(|slide| slide.explanation.text()).join(" ");
        out += &format!("\n{}", text::paragraph(&format!("{part:<LABEL_WIDTH$}"), &words.into()));
    }
    out
}

/// The board with its rules. A killer has marks in few cells, so those are listed.
fn position(example: &Puzzle, board: &Board) -> String {
    if !board.rules().has(Rule::Killer) {
        return with_rules(&text::marks(example, board), board.rules()).trim_end().to_string()
            + "\n";
    }
    let n = Narrator::new(board, example.symbols);
    let marked = board.empty() - Diagram::new(example, board, Overlay::default()).unmarked;
    let marks = marked.iter().map(|cell| format!("{cell}={}", n.run(board.marks(cell)))).join(" ");
    let marks = (!marks.is_empty()).then(|| text::paragraph("marks: ", &marks.into()));
    text::grid_with_rules(board, example.symbols) + &marks.unwrap_or_default()
}
