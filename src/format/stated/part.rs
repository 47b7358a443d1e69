//! Finds the lines of one part of a typed puzzle, with or without its heading.

use std::num::NonZeroU8;

use itertools::Itertools;

use super::keys::{self, Key};
use crate::format::cells::cages::{self, CageLine, Coordinates};
use crate::format::cells::regions;
use crate::format::input::{InputLine, InputLines, Snippet, Word};
use crate::format::text::kind::LineKind;
use crate::format::text::maps::{self, content, is_filler, next_past};
use crate::format::text::margins::{LONGEST_ROW, is_spacing};
use crate::grid::{Cell, Rule};

/// Without a heading, a list is one of cages if its first few lines have this many, or one that is
/// explicit.
const FEWEST_CAGES: usize = 3;
const FIRST_FEW: usize = 8;

#[derive(Clone)]
pub struct Part {
    pub key: Key,
    /// Its text after the key, line by line. There is at least one line.
    pub rows: Vec<Snippet>,
}

impl Part {
    pub fn new(key: Key, text: Word) -> Self {
        Self { key, rows: vec![text.into()] }
    }

    pub fn first(&self) -> Word<'_> {
        self.rows[0].word().trim()
    }

    /// How many cages a map of them has.
    pub fn cages(&self) -> usize {
        let labels = self.rows.iter().flat_map(|row| maps::labels(row.word()));
        labels.map(|label| label.text).filter(|label| !regions::is_gap(label)).unique().count()
    }

    /// The part that starts `at` lines ahead, and how far ahead it ends. `cages` is how many of
    /// those wait for their sums.
    pub fn find(lines: &mut InputLines, at: usize, cages: usize) -> Option<(Self, usize)> {
        let line = lines.peek_at(at).filter(|line| may_be_typed(line))?;
        if let Some((key, rest)) = keys::heading(line) {
            return Some(Self::headed(key, rest.into(), lines, at + 1, cages));
        } else if maps::has_many_blanks(line)
            || is_filler(line)
            || line.text.contains('{')
            || !keys::split(line.whole()).1.is_empty()
        {
            return None;
        }
        let first = Snippet::from(content(line));
        let text = first.word().text;
        let are_sums = (cages > 0 && (has_sums(text) || are_numbers(text)))
            || cages::are_all_sums(text.split(is_spacing));
        let (key, (rows, end)) = if starts_cage_list(lines, at) {
            (Key::Cages, cage_list(first, lines, at + 1))
        } else if let Some((rule, rows, end)) = maps::unheaded(lines, at) {
            (if rule == Rule::Killer { Key::Cages } else { Key::Regions }, (rows, end))
        } else {
            (Key::Sums, are_sums.then(|| sums(first, lines, at + 1, cages))?)
        };
        Some((Self { key, rows }, end))
    }

    fn headed(
        key: Key,
        mut first: Snippet,
        lines: &mut InputLines,
        mut end: usize,
        cages: usize,
    ) -> (Self, usize) {
        let is_own = |line: &InputLine| match key {
            Key::Givens => false,
            Key::Rules if LineKind::of(line) != LineKind::Text => false,
            _ => keys::heading(line).is_none(),
        };
        if first.word().text.is_empty()
            && let Some(at) = next_past(lines, end, is_filler)
            && let Some(line) = lines.peek_at(at).filter(|line| is_own(line))
        {
            (first, end) = (content(line).into(), at + 1);
        }
        let (rows, end) = match key {
            Key::Cages if is_listed(first.word()) => cage_list(first, lines, end),
            Key::Regions | Key::Cages => maps::rows(first.word(), lines, end),
            Key::Rules => rule_list(first, lines, end),
            Key::Sums => sums(first, lines, end, cages),
            _ => (vec![first], end),
        };
        (Self { key, rows }, end)
    }
}

/// Whether the line is short enough for a part, and opens no JSON object.
pub fn may_be_typed(line: &InputLine) -> bool {
    line.text.len() <= LONGEST_ROW && !opens_object(line)
}

pub fn opens_object(line: &InputLine) -> bool {
    line.text.trim_start_matches(['[', ' ']).starts_with('{')
}

