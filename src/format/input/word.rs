//! Lines, and the pieces of them that know where they stand.

use std::cell::OnceCell;
use std::fmt::Display;
use std::ops::Range;

use super::{ReadError, Result, quoted};

/// The most that a line, or a JSON or XML document, may hold.
pub const LONGEST_MIB: usize = 8;
pub const LONGEST: usize = LONGEST_MIB << 20;
/// The most puzzles in a line or a document, all of which are in memory at once.
pub const MOST_PUZZLES: usize = 100_000;
const ADVICE: &str = "larger sets need a puzzle a line";
/// The bytes from one milestone to the next.
const STRIDE: usize = 256;

/// A line of the input, or several that were joined into a document.
#[derive(Clone)]
pub struct InputLine {
    /// Counts from 1.
    pub number: usize,
    pub text: String,
    pub ending: LineEnd,
    /// The line and column at even steps, so that each fault need not count from the start.
    milestones: OnceCell<Vec<(usize, usize)>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineEnd {
    #[default]
    Unix,
    Windows,
}

impl LineEnd {
    pub fn text(self) -> &'static str {
        match self {
            Self::Unix => "\n",
            Self::Windows => "\r\n",
        }
    }
}

impl InputLine {
    pub fn new(number: usize, text: String, ending: LineEnd) -> Self {
        Self { number, text, ending, milestones: OnceCell::new() }
    }

    /// Joins the next line on, for a parser that wants a document whole.
    pub fn append(&mut self, next: &Self) -> Result<()> {
        if self.text.len() + next.text.len() >= LONGEST {
            return Err(next.fault(0, format!("expected at most {LONGEST_MIB} MiB; {ADVICE}")));
        }
        self.text.extend(["\n", &next.text]);
        self.milestones.take();
        Ok(())
    }

    pub fn whole(&self) -> Word<'_> {
        Word { text: &self.text, line: self, at: 0 }
    }

    /// `part` must be a slice of the line's text.
    pub fn word<'a>(&'a self, part: &'a str) -> Word<'a> {
        self.whole().part(part)
    }

    /// `text`, as if it stood at this offset. Parsers return text with its escapes undone.
    pub fn word_at<'a>(&'a self, at: usize, text: &'a str) -> Word<'a> {
        Word { text, line: self, at }
    }

    pub fn fault(&self, offset: usize, cause: impl Display) -> ReadError {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        let milestones = self.milestones.get_or_init(|| {
            let mut places = vec![(self.number, 1)];
            for stretch in self.text.as_bytes().chunks(STRIDE) {
                places.push(advance(places[places.len() - 1], stretch));
            }
            places
        });
        let passed = before.len() / STRIDE;
        let (line, column) = advance(milestones[passed], &before.as_bytes()[passed * STRIDE..]);
        ReadError::at(line, column, cause).between(before, after)
    }
}

/// The line and column after some bytes of UTF-8.
fn advance(start: (usize, usize), bytes: &[u8]) -> (usize, usize) {
    bytes.iter().fold(start, |(line, column), byte| match byte {
        b'\n' => (line + 1, 1),
        // These bytes continue a character.
        0x80..=0xbf => (line, column),
        _ => (line, column + 1),
    })
}

/// Some text, and where it stands in the input.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub line: &'a InputLine,
    pub at: usize,
}

impl<'a> Word<'a> {
    /// `part` must be a slice of the word's text.
    pub fn part(self, part: &'a str) -> Self {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text: part, line: self.line, at: self.at + offset }
    }

    pub fn trim(self) -> Self {
        self.part(self.text.trim())
    }

    /// The empty word just after this one.
    pub fn end(self) -> Self {
        self.part(&self.text[self.text.len()..])
    }

    pub fn chars(self) -> impl Iterator<Item = Self> + Clone {
        self.text.split_inclusive(|_| true).map(move |c| self.part(c))
    }

    /// The pieces between separators, without the empty ones.
    pub fn split(self, separates: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(separates).filter(|part| !part.is_empty()).map(move |part| self.part(part))
    }

    pub fn fault(self, cause: impl Display) -> ReadError {
        self.line.fault(self.at, cause)
    }

    pub fn unexpected(self, wanted: impl Display) -> ReadError {
        self.fault(format!("expected {wanted}, but found {}", quoted(self.text)))
    }

    /// What was found in this line or document, unless it is too much.
    pub fn limit<T>(self, found: Vec<Result<T>>) -> Vec<Result<T>> {
        let cause = || format!("expected at most {MOST_PUZZLES} puzzles in here; {ADVICE}");
        if found.len() <= MOST_PUZZLES { found } else { vec![Err(self.fault(cause()))] }
    }
}

/// A word with its own copy of its line, so that it can be kept.
#[derive(Clone)]
pub struct Snippet {
    line: InputLine,
    span: Range<usize>,
}

impl Snippet {
    pub fn word(&self) -> Word<'_> {
        self.line.word(&self.line.text[self.span.clone()])
    }
}

/// The word must be a slice of its line.
impl From<Word<'_>> for Snippet {
    fn from(word: Word) -> Self {
        Self { line: word.line.clone(), span: word.at..word.end().at }
    }
}
