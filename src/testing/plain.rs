//! A puzzle's rules as a person would state them, with a prover and a solver that share no table
//! with the engines.

use itertools::Itertools;

use crate::grid::{
    Board, Cell, CellSet, DigitSet, Grid, House, HouseKind, Premise, Puzzle, Rules, Shape, Variant,
};
use crate::logic::{Step, Sum};

/// A cell's row and column.
type At = (usize, usize);
/// The values that each cell may have, by row and column.
type Values = [[u32; 16]; 16];
/// Values in cells, of which one has to be true.
type Choices = Vec<(At, usize)>;

pub struct Plain {
    shape: Shape,
    diagonals: bool,
    windows: bool,
    /// In the order of their first cells, as the cages are.
    regions: Vec<Vec<At>>,
    cages: Vec<(Vec<At>, usize)>,
    /// For each row and column, the cells that must differ from that one.
    rivals: Vec<Vec<Vec<At>>>,
}

/// The weight of each cell in a sum, and what they come to.
type Weights = (Vec<(At, isize)>, isize);

impl Step {
    /// Whether its conclusion follows from its premises and its sums.
    pub fn is_proved_on(&self, board: &Board) -> bool {
        Plain::of(board.rules()).proves(board, self)
    }
}

/// The number of solutions, up to the limit, by brute force.
pub fn plain_count(puzzle: &Puzzle, limit: u64) -> u64 {
    let (plain, shape) = (Plain::of(puzzle.rules()), puzzle.shape());
    let values = values(shape, |cell| match (puzzle.givens[cell], &puzzle.excluded) {
        (Some(given), _) => given.into(),
        (None, Some(excluded)) => shape.digits() - excluded[cell],
        (None, None) => shape.digits(),
    });
    let choices = shape.cells().iter().map(|it| plain.options(Premise::Cell(it))).collect_vec();
    let sums = puzzle.rules().cages().map(|id| plain.weights(&Sum::Cage(id))).collect_vec();
    plain.ways(&values, &sums, &choices.iter().collect_vec(), limit)
}

fn values(shape: Shape, possible: impl Fn(Cell) -> DigitSet) -> Values {
    let mut values = Values::default();
    for cell in shape.cells() {
        values[cell.row()][cell.col()] = possible(cell).iter().map(|it| 1 << it.value()).sum();
    }
    values
}

/// The usual boxes, in reading order.
pub fn boxes(shape: Shape) -> Vec<CellSet> {
    let block = |cell: &Cell| (cell.row() / shape.box_rows(), cell.col() / shape.box_cols());
    let boxes = shape.cells().iter().into_group_map_by(block).into_values();
    boxes.sorted().map(CellSet::from_iter).collect()
}

fn at(cell: Cell) -> At {
    (cell.row(), cell.col())
}

impl Plain {
    pub fn of(rules: &Rules) -> Self {
        let (Variant { diagonals, windows, regions, cages }, shape) =
            (rules.variant().clone(), rules.shape());
        let cells = |cells: CellSet| cells.iter().map(at).collect_vec();
        let regions =
            regions.unwrap_or_else(|| boxes(shape)).into_iter().map(cells).sorted().collect();
        let cages = cages.iter().map(|cage| (cells(cage.cells), cage.sum)).collect();
        let rivals = vec![vec![Vec::new(); 16]; 16];
        let mut plain = Self { shape, diagonals, windows, regions, cages, rivals };
        for (&a, &b) in plain.groups().iter().flat_map(|it| it.iter().tuple_combinations()) {
            plain.rivals[a.0][a.1].push(b);
            plain.rivals[b.0][b.1].push(a);
        }
        plain
    }

    fn cells(&self) -> impl Iterator<Item = At> + use<> {
        (0..self.shape.side()).cartesian_product(0..self.shape.side())
    }

    fn house(&self, house: House) -> Vec<At> {
        let (number, last) = (house.number(), self.shape.side() - 1);
        let holds = |&(row, col): &At| match house.kind {
            HouseKind::Row => row == number,
            HouseKind::Column => col == number,
            HouseKind::Box | HouseKind::Region => self.regions[number].contains(&(row, col)),
            HouseKind::Diagonal => self.diagonals && col == [row, last - row][number],
            HouseKind::Window => {
                self.windows && row % 4 > 0 && col % 4 > 0 && row / 4 * 2 + col / 4 == number
            }
        };
        self.cells().filter(holds).collect()
    }

