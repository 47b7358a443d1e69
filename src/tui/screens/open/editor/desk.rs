//! The manuscript, with what is being written on it and where. This is what undoing brings back.

use super::manuscript::Manuscript;
use super::outlines::Outlines;
use super::pen::Pen;
use crate::grid::{Cell, CellSet, Digit, Puzzle, Rule, Shape};
use crate::tui::keymap::Action;
use crate::tui::widgets::GridCursor;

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

#[derive(Clone)]
pub struct Desk {
    pub manuscript: Manuscript,
    pub layer: Layer,
    pub cursor: GridCursor,
    pub pen: Pen,
    /// Whether the latest key was a figure of a sum, which the next may go on from.
    pub is_in_sum: bool,
}

impl Desk {
    pub fn new(manuscript: Manuscript) -> Self {
        let cursor = GridCursor::top_left(manuscript.shape());
        Self { manuscript, layer: Layer::Givens, cursor, pen: Pen::Up, is_in_sum: false }
    }

    /// At the givens, or at the cages if there is nothing else.
    pub fn at_its_clues(manuscript: Manuscript) -> Self {
        let layer = if manuscript.has_only_sums() { Layer::Cages } else { Layer::Givens };
        Self { layer, ..Self::new(manuscript) }
    }

    pub fn shape(&self) -> Shape {
        self.manuscript.shape()
    }

    /// Turns to a layer, at a cell.
    pub fn go_to(&mut self, layer: Layer, cell: Cell) {
        (self.layer, self.cursor.cell, self.pen, self.is_in_sum) = (layer, cell, Pen::Up, false);
    }

    /// Turns to the givens, after the last digit.
    pub fn go_on_with_digits(&mut self) {
        // A jigsaw that was never begun was chosen by mistake.
        let has_boxes = self.shape().has_boxes();
        self.manuscript.regions.take_if(|regions| regions.is_empty() && has_boxes);
        let last = self.manuscript.filled().iter().last();
        let next = self.shape().cells().iter().find(|&cell| Some(cell) > last);
        self.go_to(Layer::Givens, next.unwrap_or(Cell::new(0, 0)));
    }

    pub fn add_rule(&mut self, rule: Rule) {
        match rule {
            Rule::Diagonal => self.manuscript.diagonals = true,
            Rule::Windoku => self.manuscript.windows = true,
            Rule::Jigsaw => self.go_on_drawing(Layer::Regions),
            Rule::Killer => self.go_on_drawing(Layer::Cages),
        }
    }

    pub fn drop_rule(&mut self, rule: Rule) {
        match rule {
            Rule::Diagonal => self.manuscript.diagonals = false,
            Rule::Windoku => self.manuscript.windows = false,
            Rule::Jigsaw => self.manuscript.regions = None,
            Rule::Killer => self.manuscript.cages = Outlines::default(),
        }
        if let (Rule::Jigsaw, Layer::Regions) | (Rule::Killer, Layer::Cages) = (rule, self.layer) {
            self.go_on_with_digits();
        }
    }

    /// Begins again on an empty grid. Someone who was drawing goes on with the same kind of thing.
    pub fn start_on(&mut self, shape: Shape) {
        let layer = self.layer;
        *self = Self::new(Manuscript::blank(shape));
        if layer.is_drawn() {
            self.go_on_drawing(layer);
        }
    }

    /// The givens, under the rules that are not being drawn just now. It has no entries, so that a
    /// wrong one is not given away. Half a jigsaw has no such rules.
    pub fn settled_puzzle(&self) -> Option<Puzzle> {
        let left_out = if self.is_in_mid_cage() { self.cursor.cell.into() } else { CellSet::EMPTY };
        let manuscript = &self.manuscript;
        manuscript.has_houses().then(|| manuscript.bare.under(&manuscript.rules(left_out)))
    }

    /// Types digits row by row.
    pub fn write(&mut self, action: Action) {
        let (shape, cell) = (self.shape(), self.cursor.cell);
        match action {
            Action::Symbol(key) => match self.manuscript.bare.symbols.typed(key, shape) {
                Some(digit) => {
                    self.set(Some(digit), self.layer);
                    self.cursor.advance();
                }
                None if key == '0' => self.leave_blank(),
                None => {}
            },
            Action::Blank => self.leave_blank(),
            Action::Backspace => {
                if !self.manuscript.filled().contains(cell) {
                    self.cursor.retreat();
                }
                self.set(None, self.layer);
            }
            Action::Erase => self.set(None, self.layer),
            Action::Switch if self.layer == Layer::Givens => {
                self.layer = Layer::Entries;
                // After the last given, the entries make a second pass.
                if shape.cells().iter().last() == Some(cell) {
                    self.cursor = GridCursor::top_left(shape);
                }
            }
            Action::Switch => self.layer = Layer::Givens,
            _ => self.cursor.follow(action),
        }
    }

    /// Replaces whatever the cursor's cell holds with a given or an entry.
    pub fn set(&mut self, digit: Option<Digit>, kind: Layer) {
        let cell = self.cursor.cell;
        self.manuscript.bare.givens[cell] = digit.filter(|_| kind == Layer::Givens);
        self.manuscript.entries[cell] = digit.filter(|_| kind == Layer::Entries);
    }

    /// Passes over a digit of the other kind, so that a second pass spoils nothing of the first.
    fn leave_blank(&mut self) {
        let Manuscript { bare, entries, .. } = &mut self.manuscript;
        let own = if self.layer == Layer::Givens { &mut bare.givens } else { entries };
        own[self.cursor.cell] = None;
        self.cursor.advance();
    }
}