/// The rules may go on line by line: each with the key again, or a bullet, or as a bare name.
fn rule_list(first: Snippet, lines: &mut InputLines, mut end: usize) -> (Vec<Snippet>, usize) {
    let more = |line: &InputLine| match keys::heading(line) {
        Some((key, rest)) => (key == Key::Rules).then(|| rest.into()),
        None => {
            let text = content(line).trim();
            let is_item =
                text.text.starts_with(['-', '*', '•']) || text.text.parse::<Rule>().is_ok();
            (is_item && LineKind::of(line) == LineKind::Text).then(|| text.into())
        }
    };
    let mut rows = vec![first];
    while let Some(row) = lines.peek_at(end).and_then(more).filter(|_| rows.len() < FIRST_FEW) {
        rows.push(row);
        end += 1;
    }
    (rows, end)
}

/// Whether the first line of some cages is one cage, rather than a row of their map.
pub fn is_listed(first: Word) -> bool {
    !CageLine::new(first.text).cells.is_empty() || first.text.contains('=')
}

fn starts_cage_list(lines: &mut InputLines, at: usize) -> bool {
    let cage = |at| Some(CageLine::new(content(lines.peek_at(at)?).text));
    let mut ahead = (at..at + FIRST_FEW).map_while(cage).peekable();
    let is_enough = |(count, cage): (usize, CageLine)| count >= FEWEST_CAGES || cage.is_explicit();
    ahead.peek().is_some_and(|first| !first.cells.is_empty())
        && (1..).zip(ahead.filter(CageLine::is_likely)).any(is_enough)
}

/// A mistyped line is taken too, so that it is reported. After a gap, a cell that has a cage
/// already starts the next puzzle.
fn cage_list(first: Snippet, lines: &mut InputLines, mut end: usize) -> (Vec<Snippet>, usize) {
    let mut caged: Vec<Coordinates> = CageLine::new(first.word().text).cells;
    let mut rows = vec![first];
    while rows.len() <= Cell::COUNT
        && let Some(at) = next_past(lines, end, is_filler)
        && let Some(row) = lines.peek_at(at).map(content)
        && row.text.len() <= LONGEST_ROW
        && is_listed(row)
        && keys::split(row).1.is_empty()
        && let cells = CageLine::new(row.text).cells
        && (at == end || cells.first().is_some_and(|cell| !caged.contains(cell)))
    {
        caged.extend(cells);
        rows.push(row.into());
        end = at + 1;
    }
    (rows, end)
}

/// Whether the line is numbers, perhaps with labels. A row of a grid has blanks, or only digits.
fn has_sums(text: &str) -> bool {
    let words = || text.split(|c: char| !c.is_alphanumeric() && c != '.');
    let is_short = |word: &str| {
        word.len() <= 5 && word.matches(char::is_alphabetic).count() <= 2 && !word.contains('.')
    };
    let is_labelled = text.contains(|c: char| c.is_alphabetic() || "=:".contains(c));
    let is_large = |word: &str| word.len() > 1;
    let is_mistyped = text.split_once('=').is_some_and(|(label, _)| label.trim().len() == 1);
    (is_mistyped || text.contains(|c: char| c.is_ascii_digit()))
        && (text.contains('=') || words().all(is_short))
        && (is_labelled || (words().any(is_large) && !words().any(|word| word == "0")))
}

/// Whether the line has only numbers, and no blank.
fn are_numbers(text: &str) -> bool {
    text.split(is_spacing).all(|word| word.is_empty() || word.parse::<NonZeroU8>().is_ok())
}

/// Numbers after a gap are more likely the next puzzle, unless sums are still lacking.
fn sums(
    first: Snippet,
    lines: &mut InputLines,
    mut end: usize,
    cages: usize,
) -> (Vec<Snippet>, usize) {
    let numbers = |row: Word| row.split(|c| !c.is_ascii_digit()).count();
    let mut found = numbers(first.word());
    let mut rows = vec![first];
    while rows.len() <= Cell::COUNT
        && let Some(at) = next_past(lines, end, is_filler)
        && maps::unheaded(lines, at).is_none()
        && let Some(row) = lines.peek_at(at).map(content)
        && row.text.len() <= LONGEST_ROW
        && (at == end || found < cages || row.text.contains('='))
        && (has_sums(row.text) || (found < cages && are_numbers(row.text)))
        && !row.text.contains("://")
        && keys::split(row).1.is_empty()
    {
        found += numbers(row);
        rows.push(row.into());
        end = at + 1;
    }
    (rows, end)
}
