//! The list of lessons, and the way into each.

use super::drill;
use crate::budget::Cancel;
use crate::explain::{Role, prose};
use crate::grid::Puzzle;
use crate::tui::keymap::Action;
use crate::tui::screens::Nav;
use crate::tui::screens::dialogs::{Menu, Tour, Waiting};
use crate::tui::session::Session;
use crate::tutor::skills::Attempts;
use crate::tutor::{Lesson, Slide};

/// The width of the column of titles, where a tally follows.
const TITLE_WIDTH: usize = 28;

pub fn list(session: &Session) -> Menu {
    let mut menu = Menu::new("Lessons");
    menu.rebuild = Some(list);
    let suggested = session
        .skills
        .suggestion()
        .filter(|_| session.skills.has_begun())
        .map_or(Lesson::Basics, Lesson::Technique);
    menu.headline = prose!("suggested: " {Role::Placed.tag(suggested.title())});
    for lesson in Lesson::all() {
        let tally = lesson
            .technique()
            .map(|technique| session.skills.tally(technique))
            .filter(|&tally| tally != Attempts::default());
        let found = |Attempts { unaided, hinted, missed }| prose!({Role::Placed.tag(unaided)} " unaided, " hinted " hinted, " missed " missed");
        let text = tally.map_or(
            lesson.title().into(),
            |tally| prose!({format!("{:TITLE_WIDTH$}", lesson.title())} {found(tally)}),
        );
        menu.add(lesson.group(), text, move |session| Nav::push(open(lesson, session)));
        if lesson.id() == suggested.id() {
            menu.point_at_last();
        }
    }
    menu
}

pub fn open_or_list(lesson: Option<Lesson>, session: &Session) -> Nav {
    match lesson {
        Some(lesson) => Nav::push(open(lesson, session)),
        None => Nav::push(list(session)),
    }
}

/// A lesson's pages, and the puzzle that they show.
pub struct WorkedLesson {
    example: Puzzle,
    slides: Vec<Slide>,
}

pub fn open(lesson: Lesson, session: &Session) -> Waiting<WorkedLesson> {
    let work = move |_: &Cancel| {
        let example = lesson.example();
        Some(WorkedLesson { slides: lesson.slides(&example), example })
    };
    Waiting::new("Opening the lesson…", session, work, move |worked, _| {
        Nav::replace(tour(lesson, worked))
    })
}

/// The lesson's pages. They lead on to practice or, where there is none, to the next lesson.
fn tour(lesson: Lesson, WorkedLesson { example, slides }: WorkedLesson) -> Tour {
    let tour = Tour::new(format!("Lesson: {}", lesson.title()), &example, slides).lesson();
    let next = Lesson::all().skip_while(|other| other.id() != lesson.id()).nth(1);
    match (lesson.technique(), next) {
        (Some(technique), _) => tour.then(Action::Accept, "practise", move |session| {
            Nav::replace(drill::practise(technique, session))
        }),
        (None, Some(next)) => tour
            .then(Action::Accept, "next lesson", move |session| Nav::replace(open(next, session))),
        (None, None) => tour,
    }
}
