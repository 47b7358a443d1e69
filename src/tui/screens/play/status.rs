//! What the line under the grid says about the cell in play, and about anything that is wrong.

use itertools::Itertools;

use super::{Hand, Tool};
use crate::explain::{Diagram, Explanation, Highlight, Narrator, Prose, Role, counted, prose};
use crate::grid::Cell;
use crate::play::game::Marking;
use crate::solve::{Claim, Solutions};
use crate::tui::session::Session;

/// Such as `r1c3: marks 3 4 7`. A screen reader has only this to go by.
fn contents(cell: Cell, diagram: &Diagram) -> String {
    let marks = diagram.marks[cell];
    let holds = match diagram.board.value(cell).map(|digit| diagram.symbols.show(digit)) {
        Some(digit) if diagram.guesses.contains(cell) => format!("trying {digit}"),
        Some(digit) if diagram.entries.contains(cell) => format!("your {digit}"),
        Some(digit) => format!("given {digit}"),
        None if marks.is_empty() || !diagram.overlay.marks => "empty".into(),
        None => {
            let word = if marks.len() == 1 { "mark" } else { "marks" };
            format!("{word} {}", marks.iter().map(|digit| diagram.symbols.show(digit)).join(" "))
        }
    };
    format!("{cell}: {holds}")
}

/// The cursor's digit wherever else it stands, and then whatever is wrong.
fn highlights(cursor: Cell, wrong: &[Claim], diagram: &Diagram) -> Vec<Highlight> {
    let grid = diagram.board.grid();
    let at_cursor = grid[cursor].filter(|_| diagram.overlay.filter.is_none());
    let equal =
        grid.placed().filter(|placed| Some(placed.digit) == at_cursor && placed.cell != cursor);
    let clashing = grid.clashes().flat_map(|clash| clash.cells);
    let wrong = clashing.chain(wrong.iter().map(|claim| claim.candidate().cell));
    equal
        .map(|placed| Highlight::Shade(placed.cell, Role::Pattern))
        .chain(wrong.map(|cell| Highlight::Cell(cell, Role::Conflict)))
        .collect()
}

/// The digits that an empty cell's row, column and box still need.
fn missing(cell: Cell, diagram: &Diagram) -> Prose {
    let needs = diagram.board.rules().houses_of(cell).map(|house| {
        let digits = diagram
            .board
            .missing(house)
            .iter()
            .map(|digit| diagram.symbols.show(digit))
            .join("\u{a0}");
        prose!(house ":\u{a0}" {Role::Possible.tag(digits)})
    });
    Prose::join(needs, "   ")
}

pub fn status(hand: &Hand, wrong: &[Claim], diagram: &Diagram, session: &Session) -> Explanation {
    let (board, cell) = (&diagram.board, hand.cell());
    let mut n = Narrator::new(board, diagram.symbols);
    let mut status = Explanation::titled(contents(cell, diagram));
    let shows_candidates =
        diagram.overlay.marks && session.game.in_hand().marking == Marking::Automatic;
    if !shows_candidates && board.value(cell).is_none() {
        status = status.section("Needs", missing(cell, diagram));
    }
    let clash = board.grid().clashes().next();
    if session.game.trial.is_some() {
        let outcome = match board.contradiction() {
            Some(premise) if clash.is_none() => prose!("A dead end: " {n.broken(premise)} "."),
            _ if session.game.in_hand().is_solved() => prose!("It solves the puzzle."),
            _ => prose!("What you write now is in pencil."),
        };
        status = status.section("Trial", outcome);
    }
    if let Some(solutions @ (Solutions::None | Solutions::Several)) = session.subject.solutions() {
        status = status
            .section("But", format!("This puzzle has {solutions}. Press d to find the typo."));
    }
    if let Some([first, second]) = clash.map(|clash| clash.cells) {
        status = status.headline(Role::Conflict.tag(format!("{first} and {second} clash")));
    } else if !wrong.is_empty() {
        status = status.headline(Role::Conflict.tag(counted(wrong.len(), "mistake")));
    } else if !diagram.selected.is_empty() {
        status = status.headline(format!("{} selected", counted(diagram.selected.len(), "cell")));
    } else if hand.tool == Tool::Pencil {
        status = status.headline("pencil in hand");
    }
    for highlight in highlights(cell, wrong, diagram) {
        n.highlight(highlight);
    }
    n.illustrate(status)
}
