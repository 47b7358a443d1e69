//! A puzzle as far as it has been typed and drawn. Its rules may be unfinished or wrong.

use super::outlines::{Outline, Outlines};
use crate::grid::{Cage, CellSet, Grid, HouseKind, Progress, Puzzle, Rules, Shape, Variant};
use crate::play::Game;

#[derive(Clone, PartialEq, Eq)]
pub struct Manuscript {
    /// It has the classic rules and no progress, because the other fields hold those.
    pub bare: Puzzle,
    pub entries: Grid,
    pub diagonals: bool,
    pub windows: bool,
    pub regions: Option<Outlines>,
    pub cages: Outlines,
}

impl Manuscript {
    pub fn blank(shape: Shape) -> Self {
        Self::of(&Puzzle::new(Grid::empty(Rules::classic(shape))))
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        Self::drawn(puzzle, puzzle.rules().variant())
    }

    pub fn of_game(game: &Game) -> Self {
        let manuscript = Self::of(&game.puzzle);
        Self { entries: game.progress.entries.under(manuscript.bare.rules()), ..manuscript }
    }

    /// The puzzle's digits, with these rules in place of its own.
    pub fn drawn(puzzle: &Puzzle, variant: &Variant) -> Self {
        let mut bare = puzzle.under(Rules::classic(puzzle.shape()));
        let entries = bare.progress.take().map(|progress| progress.entries);
        let region = |&cells: &CellSet| Outline { cells, sum: None };
        let cage = |&Cage { cells, sum }: &Cage| Outline { cells, sum: (sum > 0).then_some(sum) };
        Self {
            entries: entries.unwrap_or_else(|| Grid::empty(bare.rules())),
            bare,
            diagonals: variant.diagonals,
            windows: variant.windows,
            regions: variant.regions.as_ref().map(|regions| regions.iter().map(region).collect()),
            cages: variant.cages.iter().map(cage).collect(),
        }
    }

    pub fn shape(&self) -> Shape {
        self.bare.shape()
    }

    /// The cells with a given or an entry.
    pub fn filled(&self) -> CellSet {
        self.bare.givens.filled() | self.entries.filled()
    }

    pub fn is_classic(&self) -> bool {
        self.variant() == Variant::default()
    }

    pub fn is_blank(&self) -> bool {
        self.filled().is_empty() && self.cages.is_empty()
    }

    /// Whether it is a killer without givens, as most are.
    pub fn has_only_sums(&self) -> bool {
        self.bare.givens.filled().is_empty() && !self.cages.is_empty()
    }

    /// The rules as they are drawn.
    pub fn variant(&self) -> Variant {
        let cage = |Outline { cells, sum }| Cage { cells, sum: sum.unwrap_or(0) };
        Variant {
            diagonals: self.diagonals,
            windows: self.windows,
            regions: self.regions.as_ref().map(|all| all.iter().map(|it| it.cells).collect()),
            cages: self.cages.iter().map(cage).collect(),
        }
    }

    /// Whether it has boxes, or else all its regions.
    pub fn has_houses(&self) -> bool {
        let side = self.shape().side();
        let is_whole = |region: &Outline| region.cells.len() == side;
        self.regions.as_ref().is_none_or(|all| all.iter().filter(is_whole).count() == side)
    }

    /// The rules, without the cages that are unfinished or that `left_out` touches.
    pub fn rules(&self, left_out: CellSet) -> Rules {
        let (shape, mut variant) = (self.shape(), self.variant());
        let is_whole = |cage: &Cage| cage.sum > 0 && cage.cells.len() <= shape.side();
        variant.cages.retain(|cage| is_whole(cage) && !cage.cells.intersects(left_out));
        let classic = self.bare.rules();
        if !self.has_houses() {
            // The rows stand in for unfinished regions, because they demand nothing new.
            let rows = classic.houses().filter(|house| house.kind == HouseKind::Row);
            variant.regions = Some(rows.map(|row| classic.cells_in(row)).collect());
        }
        Rules::new(shape, variant).map_or_else(|_| classic.clone(), Rules::simplified)
    }

    /// The puzzle under the rules that are finished, with the entries as a game in progress.
    pub fn typed(&self) -> Puzzle {
        self.digits().under(&self.rules(CellSet::EMPTY))
    }

    /// The same under the classic rules.
    pub fn digits(&self) -> Puzzle {
        let progress =
            Progress { entries: self.entries.clone(), ..Progress::none(self.bare.rules()) };
        let progress = (!self.entries.filled().is_empty()).then(|| Box::new(progress));
        Puzzle { progress, ..self.bare.clone() }
    }
}
