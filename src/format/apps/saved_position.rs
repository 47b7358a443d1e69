//! The part of a saved game that says where the game stands. Every version of the store keeps
//! these fields, and may add others.

use serde::{Deserialize, Serialize};

use crate::format::input::escape::clean;
use crate::grid::{Cell, DigitSet, Geometry, Grid, Marks, Progress, Puzzle, Symbols};

#[derive(Serialize, Deserialize)]
pub struct SavedPosition {
    title: Option<String>,
    r#box: [usize; 2],
    symbols: String,
    givens: String,
    /// The marks that the puzzle itself rules out, under `crossed`.
    excluded: Vec<SavedCell>,
    cells: Vec<SavedCell>,
}

/// Digits are written `1`-`9` and `A`-`G`, whatever the puzzle's own symbols.
#[derive(Serialize, Deserialize)]
pub struct SavedCell {
    row: usize,
    col: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    entry: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    crossed: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
}

impl SavedPosition {
    /// The puzzle with its game in progress, or `None` if anything is out of range.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let geometry = Geometry::new(self.r#box[0], self.r#box[1])?;
        let value = |symbol| match symbol {
            '.' => Some(None),
            _ => Symbols::Standard.typed(symbol, geometry).map(Some),
        };
        let values: Vec<_> = self.givens.chars().map(value).collect::<Option<_>>()?;
        if values.len() != geometry.cells().len() {
            return None;
        }
        let givens = Grid::from_values(geometry, values);
        let excluded = SavedCell::read_all(&self.excluded, &givens)?.crossed;
        Some(Puzzle {
            excluded: (excluded != Marks::default()).then(|| Box::new(excluded)),
            progress: Some(Box::new(SavedCell::read_all(&self.cells, &givens)?)),
            symbols: self.symbols.parse().ok()?,
            title: self.title.as_deref().map(clean),
            givens,
        })
    }
}

impl SavedCell {
    /// What the cells hold, or `None` if one is out of range or writes over a given.
    pub fn read_all(cells: &[Self], givens: &Grid) -> Option<Progress> {
        let geometry = givens.geometry();
        let digits = |text: &str| -> Option<DigitSet> {
            text.chars().map(|symbol| Symbols::Standard.typed(symbol, geometry)).collect()
        };
        let mut progress = Progress::none(geometry);
        for saved in cells {
            let cell = saved.cell(geometry)?;
            let room = usize::from(givens[cell].is_none());
            progress.entries[cell] = digits(&saved.entry).filter(|set| set.len() <= room)?.first();
            progress.crossed[cell] = digits(&saved.crossed)?;
            progress.notes[cell] = digits(&saved.notes)?;
        }
        Some(progress)
    }

    pub fn cell(&self, geometry: Geometry) -> Option<Cell> {
        let index = |number: usize| number.checked_sub(1).filter(|&index| index < geometry.side());
        Some(Cell::new(index(self.row)?, index(self.col)?))
    }
}
