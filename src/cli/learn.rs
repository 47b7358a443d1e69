//! `learn`, where there is no terminal: the list of lessons, or one of them, as text.

use crate::cli::text;
use crate::tutor::Lesson;

pub fn list() -> String {
    let line =
        |lesson: Lesson| format!("{:<20} {:<8} {}\n", lesson.id(), lesson.group(), lesson.gist());
    Lesson::all().map(line).collect()
}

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
