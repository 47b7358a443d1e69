//! A killer's simplest check: cages that cover the grid must add up to what its digits do.

use std::fmt;

use crate::grid::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    /// What the sums come to.
    pub cages: usize,
    /// What they should: 405 in a 9×9.
    pub grid: usize,
}

impl Total {
    /// `None` unless every cell is in a cage.
    pub fn of(rules: &Rules) -> Option<Self> {
        rules.cells().iter().all(|cell| rules.cage_of(cell).is_some()).then(|| Self {
            cages: rules.variant().cages.iter().map(|cage| cage.sum).sum(),
            grid: rules.side() * rules.shape().house_sum(),
        })
    }

    pub fn if_wrong(rules: &Rules) -> Option<Self> {
        Self::of(rules).filter(|total| total.cages != total.grid)
    }
}

/// Says how a wrong total is out, without a capital or a full stop.
impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { cages, grid } = *self;
        let (gap, way) = (cages.abs_diff(grid), if cages > grid { "more" } else { "less" });
        write!(f, "the sums come to {cages}, which is {gap} {way} than the {grid} of a full grid")
    }
}
