//! The marks with which a sum cannot be met, once few of its cells are empty.
//!
//! A set of totals is a bit set, so adding a digit to each of them is a shift.

use arrayvec::ArrayVec;

use super::Failed;
use super::innies::Sum;
use crate::grid::{Cell, CellSet, Premise, Shape};
use crate::search::general::cover::{Cover, Demand, Literal, bits_of};
use crate::search::general::trail::Trail;

/// With more empty cells than this, nearly any total can be reached.
const MOST_OPEN: usize = 3;

type Totals = u64;

pub struct Equation {
    pub cells: CellSet,
    terms: Vec<Term>,
    /// What the terms are worth together.
    total: isize,
}

/// A cell whose digits are worth 0, 1, 2 and so on. If it is subtracted, they count from the top.
#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    demand: Demand,
    top: Option<u8>,
}

impl Term {
    fn worth(self, slot: usize) -> usize {
        self.top.map_or(slot, |top| usize::from(top) - slot)
    }
}

/// An empty cell, with the slots of its marks.
type Open = (Term, u16);

impl Equation {
    pub fn new(sum: Sum, shape: Shape, cover: &Cover) -> Self {
        let term = |cell| Term {
            cell,
            demand: cover.demand(Premise::Cell(cell)).expect("the cell is empty"),
            top: sum.subtracted.contains(cell).then_some(shape.side() as u8 - 1),
        };
        let shift = (shape.side() * sum.subtracted.len()) as isize - sum.added.len() as isize;
        let cells = sum.cells();
        Self { cells, terms: cells.iter().map(term).collect(), total: sum.total + shift }
    }

    pub fn propagate(
        &self,
        trail: &mut Trail,
        placed: &[Literal],
        failed: &mut Failed,
    ) -> Result<(), Failed> {
        let mut open = ArrayVec::<Open, MOST_OPEN>::new();
        let mut left = self.total;
        failed.clear();
        for &term in &self.terms {
            let slots = trail.open(term.demand);
            if slots == 0 {
                let placed = placed[term.cell.index()];
                let digit = trail.cover.candidates[placed.variable()].digit;
                left -= term.worth(digit.index()) as isize;
                failed.push(!placed);
            } else if open.try_push((term, slots)).is_err() {
                return Ok(());
            }
        }
        if !(0..Totals::BITS as isize).contains(&left) || (open.is_empty() && left != 0) {
            return Err(failed.clone());
        }
        let filled = failed.len();
        for (index, &(term, slots)) in open.iter().enumerate() {
            let mut others = open.clone();
            others.remove(index);
            let reached = totals(&others);
            for slot in bits_of(slots) {
                let needed: Totals = 1 << left >> term.worth(slot);
                let mark = trail.cover.options(term.demand).in_slot(slot);
                if needed & reached == 0 && !trail.holds(!mark) {
                    failed.truncate(filled);
                    explain(needed, &others, trail.cover, failed);
                    trail.deduce(!mark, failed);
                }
            }
        }
        Ok(())
    }
}

/// All that some cells can be worth together.
fn totals(cells: &[Open]) -> Totals {
    cells.iter().fold(1, |totals, &(term, slots)| {
        bits_of(slots).fold(0, |all, slot| all | totals << term.worth(slot))
    })
}

/// Adds lost marks whose absence is enough to keep the cells from every total that is needed.
fn explain(needed: Totals, cells: &[Open], cover: &Cover, failed: &mut Failed) {
    let Some((&(term, _), later)) = cells.split_first() else { return };
    let (options, reached) = (cover.options(term.demand), totals(later));
    let mut still_needed = 0;
    for slot in bits_of(options.slots()) {
        let rest = needed >> term.worth(slot);
        if rest & reached == 0 { still_needed |= rest } else { failed.push(options.in_slot(slot)) }
    }
    explain(still_needed, later, cover, failed);
}
