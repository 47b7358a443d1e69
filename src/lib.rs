//! A Sudoku tutor for the terminal.

mod api;
mod budget;
mod cli;
mod format;
mod grid;
mod logic;
mod search;
#[cfg(test)]
mod testing;
mod tui;
mod tutor;

pub use api::{Deduction, Sudoku};
#[doc(hidden)]
pub use cli::run;
pub use format::ReadError;
