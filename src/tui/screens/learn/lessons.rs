//! A lesson, slide by slide.

use super::course;
use crate::budget::Cancel;
use crate::course::Lesson;
use crate::course::chapters::Stage;
use crate::explain::{Diagram, Overlay};
use crate::grid::{CellSet, Puzzle};
use crate::search::backtracker::Strategy;
use crate::solve::Slide;
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::search::SearchScreen;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

/// Where the lesson's end leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AfterLesson {
    /// On through the course.
    Course,
    /// Back to the drill that it was opened from.
    Drill,
}

pub struct LessonScreen {
    lesson: Lesson,
    example: Puzzle,
    slides: Vec<Slide>,
    /// The index of the slide on show.
    at: usize,
    /// Each slide sets it afresh, and the reader may then change it.
    overlay: Overlay,
    sequel: AfterLesson,
}

pub fn open(lesson: Lesson, session: &Session) -> Waiting<LessonScreen> {
    leading_to(AfterLesson::Course, lesson, session)
}

/// The lesson as a reminder in the middle of a drill.
pub(super) fn look_up(lesson: Lesson, session: &Session) -> Nav {
    Nav::push(leading_to(AfterLesson::Drill, lesson, session))
}

fn leading_to(sequel: AfterLesson, lesson: Lesson, session: &Session) -> Waiting<LessonScreen> {
    let work = move |_: &Cancel| {
        let example = lesson.example();
        let slides = lesson.slides(&example);
        let overlay = slides[0].overlay.unwrap_or_default();
        Some(LessonScreen { lesson, example, slides, at: 0, overlay, sequel })
    };
    let show = |screen: LessonScreen, _: &mut Session| Nav::replace(screen);
    Waiting::new("Opening the lesson…", session, work, show).headed(heading(lesson))
}

fn heading(lesson: Lesson) -> String {
    format!("Lesson: {}", lesson.title())
}

/// Without marks nothing is lit in an empty cell, as on paper, where a lit digit would be the answer.
pub(super) fn under(overlay: Overlay, diagram: Diagram) -> Diagram {
    let marks = if overlay.marks { diagram.marks } else { Default::default() };
    Diagram { overlay, marks, ..diagram }
}

impl LessonScreen {
    fn is_at_end(&self) -> bool {
        self.at + 1 == self.slides.len()
    }

    fn go(&mut self, at: usize) -> Nav {
        self.at = at.min(self.slides.len() - 1);
        self.overlay = self.slides[self.at].overlay.unwrap_or_default();
        Nav::Stay
    }

    fn finish(&self, session: &mut Session) -> Nav {
        let lesson = self.lesson;
        if self.sequel == AfterLesson::Drill {
            return Nav::Pop;
        }
        let stage = if lesson.technique().is_some() { Stage::Guided } else { Stage::Done };
        session.skills.record(move |skills, now| {
            skills.course.visit(lesson);
            skills.course.reach(lesson, stage, now);
        });
        match stage {
            Stage::Done => course::onward(lesson, session),
            _ => Nav::Replace(course::open(lesson, stage, session)),
        }
    }

    /// What Enter leads to.
    fn next(&self) -> &'static str {
        match self.sequel {
            _ if !self.is_at_end() => "next",
            AfterLesson::Drill => "back to the drill",
            AfterLesson::Course if self.lesson.technique().is_some() => "try it, with a guide",
            AfterLesson::Course => "go on with the course",
        }
    }
}

impl Screen for LessonScreen {
    fn mode(&self) -> Mode {
        Mode::Lesson
    }

    fn page(&self, session: &Session) -> Page {
        let Slide { board, explanation, .. } = &self.slides[self.at];
        let mut keys = vec![Action::Accept, Action::Forward, Action::Close];
        keys.extend(Some(Action::Backtrack).filter(|&action| self.applies(action, session)));
        let mut page = Page {
            heading: heading(self.lesson),
            facts: Vec::from_iter(course::place(self.lesson, session)),
            progress: format!("{} of {}", self.at + 1, self.slides.len()),
            keys,
            labels: vec![(Action::Accept, self.next()), (Action::Forward, "turn")],
            ..Page::default()
        };
        let diagram = under(self.overlay, Diagram::new(&self.example, board, self.overlay));
        Bookmark::Overview.show(explanation, diagram, session, &mut page);
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Accept if self.is_at_end() => self.finish(session),
            Action::Accept | Action::Forward | Action::ReadOn => self.go(self.at + 1),
            Action::Back | Action::ReadBack => self.go(self.at.saturating_sub(1)),
            Action::Start => self.go(0),
            Action::End => self.go(self.slides.len()),
            Action::Backtrack if self.applies(action, session) => {
                let start = session.subject.start.board();
                Nav::push(SearchScreen::new(start, CellSet::EMPTY, Strategy::Textbook))
            }
            Action::Lesson | Action::Close => Nav::Pop,
            _ => Nav::Unchanged,
        }
    }

    fn applies(&self, action: Action, _session: &Session) -> bool {
        action != Action::Backtrack || self.lesson == Lesson::Backtracking
    }

    fn overlay(&mut self) -> Option<&mut Overlay> {
        Some(&mut self.overlay)
    }
}
