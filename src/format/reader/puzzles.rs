//! Joins each puzzle with the grids that belong to it: its solution, its game, or its regions.

use super::grids::{GridStream, fault_of};
use crate::format::cells::{Parsed, WrittenAs, games};
use crate::format::input::{FaultKind, Result};
use crate::grid::{Grid, Puzzle};

pub struct PuzzleStream {
    grids: GridStream,
    /// The last puzzle's givens, while its solution may still follow.
    previous: Option<Grid>,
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
        Self { grids, previous: None }
    }

    /// Looks at the grids that follow a puzzle, and takes in those that belong to it.
    #[inline]
    fn complete(&mut self, parsed: &mut Parsed) -> Result<()> {
        self.previous = Some(parsed.puzzle.givens.clone());
        let in_rows = parsed.form == WrittenAs::Rows;
        if in_rows || self.grids.has_more_at_hand() {
            self.follow_solution(parsed, in_rows)?;
        }
        // A variant's marks may have come down to one in every cell.
        let is_marked = parsed.form == WrittenAs::MarkedRows
            || (parsed.puzzle.rules().as_classic().is_none() && parsed.puzzle.givens.is_full());
        if in_rows && let Some(game) = self.game(&parsed.puzzle) {
            *parsed = Parsed { layout: parsed.layout.clone(), ..game.into() };
        } else if is_marked
            && parsed.form != WrittenAs::Other
            && let Some(game) = self.posted_game(&parsed.puzzle)
        {
            parsed.puzzle = game;
            parsed.others.clear();
        }
        Ok(())
    }

    /// Takes the rules that stand under the puzzle's solution. Fails on a map that is not read.
    fn follow_solution(&mut self, parsed: &mut Parsed, may_wait: bool) -> Result<()> {
        let next = self.grids.peek(0).and_then(|next| next.as_ref().ok());
        let solution =
            next.filter(|next| games::solves(&next.puzzle.givens, &parsed.puzzle.givens));
        if let Some(rules) = solution.map(|solution| solution.puzzle.rules())
            && rules.as_classic().is_none()
            && parsed.puzzle.rules().as_classic().is_some()
        {
            parsed.puzzle = parsed.puzzle.under(rules);
            parsed.others.clear();
        }
        let index = usize::from(solution.is_some() && may_wait);
        let map = self.grids.peek(index).and_then(|next| fault_of(next, FaultKind::Regions));
        map.cloned().map_or(Ok(()), Err)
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
        let has_clues = match givens.rules().as_classic() {
            Some(_) => !givens.filled().is_empty(),
            None => givens.rules() == marked.rules(),
        };
        let is_origin = next.form == WrittenAs::Other && has_clues && marked.givens.extends(givens);
        let game = is_origin.then(|| games::join(&next.puzzle, None, marked))?;
        self.grids.skip(1);
        Some(Puzzle { symbols: marked.symbols, ..game })
    }

    /// The grid at `index` among those still to come, if it may be the same game, further on.
    fn sequel(&mut self, index: usize, givens: &Grid) -> Option<&Parsed> {
        self.grids.peek(index)?.as_ref().ok().filter(|next| games::continues(next, givens))
    }
}
