//! The rules that a puzzle has beyond the classic ones, as its setter states them.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::{Cage, diagonal, windoku};
use crate::grid::{Cell, CellSet, Shape};

/// Plain data, which may be unfinished or wrong. [`super::Rules::new`] checks and compiles it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    pub diagonals: bool,
    pub windows: bool,
    /// They stand in place of the boxes.
    pub regions: Option<Vec<CellSet>>,
    pub cages: Vec<Cage>,
}

/// One of the rules that can be added to the classic ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    Diagonal,
    Windoku,
    Jigsaw,
    Killer,
}

/// What shows a house on the grid, where borders do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    /// A line through the cell, down from its top left corner.
    Falling(Cell),
    /// A line through the cell, up from its bottom left corner.
    Rising(Cell),
    Window(CellSet),
}

impl Decoration {
    pub fn cells(self) -> CellSet {
        match self {
            Self::Falling(cell) | Self::Rising(cell) => cell.into(),
            Self::Window(cells) => cells,
        }
    }
}

/// Why a variant is not a set of rules. A sum that cannot be met is no such fault: that is a puzzle
/// with no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("a {0} has no boxes, so it needs regions")]
    NoBoxes(Shape),
    #[error("windows need a 9×9, but this is a {0}")]
    WindowsDoNotFit(Shape),
    #[error("{0} is outside the grid")]
    Outside(Cell),
    #[error("{0} is in no region")]
    NoRegion(Cell),
    #[error("{0} is in two regions")]
    TwoRegions(Cell),
    #[error("the region at {first} should have {side} cells, but has {cells}")]
    RegionSize { first: Cell, cells: usize, side: usize },
    #[error("{0} is in two cages")]
    TwoCages(Cell),
    #[error("a cage has no cells")]
    EmptyCage,
    #[error("the cage at {first} has {cells} cells, but there are only {side} different digits")]
    CageSize { first: Cell, cells: usize, side: usize },
    #[error("the cage at {first} has the sum {sum}, which is no sum of digits")]
    CageSum { first: Cell, sum: usize },
}

impl Variant {
    pub fn has(&self, rule: Rule) -> bool {
        match rule {
            Rule::Diagonal => self.diagonals,
            Rule::Windoku => self.windows,
            Rule::Jigsaw => self.regions.is_some(),
            Rule::Killer => !self.cages.is_empty(),
        }
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(|&rule| self.has(rule))
    }

    /// Such as `diagonal killer`. Classic Sudoku has none.
    pub fn name(&self) -> Option<String> {
        Some(self.rules().join(" ")).filter(|name| !name.is_empty())
    }

    pub fn decorations(&self, shape: Shape) -> Vec<Decoration> {
        let lines = self.diagonals.then(|| diagonal::decorations(shape));
        let windows = self.windows.then(windoku::decorations);
        windows.into_iter().flatten().chain(lines.into_iter().flatten()).collect()
    }
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::Diagonal, Self::Windoku, Self::Jigsaw, Self::Killer];

    pub fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found =
            Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or("the rules are diagonal, windoku, jigsaw and killer")
    }
}

/// Every cell of some groups, or else why they do not lie side by side in the grid.
pub(super) fn union(
    shape: Shape,
    groups: impl IntoIterator<Item = CellSet>,
    twice: fn(Cell) -> RuleError,
) -> Result<CellSet, RuleError> {
    groups.into_iter().try_fold(CellSet::EMPTY, |seen, cells| {
        let outside = (cells - shape.cells()).first().map(RuleError::Outside);
        outside.or((cells & seen).first().map(twice)).map_or(Ok(seen | cells), Err)
    })
}
