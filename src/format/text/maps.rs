//! The rows of a map, which has a label for each cell.

use itertools::Itertools;

use super::kind;
use super::margins::{LONGEST_ROW, is_spacing, without_comment};
use crate::format::cells::regions;
use crate::format::cells::values::{self, SMALLEST_GRID, SMALLEST_SIDE};
use crate::format::input::{InputLine, InputLines, Result, Snippet, Word};
use crate::grid::{MAX_SIDE, Rule};

/// The most empty lines and comments in a row that are looked past.
const WIDEST_GAP: usize = 100;
/// A line that is this many labels out is a mistyped row. Any other ends the map.
const MOST_SLIPS: usize = 2;

pub fn separates(c: char) -> bool {
    is_spacing(c) || matches!(c, '[' | ']' | '\'' | '/' | '`' | '>')
}

/// The line without the comment at its end.
pub fn content(line: &InputLine) -> Word<'_> {
    line.word(without_comment(&line.text))
}

/// Whether the line says nothing: it is empty, a comment, or part of a frame.
pub fn is_filler(line: &InputLine) -> bool {
    kind::is_comment(line) || line.text.chars().all(separates) || kind::is_rule(&line.text)
}

/// How far ahead the next line is that is not `passed`, from `from` on.
pub fn next_past(
    lines: &mut InputLines,
    from: usize,
    passed: impl Fn(&InputLine) -> bool,
) -> Option<usize> {
    let mut ahead =
        (from..from + WIDEST_GAP).map_while(|at| Some((at, passed(lines.peek_at(at)?))));
    ahead.find(|(_, is_passed)| !is_passed).map(|(at, _)| at)
}

/// The labels of a row: its words, unless they are runs of one character a cell.
pub fn labels(row: Word) -> Vec<Word> {
    let words = row.split(separates).take(LONGEST_ROW).collect_vec();
    if are_runs(&words) {
        return words.into_iter().flat_map(Word::chars).take(LONGEST_ROW).collect();
    }
    words
}

/// How many labels the row has.
pub fn width(row: Word) -> usize {
    let words = row.split(separates).take(LONGEST_ROW).collect_vec();
    if are_runs(&words) {
        words.iter().map(|it| it.text.chars().count()).sum()
    } else {
        words.len()
    }
}

fn are_runs(words: &[Word]) -> bool {
    let length = words.iter().map(|word| word.text.len()).all_equal_value();
    words.len() < SMALLEST_SIDE || length.is_ok_and(|length| length > 2)
}

/// Rows that have been looked at but not yet taken, and how far ahead they end.
pub struct Ahead {
    pub rows: Vec<Snippet>,
    pub end: usize,
}

impl Ahead {
    pub fn new(first: Word, end: usize) -> Self {
        Self { rows: vec![first.into()], end }
    }

    /// The next row past any filler, and how far ahead it is.
    pub fn next<'a>(&self, lines: &'a mut InputLines) -> Option<(Word<'a>, usize)> {
        let at = next_past(lines, self.end, is_filler)?;
        Some((content(lines.peek_at(at)?), at))
    }

    pub fn push(&mut self, row: Word, at: usize) {
        self.rows.push(row.into());
        self.end = at + 1;
    }
}

/// Adds the other rows of a map to its first.
pub fn rows(mut map: Ahead, lines: &mut InputLines) -> Ahead {
    let (from, mut widths) = (map.end, vec![width(map.rows[0].word())]);
    while let Some(side) = values::commonest(widths.iter().copied())
        && (map.rows.len() + 1..=MAX_SIDE).contains(&side)
        && let Some((row, at)) = map.next(lines)
        && width(row).abs_diff(side) <= MOST_SLIPS
        && !row.text.contains([':', '='])
    {
        map.push(row, at);
        widths.push(width(row));
    }
    if widths[0] == map.rows.len() && is_surplus(&map.rows, lines, map.end) {
        map.rows.extend(lines.peek_at(map.end).map(|line| content(line).into()));
        map.end += 1;
    }
    // Sixteen labels are a whole 4×4, unless many such rows follow.
    let is_whole = widths[0] == SMALLEST_GRID && map.rows.len() < MAX_SIDE / 2;
    if is_whole { Ahead::new(map.rows[0].word(), from) } else { map }
}

