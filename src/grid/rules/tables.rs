//! A puzzle's rules, compiled into the tables that hot loops read.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::Rule;
use crate::grid::{Cell, CellSet, House, HouseKind, Shape};

/// The most houses that one cell can be in.
const MOST_HOUSES: usize = 7;

pub struct Tables {
    pub shape: Shape,
    pub source: Vec<Rule>,
    pub houses: Vec<House>,
    pub members: [CellSet; House::COUNT],
    /// Each cell's houses in the order of their kinds, with its slot in each.
    pub slots: [ArrayVec<(House, u8), MOST_HOUSES>; Cell::COUNT],
    pub peers: [CellSet; Cell::COUNT],
    pub any_house: String,
    pub every_house: String,
}

impl Tables {
    pub fn compile(shape: Shape, source: Vec<Rule>) -> Self {
        let all = source.iter().flat_map(|rule| &rule.houses).sorted_by_key(|house| house.0);
        let mut houses = Vec::new();
        let mut members = [CellSet::EMPTY; House::COUNT];
        let mut slots = [const { ArrayVec::new_const() }; Cell::COUNT];
        let mut peers = [CellSet::EMPTY; Cell::COUNT];
        for &(house, cells) in all {
            houses.push(house);
            members[house.index()] = cells;
            for (slot, cell) in (0..).zip(cells) {
                slots[cell.index()].push((house, slot));
                peers[cell.index()] |= cells.without(cell);
            }
        }
        let kinds = houses.iter().map(|house| house.kind.name()).dedup().collect_vec();
        let (any_house, every_house) = (listed(&kinds, "or"), listed(&kinds, "and"));
        houses.sort_by_key(|house| house.kind != HouseKind::Box);
        Self { shape, source, houses, members, slots, peers, any_house, every_house }
    }
}

fn listed(names: &[&str], conjunction: &str) -> String {
    let (last, others) = names.split_last().expect("every puzzle has houses");
    format!("{} {conjunction} {last}", others.join(", "))
}
