//! The list of lessons, and the way into each.

use super::menu::Menu;
use super::tour::Tour;
use super::waiting::wait;
use super::{Nav, drill};
use crate::logic::Role;
use crate::tui::keymap::Action;
use crate::tui::session::Session;
use crate::tutor::Lesson;
use crate::tutor::skills::Tally;

pub fn list(session: &Session) -> Nav {
    Nav::push(menu(session))
}

fn menu(session: &Session) -> Menu {
    let mut menu = Menu::new("Lessons");
    menu.rebuild = Some(self::menu);
    let suggested = session
        .skills
        .suggestion()
        .filter(|_| session.skills.has_begun())
        .map_or(Lesson::Basics, Lesson::Technique);
    menu.headline = format!("suggested: {}", Role::Placed.tag(suggested.title())).into();
    for lesson in Lesson::all() {
        let tally = lesson
            .technique()
            .map(|technique| session.skills.tally(technique))
            .filter(|&tally| tally != Tally::default());
        let found = |Tally { unaided, hinted, missed }| {
            format!("{} unaided, {hinted} hinted, {missed} missed", Role::Placed.tag(unaided))
        };
        let text = tally.map_or(lesson.title().into(), |tally| {
            format!("{:28}{}", lesson.title(), found(tally))
        });
        menu.add(lesson.group(), text, move |session| open(lesson, session));
        if lesson.id() == suggested.id() {
            menu.point_at_last();
        }
    }
    menu
}

pub fn open_or_list(lesson: Option<Lesson>, session: &Session) -> Nav {
    lesson.map_or_else(|| list(session), |lesson| open(lesson, session))
}

pub fn open(lesson: Lesson, session: &Session) -> Nav {
    let work = move |_: &_, _: &dyn Fn(_)| {
        let example = lesson.example();
        Some((lesson.slides(&example), example))
    };
    wait(session, "Opening the lesson…", None, work, move |(slides, example), _| {
        let tour = Tour::new(format!("Lesson: {}", lesson.title()), &example, slides).lesson();
        Nav::push(
            match (
                lesson.technique(),
                Lesson::all().skip_while(|other| other.id() != lesson.id()).nth(1),
            ) {
                (Some(technique), _) => tour.then(Action::Accept, "practise", move |session| {
                    drill::practise(technique, session).instead()
                }),
                (None, Some(next)) => tour.then(Action::Accept, "next lesson", move |session| {
                    open(next, session).instead()
                }),
                (None, None) => tour,
            },
        )
    })
}
