//! The draft, with what is being written on it and where. This is what undoing brings back.

use super::draft::{Draft, Layer, Outline};
use super::flaw::{Flaw, flaws};
use crate::grid::{Cell, CellSet, Digit, Puzzle, Rule, Shape};
use crate::tui::keymap::Action;
use crate::tui::widgets::GridCursor;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    /// The arrows only move.
    Up,
    /// The arrows add each cell that they reach to the outline that they come from.
    Down,
    /// The mouse has put it on a cell, and may drag it on. The arrows only move.
    UnderMouse,
}

#[derive(Clone)]
pub struct Canvas {
    pub draft: Draft,
    pub layer: Layer,
    pub cursor: GridCursor,
    pub pen: Pen,
    /// Whether the latest key was a figure of a sum, which the next may go on from.
    pub is_in_sum: bool,
}

impl Canvas {
    pub fn new(draft: Draft) -> Self {
        let cursor = GridCursor::top_left(draft.shape());
        Self { draft, layer: Layer::Givens, cursor, pen: Pen::Up, is_in_sum: false }
    }

    /// At the givens, or at the cages if there is nothing else.
    pub fn at_its_clues(draft: Draft) -> Self {
        let layer = if draft.has_only_sums() { Layer::Cages } else { Layer::Givens };
        Self { layer, ..Self::new(draft) }
    }

    pub fn shape(&self) -> Shape {
        self.draft.shape()
    }

    pub fn outlines(&self) -> Vec<Outline> {
        self.draft.outlines(self.layer)
    }

    /// The cells that are in no outline.
    pub fn free(&self) -> CellSet {
        self.outlines().iter().fold(self.shape().cells(), |free, outline| free - outline.cells)
    }

    /// The outline that the cursor is in, or else a new one round its cell alone.
    pub fn outline(&self) -> Outline {
        let own = self.outlines().into_iter().find(|it| it.cells.contains(self.cursor.cell));
        own.unwrap_or(Outline { cells: self.cursor.cell.into(), sum: 0 })
    }

    pub fn is_in_outline(&self) -> bool {
        !self.free().contains(self.cursor.cell)
    }

    /// Where the outline after the cursor's will begin. Going on from this one's first cell, and
    /// not from the grid's, passes over the gaps that were left on purpose.
    pub fn next_start(&self) -> Option<Cell> {
        let own = self.outline().cells;
        let free = self.free() - own;
        free.iter().find(|&cell| Some(cell) > own.first()).or(free.first())
    }

    /// Whether the typing has reached the last row.
    pub fn is_typed(&self) -> bool {
        let reached = self.draft.filled().with(self.cursor.cell);
        reached.iter().any(|cell| cell.row() + 1 == self.shape().side())
    }

    /// Whether Enter means the whole puzzle, and not the part that is being drawn.
    pub fn is_ready_to_open(&self) -> bool {
        self.layer != Layer::Regions && !self.is_in_mid_cage()
    }

    /// Whether a cage is being traced, with more to follow.
    pub fn is_in_mid_cage(&self) -> bool {
        self.layer == Layer::Cages && self.pen == Pen::Down && self.next_start().is_some()
    }

    /// Whether Esc has anything to end here, or else closes the editor.
    pub fn has_way_back(&self) -> bool {
        let is_at_clues = self.layer == Layer::Cages && self.draft.has_only_sums();
        self.pen == Pen::Down || (self.layer.is_drawn() && !is_at_clues)
    }

    /// Turns to a layer, at a cell.
    pub fn go_to(&mut self, layer: Layer, cell: Cell) {
        (self.layer, self.cursor.cell, self.pen, self.is_in_sum) = (layer, cell, Pen::Up, false);
    }

    /// Turns to the givens, after the last digit.
    pub fn go_on_with_digits(&mut self) {
        // A jigsaw that was never begun was chosen by mistake.
        let has_boxes = self.shape().has_boxes();
        self.draft.variant.regions.take_if(|regions| regions.is_empty() && has_boxes);
        let last = self.draft.filled().iter().last();
        let next = self.shape().cells().iter().find(|&cell| Some(cell) > last);
        self.go_to(Layer::Givens, next.unwrap_or(Cell::new(0, 0)));
    }

