//! What the player's screen says, and which keys it offers.

use super::{Hint, Play, Tool};
use crate::explain::{Diagram, Explanation, Highlight, Prose, Role, counted, prose};
use crate::grid::Digit;
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, MOVE, SYMBOLS};
use crate::tui::page::Page;
use crate::tui::session::Session;
use crate::tutor::game::Marking;
use crate::tutor::{Game, Remedy, Solutions};

impl Play {
    pub(super) fn diagram(&self, session: &Session) -> Diagram {
        let Game { progress, marking, .. } = &session.game;
        let mut diagram = Diagram {
            entries: progress.entries.filled(),
            cursor: Some(self.cursor.cell),
            ..session.diagram(&session.game.board())
        };
        if *marking == Marking::ByHand {
            diagram.marks = progress.notes.clone();
        }
        diagram
    }

    /// The cursor's digit wherever else it stands, and then whatever is wrong.
    fn highlights(&self, diagram: &Diagram) -> Vec<Highlight> {
        let grid = diagram.board.grid();
        let equal = grid.placed().filter(|placed| {
            Some(placed.digit) == grid[self.cursor.cell] && placed.cell != self.cursor.cell
        });
        let clashing = grid.clashes().flat_map(|clash| clash.cells);
        let wrong = clashing.chain(self.wrong.iter().map(|claim| claim.candidate().cell));
        equal
            .map(|placed| Highlight::Cell(placed.cell, Role::Pattern))
            .chain(wrong.map(|cell| Highlight::Cell(cell, Role::Conflict)))
            .collect()
    }

    fn status(&self, diagram: &Diagram, session: &Session) -> Explanation {
        let game = &session.game;
        let grid = diagram.board.grid();
        let symbols = diagram.symbols;
        if game.is_solved() {
            let summary = format!(
                "You filled {} in {}, with {}.",
                counted(diagram.entries.len(), "cell"),
                counted(game.undo.len(), "move"),
                counted(game.hints, "hint")
            );
            return Explanation::titled("Solved. Well done!").section("Done", summary).section(
                "Next",
                match session.chapter() {
                    Some(_) => "That ends the chapter. Press Enter to go on with the course.",
                    None => "Press n for a new puzzle, or o to open one.",
                },
            );
        }
        let left = |digit: Digit| {
            let placed = grid.cells_with(digit).len();
            let left = grid.geometry().side().checked_sub(placed).filter(|&left| left > 0)?;
            Some(prose!({Role::Pattern.tag(symbols.show(digit))} "×" left))
        };
        let doing = match (self.tool, game.marking) {
            (Tool::Pen, _) => {
                "A digit fills the cell, and Del empties it. Press p to change pencil marks."
            }
            (Tool::Pencil, Marking::Automatic) => {
                "A digit crosses its mark out, or brings it back. Press j to jot your own marks instead."
            }
            (Tool::Pencil, Marking::ByHand) => {
                "A digit jots a mark down, or rubs it out. Press j to have the marks kept for you."
            }
        };
        let label = if self.tool == Tool::Pen { "Pen" } else { "Pencil" };
        let mut status =
            Explanation::titled(format!("Your move: {}", self.cursor.cell)).section(label, doing);
        status = status
            .section("Left", Prose::join(grid.geometry().digits().iter().filter_map(left), "  "));
        if let Some(solutions @ (Solutions::None | Solutions::Several)) =
            session.subject.solutions()
        {
            status = status.section("But", format!("This puzzle has {solutions}. Press d to find the typo, or e to edit the givens."));
        }
        if let Some(clash) = grid.clashes().next() {
            let [first, second] = clash.cells;
            status = status.headline(Role::Conflict.tag(format!("{first} and {second} clash")));
        } else if !self.wrong.is_empty() {
            status = status.headline(Role::Conflict.tag(counted(self.wrong.len(), "mistake")));
        }
        status.showing(self.highlights(diagram))
    }

    pub(super) fn describe(&self, session: &Session) -> Page {
        let diagram = self.diagram(session);
        let mut page = Page {
            progress: format!("playing · {} left", diagram.board.empty().len()),
            ..session.page()
        };
        page.keys = vec![SYMBOLS, Action::Pencil, Action::Hint, Action::Undo, Action::Switch, MOVE];
        page.labels = self.tool.labels().into();
        let explanation = match &self.hint {
            Hint::Given { advice, nudge } if !advice.nudges.is_empty() => {
                page.keys = vec![Action::Hint, SYMBOLS, Action::Pencil, Action::Close];
                page.labels.push((Action::Hint, "tell me more"));
                if let Some(Remedy::Retract(_)) = advice.remedy {
                    page.keys.insert(1, Action::LastRight);
                }
                advice.nudges[*nudge].clone()
            }
            Hint::Coming(_) => Explanation::titled("Looking for a hint…"),
            _ => self.status(&diagram, session),
        };
        if session.game.is_solved() {
            page.keys = vec![Action::New, Action::Open, Action::Undo];
            if session.chapter().is_some() {
                page.keys.insert(0, Action::Accept);
            }
        }
        Bookmark::Overview.show(&explanation, diagram, session, &mut page);
        page
    }
}
