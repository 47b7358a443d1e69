//! Grids that belong to the puzzle before them: its solution, its later states and its marks.

use super::marks;
use super::parsed::{Parsed, WrittenAs};
use crate::format::write::shown;
use crate::grid::{Grid, Marks, Puzzle, Rule};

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
    let reshaped = |grid: &Grid| Grid::from_values(rules, rules.cells().iter().map(|c| grid[c]));
    let entries = reshaped(values.map_or(position.grid(), |values| &values.givens));
    let mut marks = Marks::default();
    rules.cells().iter().for_each(|cell| marks[cell] = shown(&position, cell));
    let game = marks::game(reshaped(&givens.givens), entries, &marks);
    Puzzle { symbols: givens.symbols, title: givens.title.clone(), ..game }
}

/// Takes the digits that a later state adds as the player's entries. A solution adds none.
pub fn resume(parsed: &mut Parsed, state: &Grid) {
    for puzzle in parsed.others.iter_mut().chain([&mut parsed.puzzle]).filter(|_| !state.is_full())
    {
        let rules = puzzle.rules();
        let entries = Grid::from_values(rules, rules.cells().iter().map(|cell| state[cell]));
        let game = marks::game(puzzle.givens.clone(), entries, &Marks::default());
        puzzle.progress = game.progress.or(puzzle.progress.take());
    }
}
