//! Whether the user's locale can show more than ASCII.

use std::env;
use std::sync::LazyLock;

/// Windows has no such variables, and its console shows Unicode.
pub fn is_unicode() -> bool {
    static IS_UNICODE: LazyLock<bool> = LazyLock::new(|| {
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(env::var);
        let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
        cfg!(windows) || locale.to_lowercase().replace('-', "").contains("utf8")
    });
    *IS_UNICODE
}

/// Text for people, with the program's own signs in ASCII where the locale has no others. Puzzles
/// and JSON are data, and must not pass through here.
pub fn fit(text: String) -> String {
    if is_unicode() || text.is_ascii() { text } else { in_ascii(&text) }
}

fn in_ascii(text: &str) -> String {
    let mut plain = String::new();
    let mut signs = text.chars().peekable();
    while let Some(sign) = signs.next() {
        match sign {
            // Any other `×` is quoted from the user's input.
            '×' if signs.peek().is_some_and(char::is_ascii_digit) => plain.push('x'),
            '▁' => plain.push('.'),
            '▂'..='▄' => plain.push(':'),
            '▅'..='█' => plain.push('#'),
            '…' => plain.push_str("..."),
            '→' => plain.push_str("->"),
            _ => plain.push(sign),
        }
    }
    plain
}
