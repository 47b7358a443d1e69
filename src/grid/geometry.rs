//! The shape of a grid: its houses, and which cells are peers.

use std::fmt;
use std::sync::OnceLock;

use super::{Cell, CellSet, DigitSet, MAX_SIDE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    /// Columns for rows, and rows for columns.
    pub fn crossing(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// A row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub kind: HouseKind,
    number: u8,
}

impl House {
    /// The length of a table with an entry for every house.
    pub const COUNT: usize = 3 * MAX_SIDE;

    /// Numbers count from 0; boxes go left to right, then down.
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self { kind, number: number as u8 }
    }

    pub const fn number(self) -> usize {
        self.number as usize
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.kind as usize * MAX_SIDE + self.number()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.number + 1)
    }
}

/// A grid's shape. It is a handle on tables that are built once for each shape.
#[derive(Clone, Copy)]
pub struct Geometry(&'static Tables);

struct Tables {
    box_rows: usize,
    box_cols: usize,
    cells: CellSet,
    houses: Vec<House>,
    members: [CellSet; House::COUNT],
    houses_of: [[House; 3]; Cell::COUNT],
    peers: [CellSet; Cell::COUNT],
}

impl Tables {
    fn new(box_rows: usize, box_cols: usize) -> Self {
        let side = box_rows * box_cols;
        let cells: CellSet = (0..side * side).map(|i| Cell::new(i / side, i % side)).collect();
        let mut members = [CellSet::EMPTY; House::COUNT];
        let mut houses_of = [[House::new(HouseKind::Row, 0); 3]; Cell::COUNT];
        for cell in cells {
            let number = cell.row() / box_rows * box_rows + cell.col() / box_cols;
            houses_of[cell.index()] = [
                House::new(HouseKind::Row, cell.row()),
                House::new(HouseKind::Column, cell.col()),
                House::new(HouseKind::Box, number),
            ];
            houses_of[cell.index()].iter().for_each(|house| members[house.index()].insert(cell));
        }
        let mut peers = [CellSet::EMPTY; Cell::COUNT];
        for cell in cells {
            let [row, col, block] = houses_of[cell.index()].map(|house| members[house.index()]);
            peers[cell.index()] = (row | col | block).without(cell);
        }
        let houses = [HouseKind::Box, HouseKind::Row, HouseKind::Column]
            .into_iter()
            .flat_map(|kind| (0..side).map(move |number| House::new(kind, number)))
            .collect();
        Self { box_rows, box_cols, cells, houses, members, houses_of, peers }
    }
}

impl Geometry {
    /// The grid whose boxes have this shape: at least 2 each way, and at most 16 cells.
    pub fn new(box_rows: usize, box_cols: usize) -> Option<Self> {
        const LONGEST: usize = MAX_SIDE / 2;
        static SHAPES: [[OnceLock<Box<Tables>>; LONGEST + 1]; LONGEST + 1] =
            [const { [const { OnceLock::new() }; LONGEST + 1] }; LONGEST + 1];
        let fits = box_rows.min(box_cols) >= 2 && box_rows.saturating_mul(box_cols) <= MAX_SIDE;
        let build = || Box::new(Tables::new(box_rows, box_cols));
        fits.then(|| Self(SHAPES[box_rows][box_cols].get_or_init(build)))
    }

    /// The usual 9×9.
    pub fn classic() -> Self {
        Self::new(3, 3).expect("3×3 boxes fit")
    }

    /// Every shape with this side, the usual one first: nearest to square, and wide before tall.
    pub fn with_side(side: usize) -> Vec<Self> {
        let mut shapes: Vec<Self> = (2..=MAX_SIDE / 2)
            .filter(|&rows| side.is_multiple_of(rows))
            .filter_map(|rows| Self::new(rows, side / rows))
            .collect();
        shapes.sort_by_key(|shape| shape.box_rows().abs_diff(shape.box_cols()));
        shapes
    }

    pub fn box_rows(self) -> usize {
        self.0.box_rows
    }

    pub fn box_cols(self) -> usize {
        self.0.box_cols
    }

    pub fn side(self) -> usize {
        self.0.box_rows * self.0.box_cols
    }

    pub fn digits(self) -> DigitSet {
        DigitSet::up_to(self.side())
    }

    pub fn cells(self) -> CellSet {
        self.0.cells
    }

    /// Boxes, then rows, then columns: the order in which people scan them.
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        self.0.houses.iter().copied()
    }

    #[inline]
    pub fn cells_in(self, house: House) -> CellSet {
        self.0.members[house.index()]
    }

    /// The cell's row, column and box.
    #[inline]
    pub fn houses_of(self, cell: Cell) -> [House; 3] {
        self.0.houses_of[cell.index()]
    }

    /// How far along each of its `houses_of` the cell lies, in reading order.
    #[inline]
    pub fn slots_of(self, cell: Cell) -> [usize; 3] {
        let (rows, cols) = (self.box_rows(), self.box_cols());
        [cell.col(), cell.row(), cell.row() % rows * cols + cell.col() % cols]
    }

    #[inline]
    pub fn house_of(self, cell: Cell, kind: HouseKind) -> House {
        self.houses_of(cell)[kind as usize]
    }

    /// The other cells of the cell's row, column and box.
    #[inline]
    pub fn peers(self, cell: Cell) -> CellSet {
        self.0.peers[cell.index()]
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub fn common_peers(self, cells: impl Into<CellSet>) -> CellSet {
        cells.into().iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// The houses that hold all of `cells`.
    pub fn houses_holding(self, cells: impl Into<CellSet>) -> impl Iterator<Item = House> {
        let cells = cells.into();
        let houses = cells.first().into_iter().flat_map(move |cell| self.houses_of(cell));
        houses.filter(move |&house| cells.is_subset(self.cells_in(house)))
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Geometry {}

impl fmt::Display for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.box_rows(), self.box_cols())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_are_counted_at_every_size() {
        for (rows, cols, peers) in [(2, 2, 7), (2, 3, 12), (3, 3, 20), (3, 4, 28), (4, 4, 39)] {
            let geometry = Geometry::new(rows, cols).unwrap();
            assert_eq!(geometry.cells().len(), (rows * cols).pow(2));
            assert!(geometry.cells().iter().all(|cell| geometry.peers(cell).len() == peers));
        }
    }

    #[test]
    fn boxes_count_across_then_down() {
        let geometry = Geometry::new(2, 3).unwrap();
        assert_eq!(geometry.house_of(Cell::new(2, 4), HouseKind::Box).to_string(), "box 4");
    }

    #[test]
    fn wide_boxes_come_first_and_primes_have_none() {
        assert_eq!(format!("{:?}", Geometry::with_side(12)), "[3x4, 4x3, 2x6, 6x2]");
        assert!(Geometry::with_side(7).is_empty() && Geometry::with_side(25).is_empty());
    }
}
