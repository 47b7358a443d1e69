//! Keeps text from a file as text, wherever it is shown.

const LONGEST_TITLE: usize = 200;
const LONGEST_QUOTE: usize = 20;

/// Drops the characters that a terminal would obey rather than show.
pub fn clean(text: &str) -> String {
    text.chars().filter(|&c| is_shown(c)).collect()
}

pub fn is_shown(c: char) -> bool {
    let steers = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    !c.is_control() && !steers
}

/// Escapes text so that Markdown shows it as it is, on one line.
pub fn markdown_text(text: &str) -> String {
    let mut escaped = String::new();
    for c in clean(text).trim().chars() {
        // Any punctuation may be escaped, and most of it means something to some renderer.
        if c.is_ascii_punctuation() && !",;'\"?/%".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Makes a title of the text: one short line without control characters, or `None` if it is blank.
pub fn title(text: &str) -> Option<String> {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let title: String = spaced.filter(|&c| is_shown(c)).take(LONGEST_TITLE).collect();
    Some(title.trim().to_owned()).filter(|title| !title.is_empty())
}

/// Quotes a piece of the input in a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}
