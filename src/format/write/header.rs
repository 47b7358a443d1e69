//! The comment lines above a grid that settle what its cells leave open.

use crate::grid::{Shape, Symbols};

const SHAPE: &str = "# box ";
const SYMBOLS: &str = "# symbols ";

#[derive(Clone, Copy, Default)]
pub struct Header {
    pub shape: Option<Shape>,
    pub symbols: Option<Symbols>,
}

impl Header {
    /// Its lines, for a grid of this shape.
    pub fn text(self, shape: Shape) -> String {
        let boxes = self.shape.map(|shape| format!("{SHAPE}{shape:?}\n"));
        let symbols = self.symbols.map(|symbols| format!("{SYMBOLS}{}\n", symbols.range(shape)));
        boxes.into_iter().chain(symbols).collect()
    }

    /// Takes in the line, and says whether it was one of a header.
    pub fn read(&mut self, line: &str) -> bool {
        // A spreadsheet pads the line to the width of its table.
        let line = line.trim().trim_end_matches([',', ';']).trim_matches('"');
        let shape = || {
            let (rows, cols) = line.strip_prefix(SHAPE)?.split_once('x')?;
            Shape::new(rows.parse().ok()?, cols.parse().ok()?)
        };
        let shape = shape();
        let symbols = line.strip_prefix(SYMBOLS).and_then(|name| name.parse().ok());
        *self = Self { shape: shape.or(self.shape), symbols: symbols.or(self.symbols) };
        shape.is_some() || symbols.is_some()
    }
}