    /// The sets of cells in which no digit repeats.
    fn groups(&self) -> Vec<Vec<At>> {
        use HouseKind::{Column, Diagonal, Region, Row, Window};
        let side = self.shape.side();
        let kinds = [(Row, side), (Column, side), (Region, side), (Diagonal, 2), (Window, 4)];
        let each = |(kind, count)| (0..count).map(move |it| self.house(House::new(kind, it)));
        kinds.into_iter().flat_map(each).chain(self.cages.iter().map(|it| it.0.clone())).collect()
    }

    pub fn are_rivals(&self, a: Cell, b: Cell) -> bool {
        self.rivals[a.row()][a.col()].contains(&at(b))
    }

    pub fn is_solution(&self, grid: &Grid) -> bool {
        let value = |&(row, col): &At| grid[Cell::new(row, col)].map_or(0, |digit| digit.value());
        self.cells().all(|cell| value(&cell) > 0)
            && self.groups().iter().all(|group| group.iter().map(value).all_unique())
            && self.cages.iter().all(|(cells, sum)| cells.iter().map(value).sum::<usize>() == *sum)
    }

    /// Whether the step's premises cannot be met if any part of its conclusion is false.
    pub fn proves(&self, board: &Board, step: &Step) -> bool {
        let values = values(self.shape, |cell| board.possible(cell));
        let choices = step.premises.iter().map(|&premise| self.options(premise)).collect_vec();
        let sums = step.sums().map(|sum| self.weights(sum)).collect_vec();
        step.conclusion.marks().all(|mark| {
            let ((row, col), value, mut otherwise) = (at(mark.cell), mark.digit.value(), values);
            match step.conclusion.placed() {
                Some(_) => otherwise[row][col] &= !(1 << value),
                None => otherwise = self.placing(values, ((row, col), value)),
            }
            self.ways(&otherwise, &sums, &choices.iter().collect_vec(), 1) == 0
        })
    }

    fn options(&self, premise: Premise) -> Choices {
        match premise {
            Premise::Cell(cell) => (1..=self.shape.side()).map(|it| (at(cell), it)).collect(),
            Premise::House(house, digit) => {
                self.house(house).into_iter().map(|it| (it, digit.value())).collect()
            }
        }
    }

    fn weights(&self, sum: &Sum) -> Weights {
        let cage =
            |index: usize, sign: isize| (self.cages[index].0.clone(), self.cages[index].1, sign);
        let terms = match sum {
            Sum::Cage(id) => vec![cage(id.index(), 1)],
            Sum::Leftover { houses, cages } => {
                let houses =
                    houses.iter().map(|&it| (self.house(it), (1..=self.shape.side()).sum(), 1));
                houses.chain(cages.iter().map(|id| cage(id.index(), -1))).collect()
            }
        };
        let weight =
            |cell| terms.iter().filter(|term| term.0.contains(&cell)).map(|term| term.2).sum();
        let weights = self.cells().map(|cell| (cell, weight(cell))).filter(|it| it.1 != 0);
        (weights.collect(), terms.iter().map(|term| term.1 as isize * term.2).sum())
    }

    fn placing(&self, mut values: Values, ((row, col), value): (At, usize)) -> Values {
        self.rivals[row][col].iter().for_each(|&(row, col)| values[row][col] &= !(1 << value));
        values[row][col] = 1 << value;
        values
    }

    /// The ways, up to the limit, to take one true choice from each open list so that each sum
    /// can come to its total.
    fn ways(&self, values: &Values, sums: &[Weights], open: &[&Choices], limit: u64) -> u64 {
        let is_in_reach = |(weights, total): &Weights| {
            let (mut least, mut most) = (0, 0);
            for &((row, col), weight) in weights {
                let Some(high) = values[row][col].checked_ilog2() else { return false };
                let ends = [values[row][col].trailing_zeros(), high].map(|it| it as isize * weight);
                (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
            }
            (least..=most).contains(total)
        };
        let is_live = |&&((row, col), value): &&(At, usize)| values[row][col] >> value & 1 == 1;
        let tightest = open.iter().position_min_by_key(|it| it.iter().filter(is_live).count());
        if !sums.iter().all(is_in_reach) {
            return 0;
        }
        let Some(tightest) = tightest else { return 1 };
        let (mut rest, mut found) = (open.to_vec(), 0);
        for &choice in rest.swap_remove(tightest).iter().filter(is_live) {
            if found < limit {
                found += self.ways(&self.placing(*values, choice), sums, &rest, limit - found);
            }
        }
        found
    }
}
