//! What the digits' keys write.

use super::{Hand, Tool};
use crate::explain::{Filter, counted};
use crate::grid::{Candidate, CellSet, Digit};
use crate::play::Game;
use crate::tui::keymap::Action;
use crate::tui::session::Session;

pub fn typed_digit(key: char, session: &Session) -> Option<Digit> {
    let puzzle = &session.game.puzzle;
    puzzle.symbols.typed(key, puzzle.shape())
}

/// Whether the action writes or erases digits or marks.
pub fn writes(action: Action, session: &Session) -> bool {
    match action {
        Action::Symbol(key) | Action::Mark(key) => {
            key == '0' || typed_digit(key, session).is_some()
        }
        _ => matches!(action, Action::ToggleMark | Action::Erase | Action::Backspace),
    }
}

/// Lights the key's digit, and writes it if there is somewhere to write.
pub fn write(key: char, hand: &mut Hand, session: &mut Session) {
    let cell = hand.cell();
    match typed_digit(key, session) {
        None if key == '0' => erase(hand.targets(), session),
        None => {}
        Some(digit) if !hand.selection.cells().is_empty() => {
            toggle_mark(hand.targets(), digit, session)
        }
        Some(digit) if session.game.puzzle.givens[cell].is_some() => {
            session.settings.overlay.toggle(Filter::Digit(digit));
            session.say(format!("{cell} is a given, so a digit only turns its light on or off."));
        }
        Some(digit) if hand.tool == Tool::Pencil => toggle_mark(cell.into(), digit, session),
        Some(digit) => {
            session.edit(|game| game.enter(Candidate::new(cell, digit)));
            follow_with_light(digit, session);
        }
    }
}

pub fn toggle_mark(cells: CellSet, digit: Digit, session: &mut Session) {
    session.settings.overlay.marks = true;
    follow_with_light(digit, session);
    if session.edit(|game| game.toggle_mark(cells, digit)) {
        return;
    }
    let board = session.game.in_hand().board();
    session.say(match cells.single() {
        Some(cell) if board.value(cell).is_some() => format!("{cell} is filled."),
        Some(cell) => format!("That digit is already ruled out in {cell}. Press w to ask why."),
        None => "That digit is already ruled out in all of these cells.".into(),
    });
}

pub fn erase(cells: CellSet, session: &mut Session) {
    let game = session.game.in_hand();
    if let Some(cell) = cells.single()
        && game.puzzle.givens[cell].is_some()
        && !game.progress.colours.contains_key(&cell)
    {
        session.say(format!("{cell} is a given. To correct a given, press e."));
    }
    session.edit(|game| game.erase(cells));
}

pub fn fill_in_singles(session: &mut Session) {
    let filled = session.edit(Game::fill_in_singles);
    session.settings.overlay.forget_digit();
    match filled {
        _ if session.game.is_solved() => {}
        0 => session.say("There is no single to fill in."),
        _ => session.say(format!("Filled in {}, as one move.", counted(filled, "single"))),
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
