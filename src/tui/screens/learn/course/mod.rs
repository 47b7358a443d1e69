//! The way through the course, from each of its parts to the next.

mod menus;
mod standing;

pub use menus::{around, home};
pub(super) use standing::place;

use super::drill::{self, Occasion};
use super::lessons;
use crate::budget::Cancel;
use crate::course::Lesson;
use crate::course::chapters::{Stage, Track};
use crate::course::practice::whole_puzzle;
use crate::grid::{Puzzle, Rule};
use crate::logic::Technique;
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

/// More reviews than this wait for the next lesson's end.
const MOST_REVIEWS: usize = 5;

/// The reviews that are due, or else the place where the learner stopped.
pub fn next(track: Track, session: &mut Session) -> Box<dyn Screen> {
    review(track, MOST_REVIEWS, session)
}

/// The same, with at most so many reviews.
pub(super) fn review(track: Track, most: usize, session: &mut Session) -> Box<dyn Screen> {
    let course = &session.skills.course;
    let due = session.skills.due(track);
    match (due.len().min(most), course.next_lesson(track)) {
        (0, Some(lesson)) => open(lesson, course.stage(lesson), session),
        (0, None) => drill::mixed(track, session),
        (count, _) => drill::start(Occasion::Review { further: count - 1 }, due[0], session),
    }
}

/// Leaves a lesson for the one that follows it.
pub(super) fn onward(from: Lesson, session: &mut Session) -> Nav {
    if let Some(lesson) = session.skills.course.lesson_after(from) {
        return Nav::Replace(open(lesson, session.skills.course.stage(lesson), session));
    }
    if session.skills.course.track_of(from) == Track::Students {
        session.say("That is the students' track done. The whole course goes on from it.");
        session.skills.record(move |skills, _| skills.course.follow(Track::Full));
    }
    Nav::RestartWith(Box::new(around(Some(from), session)))
}

/// One stage of a lesson, which becomes the current one.
pub(super) fn open(lesson: Lesson, stage: Stage, session: &mut Session) -> Box<dyn Screen> {
    session.skills.record(move |skills, _| skills.course.visit(lesson));
    match (stage, lesson.technique()) {
        (Stage::Guided, Some(technique)) => drill::start(Occasion::Guided, technique, session),
        (Stage::Drills, Some(technique)) => drill::start(Occasion::Practice, technique, session),
        (Stage::Puzzle, Some(technique)) => Box::new(puzzle(technique, session)),
        _ => Box::new(lessons::open(lesson, session)),
    }
}

/// The lesson's whole puzzle: the one that was begun, or a new one.
fn puzzle(technique: &'static Technique, session: &mut Session) -> Waiting<Puzzle> {
    let (lesson, course) = (Lesson::Technique(technique), &session.skills.course);
    let begun = course.puzzle(lesson).filter(|_| course.stage(lesson) < Stage::Done);
    let mut random = session.host.fork_random();
    let work =
        move |cancel: &Cancel| begun.or_else(|| whole_puzzle(technique, &mut random, cancel));
    let name = format!("{} puzzle", technique.short_name());
    let heading = name.clone();
    Waiting::new("Making a puzzle…", session, work, move |puzzle, session| {
        let set = puzzle.clone();
        session.skills.record(move |skills, _| skills.course.set_puzzle(lesson, &set));
        session.open(&name, puzzle);
        if let Some(saved) = session.welcome.offer().cloned() {
            session.resume(saved);
        }
        session.settings.overlay.marks = !technique.is_single();
        let sought = technique.name;
        session.say(match technique.rule() {
            _ if technique.is_single() => {
                "Fill the grid as you would on paper. If you are stuck, h gives a hint.".into()
            }
            Some(Rule::Killer) => format!("Look for: {sought}. If you are stuck, h gives a hint."),
            _ => format!("When the singles run out, look for: {sought}. p crosses marks out."),
        });
        Nav::playing(session)
    })
    .headed(heading)
}
