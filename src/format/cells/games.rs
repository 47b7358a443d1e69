//! Games in progress, and the grids that belong to the puzzle before them.

use super::marks;
use super::parsed::{Parsed, WrittenAs};
use crate::format::write::shown;
use crate::grid::{Cell, Digit, Grid, Marks, Progress, Puzzle, Rule, Rules};

/// What a file says of each cell.
pub struct Game {
    pub givens: Grid,
    pub entries: Grid,
    pub marks: Marks,
}

impl Game {
    pub fn new(rules: &Rules) -> Self {
        Self::of(Grid::empty(rules), Grid::empty(rules))
    }

    pub fn of(givens: Grid, entries: Grid) -> Self {
        Self { givens, entries, marks: Marks::default() }
    }

    pub fn place(&mut self, cell: Cell, digit: Option<Digit>, is_given: bool) {
        (if is_given { &mut self.givens } else { &mut self.entries })[cell] = digit;
    }

    /// Where every empty cell has marks, the missing ones were crossed out; otherwise they are only
    /// notes. The rules are those of the givens.
    pub fn puzzle(self) -> Puzzle {
        let (puzzle, marks) = (Puzzle::new(self.givens), self.marks);
        let untouched = Progress::none(puzzle.rules());
        let mut progress = untouched.clone();
        progress.entries = self.entries.under(puzzle.rules());
        puzzle.givens.filled().iter().for_each(|cell| progress.entries[cell] = None);
        let board = puzzle.after(&progress);
        let complete = |cell| !marks[cell].is_empty() || board.marks(cell).is_empty();
        if board.empty().iter().all(complete) {
            progress.crossed = marks::removed(&board, &marks);
        } else {
            board.empty().iter().for_each(|cell| progress.notes[cell] = marks[cell]);
        }
        Puzzle { progress: (progress != untouched).then(|| Box::new(progress)), ..puzzle }
    }
}

#[inline]
pub fn solves(grid: &Grid, givens: &Grid) -> bool {
    let meets_cages =
        || givens.rules().has(Rule::Killer) && grid.under(givens.rules()).wrong_sums().count() == 0;
    grid.is_full()
        && !givens.is_full()
        && grid.extends(givens)
        && (!givens.filled().is_empty() || meets_cages())
}

/// Whether the reading may be the same game as `givens`, further on.
pub fn continues(reading: &Parsed, givens: &Grid) -> bool {
    reading.form != WrittenAs::Other
        && !givens.filled().is_empty()
        && reading.puzzle.givens.extends(givens)
}

/// One game from its givens, its values if they were written apart, and its pencil marks.
pub fn join(givens: &Puzzle, values: Option<&Puzzle>, marked: &Puzzle) -> Puzzle {
    let rules = if givens.rules().as_classic().is_none() { givens } else { marked }.rules();
    let position = marked.position();
    let entries = values.map_or(position.grid(), |values| &values.givens);
    let mut game = Game::of(givens.givens.under(rules), entries.clone());
    rules.cells().iter().for_each(|cell| game.marks[cell] = shown(&position, cell));
    Puzzle { symbols: givens.symbols, title: givens.title.clone(), ..game.puzzle() }
}

/// Takes the digits that a later state adds as the player's entries. A solution adds none.
pub fn resume(parsed: &mut Parsed, state: &Grid) {
    for puzzle in parsed.readings().filter(|_| !state.is_full()) {
        let game = Game::of(puzzle.givens.clone(), state.clone()).puzzle();
        puzzle.progress = game.progress.or(puzzle.progress.take());
    }
}
