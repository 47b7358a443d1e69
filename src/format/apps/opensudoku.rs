//! The games of OpenSudoku's exports.

use itertools::Itertools;
use roxmltree::Node;

use crate::format::cells::values::{self, number};
use crate::format::cells::{ReadContext, marks};
use crate::format::input::{JoinedLines, Result};
use crate::grid::{Digit, DigitSet, Grid, Marks, Puzzle};

/// `data` is 81 digits, or `version: N` and a triple `value|notes|editable|` for each cell.
pub fn read(game: Node, document: &JoinedLines, context: ReadContext) -> Result<Puzzle> {
    let missing = || document.fault(game.range().start, "expected a data attribute");
    let data = game.attribute_node("data").ok_or_else(missing)?;
    let data = document.word(data.range_value().start, data.value()).trim();
    let geometry = values::classic_shape(context, data)?;
    let Some(rest) = data.text.strip_prefix("version:") else {
        return Ok(Puzzle::new(values::grid(data, geometry)?));
    };
    let mut fields = data.part(rest).split(|c| c == '|' || c.is_whitespace());
    let has_lists = fields.next().is_some_and(|version| version.text == "1");
    let fields = values::counted(
        fields.collect(),
        3 * values::CLASSIC_CELLS,
        "fields, three for each cell",
        data,
    )?;
    let (mut givens, mut entries) = (Grid::empty(geometry), Grid::empty(geometry));
    let mut marks = Marks::default();
    for (cell, (&value, &notes, &editable)) in geometry.cells().iter().zip(fields.iter().tuples()) {
        let grid = if number(editable, 1)? == 0 { &mut givens } else { &mut entries };
        grid[cell] = Digit::new(number(value, 9)?);
        marks[cell] = match notes.text {
            "-" => DigitSet::EMPTY,
            _ if has_lists => {
                let digits = notes.split(|c| c == ',').map(|digit| number(digit, 9));
                digits.filter_map_ok(Digit::new).collect::<Result<_>>()?
            }
            _ => marks::from_mask(number(notes, 511)?),
        };
    }
    Ok(marks::game(givens, entries, &marks))
}
