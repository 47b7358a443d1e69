//! A puzzle as far as it has been typed and drawn. Its rules may be unfinished or wrong.

use itertools::Itertools;

use crate::explain::Diagram;
use crate::grid::{Cage, CellSet, Grid, HouseKind, Progress, Puzzle, Rules, Shape, Variant};
use crate::tui::screens::open::saved;

/// What the keys write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Givens,
    Entries,
    Regions,
    Cages,
}

impl Layer {
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Regions | Self::Cages)
    }

    /// What one of its parts is called.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Givens => "given",
            Self::Entries => "entry",
            Self::Regions => "region",
            Self::Cages => "cage",
        }
    }
}

/// A cage, whose sum is 0 until it has been typed, or a region, whose sum stays 0.
pub type Outline = Cage;

#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    /// It has the classic rules and no progress, because the other fields hold those.
    pub bare: Puzzle,
    pub entries: Grid,
    /// No outline is empty or overlaps another, and they are in the order of their first cells.
    pub variant: Variant,
}

impl Draft {
    pub fn blank(shape: Shape) -> Self {
        Self::of(&Puzzle::new(Grid::empty(Rules::classic(shape))))
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        Self::drawn(puzzle, puzzle.rules().variant())
    }

    /// The puzzle's digits, with these rules in place of its own.
    pub fn drawn(puzzle: &Puzzle, variant: &Variant) -> Self {
        let mut bare = puzzle.under(Rules::classic(puzzle.shape()));
        let entries = bare.progress.take().map_or(Grid::empty(bare.rules()), |it| it.entries);
        let mut draft = Self { bare, entries, variant: variant.clone() };
        // A file may have its outlines in any order, or overlapping.
        for layer in [Layer::Regions, Layer::Cages] {
            draft.outlines(layer).into_iter().for_each(|outline| draft.put(layer, outline));
        }
        draft
    }

    /// With these entries in place of its own, wherever it has no given.
    pub fn with_entries(mut self, entries: &Grid) -> Self {
        for cell in self.shape().cells() {
            self.entries[cell] = entries[cell].filter(|_| self.bare.givens[cell].is_none());
        }
        self
    }

    pub fn shape(&self) -> Shape {
        self.bare.shape()
    }

    /// The cells with a given or an entry.
    pub fn filled(&self) -> CellSet {
        self.bare.givens.filled() | self.entries.filled()
    }

    pub fn is_classic(&self) -> bool {
        self.variant == Variant::default()
    }

    pub fn is_blank(&self) -> bool {
        self.filled().is_empty() && self.variant.cages.is_empty()
    }

    /// Whether it is a killer without givens, as most are.
    pub fn has_only_sums(&self) -> bool {
        self.bare.givens.filled().is_empty() && !self.variant.cages.is_empty()
    }

    /// The regions for their own layer, and the cages for any other.
    pub fn outlines(&self, layer: Layer) -> Vec<Outline> {
        let regions = self.variant.regions.iter().flatten();
        match layer {
            Layer::Regions => regions.map(|&cells| Outline { cells, sum: 0 }).collect(),
            _ => self.variant.cages.clone(),
        }
    }

    /// The outline takes its cells from any others, which keep the rest of theirs.
    pub fn put(&mut self, layer: Layer, outline: Outline) {
        self.redraw(layer, outline.cells, Some(outline));
    }

    /// Takes the cells out of their outlines, and then adds any new one.
    pub fn redraw(&mut self, layer: Layer, cells: CellSet, new: Option<Outline>) {
        let rest = |old: Outline| Outline { cells: old.cells - cells, ..old };
        let all = self.outlines(layer).into_iter().map(rest).chain(new);
        let all = all.filter(|it| !it.cells.is_empty()).sorted_by_key(|it| it.cells.first());
        match layer {
            Layer::Regions => self.variant.regions = Some(all.map(|it| it.cells).collect()),
            _ => self.variant.cages = all.collect(),
        }
    }

    pub fn whole_regions(&self) -> usize {
        let regions = self.variant.regions.iter().flatten();
        regions.filter(|region| region.len() == self.shape().side()).count()
    }

    /// Whether it has boxes, or else all its regions.
    pub fn has_houses(&self) -> bool {
        self.variant.regions.is_none() || self.whole_regions() == self.shape().side()
    }

    /// The rules, without the cages that are unfinished or that `left_out` touches.
    pub fn rules(&self, left_out: CellSet) -> Rules {
        let (shape, mut variant) = (self.shape(), self.variant.clone());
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

    /// The digits under the rules that are finished. It has no marks, unless those are the puzzle.
    pub fn diagram(&self) -> Diagram {
        let diagram = saved::preview(&self.typed());
        let marks = if self.bare.excluded.is_some() { diagram.marks } else { Default::default() };
        Diagram { marks, ..diagram }
    }

    /// Both together, if they make a variant and neither loses anything.
    pub fn with(&self, pasted: &Puzzle) -> Option<Self> {
        // A game in progress may have marks, for which the editor has no place.
        if pasted.progress.is_some() {
            return None;
        }
        let (own, new) = (self.variant.clone(), pasted.rules().variant().clone());
        let regions = own.regions.clone().filter(|all| !all.is_empty() || new.regions.is_none());
        let variant = Variant {
            diagonals: own.diagonals || new.diagonals,
            windows: own.windows || new.windows,
            regions: regions.into_iter().chain(new.regions).dedup().at_most_one().ok()?,
            cages: match [own.cages, new.cages] {
                [own, new] if own.is_empty() || new.is_empty() => [own, new].concat(),
                _ => return None,
            },
        };
        let is_untouched = self.is_blank() && self.is_classic();
        let digits = match pasted.givens.filled().is_empty() {
            _ if self.filled().is_empty() => pasted.clone(),
            true => self.digits(),
            false => return None,
        };
        let fits = is_untouched || pasted.shape().side() == self.shape().side();
        (fits && variant != Variant::default()).then(|| Self::drawn(&digits, &variant))
    }
}
