//! Reading and writing puzzle files.
//!
//! `lines` decodes the input, and `reader` hands each line to the family of formats that claims
//! it. A family finds the words that stand for cells; `cells` and `marks` say what they mean.

mod cells;
mod document;
mod error;
mod games;
mod heading;
mod json;
mod kind;
mod layout;
mod library;
mod lines;
mod link;
mod marks;
mod nested;
mod one_line;
mod reader;
mod record;
mod rows;
mod saves;
mod solo;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod variants;
mod write;
mod xml;

pub use error::ReadError;
pub use layout::Layout;
pub use reader::{is_typed, read};
pub use text::{clean, markdown_text};
pub use write::{Format, write};

use crate::grid::{Geometry, Puzzle, Symbols};

/// The most bytes in a line, or in a JSON or XML document.
const LONGEST: usize = 8 << 20;
/// The deepest nesting of lists or elements. The parsers recurse.
const DEEPEST: usize = 32;

type Result<T, E = ReadError> = std::result::Result<T, E>;

/// What the user has settled that a file may leave open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub shape: Option<Geometry>,
    /// The alphabet of grids larger than 9×9.
    pub symbols: Option<Symbols>,
}

/// What is known about a puzzle before its cells are read.
#[derive(Clone, Copy, Default)]
struct Context {
    options: Options,
    /// The boxes that a header or a frame shows.
    shape: Option<Geometry>,
    /// The alphabet of the file's previous puzzle.
    symbols: Symbols,
}

impl Context {
    fn allows_classic(self) -> bool {
        self.options.shape.is_none_or(|shape| shape.side() == 9)
    }

    fn shaped(self, shape: Option<Geometry>) -> Self {
        Self { shape: shape.or(self.shape), ..self }
    }
}

/// One puzzle of a file.
pub struct Reading {
    /// The most usual way to read it.
    pub puzzle: Puzzle,
    /// The same cells with the other box shapes that the file allows.
    pub others: Vec<Puzzle>,
    /// Whether another alphabet fits too.
    pub open_alphabet: bool,
    pub layout: Layout,
    form: Form,
}

/// What a reading was made from, which decides whether it can be part of its neighbour's game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Rows,
    MarkedRows,
    Other,
}

impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Self {
        let layout = Layout::default();
        Self { puzzle, others: Vec::new(), open_alphabet: false, layout, form: Form::Other }
    }
}

impl Reading {
    /// One puzzle for each shape. There must be at least one.
    fn of_shapes(shapes: &[Geometry], puzzle: impl Fn(Geometry) -> Puzzle) -> Self {
        let others = shapes[1..].iter().map(|&shape| puzzle(shape)).collect();
        Self { others, ..puzzle(shapes[0]).into() }
    }

    /// Gives it a title, unless it has one.
    fn titled(mut self, title: Option<&str>) -> Self {
        for puzzle in self.others.iter_mut().chain([&mut self.puzzle]) {
            puzzle.title = puzzle.title.take().or_else(|| text::title(title?));
        }
        self
    }
}
