//! The list of lessons, or one of them, as plain text.

use itertools::Itertools;

use super::text;
use crate::explain::{Prose, prose};
use crate::tutor::{Frame, Lesson};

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
    out += &format!("\n{}", text::marks(&example, &board));
    let step = lesson.example_step(&example).filter(|_| lesson.technique().is_some());
    if let Some(step) = &step {
        // It also says what the letters stand for.
        out += &format!(
            "\n{}",
            text::explanation("Example: ", &step.explain(&board, example.symbols, &[]))
        );
    }
    let frames =
        lesson.frames(&example).into_iter().filter(|frame| !frame.is_worked || step.is_none());
    for (label, frames) in &frames.chunk_by(|frame| frame.label) {
        let words = |frame: Frame| match frame.terms.is_empty() {
            true => frame.text,
            false => prose!({frame.text} " (" {frame.terms} ")"),
        };
        let words = Prose::join(frames.map(words), " ");
        out += &format!("\n{}", text::paragraph(&format!("{label:<LABEL_WIDTH$}"), &words));
    }
    out
}
