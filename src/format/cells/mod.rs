//! What the words of a file mean: values, pencil marks, and games in progress.

pub mod games;
pub mod marks;
mod parsed;
pub mod values;
pub mod variants;

pub use parsed::{Parsed, ReadContext, ReadOptions, WrittenAs};

use super::input::{Result, Word};
use crate::grid::{Grid, Puzzle};

/// Reads the cells of a square grid, row by row: values, or groups of pencil marks.
pub fn read(words: &[Word], context: ReadContext) -> Result<Parsed> {
    let side = words.len().isqrt();
    let shapes = values::shapes(side, context, words[0])?;
    let texts: Vec<&str> = words.iter().map(|word| values::bare(word.text)).collect();
    if marks::are_groups(&texts, side) {
        return marks::read_groups(words, &shapes, context);
    }
    let (symbols, open_alphabet) = values::alphabet(&texts, shapes[0], context);
    let values = values::values(words, symbols, shapes[0])?;
    let puzzle =
        |shape| Puzzle { symbols, ..Puzzle::new(Grid::from_values(shape, values.iter().copied())) };
    Ok(Parsed { open_alphabet, ..Parsed::of_shapes(&shapes, puzzle) })
}
