//! What a rule is made of.

use crate::grid::{CellSet, House};

/// One rule of a puzzle, as plain data.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Rule {
    pub houses: Vec<(House, CellSet)>,
}
