//! The puzzles of a whole file, in two passes: `grids` finds every grid, and `puzzles` joins those
//! that belong together.

mod grids;
mod preamble;
mod puzzles;
mod report;

use std::io::Read;

pub use self::report::{DenialKind, Printout, Statement, read_report};

use self::grids::GridStream;
use self::puzzles::PuzzleStream;
use super::apps::link;
use super::cells::{Caveat, Parsed, ReadContext, ReadOptions, RuleList};
use super::input::{InputLine, InputLines, LineEnd, ReadError, Result, plain};
use super::structured::opening;

/// An argument with this many digits and blanks is meant as a puzzle.
const FEWEST_TYPED_CELLS: usize = 12;

/// The puzzles of a file, read as they are asked for. There is at least one puzzle or error.
pub fn read(
    input: Box<dyn Read + Send>,
    source: &str,
    options: ReadOptions,
) -> impl Iterator<Item = Result<Parsed>> + Send + use<> {
    let source = source.to_owned();
    let puzzles = PuzzleStream::new(GridStream::new(InputLines::new(input), options));
    // A puzzle is large, so it is changed in place rather than passed along.
    puzzles.map(move |mut found| {
        if !options.rules.is_empty() {
            found = with_named(found, options.rules);
        }
        if let Err(fault) = &mut found {
            *fault = fault.clone().within(&source);
        }
        found
    })
}

/// Adds the rules that the user has named to those of the file.
fn with_named(found: Result<Parsed>, named: RuleList) -> Result<Parsed> {
    let parsed = found?;
    let own = parsed.puzzle.rules().variant().clone();
    if let Some(cause) = named.lacking_in(&own) {
        return Err(ReadError::new("", cause));
    }
    let mut parsed = parsed.with(&named.houses()).map_err(|fault| ReadError::new("", fault))?;
    let added: RuleList = named.iter().filter(|&rule| !own.has(rule)).collect();
    if let Some(name) = own.name().filter(|_| !added.is_empty()) {
        let remark = format!("the file says {name}, and --rules adds {added}");
        parsed.caveats.push(Caveat::Remark(remark));
    }
    Ok(parsed)
}

/// Whether an argument is meant as a puzzle, even a mistyped one, rather than as a file's name.
pub fn is_typed(text: &str) -> bool {
    if link::is_link(text) || text.contains('\n') || text.starts_with("{\"") {
        return true;
    }
    let line = InputLine::new(1, plain(text).into(), LineEnd::Unix);
    let has_folder = text.contains(['/', '\\']) && opening::find(&line).is_none();
    let has_extension = text.ends_with(|c: char| c.is_ascii_lowercase()) && text.contains('.');
    let cells = text.matches(|c: char| c.is_ascii_digit() || "._".contains(c)).count();
    match grids::read_line(&line, ReadContext::default()).first() {
        Some(found) => found.is_ok() || !has_folder,
        None => cells >= FEWEST_TYPED_CELLS && !has_folder && !has_extension,
    }
}
