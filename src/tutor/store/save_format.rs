//! A game as it is stored. These types are the format, so they change only with its version.

use serde::{Deserialize, Serialize};

use crate::format::clean;
use crate::grid::{Cell, DigitSet, Geometry, Grid, Marks, Progress, Puzzle, Symbols};
use crate::tutor::game::{Game, Marking, Move, Writing};

const ALPHABETS: [(Symbols, &str); 4] = [
    (Symbols::Standard, "1-G"),
    (Symbols::Decimal, "1-16"),
    (Symbols::Hex, "0-F"),
    (Symbols::Letters, "A-P"),
];

#[derive(Serialize, Deserialize)]
pub struct GameFile {
    pub name: String,
    title: Option<String>,
    r#box: [usize; 2],
    symbols: String,
    givens: String,
    /// The marks that the puzzle itself rules out, as `crossed`.
    excluded: Vec<CellFile>,
    marking: Marking,
    hints: u32,
    cells: Vec<CellFile>,
    undo: Vec<Vec<CellFile>>,
    redo: Vec<Vec<CellFile>>,
}

/// Digits are written `1`-`9` and `A`-`G`, whatever the puzzle's own symbols.
#[derive(Serialize, Deserialize)]
struct CellFile {
    row: usize,
    col: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    entry: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    crossed: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
}

fn write_move(changes: &Move) -> Vec<CellFile> {
    let text =
        |digits: DigitSet| digits.iter().map(|digit| Symbols::Standard.show(digit)).collect();
    let cell = |&(cell, Writing { entry, crossed, notes }): &(Cell, Writing)| CellFile {
        row: cell.row() + 1,
        col: cell.col() + 1,
        entry: text(entry.into_iter().collect()),
        crossed: text(crossed),
        notes: text(notes),
    };
    changes.iter().map(cell).collect()
}

fn read_move(cells: &[CellFile], givens: &Grid) -> Option<Move> {
    let geometry = givens.geometry();
    let digits = |text: &str| {
        text.chars().map(|c| Symbols::Standard.typed(c, geometry)).collect::<Option<DigitSet>>()
    };
    let index = |number: usize| number.checked_sub(1).filter(|&index| index < geometry.side());
    let cell = |file: &CellFile| {
        let cell = Cell::new(index(file.row)?, index(file.col)?);
        let entry = digits(&file.entry)
            .filter(|entry| entry.len() + givens[cell].iter().len() <= 1)?
            .first();
        Some((
            cell,
            Writing { entry, crossed: digits(&file.crossed)?, notes: digits(&file.notes)? },
        ))
    };
    cells.iter().map(cell).collect()
}

impl GameFile {
    pub fn new(name: &str, game: &Game) -> Self {
        let (puzzle, geometry) = (&game.puzzle, game.puzzle.geometry());
        let blank = Progress::none(geometry);
        let excluded = Progress {
            crossed: puzzle.excluded.as_deref().cloned().unwrap_or_default(),
            ..blank.clone()
        };
        let alphabet =
            ALPHABETS.iter().find(|alphabet| alphabet.0 == puzzle.symbols).unwrap_or(&ALPHABETS[0]);
        Self {
            name: name.into(),
            title: puzzle.title.clone(),
            r#box: [geometry.box_rows(), geometry.box_cols()],
            symbols: alphabet.1.into(),
            givens: puzzle.givens.line(),
            excluded: write_move(&blank.changes_to(&excluded)),
            marking: game.marking,
            hints: game.hints,
            cells: write_move(&blank.changes_to(&game.progress)),
            undo: game.undo.iter().map(write_move).collect(),
            redo: game.redo.iter().map(write_move).collect(),
        }
    }

    /// `None` if anything in it is out of range.
    pub fn game(&self) -> Option<Game> {
        let geometry = Geometry::new(self.r#box[0], self.r#box[1])?;
        let value =
            |c| if c == '.' { Some(None) } else { Symbols::Standard.typed(c, geometry).map(Some) };
        let values: Vec<_> = self.givens.chars().map(value).collect::<Option<_>>()?;
        let givens = (values.len() == geometry.cells().len())
            .then(|| Grid::from_values(geometry, values))?;
        let progress = |cells: &[CellFile]| {
            let mut progress = Progress::none(geometry);
            progress.exchange(read_move(cells, &givens)?);
            Some(progress)
        };
        let moves = |moves: &[Vec<CellFile>]| {
            moves.iter().map(|cells| read_move(cells, &givens)).collect::<Option<_>>()
        };
        let puzzle = Puzzle {
            excluded: Some(progress(&self.excluded)?.crossed)
                .filter(|marks| *marks != Marks::default())
                .map(Box::new),
            symbols: ALPHABETS.iter().find(|alphabet| alphabet.1 == self.symbols)?.0,
            title: self.title.as_deref().map(clean),
            ..Puzzle::new(givens.clone())
        };
        let (undo, redo) = (moves(&self.undo)?, moves(&self.redo)?);
        Some(Game {
            puzzle,
            progress: progress(&self.cells)?,
            undo,
            redo,
            marking: self.marking,
            hints: self.hints,
        })
    }
}
