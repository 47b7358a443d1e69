//! Finds the lines of one part of a typed puzzle, with or without its heading.

use std::num::NonZeroU8;

use itertools::Itertools;

use super::keys::{self, Key};
use crate::format::cells::cages::{self, CageLine};
use crate::format::cells::regions;
use crate::format::input::{InputLine, InputLines, Snippet, Word};
use crate::format::text::kind::LineKind;
use crate::format::text::maps::{self, Ahead, content, is_filler};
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
        let (key, Ahead { rows, end }) = match keys::heading(line) {
            Some((key, rest)) => (key, headed(key, Ahead::new(rest, at + 1), lines, cages)),
            None => unheaded(lines, at, cages)?,
        };
        Some((Self { key, rows }, end))
    }
}

fn headed(key: Key, mut part: Ahead, lines: &mut InputLines, cages: usize) -> Ahead {
    if part.rows[0].word().text.is_empty()
        && key != Key::Givens
        && let Some((row, at)) = part.next(lines)
        && (key != Key::Rules || LineKind::of(row.line) == LineKind::Text)
        && keys::heading(row.line).is_none()
    {
        part = Ahead::new(row, at + 1);
    }
    match key {
        Key::Cages if is_listed(part.rows[0].word()) => cage_list(part, lines),
        Key::Regions | Key::Cages => maps::rows(part, lines),
        Key::Rules => rule_list(part, lines),
        Key::Sums => sums(part, lines, cages),
        _ => part,
    }
}

fn unheaded(lines: &mut InputLines, at: usize, cages: usize) -> Option<(Key, Ahead)> {
    let line = lines.peek_at(at).filter(|line| !maps::has_many_blanks(line) && !is_filler(line))?;
    if line.text.contains('{') || !keys::split(line.whole()).1.is_empty() {
        return None;
    }
    let (text, first) = (content(line).text, Ahead::new(content(line), at + 1));
    let are_sums = (cages > 0 && (has_sums(text) || are_numbers(text)))
        || cages::are_all_sums(text.split(is_spacing));
    if starts_cage_list(lines, at) {
        Some((Key::Cages, cage_list(first, lines)))
    } else if let Some((rule, map)) = maps::unheaded(lines, at) {
        Some((if rule == Rule::Killer { Key::Cages } else { Key::Regions }, map))
    } else {
        are_sums.then(|| (Key::Sums, sums(first, lines, cages)))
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
fn rule_list(mut list: Ahead, lines: &mut InputLines) -> Ahead {
    while let Some(row) = lines.peek_at(list.end).and_then(further_rule)
        && list.rows.len() < FIRST_FEW
    {
        list.push(row, list.end);
    }
    list
}

fn further_rule(line: &InputLine) -> Option<Word<'_>> {
    if let Some((key, rest)) = keys::heading(line) {
        return (key == Key::Rules).then_some(rest);
    }
    let item = content(line).trim();
    let is_item = item.text.starts_with(['-', '*', '•']) || item.text.parse::<Rule>().is_ok();
    (is_item && LineKind::of(line) == LineKind::Text).then_some(item)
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
fn cage_list(mut list: Ahead, lines: &mut InputLines) -> Ahead {
    let mut caged = CageLine::new(list.rows[0].word().text).cells;
    while let Some((row, at)) = next_row(&list, lines).filter(|(row, _)| is_listed(*row))
        && let cells = CageLine::new(row.text).cells
        && (at == list.end || cells.first().is_some_and(|cell| !caged.contains(cell)))
    {
        caged.extend(cells);
        list.push(row, at);
    }
    list
}

/// The next row of a list, unless that is too long or another part starts.
fn next_row<'a>(list: &Ahead, lines: &'a mut InputLines) -> Option<(Word<'a>, usize)> {
    let next = list.next(lines).filter(|_| list.rows.len() <= Cell::COUNT);
    next.filter(|(row, _)| row.text.len() <= LONGEST_ROW && keys::split(*row).1.is_empty())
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
fn sums(mut list: Ahead, lines: &mut InputLines, cages: usize) -> Ahead {
    let numbers = |row: Word| row.split(|c| !c.is_ascii_digit()).count();
    let mut found = numbers(list.rows[0].word());
    while let Some((_, at)) = next_row(&list, lines)
        && maps::unheaded(lines, at).is_none()
        && let Some(row) = lines.peek_at(at).map(content)
        && (at == list.end || found < cages || row.text.contains('='))
        && (has_sums(row.text) || (found < cages && are_numbers(row.text)))
        && !row.text.contains("://")
    {
        found += numbers(row);
        list.push(row, at);
    }
    list
}
