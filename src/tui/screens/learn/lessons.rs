//! A lesson, frame by frame.

use super::course;
use crate::budget::Cancel;
use crate::explain::{Diagram, Overlay};
use crate::grid::CellSet;
use crate::search::backtracker::Strategy;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel, Weight};
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::search::SearchScreen;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tutor::course::Stage;
use crate::tutor::{Frame, Lesson};

/// Where the lesson's end leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AfterLesson {
    /// On through its chapter.
    Chapter,
    /// Back to the drill that it was opened from.
    Drill,
}

pub struct LessonScreen {
    lesson: Lesson,
    frames: Vec<Frame>,
    /// The index of the frame on show.
    at: usize,
    /// Each frame sets it afresh, and the reader may then change it.
    overlay: Overlay,
    sequel: AfterLesson,
}

/// The lesson, or without one the course.
pub fn open_or_list(lesson: Option<Lesson>, session: &Session) -> Nav {
    match lesson {
        Some(lesson) => Nav::push(open(lesson, session)),
        None => Nav::push(course::home(session)),
    }
}

pub fn open(lesson: Lesson, session: &Session) -> Waiting<Vec<Frame>> {
    leading_to(AfterLesson::Chapter, lesson, session)
}

/// The lesson as a reminder in the middle of a drill.
pub(super) fn look_up(lesson: Lesson, session: &Session) -> Nav {
    Nav::push(leading_to(AfterLesson::Drill, lesson, session))
}

fn leading_to(sequel: AfterLesson, lesson: Lesson, session: &Session) -> Waiting<Vec<Frame>> {
    let work = move |_: &Cancel| Some(lesson.frames(&lesson.example()));
    Waiting::new("Opening the lesson…", session, work, move |frames: Vec<Frame>, _| {
        let overlay = frames[0].diagram.overlay;
        Nav::replace(LessonScreen { lesson, frames, at: 0, overlay, sequel })
    })
}

/// Without marks nothing is lit in an empty cell, as on paper, where a lit digit would be the answer.
pub(super) fn under(overlay: Overlay, diagram: Diagram) -> Diagram {
    let marks = if overlay.marks { diagram.marks } else { Default::default() };
    Diagram { overlay, marks, ..diagram }
}

impl LessonScreen {
    fn is_at_end(&self) -> bool {
        self.at + 1 == self.frames.len()
    }

    fn go(&mut self, at: usize) -> Nav {
        self.at = at.min(self.frames.len() - 1);
        self.overlay = self.frames[self.at].diagram.overlay;
        Nav::Stay
    }

    fn finish(&self, session: &mut Session) -> Nav {
        let lesson = self.lesson;
        if self.sequel == AfterLesson::Drill {
            return Nav::Pop;
        }
        let stage = if lesson.technique().is_some() { Stage::Guided } else { Stage::Done };
        session.record(move |skills, now| {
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
            AfterLesson::Chapter if self.lesson.technique().is_some() => "try it, with a guide",
            AfterLesson::Chapter => "go on with the course",
        }
    }
}

impl Screen for LessonScreen {
    fn mode(&self) -> Mode {
        Mode::Lesson
    }

    fn page(&self, session: &Session) -> Page {
        let frame = &self.frames[self.at];
        let mut panel = Panel::titled(frame.label);
        panel.add("", frame.text.clone());
        if !frame.terms.is_empty() {
            panel.add("", frame.terms.as_str()).weight = Weight::Faint;
        }
        let mut keys = vec![Action::Accept, Action::Forward, Action::Close];
        keys.extend(Some(Action::Backtrack).filter(|&action| self.applies(action, session)));
        Page {
            heading: format!("Lesson: {}", self.lesson.title()),
            facts: Vec::from_iter(course::place(self.lesson, session)),
            progress: format!("{} of {}", self.at + 1, self.frames.len()),
            diagram: Some(under(self.overlay, frame.diagram.clone())),
            panel,
            keys,
            labels: vec![(Action::Accept, self.next()), (Action::Forward, "turn")],
            ..Page::default()
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Accept if self.is_at_end() => self.finish(session),
            Action::Accept | Action::Forward | Action::ReadOn => self.go(self.at + 1),
            Action::Back | Action::ReadBack => self.go(self.at.saturating_sub(1)),
            Action::Start => self.go(0),
            Action::End => self.go(self.frames.len()),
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
