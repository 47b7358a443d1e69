//! A grid that was typed without its rules. Nothing in its digits shows that it had any.

use itertools::Itertools;

use super::COUNT_LIMIT;
use crate::budget::{Budget, Cancel};
use crate::grid::{Clash, Grid, Puzzle, Rule, Rules, Variant};
use crate::solve::{Solutions, Verdict};

/// Guesses allowed under each set of rules.
const WORK: u64 = 20_000;

/// Diagonals, windows or both, under which a classic grid has exactly one solution.
#[derive(Clone)]
pub struct OtherRules(pub Rules);

impl OtherRules {
    /// For a puzzle with so many solutions as it stands. Further houses can only take solutions
    /// away, so it searches only if there are several, and then mostly for microseconds.
    pub fn of(puzzle: &Puzzle, solutions: Solutions, cancel: &Cancel) -> Option<Self> {
        puzzle.rules().as_classic().filter(|_| solutions == Solutions::Several)?;
        [(true, false), (false, true), (true, true)].into_iter().find_map(|(diagonals, windows)| {
            let variant = Variant { diagonals, windows, ..Variant::default() };
            let rules = Rules::new(puzzle.shape(), variant).ok()?;
            let verdict = Verdict::of(&puzzle.under(&rules).start(), &Budget::new(WORK, cancel))?;
            (verdict.solutions() == Solutions::One).then_some(Self(rules))
        })
    }

    /// Such as `a diagonal Sudoku`.
    pub fn name(&self) -> &'static str {
        match (self.0.has(Rule::Diagonal), self.0.has(Rule::Windoku)) {
            (true, false) => "a diagonal Sudoku",
            (true, true) => "a diagonal windoku",
            (false, _) => "a windoku",
        }
    }

    /// The houses that it adds, such as `both long diagonals`.
    pub fn houses(&self) -> String {
        let name = |rule| match rule {
            Rule::Diagonal => "both long diagonals",
            _ => "four windows of 3×3",
        };
        self.0.variant().rules().map(name).join(" and ")
    }

    /// Such as `--rules diagonal`.
    pub fn option(&self) -> String {
        format!("--rules {}", self.0.variant().rules().join(","))
    }

    /// For the command line, without a capital or a full stop.
    pub fn advice(&self) -> String {
        format!("it has exactly one solution as {}; add {}", self.name(), self.option())
    }
}

/// What the command line says about a count that suggests other rules.
pub fn variant_remark(puzzle: &Puzzle, count: u64) -> Option<String> {
    puzzle.rules().as_classic()?;
    if let Some(other) = OtherRules::of(puzzle, Solutions::counted(count), &Cancel::default()) {
        return Some(other.advice());
    }
    let givens = &puzzle.givens;
    let remark = if count >= COUNT_LIMIT {
        "a puzzle with very many solutions may be a variant with other rules, such as jigsaw or \
         killer"
    } else if count == 0 && givens.clashes().next().is_some() && !clashes_in_line(givens) {
        "a puzzle whose givens clash only in boxes may be a jigsaw, which needs its regions"
    } else {
        return None;
    };
    Some(remark.into())
}

/// Whether a row or a column repeats a digit, which no variant allows.
pub fn clashes_in_line(givens: &Grid) -> bool {
    givens.clashes().any(|Clash { cells: [a, b], .. }| a.row() == b.row() || a.col() == b.col())
}
