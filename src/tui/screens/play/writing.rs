//! What the digits' keys write.

use super::{Play, Tool};
use crate::explain::{Filter, counted};
use crate::grid::{Candidate, Digit};
use crate::tui::screens::Nav;
use crate::tui::session::Session;
use crate::tutor::Game;

pub fn typed_digit(key: char, session: &Session) -> Option<Digit> {
    let puzzle = &session.game.puzzle;
    puzzle.symbols.typed(key, puzzle.geometry())
}

impl Play {
    /// Lights the key's digit, and writes it if there is somewhere to write.
    pub(super) fn write(&mut self, key: char, session: &mut Session) -> Nav {
        let Some(digit) = typed_digit(key, session) else {
            return if key == '0' { self.erase(session) } else { Nav::Unchanged };
        };
        let cell = self.cursor.cell;
        if !self.selection.cells().is_empty() {
            self.toggle_mark(digit, session);
        } else if session.game.puzzle.givens[cell].is_some() {
            session.settings.overlay.toggle(Filter::Digit(digit));
        } else if self.tool == Tool::Pencil {
            self.toggle_mark(digit, session);
        } else {
            self.edit(session, |game| game.enter(Candidate::new(cell, digit)));
            follow_with_light(digit, session);
        }
        Nav::Stay
    }

    pub(super) fn toggle_mark(&mut self, digit: Digit, session: &mut Session) {
        let cells = self.targets();
        session.settings.overlay.marks = true;
        follow_with_light(digit, session);
        if self.edit(session, |game| game.toggle_mark(cells, digit)) {
            return;
        }
        let board = session.game.in_hand().board();
        session.say(match cells.single() {
            Some(cell) if board.value(cell).is_some() => format!("{cell} is filled."),
            Some(cell) => format!("That digit is already ruled out in {cell}. Press w to ask why."),
            None => "That digit is already ruled out in all of these cells.".into(),
        });
    }

    pub(super) fn erase(&mut self, session: &mut Session) -> Nav {
        let cells = self.targets();
        let game = session.game.in_hand();
        if let Some(cell) = cells.single()
            && game.puzzle.givens[cell].is_some()
            && !game.progress.colours.contains_key(&cell)
        {
            session.say(format!("{cell} is a given. To correct a given, press e."));
        }
        self.edit(session, |game| game.erase(cells));
        Nav::Stay
    }

    pub(super) fn fill_in_singles(&mut self, session: &mut Session) -> Nav {
        let filled = self.edit(session, Game::fill_in_singles);
        session.settings.overlay.forget_digit();
        match filled {
            _ if session.game.is_solved() => {}
            0 => session.say("There is no single to fill in."),
            _ => session.say(format!("Filled in {}, as one move.", counted(filled, "single"))),
        }
        Nav::Stay
    }
}

/// The light follows the digit that is being worked on. It shows that digit's marks, so it stays
/// off for a player who has hidden the marks, and it leaves the two-mark cells lit.
fn follow_with_light(digit: Digit, session: &mut Session) {
    let overlay = &mut session.settings.overlay;
    let was_lit = overlay.filter == Some(Filter::Digit(digit));
    if session.game.is_solved() {
        overlay.forget_digit();
    } else if overlay.filter != Some(Filter::Pairs) {
        overlay.filter = (overlay.marks || was_lit).then_some(Filter::Digit(digit));
    }
}
