//! A puzzle, with all that its file knew about it.

use super::{Board, Grid, Marks, Progress, Rules, Shape, Symbols};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    /// Marks that the puzzle itself rules out, when it is a grid of pencil marks alone.
    pub excluded: Option<Box<Marks>>,
    /// The game in progress, if the file held one.
    pub progress: Option<Box<Progress>>,
    pub symbols: Symbols,
    pub title: Option<String>,
}

impl Puzzle {
    pub fn new(givens: Grid) -> Self {
        Self { givens, excluded: None, progress: None, symbols: Symbols::default(), title: None }
    }

    pub fn rules(&self) -> &Rules {
        self.givens.rules()
    }

    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The same puzzle and game under other rules of the same size.
    pub fn under(&self, rules: &Rules) -> Self {
        let mut puzzle = Self { givens: self.givens.under(rules), ..self.clone() };
        if let Some(progress) = &mut puzzle.progress {
            **progress = progress.under(rules);
        }
        puzzle
    }

    /// The board as it was set.
    pub fn start(&self) -> Board {
        let mut board = Board::new(&self.givens);
        if let Some(excluded) = &self.excluded {
            excluded.candidates(self.shape()).for_each(|mark| board.eliminate(mark));
        }
        board
    }

    /// The board after a player's entries and eliminations.
    pub fn after(&self, progress: &Progress) -> Board {
        let mut board = self.start();
        progress.entries.placed().for_each(|entry| board.place(entry));
        progress.crossed.candidates(self.shape()).for_each(|mark| board.eliminate(mark));
        board
    }

    /// The entries and eliminations that lead from the start to a board.
    pub fn progress_to(&self, board: &Board) -> Progress {
        let (plain, start) = (Board::new(board.grid()), self.start());
        let mut progress = Progress::none(self.rules());
        for cell in start.empty() {
            progress.entries[cell] = board.value(cell);
            progress.crossed[cell] = (plain.marks(cell) & start.marks(cell)) - board.marks(cell);
        }
        progress
    }

    /// The board as the file left it.
    pub fn position(&self) -> Board {
        self.progress.as_ref().map_or_else(|| self.start(), |progress| self.after(progress))
    }
}
