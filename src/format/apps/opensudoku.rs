//! The games of OpenSudoku's exports.

use itertools::Itertools;
use roxmltree::Node;

use crate::format::cells::values::{self, number};
use crate::format::cells::{Game, ReadContext, marks};
use crate::format::input::{InputLine, Result, Word};
use crate::grid::{Digit, DigitSet, Puzzle, Rules};

const LATEST_VERSION: usize = 5;

/// `data` is 81 digits, or `version: N` and `value|notes|editable|` for each cell. Version 4 adds
/// a second kind of notes before `editable`, and version 5 also a colour.
pub fn read(game: Node, document: &InputLine, context: ReadContext) -> Result<Puzzle> {
    let missing = || document.fault(game.range().start, "expected a data attribute");
    let data =
        game.attribute_node("cells_data").or(game.attribute_node("data")).ok_or_else(missing)?;
    let data = document.word_at(data.range_value().start, data.value()).trim();
    let shape = values::classic_shape(context, data)?;
    let Some(rest) = data.text.strip_prefix("version:") else {
        return Ok(Puzzle::new(values::grid(data, shape)?));
    };
    let mut fields = data.part(rest).split(|c| c == '|' || c.is_whitespace());
    let version = number(fields.next().unwrap_or(data), LATEST_VERSION)?;
    let per_cell = version.max(3);
    let kinds_of_notes = if version < 4 { 1 } else { 2 };
    let what = format!("fields, {per_cell} for each cell");
    let fields = values::counted(fields, per_cell * values::CLASSIC_CELLS, &what, data)?;
    let mut game = Game::new(Rules::classic(shape));
    for (cell, fields) in shape.cells().iter().zip(fields.chunks(per_cell)) {
        let is_given = number(fields[per_cell - 1], 1)? == 0;
        game.place(cell, Digit::new(number(fields[0], 9)?), is_given);
        for &field in &fields[1..=kinds_of_notes] {
            game.marks[cell] |= notes(field, version)?;
        }
    }
    Ok(game.puzzle())
}

/// Version 1 lists the digits, and later ones have a bit for each.
fn notes(field: Word, version: usize) -> Result<DigitSet> {
    if field.text == "-" {
        Ok(DigitSet::EMPTY)
    } else if version == 1 {
        field.split(|c| c == ',').map(|digit| number(digit, 9)).filter_map_ok(Digit::new).collect()
    } else {
        Ok(marks::from_mask(number(field, 511)?))
    }
}
