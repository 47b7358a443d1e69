//! What the line under the grid says about the cell in play, and about anything that is wrong.

use itertools::Itertools;

use super::{Hand, Tool};
use crate::explain::{
    Diagram, Explanation, Highlight, Narrator, Prose, Role, blocking, counted, prose,
};
use crate::grid::{Board, CageId, Cell, Clash, HouseKind, Rivalry, Rule};
use crate::play::game::Marking;
use crate::play::nudges::doubt;
use crate::play::singles::is_dead_end;
use crate::solve::{Mistake, Solutions, commentary};
use crate::tui::session::Session;

const MOST_SPACED: usize = 4;

/// Such as `r1c3: marks 3 4 7`, or `r1c3, 12 cage: empty`. A screen reader has only this to go by.
fn contents(cell: Cell, diagram: &Diagram) -> String {
    let (marks, rules) = (diagram.marks[cell], diagram.board.rules());
    let holds = match diagram.board.value(cell).map(|digit| diagram.symbols.show(digit)) {
        Some(digit) if diagram.guesses.contains(cell) => format!("trying {digit}"),
        Some(digit) if diagram.entries.contains(cell) => format!("your {digit}"),
        Some(digit) => format!("given {digit}"),
        None if marks.is_empty() || !diagram.overlay.marks => "empty".into(),
        // A second line would push the cage's combinations out of their place.
        None if rules.has(Rule::Killer) && marks.len() > MOST_SPACED => {
            format!("marks {}", Narrator::new(&diagram.board, diagram.symbols).run(marks))
        }
        None => {
            let word = if marks.len() == 1 { "mark" } else { "marks" };
            format!("{word} {}", marks.iter().map(|digit| diagram.symbols.show(digit)).join(" "))
        }
    };
    let region = rules.has(Rule::Jigsaw).then(|| rules.box_of(cell).to_string());
    let cage = rules.cage_of(cell).map(|id| format!("{} cage", rules.cage(id).sum));
    format!("{}: {holds}", [Some(cell.to_string()), region, cage].into_iter().flatten().join(", "))
}

/// A cage that the digits alone keep from its sum. The cursor's own comes first.
fn spoilt_cage(cursor: Cell, board: &Board) -> Option<CageId> {
    board.rules().has(Rule::Killer).then_some(())?;
    let plain = Board::new(board.grid());
    let own = board.rules().cage_of(cursor);
    own.filter(|&id| plain.combinations(id).next().is_none()).or_else(|| plain.spoilt_cage())
}

/// Whether anyone who plays classic Sudoku sees why the two cells clash.
fn is_plain(clash: Clash) -> bool {
    matches!(clash.why, Rivalry::House(house) if house.kind.is_line() || house.kind == HouseKind::Box)
}

/// The cursor's digit wherever else it stands, and then whatever is wrong.
fn highlights(cursor: Cell, wrong: &[Mistake], diagram: &Diagram) -> Vec<Highlight> {
    let grid = diagram.board.grid();
    let at_cursor = grid[cursor].filter(|_| diagram.overlay.filter.is_none());
    let equal =
        grid.placed().filter(|placed| Some(placed.digit) == at_cursor && placed.cell != cursor);
    let clashing = grid.clashes().flat_map(|clash| clash.cells);
    equal
        .map(|placed| Highlight::Shade(placed.cell, Role::Pattern))
        .chain(clashing.map(|cell| Highlight::Cell(cell, Role::Conflict)))
        .chain(wrong.iter().map(|mistake| mistake.highlight()))
        .collect()
}

/// The digits that an empty cell's houses still need. A killer's houses start empty, and are worth
/// a mention only once they are half full.
fn missing(cell: Cell, diagram: &Diagram) -> Prose {
    let Diagram { board, symbols, .. } = diagram;
    let rules = board.rules();
    let most = if rules.has(Rule::Killer) { rules.side() / 2 } else { rules.side() };
    let needs = rules.houses_of(cell).filter(|&it| board.missing(it).len() <= most).map(|house| {
        let digits = board.missing(house).iter().map(|digit| symbols.show(digit)).join("\u{a0}");
        prose!(house ":\u{a0}" {Role::Possible.tag(digits)})
    });
    Prose::join(needs, "   ")
}

pub fn status(hand: &Hand, wrong: &[Mistake], diagram: &Diagram, session: &Session) -> Explanation {
    let (board, cell) = (&diagram.board, hand.cell());
    let mut n = Narrator::new(board, diagram.symbols);
    let mut status = Explanation::titled(contents(cell, diagram));
    let shows_candidates =
        diagram.overlay.marks && session.game.in_hand().marking == Marking::Automatic;
    let needs = missing(cell, diagram);
    let is_adding_up = board.rules().has(Rule::Killer) && !diagram.selected.is_empty();
    if !shows_candidates && board.value(cell).is_none() && !needs.is_empty() && !is_adding_up {
        status = status.section("Needs", needs);
    }
    let clash = board.grid().clashes().next();
    if let Some(clash) = clash.filter(|&clash| !is_plain(clash)) {
        status = status.section("Clash", prose!({commentary::clash(&mut n, clash)} "."));
    } else if let Some(cage) = spoilt_cage(cell, board).filter(|_| clash.is_none()) {
        status = status.section("Wrong", prose!({blocking::how_spoilt(&mut n, cage)} "."));
    }
    if session.game.trial.is_some() {
        let outcome = match board.contradiction() {
            Some(premise) if clash.is_none() => prose!("A dead end: " {n.broken(premise)} "."),
            _ if is_dead_end(board) => prose!("A dead end."),
            _ if session.game.in_hand().is_solved() => prose!("It solves the puzzle."),
            _ => prose!("What you write now is in pencil."),
        };
        status = status.section("Trial", outcome);
    }
    if let Some(solutions @ (Solutions::None | Solutions::Several)) = session.subject.solutions() {
        let remark = match doubt(&session.subject.start) {
            Some(doubt) => format!("{doubt} If not, press d to find the typo."),
            None => format!("This puzzle has {solutions}. Press d to find the typo."),
        };
        status = status.section("But", remark);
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
    n.illustrate(status).showing(highlights(cell, wrong, diagram))
}