    /// Turns to the regions or the cages, where their drawing was left off.
    pub fn go_on_drawing(&mut self, layer: Layer) {
        self.layer = layer;
        let is_unfinished = |outline: &Outline| match layer {
            Layer::Regions => outline.cells.len() < self.shape().side(),
            _ => outline.sum == 0,
        };
        let unfinished = self.outlines().into_iter().find(is_unfinished);
        let last = unfinished.and_then(|outline| outline.cells.iter().last());
        self.go_to(layer, last.or(self.free().first()).unwrap_or(self.cursor.cell));
        if layer == Layer::Regions && !self.free().is_empty() {
            self.draft.variant.regions.get_or_insert_default();
            self.pen = Pen::Down;
        }
    }

    /// Goes to what keeps the drawing from being a set of rules, if anything does, and says so.
    pub fn point_out_a_fault(&mut self) -> Option<String> {
        let fault = flaws(&self.draft).into_iter().find(Flaw::is_fault)?;
        self.go_to(fault.layer, fault.first());
        Some(format!("The {}s have to be finished first.", fault.layer.noun()))
    }

    pub fn add_rule(&mut self, rule: Rule) {
        match rule {
            Rule::Diagonal => self.draft.variant.diagonals = true,
            Rule::Windoku => self.draft.variant.windows = true,
            Rule::Jigsaw => self.go_on_drawing(Layer::Regions),
            Rule::Killer => self.go_on_drawing(Layer::Cages),
        }
    }

    pub fn drop_rule(&mut self, rule: Rule) {
        match rule {
            Rule::Diagonal => self.draft.variant.diagonals = false,
            Rule::Windoku => self.draft.variant.windows = false,
            Rule::Jigsaw => self.draft.variant.regions = None,
            Rule::Killer => self.draft.variant.cages.clear(),
        }
        if let (Rule::Jigsaw, Layer::Regions) | (Rule::Killer, Layer::Cages) = (rule, self.layer) {
            self.go_on_with_digits();
        }
    }

    /// Begins again on an empty grid. Someone who was drawing goes on with the same kind of thing.
    pub fn start_on(&mut self, shape: Shape) {
        let layer = self.layer;
        *self = Self::new(Draft::blank(shape));
        if layer.is_drawn() {
            self.go_on_drawing(layer);
        }
    }

    /// The givens, under the rules that are not being drawn just now. It has no entries, so that a
    /// wrong one is not given away. Half a jigsaw has no such rules.
    pub fn settled_puzzle(&self) -> Option<Puzzle> {
        let left_out = if self.is_in_mid_cage() { self.cursor.cell.into() } else { CellSet::EMPTY };
        let draft = &self.draft;
        draft.has_houses().then(|| draft.bare.under(&draft.rules(left_out)))
    }

    /// Types digits row by row.
    pub fn write(&mut self, action: Action) {
        let (shape, cell) = (self.shape(), self.cursor.cell);
        match action {
            Action::Symbol(key) => match self.draft.bare.symbols.typed(key, shape) {
                Some(digit) => {
                    self.set(Some(digit), self.layer);
                    self.cursor.advance();
                }
                None if key == '0' => self.leave_blank(),
                None => {}
            },
            Action::Blank => self.leave_blank(),
            Action::Backspace => {
                if !self.draft.filled().contains(cell) {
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
        self.draft.bare.givens[cell] = digit.filter(|_| kind == Layer::Givens);
        self.draft.entries[cell] = digit.filter(|_| kind == Layer::Entries);
    }

    /// Passes over a digit of the other kind, so that a second pass spoils nothing of the first.
    fn leave_blank(&mut self) {
        let Draft { bare, entries, .. } = &mut self.draft;
        let own = if self.layer == Layer::Givens { &mut bare.givens } else { entries };
        own[self.cursor.cell] = None;
        self.cursor.advance();
    }
}
