//! A puzzle's rules as a person would state them, and a prover that shares no table with the engine.

use itertools::Itertools;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::grid::{
    Board, Cage, Cell, CellSet, Grid, House, HouseKind, Premise, Rules, Shape, Variant,
};
use crate::logic::{Step, Sum};

/// A cell's row and column.
type At = (usize, usize);
/// The values that each cell may have, by row and column.
type Values = [[u32; 16]; 16];

#[derive(Clone)]
pub struct Plain {
    pub shape: Shape,
    pub diagonals: bool,
    pub windows: bool,
    /// In the order of their first cells, as the cages are.
    regions: Vec<Vec<At>>,
    cages: Vec<(Vec<At>, usize)>,
}

fn at(cell: Cell) -> At {
    (cell.row(), cell.col())
}

fn value(grid: &Grid, (row, col): At) -> usize {
    grid[Cell::new(row, col)].map_or(0, |digit| digit.value())
}

impl Plain {
    pub fn classic(shape: Shape) -> Self {
        let mut plain =
            Self { shape, diagonals: false, windows: false, regions: vec![], cages: vec![] };
        let block = |(row, col): &At| (row / shape.box_rows(), col / shape.box_cols());
        plain.regions = plain.cells().into_group_map_by(block).into_values().sorted().collect();
        plain
    }

    fn cells(&self) -> impl Iterator<Item = At> + use<> {
        (0..self.shape.side()).cartesian_product(0..self.shape.side())
    }

    /// With boxes out of shape. Cells change boxes only with others that hold the same digit.
    pub fn bent(mut self, grid: &Grid, swaps: usize, rng: &mut ChaCha8Rng) -> Self {
        let is_alike = |&(a, b): &(At, At)| value(grid, a) > 0 && value(grid, a) == value(grid, b);
        let pairs = self.cells().collect_vec().into_iter().tuple_combinations().filter(is_alike);
        let nearest = pairs.sorted_by_key(|(a, b)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1));
        for &(a, b) in nearest.take(6 * swaps).collect_vec().sample(rng, swaps) {
            for cell in self.regions.iter_mut().flatten().filter(|cell| [a, b].contains(cell)) {
                *cell = if *cell == a { b } else { a };
            }
        }
        self.regions.iter_mut().for_each(|region| region.sort());
        self.regions.sort();
        self
    }

    /// With cages that the solution keeps. A few cells are left out.
    pub fn caged(mut self, solution: &Grid, rng: &mut ChaCha8Rng) -> Self {
        let mut free = self.cells().collect_vec();
        free.shuffle(rng);
        while let Some(first) = free.pop() {
            let mut cage = vec![first];
            for _ in 0..rng.random_range(1..4) {
                let touches =
                    |a: &At| cage.iter().any(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1);
                let is_new =
                    |&a: &At| cage.iter().all(|&b| value(solution, a) != value(solution, b));
                let next = free.iter().position(|cell| touches(cell) && is_new(cell));
                cage.extend(next.map(|next| free.remove(next)));
            }
            cage.sort();
            if cage.len() > 1 || rng.random_bool(0.3) {
                self.cages.push((cage.clone(), cage.iter().map(|&it| value(solution, it)).sum()));
            }
        }
        self.cages.sort();
        self
    }

    pub fn with_cage(self, cells: Vec<At>, sum: usize) -> Self {
        Self { cages: vec![(cells, sum)], ..self }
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
        let houses = kinds
            .into_iter()
            .flat_map(|(kind, count)| (0..count).map(move |it| House::new(kind, it)));
        houses
            .map(|it| self.house(it))
            .chain(self.cages.iter().map(|cage| cage.0.clone()))
            .collect()
    }

    pub fn rivals(&self) -> Rivals {
        let mut rivals = vec![vec![Vec::new(); 16]; 16];
        for (a, b) in self.groups().iter().flat_map(|it| it.iter().tuple_combinations()) {
            rivals[a.0][a.1].push(*b);
            rivals[b.0][b.1].push(*a);
        }
        Rivals(rivals)
    }

    pub fn is_solution(&self, grid: &Grid) -> bool {
        let values = |cells: &[At]| cells.iter().map(|&cell| value(grid, cell)).collect_vec();
        self.cells().all(|cell| value(grid, cell) > 0)
            && self.groups().iter().all(|group| values(group).iter().all_unique())
            && self.cages.iter().all(|(cells, sum)| values(cells).iter().sum::<usize>() == *sum)
    }

    pub fn rules(&self) -> Rules {
        let set = |cells: &Vec<At>| cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
        let cages =
            self.cages.iter().map(|(cells, sum)| Cage { cells: set(cells), sum: *sum }).collect();
        let regions = Some(self.regions.iter().map(set).collect());
        let variant = Variant { diagonals: self.diagonals, windows: self.windows, regions, cages };
        Rules::new(self.shape, variant).unwrap().simplified()
    }

    /// The rules that a puzzle states.
    fn of(rules: &Rules) -> Self {
        let (Variant { diagonals, windows, regions, cages }, shape) =
            (rules.variant(), rules.shape());
        let cells = |cells: &CellSet| cells.iter().map(at).collect_vec();
        let regions = regions.as_ref().map(|regions| regions.iter().map(cells).sorted().collect());
        let regions = regions.unwrap_or_else(|| Self::classic(shape).regions);
        let cages = cages.iter().map(|cage| (cells(&cage.cells), cage.sum)).collect();
        Self { shape, diagonals: *diagonals, windows: *windows, regions, cages }
    }

    /// Whether the step's premises cannot be met if any part of its conclusion is false.
    pub fn proves(&self, board: &Board, step: &Step) -> bool {
        let mut values: Values = Default::default();
        for cell in board.shape().cells() {
            values[cell.row()][cell.col()] =
                board.possible(cell).iter().map(|it| 1 << it.value()).sum();
        }
        let options = |premise: &Premise| match *premise {
            Premise::Cell(cell) => (1..=self.shape.side()).map(|it| (at(cell), it)).collect(),
            Premise::House(house, digit) => {
                self.house(house).into_iter().map(|it| (it, digit.value())).collect()
            }
        };
        let choices: Vec<Vec<_>> = step.premises.iter().map(options).collect();
        let demands = Demands {
            rivals: self.rivals(),
            sums: step.sums().map(|sum| self.weights(sum)).collect(),
        };
        step.conclusion.marks().all(|mark| {
            let ((row, col), value, mut otherwise) = (at(mark.cell), mark.digit.value(), values);
            match step.conclusion.placed() {
                Some(_) => otherwise[row][col] &= !(1 << value),
                None => otherwise = demands.rivals.placing(values, ((row, col), value)),
            }
            !demands.can_be_met(&otherwise, &choices.iter().collect_vec())
        })
    }

    fn weights(&self, sum: &Sum) -> (Vec<(At, isize)>, isize) {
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
}

