//! Drawing regions and cages. The arrows or the mouse trace one at a time, so each cell takes about
//! one key. A region ends when it is full, and a cage when the next sum is typed.

use std::mem;

use super::desk::{Desk, Layer};
use super::outlines::{Outline, Outlines};
use crate::grid::{Cell, CellSet};
use crate::tui::keymap::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    /// The arrows only move.
    Up,
    /// The arrows add each cell that they reach to the outline that they come from.
    Down,
    /// The mouse has put it on a cell, and may drag it on. The arrows only move.
    UnderMouse,
}

impl Desk {
    /// The regions while those are drawn, and otherwise the cages.
    pub fn outlines(&self) -> &Outlines {
        let regions = self.manuscript.regions.as_ref().filter(|_| self.layer == Layer::Regions);
        regions.unwrap_or(&self.manuscript.cages)
    }

    fn outlines_mut(&mut self) -> &mut Outlines {
        match self.layer {
            Layer::Regions => self.manuscript.regions.get_or_insert_default(),
            _ => &mut self.manuscript.cages,
        }
    }

    /// The outline that the cursor is in.
    pub fn outline(&self) -> Option<Outline> {
        self.outlines().at(self.cursor.cell)
    }

    /// The cells that are in no outline.
    pub fn free(&self) -> CellSet {
        self.shape().cells() - self.outlines().covered()
    }

    /// Where the outline after the cursor's will begin. Going on from this one's first cell, and
    /// not from the grid's, passes over the gaps that were left on purpose.
    pub fn next_start(&self) -> Option<Cell> {
        let own = self.outlines().begun_at(self.cursor.cell).cells;
        let free = self.free() - own;
        free.iter().find(|&cell| Some(cell) > own.first()).or(free.first())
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
        let is_at_clues = self.layer == Layer::Cages && self.manuscript.has_only_sums();
        self.pen == Pen::Down || (self.layer.is_drawn() && !is_at_clues)
    }

    /// Turns to the regions or the cages, where their drawing was left off.
    pub fn go_on_drawing(&mut self, layer: Layer) {
        self.layer = layer;
        let side = self.shape().side();
        let is_unfinished = |outline: &Outline| match layer {
            Layer::Regions => outline.cells.len() < side,
            _ => outline.sum.is_none(),
        };
        let unfinished = self.outlines_mut().iter().find(is_unfinished);
        let last = unfinished.and_then(|outline| outline.cells.iter().last());
        self.go_to(layer, last.or(self.free().first()).unwrap_or(self.cursor.cell));
        if layer == Layer::Regions && !self.free().is_empty() {
            self.pen = Pen::Down;
        }
    }

    /// Returns a remark if a cell was taken from another outline, which may have been a slip.
    pub fn draw(&mut self, action: Action) -> Option<String> {
        let was_in_sum = mem::take(&mut self.is_in_sum);
        match (action, self.pen) {
            (Action::Move(_), Pen::Down) => {
                let mut ahead = self.cursor;
                ahead.follow(action);
                // The cursor goes round the edges of the grid, but the pen stops there.
                let is_beside = self.shape().beside(self.cursor.cell.into()).contains(ahead.cell);
                return is_beside.then(|| self.trace(ahead.cell)).flatten();
            }
            (Action::Move(_), _) => {
                self.pen = Pen::Up;
                self.cursor.follow(action);
            }
            (Action::Point(cell), _) => (self.cursor.cell, self.pen) = (cell, Pen::UnderMouse),
            (Action::DragTo(cell), Pen::UnderMouse) => return self.drag_to(cell),
            (Action::Symbol(key), _) => self.type_figure(key.to_digit(10)? as usize, was_in_sum),
            (Action::Erase, _) => self.release(),
            (Action::Pen | Action::Accept, _) if self.is_in_mid_cage() => {
                self.go_to(Layer::Cages, self.next_start()?);
            }
            (Action::Pen | Action::Close, Pen::Down) => self.pen = Pen::Up,
            (Action::Pen, _) => self.pen = Pen::Down,
            (Action::Accept, _) if !self.manuscript.has_houses() => {
                return self.point_out_a_fault();
            }
            (Action::Accept | Action::Switch | Action::Close, _) => self.go_on_with_digits(),
            _ => {}
        }
        None
    }

    fn release(&mut self) {
        let cell = self.cursor.cell;
        self.outlines_mut().release(cell);
        self.pen = Pen::Up;
    }

    /// A quick drag is reported in leaps, so the cells between are traced too.
    fn drag_to(&mut self, end: Cell) -> Option<String> {
        let towards = |at: usize, end: usize| at + usize::from(at < end) - usize::from(at > end);
        let mut remark = None;
        while self.cursor.cell != end {
            let at = self.cursor.cell;
            let next = Cell::new(towards(at.row(), end.row()), towards(at.col(), end.col()));
            remark = self.trace(next).or(remark);
        }
        remark
    }

    /// Moves on to a cell, and adds it to the outline that the cursor comes from.
    fn trace(&mut self, cell: Cell) -> Option<String> {
        let own = self.outlines().begun_at(self.cursor.cell);
        self.cursor.cell = cell;
        if own.cells.contains(cell) {
            return None;
        }
        let (had_gaps, was_free) = (!self.free().is_empty(), self.free().contains(cell));
        self.outlines_mut().put(Outline { cells: own.cells.with(cell), ..own });
        if self.layer == Layer::Regions && own.cells.len() + 1 == self.shape().side() {
            self.end_region();
        }
        if had_gaps && self.free().is_empty() && self.pen == Pen::Down {
            self.pen = Pen::Up;
        }
        let noun = self.layer.noun();
        (!was_free).then(|| format!("{cell} was in another {noun}. Backspace gives it back."))
    }

    fn end_region(&mut self) {
        let (free, side) = (self.free(), self.shape().side());
        if free.len() == side && self.outlines().iter().all(|region| region.cells.len() == side) {
            self.outlines_mut().put(Outline { cells: free, sum: None });
        }
        if self.pen == Pen::Down {
            self.go_on_drawing(Layer::Regions);
        }
    }

    /// A figure goes on with the sum before it, as long as that leaves a sum of digits.
    fn type_figure(&mut self, figure: usize, was_in_sum: bool) {
        let sum = self.outline().and_then(|cage| cage.sum);
        let longer = sum.filter(|_| was_in_sum).map(|sum| sum * 10 + figure);
        let longer = longer.filter(|&sum| sum <= self.shape().house_sum());
        if longer.is_none() && figure == 0 {
            // It erases, as it does elsewhere, for keyboards that have no Del.
            if !was_in_sum && self.pen != Pen::Down {
                self.release();
            }
            return;
        }
        if longer.is_none() && sum.is_some() && self.pen == Pen::Down {
            self.cursor.cell = self.next_start().unwrap_or(self.cursor.cell);
        }
        if self.outline().is_none() {
            self.pen = if self.next_start().is_some() { Pen::Down } else { Pen::Up };
        }
        let cage = self.outlines().begun_at(self.cursor.cell);
        self.outlines_mut().put(Outline { sum: longer.or(Some(figure)), ..cage });
        self.is_in_sum = true;
    }
}
