//! What a title or a note says about variants, so that none is read as classic in silence.

use itertools::Itertools;

use super::cages::CageLine;
use super::values::SMALLEST_GRID;
use super::variants::{NAMES, TYPE_KEYS};
use crate::grid::{Rule, Rules};

/// Names that count only as whole words, since they are also parts of others.
const WHOLE_NAMES: [(&str, &str); 6] = [
    ("hyper", "windoku"),
    ("killerx", "diagonal"),
    ("jigsawx", "diagonal"),
    ("thermometer", "thermo"),
    ("consecutive", "non-consecutive"),
    ("nonconsecutive", "non-consecutive"),
];
/// These start a word that takes the meaning from the one before it, as in `Sudoku X-Wing`.
const QUALIFIERS: [&str; 6] = ["wing", "cycle", "chain", "colo", "symmetr", "false"];
/// Words that add nothing to a name.
const FILLERS: [&str; 5] = ["sudoku", "puzzle", "rules", "and", "no"];
/// A line of more words is a sentence.
const LONGEST_TITLE: usize = 4;
const MOST_WORDS: usize = 100;

/// The variants that some text speaks of.
#[derive(Default)]
pub struct Naming {
    pub names: Vec<&'static str>,
    /// Whether it reads as their title, as `Daily Killer Sudoku` and `Type: jigsaw` do. `Killer`
    /// alone may be a level, and `diagonal` a symmetry.
    pub is_title: bool,
    /// Whether it says nothing else.
    pub is_alone: bool,
}

impl Naming {
    pub fn of(text: &str) -> Self {
        // Most text ends here.
        if !text.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).any(may_name) {
            return Self::default();
        }
        let text = text.to_ascii_lowercase();
        let words = words(&text);
        let (mut naming, mut others) = (Self::default(), words.clone());
        for (at, (name, variant)) in
            (0..words.len()).flat_map(|at| all_names().map(move |n| (at, n)))
        {
            let Some(length) = spelling(name, &words[at..]) else { continue };
            let before = words[..at].last().copied().unwrap_or_default();
            naming.is_title |= words[at..].iter().take(length + 1).any(|it| it.contains("doku"))
                || ["sudoku", "rules"].iter().chain(&TYPE_KEYS).contains(&before);
            naming.names.push(variant);
            others[at..at + length].fill(FILLERS[0]);
        }
        naming.is_title &= words.len() <= LONGEST_TITLE;
        naming.is_alone = !naming.names.is_empty()
            && others.iter().all(|word| FILLERS.contains(word))
            && words[0] != "no"
            && !text.contains([':', '=']);
        naming
    }
}

/// Whether the text is a lone `X`, or has one after a whole puzzle.
fn ends_in_cross(text: &str) -> bool {
    let mut words = text.rsplit(|c| " \t,;#/()\"".contains(c)).filter(|word| !word.is_empty());
    words.next().is_some_and(|last| last.eq_ignore_ascii_case("x"))
        && words.next().is_none_or(|cells| cells.len() >= SMALLEST_GRID)
}

fn all_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    NAMES.iter().chain(&WHOLE_NAMES).copied()
}

/// Whether the letters start as a name does, or have `doku` in them.
fn may_name(word: &[u8]) -> bool {
    let Some(start) = word.first_chunk::<4>().map(|it| it.map(|c| c.to_ascii_lowercase())) else {
        return false;
    };
    all_names().any(|(name, _)| name.as_bytes().first_chunk() == Some(&start))
        || word.windows(4).any(|part| part.eq_ignore_ascii_case(b"doku"))
}

/// The words that may name a variant. The `x` of `9x9` is none, nor is a `diagonal` symmetry.
fn words(text: &str) -> Vec<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_size = |word: &str| {
        let (before, after) = text.split_at(word.as_ptr().addr() - text.as_ptr().addr());
        before.trim_end().ends_with(is_digit) && after[1..].trim_start().starts_with(is_digit)
    };
    let all = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let all = all.filter(|word| *word != "x" || !is_size(word)).take(MOST_WORDS).collect_vec();
    let word = |at: usize| {
        let is_qualified =
            all.get(at + 1).is_some_and(|next| QUALIFIERS.iter().any(|it| next.starts_with(it)));
        if is_qualified || all[..at].ends_with(&["symmetry"]) { "" } else { all[at] }
    };
    (0..all.len()).map(word).collect()
}

/// How many of the first words spell the name, as `cages`, `anti knight` and `mykillersudoku` do.
fn spelling(name: &str, words: &[&str]) -> Option<usize> {
    let first = words[0];
    let lead = first.strip_suffix("sudoku").or(first.strip_suffix("sudokus"));
    if first == name
        || first.strip_suffix('s') == Some(name)
        || lead.is_some_and(|lead| lead.ends_with(name))
    {
        return Some(1);
    }
    (!first.is_empty() && name.strip_prefix(first)? == *words.get(1)?).then_some(2)
}

/// A variant that the text around a puzzle speaks of, too loosely for its rule to be taken.
#[derive(Clone, Copy)]
pub struct Mention {
    name: &'static str,
    /// Whether it is worth a remark even if the puzzle is proper without the rule.
    pub is_pointed: bool,
}

impl Mention {
    pub fn all_in(text: &str) -> Vec<Self> {
        let Naming { names, is_title, is_alone } = Naming::of(text);
        let is_pointed = is_title || is_alone;
        let cage = CageLine::new(text);
        let cage = (cage.is_likely() || cage.is_explicit())
            .then_some(Self { name: Rule::Killer.name(), is_pointed: true });
        let cross =
            ends_in_cross(text).then_some(Self { name: Rule::Diagonal.name(), is_pointed: true });
        names.into_iter().map(|name| Self { name, is_pointed }).chain(cage).chain(cross).collect()
    }

    /// What to say, unless the puzzle has that rule.
    pub fn remark(self, rules: &Rules) -> Option<String> {
        let name = self.name;
        let advice = match name.parse() {
            Ok(rule) if rules.has(rule) => return None,
            Ok(Rule::Diagonal | Rule::Windoku) => format!("--rules {name} adds it"),
            Ok(Rule::Jigsaw) => "it needs a map under `regions:`".into(),
            Ok(Rule::Killer) => "it needs its cages under `cages:`".into(),
            Err(_) => "it is not known".into(),
        };
        Some(format!(
            "the text by the grid may mean the {name} rule, which was not taken: {advice}"
        ))
    }
}
