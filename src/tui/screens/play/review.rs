//! Steps through the review of a game: a summary, and then one page for each remark.

use super::ending::clock_face;
use crate::budget::Cancel;
use crate::course::Lesson;
use crate::course::chapters::Track;
use crate::explain::{Diagram, counted};
use crate::grid::Board;
use crate::play::{GameReview, Remark, review};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::{Tour, Waiting};
use crate::tui::screens::learn::{course, drill};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

pub struct ReviewScreen {
    review: GameReview,
    /// 0 is the summary, and the remarks follow.
    page: usize,
    /// Whether this page's miss has been tried as a drill, so that Enter now goes on.
    is_tried: bool,
}

/// Where Enter leads.
#[derive(Clone, Copy)]
enum Onward {
    Drill,
    Page,
    Course(Track),
}

/// `diagram` stays on screen while the game is gone through.
pub fn open(diagram: Diagram, session: &mut Session) -> Nav {
    if session.game.journal.turns.is_empty() {
        session.say("There is no move to review yet.");
        return Nav::Stay;
    }
    let (position, game) = (session.game_position(), session.game.clone());
    let work = move |cancel: &Cancel| review::review(&position, &game, cancel);
    let waiting = Waiting::new("Going through your game…", session, work, |review, session| {
        session.skills.learn_from(&review, &mut session.game);
        Nav::replace(ReviewScreen { review, page: 0, is_tried: false })
    });
    Nav::push(waiting.over(diagram))
}

fn diagram(board: &Board, session: &Session) -> Diagram {
    let entries = board.grid().filled() - session.game.puzzle.givens.filled();
    let mut diagram = Diagram { entries, ..session.diagram(board) };
    // The digit that was lit last in the game has nothing to do with these positions.
    diagram.overlay.forget_digit();
    diagram
}

/// The track that goes on after the review, if the game has ended one of its chapters.
fn track_ahead(session: &Session) -> Option<Track> {
    let lesson = session.lesson().filter(|_| session.game.is_solved())?;
    Some(session.skills.course.track_of(lesson))
}

impl ReviewScreen {
    fn remark(&self) -> Option<&Remark> {
        self.review.remarks.get(self.page.checked_sub(1)?)
    }

    fn turn_to(&mut self, page: usize) -> Nav {
        self.page = page.min(self.review.remarks.len());
        self.is_tried = false;
        Nav::Stay
    }

    /// `None` where Enter has nothing to add to the arrows.
    fn onward(&self, session: &Session) -> Option<Onward> {
        let is_last = self.page == self.review.remarks.len();
        match (self.remark().and_then(|remark| remark.missed.as_ref()), track_ahead(session)) {
            (Some(_), _) if !self.is_tried => Some(Onward::Drill),
            (_, Some(track)) if is_last => Some(Onward::Course(track)),
            (_, Some(_)) => Some(Onward::Page),
            (_, None) => None,
        }
    }

    fn next(&self, session: &Session) -> String {
        let onward = self.onward(session);
        let key = if onward.is_some() { "Enter" } else { "→" };
        match (onward, self.review.remarks.len()) {
            (Some(Onward::Drill), _) => {
                "Press Enter to look for it now, or w to be shown why.".into()
            }
            _ if self.applies(Action::Why, session) => "Press w to be shown why.".into(),
            (Some(Onward::Course(_)), _) => "Press Enter to go on with the course.".into(),
            (_, 0) => "Press Esc to go back.".into(),
            (_, count) if self.page == 0 => {
                format!("Press {key} to go through {}.", counted(count, "moment"))
            }
            _ => format!("Press {key} to go on."),
        }
    }
}

impl Screen for ReviewScreen {
    fn mode(&self) -> Mode {
        Mode::Review
    }

    fn page(&self, session: &Session) -> Page {
        let mut page = Page { heading: "Review of your game".into(), ..Page::default() };
        let keys = [Action::Forward, Action::Accept, Action::Why, Action::Close, Action::Lesson];
        page.keys = keys.into_iter().filter(|&key| self.applies(key, session)).collect();
        match self.onward(session) {
            Some(Onward::Page) => page.labels.push((Action::Accept, "next")),
            Some(Onward::Course(_)) => page.labels.push((Action::Accept, "go on with the course")),
            Some(Onward::Drill) | None => {}
        }
        let (told, board) = match self.remark() {
            Some(remark) => {
                page.facts.push(format!("move {}", remark.turn + 1));
                page.facts.extend(remark.clock.map(|clock| format!("at {}", clock_face(clock))));
                page.progress = format!("{} of {}", self.page, self.review.remarks.len());
                (remark.explanation(), remark.position.board())
            }
            None => (self.review.summary(), &session.game.board()),
        };
        let told = told.section("Next", self.next(session));
        Bookmark::Overview.show(&told, diagram(board, session), session, &mut page);
        page
    }

    fn applies(&self, action: Action, session: &Session) -> bool {
        match action {
            Action::Forward | Action::Back => !self.review.remarks.is_empty(),
            Action::Accept => self.onward(session).is_some(),
            Action::Why => self.remark().is_some_and(|remark| !remark.proof().is_empty()),
            Action::Lesson => self.remark().is_some_and(|remark| remark.technique().is_some()),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match (action, self.remark()) {
            (Action::Accept, Some(Remark { position, missed: Some(step), .. }))
                if !self.is_tried =>
            {
                let drill = drill::replay(position, step, session);
                self.is_tried = true;
                drill
            }
            (Action::Accept, _) if let Some(Onward::Course(track)) = self.onward(session) => {
                Nav::Replace(course::next(track, session))
            }
            (Action::Why, Some(remark)) if self.applies(action, session) => {
                let diagram = diagram(remark.position.board(), session);
                let mut proof = remark.proof();
                proof.iter_mut().for_each(|slide| slide.overlay = Some(diagram.overlay));
                Nav::push(Tour::over(&diagram, "Why", session, proof))
            }
            (Action::Lesson, remark) => {
                Nav::Lesson(remark.and_then(Remark::technique).map(Lesson::Technique))
            }
            (Action::Forward | Action::Accept, _) => self.turn_to(self.page + 1),
            (Action::Back, _) => self.turn_to(self.page.saturating_sub(1)),
            (Action::Start, _) => self.turn_to(0),
            (Action::End, _) => self.turn_to(usize::MAX),
            (Action::Close, _) => Nav::Pop,
            _ => Nav::Unchanged,
        }
    }
}
