//! Decides what a square of words is: values, groups of pencil marks, or a map of regions.

use itertools::Itertools;

use super::{Game, Parsed, ReadContext, marks, regions, values};
use crate::format::input::{FaultKind, Result, Word};
use crate::grid::{Grid, Puzzle, Rules};

/// Reads the cells of a square grid, row by row.
pub fn read(words: &[Word], context: ReadContext) -> Result<Parsed> {
    let side = words.len().isqrt();
    let shapes = values::shapes(side, context, words[0])?;
    let texts: Vec<&str> = words.iter().map(|word| values::bare(word.text)).collect();
    regions::check(&texts, words[0])?;
    if marks::are_groups(&texts, side) {
        return marks::read_groups(words, &shapes, context);
    }
    let (symbols, open_alphabet) = values::alphabet(&texts, shapes[0], context);
    let unmarked = words.iter().map(|&word| entry(word).unwrap_or(word)).collect_vec();
    let values = values::values(&unmarked, symbols, shapes[0])?;
    let has_entries = words.iter().any(|&word| entry(word).is_some());
    let puzzle = |shape| {
        let digits = Grid::from_values(Rules::classic(shape), values.iter().copied());
        if !has_entries {
            return Puzzle { symbols, ..Puzzle::new(digits) };
        }
        let given = |(&word, &value)| if entry(word).is_some() { None } else { value };
        let givens = Grid::from_values(Rules::classic(shape), words.iter().zip(&values).map(given));
        Puzzle { symbols, ..Game::of(givens, digits).puzzle() }
    };
    Ok(Parsed { open_alphabet, ..Parsed::of_shapes(&shapes, puzzle) })
}

/// Whether the words were understood, as a puzzle or as a map.
pub fn is_recognised(found: &Result<Parsed>) -> bool {
    !found.as_ref().is_err_and(|fault| fault.kind() == FaultKind::Damage)
}

/// The digit of `+5`, which the player has entered.
fn entry(word: Word) -> Option<Word> {
    matches!(word.text.as_bytes(), [b'+', b'1'..=b'9']).then(|| word.part(&word.text[1..]))
}

/// The cells of a run in which each is one character, or `+` and the digit of an entry.
pub fn with_entries(run: Word) -> impl Iterator<Item = Word> {
    run.text.split_inclusive(|c| c != '+').map(move |cell| run.part(cell))
}
