//! Sorts a Unix terminal's bytes into keys, pastes and replies.
//!
//! crossterm's reader takes a reply for keys, and stays in a paste whose end is lost for ever. So
//! the bytes are cut into sequences here, and a library only names the key of each.

use std::mem;
use std::time::Duration;

use crossterm::event::Event;

use crate::tui::detect::Background;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const STRING_END: &[u8] = b"\x1b\\";
const FOREGROUND_REPLY: &[u8] = b"\x1b]10;";
const BACKGROUND_REPLY: &[u8] = b"\x1b]11;";
const ATTRIBUTES_REPLY: &[u8] = b"\x1b[?";

/// Asks for the background colour, and then for the device attributes. Every terminal answers the
/// second, which shows that no colour is to come.
pub const QUERY: &str = "\x1b]11;?\x07\x1b[c";

/// The silence after which an escape byte is the Esc key, and not the start of a sequence.
const LULL: Duration = Duration::from_millis(25);
/// The same while a reply is on its way, perhaps over a slow link.
const LULL_BEFORE_REPLY: Duration = Duration::from_millis(200);

#[derive(Debug, PartialEq)]
pub enum Decoded {
    Input(Event),
    Background(Background),
    /// The last reply to the query.
    Attributes,
}

#[derive(Default)]
pub struct Decoder {
    /// The beginning of a sequence.
    pending: Vec<u8>,
    /// The text so far of a paste that has not ended.
    paste: Option<Vec<u8>>,
    /// Whether there has been a lull since the last bytes.
    is_lull: bool,
    /// Whether the last bytes ended in an escape that was taken for the Esc key.
    gave_esc: bool,
    awaits_reply: bool,
}

impl Decoder {
    pub fn new(awaits_reply: bool) -> Self {
        Self { awaits_reply, ..Self::default() }
    }

