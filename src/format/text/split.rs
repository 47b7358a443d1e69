//! The ways in which a row is split into cells.

use super::kind::EMPTY_HEADER;
use super::margins::{self, delimiter, is_bar};
use crate::format::cells;
use crate::format::cells::values::{self, is_blank_mark};
use crate::format::input::{InputLine, Word};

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
            Self::Bars => between_bars(body).into_iter().map(content).collect(),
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

/// The stretches between bars, and beyond them where there is no outer frame.
fn between_bars(body: Word) -> Vec<Word> {
    let mut parts: Vec<_> = body.text.split(is_bar).map(|part| body.part(part)).collect();
    if parts.len() == 1 {
        return Vec::new();
    }
    parts.pop_if(|last| last.text.trim().is_empty());
    if parts[0].text.trim().is_empty() {
        parts.remove(0);
    }
    // A double bar has nothing inside, but an empty cell of a table without padding may not either.
    if parts.iter().any(|part| part.text.starts_with(' ')) {
        parts.retain(|part| !part.text.is_empty());
    }
    parts
}

/// What a stretch holds or, if it is blank, the place where a digit would go.
fn content(stretch: Word) -> Word {
    match stretch.text.trim() {
        "" => stretch.chars().nth(stretch.text.len() / 2).unwrap_or(stretch),
        EMPTY_HEADER => stretch.end(),
        _ => stretch.trim(),
    }
}

/// The cells of a grid whose blank is a space, which only their columns tell apart.
pub fn by_column<'a>(rows: &[&'a InputLine]) -> Option<Vec<Word<'a>>> {
    let side = rows.len();
    let bodies: Vec<_> = rows.iter().map(|row| margins::body(row)).collect();
    let other_blank = |c| is_blank_mark(c) || "0,;\t".contains(c);
    if bodies.iter().any(|body| body.text.trim_end().contains(other_blank)) {
        return None;
    }
    let stretches = |body: Word<'a>| {
        let framed = body.text.trim_start().starts_with(is_bar) && is_framed(&bodies);
        let parts = body.text.split(is_bar).skip(usize::from(framed));
        let mut parts: Vec<_> = parts.map(|part| body.part(part)).collect();
        parts.pop_if(|_| framed);
        parts
    };
    let rows: Vec<_> = bodies.iter().map(|&body| stretches(body)).collect();
    let stacks = rows.first()?.len();
    if !side.is_multiple_of(stacks) || rows.iter().any(|row| row.len() != stacks) {
        return None;
    }
    let length = |stretch: &Word| match stacks {
        1 => stretch.text.trim_end().chars().count(),
        _ => stretch.text.chars().count(),
    };
    let width = |stack: usize| rows.iter().map(|row| length(&row[stack])).max().unwrap_or(0);
    let mut widths: Vec<_> = (0..stacks).map(width).collect();
    if stacks == 1 && ![side, 2 * side - 1].contains(&widths[0]) {
        return None;
    }
    // Without an outer frame, the last stack loses its trailing spaces.
    widths[stacks - 1] = widths[stacks - 1].max(widths[0]);
    let mut cells = Vec::new();
    for (&stretch, &width) in rows.iter().flat_map(|row| row.iter().zip(&widths)) {
        cells.extend(slots(stretch, width, side / stacks)?);
    }
    // With hardly any blanks, it is more likely a full grid with a short row.
    (cells.iter().filter(|cell| cell.text.trim().is_empty()).count() >= side).then_some(cells)
}

fn is_framed(bodies: &[Word]) -> bool {
    bodies.iter().all(|body| body.text.trim_start().starts_with(is_bar))
}

/// Divides a stretch evenly into `count` cells, each with at most one symbol.
fn slots(stretch: Word, width: usize, count: usize) -> Option<Vec<Word>> {
    if width < count {
        return None;
    }
    let chars: Vec<_> = stretch.chars().collect();
    let pitch = (width + 1) / count;
    let margin = width.saturating_sub((count - 1) * pitch + 1) / 2;
    let middle = |slot: usize| chars.get(margin + slot * pitch).filter(|c| c.text == " ").copied();
    let mut cells: Vec<_> = (0..count).map(|slot| middle(slot).unwrap_or(stretch.end())).collect();
    let symbols: Vec<_> = match pitch {
        ..=2 => chars.iter().copied().filter(|c| c.text != " ").collect(),
        _ => stretch.split(|c| c == ' ').collect(),
    };
    for symbol in symbols {
        let last = chars.partition_point(|c| c.at < symbol.end().at) - 1;
        let cell = cells.get_mut(last * count / width).filter(|c| c.text.trim().is_empty())?;
        *cell = symbol;
    }
    Some(cells)
}
