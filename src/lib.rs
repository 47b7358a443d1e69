//! The engine of `sudoku-tutor`, a Sudoku tutor for the terminal: read a puzzle, solve it, count
//! its solutions, walk through it, rate it, or make a new one.
//!
//! ```
//! use sudoku_tutor::Sudoku;
//!
//! let puzzle: Sudoku = "1..4 .41. 2..3 .32.".replace(' ', "\n").parse()?;
//! for step in puzzle.walkthrough() {
//!     println!("{}: {}", step.technique, step.text);
//! }
//! assert_eq!(puzzle.count_solutions(2), 1);
//! # Ok::<(), sudoku_tutor::ReadError>(())
//! ```

mod api;
mod budget;
mod cli;
mod course;
mod diagnose;
mod examine;
mod explain;
mod export;
mod format;
mod generate;
mod grid;
mod input;
mod logic;
mod photo;
mod play;
mod render;
mod replay;
mod search;
mod shelf;
mod solve;
mod store;
#[cfg(test)]
mod testing;
mod tui;
mod verify;

pub use api::{
    Addend, Cage, CellValue, Constraint, Deduction, Deductions, Rating, Sudoku, Sum, Variant,
};
#[doc(hidden)]
pub use cli::run;
pub use format::ReadError;
pub use generate::GenerateError;
#[cfg(feature = "pool-tool")]
#[doc(hidden)]
pub use generate::remake_pool;
pub use logic::Level;
pub use solve::SolveStatus;
