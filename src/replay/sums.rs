//! What the watched algorithms say of a killer's sums, which take candidates away unseen.

use crate::explain::{Explanation, Narrator, Prose, Role, counted, prose};
use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, Grid, Premise, Rule};
use crate::search::backtracker::within_sums;

/// The start with the grid's further digits, and the marks that are left if sums do not count.
pub fn unsummed(start: &Board, grid: &Grid) -> Board {
    let mut board = start.clone();
    grid.placed().filter(|new| start.empty().contains(new.cell)).for_each(|new| board.place(new));
    board
}

/// Adds to an algorithm's opening what it does about cages, if there are any.
pub fn with_rule(opening: Explanation, board: &Board) -> Explanation {
    match board.rules().has(Rule::Killer) {
        true => opening.line("Cages", "A candidate must leave its cage's sum within reach."),
        false => opening,
    }
}

/// A further sentence, if sums took options from the premise on the narrator's board.
pub fn remark(n: &mut Narrator, start: &Board, premise: Premise, role: Role) -> Option<Prose> {
    tell(n, &unsummed(start, n.board.grid()), premise, role)
}

/// The same of the board as it was before a cell was filled.
pub fn remark_on_filled(
    n: &mut Narrator,
    start: &Board,
    cell: Cell,
    premise: Premise,
) -> Option<Prose> {
    let mut before = n.board.grid().clone();
    before[cell] = None;
    tell(n, &unsummed(start, &before), premise, Role::House)
}

fn tell(n: &mut Narrator, board: &Board, premise: Premise, role: Role) -> Option<Prose> {
    let summed = within_sums(board.clone());
    let lost = board.options(premise).filter(|&option| !summed.has(option));
    let (cells, digits): (Vec<_>, Vec<_>) = lost.map(|lost| (lost.cell, lost.digit)).unzip();
    let (cells, digits) = (CellSet::from_iter(cells), DigitSet::from_iter(digits));
    let id = board.rules().cage_of(cells.first()?)?;
    let cage = board.rules().cage(id);
    if !cells.is_subset(cage.cells) {
        return Some(prose!(" In " {counted(cells.len(), "cell")} " it would spoil a cage's sum."));
    }
    let (held, empty) = (board.grid().sum(cage.cells), (cage.cells & board.empty()).len());
    let name = n.cage(id, role);
    let left = cage.sum.saturating_sub(held);
    if let (Premise::Cell(cell), 1, Some(digit)) = (premise, empty, Digit::new(left)) {
        let twin = (board.grid().cells_with(digit) & board.rules().peers(cell)).first();
        let but = twin.map(|twin| prose!(", but " {n.shared([cell, twin])} " has one"));
        return Some(prose!(" " name " needs " {n.a(digit)} " there" but "."));
    }
    let needs = match held {
        0 => prose!(name " has " {counted(empty, "cell")}),
        _ => prose!(name " needs " left " more from " {counted(empty, "cell")}),
    };
    Some(match premise {
        Premise::Cell(_) => prose!(" " needs ", which rules out " {n.digits(digits, "and")} "."),
        Premise::House(..) => prose!(" " needs ", which rules that digit out of it."),
    })
}