    /// The silence after which `lull` is to be called, if any.
    pub fn patience(&self) -> Option<Duration> {
        let is_open = !self.pending.is_empty() || self.paste.is_some();
        (is_open && !self.is_lull).then_some(if self.awaits_reply {
            LULL_BEFORE_REPLY
        } else {
            LULL
        })
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Decoded> {
        let mut found = Vec::new();
        // A paste goes on in large pieces. One key after a lull is the user, who waits in vain.
        if self.is_lull && is_one_key(bytes) {
            found.extend(self.paste.take().map(pasted));
        }
        if mem::take(&mut self.gave_esc) && continues_reply(bytes) {
            self.pending.push(ESC);
        }
        if self.pending == [ESC] && !matches!(bytes, [b'[' | b']' | b'O', ..]) {
            found.extend(self.name(&[ESC]));
            self.pending.clear();
        }
        self.is_lull = false;
        self.pending.extend(bytes);
        found.extend(self.cut());
        found
    }

    /// Settles what only silence can settle.
    pub fn lull(&mut self) -> Vec<Decoded> {
        self.is_lull = true;
        self.gave_esc = self.pending == [ESC];
        if self.paste.take_if(|text| text.contains(&CTRL_C)).is_some() {
            self.pending.push(CTRL_C);
        }
        self.cut()
    }

    /// Takes all whole sequences out of the pending bytes.
    fn cut(&mut self) -> Vec<Decoded> {
        let mut found = Vec::new();
        let bytes = mem::take(&mut self.pending);
        let mut rest = &bytes[..];
        while let [first, others @ ..] = rest {
            if let Some(text) = &mut self.paste {
                text.push(*first);
                rest = others;
                if text.ends_with(PASTE_END) {
                    text.truncate(text.len() - PASTE_END.len());
                    found.extend(self.paste.take().map(pasted));
                }
            } else if let Some(length) = sequence_length(rest, self.is_lull) {
                found.extend(self.name(&rest[..length]));
                rest = &rest[length..];
            } else {
                break;
            }
        }
        self.pending = rest.to_vec();
        found
    }

    /// What one sequence means, if anything.
    fn name(&mut self, sequence: &[u8]) -> Option<Decoded> {
        match sequence {
            PASTE_START => {
                self.paste = Some(Vec::new());
                None
            }
            [ESC, b'[', b'?', .., b'c'] => {
                self.awaits_reply = false;
                Some(Decoded::Attributes)
            }
            // The library takes a report of the cursor's position for F3.
            [ESC, b'[', .., b'R'] => None,
            // Mouse reports count from 1, and the library takes that for granted.
            [ESC, b'[', .., b'M' | b'm'] if has_zero_coordinate(sequence) => None,
            [ESC, b']' | b'P' | b'_', ..] => background(sequence).map(Decoded::Background),
            _ => {
                let event = terminput::Event::parse_from(sequence).ok()??;
                terminput_crossterm::to_crossterm(event).ok().map(Decoded::Input)
            }
        }
    }
}

fn pasted(text: Vec<u8>) -> Decoded {
    Decoded::Input(Event::Paste(String::from_utf8_lossy(&text).into()))
}

fn has_zero_coordinate(report: &[u8]) -> bool {
    report.windows(2).any(|pair| pair == b";0")
}

fn is_one_key(bytes: &[u8]) -> bool {
    bytes != PASTE_END && sequence_length(bytes, true) == Some(bytes.len())
}

/// Whether the bytes are a reply that lacks only its first escape.
fn continues_reply(bytes: &[u8]) -> bool {
    let replies = [FOREGROUND_REPLY, BACKGROUND_REPLY, ATTRIBUTES_REPLY];
    replies.iter().any(|reply| bytes.starts_with(&reply[1..]))
}

fn background(reply: &[u8]) -> Option<Background> {
    let body = reply.strip_prefix(BACKGROUND_REPLY)?;
    let colour = body.strip_suffix(&[BELL]).or_else(|| body.strip_suffix(STRING_END))?;
    let lightness = xterm_color::Color::parse(colour).ok()?.perceived_lightness();
    Some(if lightness > 0.5 { Background::Light } else { Background::Dark })
}

/// The length of the sequence with which the bytes begin, or `None` if more of it is to come.
fn sequence_length(bytes: &[u8], is_lull: bool) -> Option<usize> {
    // A control byte breaks any sequence off, and is a key of its own.
    let fixed = |length: usize| {
        let control = (2..length).find(|&at| bytes.get(at).is_some_and(|&byte| byte < b' '));
        control.or((bytes.len() >= length).then_some(length))
    };
    match bytes {
        [ESC] => is_lull.then_some(1),
        [ESC, ESC | CTRL_C, ..] => Some(1),
        // A mouse report of the old kind, and a function key of the Linux console.
        [ESC, b'[', b'M', ..] => fixed(6),
        [ESC, b'[', b'[', ..] => fixed(4),
        [ESC, b'[', rest @ ..] => {
            let parameters = rest.iter().position(|byte| !(b' '..=b'?').contains(byte))?;
            Some(2 + parameters + usize::from(rest[parameters].is_ascii_graphic()))
        }
        [ESC, b'O', ..] => fixed(3).or(is_lull.then_some(2)),
        [ESC, b']' | b'P' | b'_', ..] => string_length(bytes, is_lull),
        [ESC, rest @ ..] => Some(1 + character_length(rest)?),
        _ => character_length(bytes),
    }
}

/// Bytes that are not UTF-8 are cut off by themselves, so that they take no key with them.
fn character_length(bytes: &[u8]) -> Option<usize> {
    let start = &bytes[..bytes.len().min(char::MAX_LEN_UTF8)];
    match str::from_utf8(start) {
        Err(error) if error.valid_up_to() == 0 => error.error_len(),
        _ => start.utf8_chunks().next()?.valid().chars().next().map(char::len_utf8),
    }
}

/// A reply in the form of a string. Only one that gives a colour may pause for any time.
fn string_length(bytes: &[u8], is_lull: bool) -> Option<usize> {
    let end = 2 + bytes[2..].iter().take_while(|byte| !byte.is_ascii_control()).count();
    let colour = colour_reply_length(bytes);
    match bytes[end..] {
        [BELL, ..] => Some(end + 1),
        [ESC, b'\\', ..] => Some(end + 2),
        [] | [ESC] if !is_lull || colour == end => None,
        // It was broken off, and keys follow.
        _ => Some(colour.max(2)),
    }
}

/// How many of the bytes could be the beginning of a reply that gives a colour.
fn colour_reply_length(bytes: &[u8]) -> usize {
    let mut replies = [FOREGROUND_REPLY, BACKGROUND_REPLY].into_iter();
    let Some(reply) = replies.find(|reply| bytes.starts_with(reply) || reply.starts_with(bytes))
    else {
        return 0;
    };
    let is_colour = |byte: &&u8| byte.is_ascii_hexdigit() || b"rgb:/#?".contains(byte);
    bytes.len().min(reply.len()) + bytes.iter().skip(reply.len()).take_while(is_colour).count()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::testing::seeded;

    const REPLIES: &str =
        "\x1b]10;rgb:cccc/cccc/cccc\x07\x1b]11;rgb:ffff/ffff/f0f0\x1b\\\x1b[?62;22c";

    fn shown(found: Decoded) -> String {
        match found {
            Decoded::Input(Event::Key(key)) if key.modifiers.is_empty() => format!("{}", key.code),
            Decoded::Input(Event::Key(key)) => format!("{:?}{}", key.modifiers.bits(), key.code),
            Decoded::Input(Event::Paste(text)) => format!("<{text}>"),
            Decoded::Input(Event::Mouse(mouse)) => format!("@{},{}", mouse.column, mouse.row),
            other => format!("{other:?}"),
        }
    }

    /// Decodes pieces that each have a lull after them. Ctrl is shown as 2, and Alt as 4.
    fn decode<T: AsRef<[u8]>>(pieces: &[T]) -> String {
        let mut decoder = Decoder::new(true);
        let mut found = Vec::new();
        for piece in pieces {
            found.extend(decoder.feed(piece.as_ref()));
            found.extend(decoder.lull());
        }
        found.into_iter().map(shown).join(" ")
    }

    #[test]
    fn keys_and_clicks_are_named() {
        assert_eq!(
            decode(&["aé\x1b[C\x1bOA\x1b[3;5H\x03\x1bb\x1b\x1b"]),
            "a é Right Up 2Home 2c 4b Esc Esc"
        );
        assert_eq!(decode(&["\x1b[<0;5;3M\x1b[M %#"]), "@4,2 @4,2");
        assert_eq!(decode(&[&b"\xc3"[..], b"\xa9\xff\xc3q\x1b[", b"C"]), "é q Right");
    }

    #[test]
    fn a_reply_is_never_a_key_wherever_the_link_pauses() {
        for at in 1..REPLIES.len() {
            let found = decode(&["1", &REPLIES[..at], &REPLIES[at..], "2"]);
            // Only the length of the lull tells the escape that opens a reply from the Esc key.
            let expected =
                usize::from(REPLIES[..at].ends_with('\x1b') && !REPLIES[at..].starts_with('\\'));
            assert_eq!(found.matches("Esc ").count(), expected, "{at}");
            assert_eq!(found.replace("Esc ", ""), "1 Background(Light) Attributes 2", "{at}");
        }
    }

    #[test]
    fn a_reply_may_come_byte_by_byte() {
        let mut decoder = Decoder::new(true);
        let found = REPLIES.bytes().flat_map(|byte| decoder.feed(&[byte])).collect_vec();
        assert_eq!(found, [Decoded::Background(Background::Light), Decoded::Attributes]);
    }

    #[test]
    fn replies_to_other_programs_are_dropped() {
        assert_eq!(decode(&["\x1bP>|xterm(390)\x1b\\\x1b]52;c;cQ==\x07\x1b[12;40R\x1b[0nq"]), "q");
    }

    #[test]
    fn a_reply_that_breaks_off_takes_no_key_with_it() {
        assert_eq!(decode(&["\x1b]11;rgb:28", "q"]), "q");
        assert_eq!(decode(&["\x1b]11;rgb:28\x1b[C\x1b[?6\x03"]), "Right 2c");
        assert_eq!(decode(&["\x1b]", "5", "\x1bP", "s"]), "5 s");
    }

    #[test]
    fn a_key_just_after_esc_is_not_lost() {
        let mut decoder = Decoder::new(false);
        assert_eq!(decoder.feed(b"\x1b"), []);
        assert_eq!(decoder.feed(b"q").into_iter().map(shown).join(" "), "Esc q");
    }

    #[test]
    fn a_paste_may_pause_but_one_that_never_ends_gives_way_to_a_key() {
        assert_eq!(decode(&["\x1b[200~1q", "23\x1b[20", "1~s"]), "<1q23> s");
        assert_eq!(decode(&["\x1b[200~12", "\x1b[201~", "s"]), "<12> s");
        assert_eq!(decode(&["\x1b[200~12", "q"]), "<12> q");
        assert_eq!(decode(&["\x1b[200~12", "\x03"]), "<12> 2c");
        assert_eq!(decode(&["\x1b[200~12\x03"]), "2c");
    }

    #[test]
    fn ctrl_c_works_after_any_bytes() {
        let parts: Vec<_> =
            "\x1b \x1b[ \x1b] \x1b[200~ \x1b[< \x1bO 11; 0 1 ; ? : M m ~ u R [ é \x07"
                .split(' ')
                .collect();
        let mut rng = seeded(1);
        for _ in 0..20_000 {
            let noise = (0..8).map(|_| parts.choose(&mut rng).unwrap()).join("");
            assert!(decode(&[&noise, "\x03"]).ends_with("2c"), "{noise:?}");
        }
    }
}
