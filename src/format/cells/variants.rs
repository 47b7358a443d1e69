//! Sudoku with other rules. Read as a classic puzzle, it would be silently wrong.

use crate::format::input::{ReadError, Word};

/// What files call a variant, in lower case and without punctuation, and its name.
const NAMES: &[(&str, &str)] = &[
    ("killer", "killer"),
    ("cage", "killer"),
    ("jigsaw", "jigsaw"),
    ("irregular", "jigsaw"),
    ("diagonal", "diagonal"),
    ("xsudoku", "diagonal"),
    ("sudokux", "diagonal"),
    ("windoku", "windoku"),
    ("samurai", "samurai"),
    ("roxdoku", "roxdoku"),
    ("mathdoku", "KenKen"),
    ("kenken", "KenKen"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("magicsquare", "magic-square"),
    ("consec", "non-consecutive"),
    ("thermo", "thermo"),
    ("arrow", "arrow"),
    ("kropki", "kropki"),
    ("sandwich", "sandwich"),
];

/// The variant that a key, a type or a page's name speaks of.
pub fn named_in(text: &str) -> Option<&'static str> {
    let letters = text.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    NAMES.iter().find(|(word, _)| letters.contains(word)).map(|&(_, name)| name)
}

/// The variant that a title such as `Killer Sudoku` announces. `Killer` alone may be a level, and
/// a sentence may only mention one.
pub fn announced_by(title: &str) -> Option<&'static str> {
    let words = title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(5).map(str::to_ascii_lowercase).collect();
    let name = |pair: &[String]| {
        let beside = pair.iter().find(|word| *word != "sudoku")?;
        let is_named = |(word, _): &&(&str, &str)| word == beside || *word == pair.concat();
        NAMES.iter().find(is_named).filter(|_| pair.iter().any(|word| word == "sudoku"))
    };
    words.windows(2).find_map(name).filter(|_| words.len() < 5).map(|&(_, name)| name)
}

pub fn refusal(variant: &str, place: Word) -> ReadError {
    place.fault(format!("expected classic Sudoku, but this is the {variant} variant"))
}
