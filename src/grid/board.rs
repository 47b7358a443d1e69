//! A position: the values, and the pencil marks of the empty cells.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;

use super::{
    Cage, CageId, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, MAX_SIDE, Premise, Rules,
    Shape,
};

/// A set of digits for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marks([DigitSet; Cell::COUNT]);

impl Default for Marks {
    fn default() -> Self {
        Self([DigitSet::EMPTY; Cell::COUNT])
    }
}

impl Marks {
    pub fn candidates(&self, shape: Shape) -> impl Iterator<Item = Candidate> {
        let in_cell = move |cell| self[cell].iter().map(move |digit| Candidate::new(cell, digit));
        shape.cells().iter().flat_map(in_cell)
    }
}

impl Index<Cell> for Marks {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

/// Values and pencil marks. The marks are indexed both by cell and by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    marks: Marks,
    places: [CellSet; MAX_SIDE],
    missing: [DigitSet; House::COUNT],
    empty: CellSet,
}

impl Board {
    /// Marks each empty cell with the digits that none of its peers holds.
    pub fn new(grid: &Grid) -> Self {
        let rules = grid.rules();
        let mut board = Self {
            grid: grid.clone(),
            marks: Marks::default(),
            places: [CellSet::EMPTY; MAX_SIDE],
            missing: [rules.digits(); House::COUNT],
            empty: rules.cells() - grid.filled(),
        };
        board.places[..rules.side()].fill(board.empty);
        for Candidate { cell, digit } in grid.placed() {
            board.places[digit.index()] -= rules.peers(cell);
            for house in rules.houses_of(cell) {
                board.missing[house.index()] -= digit.into();
            }
        }
        for digit in rules.digits() {
            board.places(digit).iter().for_each(|cell| board.marks[cell] |= digit.into());
        }
        board
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        self.grid.rules()
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.grid[cell]
    }

    /// A filled cell has none.
    #[inline]
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell]
    }

    pub fn all_marks(&self) -> &Marks {
        &self.marks
    }

    /// The cells that are marked with `digit`.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & self.rules().cells_in(house)
    }

    /// The marks of `digit` that go if any one of `cells` holds it.
    #[inline]
    pub fn seeing(&self, cells: impl Into<CellSet>, digit: Digit) -> CellSet {
        self.places(digit) & self.rules().common_peers(cells)
    }

    /// Every digit that is marked in one of `cells`.
    pub fn marks_of(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.marks(cell))
    }

    /// The digits that the house still needs.
    #[inline]
    pub fn missing(&self, house: House) -> DigitSet {
        self.missing[house.index()]
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn empty_in(&self, house: House) -> CellSet {
        self.empty & self.rules().cells_in(house)
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks(candidate.cell).contains(candidate.digit)
    }

    /// The marks of `digits` in `cells`.
    #[inline]
    pub fn among(
        &self,
        cells: impl Into<CellSet>,
        digits: impl Into<DigitSet>,
    ) -> impl Iterator<Item = Candidate> {
        let (mut cells, digits) = (cells.into().iter(), digits.into());
        // Every finder comes by here, and `flat_map` takes twice as long.
        let (mut cell, mut left) = (Cell::new(0, 0), DigitSet::EMPTY.iter());
        std::iter::from_fn(move || {
            loop {
                if let Some(digit) = left.next() {
                    return Some(Candidate::new(cell, digit));
                }
                cell = cells.next()?;
                left = (self.marks(cell) & digits).iter();
            }
        })
    }

    /// The marks that could meet the premise.
    #[inline]
    pub fn options(&self, premise: Premise) -> impl Iterator<Item = Candidate> {
        match premise {
            Premise::Cell(cell) => self.among(CellSet::from(cell), self.marks(cell)),
            Premise::House(house, digit) => {
                self.among(self.places_in(house, digit), DigitSet::from(digit))
            }
        }
    }

    /// The cell's marks, or else the digit that it holds.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.value(cell).map_or(self.marks(cell), DigitSet::from)
    }

    /// Whether each of the cells can have a different one of the digits.
    pub fn can_take(&self, cells: CellSet, digits: DigitSet) -> bool {
        let options: ArrayVec<_, MAX_SIDE> =
            cells.iter().map(|cell| self.possible(cell) & digits).collect();
        super::matching::exists(&options)
    }

    /// The sets of digits that the cage can still hold.
    pub fn combinations(&self, id: CageId) -> impl Iterator<Item = DigitSet> {
        let Cage { cells, sum } = self.rules().cage(id);
        let all = self.shape().combinations(cells.len(), sum).iter().copied();
        all.filter(move |&digits| self.can_take(cells, digits))
    }

    /// Whether a digit on the board meets the premise already.
    pub fn meets(&self, premise: Premise) -> bool {
        match premise {
            Premise::Cell(cell) => self.value(cell).is_some(),
            Premise::House(house, digit) => !self.missing(house).contains(digit),
        }
    }

    /// Fills the cell and crosses the digit out in its peers. Nothing further follows.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for mark in self.marks(cell) {
            self.eliminate(Candidate::new(cell, mark));
        }
        for peer in self.rules().peers(cell) & self.places(digit) {
            self.eliminate(Candidate::new(peer, digit));
        }
        for house in self.grid.rules().houses_of(cell) {
            self.missing[house.index()] -= digit.into();
        }
        self.grid[cell] = Some(digit);
        self.empty.remove(cell);
    }

    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell] -= digit.into();
        self.places[digit.index()].remove(cell);
    }

    /// A demand that nothing can meet any more.
    pub fn contradiction(&self) -> Option<Premise> {
        let rules = self.rules();
        let mut homeless = self.missing;
        for cell in self.empty {
            if self.marks(cell).is_empty() {
                return Some(Premise::Cell(cell));
            }
            for house in rules.houses_of(cell) {
                homeless[house.index()] -= self.marks(cell);
            }
        }
        rules
            .houses()
            .find_map(|house| Some(Premise::House(house, homeless[house.index()].first()?)))
    }

    /// A cage that cannot come to its sum any more.
    pub fn spoilt_cage(&self) -> Option<CageId> {
        self.rules().cages().find(|&id| self.combinations(id).next().is_none())
    }
}
