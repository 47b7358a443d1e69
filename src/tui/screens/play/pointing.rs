//! Moving the cursor and selecting cells, by keys and by mouse.

use super::{Awaited, Play, Selection, Tool};
use crate::explain::Filter;
use crate::grid::{Cell, CellSet};
use crate::tui::keymap::{Action, Click, Gesture};
use crate::tui::screens::Nav;
use crate::tui::session::Session;

/// The cells with a lit mark, or the empty ones if nothing is lit.
pub fn lit_cells(session: &Session) -> CellSet {
    let game = session.game.in_hand();
    let empty = game.board().empty();
    match session.settings.overlay.filter {
        Some(Filter::Digit(digit)) => game.marked_with(digit),
        Some(Filter::Pairs) => {
            let marks = game.marks();
            empty.iter().filter(|&cell| marks[cell].len() == 2).collect()
        }
        None => empty,
    }
}

impl Play {
    pub(super) fn travel(&mut self, action: Action, session: &mut Session) -> Nav {
        let from = self.cursor.cell;
        let after = |cells: CellSet| cells.iter().find(|&cell| cell > from).or(cells.first());
        let before = |cells: CellSet| {
            cells.iter().take_while(|&cell| cell < from).last().or(cells.iter().last())
        };
        match action {
            Action::Select => self.selection.toggle(from),
            Action::SelectLit => self.selection.add(lit_cells(session)),
            Action::Extend(direction) => {
                self.cursor.follow(Action::Move(direction));
                self.selection.add([from, self.cursor.cell]);
            }
            Action::Accept => self.visit(after(session.game.in_hand().board().empty())),
            Action::NextLit | Action::PreviousLit => {
                let cells = lit_cells(session);
                if cells.is_empty() {
                    session.say("No cell has a lit mark.");
                }
                self.visit(if action == Action::NextLit { after(cells) } else { before(cells) });
            }
            Action::Move(_) | Action::Point(_) => {
                self.cursor.follow(action);
                self.selection.leave();
            }
            _ => {}
        }
        Nav::Unchanged
    }

    fn visit(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.cursor.cell = cell;
            self.selection.leave();
        }
    }

    /// Marks fill much of a cell, so with the pen in hand a first click on one only goes there.
    pub(super) fn follow_mouse(&mut self, click: Click, session: &mut Session) -> Nav {
        let Click { cell, mark, gesture } = click;
        let from = std::mem::replace(&mut self.cursor.cell, cell);
        let is_aimed = gesture == Gesture::Right || cell == from || self.tool == Tool::Pencil;
        match (gesture, mark, self.awaited.take()) {
            (Gesture::Drag, _, awaited) if cell == from => self.awaited = awaited,
            (Gesture::Drag, ..) => self.selection.add([from, cell]),
            (_, Some(digit), Some(Awaited::MarkToColour | Awaited::MarkColour(_))) => {
                self.selection = Selection::default();
                self.awaited = Some(Awaited::MarkColour(digit));
            }
            (_, Some(digit), _) if is_aimed => {
                self.selection = Selection::default();
                self.toggle_mark(digit, session);
            }
            (Gesture::Right, ..) => self.selection.toggle(cell),
            (Gesture::Left, ..) => self.selection = Selection::default(),
        }
        Nav::Unchanged
    }
}
