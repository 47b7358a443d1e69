//! A puzzle's rules, compiled into the tables that hot loops read.

use arrayvec::ArrayVec;
use itertools::{Itertools, chain};

use super::{Rule, classic};
use crate::grid::{Cell, CellSet, House, HouseKind, Shape};

/// The most houses that one cell can be in.
const MOST_HOUSES: usize = 7;

pub struct Tables {
    pub shape: Shape,
    /// All the rules beyond the classic ones, as one.
    pub added: Rule,
    pub signature: String,
    pub has_regular_boxes: bool,
    pub houses: Vec<House>,
    pub members: [CellSet; House::COUNT],
    /// Each cell's houses in the order of their kinds, with its slot in each.
    pub slots: [ArrayVec<(House, u8), MOST_HOUSES>; Cell::COUNT],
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
    pub fn compile(shape: Shape, rules: Vec<Rule>) -> Self {
        let mut added = Rule::default();
        for rule in rules {
            added.houses.extend(rule.houses);
            added.rivals.extend(rule.rivals);
            added.sums.extend(rule.sums);
            added.decorations.extend(rule.decorations);
        }
        let mut all = classic::houses(shape);
        added.houses.retain(|&(house, cells)| all.insert(house, cells) != Some(cells));

        let mut members = [CellSet::EMPTY; House::COUNT];
        let mut slots = [const { ArrayVec::new_const() }; Cell::COUNT];
        for (&house, &cells) in &all {
            assert_eq!(cells.len(), shape.side(), "{house} has a cell for each digit");
            members[house.index()] = cells;
            (0..).zip(cells).for_each(|(slot, cell)| slots[cell.index()].push((house, slot)));
        }
        let mut peers = [CellSet::EMPTY; Cell::COUNT];
        for &cells in chain(all.values(), added.rivals.iter().map(|rivals| &rivals.cells)) {
            cells.iter().for_each(|cell| peers[cell.index()] |= cells.without(cell));
        }
        let houses = all.keys().copied().sorted_by_key(|house| house.kind != HouseKind::Box);
        Self {
            shape,
            signature: signature(&added),
            has_regular_boxes: added.houses.iter().all(|(house, _)| house.kind != HouseKind::Box),
            houses: houses.collect(),
            members,
            slots,
            peers,
            words: Words::new(all.keys().map(|house| house.kind).dedup().collect(), &added),
            added,
        }
    }
}

fn signature(Rule { houses, rivals, sums, .. }: &Rule) -> String {
    let demands = chain!(
        houses.iter().map(|&(house, cells)| (house.to_string(), cells)),
        rivals.iter().map(|rivals| (rivals.name.into(), rivals.cells)),
        sums.iter().map(|sum| (format!("sum {}", sum.total), sum.cells)),
    );
    demands.map(|(what, cells)| format!("{what}: {}\n", cells.iter().join(" "))).sorted().join("")
}

impl Words {
    fn new(kinds: Vec<HouseKind>, added: &Rule) -> Self {
        let names = || kinds.iter().map(|kind| kind.name());
        let groups = added.rivals.iter().map(|rivals| rivals.name).unique();
        Self {
            any_house: listed(names(), "or"),
            all_houses: listed(kinds.iter().map(|kind| kind.plural()), "and"),
            every_house: listed(names(), "and"),
            any_group: listed(names().chain(groups), "or"),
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
