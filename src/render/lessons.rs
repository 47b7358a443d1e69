//! The list of lessons, or one of them, as plain text.

use super::text;
use crate::explain::{Entry, Explanation};
use crate::tutor::Lesson;

/// One line for each lesson: its id, its level and its gist.
pub fn list() -> String {
    let line =
        |lesson: Lesson| format!("{:<20} {:<8} {}\n", lesson.id(), lesson.group(), lesson.gist());
    Lesson::all().map(line).collect()
}

/// The whole lesson, with its example worked through.
pub fn lesson(lesson: Lesson) -> String {
    let example = lesson.example();
    let mut out = format!("{}\n{}", lesson.title(), text::plain(&lesson.gist()));
    for Entry { passage, .. } in lesson.pages().iter().flat_map(Explanation::without_grid) {
        out += &format!("\n{}", text::paragraph(&format!("{:<9}", passage.label), &passage.text));
    }
    out += &format!("\n{}", text::marks(&example, &example.position()));
    out.extend(
        lesson
            .worked(&example)
            .iter()
            .map(|slide| format!("\n{}", text::explanation("", &slide.explanation))),
    );
    out
}
