//! Reading and writing puzzle files.

mod layout;
mod rows;
mod write;

use std::io::BufRead;

pub use layout::Layout;
pub use write::{Format, write};

use crate::grid::{Geometry, Puzzle};

/// What the user has settled that a file may leave open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub shape: Option<Geometry>,
}

/// One puzzle of a file.
pub struct Reading {
    /// The ways to read it, the most usual first. There is at least one.
    pub choices: Vec<Puzzle>,
    pub layout: Layout,
}

/// Why some input is not a puzzle.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(crate) fn new(source: &str, cause: impl std::fmt::Display) -> Self {
        Self(format!("{source}: {cause}"))
    }
}

/// The puzzles of a file, read as they are asked for.
pub fn read(
    input: Box<dyn BufRead + Send>,
    source: &str,
    options: Options,
) -> impl Iterator<Item = Result<Reading, ReadError>> + Send + use<> {
    rows::Reader::new(input, source, options)
}

/// Drops the characters that a terminal would obey rather than show.
pub fn clean(text: &str) -> String {
    let steers = |c| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| !c.is_control() && !steers(c)).collect()
}
