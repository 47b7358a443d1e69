//! Small changes to the givens or the sums that leave exactly one solution.

use crate::explain::list;
use crate::format::{self, Format};
use crate::grid::{Cage, Candidate, Cell, CellSet, Digit, Puzzle, Rules, Symbols};

/// What happens to one cell's given, or to sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Add(Candidate),
    Replace { cell: Cell, old: Digit, new: Digit },
    Remove(Candidate),
    Sum { cage: Cage, new: usize },
    SwapSums(Cage, Cage),
}

impl Change {
    /// Where the given or the sums are written.
    pub fn cells(self) -> CellSet {
        match self {
            Self::Add(given) | Self::Remove(given) => given.cell.into(),
            Self::Replace { cell, .. } => cell.into(),
            Self::Sum { cage, .. } => cage.first().into(),
            Self::SwapSums(one, other) => [one.first(), other.first()].into(),
        }
    }

    fn apply(self, puzzle: &mut Puzzle) {
        match self {
            Self::Add(Candidate { cell, digit: new }) | Self::Replace { cell, new, .. } => {
                puzzle.givens[cell] = Some(new)
            }
            Self::Remove(given) => puzzle.givens[given.cell] = None,
            Self::Sum { cage, new } => *puzzle = with_sums(puzzle, &[(cage, new)]),
            Self::SwapSums(one, other) => {
                *puzzle = with_sums(puzzle, &[(one, other.sum), (other, one.sum)])
            }
        }
    }

    pub fn verb(self) -> &'static str {
        match self {
            Self::Add(_) => "add",
            Self::Replace { .. } | Self::Sum { .. } => "change",
            Self::Remove(_) => "remove",
            Self::SwapSums(..) => "swap",
        }
    }

    /// What follows the verb, such as `r2c3 from 4 to 8`.
    pub fn object(self, symbols: Symbols) -> String {
        match self {
            Self::Add(given) => format!("{} in {}", symbols.show(given.digit), given.cell),
            Self::Replace { cell, old, new } => {
                format!("{cell} from {} to {}", symbols.show(old), symbols.show(new))
            }
            Self::Remove(given) => format!("the {} in {}", symbols.show(given.digit), given.cell),
            Self::Sum { cage, new } => {
                format!("the sum at {} from {} to {new}", cage.first(), cage.sum)
            }
            Self::SwapSums(one, other) => {
                let [one, other] =
                    [one, other].map(|cage| format!("{} at {}", cage.sum, cage.first()));
                format!("the sums {one} and {other}")
            }
        }
    }
}

fn with_sums(puzzle: &Puzzle, sums: &[(Cage, usize)]) -> Puzzle {
    let mut variant = puzzle.rules().variant().clone();
    for cage in &mut variant.cages {
        cage.sum = sums.iter().find(|(old, _)| old == cage).map_or(cage.sum, |&(_, new)| new);
    }
    puzzle.under(&Rules::new(puzzle.shape(), variant).expect("each sum is one that digits make"))
}

/// Changes that leave exactly one solution.
#[derive(Clone, Debug)]
pub struct Repair {
    pub changes: Vec<Change>,
    /// The puzzle after them.
    pub puzzle: Puzzle,
}

impl Repair {
    pub(super) fn new(puzzle: &Puzzle, changes: Vec<Change>) -> Self {
        let mut puzzle = Puzzle { progress: None, ..puzzle.clone() };
        changes.iter().for_each(|change| change.apply(&mut puzzle));
        Self { changes, puzzle }
    }

    pub fn cells(&self) -> CellSet {
        self.changes.iter().flat_map(|change| change.cells()).collect()
    }

    pub fn is_addition(&self) -> bool {
        matches!(self.changes[..], [Change::Add(_)])
    }

    pub fn is_removal(&self) -> bool {
        matches!(self.changes[..], [Change::Remove(_)])
    }

    pub fn is_of_sums(&self) -> bool {
        matches!(self.changes[..], [Change::Sum { .. } | Change::SwapSums(..)])
    }

    /// Whether it makes the pattern of givens look the same upside down. Most printed puzzles do,
    /// so this points to the slip.
    pub fn restores_symmetry(&self) -> bool {
        let last = self.puzzle.shape().side() - 1;
        let opposite = |cell: Cell| Cell::new(last - cell.row(), last - cell.col());
        let filled = self.puzzle.givens.filled();
        (self.is_addition() || self.is_removal())
            && self.cells().iter().all(|cell| opposite(cell) != cell)
            && filled.iter().all(|cell| filled.contains(opposite(cell)))
    }

    /// Says what to do, such as `change r2c3 from 4 to 8`.
    pub fn describe(&self) -> String {
        let say =
            |change: &Change| format!("{} {}", change.verb(), change.object(self.puzzle.symbols));
        list(self.changes.iter().map(say), "and").plain()
    }

    /// The repaired puzzle on one line: its givens, or its marks if those are part of the puzzle.
    /// Its rules are left out.
    pub fn line(&self) -> String {
        if self.puzzle.excluded.is_none() {
            return self.puzzle.givens.line();
        }
        format::write(&self.puzzle, Format::Sukaku).expect("it fits every size").trim_end().into()
    }

    /// The same line with any rules after it, so that it reads back as the repaired puzzle.
    pub fn line_with_rules(&self) -> String {
        format::line_with_rules(&self.line(), self.puzzle.rules())
    }
}
