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

/// The keys and labels whose value names the kind of puzzle.
pub const TYPE_KEYS: [&str; 4] = ["type", "variant", "kind", "mode"];
/// What files call the usual rules.
pub const CLASSIC_RULES: [&str; 11] = [
    "", "classic", "standard", "normal", "sudoku", "row", "rows", "column", "columns", "box",
    "boxes",
];
/// A line of more words is a sentence.
const LONGEST_NAME: usize = 4;

/// The variant that a key, a type or a page's name speaks of.
pub fn named_in(text: &str) -> Option<&'static str> {
    let letters = text.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    NAMES.iter().find(|(word, _)| letters.contains(word)).map(|&(_, name)| name)
}

/// The variant that a title such as `Killer Sudoku`, `mykillersudoku` or `Type: jigsaw` announces.
/// `Killer` alone may be a level, and a sentence may only mention one.
pub fn announced_by(title: &str) -> Option<&'static str> {
    let words = title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(LONGEST_NAME + 1).map(str::to_ascii_lowercase).collect();
    if words.len() > LONGEST_NAME {
        return None;
    }
    let is_announced = |name: &str| {
        let is_beside = |one: &str, other: &str| one == name && other == "sudoku";
        let is_pair = |pair: &[String]| {
            let [first, second] = [&pair[0], &pair[1]].map(String::as_str);
            is_beside(first, second)
                || is_beside(second, first)
                || (TYPE_KEYS.contains(&first) && second == name)
                || (name.contains("sudoku") && pair.concat() == name)
        };
        let is_inside = |word: &String| word.contains(&format!("{name}sudoku"));
        words.windows(2).any(is_pair) || words.iter().any(is_inside)
    };
    NAMES.iter().find(|(word, _)| is_announced(word)).map(|&(_, name)| name)
}

pub fn refusal(variant: &str, place: Word) -> ReadError {
    place.fault(format!("expected classic Sudoku, but this is the {variant} variant"))
}
