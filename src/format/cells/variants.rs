//! How files speak of other rules. Read as a classic puzzle, a variant would be silently wrong.

use itertools::Itertools;

use super::RuleList;
use crate::format::input::{ReadError, Result, Word};
use crate::grid::{Rule, Rules, Shape, Variant};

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
    ("hypersudoku", "windoku"),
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
pub const KNOWN: &str = "expected classic, diagonal, windoku, jigsaw or killer Sudoku";
/// A line of more words is a sentence.
const LONGEST_NAME: usize = 4;
const MOST_NAMED: usize = 8;

/// The variants that a key, a type or a page's name speaks of.
pub fn all_named_in(text: &str) -> impl Iterator<Item = &'static str> + use<> {
    let letters = text.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    NAMES.iter().filter(move |(word, _)| letters.contains(word)).map(|&(_, name)| name)
}

pub fn named_in(text: &str) -> Option<&'static str> {
    all_named_in(text).next()
}

/// The variants that a title such as `Killer Sudoku`, `mykillersudoku` or `Type: jigsaw` announces.
/// `Killer` alone may be a level, and a sentence may only mention one.
pub fn announced_by(title: &str) -> Vec<&'static str> {
    let words = title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(LONGEST_NAME + 1).map(str::to_ascii_lowercase).collect();
    if words.len() > LONGEST_NAME {
        return Vec::new();
    }
    let is_word = |name: &str| words.iter().any(|word| word == name);
    let is_announced = |name: &str| {
        let is_beside = |one: &str, other: &str| one == name && other == "sudoku";
        let is_pair = |pair: &[String]| {
            let [first, second] = [&pair[0], &pair[1]].map(String::as_str);
            is_beside(first, second)
                || is_beside(second, first)
                || ((TYPE_KEYS.contains(&first) || first == "rules") && second == name)
                || (name.contains("sudoku") && pair.concat() == name)
        };
        let is_inside = |word: &String| word.contains(&format!("{name}sudoku"));
        words.windows(2).any(is_pair)
            || words.iter().any(is_inside)
            || (name.contains("doku") && is_word(name))
    };
    if !NAMES.iter().any(|(word, _)| is_announced(word)) {
        return Vec::new();
    }
    let named = NAMES.iter().filter(|(word, _)| is_announced(word) || is_word(word));
    named.map(|&(_, name)| name).collect_vec()
}

/// The rules of these variants, or the refusal of the first that we lack.
pub fn rules(names: impl IntoIterator<Item = &'static str>, place: Word) -> Result<RuleList> {
    names.into_iter().map(|name| name.parse::<Rule>().map_err(|_| refusal(name, place))).collect()
}

pub fn checked(shape: Shape, variant: Variant, place: Word) -> Result<Rules> {
    Rules::new(shape, variant).map_err(|fault| place.fault(fault))
}

/// Names the first few of some rules that we lack.
pub fn unknown(names: impl Iterator<Item = String>) -> String {
    let names = names.unique().take(MOST_NAMED).join(", ");
    format!("{KNOWN}, but this has rules that are not known: {names}")
}

pub fn refusal(variant: &str, place: Word) -> ReadError {
    place.fault(match variant.parse::<Rule>() {
        Ok(rule) => format!(
            "this is {rule} Sudoku in a form that is not read; write it as plain text, under the \
             line `rules: {rule}`"
        ),
        Err(_) => format!("{KNOWN}, but this is the {variant} variant"),
    })
}
