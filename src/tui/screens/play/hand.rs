//! Where the player is on the grid and what they hold: the cursor, the selection, and the pen or pencil.

use super::selection::Selection;
use super::{Awaited, writing};
use crate::explain::Filter;
use crate::grid::{Board, Cell, CellSet};
use crate::play::sums::Reckoning;
use crate::tui::keymap::{Action, Click, Gesture};
use crate::tui::session::Session;
use crate::tui::widgets::GridCursor;

pub struct Hand {
    cursor: GridCursor,
    pub selection: Selection,
    pub tool: Tool,
}

/// What a digit's key writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Pencil,
}

/// The cells with a lit mark, or the empty ones if nothing is lit.
fn lit_cells(session: &Session) -> CellSet {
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

impl Hand {
    pub fn new(board: &Board) -> Self {
        let cursor = GridCursor::first_empty(board);
        Self { cursor, selection: Selection::default(), tool: Tool::Pen }
    }

    pub fn cell(&self) -> Cell {
        self.cursor.cell
    }

    /// Moves the cursor to where something has happened. The selection stays.
    pub fn point_at(&mut self, cell: Cell) {
        self.cursor.cell = cell;
    }

    /// Whether the cursor has gone on from a sum: out of its cells, or to the one that it leaves.
    pub fn is_past_sum(&self, session: &Session) -> bool {
        let (cell, selected) = (self.cell(), self.selection.cells());
        let is_left_over = || {
            let sum = Reckoning::of(&session.game.in_hand().board(), selected);
            sum.left_over.iter().any(|(cells, _)| cells.single() == Some(cell))
        };
        self.selection.is_sum() && (!selected.contains(cell) || is_left_over())
    }

    /// The cells that a key is about to work on.
    pub fn targets(&mut self) -> CellSet {
        self.selection.work_on().unwrap_or(self.cursor.cell.into())
    }

    pub fn travel(&mut self, action: Action, session: &mut Session) {
        let from = self.cursor.cell;
        let after = |cells: CellSet| cells.iter().find(|&cell| cell > from).or(cells.first());
        let before = |cells: CellSet| cells.iter().max_by_key(|&cell| (cell < from, cell));
        match action {
            Action::Select => self.selection.toggle(from),
            Action::SelectGroup => self.selection.add_group(from, session.game.puzzle.rules()),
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
    }

    fn visit(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.cursor.cell = cell;
            self.selection.leave();
        }
    }

    /// Marks fill much of a cell, so with the pen in hand a first click on one only goes there.
    /// Returns what the next key is then taken for.
    pub fn follow_mouse(
        &mut self,
        Click { cell, mark, gesture }: Click,
        awaited: Option<Awaited>,
        session: &mut Session,
    ) -> Option<Awaited> {
        let from = std::mem::replace(&mut self.cursor.cell, cell);
        let is_aimed = gesture == Gesture::Right || cell == from || self.tool == Tool::Pencil;
        match (gesture, mark, awaited) {
            (Gesture::Drag, ..) if cell == from => return awaited,
            (Gesture::Drag, ..) => self.selection.add([from, cell]),
            (_, Some(digit), Some(Awaited::MarkToColour | Awaited::MarkColour(_))) => {
                self.selection.clear();
                return Some(Awaited::MarkColour(digit));
            }
            (_, Some(digit), _) if is_aimed => {
                self.selection.clear();
                writing::toggle_mark(cell.into(), digit, session);
            }
            (Gesture::Right, ..) => self.selection.toggle(cell),
            (Gesture::Left, ..) => self.selection.clear(),
        }
        None
    }
}
