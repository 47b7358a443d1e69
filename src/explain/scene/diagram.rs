//! A position with all that is to be drawn on it.

use std::sync::Arc;

use super::Tracing;
use crate::explain::Picture;
use crate::grid::{Board, Cell, CellSet, Digit, Marks, Puzzle, Rule, Shape, Symbols, Variant};

/// A grid, and all that is to be drawn on it. [`super::Scene`] resolves it cell by cell.
#[derive(Clone)]
pub struct Diagram {
    pub board: Board,
    /// The board's own, or the ones that the player has written.
    pub marks: Marks,
    /// The cells whose marks show only where the picture is about them.
    pub unmarked: CellSet,
    pub symbols: Symbols,
    pub givens: CellSet,
    pub entries: CellSet,
    pub guesses: CellSet,
    pub overlay: Overlay,
    pub picture: Picture,
    pub cursor: Option<Cell>,
    pub selected: CellSet,
    /// Only a grid in pixels can show it.
    pub tracing: Option<Arc<Tracing>>,
    /// Rules that are being typed in, and are drawn in place of the board's. Cells may be in no
    /// region or cage, and a sum of 0 is yet to come. One cage of no cells makes an empty killer.
    pub draft: Option<Variant>,
}

/// How a filled cell got its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Given,
    Deduced,
    Guessed,
    Entered,
}

impl Diagram {
    pub fn new(puzzle: &Puzzle, board: &Board, overlay: Overlay) -> Self {
        Self {
            board: board.clone(),
            marks: board.all_marks().clone(),
            unmarked: unmarked(board),
            cursor: None,
            symbols: puzzle.symbols,
            selected: CellSet::EMPTY,
            givens: puzzle.givens.filled(),
            entries: CellSet::EMPTY,
            guesses: CellSet::EMPTY,
            overlay,
            picture: Picture::default(),
            tracing: None,
            draft: None,
        }
    }

    pub fn showing(self, picture: &Picture) -> Self {
        Self { picture: picture.clone(), ..self }
    }

    /// The rules that are drawn.
    pub fn variant(&self) -> &Variant {
        self.draft.as_ref().unwrap_or(self.board.rules().variant())
    }

    pub fn origin(&self, cell: Cell) -> Origin {
        let sets = [
            (self.givens, Origin::Given),
            (self.entries, Origin::Entered),
            (self.guesses, Origin::Guessed),
        ];
        sets.iter().find(|(cells, _)| cells.contains(cell)).map_or(Origin::Deduced, |set| set.1)
    }
}

/// A killer starts with every mark in every cell, and nobody writes those. So a cell shows its
/// marks once some have been crossed out, or few are left.
pub fn unmarked(board: &Board) -> CellSet {
    const FEW_MARKS: usize = 3;
    if !board.rules().has(Rule::Killer) {
        return CellSet::EMPTY;
    }
    let plain = Board::new(board.grid());
    let is_untouched = |&cell: &Cell| board.marks(cell) == plain.marks(cell);
    let is_crowded = |&cell: &Cell| board.marks(cell).len() > FEW_MARKS;
    board.empty().iter().filter(is_untouched).filter(is_crowded).collect()
}

/// Whether pencil marks are shown, and which of them are lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub marks: bool,
    pub filter: Option<Filter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Digit(Digit),
    /// The cells with exactly two marks.
    Pairs,
}

impl Default for Overlay {
    fn default() -> Self {
        Self { marks: true, filter: None }
    }
}

impl Overlay {
    pub fn toggle_marks(&mut self) {
        (self.marks, self.filter) = (!self.marks, None);
    }

    pub fn forget_digit(&mut self) {
        self.filter.take_if(|filter| matches!(filter, Filter::Digit(_)));
    }

    pub fn toggle(&mut self, filter: Filter) {
        self.filter = (self.filter != Some(filter)).then_some(filter);
    }

    /// Moves through the digits, with no filter between the last and the first.
    pub fn cycle(&mut self, by: isize, shape: Shape) {
        let now = if let Some(Filter::Digit(digit)) = self.filter { digit.value() } else { 0 };
        let next = (now as isize + by).rem_euclid(shape.side() as isize + 1);
        self.filter = Digit::new(next as usize).map(Filter::Digit);
    }

    /// What the header says about it.
    pub fn note(self, symbols: Symbols) -> Option<String> {
        match self.filter {
            Some(Filter::Digit(digit)) => Some(format!("{}s lit", symbols.show(digit))),
            Some(Filter::Pairs) => Some("two-mark cells lit".into()),
            None => (!self.marks).then(|| "marks off".into()),
        }
    }
}
