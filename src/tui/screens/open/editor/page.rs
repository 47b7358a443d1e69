//! What the editor shows: the grid so far, and whether it has a solution.

use super::{Editing, Editor, NAME, Typing};
use crate::explain::{
    Diagram, Explanation, Highlight, Narrator, Overlay, Prose, Role, counted, prose,
};
use crate::solve::{Solutions, commentary};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, MOVE, SYMBOLS};
use crate::tui::page::Page;
use crate::tui::screens::Screen;
use crate::tui::session::Session;

impl Editor {
    /// The digits, without pencil marks or the cursor.
    pub(super) fn diagram(&self) -> Diagram {
        let diagram = Diagram::new(&self.puzzle, &self.typed().position(), Overlay::default());
        Diagram {
            marks: Default::default(),
            entries: self.entries.filled(),
            tracing: self.tracing.clone(),
            ..diagram
        }
    }

    fn state(&self) -> Prose {
        match self.solutions {
            _ if self.is_accepted => {
                "Counting the solutions… Enter opens it without waiting.".into()
            }
            Some(Solutions::One) if self.editing == Editing::Picture => {
                prose!({Role::Placed.tag("Exactly one solution.")} " Enter opens it.")
            }
            Some(Solutions::One) => {
                prose!({Role::Placed.tag("Exactly one solution.")} " Press Enter when all the digits are in.")
            }
            Some(Solutions::None) => {
                prose!({Role::Conflict.tag("No solution.")} " Look for a typo, or for an entry of yours that was typed as a given.")
            }
            _ => "Several solutions. If all the givens are in, one is missing or miscopied.".into(),
        }
    }

    fn explanation(&self, diagram: &Diagram) -> Explanation {
        let mut n = Narrator::new(&diagram.board, self.puzzle.symbols);
        let digits = diagram.board.grid();
        for cell in digits.clashes().flat_map(|clash| clash.cells) {
            n.highlight(Highlight::Cell(cell, Role::Conflict));
        }
        for cell in self.doubts {
            n.highlight(Highlight::Cell(cell, Role::Pattern));
        }
        let state = match digits.clashes().next() {
            Some(clash) => prose!({commentary::clash(&mut n, clash)} "."),
            None => self.state(),
        };
        let title = match (self.typing, self.editing) {
            (_, Editing::Picture) => "Check the reading",
            (Typing::Entries, _) => "Type your own entries",
            (Typing::Givens, Editing::NewPuzzle) => "Type the givens",
            (Typing::Givens, Editing::OpenPuzzle) => "Correct the givens",
        };
        let how = match self.typing {
            Typing::Givens => {
                "Row by row, with Space, 0 or a dot for a blank. If you have begun it on paper, Tab switches to your own entries."
            }
            Typing::Entries => {
                "The digits that you wrote yourself. Space passes over a given, and Tab switches back to the givens."
            }
        };
        let explanation = Explanation::titled(format!("{title}: {}", self.cursor.cell));
        let explanation = match self.editing {
            Editing::Picture => explanation.section("Look", self.how_to_proofread()),
            _ => explanation.section("Type", how),
        };
        n.illustrate(explanation.section("So far", state))
    }

    pub(super) fn describe(&self, session: &Session) -> Page {
        let mut progress = counted(self.puzzle.givens.filled().len(), "given");
        match self.entries.filled().len() {
            0 => {}
            count => progress += &format!(", {count} of yours"),
        }
        let other = match (self.editing, self.typing) {
            (Editing::Picture, _) => self.other_kind(),
            (_, Typing::Givens) => "my entries",
            (_, Typing::Entries) => "givens",
        };
        let mut page = Page {
            heading: match self.editing {
                Editing::NewPuzzle => NAME.into(),
                _ => session.subject.name.clone(),
            },
            facts: vec![self.puzzle.shape().to_string()],
            progress,
            keys: vec![
                Action::Accept,
                Action::NextDoubt,
                Action::Switch,
                Action::Size,
                Action::StartAgain,
                Action::Close,
                Action::Blank,
                SYMBOLS,
                Action::Erase,
                MOVE,
            ],
            labels: vec![(Action::Switch, other)],
            ..Page::default()
        };
        if !self.is_blank() {
            page.labels.push((Action::Size, "start again"));
        }
        page.keys.retain(|&action| self.applies(action, session));
        let diagram = Diagram { cursor: Some(self.cursor.cell), ..self.diagram() };
        Bookmark::Overview.show(&self.explanation(&diagram), diagram, session, &mut page);
        page
    }
}