impl Step {
    /// Whether its conclusion follows from its premises and its sums.
    pub fn is_proved_on(&self, board: &Board) -> bool {
        Plain::of(board.rules()).proves(board, self)
    }
}

/// For each row and column, the cells that must differ from that one.
pub struct Rivals(Vec<Vec<Vec<At>>>);

impl Rivals {
    pub fn are(&self, a: Cell, b: Cell) -> bool {
        self.0[a.row()][a.col()].contains(&at(b))
    }

    fn placing(&self, mut values: Values, ((row, col), value): (At, usize)) -> Values {
        self.0[row][col].iter().for_each(|&(row, col)| values[row][col] &= !(1 << value));
        values[row][col] = 1 << value;
        values
    }
}

/// Rivals differ, and each sum of weighted cells comes to its total.
struct Demands {
    rivals: Rivals,
    sums: Vec<(Vec<(At, isize)>, isize)>,
}

impl Demands {
    /// Whether they can be met with one true choice from each open list.
    fn can_be_met(&self, values: &Values, open: &[&Vec<(At, usize)>]) -> bool {
        let is_in_reach = |(weights, total): &(Vec<(At, isize)>, isize)| {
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
        self.sums.iter().all(is_in_reach)
            && tightest.is_none_or(|tightest| {
                let mut rest = open.to_vec();
                let mut choices = rest.swap_remove(tightest).iter().filter(is_live);
                choices.any(|&choice| self.can_be_met(&self.rivals.placing(*values, choice), &rest))
            })
    }
}
