//! Levels, and sets of techniques.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::Technique;

/// How hard a technique is to spot, and so how hard a puzzle that needs it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Intersections, pairs and triples.
    Medium,
    /// Quads, fish, wings, single-digit patterns and uniqueness.
    Hard,
    /// Chains and almost locked sets.
    Expert,
    /// Set logic, exocets, tridagons, and forcing chains and nets.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    pub(crate) fn named(name: &str) -> Result<Self, &'static str> {
        let found = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name));
        found.ok_or("the levels are easy, medium, hard, expert and extreme")
    }

    /// What it adds to the level before it.
    pub(crate) fn about(self) -> &'static str {
        match self {
            Self::Easy => "Elimination and singleton",
            Self::Medium => "Also intersections, pairs and triples",
            Self::Hard => "Also fish, wings, colouring and uniqueness",
            Self::Expert => "Also chains and almost locked sets",
            Self::Extreme => "Also exotic patterns, forcing chains and nets",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The techniques that may be used: a bit for each row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repertoire(u128);

impl Repertoire {
    pub fn of(wanted: impl Fn(&Technique) -> bool) -> Self {
        Self(Technique::all().iter().positions(wanted).map(|row| 1 << row).sum())
    }

    pub fn all() -> Self {
        Self::of(|_| true)
    }

    pub fn up_to(level: Level) -> Self {
        Self::of(|technique| technique.level <= level)
    }

    pub fn singles() -> Self {
        Self::of(Technique::is_single)
    }

    /// The technique, and all that are tried before it.
    pub fn through(technique: &Technique) -> Self {
        Self((Self::only(technique).0 << 1) - 1)
    }

    pub fn only(technique: &Technique) -> Self {
        Self::of(|other| other.id == technique.id)
    }

    /// Those of its techniques that are wanted.
    pub fn keeping(self, wanted: impl Fn(&Technique) -> bool) -> Self {
        Self::of(|technique| self.includes(technique) && wanted(technique))
    }

    pub fn includes(self, technique: &Technique) -> bool {
        self.iter().any(|other| other.id == technique.id)
    }

    /// Simplest first.
    pub fn iter(self) -> impl Iterator<Item = &'static Technique> {
        self.rows().map(|(_, technique)| technique)
    }

    /// With their places in the table.
    pub fn rows(self) -> impl Iterator<Item = (usize, &'static Technique)> {
        Technique::all().iter().enumerate().filter(move |(row, _)| self.0 >> row & 1 == 1)
    }
}

/// Reads a comma-separated list of ids and levels.
impl FromStr for Repertoire {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut rows = 0;
        for name in text.split(',').map(str::trim) {
            rows |= match Level::named(name) {
                Ok(level) => Self::up_to(level).0,
                _ if name.eq_ignore_ascii_case("singles") => Self::singles().0,
                _ => Self::only(Technique::named(name)?).0,
            };
        }
        Ok(Self(rows))
    }
}

/// The names in a step's notation that are not those of its technique.
const ALIASES: [(&str, &str); 5] = [
    ("MSLS", "set-logic"),
    ("SK loop", "set-logic"),
    ("UR", "unique-rectangle"),
    ("Hidden UR", "hidden-rectangle"),
    ("Simple Colors", "simple-coloring"),
];

impl Technique {
    /// Finds a technique by its id or by a name that it is printed under, or the plural of that.
    /// Case and punctuation do not matter.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let bare = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let is_meant =
            |own: &str| matches!(bare(name).strip_prefix(&bare(own)), Some("" | "s" | "es"));
        let is_called = |it: &&Self| {
            let aliases = ALIASES.iter().filter(|alias| alias.1 == it.id).map(|alias| alias.0);
            [it.id, it.name].into_iter().chain(it.name.split('(')).chain(aliases).any(is_meant)
        };
        let by_id = Self::all().iter().find(|it| it.id == name);
        by_id.or_else(|| Self::all().iter().find(is_called)).ok_or_else(|| {
            format!("there is no technique called {name:?}; `sudoku-tutor learn` shows them all")
        })
    }
}
