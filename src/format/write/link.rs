//! Links that open a puzzle on the web.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::grid::{Cell, CellSet, HouseKind, Puzzle, Rules, Shape};

/// In SudokuWiki's packed form, entries count on from here, and masks of marks from twice this.
const PACKED_ENTRIES: usize = 9;
const PACKED_RADIX: u32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "these are the sites' own names")]
pub enum Site {
    /// Its solver, which takes entries and marks too.
    SudokuWiki,
    /// Its player, which takes the givens.
    SudokuExchange,
    /// A player for variants, which takes the givens and the rules.
    SudokuPad,
}

/// `None` if the site is not for such a puzzle. The first two take only a classic 9×9.
pub fn link(puzzle: &Puzzle, site: Site) -> Option<String> {
    let is_fit = match site {
        Site::SudokuWiki | Site::SudokuExchange => puzzle.rules().as_usual().is_some(),
        Site::SudokuPad => puzzle.rules().as_classic().is_none() && puzzle.excluded.is_none(),
    };
    let givens = is_fit.then(|| puzzle.givens.line().replace('.', "0"))?;
    Some(match site {
        Site::SudokuPad => {
            let packed = lz_str::compress_to_base64(&fpuzzles(puzzle).to_string());
            format!("https://sudokupad.app/fpuzzles{packed}")
        }
        Site::SudokuExchange => format!("https://sudokuexchange.com/play/?s={givens}"),
        Site::SudokuWiki => {
            let is_untouched = puzzle.position() == Puzzle::new(puzzle.givens.clone()).start();
            let board = if is_untouched { givens } else { packed(puzzle) };
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}")
        }
    })
}

/// The puzzle in the JSON of f-puzzles. A cell names its region only if that is not its usual box.
fn fpuzzles(puzzle: &Puzzle) -> Value {
    let (rules, side) = (puzzle.rules(), puzzle.shape().side());
    let usual = Rules::classic(Shape::for_jigsaw(side).unwrap_or(puzzle.shape()));
    let cell = |cell: Cell| {
        let given = puzzle.givens[cell].map(|digit| json!({"value": digit.value(), "given": true}));
        let (mut object, region) = (given.unwrap_or(json!({})), rules.box_of(cell).number());
        if region != usual.box_of(cell).number() {
            object["region"] = region.into();
        }
        object
    };
    let row = |row| (0..side).map(|col| cell(Cell::new(row, col))).collect_vec();
    let names = |cells: CellSet| cells.iter().map(|cell| cell.name().to_uppercase()).collect_vec();
    let windows = rules.houses().filter(|house| house.kind == HouseKind::Window);
    let cages = rules.variant().cages.iter();
    json!({
        "size": side,
        "title": puzzle.title.as_deref().unwrap_or_default(),
        "grid": (0..side).map(row).collect_vec(),
        "diagonal+": rules.variant().diagonals,
        "diagonal-": rules.variant().diagonals,
        "extraregion": windows.map(|it| json!({"cells": names(rules.cells_in(it))})).collect_vec(),
        "killercage": cages.map(|it| json!({"cells": names(it.cells), "value": it.sum.to_string()})).collect_vec(),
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
