//! The part of a saved game that says where the game stands.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::format::input::escape::clean;
use crate::format::write::RulesJson;
use crate::grid::{
    Cell, CellChange, CellColours, Combination, Crayon, DigitSet, Grid, Marks, Move, Progress,
    Puzzle, Rules, Shape, Symbols, Writing,
};

/// The version of what the tutor stores. A later one may hold rules that this one cannot see.
pub const STORE_VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct SavedPosition {
    title: Option<String>,
    r#box: SavedBox,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesJson>,
    symbols: String,
    givens: String,
    /// The marks that the puzzle itself rules out, under `crossed`.
    excluded: SavedCells,
    cells: SavedCells,
}

/// The first release reads a game of any version, and would pass over its rules. It refuses one
/// whose box is in the second form.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
enum SavedBox {
    Classic([usize; 2]),
    WithRules { rows: usize, cols: usize },
}

/// A move, or all that a player has written.
#[derive(Serialize, Deserialize)]
pub struct SavedCells(Vec<SavedCell>);

/// Digits are written `1`-`9` and `A`-`G`, whatever the puzzle's own symbols. Rows, columns and
/// colours count from 1.
#[derive(Serialize, Deserialize)]
struct SavedCell {
    row: usize,
    col: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    entry: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    crossed: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<usize>,
    /// The marks of each colour, by its number.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    coloured: BTreeMap<String, String>,
    /// The struck combinations of the cage that begins here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck: Vec<String>,
}

impl SavedPosition {
    pub fn new(puzzle: &Puzzle, progress: &Progress) -> Self {
        let rules = puzzle.rules();
        let excluded = Progress {
            crossed: puzzle.excluded.as_deref().cloned().unwrap_or_default(),
            ..Progress::none(rules)
        };
        let symbols = match puzzle.symbols {
            Symbols::Standard => "1-G",
            Symbols::Decimal => "1-16",
            Symbols::Hex => "0-F",
            Symbols::Letters => "A-P",
        };
        let (rows, cols) = (rules.shape().box_rows(), rules.shape().box_cols());
        Self {
            title: puzzle.title.clone(),
            r#box: match rules.as_classic() {
                Some(_) => SavedBox::Classic([rows, cols]),
                None => SavedBox::WithRules { rows, cols },
            },
            rules: RulesJson::of(rules),
            symbols: symbols.into(),
            givens: puzzle.givens.line(),
            excluded: SavedCells::of_progress(&excluded),
            cells: SavedCells::of_progress(progress),
        }
    }

    /// The puzzle with its game in progress, or `None` if anything is out of range.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let shape = self.shape()?;
        match (self.r#box, &self.rules) {
            (_, Some(stated)) => self.under(&stated.rules(shape).ok()?),
            (SavedBox::Classic(_), None) if shape.has_boxes() => self.bare_puzzle(),
            (_, None) => None,
        }
    }

    /// The same for a puzzle whose rules are kept elsewhere. It may be of a size that has no boxes.
    pub fn bare_puzzle(&self) -> Option<Puzzle> {
        self.under(Rules::classic(self.shape()?))
    }

    fn shape(&self) -> Option<Shape> {
        let (SavedBox::Classic([rows, cols]) | SavedBox::WithRules { rows, cols }) = self.r#box;
        Shape::new(rows, cols).or(Shape::for_jigsaw(cols).filter(|it| it.box_rows() == rows))
    }

    fn under(&self, rules: &Rules) -> Option<Puzzle> {
        let shape = rules.shape();
        let value = |symbol| match symbol {
            '.' => Some(None),
            _ => Symbols::Standard.typed(symbol, shape).map(Some),
        };
        let values: Vec<_> = self.givens.chars().map(value).collect::<Option<_>>()?;
        if values.len() != shape.cells().len() {
            return None;
        }
        let givens = Grid::from_values(rules, values);
        let excluded = self.excluded.to_progress(&givens)?.crossed;
        Some(Puzzle {
            excluded: (excluded != Marks::default()).then(|| Box::new(excluded)),
            progress: Some(Box::new(self.cells.to_progress(&givens)?)),
            symbols: self.symbols.parse().ok()?,
            title: self.title.as_deref().map(clean),
            givens,
        })
    }
}

impl SavedCells {
    pub fn of_move(made: &Move) -> Self {
        Self(made.changes.iter().map(SavedCell::new).collect())
    }

    pub fn of_progress(progress: &Progress) -> Self {
        Self::of_move(&Progress::none(progress.entries.rules()).move_to(progress))
    }

    /// `None` if a cell is out of range, comes twice, or writes over a given.
    pub fn to_move(&self, givens: &Grid) -> Option<Move> {
        let changes = self.0.iter().map(|saved| saved.change(givens)).collect::<Option<_>>()?;
        Some(Move { changes }).filter(|read| read.cells().all_unique())
    }

    pub fn to_progress(&self, givens: &Grid) -> Option<Progress> {
        let mut progress = Progress::none(givens.rules());
        progress.make(&self.to_move(givens)?);
        Some(progress)
    }
}

impl SavedCell {
    fn new(CellChange { cell, writing }: &CellChange) -> Self {
        let text = |digits: DigitSet| digits.iter().map(|d| Symbols::Standard.show(d)).join("");
        let number = |crayon: Crayon| crayon.index() + 1;
        let coloured = Crayon::ALL
            .into_iter()
            .map(|crayon| (number(crayon).to_string(), text(writing.colours.marks_in(crayon))))
            .filter(|(_, marks)| !marks.is_empty());
        Self {
            row: cell.row() + 1,
            col: cell.col() + 1,
            entry: text(writing.entry.into_iter().collect()),
            crossed: text(writing.crossed),
            notes: text(writing.notes),
            colour: writing.colours.cell.map(number),
            coloured: coloured.collect(),
            struck: writing.struck.iter().copied().map(text).collect(),
        }
    }

    fn change(&self, givens: &Grid) -> Option<CellChange> {
        let shape = givens.shape();
        let digits = |text: &str| -> Option<DigitSet> {
            text.chars().map(|symbol| Symbols::Standard.typed(symbol, shape)).collect()
        };
        let index = |number: usize| number.checked_sub(1).filter(|&index| index < shape.side());
        let crayon = |number: usize| Crayon::ALL.get(number.checked_sub(1)?).copied();

        let cell = Cell::new(index(self.row)?, index(self.col)?);
        let mut colours = CellColours::default();
        if let Some(number) = self.colour {
            colours.cell = Some(crayon(number)?);
        }
        for (number, marks) in &self.coloured {
            colours.colour_marks(digits(marks)?, Some(crayon(number.parse().ok()?)?));
        }
        let struck =
            |text: &String| Some(Combination::at(cell, digits(text)?, givens.rules())?.digits);
        let room = usize::from(givens[cell].is_none());
        let writing = Writing {
            entry: digits(&self.entry).filter(|set| set.len() <= room)?.first(),
            crossed: digits(&self.crossed)?,
            notes: digits(&self.notes)?,
            colours,
            struck: self.struck.iter().map(struck).collect::<Option<_>>()?,
        };
        Some(CellChange { cell, writing })
    }
}
