//! A puzzle as it was read, and what was known before reading it.

use crate::format::input::escape;
use crate::format::write::Template;
use crate::grid::{Puzzle, Shape, Symbols};

/// What the user has settled that a file may leave open.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    pub shape: Option<Shape>,
    /// The alphabet of grids larger than 9×9.
    pub symbols: Option<Symbols>,
}

/// What is known about a puzzle before its cells are read.
#[derive(Clone, Copy, Default)]
pub struct ReadContext {
    pub options: ReadOptions,
    /// The boxes that a header or a frame shows.
    pub shape: Option<Shape>,
    /// The alphabet of the file's previous puzzle.
    pub symbols: Symbols,
}

impl ReadContext {
    pub fn allows_classic(self) -> bool {
        self.options.shape.is_none_or(|shape| shape.side() == 9)
    }

    pub fn shaped(self, shape: Option<Shape>) -> Self {
        Self { shape: shape.or(self.shape), ..self }
    }
}

/// One puzzle of a file.
pub struct Parsed {
    /// The most usual way to read it.
    pub puzzle: Puzzle,
    /// The same cells with the other box shapes that the file allows.
    pub others: Vec<Puzzle>,
    /// Whether another alphabet fits too.
    pub open_alphabet: bool,
    pub layout: Template,
    pub form: WrittenAs,
}

/// What a reading was made from, which decides whether it can be part of its neighbour's game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WrittenAs {
    Rows,
    MarkedRows,
    Other,
}

impl From<Puzzle> for Parsed {
    fn from(puzzle: Puzzle) -> Self {
        let layout = Template::default();
        Self { puzzle, others: Vec::new(), open_alphabet: false, layout, form: WrittenAs::Other }
    }
}

impl Parsed {
    /// One puzzle for each shape. There must be at least one.
    pub fn of_shapes(shapes: &[Shape], puzzle: impl Fn(Shape) -> Puzzle) -> Self {
        let others = shapes[1..].iter().map(|&shape| puzzle(shape)).collect();
        Self { others, ..puzzle(shapes[0]).into() }
    }

    /// Gives it a title, unless it has one.
    pub fn entitle(&mut self, title: Option<&str>) {
        for puzzle in self.others.iter_mut().chain([&mut self.puzzle]) {
            puzzle.title = puzzle.title.take().or_else(|| escape::title(title?));
        }
    }
}
