//! What files call other rules, and the refusal of those that are not read.

use itertools::Itertools;

use super::RuleList;
use crate::format::input::{ReadError, Result, Word};
use crate::grid::{Rule, Rules, Shape, Variant};

/// What files call a variant, in lower case and without punctuation, and its name.
pub const NAMES: &[(&str, &str)] = &[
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
const MOST_NAMED: usize = 8;

/// The variants that a key, a type or a page's name speaks of.
pub fn all_named_in(text: &str) -> impl Iterator<Item = &'static str> + use<> {
    let letters = text.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    NAMES.iter().filter(move |(word, _)| letters.contains(word)).map(|&(_, name)| name)
}

pub fn named_in(text: &str) -> Option<&'static str> {
    all_named_in(text).next()
}

/// The rules of these variants, or the refusal of the first that we lack.
pub fn rules(names: impl IntoIterator<Item = &'static str>, place: Word) -> Result<RuleList> {
    names.into_iter().map(|name| name.parse::<Rule>().map_err(|_| refusal(name, place))).collect()
}

pub fn checked(shape: Shape, variant: Variant, place: Word) -> Result<Rules> {
    Rules::new(shape, variant).map(Rules::simplified).map_err(|fault| place.fault(fault))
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
