//! The public interface. All of it has to keep working in every release, so it stays small.

mod deduction;
mod rules;

use std::fmt;
use std::str::FromStr;

pub use deduction::{Addend, CellValue, Constraint, Deduction, Deductions, Sum};
pub use rules::{Cage, Variant};

use crate::budget::{Budget, Cancel, uncancelled};
use crate::format::{self, Format, ReadError};
use crate::generate::{self, GenerateError, PuzzleRequest};
use crate::grid::{Digit, Grid, Puzzle, Rules, Shape};
use crate::input::{Input, likeliest, load};
use crate::logic::Level;
use crate::search;
use crate::solve::{Difficulty, Position, Solutions};

/// A puzzle with a side of up to 16: classic, diagonal, windoku, jigsaw or killer.
///
/// It is parsed from any text that the program reads, and displayed as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku(Puzzle);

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
    /// The puzzle with these values, row by row, in which 0 is a blank.
    ///
    /// Where boxes of several shapes fit the side, the shape is chosen as it is for text: one that
    /// leaves a single solution, else one that leaves any, else the usual one.
    ///
    /// # Errors
    /// If no grid has that many cells, or a value is greater than the side. Values that clash are
    /// no error: such a puzzle has no solution.
    ///
    /// ```
    /// use sudoku_tutor::Sudoku;
    ///
    /// let puzzle = Sudoku::from_values(&[1, 0, 0, 4, 0, 4, 1, 0, 2, 0, 0, 3, 0, 3, 2, 0])?;
    /// assert_eq!(puzzle.to_string(), "1..4.41.2..3.32.");
    /// assert!(Sudoku::from_values(&[5; 16]).is_err());
    /// # Ok::<(), sudoku_tutor::ReadError>(())
    /// ```
    pub fn from_values(values: &[u8]) -> Result<Self, ReadError> {
        let refuse = |cause: String| ReadError::new("values", cause);
        let side = values.len().isqrt();
        let shapes = Shape::with_side(side);
        let Some((usual, others)) = shapes.split_first().filter(|_| side * side == values.len())
        else {
            return Err(refuse(format!("no grid has {} cells; a 9×9 has 81", values.len())));
        };
        for (cell, &value) in usual.cells().iter().zip(values) {
            if usize::from(value) > side {
                return Err(refuse(format!("{cell} is {value}, but the values end at {side}")));
            }
        }
        let shaped = |&shape: &Shape| {
            let digits = values.iter().map(|&value| Digit::new(value.into()));
            Puzzle::new(Grid::from_values(Rules::classic(shape), digits))
        };
        Ok(Self(likeliest(shaped(usual), others.iter().map(shaped).collect())))
    }

    /// The number of cells in each row, column and box.
    ///
    /// ```
    /// let puzzle = sudoku_tutor::Sudoku::generate(6, sudoku_tutor::Level::Easy, 1)?;
    /// assert_eq!((puzzle.side(), puzzle.box_rows(), puzzle.box_cols()), (6, 2, 3));
    /// # Ok::<(), sudoku_tutor::GenerateError>(())
    /// ```
    pub fn side(&self) -> usize {
        self.0.shape().side()
    }

    /// The height of a box. A jigsaw has none, and gives 1: its rows stand in for boxes, so code
    /// that checks each box of a solution finds no fault. Its regions are in
    /// [`variant`](Self::variant).
    pub fn box_rows(&self) -> usize {
        format::box_json(self.0.rules()).map_or(1, |[rows, _]| rows)
    }

    /// The width of a box, or the side for a jigsaw.
    pub fn box_cols(&self) -> usize {
        self.side() / self.box_rows()
    }

    /// Its rules beyond the classic ones, if it has any.
    ///
    /// ```
    /// use sudoku_tutor::Sudoku;
    ///
    /// let killer: Sudoku = "1..4.41.2..3.32.\ncages:\n5 = r1c2 r1c3".parse()?;
    /// let cages = killer.variant().unwrap().cages;
    /// assert_eq!((cages[0].sum, &cages[0].cells[..]), (5, &[(1, 2), (1, 3)][..]));
    /// assert_eq!("1..4.41.2..3.32.".parse::<Sudoku>()?.variant(), None);
    /// # Ok::<(), sudoku_tutor::ReadError>(())
    /// ```
    pub fn variant(&self) -> Option<Variant> {
        Variant::of(self.0.rules())
    }

    /// The givens' values, row by row, with 0 for a blank.
    ///
    /// ```
    /// let puzzle: sudoku_tutor::Sudoku = "1..4.41.2..3.32.".parse()?;
    /// assert_eq!(puzzle.cells()[..4], [1, 0, 0, 4]);
    /// # Ok::<(), sudoku_tutor::ReadError>(())
    /// ```
    pub fn cells(&self) -> Vec<u8> {
        let cells = self.0.shape().cells().iter();
        cells.map(|cell| self.0.givens[cell].map_or(0, deduction::value)).collect()
    }

    /// A new symmetric puzzle with exactly one solution.
    ///
    /// Within one release, the same seed gives the same puzzle on every machine. Another release
    /// may give another, so keep the puzzle and not its seed.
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
        Self::generate_variant("", side, level, seed)
    }

    /// The same under other rules, such as `killer` or `diagonal,jigsaw`.
    ///
    /// # Errors
    /// Also if a rule is unknown, or does not suit the side.
    ///
    /// ```
    /// use sudoku_tutor::{Level, Sudoku};
    ///
    /// let puzzle = Sudoku::generate_variant("jigsaw", 7, Level::Easy, 1)?;
    /// assert_eq!(puzzle.count_solutions(2), 1);
    /// # Ok::<(), sudoku_tutor::GenerateError>(())
    /// ```
    pub fn generate_variant(
        rules: &str,
        side: usize,
        level: Level,
        seed: u64,
    ) -> Result<Self, GenerateError> {
        let shape = Shape::for_jigsaw(side).ok_or_else(|| GenerateError::side(side))?;
        PuzzleRequest::new(shape, level)
            .under(rules.parse().map_err(GenerateError)?)
            .generate(&mut generate::random(seed, 0), &Cancel::default(), &|_| ())
            .map(Self)
    }

    /// Its difficulty, if it has exactly one solution.
    pub fn rate(&self) -> Option<Rating> {
        (self.count_solutions(2) == 1).then(|| {
            let start = Position::with_solutions(self.0.clone(), Solutions::One);
            let Difficulty { level, score, .. } =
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
        self.deduce().steps
    }

    /// The steps of [`walkthrough`](Self::walkthrough), and how they ended.
    ///
    /// ```
    /// use sudoku_tutor::{SolveStatus, Sudoku};
    ///
    /// let status = |text: &str| text.parse::<Sudoku>().unwrap().deduce().status;
    /// assert_eq!(status("1..4.41.2..3.32."), SolveStatus::Solved);
    /// assert_eq!(status("1..............."), SolveStatus::Stuck);
    /// assert_eq!(status("11.............."), SolveStatus::Contradiction);
    /// ```
    pub fn deduce(&self) -> Deductions {
        let walk = uncancelled(|cancel| Position::new(self.0.clone()).walkthrough(cancel));
        Deductions::new(&walk, self.0.symbols)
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

/// The givens, row by row, with `.` for a blank and `1`-`9`, `A`-`G` for values. An unsolved
/// variant's rules follow, as `convert --to compact` writes them, so that the line parses back.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let form = if self.0.givens.is_full() { Format::Line } else { Format::Compact };
        f.pad(format::write(&self.0, form).map_err(|_| fmt::Error)?.trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{random_puzzle, seeded};

    #[test]
    fn cells_come_back_as_the_same_puzzle_whatever_the_boxes() {
        for (rows, cols) in [(2, 2), (2, 3), (3, 2), (3, 3)] {
            let givens = random_puzzle(Shape::new(rows, cols).unwrap(), &mut seeded(1));
            let puzzle = Sudoku(Puzzle::new(givens));
            assert_eq!(Sudoku::from_values(&puzzle.cells()).unwrap(), puzzle);
        }
    }

    #[test]
    fn a_jigsaw_shows_its_regions_and_is_solved_under_them() {
        let text = "123.....4.......,rules=jigsaw,regions=AAABABBBCCCDCDDD";
        let jigsaw: Sudoku = text.parse().unwrap();
        assert_eq!(
            (jigsaw.to_string().as_str(), jigsaw.box_rows(), jigsaw.box_cols()),
            (text, 1, 4)
        );
        let regions = jigsaw.variant().unwrap().regions.unwrap();
        assert_eq!(regions[..8], [1, 1, 1, 2, 1, 2, 2, 2]);
        // r2c1 has to be the 4 that its region lacks, but column 1 has one.
        assert_eq!(jigsaw.solve(), None);
        let solved = text.replace('4', ".").parse::<Sudoku>().unwrap().solve().unwrap();
        assert!(solved.to_string().starts_with("12344") && solved.to_string().len() == 16);
    }

    #[test]
    fn values_that_make_no_grid_are_refused_with_the_cause() {
        let refusal = |values: &[u8]| Sudoku::from_values(values).unwrap_err().to_string();
        for cells in [0, 1, 17, 25, 80, 324] {
            assert!(refusal(&vec![0; cells]).contains(&format!("no grid has {cells} cells")));
        }
        let mut values = [0; 16];
        values[6] = 5;
        assert!(refusal(&values).contains("r2c3 is 5, but the values end at 4"));
    }
}
