//! Rows of cells, spaced or compact, and puzzles on one line.

use std::io::{BufRead, Read};
use std::ops::Range;

use super::{Layout, Options, ReadError, Reading};
use crate::grid::{Digit, Geometry, Grid, Puzzle, Symbols};

const LONGEST_LINE: u64 = 1 << 16;

pub struct Reader {
    input: Box<dyn BufRead + Send>,
    source: String,
    options: Options,
    line: usize,
    finished: bool,
}

struct Row {
    number: usize,
    text: String,
    cells: Vec<Range<usize>>,
}

impl Row {
    fn new(number: usize, text: String) -> Self {
        let offset = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
        let words: Vec<&str> = text.split_whitespace().collect();
        let spaced = words.len() >= 4 && words.iter().all(|word| word.chars().count() <= 2);
        let cells = if spaced {
            words.iter().map(|word| offset(word)..offset(word) + word.len()).collect()
        } else {
            let symbols = text.char_indices().filter(|(_, c)| !c.is_whitespace());
            symbols.map(|(at, c)| at..at + c.len_utf8()).collect()
        };
        Self { number, text, cells }
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|span| &self.text[span.clone()])
    }

    /// The side of the grid, if the row holds a whole one. Sixteen cells may be a row of 16×16.
    fn whole_side(&self) -> Option<usize> {
        let side = self.cells.len().isqrt();
        let small = || self.words().all(|word| word.len() == 1 && "01234._".contains(word));
        let square = side * side == self.cells.len() && !Geometry::with_side(side).is_empty();
        (square && (side > 4 || (small() && !self.text.trim().contains(' ')))).then_some(side)
    }
}

impl Reader {
    pub fn new(input: Box<dyn BufRead + Send>, source: &str, options: Options) -> Self {
        Self { input, source: source.into(), options, line: 0, finished: false }
    }

    fn error(&self, row: &Row, at: usize, cause: String) -> ReadError {
        let column = row.text[..at].chars().count() + 1;
        ReadError::new(&format!("{}:{}:{column}", self.source, row.number), cause)
    }

    fn row(&mut self) -> Result<Option<Row>, ReadError> {
        loop {
            let mut text = String::new();
            let read = self.input.by_ref().take(LONGEST_LINE).read_line(&mut text);
            self.line += 1;
            match read.map_err(|error| ReadError::new(&self.source, error))? {
                0 => return Ok(None),
                _ if text.trim().is_empty() || text.starts_with('#') => {}
                _ => return Ok(Some(Row::new(self.line, text))),
            }
        }
    }

    fn puzzle(&mut self, first: Row) -> Result<Reading, ReadError> {
        let whole = first.whole_side();
        let side = whole.unwrap_or(first.cells.len());
        let mut shapes = Geometry::with_side(side);
        shapes.retain(|&shape| self.options.shape.is_none_or(|wanted| wanted == shape));
        let Some(&geometry) = shapes.first() else {
            let cause = format!("expected a row of a grid, such as 9 cells, but found {side}");
            return Err(self.error(&first, 0, cause));
        };
        let mut rows = vec![first];
        while whole.is_none() && rows.len() < side {
            let last = &rows[rows.len() - 1];
            let Some(row) = self.row()? else {
                let cause =
                    format!("expected {side} rows, but the input ends after {}", rows.len());
                return Err(self.error(last, last.text.trim_end().len(), cause));
            };
            if row.cells.len() != side {
                let at = row.cells.get(side).map_or(row.text.trim_end().len(), |span| span.start);
                let cause = format!("expected {side} cells in this row, found {}", row.cells.len());
                return Err(self.error(&row, at, cause));
            }
            rows.push(row);
        }
        let decimal = side > 9 && rows.iter().flat_map(Row::words).any(|word| word.len() == 2);
        let symbols = if decimal { Symbols::Decimal } else { Symbols::Standard };
        let (values, layout) = self.values(&rows, geometry, symbols)?;
        let puzzle =
            |shape| Puzzle { symbols, ..Puzzle::new(Grid::from_values(shape, values.clone())) };
        Ok(Reading { choices: shapes.into_iter().map(puzzle).collect(), layout })
    }

    fn values(
        &self,
        rows: &[Row],
        geometry: Geometry,
        symbols: Symbols,
    ) -> Result<(Vec<Option<Digit>>, Layout), ReadError> {
        let (mut values, mut layout) = (Vec::new(), Layout::default());
        for row in rows {
            for (span, word) in row.cells.iter().zip(row.words()) {
                let value = symbols.parse(word, geometry);
                if value.is_none() && !["0", "_", "."].contains(&word) {
                    let range = symbols.range(geometry);
                    let cause =
                        format!("expected {range}, or 0, _ or . for a blank, but found {word:?}");
                    return Err(self.error(row, span.start, cause));
                }
                values.push(value);
                layout.cells.push(span.start + layout.text.len()..span.end + layout.text.len());
            }
            layout.text += &row.text;
        }
        Ok((values, layout))
    }
}

impl Iterator for Reader {
    type Item = Result<Reading, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let at_start = self.line == 0;
        let reading = match self.row() {
            Ok(Some(row)) => {
                let alone = row.whole_side().is_some();
                let reading = self.puzzle(row);
                // After a damaged grid there is no telling where the next one starts.
                self.finished = reading.is_err() && !alone;
                return Some(reading);
            }
            Ok(None) => {
                at_start.then(|| Err(ReadError::new(&self.source, "there is no puzzle here")))
            }
            Err(error) => Some(Err(error)),
        };
        self.finished = true;
        reading
    }
}
