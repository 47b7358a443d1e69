//! What a solver has printed: its grids, each on its own, and what it says about them.

mod noise;
mod wording;

use std::io::Read;

pub use self::wording::DenialKind;

use self::wording::LineMeaning;
use crate::format::apps::foreign;
use crate::format::cells::ReadOptions;
use crate::format::input::{InputLine, InputLines, ReadError, Result, escape};
use crate::format::text::{one_line, rows};
use crate::grid::Grid;

/// A solver that prints more than this is probably stuck in a loop.
const LONGEST_MIB: usize = 4;

/// One thing that a report says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Grid(Box<Grid>),
    NoSolution(DenialKind),
    /// The language's runtime, or the shell, says that the solver died.
    Crash,
}

pub struct Printout {
    /// In order, with an error in place of each grid that cannot be read.
    pub statements: Vec<Result<Statement>>,
    /// The last line, if that is words.
    pub last_words: Option<String>,
}

/// `side` is that of the puzzle, which tells rows from other figures.
pub fn read_report(
    input: Box<dyn Read + Send>,
    source: &str,
    side: usize,
    options: ReadOptions,
) -> Result<Printout> {
    let lines = all_lines(input).map_err(|fault| fault.within(source))?;
    let last = lines.iter().rfind(|line| !line.text.trim().is_empty());
    let last_words = last.filter(|it| is_words(it, side)).and_then(|it| escape::title(&it.text));
    let mut statements = Vec::new();
    let mut stretch = Vec::new();
    // What a test expected is not what the solver answered.
    let mut is_expected = false;
    for line in lines.into_iter().map(Some).chain([None]) {
        let meaning = line.as_ref().and_then(|line| wording::meaning(&line.text));
        if line.is_some() && meaning.is_none() {
            stretch.extend(line.map(|line| noise::without_candidates(line, side)));
            continue;
        }
        let grids = noise::grids(std::mem::take(&mut stretch), side, options).into_iter();
        let grids = grids.map(|grid| grid.map_err(|fault| fault.within(source)));
        let mut said: Vec<_> = grids.map(|grid| Ok(Statement::Grid(grid?.into()))).collect();
        said.extend(match meaning {
            Some(LineMeaning::Denial(denial)) => Some(Ok(Statement::NoSolution(denial))),
            Some(LineMeaning::Crash) => Some(Ok(Statement::Crash)),
            _ => None,
        });
        statements.extend(said.into_iter().skip(usize::from(is_expected)));
        is_expected = meaning == Some(LineMeaning::Expectation { follows: true });
    }
    Ok(Printout { statements, last_words })
}

fn is_words(line: &InputLine, side: usize) -> bool {
    2 * line.text.matches(char::is_alphabetic).count() > line.text.trim().chars().count()
        && !rows::is_row_of(line, side)
        && !line.text.split(one_line::separates).any(one_line::is_long)
}

/// The lines without their colours.
fn all_lines(input: Box<dyn Read + Send>) -> Result<Vec<InputLine>> {
    let mut lines = InputLines::new(input);
    let mut all = Vec::new();
    let mut bytes = 0;
    for mut line in lines.by_ref() {
        bytes += line.text.len() + 1;
        if bytes > LONGEST_MIB << 20 {
            let cause = format!("expected an answer of at most {LONGEST_MIB} MiB");
            return Err(ReadError::new("", cause));
        }
        line.text = anstream::adapter::strip_str(&line.text).to_string();
        all.push(line);
    }
    // A PDF starts as text, which says what it is.
    let named = |fault| all.first().and_then(foreign::document).unwrap_or(fault);
    lines.failure.map(named).map_or(Ok(all), Err)
}
