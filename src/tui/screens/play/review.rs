//! Steps through the review of a game: a summary, and then one page for each remark.

use super::ending::clock_face;
use crate::budget::Cancel;
use crate::course::Lesson;
use crate::explain::{Diagram, Explanation, counted};
use crate::grid::Board;
use crate::play::{GameReview, Remark, review};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::{Tour, Waiting};
use crate::tui::screens::learn::drill;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

pub struct ReviewScreen {
    review: GameReview,
    /// 0 is the summary, and the remarks follow.
    page: usize,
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
        session.learn_from(&review);
        Nav::replace(ReviewScreen { review, page: 0 })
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

impl ReviewScreen {
    fn remark(&self) -> Option<&Remark> {
        self.review.remarks.get(self.page.checked_sub(1)?)
    }

    fn turn_to(&mut self, page: usize) -> Nav {
        self.page = page.min(self.review.remarks.len());
        Nav::Stay
    }

    fn summary(&self) -> Explanation {
        let next = match self.review.remarks.len() {
            0 => "Press Esc to go back.".into(),
            count => format!("Press → to go through {}.", counted(count, "moment")),
        };
        self.review.summary().section("Next", next)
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
        let Some(remark) = self.remark() else {
            let diagram = diagram(&session.game.board(), session);
            Bookmark::Overview.show(&self.summary(), diagram, session, &mut page);
            return page;
        };
        page.facts.push(format!("move {}", remark.turn + 1));
        page.facts.extend(remark.clock.map(|clock| format!("at {}", clock_face(clock))));
        page.progress = format!("{} of {}", self.page, self.review.remarks.len());
        let next = match remark.missed {
            Some(_) => "Press Enter to look for it now, or w to be shown why.",
            None if self.applies(Action::Why, session) => "Press w to be shown why.",
            None => "Press → to go on.",
        };
        let told = remark.explanation().section("Next", next);
        Bookmark::Overview.show(
            &told,
            diagram(remark.position.board(), session),
            session,
            &mut page,
        );
        page
    }

    fn applies(&self, action: Action, _session: &Session) -> bool {
        match action {
            Action::Forward | Action::Back => !self.review.remarks.is_empty(),
            Action::Accept => self.remark().is_some_and(|remark| remark.missed.is_some()),
            Action::Why => self.remark().is_some_and(|remark| !remark.proof().is_empty()),
            Action::Lesson => self.remark().is_some_and(|remark| remark.technique().is_some()),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match (action, self.remark()) {
            (Action::Accept, Some(Remark { position, missed: Some(step), .. })) => {
                drill::replay(position, step, session)
            }
            (Action::Why, Some(remark)) if self.applies(action, session) => {
                let diagram = diagram(remark.position.board(), session);
                let mut proof = remark.proof();
                proof.iter_mut().for_each(|slide| slide.overlay = Some(diagram.overlay));
                Nav::push(Tour::over(&diagram, "Why", session, proof))
            }
            (Action::Lesson, remark) => {
                let technique = remark.and_then(Remark::technique);
                Nav::Lesson(technique.map(Lesson::Technique))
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
