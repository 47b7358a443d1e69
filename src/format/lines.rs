//! Turns bytes into lines of text, whatever their encoding and line ends.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{LONGEST, ReadError};

const BINARY: &str =
    "expected text, but this is binary data; save a spreadsheet or a game as text or CSV";

pub struct Line {
    /// Counts from 1.
    pub number: usize,
    pub text: String,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Unix,
    Windows,
}

impl Ending {
    pub fn text(self) -> &'static str {
        match self {
            Self::Unix => "\n",
            Self::Windows => "\r\n",
        }
    }
}

impl Line {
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
    pub line: &'a Line,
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

/// The input's lines. They end early if it cannot be read, and `failure` then says why.
pub struct Lines {
    input: BufReader<Box<dyn Read + Send>>,
    ahead: VecDeque<Line>,
    count: usize,
    state: State,
    pub failure: Option<ReadError>,
}

#[derive(PartialEq, Eq)]
enum State {
    Unopened,
    Open,
    Ended,
}

impl Lines {
    pub fn new(input: Box<dyn Read + Send>) -> Self {
        let input = BufReader::with_capacity(0, input);
        Self { input, ahead: VecDeque::new(), count: 0, state: State::Unopened, failure: None }
    }

    pub fn peek(&mut self) -> Option<&Line> {
        if self.ahead.is_empty() && self.state != State::Ended {
            if let Err(error) = self.read() {
                self.failure = Some(error);
            }
            if self.ahead.is_empty() {
                self.state = State::Ended;
            }
        }
        self.ahead.front()
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        wanted(self.peek()?).then(|| self.ahead.pop_front())?
    }

    pub fn put_back(&mut self, lines: impl DoubleEndedIterator<Item = Line>) {
        lines.rev().for_each(|line| self.ahead.push_front(line));
    }

    /// Gives up on the rest of the input.
    pub fn stop(&mut self) {
        self.ahead.clear();
        self.state = State::Ended;
    }

    /// Offers the next line straight from the buffer, if it has exactly `N` bytes.
    #[inline]
    pub fn take_raw<const N: usize, T>(
        &mut self,
        take: impl FnOnce(&[u8; N], Ending) -> Option<T>,
    ) -> Option<T> {
        if !self.ahead.is_empty() || self.state != State::Open {
            return None;
        }
        let (bytes, ending) = match self.input.buffer().split_first_chunk()? {
            (bytes, [b'\n', ..]) => (bytes, Ending::Unix),
            (bytes, [b'\r', b'\n', ..]) => (bytes, Ending::Windows),
            _ => return None,
        };
        let taken = take(bytes, ending)?;
        self.input.consume(N + ending.text().len());
        self.count += 1;
        Some(taken)
    }

    /// Puts a decoder in front of UTF-16, which shows in a byte-order mark or in its zero bytes.
    fn open(&mut self) -> io::Result<()> {
        let mut input = std::mem::replace(self.input.get_mut(), Box::new(io::empty()));
        let mut start = Vec::new();
        input.by_ref().take(4).read_to_end(&mut start)?;
        let encoding = match start[..] {
            [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, b'\t'..=b'~', 0] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, b'\t'..=b'~', 0, b'\t'..=b'~'] => Some(UTF_16BE),
            _ => None,
        };
        input = Box::new(Cursor::new(start).chain(input));
        if encoding.is_some() {
            input = Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(input));
        }
        self.input = BufReader::with_capacity(1 << 16, input);
        self.state = State::Open;
        Ok(())
    }

    fn read(&mut self) -> Result<(), ReadError> {
        let mut bytes = Vec::new();
        let stop = self.read_bytes(&mut bytes).map_err(|error| ReadError::new("", error))?;
        let fault = |at, cause: &str| ReadError::at(self.count + 1, &decode(&bytes), at, cause);
        let ending = match stop {
            Some(0) => return Err(fault(bytes.len(), BINARY)),
            _ if bytes.len() > LONGEST => {
                return Err(fault(0, &format!("expected a line of at most {} MiB", LONGEST >> 20)));
            }
            None if bytes.is_empty() => return Ok(()),
            Some(b'\r') => self.ending_after_return(),
            _ => Ending::Unix,
        };
        for text in decode(&bytes).split('\n') {
            self.count += 1;
            self.ahead.push_back(Line { number: self.count, text: text.into(), ending });
        }
        Ok(())
    }

    /// Reads through the next line end or zero byte, and returns that byte.
    fn read_bytes(&mut self, bytes: &mut Vec<u8>) -> io::Result<Option<u8>> {
        if self.state == State::Unopened {
            self.open()?;
        }
        while bytes.len() <= LONGEST {
            let buffer = match self.input.fill_buf() {
                Ok([]) => break,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let (length, stop) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            bytes.extend_from_slice(&buffer[..length]);
            self.input.consume(length + usize::from(stop.is_some()));
            if stop.is_some() {
                return Ok(stop);
            }
        }
        Ok(None)
    }

    fn ending_after_return(&mut self) -> Ending {
        // Text that was converted for Windows twice ends its lines with CR CR LF.
        let rest = match self.input.fill_buf() {
            Ok([b'\n', ..]) => 1,
            Ok([b'\r', b'\n', ..]) => 2,
            _ => return Ending::Unix,
        };
        self.input.consume(rest);
        Ending::Windows
    }
}

impl Iterator for Lines {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.next_if(|_| true)
    }
}

/// UTF-8, or else Windows-1252, with look-alike characters made plain.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let legacy = |_| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let text = str::from_utf8(bytes).map_or_else(legacy, Cow::from);
    if text.is_ascii() && !text.contains('\u{1a}') {
        return text;
    }
    let plain = |c| match c {
        // Byte-order and direction marks, zero-width spaces, and the end-of-file mark of DOS.
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '−' => Some('-'),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}
