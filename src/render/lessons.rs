//! The list of lessons, or one of them, as plain text.

use super::text;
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
    for section in lesson.pages().iter().flat_map(|page| &page.sections) {
        out += &format!("\n{}", text::paragraph(&format!("{:<9}", section.label), &section.text));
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