/// Whether the line `at` is one more row of a whole map, because a row has been typed twice.
fn is_surplus(rows: &[Snippet], lines: &mut InputLines, at: usize) -> bool {
    let rows = rows.iter().map(|row| row.word().text.trim());
    let mut row = |at| {
        let text = content(lines.peek_at(at)?).text.trim();
        let is_alike = |row: &str| {
            row.len() == text.len() && row.matches(separates).eq(text.matches(separates))
        };
        (rows.clone().any(is_alike) && !text.contains([':', '='])).then(|| text.to_owned())
    };
    let Some(more) = row(at) else { return false };
    row(at + 1).is_none() && rows.chain([&*more]).tuple_windows().any(|(a, b)| a == b)
}

/// The label of each cell, if the rows make a square.
pub fn cells(rows: &[Snippet]) -> Result<Vec<Word<'_>>> {
    let all = rows.iter().map(|row| labels(row.word())).collect_vec();
    let side = values::commonest(all.iter().map(Vec::len)).unwrap_or_default();
    let place = rows[0].word().trim();
    if rows.len() == 1 && side >= SMALLEST_GRID {
        let nearest = (SMALLEST_SIDE..=MAX_SIDE).map(|n| n * n).min_by_key(|n| n.abs_diff(side));
        return values::counted(all.concat(), nearest.unwrap_or(side), "cells in this map", place);
    }
    for (row, labels) in rows.iter().zip(&all) {
        values::counted(labels, side, "cells in this row", row.word().trim())?;
    }
    let all = values::counted(all, side.max(SMALLEST_SIDE), "rows in this map", place)?;
    Ok(all.concat())
}

/// The map that starts `at` lines ahead with no heading: its rule and its rows.
pub fn unheaded(lines: &mut InputLines, at: usize) -> Option<(Rule, Ahead)> {
    if is_sparse(lines, at) {
        return None;
    }
    let first = content(lines.peek_at(at).filter(|line| !kind::is_comment(line))?);
    let map = rows(Ahead::new(first, at + 1), lines);
    let is_label = |cell: &&str| cell.chars().all(char::is_alphanumeric) || values::is_blank(cell);
    let labels = cells(&map.rows).ok()?.iter().map(|cell| cell.text).collect_vec();
    Some((regions::mapped_rule(&labels).filter(|_| labels.iter().all(is_label))?, map))
}

/// Whether the line has more blanks than any map or list has, as most puzzles on one line do.
pub fn has_many_blanks(line: &InputLine) -> bool {
    content(line).text.bytes().filter(|byte| matches!(byte, b'.' | b'0')).count() > 2 * MAX_SIDE
}

/// Whether the first few rows have too many blanks for a map with no heading. Most puzzles do.
fn is_sparse(lines: &mut InputLines, at: usize) -> bool {
    let Some(first) = lines.peek_at(at).filter(|line| !has_many_blanks(line)) else { return true };
    let side = width(content(first));
    let blanks = |at| {
        let row = Some(labels(content(lines.peek_at(at)?))).filter(|row| row.len() == side)?;
        Some(row.iter().filter(|label| matches!(label.text, "0" | ".")).count())
    };
    // Sixteen labels may be a whole map, with its givens under it.
    (SMALLEST_SIDE..SMALLEST_GRID).contains(&side)
        && (at..at + SMALLEST_SIDE).map_while(blanks).sum::<usize>() > side + MOST_SLIPS
}

/// Whether a map starts at the next line, right under this many rows, of which `above` is the last.
/// A grid's last rows and the first of a map could pass for a map too.
pub fn starts_under(rows: usize, above: &InputLine, lines: &mut InputLines) -> bool {
    let width = |line: &InputLine| width(content(line));
    let is_start = |own: usize| rows.is_multiple_of(own) || own.abs_diff(width(above)) > MOST_SLIPS;
    rows >= SMALLEST_SIDE
        && lines.peek().map(width).is_some_and(is_start)
        && unheaded(lines, 0).is_some()
}
