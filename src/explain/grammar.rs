//! The little grammar that explanations need: lists, numbers and plurals.

use std::borrow::Cow;

use itertools::Itertools;

use super::{Phrase, Prose, Term, prose};
use crate::grid::{House, HouseKind};

/// Joins items as in `2, 6 and 8`.
pub fn list(items: impl IntoIterator<Item = impl Phrase>, conjunction: &'static str) -> Prose {
    let words = |words: &'static str| Term::Words(words).into();
    let mut items = items.into_iter().enumerate().peekable();
    let mut prose = Prose::default();
    while let Some((index, item)) = items.next() {
        match (index, items.peek()) {
            (0, _) => {}
            (_, Some(_)) => prose.push(words(", ")),
            (_, None) if conjunction == "and" => prose.push(words(" and ")),
            (_, None) => [" ", conjunction, " "].into_iter().for_each(|w| prose.push(words(w))),
        }
        item.append_to(&mut prose);
    }
    prose
}

/// `a ` or `an `, to go before a digit's symbol.
pub fn article(symbol: &str) -> &'static str {
    match symbol {
        "8" | "11" | "A" | "E" | "F" | "H" | "I" | "L" | "M" | "N" | "O" => "an ",
        _ => "a ",
    }
}

/// Such as `rows 2 and 6`, or `row 4 and box 9`.
pub fn houses(houses: &[House]) -> Prose {
    match houses.iter().map(|house| house.kind).all_equal_value() {
        Ok(kind) if houses.len() > 1 && kind != HouseKind::Diagonal => {
            prose!({kind.plural()} " " {list(houses.iter().map(|house| house.number() + 1), "and")})
        }
        _ => list(houses, "and"),
    }
}

const WORDS: [&str; 10] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn spelt(n: u64) -> Cow<'static, str> {
    WORDS.get(n as usize).map_or_else(|| figure(n).into(), |&word| word.into())
}

/// A small number in words, and a large one with its thousands apart.
pub fn number(n: impl TryInto<u64>) -> String {
    spelt(n.try_into().unwrap_or(u64::MAX)).into()
}

/// Such as `69,175,316`.
pub fn figure(n: u64) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", figure(n / 1000), n % 1000) }
}

/// Such as `no guesses`, `one cell` or `12 dead ends`.
pub fn counted(n: impl TryInto<u64>, noun: &str) -> String {
    let n = n.try_into().unwrap_or(u64::MAX);
    let ending = match n {
        1 => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    [&spelt(n), " ", noun, ending].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!(list(["2", "6", "8"], "and").plain(), "2, 6 and 8");
        assert_eq!(list(["2"], "or").plain(), "2");
        assert_eq!(counted(0, "guess"), "no guesses");
        assert_eq!(counted(1, "cell"), "one cell");
        assert_eq!(counted(1_002_030, "dead end"), "1,002,030 dead ends");
    }
}
