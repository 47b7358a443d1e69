//! Asks about a cell: why not this digit, or how is it found?

use crate::budget::Cancel;
use crate::explain::Diagram;
use crate::grid::Candidate;
use crate::play::{Question, questions};
use crate::solve::Walkthrough;
use crate::tui::keymap::{Action, MOVE, Mode, SYMBOLS};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::dialogs::{Tour, Waiting, refuse};
use crate::tui::screens::play::GoTo;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::GridCursor;

pub struct Ask {
    diagram: Diagram,
    cursor: GridCursor,
    /// The steps that led to the position.
    past: Walkthrough,
}

impl Ask {
    pub fn new(diagram: Diagram, past: Walkthrough) -> Self {
        let cursor = GridCursor::first_empty(&diagram.board).at(diagram.cursor);
        Self { diagram, cursor, past }
    }

    fn diagram(&self, session: &Session) -> Diagram {
        let (cursor, overlay) = (Some(self.cursor.cell), session.settings.overlay);
        Diagram { cursor, overlay, ..self.diagram.clone() }
    }

    fn answer(&self, question: Question, heading: String, session: &Session) -> Nav {
        let position = session.subject.start.at(self.past.board(0));
        let past = self.past.clone();
        let diagram = self.diagram.clone();
        let work = move |cancel: &Cancel| questions::answer(&position, question, &past, cancel);
        let waiting = Waiting::new("Working it out…", session, work, move |slides, session| {
            Nav::replace(Tour::over(&diagram, &heading, session, slides))
        });
        Nav::push(waiting.over(self.diagram.clone()))
    }
}

impl Screen for Ask {
    fn mode(&self) -> Mode {
        Mode::Ask
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel::titled(format!("Ask about {}", self.cursor.cell));
        panel.add("Why not?", "Press a digit to see what keeps it out of this cell.");
        panel.add("How?", "Press Enter to see only the steps that this cell depends on.");
        let keys = vec![SYMBOLS, Action::Accept, Action::Close, MOVE];
        Page { diagram: Some(self.diagram(session)), panel, keys, ..session.page() }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let cell = self.cursor.cell;
        let symbols = self.diagram.symbols;
        match action {
            Action::Close => Nav::Pop,
            Action::Accept => {
                self.answer(Question::How(cell), format!("How do I get {cell}?"), session)
            }
            Action::Symbol(key)
                if let Some(digit) = symbols.typed(key, self.diagram.board.shape()) =>
            {
                let heading = format!("Why not {} in {cell}?", symbols.show(digit));
                self.answer(Question::WhyNot(Candidate::new(cell, digit)), heading, session)
            }
            Action::GoTo => Nav::push(GoTo::new(self.diagram(session))),
            Action::Move(_) | Action::Point(_) => {
                self.cursor.follow(action);
                Nav::Unchanged
            }
            _ => refuse(action, session),
        }
    }
}
