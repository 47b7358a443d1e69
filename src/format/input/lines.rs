//! Turns bytes into lines of text, whatever their encoding and line ends.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{InputLine, LONGEST, LONGEST_MIB, LineEnd, ReadError};

const BINARY: &str =
    "expected text, but this is binary data; save a spreadsheet or a game as text or CSV";

/// The input's lines. They end early if it cannot be read, and `failure` then says why.
pub struct InputLines {
    input: BufReader<Box<dyn Read + Send>>,
    ahead: VecDeque<InputLine>,
    count: usize,
    state: InputState,
    pub failure: Option<ReadError>,
}

#[derive(PartialEq, Eq)]
enum InputState {
    Unopened,
    Open,
    Ended,
}

impl InputLines {
    pub fn new(input: Box<dyn Read + Send>) -> Self {
        let input = BufReader::with_capacity(0, input);
        Self { input, ahead: VecDeque::new(), count: 0, state: InputState::Unopened, failure: None }
    }

    pub fn peek(&mut self) -> Option<&InputLine> {
        if self.ahead.is_empty() && self.state != InputState::Ended {
            if let Err(error) = self.read() {
                self.failure = Some(error);
            }
            if self.ahead.is_empty() {
                self.state = InputState::Ended;
            }
        }
        self.ahead.front()
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&InputLine) -> bool) -> Option<InputLine> {
        wanted(self.peek()?).then(|| self.ahead.pop_front())?
    }

    pub fn put_back(&mut self, lines: impl DoubleEndedIterator<Item = InputLine>) {
        lines.rev().for_each(|line| self.ahead.push_front(line));
    }

    /// Gives up on the rest of the input.
    pub fn stop(&mut self) {
        self.ahead.clear();
        self.state = InputState::Ended;
    }

    /// Offers the next line straight from the buffer, if it has exactly `N` bytes.
    #[inline]
    pub fn take_raw<const N: usize, T>(
        &mut self,
        take: impl FnOnce(&[u8; N], LineEnd) -> Option<T>,
    ) -> Option<T> {
        if !self.ahead.is_empty() || self.state != InputState::Open {
            return None;
        }
        let (bytes, ending) = match self.input.buffer().split_first_chunk()? {
            (bytes, [b'\n', ..]) => (bytes, LineEnd::Unix),
            (bytes, [b'\r', b'\n', ..]) => (bytes, LineEnd::Windows),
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
        self.state = InputState::Open;
        Ok(())
    }

    fn read(&mut self) -> Result<(), ReadError> {
        let mut bytes = Vec::new();
        let stop = self.read_bytes(&mut bytes).map_err(|error| ReadError::new("", error))?;
        let fault = |at, cause: &str| ReadError::at(self.count + 1, &decode(&bytes), at, cause);
        let ending = match stop {
            Some(0) => return Err(fault(bytes.len(), BINARY)),
            _ if bytes.len() > LONGEST => {
                return Err(fault(0, &format!("expected a line of at most {} MiB", LONGEST_MIB)));
            }
            None if bytes.is_empty() => return Ok(()),
            Some(b'\r') => self.ending_after_return(),
            _ => LineEnd::Unix,
        };
        for text in decode(&bytes).split('\n') {
            self.count += 1;
            self.ahead.push_back(InputLine { number: self.count, text: text.into(), ending });
        }
        Ok(())
    }

    /// Reads through the next line end or zero byte, and returns that byte.
    fn read_bytes(&mut self, bytes: &mut Vec<u8>) -> io::Result<Option<u8>> {
        if self.state == InputState::Unopened {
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

    fn ending_after_return(&mut self) -> LineEnd {
        // Text that was converted for Windows twice ends its lines with CR CR LF.
        let rest = match self.input.fill_buf() {
            Ok([b'\n', ..]) => 1,
            Ok([b'\r', b'\n', ..]) => 2,
            _ => return LineEnd::Unix,
        };
        self.input.consume(rest);
        LineEnd::Windows
    }
}

impl Iterator for InputLines {
    type Item = InputLine;

    fn next(&mut self) -> Option<InputLine> {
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
