//! The rules of one puzzle: its houses, and which cells are peers.

mod classic;
mod rule;
mod tables;

use std::sync::{Arc, OnceLock};

use super::{Cell, CellSet, DigitSet, House, HouseKind, MAX_SIDE, Shape};
use rule::Rule;
use tables::Tables;

/// A handle on compiled rules, which is cheap to clone and compares by value.
#[derive(Clone)]
pub struct Rules(Handle);

#[derive(Clone)]
enum Handle {
    /// Threads that make millions of grids a second would fight over a count of references.
    Cached(&'static Tables),
    #[expect(dead_code, reason = "only classic rules exist so far")]
    Counted(Arc<Tables>),
}

impl Rules {
    /// Rows, columns and boxes. They are compiled once for each shape.
    #[inline]
    pub fn classic(shape: Shape) -> &'static Self {
        const LONGEST: usize = MAX_SIDE / 2;
        static CACHE: [[OnceLock<Rules>; LONGEST + 1]; LONGEST + 1] =
            [const { [const { OnceLock::new() }; LONGEST + 1] }; LONGEST + 1];
        CACHE[shape.box_rows()][shape.box_cols()].get_or_init(|| {
            Self(Handle::Cached(Box::leak(Box::new(Tables::compile(shape, classic::all(shape))))))
        })
    }

    #[inline]
    fn tables(&self) -> &Tables {
        match &self.0 {
            Handle::Cached(tables) => tables,
            Handle::Counted(tables) => tables,
        }
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.tables().shape
    }

    pub fn side(&self) -> usize {
        self.shape().side()
    }

    pub fn digits(&self) -> DigitSet {
        self.shape().digits()
    }

    pub fn cells(&self) -> CellSet {
        self.shape().cells()
    }

    /// Boxes, then rows, columns and any others: the order in which people scan them.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.tables().houses.iter().copied()
    }

    #[inline]
    pub fn cells_in(&self, house: House) -> CellSet {
        self.tables().members[house.index()]
    }

    /// The cell's row, column and box, and then any other houses that it is in.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.slots_of(cell).map(|(house, _)| house)
    }

    /// The same houses, each with how far along it the cell lies in reading order.
    #[inline]
    pub fn slots_of(&self, cell: Cell) -> impl Iterator<Item = (House, usize)> + Clone {
        self.tables().slots[cell.index()].iter().map(|&(house, slot)| (house, slot.into()))
    }

    /// The cell's row, column or box. Under any rules it has one of each.
    #[inline]
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        self.tables().slots[cell.index()][..3][kind as usize].0
    }

    /// The cells of the cell's row, of its column and of its box.
    pub fn row_column_box(&self, cell: Cell) -> [CellSet; 3] {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        kinds.map(|kind| self.cells_in(self.house_of(cell, kind)))
    }

    /// The cells that cannot hold the same digit as this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.tables().peers[cell.index()]
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub fn common_peers(&self, cells: impl Into<CellSet>) -> CellSet {
        cells.into().iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// The houses that hold all of `cells`.
    pub fn houses_holding(&self, cells: impl Into<CellSet>) -> impl Iterator<Item = House> {
        let cells = cells.into();
        let slots = cells.first().map_or(&[][..], |cell| &self.tables().slots[cell.index()]);
        slots.iter().map(|slot| slot.0).filter(move |&house| cells.is_subset(self.cells_in(house)))
    }

    /// The kinds of house, as in `row, column or box`.
    pub fn any_house(&self) -> &str {
        &self.tables().any_house
    }

    /// Such as `row, column and box`.
    pub fn every_house(&self) -> &str {
        &self.tables().every_house
    }

    /// What two peers may share, as in `row, column or box`.
    pub fn any_group(&self) -> &str {
        &self.tables().any_house
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let (own, other) = (self.tables(), other.tables());
        std::ptr::eq(own, other) || (own.shape == other.shape && own.source == other.source)
    }
}

impl Eq for Rules {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_are_counted_at_every_size() {
        for (rows, cols, peers) in [(2, 2, 7), (2, 3, 12), (3, 3, 20), (3, 4, 28), (4, 4, 39)] {
            let rules = Rules::classic(Shape::new(rows, cols).unwrap());
            assert_eq!(rules.cells().len(), (rows * cols).pow(2));
            assert!(rules.cells().iter().all(|cell| rules.peers(cell).len() == peers));
        }
    }

    #[test]
    fn boxes_count_across_then_down() {
        let rules = Rules::classic(Shape::new(2, 3).unwrap());
        assert_eq!(rules.house_of(Cell::new(2, 4), HouseKind::Box).to_string(), "box 4");
    }
}
