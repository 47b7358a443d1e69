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
}

#[derive(Clone, Debug)]
struct Excerpt {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl ReadError {
    pub(crate) fn new(source: &str, cause: impl Display) -> Self {
        Self { source: source.into(), place: None, cause: clean(&cause.to_string()) }
    }

    /// A fault at a byte of a line. The reader adds the source's name.
    pub(crate) fn at(line: usize, text: &str, offset: usize, cause: impl Display) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let start = before.char_indices().nth_back(REACH).map_or(0, |(at, _)| at);
        let end = after.char_indices().nth(REACH).map_or(after.len(), |(at, _)| at);
        let show = |part: &str| part.replace(|c| !is_shown(c), " ");
        let dots = |cut| if cut { "…" } else { "" };
        let place = Excerpt {
            line,
            column: before.chars().count() + 1,
            before: dots(start > 0).to_owned() + &show(&before[start..]),
            after: show(&after[..end]) + dots(end < after.len()),
        };
        Self { place: Some(Box::new(place)), ..Self::new("", cause) }
    }

    pub(crate) fn within(self, source: &str) -> Self {
        Self { source: source.into(), ..self }
    }

    /// The place and the cause on one line, without the quoted input.
    pub fn brief(&self) -> String {
        let Self { source, cause, .. } = self;
        match &self.place {
            Some(place) => format!("{source}:{}:{}: {cause}", place.line, place.column),
            None => format!("{source}: {cause}"),
        }
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.brief())?;
        let Some(Excerpt { before, after, .. }) = self.place.as_deref() else { return Ok(()) };
        write!(f, "\n    {before}{after}\n    {:1$}^", "", before.width())
    }
}

impl std::error::Error for ReadError {}
