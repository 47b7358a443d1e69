//! The ways in which a row is split into cells.

use itertools::{Itertools, Position};

use super::kind::EMPTY_HEADER;
use super::margins::{self, delimiter, is_bar};
use crate::format::cells::{self, values};
use crate::format::input::{InputLine, Word};
use crate::grid::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splitting {
    /// CSV, with commas, semicolons or tabs. An empty field is a blank.
    Fields,
    /// A bar between every two cells, as in Markdown.
    Bars,
    /// Spaces between the cells.
    Words,
    /// One character a cell.
    Characters,
    /// The same, but a `+` marks the digit after it as an entry.
    Entries,
    /// Two characters a cell, so that numbers may touch.
    Pairs,
}

impl Splitting {
    pub const ALL: [Self; 6] =
        [Self::Fields, Self::Bars, Self::Words, Self::Characters, Self::Entries, Self::Pairs];

    pub fn cells(self, line: &InputLine) -> Vec<Word<'_>> {
        let body = margins::body(line);
        let words = body.split(|c| c.is_whitespace() || is_bar(c));
        match self {
            Self::Fields => fields(body),
            Self::Bars => BarFrame::of_row(body).between(body),
            Self::Words => words.collect(),
            Self::Characters => {
                let is_cell = |c: &Word| !",;\"".contains(c.text);
                // In CSV an empty field is a cell, which must not be lost.
                let is_table = delimiter(body.text).is_some_and(|c| c != '\t');
                words.flat_map(Word::chars).filter(|c| is_table || is_cell(c)).collect()
            }
            Self::Entries => words.flat_map(cells::with_entries).collect(),
            Self::Pairs
                if body.text.is_ascii() && body.text.len() > 2 * values::CLASSIC_SIDE + 1 =>
            {
                let pairs = (0..body.text.len() / 2).map(|at| &body.text[2 * at..2 * at + 2]);
                pairs.map(|pair| body.part(pair.trim())).filter(|w| !w.text.is_empty()).collect()
            }
            Self::Pairs => Vec::new(),
        }
    }
}

fn fields<'a>(body: Word<'a>) -> Vec<Word<'a>> {
    let Some(delimiter) = delimiter(body.text) else { return Vec::new() };
    // Setting up a CSV reader takes far longer than a row does, and only quotes need one.
    if !body.text.contains('"') {
        let field = |text: &'a str| if text.trim().is_empty() { &text[..0] } else { text.trim() };
        return body.text.split(delimiter).map(|text| body.part(field(text))).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .buffer_capacity(body.text.len())
        .from_reader(body.text.as_bytes());
    let Some(Ok(record)) = reader.records().next() else { return Vec::new() };
    // The reader unquotes the fields, so each is found again in the line.
    let mut rest = body.text;
    let locate = |field: &str| {
        let field = field.trim();
        let start = match field {
            "" => usize::from(rest.starts_with('"')),
            _ => rest.find(field)?,
        };
        let (word, after) = rest[start..].split_at(field.len());
        rest = after.split_once(delimiter).map_or(&after[after.len()..], |(_, next)| next);
        Some(body.part(word))
    };
    record.iter().map(locate).collect::<Option<_>>().unwrap_or_default()
}

/// Which ends of a block's rows lie outside its bars. One row cannot tell that, because a bar at
/// its end may be the frame or stand beside a blank.
#[derive(Clone, Copy)]
pub struct BarFrame {
    left: bool,
    right: bool,
    is_padded: bool,
}

impl BarFrame {
    /// `None` unless all the rows have the same number of bars.
    pub fn of(rows: &[&InputLine], has_rules: bool) -> Option<Self> {
        let bodies = rows.iter().map(|row| margins::body(row)).collect_vec();
        let is_padded = bodies.iter().any(|&body| has_padding(body));
        let parts = bodies.iter().map(|&body| stretches(body, is_padded)).collect_vec();
        let count = parts.iter().map(Vec::len).all_equal_value().ok().filter(|&count| count > 2)?;
        let is_spare = |at: usize| parts.iter().all(|row| row[at].text.trim().is_empty());
        let (left, right) = (is_spare(0), is_spare(count - 1));
        // Rules belong to a frame that goes all round, as in Markdown.
        let is_closed = left && right && has_rules;
        let frames = [(left, right), (is_closed, right), (left, is_closed), (false, false)];
        let is_square = |&(left, right): &(bool, bool)| {
            let width = count - usize::from(left) - usize::from(right);
            (width == rows.len() && !Shape::with_side(width).is_empty())
                || (width >= values::CLASSIC_SIDE && rows.len().is_multiple_of(width))
        };
        // A few rows of nine fields are part of a 9×9, whatever their ends hold.
        let likeliest = if count == values::CLASSIC_SIDE { (false, false) } else { (left, right) };
        let (left, right) = frames.into_iter().find(is_square).unwrap_or(likeliest);
        Some(Self { left, right, is_padded })
    }

    pub fn cells(self, line: &InputLine) -> Vec<Word<'_>> {
        self.between(margins::body(line))
    }

    /// The likeliest frame of a row that is seen alone.
    fn of_row(body: Word) -> Self {
        let text = body.text.trim();
        let (left, right) = (text.starts_with(is_bar), text.ends_with(is_bar));
        Self { left, right, is_padded: has_padding(body) }
    }

    fn between(self, body: Word) -> Vec<Word> {
        let parts = stretches(body, self.is_padded);
        let inside = parts.get(usize::from(self.left)..parts.len() - usize::from(self.right));
        let cells = inside.filter(|_| parts.len() > 1).unwrap_or_default();
        cells.iter().copied().map(content).collect()
    }
}

/// Whether spaces stand between the bars.
fn has_padding(body: Word) -> bool {
    body.text.trim().split(is_bar).any(|part| part.starts_with(' '))
}

/// The stretches before, between and after the bars. Where cells are padded, two bars with nothing
/// between them are one double bar.
fn stretches(body: Word, is_padded: bool) -> Vec<Word> {
    let parts = body.text.split(is_bar).with_position();
    let kept =
        parts.filter(|&(at, part)| !(is_padded && at == Position::Middle && part.is_empty()));
    kept.map(|(_, part)| body.part(part)).collect()
}

/// What a stretch holds or, if it is blank, the place where a digit would go.
fn content(stretch: Word) -> Word {
    match stretch.text.trim() {
        "" => stretch.chars().nth(stretch.text.len() / 2).unwrap_or(stretch),
        EMPTY_HEADER => stretch.end(),
        _ => stretch.trim(),
    }
}
