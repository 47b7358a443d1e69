//! The table of techniques. Adding one takes a row here and a finder.

mod repertoire;
mod singles;

pub use repertoire::{Level, Repertoire};

use super::scan::{Scan, Sink};
use crate::budget::Flow;

type Finder = fn(&Scan, &mut Sink) -> Flow;

pub struct Technique {
    pub id: &'static str,
    pub name: &'static str,
    pub level: Level,
    pub(super) find: Finder,
}

impl Technique {
    /// Every technique, in the order in which they are tried: the easiest to spot first.
    pub fn all() -> &'static [Self] {
        TABLE
    }

    /// Without the other name that follows it in brackets.
    pub fn short_name(&self) -> &'static str {
        self.name.split(" (").next().unwrap_or(self.name)
    }

    pub fn is_single(&self) -> bool {
        self.level == Level::Easy
    }
}

const fn row(id: &'static str, name: &'static str, level: Level, find: Finder) -> Technique {
    Technique { id, name, level, find }
}

static TABLE: &[Technique] = &[
    row("naked-single", "Elimination (naked single)", Level::Easy, singles::naked),
    row("hidden-single", "Singleton (hidden single)", Level::Easy, singles::hidden),
];
