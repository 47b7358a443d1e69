//! The public interface. All of it has to keep working in every release, so it stays small.

use std::fmt;
use std::str::FromStr;

use crate::budget::{Budget, Cancel};
use crate::format::ReadError;
use crate::grid::{Geometry, Puzzle};
use crate::logic::Level;
use crate::search;
use crate::tutor::generate::{self, GenerateError, PuzzleRequest};
use crate::tutor::{Difficulty, Input, Position, Solutions, load, uncancelled};

/// A puzzle with a side of up to 16.
///
/// It is parsed from any text that the program reads, and displayed as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku(Puzzle);

/// One step of a walkthrough.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The technique's id, such as `x-wing`.
    pub technique: &'static str,
    /// The argument in words.
    pub text: String,
    /// The step as forums write it.
    pub notation: String,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The level of the hardest technique in its walkthrough.
    pub level: Level,
    /// The hardest step, on a scale like Sudoku Explainer's.
    pub score: f64,
}

impl Sudoku {
    /// A new symmetric puzzle with exactly one solution. The same seed gives the same puzzle.
    ///
    /// # Errors
    /// If there is no grid of that side, or no puzzle of that level turns up at that size.
    ///
    /// ```
    /// use sudoku_tutor::{Level, Sudoku};
    ///
    /// let puzzle = Sudoku::generate(9, Level::Hard, 7)?;
    /// assert_eq!(puzzle.rate().unwrap().level, Level::Hard);
    /// # Ok::<(), sudoku_tutor::GenerateError>(())
    /// ```
    pub fn generate(side: usize, level: Level, seed: u64) -> Result<Self, GenerateError> {
        let geometry =
            *Geometry::with_side(side).first().ok_or_else(|| GenerateError::side(side))?;
        PuzzleRequest::new(geometry, level)
            .generate(&mut generate::random(seed, 0), &Cancel::default(), &|_| ())
            .map(Self)
    }

    /// Its difficulty, if it has exactly one solution.
    pub fn rate(&self) -> Option<Rating> {
        (self.count_solutions(2) == 1).then(|| {
            let start = Position::with_solutions(self.0.clone(), Solutions::One);
            let Difficulty { level, score } =
                uncancelled(|cancel| start.walkthrough(cancel)).difficulty();
            Rating { level, score: score.value() }
        })
    }

    /// A solution, if there is any.
    ///
    /// ```
    /// let puzzle: sudoku_tutor::Sudoku = "1..4.41.2..3.32.".parse()?;
    /// assert_eq!(puzzle.solve().unwrap().to_string(), "1234341221434321");
    /// # Ok::<(), sudoku_tutor::ReadError>(())
    /// ```
    pub fn solve(&self) -> Option<Self> {
        let outcome = search::solve(&self.0.start(), 1, &Budget::unlimited())?;
        outcome.solutions.into_iter().next().map(|grid| Self(Puzzle::new(grid)))
    }

    /// The number of solutions, or `limit` if there are that many or more.
    ///
    /// ```
    /// let empty: sudoku_tutor::Sudoku = "................".parse()?;
    /// assert_eq!(empty.count_solutions(1000), 288);
    /// # Ok::<(), sudoku_tutor::ReadError>(())
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        search::count(&self.0, limit)
    }

    /// The deductions that solve it, or as many as there are. None of them is a guess.
    ///
    /// ```
    /// let puzzle: sudoku_tutor::Sudoku = "1..4.41.2..3.32.".parse()?;
    /// let steps = puzzle.walkthrough();
    /// assert_eq!((steps.len(), steps[0].technique), (8, "naked-single"));
    /// # Ok::<(), sudoku_tutor::ReadError>(())
    /// ```
    pub fn walkthrough(&self) -> Vec<Deduction> {
        let walk = uncancelled(|cancel| Position::new(self.0.clone()).walkthrough(cancel));
        let steps = walk.steps().iter().enumerate().map(|(index, step)| {
            let told = walk.explain(index, self.0.symbols);
            Deduction { technique: step.technique.id, text: told.text(), notation: told.notation }
        });
        steps.collect()
    }
}

/// Reads the first puzzle in the text.
impl FromStr for Sudoku {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let first = load(&Input::Text(text.into()), Default::default()).next();
        Ok(Self(first.expect("every input has a puzzle or an error")?.puzzle))
    }
}

/// The givens, row by row, with `.` for a blank and `1`-`9`, `A`-`G` for values.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.givens.line())
    }
}
