//! GNOME Sudoku's saved games, and the string by which it shares a puzzle.

use itertools::Itertools;

use crate::format::cells::{Game, Parsed, ReadContext, values};
use crate::format::input::{InputLine, Result};
use crate::format::structured::tree::DataNode;
use crate::grid::{Cell, Digit, Grid, Puzzle, Rules, Shape};

/// No proper puzzle has fewer, and a short comment could pass for a share string by chance.
const FEWEST_SHARED: usize = 17;

/// Reads the line, if it is a share string.
pub fn read_shared(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    let givens = shared_givens(line.text.trim())?;
    Some(values::classic_shape(context, line.whole()).map(|_| Puzzle::new(givens).into()))
}

/// After a `#`, each character is two numbers below nine. Five say how often each digit is given.
/// The rest are rows and columns: those of the 1s in reading order, then of the 2s, and so on.
fn shared_givens(text: &str) -> Option<Grid> {
    let pair = |byte: u8| {
        let code = usize::from(byte.checked_sub(b'!').filter(|&code| code < 81)?);
        Some([code % 9, code / 9])
    };
    let pairs: Vec<_> = text.strip_prefix('#')?.bytes().map(pair).collect::<Option<_>>()?;
    let (counts, mut places) = pairs.split_at_checked(5)?;
    let total = places.len();
    let mut givens = Grid::empty(Rules::classic(Shape::USUAL));
    for (digit, &count) in givens.shape().digits().iter().zip(counts.as_flattened()) {
        let own = places.split_off(..count).filter(|own| own.is_sorted())?;
        own.iter().for_each(|&[row, col]| givens[Cell::new(row, col)] = Some(digit));
    }
    (total >= FEWEST_SHARED && givens.filled().len() == total).then_some(givens)
}

/// Reads the object, if it is such a save.
pub fn read(object: DataNode, context: ReadContext) -> Option<Result<Puzzle>> {
    let cells = object.get("cells")?;
    cells.items().any(|cell| cell.get("position").is_some()).then(|| game(cells, context))
}

/// Each cell is `{position: [row, col], value, fixed, earmarks}`, and empty cells are left out.
fn game(list: DataNode, context: ReadContext) -> Result<Puzzle> {
    let mut game = Game::new(Rules::classic(values::classic_shape(context, list.word())?));
    for object in list.items() {
        let mut read = || {
            let (row, col) = object.get("position")?.numbers()?.into_iter().collect_tuple()?;
            let value = object.get("value").map_or(Some(0), |v| v.text()?.parse().ok())?;
            let earmarks = object.get("earmarks").map_or(Some(Vec::new()), DataNode::numbers)?;
            let fits = row.max(col) < 9 && earmarks.iter().chain([&value]).all(|&digit| digit <= 9);
            let cell = fits.then(|| Cell::new(row, col))?;
            let fixed = object.get("fixed").and_then(DataNode::text) == Some("true");
            game.place(cell, Digit::new(value), fixed);
            game.marks[cell] = earmarks.into_iter().filter_map(Digit::new).collect();
            Some(())
        };
        let cause = "expected a cell with a position from [0, 0] to [8, 8] and digits up to 9";
        read().ok_or_else(|| object.word().fault(cause))?;
    }
    Ok(game.puzzle())
}
