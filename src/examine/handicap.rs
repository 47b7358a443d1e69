//! The two algorithms as students write them, each without one ability. A puzzle that fails here
//! needs that ability.

use itertools::{Itertools, iproduct};

use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid, House, HouseKind, Rules, Shape};

pub const HOUSE_KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    /// It does not look into this kind of house for a cell's candidates.
    Blind(HouseKind),
    /// It overlooks the cell that lies this far along each such house.
    BlindAt(HouseKind, usize),
    /// It overlooks this row or column of each box.
    BlindInBox(HouseKind, usize),
    NoElimination,
    NoSingletons,
    SingletonsOnlyIn(HouseKind),
    NoSingletonsIn(HouseKind),
    SkipsHouse(House),
    SkipsDigit(Digit),
}

impl Handicap {
    /// Those that both algorithms can have. One cell of a box is not among them: rows and columns
    /// make up for it in nearly every search.
    pub fn of_sight() -> impl Iterator<Item = Self> {
        let lines = [HouseKind::Row, HouseKind::Column];
        let in_lines = iproduct!(lines, 0..9).map(|(kind, at)| Self::BlindAt(kind, at));
        let in_boxes = iproduct!(lines, 0..3).map(|(kind, at)| Self::BlindInBox(kind, at));
        HOUSE_KINDS.map(Self::Blind).into_iter().chain(in_lines).chain(in_boxes)
    }

    /// Those that the loop of singles can have.
    pub fn of_singles() -> impl Iterator<Item = Self> {
        let rules = Rules::classic(Shape::USUAL);
        [Self::NoElimination, Self::NoSingletons]
            .into_iter()
            .chain(HOUSE_KINDS.map(Self::SingletonsOnlyIn))
            .chain(HOUSE_KINDS.map(Self::NoSingletonsIn))
            .chain(rules.houses().map(Self::SkipsHouse))
            .chain(rules.digits().iter().map(Self::SkipsDigit))
            .chain(Self::of_sight())
            .chain((0..9).map(|at| Self::BlindAt(HouseKind::Box, at)))
    }

    fn overlooks(self, house: House, at: usize) -> bool {
        match self {
            Self::BlindInBox(HouseKind::Row, row) => house.kind == HouseKind::Box && at / 3 == row,
            Self::BlindInBox(_, col) => house.kind == HouseKind::Box && at % 3 == col,
            _ => self == Self::Blind(house.kind) || self == Self::BlindAt(house.kind, at),
        }
    }

    fn skips(self, house: House, digit: Digit) -> bool {
        match self {
            Self::NoSingletons => true,
            Self::SingletonsOnlyIn(kind) => kind != house.kind,
            Self::NoSingletonsIn(kind) => kind == house.kind,
            Self::SkipsHouse(skipped) => skipped == house,
            Self::SkipsDigit(skipped) => skipped == digit,
            _ => false,
        }
    }
}

/// The digits that are seen in each house.
type Seen = [DigitSet; House::COUNT];

fn all_seen(grid: &Grid, handicap: Option<Handicap>) -> Seen {
    let mut seen = [DigitSet::EMPTY; House::COUNT];
    for house in grid.rules().houses() {
        let cells = grid.rules().cells_in(house).iter().enumerate();
        let in_sight = cells.filter(|&(at, _)| !handicap.is_some_and(|it| it.overlooks(house, at)));
        seen[house.index()] = in_sight.filter_map(|(_, cell)| grid[cell]).collect();
    }
    seen
}

fn candidates(rules: &Rules, cell: Cell, seen: &Seen) -> DigitSet {
    rules.houses_of(cell).fold(rules.digits(), |left, house| left - seen[house.index()])
}

/// The grid as far as elimination and singletons fill it.
pub fn singles(givens: &Grid, handicap: Option<Handicap>) -> Grid {
    let mut grid = givens.clone();
    loop {
        let found = one_pass(&grid, handicap);
        if found.is_empty() {
            return grid;
        }
        found.into_iter().for_each(|single| grid[single.cell] = Some(single.digit));
    }
}

fn one_pass(grid: &Grid, handicap: Option<Handicap>) -> Vec<Candidate> {
    let rules = grid.rules();
    let empty = rules.cells() - grid.filled();
    let (seen, placed) = (all_seen(grid, handicap), all_seen(grid, None));
    let mut marks = [DigitSet::EMPTY; Cell::COUNT];
    let mut found = Vec::new();
    for cell in empty {
        marks[cell.index()] = candidates(rules, cell, &seen);
        let only =
            marks[cell.index()].single().filter(|_| handicap != Some(Handicap::NoElimination));
        found.extend(only.map(|digit| Candidate::new(cell, digit)));
    }
    for house in rules.houses() {
        let cells = rules.cells_in(house) & empty;
        for digit in rules.digits() - placed[house.index()] {
            let places = cells.iter().filter(|cell| marks[cell.index()].contains(digit));
            let is_skipped = handicap.is_some_and(|it| it.skips(house, digit));
            let only = places.exactly_one().ok().filter(|_| !is_skipped);
            found.extend(only.map(|cell| Candidate::new(cell, digit)));
        }
    }
    found
}

/// The first full grid that the textbook's search reaches.
pub fn backtracking(givens: &Grid, handicap: Option<Handicap>) -> Option<Grid> {
    let mut grid = givens.clone();
    let empty = (grid.rules().cells() - grid.filled()).iter().collect_vec();
    search(&mut grid, &empty, &all_seen(givens, handicap), handicap).then_some(grid)
}

fn search(grid: &mut Grid, empty: &[Cell], seen: &Seen, handicap: Option<Handicap>) -> bool {
    let Some((&cell, rest)) = empty.split_first() else { return true };
    let rules = Rules::classic(grid.shape());
    candidates(rules, cell, seen).iter().any(|digit| {
        grid[cell] = Some(digit);
        let mut seen = *seen;
        for (house, at) in rules.slots_of(cell) {
            if !handicap.is_some_and(|it| it.overlooks(house, at)) {
                seen[house.index()] |= digit.into();
            }
        }
        search(grid, rest, &seen, handicap)
    })
}
