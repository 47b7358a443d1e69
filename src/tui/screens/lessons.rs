//! The list of lessons, and the way into each.

use super::menu::Menu;
use super::tour::Tour;
use super::waiting::wait;
use super::{Nav, drill};
use crate::logic::Role;
use crate::tui::desk::Desk;
use crate::tui::keymap::Action;
use crate::tutor::Lesson;
use crate::tutor::record::Tally;

pub fn list(desk: &Desk) -> Nav {
    Nav::push(menu(desk))
}

fn menu(desk: &Desk) -> Menu {
    let mut menu = Menu::new("Lessons");
    menu.rebuild = Some(self::menu);
    let suggested = desk
        .record
        .suggestion()
        .filter(|_| desk.record.has_begun())
        .map_or(Lesson::Basics, Lesson::Technique);
    menu.headline = format!("suggested: {}", Role::Placed.tag(suggested.title())).into();
    for lesson in Lesson::all() {
        let tally = lesson
            .technique()
            .map(|technique| desk.record.tally(technique))
            .filter(|&tally| tally != Tally::default());
        let found = |Tally { unaided, hinted, missed }| {
            format!("{} unaided, {hinted} hinted, {missed} missed", Role::Placed.tag(unaided))
        };
        let text = tally.map_or(lesson.title().into(), |tally| {
            format!("{:28}{}", lesson.title(), found(tally))
        });
        menu.add(lesson.group(), text, move |desk| open(lesson, desk));
        if lesson.id() == suggested.id() {
            menu.point_at_last();
        }
    }
    menu
}

pub fn open_or_list(lesson: Option<Lesson>, desk: &Desk) -> Nav {
    lesson.map_or_else(|| list(desk), |lesson| open(lesson, desk))
}

pub fn open(lesson: Lesson, desk: &Desk) -> Nav {
    let work = move |_: &_, _: &dyn Fn(_)| {
        let example = lesson.example();
        Some((lesson.slides(&example), example))
    };
    wait(desk, "Opening the lesson…", None, work, move |(slides, example), _| {
        let tour = Tour::new(format!("Lesson: {}", lesson.title()), &example, slides).lesson();
        Nav::push(
            match (
                lesson.technique(),
                Lesson::all().skip_while(|other| other.id() != lesson.id()).nth(1),
            ) {
                (Some(technique), _) => tour.then(Action::Accept, "practise", move |desk| {
                    drill::practise(technique, desk).instead()
                }),
                (None, Some(next)) => {
                    tour.then(Action::Accept, "next lesson", move |desk| open(next, desk).instead())
                }
                (None, None) => tour,
            },
        )
    })
}
