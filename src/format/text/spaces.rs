//! Grids whose blank is a space. One of their rows alone looks like anything from an empty line to
//! a row of a smaller grid, so only the columns of the whole block tell their cells apart.

use itertools::Itertools;

use super::margins::{self, is_bar};
use crate::format::cells::values::{CLASSIC_SIDE, is_blank_mark};
use crate::format::input::{InputLine, InputLines, Word};

/// The most rows held at a time. It is a multiple of every side.
pub const MOST_ROWS: usize = 5040;

pub const LOST_EDGE: &str = "expected 9 rows of 9 cells, but where a space is the blank, an empty \
    row cannot be told from an empty line; write . for each blank";

/// Whether the lines are most of a 9×9 whose rows have lost their ends.
pub fn lacks_an_edge<'a>(lines: impl Iterator<Item = &'a InputLine> + Clone) -> bool {
    let texts = lines.map(|line| line.text.as_str());
    let is_row = |text: &str| text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    (3..CLASSIC_SIDE).contains(&texts.clone().count())
        && texts.clone().all(is_row)
        && texts.clone().filter(|text| text.contains("  ")).count() > 1
        && !texts.map(str::len).all_equal()
}

/// Takes the lines of the unframed grids of this side that start at the next line, if they have
/// only symbols and spaces. Otherwise the lines stay unread.
pub fn take_rows(lines: &mut InputLines, side: usize) -> Option<Vec<InputLine>> {
    let is_symbol = |byte: u8| match byte {
        b'1'..=b'9' => usize::from(byte - b'0') <= side,
        b'A'..=b'P' => side > CLASSIC_SIDE,
        _ => false,
    };
    let fits = |line: &InputLine| {
        line.text.len() <= 2 * side && line.text.bytes().all(|byte| byte == b' ' || is_symbol(byte))
    };
    // An empty line may be a row inside a grid, but at its edge it is more likely a margin.
    let mut rows = vec![lines.next_if(|line| fits(line) && !line.text.is_empty())?];
    rows.extend(std::iter::from_fn(|| lines.next_if(fits)).take(side - 1));
    if rows.len() == side && is_grid(&rows) {
        let more = std::iter::from_fn(|| lines.next_if(|l| fits(l) && !l.text.trim().is_empty()));
        rows.extend(more.take(MOST_ROWS - side));
        // With a row too many, there is no telling where the grid starts.
        if rows.len().is_multiple_of(side) {
            return Some(rows);
        }
    }
    lines.put_back(rows.into_iter());
    None
}

/// Rows that have lost their ends could be many other things, so they must be a 9×9 or larger,
/// show a blank, and not start or end with an empty one.
fn is_grid(rows: &[InputLine]) -> bool {
    let is_filled = |row: &InputLine| !row.text.trim().is_empty();
    // Two full 4×4s with an empty line between them are nine lines too.
    let is_small_row = |row: &InputLine| row.text.trim().split(' ').map(str::len).eq([1; 4]);
    let is_trimmed_grid = rows.len() >= CLASSIC_SIDE
        && [&rows[0], &rows[rows.len() - 1]].into_iter().all(is_filled)
        && !rows.iter().filter(|row| is_filled(row)).all(is_small_row)
        && rows.iter().any(|row| row.text.trim_end().contains(' '));
    let is_even = rows.iter().map(|row| row.text.len()).all_equal();
    (is_even || is_trimmed_grid) && cells(&rows.iter().collect_vec()).is_some()
}

/// The cells of a grid whose blank is a space, which only their columns tell apart.
pub fn cells<'a>(rows: &[&'a InputLine]) -> Option<Vec<Word<'a>>> {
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
    if stacks == 1 {
        widths[0] = unframed_width(&bodies, widths[0])?;
    }
    // Without an outer frame, the last stack loses its trailing spaces.
    widths[stacks - 1] = widths[stacks - 1].max(widths[0]);
    let mut cells = Vec::new();
    for (&stretch, &width) in rows.iter().flat_map(|row| row.iter().zip(&widths)) {
        cells.extend(slots(stretch, width, side / stacks)?);
    }
    // With hardly any blanks, it is more likely a full grid with a short row.
    let fewest = if stacks == 1 && are_even(&bodies) { 1 } else { side };
    (cells.iter().filter(|cell| cell.text.trim().is_empty()).count() >= fewest).then_some(cells)
}

/// Whether the rows are equally long, and so have kept the blanks at their ends.
fn are_even(bodies: &[Word]) -> bool {
    bodies.iter().map(|body| body.text.len()).all_equal()
}

/// How wide rows without bars are, given how far their symbols reach. Cells stand in every column
/// or in every other, and the last two may be empty all the way down.
fn unframed_width(bodies: &[Word], reach: usize) -> Option<usize> {
    let side = bodies.len();
    let columns = || bodies.iter().flat_map(|body| body.text.chars().positions(|c| c != ' '));
    match columns().map(|column| column % 2).all_equal_value() {
        Ok(margin) if (2 * side - 5..=2 * side).contains(&reach) => Some(2 * side - 1 + margin),
        _ if reach == side || (side >= CLASSIC_SIDE && (side - 2..side).contains(&reach)) => {
            Some(side)
        }
        _ => None,
    }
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
