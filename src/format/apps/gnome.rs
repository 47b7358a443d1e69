//! GNOME Sudoku's saved games.

use itertools::Itertools;

use crate::format::cells::{ReadContext, marks, values};
use crate::format::input::Result;
use crate::format::structured::tree::DataNode;
use crate::grid::{Cell, Digit, DigitSet, Grid, Marks, Puzzle};

/// Reads the object, if it is such a save.
pub fn read(object: DataNode, context: ReadContext) -> Option<Result<Puzzle>> {
    let cells = object.get("cells")?;
    cells.items().any(|cell| cell.get("position").is_some()).then(|| game(cells, context))
}

/// Each cell is `{position: [row, col], value, fixed, earmarks}`, and empty cells are left out.
fn game(list: DataNode, context: ReadContext) -> Result<Puzzle> {
    let geometry = values::classic_shape(context, list.word())?;
    let (mut givens, mut entries) = (Grid::empty(geometry), Grid::empty(geometry));
    let mut marks = Marks::default();
    for object in list.items() {
        let mut read = || {
            let (row, col) = object.get("position")?.numbers()?.into_iter().collect_tuple()?;
            let value = object.get("value").map_or(Some(0), |v| v.text()?.parse().ok())?;
            let earmarks = object.get("earmarks").map_or(Some(Vec::new()), DataNode::numbers)?;
            let fits = row.max(col) < 9 && earmarks.iter().chain([&value]).all(|&digit| digit <= 9);
            let cell = fits.then(|| Cell::new(row, col))?;
            let fixed = object.get("fixed").and_then(DataNode::text) == Some("true");
            (if fixed { &mut givens } else { &mut entries })[cell] = Digit::new(value);
            marks[cell] = earmarks.into_iter().filter_map(Digit::new).collect::<DigitSet>();
            Some(())
        };
        let cause = "expected a cell with a position from [0, 0] to [8, 8] and digits up to 9";
        read().ok_or_else(|| object.word().fault(cause))?;
    }
    Ok(marks::game(givens, entries, &marks))
}
