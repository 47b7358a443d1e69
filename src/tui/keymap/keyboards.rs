//! Makes a key mean the same with Caps Lock, an input method, or the keyboard of another script.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// How far the full-width forms lie from the ASCII characters.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

/// The key as the table knows it: in ASCII and in lower case, unless its character is wanted as it is.
pub fn plain(mut key: KeyEvent, is_wanted: impl Fn(char) -> bool) -> KeyEvent {
    let KeyCode::Char(typed) = &mut key.code else { return key };
    let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    if !typed.is_ascii() && !is_wanted(*typed) {
        *typed = in_ascii(*typed).unwrap_or(*typed);
    }
    if typed.is_ascii_uppercase() && (is_control || !is_wanted(*typed)) {
        typed.make_ascii_lowercase();
        key.modifiers -= KeyModifiers::SHIFT;
    }
    key
}

fn in_ascii(typed: char) -> Option<char> {
    let is_digit = |sign: &char| sign.general_category() == GeneralCategory::DecimalNumber;
    match typed {
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH),
        '\u{3000}' => Some(' '),
        _ => {
            // Unicode keeps every script's digits in a run from 0 to 9, and some runs adjoin.
            let place = ('\0'..=typed).rev().take_while(is_digit).count().checked_sub(1)?;
            char::from_digit((place % 10) as u32, 10)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(typed: char) -> char {
        plain(KeyCode::Char(typed).into(), |wanted| wanted == 'A').code.as_char().unwrap()
    }

    #[test]
    fn digits_of_any_script_and_capitals_are_the_plain_keys() {
        let plain: String = "５٣۷९๐𝟡ｑＱＡQA²½é".chars().map(pressed).collect();
        assert_eq!(plain, "537909qqAqA²½é");
    }

    #[test]
    fn ctrl_c_works_with_caps_lock_even_in_a_line_of_text() {
        let key = KeyEvent::new(KeyCode::Char('C'), KeyModifiers::CONTROL | KeyModifiers::SHIFT);
        let key = plain(key, |_| true);
        assert_eq!((key.modifiers, key.code), (KeyModifiers::CONTROL, KeyCode::Char('c')));
    }
}
