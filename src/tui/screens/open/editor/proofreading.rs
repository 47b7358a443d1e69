//! Checking what was read from a picture. The cursor goes from doubt to doubt, not from cell to cell.

use super::canvas::Canvas;
use super::draft::{Draft, Layer};
use crate::grid::{CellSet, Digit};
use crate::tui::keymap::Action;

/// A digit stays what it was, given or entered. One in a blank cell goes to the `new` layer.
pub fn correct(canvas: &mut Canvas, doubts: &mut CellSet, new: Layer, action: Action) {
    let (Draft { bare, entries, .. }, cell) = (&mut canvas.draft, canvas.cursor.cell);
    let digit: Option<Digit> = match action {
        Action::Symbol('0') | Action::Blank | Action::Erase | Action::Backspace => None,
        Action::Symbol(key) if let Some(digit) = bare.symbols.typed(key, bare.shape()) => {
            Some(digit)
        }
        Action::Switch => return std::mem::swap(&mut bare.givens[cell], &mut entries[cell]),
        Action::NextDoubt => return go_to_next(canvas, *doubts),
        _ => return canvas.cursor.follow(action),
    };
    let layer = match (bare.givens[cell], entries[cell]) {
        (Some(_), _) => Layer::Givens,
        (_, Some(_)) => Layer::Entries,
        _ => new,
    };
    canvas.set(digit, layer);
    if doubts.contains(cell) {
        doubts.remove(cell);
        go_to_next(canvas, *doubts);
    }
}

fn go_to_next(canvas: &mut Canvas, doubts: CellSet) {
    let later = doubts.iter().find(|&cell| cell > canvas.cursor.cell);
    canvas.cursor.cell = later.or(doubts.first()).unwrap_or(canvas.cursor.cell);
}
