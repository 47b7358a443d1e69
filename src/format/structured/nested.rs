//! Nested lists and maps, as JSON, Python, JavaScript and C write them, with each value's place.

use std::borrow::Cow;

use serde_json::Value;

use super::DEEPEST;
use crate::format::input::{InputLine, InputLines, JoinedLines, Result};

pub struct JsonNode {
    /// The offset in the document.
    pub at: usize,
    pub content: JsonContent,
}

pub enum JsonContent {
    /// A string, a number, `true`, `false` or `null`, as text.
    Plain(String),
    List(Vec<JsonNode>),
    Map(Vec<(String, JsonNode)>),
}

impl JsonNode {
    pub fn text(&self) -> Option<&str> {
        if let JsonContent::Plain(text) = &self.content { Some(text) } else { None }
    }

    pub fn items(&self) -> Option<&[JsonNode]> {
        if let JsonContent::List(items) = &self.content { Some(items) } else { None }
    }

    pub fn entries(&self) -> &[(String, JsonNode)] {
        if let JsonContent::Map(entries) = &self.content { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&JsonNode> {
        let entry = self.entries().iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
        entry.map(|(_, node)| node).filter(|node| node.text() != Some("null"))
    }

    pub fn numbers(&self) -> Option<Vec<usize>> {
        self.items()?.iter().map(|item| item.text()?.parse().ok()).collect()
    }

    /// Pairs a value and all within it with `starts`, the offsets of each key and value in turn.
    fn new(value: Value, starts: &mut impl Iterator<Item = usize>) -> Self {
        let at = starts.next().unwrap_or_default();
        let content = match value {
            Value::String(text) => JsonContent::Plain(text),
            Value::Array(items) => {
                JsonContent::List(items.into_iter().map(|item| Self::new(item, starts)).collect())
            }
            Value::Object(entries) => {
                let entry = |(key, value)| {
                    starts.next();
                    (key, Self::new(value, starts))
                };
                JsonContent::Map(entries.into_iter().map(entry).collect())
            }
            other => JsonContent::Plain(other.to_string()),
        };
        Self { at, content }
    }
}

/// Where a list or map opens on this line, perhaps after `board =` or `np.array(`.
pub fn start(line: &InputLine) -> Option<usize> {
    let text = line.text.as_str();
    let opening = |from: usize| {
        let rest = text[from..].trim_start();
        let call = rest.split_once('(').filter(|(name, _)| name.ends_with("array"));
        let rest = call.map_or(rest, |(_, argument)| argument.trim_start());
        let is_tuple = from > 0 && (rest.trim_end() == "(" || rest.starts_with("(("));
        (rest.starts_with(['[', '{']) || is_tuple).then(|| text.len() - rest.len())
    };
    let at = opening(0).or_else(|| opening(text.find('=')? + 1))?;
    let (list, inside) = (&text[at..], text[at + 1..].trim_start());
    if list.starts_with('{') {
        return (inside.is_empty() || inside.contains([':', ',', '{'])).then_some(at);
    }
    let is_value = inside.is_empty()
        || inside.starts_with(|c: char| c.is_ascii_digit() || "[{(\"'-#".contains(c))
        || ["null", "None", "//"].iter().any(|word| inside.starts_with(word));
    // Programs also print a grid as one list to a line, and NumPy leaves out the commas.
    let is_cell = |item: &str| item.trim_matches([' ', '[', ']', '\'', '"']).len() <= 4;
    let closes_alone = list.contains(']') && text[..at].trim().is_empty();
    let is_row =
        !list.contains(['"', '\'', ',']) || (!inside.contains('[') && list.split(',').all(is_cell));
    (is_value && !(closes_alone && is_row)).then_some(at)
}

/// Follows brackets and strings, to find where a document ends and where its values start.
#[derive(Default)]
struct ListScanner {
    depth: usize,
    starts: Vec<usize>,
    within_value: bool,
    has_keys: bool,
}

impl ListScanner {
    /// The line as JSON5, at the same offsets, up to a comment or the end of the document.
    fn scan(&mut self, line: &InputLine, from: usize, offset: usize) -> Result<String> {
        let mut json = " ".repeat(from);
        while let Some(c) = line.text[json.len()..].chars().next() {
            let rest = &line.text[json.len()..];
            if c == '#' || rest.starts_with("//") {
                break;
            }
            let token = token(rest, c);
            if !self.within_value && !token.starts_with([' ', '\t', ']', '}', ',', ':']) {
                self.starts.push(offset + json.len());
                self.within_value = true;
            }
            match &*token {
                "[" | "{" if self.depth == DEEPEST => {
                    let cause = format!("expected lists nested at most {DEEPEST} deep");
                    return Err(line.word(rest).fault(cause));
                }
                "[" | "{" => self.depth += 1,
                "]" | "}" => self.depth -= 1,
                ":" => self.has_keys = true,
                _ => {}
            }
            self.within_value &= !token.starts_with(['[', '{', ',', ':']);
            json += &token;
            if self.depth == 0 {
                break;
            }
        }
        Ok(json)
    }
}

/// The start of `text`, whose first character is `first`, as JSON5 of the same length.
fn token(text: &str, first: char) -> Cow<'_, str> {
    const PYTHON: [(&str, &str); 5] =
        [("None", "null"), ("True", "true"), ("False", "false"), ("(", "["), (")", "]")];
    let token = match PYTHON.iter().find(|(word, _)| text.starts_with(word)) {
        Some(&(_, word)) => Some(word.into()),
        None if first == '"' || first == '\'' => string(text, first).map(Cow::from),
        None if text.starts_with("/*") => {
            text[2..].find("*/").map(|end| " ".repeat(end + 4).into())
        }
        None => Some(text[..first.len_utf8()].into()),
    };
    // A string or comment that goes past its line could hide brackets, so the parser must stop.
    token.unwrap_or_else(|| "?".repeat(text.len()).into())
}

/// The string at the start of `text`, with its quotes.
fn string(text: &str, quote: char) -> Option<&str> {
    let mut escaped = false;
    let closes = |c| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    };
    text[1..].find(closes).map(|end| &text[..end + 2])
}

