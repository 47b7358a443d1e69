//! Finds a student's answer to one puzzle among all that their solver printed.

use std::io::{Cursor, Read};

use crate::format::{self, ReadError, ReadOptions, Statement};
use crate::grid::{Grid, Puzzle};
use crate::tutor::Input;

/// More than any report that is short enough to be read, in any encoding.
const MOST_BYTES: u64 = 16 << 20;
const NO_ANSWER: &str = "there is no answer here: expected a grid, or \"No solution found\"";

/// What a student offers for a puzzle.
#[derive(Debug, PartialEq, Eq)]
pub struct Submission {
    /// Full grids that were printed before the last word, as by a solver that lists every solution.
    pub earlier: Vec<Grid>,
    pub last_word: Statement,
}

impl Submission {
    /// Reads an answer in the alphabet that `options` names. Without one, the puzzle's own comes
    /// first, and then whichever the answer shows.
    pub fn read(input: &Input, puzzle: &Puzzle, options: ReadOptions) -> Result<Self, ReadError> {
        let source = input.name();
        let mut bytes = Vec::new();
        let copied = input.open().and_then(|open| open.take(MOST_BYTES).read_to_end(&mut bytes));
        copied.map_err(|error| ReadError::new(&source, error))?;
        let read_as =
            |symbols| Self::parse(&bytes, &source, puzzle, ReadOptions { symbols, ..options });
        match read_as(options.symbols.or(Some(puzzle.symbols))) {
            Err(error) if options.symbols.is_none() => read_as(None).map_err(|_| error),
            read => read,
        }
    }

    fn parse(
        bytes: &[u8],
        source: &str,
        puzzle: &Puzzle,
        options: ReadOptions,
    ) -> Result<Self, ReadError> {
        let report = format::read_report(Box::new(Cursor::new(bytes.to_vec())), source, options)?;
        let part = part_about(&puzzle.givens, &report);
        // A garbled copy of the puzzle does no harm, but a garbled ending may be the answer.
        if let Some(Err(damage)) = part.last() {
            return Err(damage.clone());
        }
        let statements: Vec<_> = part.iter().flatten().collect();
        Self::among(&statements).ok_or_else(|| ReadError::new(source, NO_ANSWER))
    }

    /// The last full grid or denial counts. Failing that, the last grid does.
    fn among(statements: &[&Statement]) -> Option<Self> {
        let is_conclusion = |statement: &&Statement| match statement {
            Statement::Grid(grid) => is_full(grid),
            Statement::NoSolution => true,
        };
        let last =
            statements.iter().rposition(is_conclusion).or(statements.len().checked_sub(1))?;
        let earlier = statements[..last].iter().copied().filter(is_conclusion).filter_map(grid_of);
        Some(Self { earlier: earlier.cloned().collect(), last_word: statements[last].clone() })
    }
}

type Report = [Result<Statement, ReadError>];

/// The part of a report that is about these givens. A report may go through several puzzles.
fn part_about<'a>(givens: &Grid, report: &'a Report) -> &'a Report {
    let is_ours = |index: usize| Some(resembles(grid_of(report[index].as_ref().ok()?)?, givens));
    let grids = || (0..report.len()).filter_map(|index| Some((index, is_ours(index)?)));
    let Some((first, _)) = grids().find(|&(_, ours)| ours) else {
        // It is all about other puzzles, so whatever follows its last grid is too.
        return &report[..grids().next_back().map_or(report.len(), |(last, _)| last + 1)];
    };
    let start = if grids().any(|(index, _)| index < first) { first } else { 0 };
    // What directly follows a copy of the puzzle is its answer, however unlike it that is.
    let is_answer = |index: usize| {
        let full = |at: usize| report[at].as_ref().ok().and_then(grid_of).is_some_and(is_full);
        index == first + 1 && !full(first) && full(index)
    };
    let next_puzzle = grids().find(|&(index, ours)| index > first && !ours && !is_answer(index));
    &report[start..next_puzzle.map_or(report.len(), |(index, _)| index)]
}

fn grid_of(statement: &Statement) -> Option<&Grid> {
    match statement {
        Statement::Grid(grid) => Some(grid),
        Statement::NoSolution => None,
    }
}

fn is_full(grid: &Grid) -> bool {
    grid.filled() == grid.geometry().cells()
}

/// Whether the grid keeps at least two in three of the givens, as an attempt at them would.
pub fn resembles(grid: &Grid, givens: &Grid) -> bool {
    let kept = givens.placed().filter(|given| grid[given.cell] == Some(given.digit)).count();
    grid.geometry().side() == givens.geometry().side() && 3 * kept >= 2 * givens.filled().len()
}
