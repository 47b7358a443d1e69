//! Digits, cells and chains as forums write them.

use itertools::Itertools;

use super::{Narrator, Spot, outcome};
use crate::grid::{Candidate, Cell, CellSet, Conclusion, Digit, DigitSet};

/// Such as `127`.
pub(super) fn run(n: &Narrator, digits: impl IntoIterator<Item = Digit>) -> String {
    let gap = if n.symbols.width(n.board.shape()) > 1 { "," } else { "" };
    Itertools::intersperse(digits.into_iter().map(|digit| n.symbols.show(digit)), gap).collect()
}

/// Such as `r1c789,r24c1`.
pub fn cells(n: &Narrator, cells: impl Into<CellSet>) -> String {
    let mut text = String::with_capacity(24);
    write_cells(n, cells.into(), &mut text);
    text
}

fn write_cells(n: &Narrator, cells: CellSet, text: &mut String) {
    // Beyond 9×9, `c12` is one column.
    if n.board.shape().side() > 9 || cells.single().is_some() {
        return text.extend(Itertools::intersperse(cells.iter().map(Cell::name), ","));
    }
    let mut columns = [0u16; 9];
    cells.iter().for_each(|cell| columns[cell.row()] |= 1 << cell.col());
    let (start, figure) = (text.len(), |index: usize| char::from(b'1' + index as u8));
    for (first, &own) in columns.iter().enumerate() {
        if own != 0 && !columns[..first].contains(&own) {
            text.push_str(if text.len() == start { "r" } else { ",r" });
            text.extend((first..9).filter(|&row| columns[row] == own).map(figure));
            text.push('c');
            text.extend((0..9).filter(|col| own >> col & 1 == 1).map(figure));
        }
    }
}

/// Such as `(127)r1c789`.
pub fn set(n: &Narrator, digits: DigitSet, within: impl Into<CellSet>) -> String {
    ["(", &run(n, digits), ")", &cells(n, within)].concat()
}

/// Eureka, as in `(4)r2c9 = (4-3)r2c8 = r3c8`. The links are strong and weak by turns. One that
/// runs through an almost locked set has all the set's cells at both ends.
pub fn chain(n: &Narrator, nodes: impl IntoIterator<Item = impl Into<Spot>>) -> String {
    let nodes: Vec<(usize, Spot)> = nodes.into_iter().map_into().enumerate().collect();
    let (mut text, mut last) = (String::with_capacity(64), None);
    let is_strong = |at: usize| at % 2 == 1;
    for term in nodes.chunk_by(|a, b| a.1.cells == b.1.cells) {
        let (start, Spot { cells, digit }) = term[0];
        text.extend(last.map(|_| if is_strong(start) { " = " } else { " - " }));
        if term.len() > 1 || last != Some(digit) {
            text.extend(["(", n.symbols.show(digit)]);
            for (&(_, from), &(at, to)) in term.iter().tuple_windows() {
                // A set that loses one digit holds all its others. The one that goes on comes last.
                let others = n.board.marks_of(cells) - [from.digit, to.digit].into();
                let held = others.iter().filter(|_| is_strong(at)).chain([to.digit]);
                text.extend([if is_strong(at) { "=" } else { "-" }, &run(n, held)]);
            }
            text.push(')');
        }
        write_cells(n, cells, &mut text);
        last = term.last().map(|node| node.1.digit);
    }
    text
}

/// Adds such as ` => r7c4,r9c9 <> 2` to a pattern.
pub(super) fn conclude(n: &Narrator, conclusion: &Conclusion, text: &mut String) {
    text.reserve(32);
    if let Some(Candidate { cell, digit }) = conclusion.placed() {
        return text.extend([" => ", cell.name(), " = ", n.symbols.show(digit)]);
    }
    for (index, (cells, digits)) in outcome::losses(conclusion.eliminated()).into_iter().enumerate()
    {
        text.push_str(if index == 0 { " => " } else { ", " });
        write_cells(n, cells, text);
        text.extend([" <> ", &run(n, digits)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Symbols;

    #[test]
    fn cells_share_their_rows_and_columns_only_where_each_has_one_figure() {
        let some = [(0, 0), (0, 1), (2, 0), (2, 1), (3, 8)].map(|(row, col)| Cell::new(row, col));
        for (side, written) in [(9, "r13c12,r4c9"), (16, "r1c1,r1c2,r3c1,r3c2,r4c9")] {
            let board = crate::testing::board(&".".repeat(side * side));
            assert_eq!(cells(&Narrator::new(&board, Symbols::Standard), some), written);
        }
    }
}
