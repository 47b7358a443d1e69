//! Several lines as one text, for a parser that wants it whole.

use std::fmt::Display;

use super::{InputLine, LONGEST, LONGEST_MIB, ReadError, Word};

#[derive(Default)]
pub struct JoinedLines {
    pub text: String,
    /// Each line, after the offset at which it starts.
    lines: Vec<(usize, InputLine)>,
}

impl JoinedLines {
    /// Adds a line, as `text`. The two must keep the same offsets.
    pub fn push(&mut self, line: InputLine, text: &str) -> Result<(), ReadError> {
        if self.text.len() + text.len() > LONGEST {
            let limit = LONGEST_MIB;
            let cause = format!("expected at most {limit} MiB; larger sets need a puzzle a line");
            return Err(line.whole().fault(cause));
        }
        let start = self.text.len();
        self.text.extend([text, "\n"]);
        if self.lines.is_empty() || !text.is_empty() {
            self.lines.push((start, line));
        }
        Ok(())
    }

    /// `text`, as if it stood at this offset. The document must have a line.
    pub fn word<'a>(&'a self, offset: usize, text: &'a str) -> Word<'a> {
        let (start, line) = &self.lines[self.lines.partition_point(|line| line.0 <= offset) - 1];
        Word { text, line, at: offset - start }
    }

    pub fn fault(&self, offset: usize, cause: impl Display) -> ReadError {
        self.word(offset, "").fault(cause)
    }

    /// The offset of a line and column that count from 0.
    pub fn offset(&self, line: usize, column: usize) -> usize {
        let mut lines = self.text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(line).map(str::len).sum();
        let before = lines.next().unwrap_or_default().chars().take(column);
        start + before.map(char::len_utf8).sum::<usize>()
    }
}
