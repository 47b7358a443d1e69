//! Errors that point at their cause.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::escape::{clean, is_shown};

/// Characters of a long line that are shown on each side of the fault.
const REACH: usize = 90;

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why some input is not a puzzle.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{source_name}{place}: {cause}{excerpt}")]
pub struct ReadError {
    source_name: String,
    /// Such as `:2:7`, or empty.
    place: String,
    /// The lines that quote the input and point at the fault, or empty.
    excerpt: String,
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

impl ReadError {
    pub(crate) fn new(source: &str, cause: impl Display) -> Self {
        let (source_name, cause) = (source.into(), clean(&cause.to_string()));
        let (place, excerpt) = Default::default();
        Self { source_name, place, excerpt, cause, kind: FaultKind::Damage }
    }

    /// A fault at a line and a column, which count from 1. The reader adds the source's name.
    pub(super) fn at(line: usize, column: usize, cause: impl Display) -> Self {
        Self { place: format!(":{line}:{column}"), ..Self::new("", cause) }
    }

    /// Quotes the text on both sides of the fault.
    pub(super) fn between(self, before: &str, after: &str) -> Self {
        let before: String = excerpt(before.chars().rev()).chars().rev().collect();
        let (after, indent) = (excerpt(after.chars()), " ".repeat(before.width()));
        Self { excerpt: format!("\n    {before}{after}\n    {indent}^"), ..self }
    }

    pub(crate) fn within(self, source: &str) -> Self {
        Self { source_name: source.into(), ..self }
    }

    pub(crate) fn of_kind(self, kind: FaultKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The cause, after its line and column if it has any.
    pub(crate) fn without_source(&self) -> String {
        self.brief()[self.source_name.len()..].trim_start_matches([':', ' ']).into()
    }

    /// The place and the cause on one line, without the quoted input.
    pub fn brief(&self) -> String {
        format!("{}{}: {}", self.source_name, self.place, self.cause)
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
