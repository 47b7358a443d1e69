//! Joins each puzzle with the grids that belong to it: its solution, its game, or its regions.

use super::grids::{GridStream, fault_of};
use crate::format::cells::{Parsed, WrittenAs, games};
use crate::format::input::{FaultKind, ReadError, Result};
use crate::grid::{Grid, Puzzle};

pub struct PuzzleStream {
    grids: GridStream,
    /// The last puzzle's givens, while its solution may still follow.
    previous: Option<Grid>,
    is_first: bool,
}

impl Iterator for PuzzleStream {
    type Item = Result<Parsed>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut found = self.grids.take()?;
        if let (Some(givens), Ok(next)) = (self.previous.take(), &found)
            && games::solves(&next.puzzle.givens, &givens)
        {
            found = self.grids.take()?;
        }
        if let Ok(parsed) = &mut found
            && let Err(regions) = self.complete(parsed)
        {
            found = Err(regions);
        }
        // There is no telling which of the grids that follow belong to a map.
        if fault_of(&found, FaultKind::Regions).is_some() {
            self.grids.stop();
        }
        Some(found)
    }
}

impl PuzzleStream {
    pub fn new(grids: GridStream) -> Self {
        Self { grids, previous: None, is_first: true }
    }

    /// Looks at the grids that follow a puzzle, and takes in those that belong to it.
    #[inline]
    fn complete(&mut self, parsed: &mut Parsed) -> Result<()> {
        self.previous = Some(parsed.puzzle.givens.clone());
        let in_rows = parsed.form == WrittenAs::Rows;
        // A puzzle on one line is answered at once, since the next may be a long time coming.
        let may_look = in_rows
            || (std::mem::take(&mut self.is_first) && self.grids.has_more_at_hand())
            || self.grids.may_have_map_at_hand();
        if may_look && let Some(regions) = self.regions_after(&parsed.puzzle.givens, in_rows) {
            return Err(regions);
        }
        if in_rows && let Some(game) = self.game(&parsed.puzzle) {
            *parsed = Parsed { layout: parsed.layout.clone(), ..game.into() };
        } else if parsed.form == WrittenAs::MarkedRows
            && let Some(game) = self.posted_game(&parsed.puzzle)
        {
            parsed.puzzle = game;
            parsed.others.clear();
        }
        Ok(())
    }

    /// The refusal of a map that follows the puzzle, or follows its solution.
    fn regions_after(&mut self, givens: &Grid, may_wait: bool) -> Option<ReadError> {
        let is_solution = |next: &Parsed| games::solves(&next.puzzle.givens, givens);
        let is_solved = self.grids.peek(0)?.as_ref().is_ok_and(is_solution);
        let index = usize::from(is_solved && may_wait);
        fault_of(self.grids.peek(index)?, FaultKind::Regions).cloned()
    }

    /// Joins the grids of a text save: givens, perhaps values, then pencil marks. Grids that do
    /// not end in pencil marks stay separate puzzles.
    fn game(&mut self, first: &Puzzle) -> Option<Puzzle> {
        let next = self.sequel(0, &first.givens)?;
        let values = (next.form == WrittenAs::Rows).then(|| next.puzzle.clone());
        let index = usize::from(values.is_some());
        let latest = values.as_ref().unwrap_or(first);
        let marked =
            self.sequel(index, &latest.givens).filter(|next| next.form == WrittenAs::MarkedRows)?;
        let puzzle = games::join(first, values.as_ref(), &marked.puzzle);
        self.grids.skip(index + 1);
        Some(puzzle)
    }

    /// Joins a grid of marks to the line of its givens that follows it, as in a forum post.
    fn posted_game(&mut self, marked: &Puzzle) -> Option<Puzzle> {
        let next = self.grids.peek(0)?.as_ref().ok()?;
        let Puzzle { givens, excluded: None, progress: None, .. } = &next.puzzle else {
            return None;
        };
        let is_origin = next.form == WrittenAs::Other
            && !givens.filled().is_empty()
            && marked.givens.extends(givens);
        let game = is_origin.then(|| games::join(&next.puzzle, None, marked))?;
        self.grids.skip(1);
        Some(Puzzle { symbols: marked.symbols, ..game })
    }

    /// The grid at `index` among those still to come, if it may be the same game, further on.
    fn sequel(&mut self, index: usize, givens: &Grid) -> Option<&Parsed> {
        self.grids.peek(index)?.as_ref().ok().filter(|next| games::continues(next, givens))
    }
}
