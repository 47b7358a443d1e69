//! What a player has written on a puzzle, and the moves that change it.

use std::collections::{BTreeMap, BTreeSet};

use super::{CageId, Cell, Digit, DigitSet, Grid, Marks, Rules};

/// What a player has done to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The player's digits, without the givens.
    pub entries: Grid,
    /// Marks that the player has removed. These are claims, and can be wrong.
    pub crossed: Marks,
    /// Combinations that the player has struck out. These are claims too.
    pub struck: BTreeSet<Combination>,
    /// Marks written by hand. These are reminders: a gap in them means nothing.
    pub notes: Marks,
    /// Only the cells that have some colour in them. Colours claim nothing.
    pub colours: BTreeMap<Cell, CellColours>,
}

/// A set of digits for one cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Combination {
    pub cage: CageId,
    pub digits: DigitSet,
}

impl Combination {
    /// `None` unless a cage begins at this cell, and the digits are as many as its cells and come to
    /// its sum.
    pub fn at(cell: Cell, digits: DigitSet, rules: &Rules) -> Option<Self> {
        let id = rules.cage_of(cell)?;
        let cage = rules.cage(id);
        let fits = (cell, digits.len(), digits.sum()) == (cage.first(), cage.cells.len(), cage.sum);
        fits.then_some(Self { cage: id, digits })
    }

    /// The cell in which it is written: the one with the cage's sum.
    pub fn cell(self, rules: &Rules) -> Cell {
        rules.cage(self.cage).first()
    }
}

/// One of the colours that a player has to hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crayon(u8);

impl Crayon {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Counts from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The colours of one cell and of its marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellColours {
    pub cell: Option<Crayon>,
    /// The marks that each crayon has coloured. No mark is in two of the sets.
    marks: [DigitSet; Crayon::ALL.len()],
}

impl CellColours {
    pub fn marks_in(&self, crayon: Crayon) -> DigitSet {
        self.marks[crayon.index()]
    }

    pub fn colour_marks(&mut self, digits: DigitSet, crayon: Option<Crayon>) {
        for marks in &mut self.marks {
            *marks -= digits;
        }
        if let Some(crayon) = crayon {
            self.marks[crayon.index()] |= digits;
        }
    }
}

/// All that a player can have written in one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Writing {
    pub entry: Option<Digit>,
    pub crossed: DigitSet,
    pub notes: DigitSet,
    pub colours: CellColours,
    /// The struck combinations of the cage that begins here.
    pub struck: Vec<DigitSet>,
}

/// A cell, and what it is to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellChange {
    pub cell: Cell,
    pub writing: Writing,
}

/// Changes that are made together, and taken back together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub changes: Vec<CellChange>,
}

impl Move {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.changes.iter().map(|change| change.cell)
    }
}

impl Progress {
    pub fn none(rules: &Rules) -> Self {
        Self {
            entries: Grid::empty(rules),
            crossed: Marks::default(),
            struck: BTreeSet::new(),
            notes: Marks::default(),
            colours: BTreeMap::new(),
        }
    }

    /// The same under other rules of the same size. A strike goes if its cage has changed.
    pub fn under(&self, rules: &Rules) -> Self {
        let own = self.entries.rules();
        let kept = self.struck.iter().filter_map(|&struck| {
            let cage = rules.cages().find(|&id| rules.cage(id) == own.cage(struck.cage))?;
            Some(Combination { cage, ..struck })
        });
        Self { entries: self.entries.under(rules), struck: kept.collect(), ..self.clone() }
    }

    pub fn colours_of(&self, cell: Cell) -> CellColours {
        self.colours.get(&cell).copied().unwrap_or_default()
    }

    pub fn set_colours(&mut self, cell: Cell, colours: CellColours) {
        if colours == CellColours::default() {
            self.colours.remove(&cell);
        } else {
            self.colours.insert(cell, colours);
        }
    }

    pub fn writing(&self, cell: Cell) -> Writing {
        let struck = self.struck.iter().filter(|struck| struck.cell(self.entries.rules()) == cell);
        Writing {
            entry: self.entries[cell],
            crossed: self.crossed[cell],
            notes: self.notes[cell],
            colours: self.colours_of(cell),
            struck: struck.map(|struck| struck.digits).collect(),
        }
    }

    /// Makes the move, and returns the one that takes it back.
    pub fn make(&mut self, next: &Move) -> Move {
        let swap = |&CellChange { cell, ref writing }: &CellChange| {
            let old = self.writing(cell);
            self.entries[cell] = writing.entry;
            self.crossed[cell] = writing.crossed;
            self.notes[cell] = writing.notes;
            self.set_colours(cell, writing.colours);
            let rules = self.entries.rules();
            self.struck.retain(|struck| struck.cell(rules) != cell);
            let struck = writing.struck.iter();
            self.struck.extend(struck.filter_map(|&digits| Combination::at(cell, digits, rules)));
            CellChange { cell, writing: old }
        };
        Move { changes: next.changes.iter().map(swap).collect() }
    }

    /// The move that leads from here to `other`.
    pub fn move_to(&self, other: &Self) -> Move {
        let cells = self.entries.shape().cells().iter();
        let changes = cells
            .map(|cell| CellChange { cell, writing: other.writing(cell) })
            .filter(|change| change.writing != self.writing(change.cell));
        Move { changes: changes.collect() }
    }
}
