//! GNOME Sudoku's saved games.

use itertools::Itertools;

use crate::format::cells::{marks, values};
use crate::format::input::Result;
use crate::format::structured::lists::PuzzleFinder;
use crate::format::structured::nested::JsonNode;
use crate::grid::{Cell, Digit, DigitSet, Grid, Marks, Puzzle};

/// Reads the object, if it is such a save.
pub fn read<'a>(object: &'a JsonNode, search: PuzzleFinder<'a>) -> Option<Result<Puzzle>> {
    let cells = object.get("cells")?.items()?;
    cells.iter().any(|cell| cell.get("position").is_some()).then(|| game(cells, search))
}

/// Each cell is `{position: [row, col], value, fixed, earmarks}`, and empty cells are left out.
fn game<'a>(list: &'a [JsonNode], search: PuzzleFinder<'a>) -> Result<Puzzle> {
    let geometry = values::classic_shape(search.context, search.word(&list[0]))?;
    let (mut givens, mut entries) = (Grid::empty(geometry), Grid::empty(geometry));
    let mut marks = Marks::default();
    for object in list {
        let mut read = || {
            let (row, col) = object.get("position")?.numbers()?.into_iter().collect_tuple()?;
            let value = object.get("value").map_or(Some(0), |v| v.text()?.parse().ok())?;
            let earmarks = object.get("earmarks").map_or(Some(Vec::new()), JsonNode::numbers)?;
            let fits = row.max(col) < 9 && earmarks.iter().chain([&value]).all(|&digit| digit <= 9);
            let cell = fits.then(|| Cell::new(row, col))?;
            let fixed = object.get("fixed").and_then(JsonNode::text) == Some("true");
            (if fixed { &mut givens } else { &mut entries })[cell] = Digit::new(value);
            marks[cell] = earmarks.into_iter().filter_map(Digit::new).collect::<DigitSet>();
            Some(())
        };
        let cause = "expected a cell with a position from [0, 0] to [8, 8] and digits up to 9";
        read().ok_or_else(|| search.word(object).fault(cause))?;
    }
    Ok(marks::game(givens, entries, &marks))
}
