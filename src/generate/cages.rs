//! Cages as a setter draws them on a full grid: compact, symmetric, and of two to five cells.

use itertools::Itertools;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::regions::extent;
use super::{Random, Symmetry};
use crate::grid::{Cage, Cell, CellSet, Grid, Rules, Variant};

/// The sizes that cages are grown to, each as often as it is listed.
const SIZES: [usize; 14] = [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5];
const LARGEST: usize = 5;
/// A grid may have one of the largest cages for every so many cells.
const CELLS_PER_LARGEST: usize = 20;
/// No cage is wider or taller than this.
const LONGEST: usize = 3;
/// How many of a cage's neighbours are drawn anew with it.
const NEIGHBOURS: usize = 2;

/// Cages that do not overlap, and hold no digit twice.
#[derive(Clone)]
pub struct Cages<'a> {
    solution: &'a Grid,
    symmetry: Symmetry,
    cages: Vec<CellSet>,
}

impl<'a> Cages<'a> {
    /// They cover the grid. `None` if a cell was left on its own, or too many cages are large.
    pub fn draw(solution: &'a Grid, symmetry: Symmetry, random: &mut Random) -> Option<Self> {
        Self { solution, symmetry, cages: Vec::new() }.completed(random)
    }

    /// The same, but with other cages around the cell and its partner.
    pub fn redrawn(&self, cell: Cell, random: &mut Random) -> Option<Self> {
        let own = *self.cages.iter().find(|cage| cage.contains(cell))?;
        let around = self.solution.shape().beside(own).iter().sample(random, NEIGHBOURS);
        let patch = own | around.into_iter().collect();
        let mut next = self.clone();
        next.erase(patch);
        next.completed(random).filter(|next| !next.cages.iter().all(|it| self.cages.contains(it)))
    }

    /// The puzzle, which has no givens.
    pub fn puzzle(&self) -> Grid {
        let cages = self.cages.iter().map(|&cells| Cage { cells, sum: self.solution.sum(cells) });
        let variant = Variant { cages: cages.collect(), ..self.solution.rules().variant().clone() };
        Grid::empty(&Rules::new(self.solution.shape(), variant).expect("the cages do not overlap"))
    }

    /// How little the sums say at first sight: for each cell, the combinations of its cage.
    pub fn looseness(&self) -> usize {
        let shape = self.solution.shape();
        let ways = |cage: CellSet| shape.combinations(cage.len(), self.solution.sum(cage)).len();
        self.cages.iter().map(|&cage| cage.len() * ways(cage).pow(2).ilog2() as usize).sum()
    }

    fn completed(mut self, random: &mut Random) -> Option<Self> {
        let shape = self.solution.shape();
        loop {
            let free = self.cages.iter().fold(shape.cells(), |free, &cage| free - cage);
            // The cell with the least room goes first, so that few are walled in.
            let room = |&cell: &Cell| (shape.beside(cell.into()) & free).len();
            let Some(&start) = free.iter().min_set_by_key(room).choose(random) else {
                let largest = self.cages.iter().filter(|cage| cage.len() == LARGEST).count();
                return (largest <= shape.cells().len() / CELLS_PER_LARGEST).then_some(self);
            };
            let (mut cage, size) = (CellSet::from(start), *SIZES.choose(random)?);
            while cage.len() < size {
                let beside = shape.beside(cage) & free;
                let grown = beside.iter().filter_map(|cell| self.grown(cage, cell));
                let Some(grown) = grown.choose(random) else { break };
                cage = grown;
            }
            if cage.len() == 1 {
                let hosts = self.cages.iter().filter(|host| host.intersects(shape.beside(cage)));
                cage = hosts.filter_map(|&host| self.grown(host, start)).choose(random)?;
                self.erase(cage);
            }
            self.cages.extend([cage, self.image(cage)].into_iter().dedup());
        }
    }

    /// The cage with one more cell, if it and its image can have that. Where they meet, they join.
    fn grown(&self, cage: CellSet, cell: Cell) -> Option<CellSet> {
        let (cage, image) = (cage.with(cell), self.image(cage.with(cell)));
        let both = if cage.intersects(image) { [cage | image; 2] } else { [cage, image] };
        let largest = LARGEST.min(self.solution.shape().side() / 2 + 1);
        let is_sound = |cells: &CellSet| {
            let digits = self.solution.digits_in(*cells);
            digits.len() == cells.len() && cells.len() <= largest
        };
        let is_compact = extent(both[0]).iter().all(|&lines| lines <= LONGEST);
        (is_compact && both.iter().all(is_sound)).then_some(both[0])
    }

    /// Takes away the cages that have one of these cells, and their images.
    fn erase(&mut self, cells: CellSet) {
        let cells = cells | self.image(cells);
        self.cages.retain(|cage| !cage.intersects(cells));
    }

    fn image(&self, cells: CellSet) -> CellSet {
        self.symmetry.image(self.solution.shape(), cells)
    }
}
