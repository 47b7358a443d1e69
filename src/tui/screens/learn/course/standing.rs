//! How the learner stands, in words: what is learned, what is passed, and what is left to do.

use std::time::Duration;

use itertools::Itertools;

use crate::course::Lesson;
use crate::course::chapters::{Chapter, Stage, Track};
use crate::explain::{Prose, Role, counted, prose};
use crate::tui::session::Session;

/// The width of the column of squares, where a note follows.
const SQUARES_WIDTH: usize = 7;

/// Such as `chapter 3 of 20` or `chapter 5 of 20, part 2`, if the lesson is on the learner's track.
pub fn place(lesson: Lesson, session: &Session) -> Option<String> {
    let chapters = session.skills.course.track_of(lesson).chapters();
    let (index, chapter) = chapters.iter().find_position(|it| it.parts.contains(&lesson))?;
    let part = chapter.parts.iter().position(|&part| part == lesson);
    let part = part.filter(|_| chapter.parts.len() > 1).map(|part| format!(", part {}", part + 1));
    Some(format!("chapter {} of {}{}", index + 1, chapters.len(), part.unwrap_or_default()))
}

pub fn of_track(track: Track, session: &Session) -> String {
    let (course, chapters) = (&session.skills.course, track.chapters());
    let count = |holds: &dyn Fn(Lesson) -> bool| {
        chapters.iter().filter(|chapter| chapter.parts.iter().all(|&part| holds(part))).count()
    };
    let learned = count(&|part| course.is_learned(part));
    match learned - count(&|part| course.is_passed(part)) {
        0 => format!("{learned} of {} chapters learned", chapters.len()),
        left => format!("{learned} of {} chapters learned, {left} still to pass", chapters.len()),
    }
}

pub fn what_is_next(track: Track, session: &Session) -> String {
    let course = &session.skills.course;
    let lesson = course.next_lesson(track).map(|lesson| match course.stage(lesson) {
        Stage::Lesson => lesson.title().into(),
        stage => format!("{} ({})", lesson.title(), stage.name()),
    });
    match (session.skills.due(track).len(), lesson) {
        (0, Some(lesson)) if course.place_on(track).is_none() => format!("Begin: {lesson}"),
        (0, Some(lesson)) => format!("Go on: {lesson}"),
        (0, None) => "Every chapter is learned. Mixed drills keep it fresh".into(),
        (due, Some(lesson)) => format!("Review {}, then {lesson}", counted(due, "technique")),
        (due, None) => format!("Review {}", counted(due, "technique")),
    }
}

/// A square for each stage that is done, and what the lesson needs now.
pub fn of_lesson(lesson: Lesson, session: &Session) -> Prose {
    let course = &session.skills.course;
    let end =
        if lesson.technique().is_some() { course.track_of(lesson).end() } else { Stage::Guided };
    let before = |end| Stage::WORK.into_iter().filter(|&stage| stage < end).count();
    prose!({squares(before(course.stage(lesson).min(end)), before(end))} {note(lesson, session)})
}

/// A square for each lesson that is done, and what the most pressing one needs.
pub fn of_chapter(chapter: &Chapter, session: &Session) -> Prose {
    let (course, parts) = (&session.skills.course, || chapter.parts.iter().copied());
    if let [lesson] = chapter.parts[..] {
        return of_lesson(lesson, session);
    }
    let done = parts().filter(|&part| course.is_done(part)).count();
    let pressing = parts().find(|&part| is_due(part, session) || course.overlooked(part) > 0);
    let note = match (pressing, parts().find(|&part| !course.is_done(part))) {
        (None, Some(next)) if done > 0 => format!("next: {}", next.title()),
        (Some(part), _) | (None, Some(part)) => note(part, session),
        (None, None) => {
            note(parts().find(|&it| !course.is_passed(it)).unwrap_or(chapter.parts[0]), session)
        }
    };
    prose!({squares(done, chapter.parts.len())} note)
}

fn squares(done: usize, all: usize) -> Prose {
    let rest = format!("{:1$}", "·".repeat(all - done), SQUARES_WIDTH.saturating_sub(done));
    prose!({Role::Placed.tag("■".repeat(done))} rest)
}

fn is_due(lesson: Lesson, session: &Session) -> bool {
    session.skills.course.wait(lesson, session.host.clock.now()) == Some(Duration::ZERO)
}

fn note(lesson: Lesson, session: &Session) -> String {
    let course = &session.skills.course;
    match (course.wait(lesson, session.host.clock.now()), course.overlooked(lesson)) {
        (Some(wait), _) if course.is_done(lesson) && !course.is_passed(lesson) => {
            format!("learned; review {} to pass", when(wait))
        }
        (Some(Duration::ZERO), _) => "due for review".into(),
        (_, times @ 1..) => format!("missed in play ×{times}"),
        _ => match course.stage(lesson) {
            Stage::Lesson => String::new(),
            _ if lesson.technique().is_none() => "learned".into(),
            _ if course.is_passed(lesson) => "passed".into(),
            Stage::Puzzle => "learned; next: whole puzzle".into(),
            stage => format!("next: {}", stage.name()),
        },
    }
}

/// It rounds up, so that the review is there when it says.
fn when(wait: Duration) -> String {
    match wait.as_secs().div_ceil(60) {
        0 => "now".into(),
        minutes @ ..=60 => format!("in {minutes} min"),
        minutes => format!("in {} hours", minutes.div_ceil(60)),
    }
}
