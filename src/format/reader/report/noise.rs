//! Finds a solver's grids among its debug prints.

use itertools::Itertools;

use crate::format::cells::ReadOptions;
use crate::format::cells::values::{CLASSIC_SIDE, SMALLEST_SIDE};
use crate::format::input::{FaultKind, InputLine, InputLines, Result};
use crate::format::reader::grids::GridStream;
use crate::format::text::kind::LineKind;
use crate::format::text::{margins, one_line, rows};
use crate::grid::Grid;

/// The grids in these lines. They are read as a file would be, unless that fails or finds less
/// than is found once all but the rows of this side is taken out.
pub fn grids(lines: Vec<InputLine>, side: usize, options: ReadOptions) -> Vec<Result<Grid>> {
    let sifted = sifted(&lines, side, options);
    let mut stream = GridStream::new(InputLines::of(lines), options);
    let found = std::iter::from_fn(|| next_grid(&mut stream));
    let is_own = |grid: &&Grid| grid.shape().side() == side;
    match found.collect::<Result<Vec<_>>>() {
        Ok(plain)
            if plain.iter().filter(is_own).count() >= sifted.iter().flatten().count().max(1) =>
        {
            plain.iter().filter(is_own).cloned().map(Ok).collect()
        }
        Ok(other_sizes) if sifted.is_empty() => other_sizes.into_iter().map(Ok).collect(),
        _ => sifted,
    }
}

/// A solver that only deduces may print a cell's candidates, as `{6,8}` or `[6, 8]`. If the line is
/// a row or a grid of such cells, they become blanks, or their one digit. Columns stay as they are.
pub fn without_candidates(line: InputLine, side: usize) -> InputLine {
    let mut text = line.text.clone();
    for (at, _) in line.text.match_indices(['{', '[']) {
        let rest = &line.text[at + 1..];
        let length =
            rest.find(['{', '[', '}', ']']).filter(|&end| rest[end..].starts_with(['}', ']']));
        let Some(length) = length else { continue };
        let digits = rest[..length].split(margins::is_spacing).filter(|it| !it.is_empty());
        let is_digit = |digit: &str| digit.parse().is_ok_and(|value| (1..=side).contains(&value));
        if (1..side).contains(&digits.clone().count()) && digits.clone().all(is_digit) {
            let cell = digits.exactly_one().unwrap_or("0");
            text.replace_range(at..at + length + 2, &format!("{cell:0$}", length + 2));
        }
    }
    let unlabelled = text.rsplit(':').next().unwrap_or_default();
    let cells = unlabelled.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let is_fit = [side, side * side].contains(&cells.count());
    if is_fit { InputLine::new(line.number, text, line.ending) } else { line }
}

fn next_grid(stream: &mut GridStream) -> Option<Result<Grid>> {
    match stream.take()? {
        Ok(parsed) => Some(Ok(parsed.puzzle.position().grid().clone())),
        Err(fault) if fault.kind() == FaultKind::Absence => None,
        Err(fault) => Some(Err(fault)),
    }
}

fn sifted(lines: &[InputLine], side: usize, options: ReadOptions) -> Vec<Result<Grid>> {
    let mut found = Vec::new();
    let mut kept: Vec<InputLine> = Vec::new();
    let mut was_list = false;
    for line in lines {
        let whole = on_one_line(line, side, options);
        if !whole.is_empty() {
            found.extend(in_rows(std::mem::take(&mut kept), side, options));
            found.extend(whole);
            continue;
        }
        let is_row = rows::is_row_of(line, side);
        // A printed list beside plain rows is something else, such as a cell's candidates.
        let is_list = if is_row { line.text.contains(margins::OPENERS) } else { was_list };
        let is_kept = is_row || LineKind::of(line) == LineKind::Rule;
        let after_gap = kept.last().is_none_or(|last| last.text.is_empty());
        if (!is_kept || is_list != was_list) && !after_gap {
            kept.push(InputLine::new(line.number, String::new(), line.ending));
        }
        if is_kept {
            // Brackets that are left open would start a list that never ends.
            let body = margins::body(line);
            let text = format!("{:1$}{2}", "", body.at, body.text);
            kept.push(InputLine::new(line.number, text, line.ending));
        }
        was_list = is_list;
    }
    found.extend(in_rows(kept, side, options));
    found.retain(|grid| !grid.as_ref().is_ok_and(|grid| grid.shape().side() != side));
    found
}

/// A few rows that make no grid are only figures, but most of a grid is a damaged one.
fn in_rows(lines: Vec<InputLine>, side: usize, options: ReadOptions) -> Vec<Result<Grid>> {
    let rows = lines.iter().filter(|line| LineKind::of(line) == LineKind::Row);
    let numbers = rows.map(|row| row.number).collect_vec();
    let mut stream = GridStream::new(InputLines::of(lines), options);
    let (mut found, mut read) = (Vec::new(), 0);
    while let Some(grid) = next_grid(&mut stream) {
        let next = stream.next_line().unwrap_or(usize::MAX);
        let before = std::mem::replace(&mut read, numbers.partition_point(|&row| row < next));
        // Grids that touch are read together, so the later ones take no further rows.
        if grid.is_ok() || read == before || 2 * (read - before) > side {
            found.push(grid);
        }
    }
    found
}

/// The whole grids on a line: runs of cells, or else one list or one row of all the cells.
fn on_one_line(line: &InputLine, side: usize, options: ReadOptions) -> Vec<Result<Grid>> {
    let cells = side * side;
    let alone = |text: &str| {
        let line = InputLine::new(line.number, text.into(), line.ending);
        next_grid(&mut GridStream::new(InputLines::of(vec![line]), options))
    };
    if line.text.len() + 1 < cells {
        return Vec::new();
    }
    let is_run = |field: &&str| {
        let is_cells = if side == SMALLEST_SIDE { one_line::is_small } else { one_line::is_long };
        one_line::is_near(field.len(), cells)
            && is_cells(field)
            && field.contains(|c| matches!(c, '1'..='9' | 'A'..='P'))
    };
    let runs = line.text.split(one_line::separates).filter(is_run).filter_map(alone).collect_vec();
    let figures = line.text.matches(|c: char| c.is_ascii_digit()).count();
    if !runs.is_empty() || figures < cells.min(2 * CLASSIC_SIDE) {
        return runs;
    }
    let list = || line.text.get(line.text.find('[')?..=line.text.rfind(']')?);
    let text = list().or(line.text.rsplit(':').next());
    text.and_then(alone).into_iter().filter(Result::is_ok).collect()
}
