//! The words that introduce the parts of a typed puzzle, such as `regions:`.

use itertools::Itertools;

use crate::format::cells::variants::CLASSIC_RULES;
use crate::format::input::{InputLine, Word};
use crate::format::text::maps;
use crate::format::write::NO_GIVENS;
use crate::grid::Shape;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// It has no word of its own, but names rules, as `Killer Sudoku` does.
    Title,
    Rules,
    Box,
    Givens,
    Regions,
    Cages,
    Sums,
}

const KEYS: [(&str, Key); 7] = [
    ("rules", Key::Rules),
    ("rule", Key::Rules),
    ("box", Key::Box),
    ("givens", Key::Givens),
    ("regions", Key::Regions),
    ("cages", Key::Cages),
    ("sums", Key::Sums),
];

fn named(word: &str) -> Option<Key> {
    KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, key)| key)
}

/// The text before the first key, and each key with the text up to the next.
pub fn split(text: Word) -> (Word, Vec<(Key, Word)>) {
    let key_before = |(at, sign): (usize, &str)| {
        // Programs have spaces round an `=`, and their variables are no keys.
        let before = if sign == ":" { text.text[..at].trim_end() } else { &text.text[..at] };
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        Some((named(&before[start..])?, start, at + 1))
    };
    // Most lines end here.
    if !text.text.contains(':') && !text.text.contains('=') {
        return (text, Vec::new());
    }
    let keys = text.text.match_indices([':', '=']).filter_map(key_before);
    let keys = keys.take(KEYS.len()).collect_vec();
    let mut ends = keys.iter().map(|key| key.1).chain([text.text.len()]);
    let lead = text.part(&text.text[..ends.next().unwrap_or_default()]);
    let values = keys.iter().zip(ends).map(|(key, end)| (key.0, text.part(&text.text[key.2..end])));
    (trimmed(lead), values.map(|(key, value)| (key, trimmed(value))).collect())
}

fn trimmed(word: Word) -> Word {
    word.part(word.text.trim_matches(maps::separates))
}

/// The key that starts a part on this line, and the rest of the line.
pub fn heading(line: &InputLine) -> Option<(Key, Word<'_>)> {
    let text = maps::content(line);
    let alone = text.text.trim_matches(|c| maps::separates(c) || "#*:".contains(c));
    if let Some(key) = named(alone).filter(|&key| key != Key::Box) {
        return Some((key, text.end()));
    }
    let (lead, keys) = split(text);
    let (key, rest) = keys.into_iter().exactly_one().ok().filter(|_| lead.text.is_empty())?;
    // Such as `Cages: 27` and `Regions: standard`.
    let is_remark = || {
        rest.text.parse::<u8>().is_ok()
            || shape(rest).is_some()
            || CLASSIC_RULES[1..].iter().any(|word| word.eq_ignore_ascii_case(rest.text))
    };
    let is_heading = match key {
        Key::Title | Key::Rules => true,
        Key::Box => shape(rest).is_some(),
        Key::Givens => rest.text.is_empty() || rest.text.eq_ignore_ascii_case(NO_GIVENS),
        Key::Regions | Key::Cages | Key::Sums => !is_remark(),
    };
    is_heading.then_some((key, rest))
}

/// Boxes such as `2x3`.
pub fn shape(word: Word) -> Option<Shape> {
    let (rows, cols) = word.text.split_once(['x', 'X', '×'])?;
    Shape::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?)
}
