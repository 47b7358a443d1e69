//! Cells and sets of them.

use std::fmt;
use std::sync::LazyLock;

use super::{MAX_SIDE, set_operators};

/// A cell. Rows are 16 apart at every size, so it knows its row and column without a shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The length of a table with an entry for every cell.
    pub const COUNT: usize = MAX_SIDE * MAX_SIDE;

    /// Rows and columns count from 0.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self((row * MAX_SIDE + col) as u8)
    }

    #[inline]
    pub const fn row(self) -> usize {
        self.index() / MAX_SIDE
    }

    #[inline]
    pub const fn col(self) -> usize {
        self.index() % MAX_SIDE
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether the two share an edge.
    pub fn adjoins(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) + self.col().abs_diff(other.col()) == 1
    }

    /// Whether the two share an edge or a corner.
    pub fn touches(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) < 2 && self.col().abs_diff(other.col()) < 2
    }

    /// Reads a name such as `r4c7`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let (row, col) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let index =
            |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&i| i < MAX_SIDE);
        Some(Self::new(index(row)?, index(col)?))
    }

    /// Such as `r4c7`.
    pub fn name(self) -> &'static str {
        // Explanations are mostly cells' names, so they are spelled out once.
        static NAMES: LazyLock<[String; Cell::COUNT]> = LazyLock::new(|| {
            std::array::from_fn(|i| format!("r{}c{}", i / MAX_SIDE + 1, i % MAX_SIDE + 1))
        });
        &NAMES[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 4]);

set_operators!(CellSet of Cell);

impl CellSet {
    pub const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[inline]
    pub const fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    #[inline]
    pub const fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The only cell, if there is exactly one.
    pub fn single(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// Both cells, if there are exactly two.
    pub fn pair(self) -> Option<[Cell; 2]> {
        let mut cells = self.iter();
        let pair = [cells.next()?, cells.next()?];
        cells.next().is_none().then_some(pair)
    }

    /// The parts that hang together through `joined` pairs, in the order of their first cells.
    pub fn pieces(mut self, joined: &dyn Fn(Cell, Cell) -> bool) -> Vec<Self> {
        let mut pieces = Vec::new();
        while let Some(first) = self.first() {
            let (mut piece, mut reached) = (Self::EMPTY, vec![first]);
            while let Some(cell) = reached.pop() {
                piece.insert(cell);
                self.remove(cell);
                reached.extend(self.iter().filter(|&other| joined(cell, other)));
            }
            pieces.push(piece);
        }
        pieces
    }

    #[inline]
    pub fn iter(self) -> Cells {
        let half = |at: usize| u128::from(self.0[at]) | u128::from(self.0[at + 1]) << u64::BITS;
        Cells { half: half(0), later: half(2), offset: 0 }
    }

    #[inline]
    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| words(self.0[i], other.0[i])))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

/// The cells of a set, in reading order.
///
/// It works on halves, not words: moving on to the next one is a branch that the processor cannot
/// predict, and most of a 9×9 lies in the first half.
#[derive(Clone)]
pub struct Cells {
    half: u128,
    later: u128,
    offset: u8,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.half == 0 {
            if self.later == 0 {
                return None;
            }
            *self = Self { half: self.later, later: 0, offset: u128::BITS as u8 };
        }
        let bit = self.half.trailing_zeros() as u8;
        self.half &= self.half - 1;
        Some(Cell(self.offset + bit))
    }
}
