//! Links that open a 9×9 on the web.

use crate::grid::{Cell, Puzzle, Shape};

/// In SudokuWiki's packed form, entries count on from here, and masks of marks from twice this.
const PACKED_ENTRIES: usize = 9;
const PACKED_RADIX: u32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Its solver, which takes entries and marks too.
    SudokuWiki,
    /// Its player, which takes the givens.
    SudokuExchange,
}

/// `None` for sizes other than 9×9, which neither site takes.
pub fn link(puzzle: &Puzzle, site: Site) -> Option<String> {
    if puzzle.shape() != Shape::USUAL {
        return None;
    }
    let givens = puzzle.givens.line().replace('.', "0");
    Some(match site {
        Site::SudokuExchange => format!("https://sudokuexchange.com/play/?s={givens}"),
        Site::SudokuWiki => {
            let is_untouched = puzzle.position() == Puzzle::new(puzzle.givens.clone()).start();
            let board = if is_untouched { givens } else { packed(puzzle) };
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}")
        }
    })
}

/// `S9B`, and two base-36 digits for each cell.
fn packed(puzzle: &Puzzle) -> String {
    let board = puzzle.position();
    let code = |cell: Cell| match (puzzle.givens[cell], board.value(cell)) {
        (Some(given), _) => given.value(),
        (None, Some(entry)) => PACKED_ENTRIES + entry.value(),
        (None, None) if board.marks(cell).is_empty() => 0,
        (None, None) => {
            let mask: usize = board.marks(cell).iter().map(|digit| 1 << digit.index()).sum();
            2 * PACKED_ENTRIES + mask
        }
    };
    let codes = puzzle.shape().cells().iter().map(|cell| code(cell) as u32);
    let digits = codes.flat_map(|code| [code / PACKED_RADIX, code % PACKED_RADIX]);
    "S9B".chars().chain(digits.filter_map(|digit| char::from_digit(digit, PACKED_RADIX))).collect()
}
