//! Text whose words can carry roles, and the little grammar that explanations need.

use std::fmt::{self, Display, Write};

use super::Role;

/// Text with role-tagged phrases.
///
/// A tag is a control character, so that sentences can be built with plain `format!`. Users' text
/// is cleaned of control characters when it is read, and so cannot forge one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(String);

const END_TAG: char = '\x0f';
const FIRST_TAG: u8 = 0x10;

fn is_tag(c: char) -> bool {
    (END_TAG..' ').contains(&c)
}

impl Role {
    /// The phrase, in this role's colour.
    pub fn tag(self, phrase: impl Display) -> String {
        let mut tagged = String::with_capacity(24);
        tagged.push(char::from(FIRST_TAG + self as u8));
        let _ = write!(tagged, "{phrase}");
        tagged.push(END_TAG);
        tagged
    }
}

impl Prose {
    /// The text with a capital at the start of each sentence. A cell's name keeps its small `r`.
    pub fn sentences(text: impl Into<String>) -> Self {
        let mut text = text.into();
        let mut from = 0;
        while let Some(gap) = text.as_bytes()[from..].iter().position(|&byte| byte > b' ') {
            let start = from + gap;
            if !text.as_bytes().get(start + 1).is_some_and(u8::is_ascii_digit)
                && let Some(letter) = text.get_mut(start..=start)
            {
                letter.make_ascii_uppercase();
            }
            let mut stops = text[start..].match_indices('.').map(|(at, _)| start + at + 1);
            let Some(end) = stops.find(|&end| text[end..].starts_with(' ')) else { break };
            from = end;
        }
        Self(text)
    }

    pub fn spans(&self) -> impl Iterator<Item = (&str, Option<Role>)> {
        let mut role = None;
        self.0.split_inclusive(is_tag).map(move |piece| {
            let span = (piece.trim_end_matches(is_tag), role);
            let tag = piece.bytes().next_back().and_then(|tag| tag.checked_sub(FIRST_TAG));
            role = tag.and_then(|tag| Role::ALL.get(usize::from(tag)).copied());
            span
        })
    }

    /// Adds the words, without their roles, to UTF-8 text. Tags are single bytes.
    pub fn append_to(&self, text: &mut Vec<u8>) {
        let mut end = text.len();
        text.resize(end + self.0.len(), 0);
        // A tag is written too, and then written over: that is quicker than a branch to skip it.
        for byte in self.0.bytes() {
            text[end] = byte;
            end += usize::from(!is_tag(byte.into()));
        }
        text.truncate(end);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: Into<String>> From<T> for Prose {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

/// Writes the words without their roles.
impl Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spans().try_for_each(|(text, _)| f.write_str(text))
    }
}

/// Joins items as in `2, 6 and 8`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items = items.into_iter().peekable();
    let mut text = String::with_capacity(64);
    let _ = items.next().map(|first| write!(text, "{first}"));
    while let Some(item) = items.next() {
        let _ = match items.peek() {
            Some(_) => write!(text, ", {item}"),
            None => write!(text, " {conjunction} {item}"),
        };
    }
    text
}

/// A small number in words, and a large one with its thousands apart.
pub fn number(n: impl TryInto<u64>) -> String {
    let n = n.try_into().unwrap_or(u64::MAX);
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(n as usize).map_or_else(|| figure(n), |word| word.to_string())
}

/// Such as `69,175,316`.
pub fn figure(n: u64) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", figure(n / 1000), n % 1000) }
}

/// Such as `no guesses`, `one cell` or `12 dead ends`.
pub fn counted(n: impl TryInto<u64>, noun: &str) -> String {
    let n = n.try_into().unwrap_or(u64::MAX);
    let ending = match n {
        1 => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", number(n))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roles_survive_formatting_and_vanish_from_plain_text() {
        let text =
            format!("{} is full. r1c1 is {}. so.", Role::House.tag("row 1"), Role::Placed.tag(4));
        let prose = Prose::sentences(text);
        assert_eq!(prose.to_string(), "Row 1 is full. r1c1 is 4. So.");
        let tagged: Vec<_> = prose.spans().filter_map(|(text, role)| Some((text, role?))).collect();
        assert_eq!(tagged, [("Row 1", Role::House), ("4", Role::Placed)]);
    }

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!(list([2, 6, 8], "and"), "2, 6 and 8");
        assert_eq!(list([2], "or"), "2");
        assert_eq!(counted(0, "guess"), "no guesses");
        assert_eq!(counted(1, "cell"), "one cell");
        assert_eq!(counted(1_002_030, "dead end"), "1,002,030 dead ends");
    }
}