/// Reads the list or map that opens at `from`.
pub fn read(
    first: InputLine,
    from: usize,
    lines: &mut InputLines,
) -> Result<(JoinedLines, JsonNode)> {
    let (mut document, mut scanner) = (JoinedLines::default(), ListScanner::default());
    // With one record to a line, a record that was cut short must not swallow the next.
    let is_record = |line: &InputLine| line.text.starts_with("{\"");
    let in_records = is_record(&first) && !first.text.trim_end().ends_with('[');
    let mut next = Some((first, from));
    while let Some((line, from)) = next {
        // Past a limit there is no telling where the document ends.
        let json = scanner.scan(&line, from, document.text.len()).inspect_err(|_| lines.stop())?;
        let after = line.text[json.len()..].trim_start_matches([' ', ',', ';']);
        if after.starts_with(['[', '{']) {
            let cause = "expected each list or object on a line of its own";
            return Err(line.word(after).fault(cause));
        }
        document.push(line, &json).inspect_err(|_| lines.stop())?;
        let continues = |line: &InputLine| scanner.depth > 0 && !(in_records && is_record(line));
        next = lines.next_if(continues).map(|line| (line, 0));
    }
    if !scanner.has_keys {
        // C and Java write lists in braces.
        document.text = document.text.replace('{', "[").replace('}', "]");
    }
    let value = serde_json::from_str(&document.text).or_else(|_| json5::from_str(&document.text));
    let value = value.map_err(|error| {
        let end = document.text.trim_end().len();
        let at = error.position().map_or(end, |at| document.offset(at.line, at.column));
        let detail = error.code().map_or("a bad value".into(), |code| code.to_string());
        document.fault(at.min(end), format!("expected JSON or a Python list: {detail}"))
    })?;
    let root = JsonNode::new(value, &mut scanner.starts.into_iter());
    Ok((document, root))
}
