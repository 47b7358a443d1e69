//! Steps as the public interface gives them. As in JSON, everything counts from 1.

use crate::grid::{CageId, Candidate, Digit, House, HouseKind, Premise, Symbols};
use crate::logic;
use crate::solve::{SolveStatus, Walkthrough};

/// A walkthrough, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deductions {
    /// The steps, in order.
    pub steps: Vec<Deduction>,
    /// Why there is no further step.
    pub status: SolveStatus,
}

/// One step of a walkthrough.
///
/// ```
/// use sudoku_tutor::{Constraint, Sudoku};
///
/// let puzzle: Sudoku = ".234341221434321".parse()?;
/// let step = &puzzle.walkthrough()[0];
/// let placed = step.placements[0];
/// assert_eq!((placed.row, placed.col, placed.value), (1, 1, 1));
/// assert!(step.eliminations.is_empty());
/// assert_eq!(step.premises, [Constraint::Cell { row: 1, col: 1 }]);
/// # Ok::<(), sudoku_tutor::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The technique's id, such as `x-wing`.
    pub technique: &'static str,
    /// The argument in words.
    pub text: String,
    /// The step as forums write it.
    pub notation: String,
    /// The values that it fills in. The candidates that those rule out are not listed.
    pub placements: Vec<CellValue>,
    /// The candidates that it removes.
    pub eliminations: Vec<CellValue>,
    /// The constraints that could not all be met if its conclusion were false.
    pub premises: Vec<Constraint>,
    /// The sums of a killer that belong with those constraints.
    pub sums: Vec<Sum>,
    /// Whether it also needs the fact that the puzzle has exactly one solution.
    pub assumes_unique: bool,
}

/// A value in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CellValue {
    /// The row, from 1 at the top.
    pub row: usize,
    /// The column, from 1 at the left.
    pub col: usize,
    /// The value, from 1 to the side, whichever symbol shows it.
    pub value: u8,
}

/// One thing that the rules demand. Rows, columns, boxes and values count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// This cell holds a value.
    Cell {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        col: usize,
    },
    /// This row holds this value.
    Row {
        /// Which row, from the top.
        number: usize,
        /// The value that it needs.
        value: u8,
    },
    /// This column holds this value.
    Column {
        /// Which column, from the left.
        number: usize,
        /// The value that it needs.
        value: u8,
    },
    /// This box, or this region of a jigsaw, holds this value.
    Box {
        /// Which one, in the order of their first cells: from left to right and then down.
        number: usize,
        /// The value that it needs.
        value: u8,
    },
    /// This diagonal holds this value.
    Diagonal {
        /// 1 falls from the top left corner, and 2 rises from the bottom left one.
        number: usize,
        /// The value that it needs.
        value: u8,
    },
    /// This window of a windoku holds this value.
    Window {
        /// Which window, from left to right and then down.
        number: usize,
        /// The value that it needs.
        value: u8,
    },
}

/// What some cells of a killer add up to. Those that do not cancel come to the totals of `add`
/// less those of `subtract`. A cage's own sum adds that cage and subtracts nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sum {
    /// What is added.
    pub add: Vec<Addend>,
    /// What is taken away.
    pub subtract: Vec<Addend>,
}

/// Cells whose total is known. They count from 1, as in a [`Constraint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Addend {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A box, or a region of a jigsaw.
    Box(usize),
    /// A diagonal.
    Diagonal(usize),
    /// A window of a windoku.
    Window(usize),
    /// A cage, in the order of their first cells.
    Cage(usize),
}

fn sum(sum: &logic::Sum) -> Sum {
    let cage = |id: &CageId| Addend::Cage(id.index() + 1);
    let house = |house: &House| {
        let addend = match house.kind {
            HouseKind::Row => Addend::Row,
            HouseKind::Column => Addend::Column,
            HouseKind::Box | HouseKind::Region => Addend::Box,
            HouseKind::Diagonal => Addend::Diagonal,
            HouseKind::Window => Addend::Window,
        };
        addend(house.number() + 1)
    };
    match sum {
        logic::Sum::Cage(id) => Sum { add: vec![cage(id)], subtract: Vec::new() },
        logic::Sum::Leftover { houses, cages } => Sum {
            add: houses.iter().map(house).collect(),
            subtract: cages.iter().map(cage).collect(),
        },
    }
}

impl Deductions {
    pub(super) fn new(walk: &Walkthrough, symbols: Symbols) -> Self {
        let steps = walk.steps().iter().enumerate().map(|(index, step)| {
            let told = walk.explain_in_words(index, symbols);
            Deduction {
                technique: step.technique.id,
                text: told.text(),
                notation: told.notation,
                placements: step.conclusion.placed().into_iter().map(cell_value).collect(),
                eliminations: step
                    .conclusion
                    .eliminated()
                    .iter()
                    .copied()
                    .map(cell_value)
                    .collect(),
                premises: step.premises.iter().copied().map(constraint).collect(),
                sums: step.sums().map(sum).collect(),
                assumes_unique: step.technique.needs_unique(),
            }
        });
        Self { steps: steps.collect(), status: walk.status() }
    }
}

pub(super) fn value(digit: Digit) -> u8 {
    u8::try_from(digit.value()).expect("values end at 16")
}

fn cell_value(Candidate { cell, digit }: Candidate) -> CellValue {
    CellValue { row: cell.row() + 1, col: cell.col() + 1, value: value(digit) }
}

fn constraint(premise: Premise) -> Constraint {
    match premise {
        Premise::Cell(cell) => Constraint::Cell { row: cell.row() + 1, col: cell.col() + 1 },
        Premise::House(house, digit) => {
            let number = house.number() + 1;
            let value = value(digit);
            match house.kind {
                HouseKind::Row => Constraint::Row { number, value },
                HouseKind::Column => Constraint::Column { number, value },
                HouseKind::Box | HouseKind::Region => Constraint::Box { number, value },
                HouseKind::Diagonal => Constraint::Diagonal { number, value },
                HouseKind::Window => Constraint::Window { number, value },
            }
        }
    }
}
