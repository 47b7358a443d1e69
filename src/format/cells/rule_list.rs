//! The names of rules, as a file or a call lists them.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::variants::CLASSIC_RULES;
use crate::format::input::quoted;
use crate::grid::{Rule, Variant};

/// What else the rules are called.
const OTHER_NAMES: [(&str, Rule); 8] = [
    ("x", Rule::Diagonal),
    ("diagonals", Rule::Diagonal),
    ("hyper", Rule::Windoku),
    ("windows", Rule::Windoku),
    ("irregular", Rule::Jigsaw),
    ("squiggly", Rule::Jigsaw),
    ("regions", Rule::Jigsaw),
    ("cages", Rule::Killer),
];
/// Words that may stand among the names.
const FILLERS: [&str; 6] = ["and", "with", "rules", "apply", "none", "9x9"];

/// Which rules apply, without their regions and cages. Classic Sudoku has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleList([bool; Rule::ALL.len()]);

impl RuleList {
    pub fn has(self, rule: Rule) -> bool {
        self.0[rule as usize]
    }

    pub fn with(mut self, rule: Rule) -> Self {
        self.0[rule as usize] = true;
        self
    }

    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |&rule| self.has(rule))
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The rules that a name alone settles: diagonals and windows.
    pub fn houses(self) -> Variant {
        let (diagonals, windows) = (self.has(Rule::Diagonal), self.has(Rule::Windoku));
        Variant { diagonals, windows, ..Variant::default() }
    }

    /// Says how to give the regions or cages that are named, if the variant has none.
    pub fn lacking_in(self, variant: &Variant) -> Option<&'static str> {
        self.iter().filter(|&rule| !variant.has(rule)).find_map(|rule| match rule {
            Rule::Diagonal | Rule::Windoku => None,
            Rule::Jigsaw => Some(
                "a jigsaw needs its regions: under the givens, write `regions:` and a map with a \
                 letter for each cell",
            ),
            Rule::Killer => Some(
                "a killer needs its cages: write `cages:` and then one a line, such as \
                 `12 = r1c1 r1c2`",
            ),
        })
    }
}

impl FromIterator<Rule> for RuleList {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::default(), Self::with)
    }
}

/// Such as `diagonal,windoku` or `Killer Sudoku-X`.
impl FromStr for RuleList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rule = |word: &str| {
            let name = word.to_ascii_lowercase().replace("sudoku", "").replace('-', "");
            let other = OTHER_NAMES.iter().find(|(other, _)| *other == name).map(|found| found.1);
            let says_nothing = CLASSIC_RULES.iter().chain(&FILLERS).any(|known| *known == name);
            let cause = || {
                format!("expected diagonal, windoku, jigsaw or killer, but found {}", quoted(word))
            };
            (!says_nothing).then(|| name.parse().ok().or(other).ok_or_else(cause))
        };
        text.split(|c: char| !c.is_alphanumeric() && c != '-').filter_map(rule).collect()
    }
}

impl fmt::Display for RuleList {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.iter().join(" "))
    }
}
