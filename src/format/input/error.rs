//! Errors that point at their cause.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use super::escape::{clean, is_shown};

/// Characters of a long line that are shown on each side of the fault.
const REACH: usize = 90;

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why some input is not a puzzle.
#[derive(Clone, Debug)]
pub struct ReadError {
    source: String,
    place: Option<Box<Excerpt>>,
    cause: String,
    kind: FaultKind,
}

/// What a fault means for the grids around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// Only this puzzle is lost.
    Damage,
    /// The text holds no grid at all.
    Absence,
    /// The grid is a map of the usual boxes, which some programs write beside every puzzle.
    Boxes,
    /// These are the regions or cages of a variant, so the grids around them are not classic.
    Regions,
}

/// A line and a column, which count from 1.
#[derive(Clone, Copy, Debug)]
pub struct TextPlace {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug)]
struct Excerpt {
    place: TextPlace,
    before: String,
    after: String,
}

impl ReadError {
    pub(crate) fn new(source: &str, cause: impl Display) -> Self {
        let cause = clean(&cause.to_string());
        Self { source: source.into(), place: None, cause, kind: FaultKind::Damage }
    }

    /// A fault between two stretches of text. The reader adds the source's name.
    pub(super) fn at(place: TextPlace, before: &str, after: &str, cause: impl Display) -> Self {
        let before: String = excerpt(before.chars().rev()).chars().rev().collect();
        let excerpt = Excerpt { place, before, after: excerpt(after.chars()) };
        Self { place: Some(Box::new(excerpt)), ..Self::new("", cause) }
    }

    pub(crate) fn within(self, source: &str) -> Self {
        Self { source: source.into(), ..self }
    }

    pub(crate) fn of_kind(self, kind: FaultKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The cause, after its line and column if it has any.
    pub(crate) fn without_source(&self) -> String {
        self.brief()[self.source.len()..].trim_start_matches([':', ' ']).into()
    }

    /// The place and the cause on one line, without the quoted input.
    pub fn brief(&self) -> String {
        let Self { source, cause, .. } = self;
        match self.place.as_deref() {
            Some(Excerpt { place, .. }) => {
                format!("{source}:{}:{}: {cause}", place.line, place.column)
            }
            None => format!("{source}: {cause}"),
        }
    }
}

/// The characters as far as the end of their line, or as far as are shown.
fn excerpt(chars: impl Iterator<Item = char>) -> String {
    let mut line = chars.take_while(|&c| c != '\n').map(|c| if is_shown(c) { c } else { ' ' });
    let mut shown: String = line.by_ref().take(REACH).collect();
    if shown.chars().count() == REACH && line.next().is_some() {
        shown.push_str("...");
    }
    shown
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.brief())?;
        let Some(Excerpt { before, after, .. }) = self.place.as_deref() else { return Ok(()) };
        write!(f, "\n    {before}{after}\n    {:1$}^", "", before.width())
    }
}

impl std::error::Error for ReadError {}
