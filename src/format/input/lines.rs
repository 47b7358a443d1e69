//! Turns bytes into lines of text, whatever their encoding and line ends.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::ReadError;
use super::word::{InputLine, LONGEST, LONGEST_MIB, LineEnd};

const BUFFER: usize = 1 << 16;
/// The most Unicode line separators between two ordinary line ends. Each makes a line in memory.
const MOST_BREAKS: usize = 100_000;
/// The most lines that are kept after they are taken, and the most bytes in one of them.
const MOST_KEPT: usize = 64;
const LONGEST_KEPT: usize = 1 << 13;
const BINARY: &str =
    "expected text, but this is binary data; save a spreadsheet or a game as text or CSV";

/// The input's lines. They end early if it cannot be read, and `failure` then says why.
#[derive(Default)]
pub struct InputLines {
    /// `None` once it has ended.
    input: Option<BufReader<Box<dyn Read + Send>>>,
    ahead: VecDeque<InputLine>,
    count: usize,
    /// The number of the last line that was taken and was not empty.
    last_taken: usize,
    /// The first few lines with text that were taken since this was last emptied.
    pub taken: Vec<InputLine>,
    pub failure: Option<ReadError>,
}

impl InputLines {
    pub fn new(input: Box<dyn Read + Send>) -> Self {
        // A byte-order mark announces UTF-16. Other bytes pass as they are.
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let input = BufReader::with_capacity(BUFFER, Box::new(text) as Box<dyn Read + Send>);
        Self { input: Some(input), ..Self::default() }
    }

    /// Lines that have been read already. They keep their numbers.
    pub fn of(lines: Vec<InputLine>) -> Self {
        Self { ahead: lines.into(), ..Self::default() }
    }

    /// What has arrived, and so can be read without waiting.
    pub fn at_hand(&self) -> &[u8] {
        self.input.as_ref().map_or(&[], BufReader::buffer)
    }

    /// Whether lines have been looked at, but not yet taken.
    pub fn has_peeked(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub fn peek(&mut self) -> Option<&InputLine> {
        self.peek_at(0)
    }

    /// The line that comes after `index` others. It may wait for input.
    pub fn peek_at(&mut self, index: usize) -> Option<&InputLine> {
        while self.ahead.len() <= index
            && let Some(mut input) = self.input.take()
        {
            let known = self.ahead.len();
            self.failure = self.read(&mut input).err();
            self.input = (self.ahead.len() > known).then_some(input);
        }
        self.ahead.get(index)
    }

    /// Whether the next line stands right under some text.
    pub fn is_next_touching(&mut self) -> bool {
        let below = self.last_taken + 1;
        self.peek().is_some_and(|line| line.number == below)
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&InputLine) -> bool) -> Option<InputLine> {
        let line = wanted(self.peek()?).then(|| self.ahead.pop_front())??;
        if !line.text.trim_start().is_empty() {
            self.last_taken = line.number;
            if self.taken.len() < MOST_KEPT && line.text.len() <= LONGEST_KEPT {
                self.taken.push(line.clone());
            }
        }
        Some(line)
    }

    pub fn put_back(&mut self, lines: impl DoubleEndedIterator<Item = InputLine>) {
        for line in lines.rev() {
            self.taken.pop_if(|taken| taken.number == line.number);
            self.ahead.push_front(line);
        }
    }

    /// Gives up on the rest of the input.
    pub fn stop(&mut self) {
        self.ahead.clear();
        self.input = None;
    }

    /// Offers the next line straight from the buffer, if it has exactly `N` bytes, with what has
    /// arrived after it.
    #[inline]
    pub fn take_raw<const N: usize, T>(
        &mut self,
        take: impl FnOnce(&[u8; N], LineEnd, &[u8]) -> Option<T>,
    ) -> Option<T> {
        let input = self.input.as_mut().filter(|_| self.ahead.is_empty())?;
        let (bytes, ending, rest) = match input.buffer().split_first_chunk()? {
            (bytes, [b'\n', rest @ ..]) => (bytes, LineEnd::Unix, rest),
            (bytes, [b'\r', b'\n', rest @ ..]) => (bytes, LineEnd::Windows, rest),
            _ => return None,
        };
        let taken = take(bytes, ending, rest)?;
        input.consume(N + ending.text().len());
        self.count += 1;
        Some(taken)
    }

    fn read(&mut self, input: &mut dyn BufRead) -> Result<(), ReadError> {
        let mut bytes = Vec::new();
        let stop = read_bytes(input, &mut bytes).map_err(|error| ReadError::new("", error))?;
        let text = decode(&bytes);
        let number = self.count + 1;
        let fault =
            |cause: &str| InputLine::new(number, text.to_string(), LineEnd::Unix).fault(0, cause);
        let ending = match stop {
            // Such bytes are not worth quoting.
            Some(0) => return Err(ReadError::at(number, text.chars().count() + 1, BINARY)),
            _ if bytes.len() > LONGEST => {
                return Err(fault(&format!("expected a line of at most {LONGEST_MIB} MiB")));
            }
            _ if text.matches('\n').count() > MOST_BREAKS => {
                return Err(fault("expected ordinary line ends, but found only Unicode's"));
            }
            None if bytes.is_empty() => return Ok(()),
            Some(b'\r') => ending_after_return(input),
            _ => LineEnd::Unix,
        };
        for text in text.split('\n') {
            self.count += 1;
            self.ahead.push_back(InputLine::new(self.count, text.into(), ending));
        }
        Ok(())
    }
}

/// Reads through the next line end or zero byte, and returns that byte.
fn read_bytes(input: &mut dyn BufRead, bytes: &mut Vec<u8>) -> io::Result<Option<u8>> {
    while bytes.len() <= LONGEST {
        let buffer = match input.fill_buf() {
            Ok([]) => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            buffer => buffer?,
        };
        let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
        let (length, stop) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
        bytes.extend_from_slice(&buffer[..length]);
        input.consume(length + usize::from(stop.is_some()));
        if stop.is_some() {
            return Ok(stop);
        }
    }
    Ok(None)
}

fn ending_after_return(input: &mut dyn BufRead) -> LineEnd {
    // Text that was converted for Windows twice ends its lines with CR CR LF.
    let rest = match input.fill_buf() {
        Ok([b'\n', ..]) => 1,
        Ok([b'\r', b'\n', ..]) => 2,
        _ => return LineEnd::Unix,
    };
    input.consume(rest);
    LineEnd::Windows
}

impl Iterator for InputLines {
    type Item = InputLine;

    fn next(&mut self) -> Option<InputLine> {
        self.next_if(|_| true)
    }
}

/// What is not UTF-8 is Windows-1252.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => plain(text),
        Err(_) => plain(&WINDOWS_1252.decode_without_bom_handling(bytes).0).into_owned().into(),
    }
}

/// The text with look-alike characters made plain.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1a}') {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            // Byte-order and direction marks, zero-width spaces, and the end-of-file mark of DOS.
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => {}
            '！'..='～' => plain.extend(char::from_u32(c as u32 - '！' as u32 + '!' as u32)),
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '−' => plain.push('-'),
            // Word processors join three blanks into one character. After a word it is meant.
            '…' if !plain.ends_with(char::is_lowercase) => plain += "...",
            _ if c.is_whitespace() && c != '\t' => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain.into()
}
