//! All that changes during the search. A guess copies it, so nothing has to be undone.

use std::ops::Index;

use arrayvec::ArrayVec;

use super::agenda::Agenda;
use crate::grid::{Board, Cell, CellSet, DigitSet, Grid, MAX_SIDE, Rules};

/// A cell is in five houses at most, and in one cage.
const MOST_PEERS: usize = 6 * MAX_SIDE;

pub struct DeadEnd;

/// What a change in one cell bears on.
#[derive(Clone, Default)]
pub struct Links {
    pub peers: CellSet,
    /// Those of the peers that the board left empty. A list is quicker to go through than a set.
    pub empty_peers: ArrayVec<Cell, MOST_PEERS>,
    /// The constraints that it is in.
    pub constraints: Agenda,
    /// Those of them that sleep until enough cells are filled.
    pub sleepers: Vec<u16>,
}

#[derive(Clone)]
pub struct State<'a> {
    links: &'a [Links; Cell::COUNT],
    digits: [DigitSet; Cell::COUNT],
    /// The cells that are not filled yet.
    open: CellSet,
    /// Those of them that have one digit left.
    singles: CellSet,
    /// The constraints in which a cell has changed since they were last applied.
    due: Agenda,
    awake: Agenda,
    /// For each constraint, how many more of its cells must be filled to wake it.
    waits: [i8; Agenda::ROOM],
}

impl<'a> State<'a> {
    /// Every empty cell of the board must have a mark.
    pub fn new(board: &Board, links: &'a [Links; Cell::COUNT], waits: &[i8]) -> Self {
        let mut state = Self {
            links,
            digits: [DigitSet::EMPTY; Cell::COUNT],
            open: board.empty(),
            singles: board.empty().iter().filter(|&cell| board.marks(cell).len() == 1).collect(),
            due: Agenda::ALL,
            awake: Agenda::default(),
            waits: [0; Agenda::ROOM],
        };
        for cell in board.shape().cells() {
            state.digits[cell.index()] = board.possible(cell);
        }
        for (number, &wait) in waits.iter().enumerate() {
            state.waits[number] = wait;
            state.awake.insert_if(number, wait <= 0);
        }
        state
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> &'a CellSet {
        &self.links[cell.index()].peers
    }

    pub fn grid(&self, rules: &Rules) -> Grid {
        Grid::from_values(rules, rules.cells().iter().map(|cell| self[cell].single()))
    }

    /// Leaves a cell with fewer digits than it had, but with one at least.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, digits: DigitSet) {
        self.digits[cell.index()] = digits;
        self.due.add(&self.links[cell.index()].constraints);
        if !has_several(digits) {
            self.singles.insert(cell);
        }
    }

    /// Rules out the cell's other digits.
    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Result<(), DeadEnd> {
        let kept = self[cell] & digits;
        if kept.is_empty() {
            return Err(DeadEnd);
        } else if kept != self[cell] {
            self.set(cell, kept);
        }
        Ok(())
    }

    /// Takes the first constraint that is due off the agenda.
    #[inline]
    pub fn next_due(&mut self) -> Option<usize> {
        self.due.first_among(&self.awake).inspect(|&number| self.finish(number))
    }

    /// Notes that a constraint has nothing more to say until another changes one of its cells.
    #[inline]
    pub fn finish(&mut self, number: usize) {
        self.due.remove(number);
    }

    /// Fills in every naked single. The error is two peers that are left with the same digit.
    #[inline]
    pub fn fill_singles(&mut self) -> Result<(), CellSet> {
        while !self.singles.is_empty() {
            std::mem::take(&mut self.singles).iter().try_for_each(|cell| self.fill(cell))?;
        }
        Ok(())
    }

    fn fill(&mut self, cell: Cell) -> Result<(), CellSet> {
        let (links, digit) = (&self.links[cell.index()], self[cell]);
        self.open.remove(cell);
        // The processor cannot foresee which peers have the digit, so they are picked out without
        // a branch.
        let (mut marked, mut count) = ([cell; MOST_PEERS], 0);
        for &peer in &links.empty_peers {
            marked[count] = peer;
            count += usize::from(!(self[peer] & digit).is_empty());
        }
        for &peer in &marked[..count] {
            self.keep(peer, self[peer] - digit).map_err(|DeadEnd| [cell, peer])?;
        }
        for &number in &links.sleepers {
            let wait = &mut self.waits[usize::from(number)];
            *wait -= 1;
            self.awake.insert_if(number.into(), *wait <= 0);
        }
        Ok(())
    }
}

impl Index<Cell> for State<'_> {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.digits[cell.index()]
    }
}

#[inline]
pub fn has_several(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) != 0
}
