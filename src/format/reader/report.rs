//! What a solver has printed: its grids, each on its own, and its claims that there is no solution.

use std::io::{Cursor, Read};

use itertools::Itertools;

use super::grids::GridStream;
use crate::format::cells::ReadOptions;
use crate::format::input::{FaultKind, InputLine, InputLines, ReadError, Result};
use crate::format::text::kind;
use crate::grid::Grid;

/// A solver that prints more than this is probably stuck in a loop.
const LONGEST_MIB: usize = 4;
/// Ways to say that a puzzle cannot be solved, in lower case.
const DENIALS: [&str; 8] = [
    "no solution",
    "no valid solution",
    "no possible solution",
    "not find a solution",
    "n't find a solution",
    "unsolvable",
    "not solvable",
    "cannot be solved",
];
/// After a denial, these limit it to deduction, as in "cannot be solved by elimination".
const METHODS: [&str; 4] = ["elimination", "single", "logic", "guess"];

/// One thing that a report says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Grid(Box<Grid>),
    NoSolution,
}

/// A report's statements in order, with an error in place of each grid that cannot be read.
pub fn read_report(
    input: Box<dyn Read + Send>,
    source: &str,
    options: ReadOptions,
) -> Result<Vec<Result<Statement>>> {
    let lines = all_lines(input).map_err(|fault| fault.within(source))?;
    let mut statements = Vec::new();
    for stretch in lines.split_inclusive(is_denial) {
        let denies = stretch.last().is_some_and(is_denial);
        let rows = &stretch[..stretch.len() - usize::from(denies)];
        let text: String = rows.iter().flat_map(|line| [&line.text, "\n"]).collect();
        let mut grids = GridStream::new(Box::new(Cursor::new(text)), options);
        while let Some(found) = grids.take() {
            statements.push(match found {
                Ok(parsed) => Ok(Statement::Grid(parsed.puzzle.position().grid().clone().into())),
                Err(fault) if fault.kind() == FaultKind::Absence => continue,
                Err(fault) => Err(fault.further_down(stretch[0].number - 1).within(source)),
            });
        }
        statements.extend(denies.then_some(Ok(Statement::NoSolution)));
    }
    Ok(statements)
}

fn all_lines(input: Box<dyn Read + Send>) -> Result<Vec<InputLine>> {
    let mut lines = InputLines::new(input);
    let mut all = Vec::new();
    let mut bytes = 0;
    for line in lines.by_ref() {
        bytes += line.text.len() + 1;
        if bytes > LONGEST_MIB << 20 {
            let cause = format!("expected an answer of at most {LONGEST_MIB} MiB");
            return Err(ReadError::new("", cause));
        }
        all.push(line);
    }
    lines.failure.map_or(Ok(all), Err)
}

fn is_denial(line: &InputLine) -> bool {
    // A report names its file, which may well be called `unsolvable.txt`.
    let is_path = |word: &str| word.trim_end_matches(['.', ':']).contains(['.', '/', '\\']);
    let text = line.text.split(' ').filter(|word| !is_path(word)).join(" ").to_lowercase();
    // A solver may go on to give its statistics, such as "No solution found after 40 guesses".
    let is_about_singles = |rest: &str| {
        let is_limited = [" with", " by ", " using "].iter().any(|word| rest.contains(word));
        let has_figures = rest.contains(|c: char| c.is_ascii_digit());
        is_limited && !has_figures && METHODS.iter().any(|method| rest.contains(method))
    };
    let mut rests = DENIALS.iter().filter_map(|denial| Some(text.split_once(denial)?.1));
    !kind::is_comment(line) && rests.any(|rest| !is_about_singles(rest))
}
