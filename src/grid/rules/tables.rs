//! A puzzle's rules, compiled into the tables that hot loops read.

use arrayvec::ArrayVec;
use itertools::{Itertools, chain};

use super::{CageId, Variant, classic, diagonal, windoku};
use crate::grid::{Cell, CellSet, House, HouseKind, Shape};

/// The most houses that one cell can be in.
const MOST_HOUSES: usize = 5;

pub struct Tables {
    pub shape: Shape,
    pub variant: Variant,
    pub signature: String,
    pub houses: Vec<House>,
    pub members: [CellSet; House::COUNT],
    /// Each cell's houses in the order of their kinds, with its slot in each.
    pub slots: [ArrayVec<(House, u8), MOST_HOUSES>; Cell::COUNT],
    pub cage_of: [Option<CageId>; Cell::COUNT],
    pub peers: [CellSet; Cell::COUNT],
    pub words: Words,
}

/// The kinds of house, as sentences list them.
pub struct Words {
    /// Such as `row, column or box`.
    pub any_house: String,
    /// Such as `rows, columns and boxes`.
    pub all_houses: String,
    /// Such as `row, column and box`.
    pub every_house: String,
    /// What two peers may share, such as `row, column, box or cage`.
    pub any_group: String,
}

impl Tables {
    /// The variant has been checked.
    pub fn compile(shape: Shape, variant: Variant) -> Self {
        let all = houses(shape, &variant);
        let mut members = [CellSet::EMPTY; House::COUNT];
        let mut slots = [const { ArrayVec::new_const() }; Cell::COUNT];
        for &(house, cells) in &all {
            members[house.index()] = cells;
            (0..).zip(cells).for_each(|(slot, cell)| slots[cell.index()].push((house, slot)));
        }
        let mut cage_of = [None; Cell::COUNT];
        for (id, cage) in (0..=u8::MAX).map(CageId).zip(&variant.cages) {
            cage.cells.iter().for_each(|cell| cage_of[cell.index()] = Some(id));
        }
        let mut peers = [CellSet::EMPTY; Cell::COUNT];
        let cages = variant.cages.iter().map(|cage| cage.cells);
        for cells in all.iter().map(|house| house.1).chain(cages) {
            cells.iter().for_each(|cell| peers[cell.index()] |= cells.without(cell));
        }
        let houses = all.iter().map(|house| house.0);
        Self {
            shape,
            signature: signature(&variant),
            words: Words::new(houses.clone().map(|house| house.kind).dedup().collect(), &variant),
            houses: houses.sorted_by_key(|house| !house.kind.is_box()).collect(),
            members,
            slots,
            cage_of,
            peers,
            variant,
        }
    }
}

fn houses(shape: Shape, variant: &Variant) -> Vec<(House, CellSet)> {
    let mut all = Vec::new();
    let mut add = |kind, houses: &[CellSet]| {
        all.extend((0..).map(|number| House::new(kind, number)).zip(houses.iter().copied()));
    };
    add(HouseKind::Row, &classic::rows(shape));
    add(HouseKind::Column, &classic::columns(shape));
    match &variant.regions {
        Some(regions) => add(HouseKind::Region, regions),
        None => add(HouseKind::Box, &classic::boxes(shape)),
    }
    if variant.diagonals {
        add(HouseKind::Diagonal, &diagonal::houses(shape));
    }
    if variant.windows {
        add(HouseKind::Window, &windoku::houses());
    }
    all
}

fn signature(variant: &Variant) -> String {
    let names = |cells: CellSet| cells.iter().join(" ");
    let mut lines = chain!(
        variant.rules().map(|rule| format!("{rule}\n")),
        variant.regions.iter().flatten().map(|&cells| format!("{}\n", names(cells))),
        variant.cages.iter().map(|cage| format!("{}: {}\n", cage.sum, names(cage.cells))),
    );
    lines.join("")
}

impl Words {
    fn new(kinds: Vec<HouseKind>, variant: &Variant) -> Self {
        let names = || kinds.iter().map(|kind| kind.name());
        Self {
            any_house: listed(names(), "or"),
            all_houses: listed(kinds.iter().map(|kind| kind.plural()), "and"),
            every_house: listed(names(), "and"),
            any_group: listed(names().chain(variant.cages.first().map(|_| "cage")), "or"),
        }
    }

    /// Says of this puzzle a sentence that was written for a classic one, as lessons are.
    pub fn reword(&self, text: &str) -> String {
        text.replace("shares a row, column or box", &format!("shares a {}", self.any_group))
            .replace("row, column or box", &self.any_house)
            .replace("rows, columns and boxes", &self.all_houses)
    }
}

fn listed(names: impl Iterator<Item = &'static str>, conjunction: &str) -> String {
    let names = names.collect_vec();
    let (last, others) = names.split_last().expect("every puzzle has houses");
    format!("{} {conjunction} {last}", others.join(", "))
}
