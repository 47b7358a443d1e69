//! Sudoku with other rules. Read as a classic puzzle, it would be silently wrong.

use super::ReadError;
use super::lines::Word;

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

pub fn refusal(variant: &str, place: Word) -> ReadError {
    place.fault(format!("expected classic Sudoku, but this is the {variant} variant"))
}
