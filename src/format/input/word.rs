//! Lines, and the pieces of them that know where they stand.

use std::fmt::Display;

use super::ReadError;

pub struct InputLine {
    /// Counts from 1.
    pub number: usize,
    pub text: String,
    pub ending: LineEnd,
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
    pub fn whole(&self) -> Word<'_> {
        Word { text: &self.text, line: self, at: 0 }
    }

    /// `part` must be a slice of the line's text.
    pub fn word<'a>(&'a self, part: &'a str) -> Word<'a> {
        self.whole().part(part)
    }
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

    pub fn chars(self) -> impl Iterator<Item = Self> {
        self.text.split_inclusive(|_| true).map(move |c| self.part(c))
    }

    /// The pieces between separators, without the empty ones.
    pub fn split(self, separates: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(separates).filter(|part| !part.is_empty()).map(move |part| self.part(part))
    }

    pub fn fault(self, cause: impl Display) -> ReadError {
        ReadError::at(self.line.number, &self.line.text, self.at, cause)
    }
}
