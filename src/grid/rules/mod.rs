//! The rules of one puzzle. Houses hold each digit once, and a cage's cells are rivals with a sum.

pub mod classic;
pub mod diagonal;
mod jigsaw;
mod killer;
mod tables;
mod variant;
pub mod windoku;
mod witness;

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::{Cell, CellSet, DigitSet, House, HouseKind, MAX_SIDE, Shape};
pub use killer::{Cage, CageId};
use tables::Tables;
pub use tables::Words;
pub use variant::{Decoration, Rule, RuleError, Variant};
pub use witness::{Classic, RegularBoxes};

/// Why some cells cannot hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rivalry {
    House(House),
    Cage(CageId),
}

impl Rivalry {
    /// Such as `row` or `cage`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::House(house) => house.kind.name(),
            Self::Cage(_) => "cage",
        }
    }
}

/// A handle on compiled rules, which is cheap to clone and compares by value.
#[derive(Clone)]
pub struct Rules(Handle);

#[derive(Clone)]
enum Handle {
    /// Threads that make millions of grids a second would fight over a count of references.
    Cached(&'static Tables),

    Counted(Arc<Tables>),
}

impl Rules {
    /// The classic rules, as the variant changes them.
    pub fn new(mut shape: Shape, mut variant: Variant) -> Result<Self, RuleError> {
        if let Some(regions) = variant.regions.take() {
            variant.regions = Some(jigsaw::checked(shape, regions)?);
            shape = Shape::for_jigsaw(shape.side()).unwrap_or(shape);
        } else if !shape.has_boxes() {
            return Err(RuleError::NoBoxes(shape));
        }
        if variant.windows && shape != Shape::USUAL {
            return Err(RuleError::WindowsDoNotFit(shape));
        }
        variant.cages = killer::checked(shape, variant.cages)?;
        Ok(match variant.name() {
            None => Self::classic(shape).clone(),
            Some(_) => Self(Handle::Counted(Arc::new(Tables::compile(shape, variant)))),
        })
    }

    /// The same rules, with regions that are plain boxes taken as boxes. Many programs write a map
    /// of regions beside every puzzle.
    pub fn simplified(self) -> Self {
        let is_same = |&shape: &Shape| self.variant().regions == Some(classic::boxes(shape));
        let Some(shape) = Shape::with_side(self.side()).into_iter().find(is_same) else {
            return self;
        };
        Self::new(shape, Variant { regions: None, ..self.variant().clone() }).unwrap_or(self)
    }

    /// Rows, columns and boxes. They are compiled once for each shape.
    #[inline]
    pub fn classic(shape: Shape) -> &'static Self {
        const LONGEST: usize = MAX_SIDE / 2;
        static CACHE: [[OnceLock<Rules>; MAX_SIDE + 1]; LONGEST + 1] =
            [const { [const { OnceLock::new() }; MAX_SIDE + 1] }; LONGEST + 1];
        CACHE[shape.box_rows()][shape.box_cols()].get_or_init(|| {
            Self(Handle::Cached(Box::leak(Box::new(Tables::compile(shape, Variant::default())))))
        })
    }

    pub fn variant(&self) -> &Variant {
        &self.tables().variant
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.variant().has(rule)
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

    /// The cells of all these houses.
    pub fn cells_of(&self, houses: impl IntoIterator<Item = House>) -> CellSet {
        houses.into_iter().fold(CellSet::EMPTY, |all, house| all | self.cells_in(house))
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

    /// The cell's row, column or box. A jigsaw gives its region for a box.
    #[inline]
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        self.tables().slots[cell.index()][..3][kind as usize].0
    }

    /// The cell's box or region.
    #[inline]
    pub fn box_of(&self, cell: Cell) -> House {
        self.house_of(cell, HouseKind::Box)
    }

    pub fn cages(&self) -> impl Iterator<Item = CageId> + Clone + use<> {
        (0..=u8::MAX).take(self.variant().cages.len()).map(CageId)
    }

    #[inline]
    pub fn cage(&self, id: CageId) -> Cage {
        self.variant().cages[id.index()]
    }

    #[inline]
    pub fn cage_of(&self, cell: Cell) -> Option<CageId> {
        self.tables().cage_of[cell.index()]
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

    /// Whether no two of the cells can hold the same digit.
    pub fn are_peers(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_subset(self.peers(cell)))
    }

    /// The cells of every house that holds all of `cells`.
    #[inline]
    pub fn housemates(&self, cells: CellSet) -> CellSet {
        self.cells_of(self.houses_holding(cells))
    }

    /// The houses that hold all of `cells`.
    pub fn houses_holding(&self, cells: impl Into<CellSet>) -> impl Iterator<Item = House> {
        let cells = cells.into();
        let slots = cells.first().map_or(&[][..], |cell| &self.tables().slots[cell.index()]);
        slots.iter().map(|slot| slot.0).filter(move |&house| cells.is_subset(self.cells_in(house)))
    }

    /// The cell's houses, and then its cage.
    fn groups_of(&self, cell: Cell) -> impl Iterator<Item = (Rivalry, CellSet)> {
        let houses =
            self.houses_of(cell).map(|house| (Rivalry::House(house), self.cells_in(house)));
        houses.chain(self.cage_of(cell).map(|id| (Rivalry::Cage(id), self.cage(id).cells)))
    }

    /// A house or a cage that holds all of `cells`.
    pub fn why_rivals(&self, cells: impl Into<CellSet>) -> Option<Rivalry> {
        let cells = cells.into();
        self.groups_of(cells.first()?).find(|group| cells.is_subset(group.1)).map(|group| group.0)
    }

    /// The kinds of group through which the cell sees these peers, such as `row` and `box`.
    pub fn ways_to_see(
        &self,
        cell: Cell,
        mut peers: CellSet,
    ) -> impl Iterator<Item = &'static str> {
        let used = self.groups_of(cell).filter(move |&(_, inside)| {
            let is_used = peers.intersects(inside);
            peers -= inside;
            is_used
        });
        used.map(|(rivalry, _)| rivalry.kind()).dedup()
    }

    pub fn words(&self) -> &Words {
        &self.tables().words
    }

    /// All that they demand beyond the classic rules, as text that does not depend on its order.
    /// Saved games are named after it, so it must not change.
    #[inline]
    pub fn signature(&self) -> &str {
        &self.tables().signature
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let (own, other) = (self.tables(), other.tables());
        std::ptr::eq(own, other) || (own.shape == other.shape && own.signature == other.signature)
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
