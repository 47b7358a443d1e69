//! Follows the brackets, strings and comments of a list, in whatever language it is written.
//!
//! Languages agree that brackets nest, and on little else. So any bracket opens a list, commas,
//! semicolons, bars and spaces all part its items, and a name before a bracket is passed over.
//! Objects have one grammar, which `json5` checks.

use serde::de::IgnoredAny;

use super::tree::{DEEPEST, DataKind, DataTree, DataValue, offset_of};
use crate::format::input::{InputLine, InputLines, ReadError, Result};
use crate::format::text::margins::{CLOSERS, OPENERS};

/// The most values in a document. Only one of nothing but commas has room for more.
const MOST_VALUES: usize = 1 << 22;

/// Reads the list or object that opens at `from`, and any others that follow it on its last line.
pub fn read(mut document: InputLine, from: usize, lines: &mut InputLines) -> Result<DataTree> {
    // With one record to a line, a record that was cut short must not swallow the next.
    let is_record = |line: &InputLine| line.text.starts_with("{\"");
    let in_records = is_record(&document) && !document.text.trim_end().ends_with('[');
    let mut scanner = ListScanner::new(from);
    loop {
        // Past a limit there is no telling where the document ends.
        scanner.scan(&document).inspect_err(|_| lines.stop())?;
        let continues = |line: &InputLine| !(in_records && is_record(line));
        match scanner.is_open().then(|| lines.next_if(continues)).flatten() {
            Some(line) => document.append(&line).inspect_err(|_| lines.stop())?,
            None => return scanner.finish(document),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ListToken {
    Open,
    Close,
    Comma,
    Colon,
    Value(DataKind),
    /// Spaces, comments and other text that means nothing here.
    #[default]
    Filler,
    /// The start of a `/* */` comment that goes on in the next line.
    OpenComment,
    OpenString,
}

#[derive(Default)]
struct ListScanner {
    values: Vec<DataValue>,
    /// The indices of the lists that are not closed yet, without the root.
    open: Vec<usize>,
    /// The text so far as JSON5, with every token at its own offset.
    json: String,
    /// The last token that was not filler.
    previous: ListToken,
    in_comment: bool,
    has_objects: bool,
    /// The first slip. Scanning goes on, so that the rest is not taken for other puzzles.
    fault: Option<ReadError>,
}

impl ListScanner {
    fn new(from: usize) -> Self {
        let start = from as u32;
        let root = DataValue { kind: DataKind::List, start, end: start + 1, after: 0 };
        Self { values: vec![root], json: " ".repeat(from), ..Self::default() }
    }

    fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Goes on to the end of the text, or of the last list in it.
    fn scan(&mut self, document: &InputLine) -> Result<()> {
        while self.json.len() < document.text.len() {
            let rest = &document.text[self.json.len()..];
            let (token, length) = if self.in_comment { comment(rest, 0) } else { token(rest) };
            let goes_on = matches!(token, ListToken::Open | ListToken::Comma | ListToken::Filler);
            let at = self.json.len();
            if !self.is_open() && !goes_on {
                break;
            } else if token == ListToken::Open && self.open.len() == DEEPEST {
                let cause = format!("expected lists nested at most {DEEPEST} deep");
                return Err(document.fault(at, cause));
            } else if self.values.len() == MOST_VALUES {
                return Err(document.fault(at, format!("expected at most {MOST_VALUES} values")));
            } else if token == ListToken::OpenString && self.fault.is_none() {
                self.fault = Some(document.fault(at, "expected this string to end on its line"));
            }
            self.add(token, length);
            self.json += as_json(token, &rest[..length], &rest[length..]);
            self.json.extend(std::iter::repeat_n(' ', at + length - self.json.len()));
        }
        Ok(())
    }

    fn add(&mut self, token: ListToken, length: usize) {
        let (start, index) = (self.json.len() as u32, self.values.len());
        let end = start + length as u32;
        let value = |kind, end| DataValue { kind, start, end, after: index as u32 + 1 };
        match (token, self.open.last()) {
            (ListToken::Value(kind), _) => self.values.push(value(kind, end)),
            // Nothing before a comma is an empty cell, as in CSV.
            (ListToken::Comma, Some(_))
                if matches!(self.previous, ListToken::Comma | ListToken::Open) =>
            {
                self.values.push(value(DataKind::Bare, start));
            }
            (ListToken::Open, _) => {
                self.open.push(index);
                self.values.push(value(DataKind::List, end));
            }
            (ListToken::Close, Some(&list)) => {
                self.values[list].end = end;
                self.values[list].after = index as u32;
                self.open.pop();
            }
            (ListToken::Colon, Some(&list)) if self.opens_with_brace(list) => {
                self.values[list].kind = DataKind::Object;
                self.has_objects = true;
            }
            _ => {}
        }
        self.in_comment = token == ListToken::OpenComment;
        if !matches!(token, ListToken::Filler | ListToken::OpenComment) {
            self.previous = token;
        }
    }

    fn opens_with_brace(&self, list: usize) -> bool {
        self.json.as_bytes()[self.values[list].start as usize] == b'{'
    }

    fn finish(mut self, document: InputLine) -> Result<DataTree> {
        if let Some(fault) = self.fault {
            return Err(fault);
        } else if let Some(&list) = self.open.last() {
            let cause = "expected this bracket to be closed; the text may have been cut short";
            return Err(document.fault(self.values[list].start as usize, cause));
        }
        self.values[0].after = self.values.len() as u32;
        let tree = DataTree { document, values: self.values };
        // Strict JSON is the usual kind, and many times quicker to check.
        let is_strict = |source| serde_json::from_str::<IgnoredAny>(source).is_ok();
        for outermost in
            tree.root().items().filter(|it| self.has_objects && !is_strict(it.source()))
        {
            let start = outermost.word().at;
            let json = &self.json[start..start + outermost.source().len()];
            if let Err(error) = json5::from_str::<IgnoredAny>(json) {
                let at = error.position().map_or(0, |at| offset_of(json, at.line, at.column));
                let detail = error.code().map_or("a bad value".into(), |code| code.to_string());
                return Err(tree.document.fault(start + at, format!("expected JSON: {detail}")));
            }
        }
        Ok(tree)
    }
}

/// The token at the start of `text`, and its length. The text ends where its last line does.
fn token(text: &str) -> (ListToken, usize) {
    let first = text.as_bytes()[0];
    let token = match first {
        b',' => ListToken::Comma,
        b':' => ListToken::Colon,
        b' ' | b'\t' | b'\n' | b';' | b'|' => ListToken::Filler,
        b']' | b'}' | b')' => ListToken::Close,
        // Java and C# name a list's type first, as in `int[]{`.
        b'[' if text.strip_prefix("[]").is_some_and(|rest| rest.trim_start().starts_with('{')) => {
            return (ListToken::Filler, "[]".len());
        }
        b'[' | b'{' | b'(' => ListToken::Open,
        b'"' | b'\'' => return string(text, first.into()),
        _ if text.starts_with("/*") => return comment(text, "/*".len()),
        _ if starts_comment(text) => return (ListToken::Filler, text.len()),
        _ => return bare_word(text),
    };
    (token, 1)
}

/// Whether the rest of the line is a comment, in some language.
pub fn starts_comment(text: &str) -> bool {
    ["#", "%", "//", "-- "].iter().any(|opening| text.starts_with(opening))
}

fn comment(text: &str, from: usize) -> (ListToken, usize) {
    match text[from..].find("*/") {
        Some(end) => (ListToken::Filler, from + end + "*/".len()),
        None => (ListToken::OpenComment, text.len()),
    }
}

fn string(text: &str, quote: char) -> (ListToken, usize) {
    let mut escaped = false;
    let closes = |c| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    };
    match text[1..].find(closes) {
        Some(length) => (ListToken::Value(DataKind::Quoted), length + 2),
        None => (ListToken::OpenString, text.len()),
    }
}

fn bare_word(text: &str) -> (ListToken, usize) {
    let ends = |c| " \t,;|:\"'#%/".contains(c) || OPENERS.contains(&c) || CLOSERS.contains(&c);
    let length =
        text.char_indices().skip(1).find(|&(_, c)| ends(c)).map_or(text.len(), |end| end.0);
    let (word, rest) = text.split_at(length);
    // MATLAB continues a line with three dots.
    let is_filler = rest.starts_with(OPENERS) || word == "new" || word == "...";
    (if is_filler { ListToken::Filler } else { ListToken::Value(DataKind::Bare) }, length)
}

/// What stands for a token in JSON5. It is never longer than the token.
fn as_json<'a>(token: ListToken, text: &'a str, rest: &str) -> &'a str {
    match (token, text) {
        (_, "(") => "[",
        (_, ")") => "]",
        (ListToken::Value(DataKind::Bare), _) if rest.trim_start().starts_with(':') => "k",
        (ListToken::Value(DataKind::Bare), _) => "0",
        (ListToken::Filler | ListToken::OpenComment | ListToken::OpenString, _) => "",
        _ => text,
    }
}
