//! Sorts a Unix terminal's bytes into keys, pastes and replies.
//!
//! crossterm's reader takes a reply for keys, and stays in a paste whose end is lost for ever. So
//! the bytes are cut into sequences here, and a library only names the key of each.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyModifiers};

use super::answers::Answer;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
/// What the application keypad adds to each of its characters.
const KEYPAD_OFFSET: u8 = 0x40;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const STRING_END: &[u8] = b"\x1b\\";

/// The silence after which an escape byte is the Esc key, and not the start of a sequence.
const LULL: Duration = Duration::from_millis(25);
/// The same while a reply is on its way, perhaps over a slow link.
const LULL_BEFORE_REPLY: Duration = Duration::from_millis(200);
/// How long a `[` or the like that closely follows Esc waits for the rest of a sequence.
const DOUBT: Duration = Duration::from_millis(200);
/// After this silence, a key that comes alone is the user's, whatever was left unfinished.
const STALL: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq)]
pub enum Decoded {
    Input(Event),
    Answer(Answer),
}

#[derive(Default)]
pub struct Decoder {
    /// The beginning of a sequence.
    pending: Vec<u8>,
    /// How many of those bytes were passed on as keys, because silence followed them. They are
    /// kept, so that the rest is still known for what it is if it comes after all.
    passed_on: usize,
    /// The text so far of a paste that has not ended.
    paste: Option<Vec<u8>>,
    awaits_reply: bool,
}

impl Decoder {
    /// Call it when the terminal has been asked something.
    pub fn expect_reply(&mut self) {
        self.awaits_reply = true;
    }

    /// The silence after which `lull` is to be called, if any.
    pub fn patience(&self) -> Option<Duration> {
        match (&self.pending[..], self.passed_on) {
            ([ESC] | [ESC, ESC], 0) if self.awaits_reply => Some(LULL_BEFORE_REPLY),
            ([ESC] | [ESC, ESC], 0) => Some(LULL),
            ([ESC, _], 1) => Some(DOUBT),
            _ => None,
        }
    }

    /// Takes bytes that came together, after this much silence.
    pub fn feed(&mut self, bytes: &[u8], silence: Duration) -> Vec<Decoded> {
        let mut found = Vec::new();
        if self.paste.is_some() {
            if silence >= STALL && gives_up_on_paste(bytes) {
                found.extend(self.paste.take().map(pasted));
            }
        } else if !self.goes_on_with(bytes, silence) {
            found = self.lull();
            self.pending.clear();
            self.passed_on = 0;
        }
        self.pending.extend(bytes);
        found.extend(self.cut());
        found
    }

    /// Passes on as keys the pending bytes that only silence tells from the start of a sequence.
    pub fn lull(&mut self) -> Vec<Decoded> {
        if self.patience().is_none() {
            return Vec::new();
        }
        let keys = self.pending[self.passed_on..].to_vec();
        if self.pending == [ESC, ESC] {
            self.pending.pop();
        }
        self.passed_on = self.pending.len();
        keys.into_iter().filter_map(|key| self.name(&[key])).collect()
    }

    /// Whether the bytes belong to the sequence that is pending. People press one key at a time,
    /// so several that come together are the terminal's, however late they are.
    fn goes_on_with(&self, bytes: &[u8], silence: Duration) -> bool {
        let is_late_key = silence >= STALL && is_one_key(bytes);
        let both = [&self.pending, bytes].concat();
        match (&both[..], self.passed_on) {
            // Alt with a digit.
            ([ESC, b'0'..=b'9', ..], 0) => true,
            // The brackets are keys too, and are often pressed several times.
            ([ESC, b'[' | b']', b'[' | b']', ..], 1..) => false,
            (_, 2) if self.pending.len() == 2 => !is_one_key(bytes),
            // The end of an arrow or a click, which in a large grid would be a digit.
            ([ESC, b'[' | b'O', .., b'A'..=b'P'], 0) => true,
            ([ESC, b'[' | b']' | b'O' | b'P' | b'_', ..], _) => !is_late_key,
            ([ESC, ESC, ..], 0) => true,
            _ => self.pending != [ESC] && !is_late_key,
        }
    }

    /// Takes all whole sequences out of the pending bytes.
    fn cut(&mut self) -> Vec<Decoded> {
        let mut found = Vec::new();
        let bytes = mem::take(&mut self.pending);
        let mut rest = &bytes[..];
        while let [first, others @ ..] = rest {
            if self.paste.is_some() && rest == [CTRL_C] {
                self.paste = None;
            } else if let Some(text) = &mut self.paste {
                text.push(*first);
                rest = others;
                if text.ends_with(PASTE_END) {
                    text.truncate(text.len() - PASTE_END.len());
                    found.extend(self.paste.take().map(pasted));
                }
            } else if let Some(length) = sequence_length(rest) {
                if mem::take(&mut self.passed_on) < length {
                    found.extend(self.name(&rest[..length]));
                }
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
            [ESC, b'[', b'?', ..] | [ESC, b'[', .., b't'] | [ESC, b']' | b'P' | b'_', ..] => {
                let answer = Answer::read(sequence)?;
                self.awaits_reply &= !matches!(answer, Answer::Attributes { .. });
                Some(Decoded::Answer(answer))
            }
            // The library takes a report of the cursor's position for F3.
            [ESC, b'[', .., b'R'] => None,
            // Mouse reports count from 1, and the library takes that for granted.
            [ESC, b'[', .., b'M' | b'm'] if has_zero_coordinate(sequence) => None,
            [ESC, ESC, ..] => match self.name(&sequence[1..])? {
                Decoded::Input(Event::Key(mut arrow)) => {
                    arrow.modifiers |= KeyModifiers::ALT;
                    Some(Decoded::Input(Event::Key(arrow)))
                }
                _ => None,
            },
            // The application keypad, which a terminal may stay in although it was told to leave.
            &[ESC, b'O', key @ (b'M' | b'j'..=b'y')] => self.name(&[key - KEYPAD_OFFSET]),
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
    bytes == [ESC]
        || (![PASTE_END, STRING_END].contains(&bytes)
            && sequence_length(bytes) == Some(bytes.len()))
}

/// Whether the bytes are a user's way out of a paste whose end is lost. A digit never is, because
/// it would become a move.
fn gives_up_on_paste(bytes: &[u8]) -> bool {
    matches!(bytes, b"q" | b"Q" | [ESC, _, ..]) && is_one_key(bytes)
}

/// The length of the sequence with which the bytes begin, or `None` if more of it is to come.
fn sequence_length(bytes: &[u8]) -> Option<usize> {
    // A control byte breaks any sequence off, and is a key of its own.
    let fixed = |length: usize| {
        let control = (2..length).find(|&at| bytes.get(at).is_some_and(|&byte| byte < b' '));
        control.or((bytes.len() >= length).then_some(length))
    };
    match bytes {
        // Some terminals put a second escape before an arrow that is pressed with Alt.
        [ESC] | [ESC, ESC] | [ESC, ESC, b'[' | b'O'] => None,
        [ESC, ESC, b'[' | b'O', b'A'..=b'D', ..] => Some(4),
        [ESC, ESC | CTRL_C, ..] => Some(1),
        // A mouse report of the old kind, and a function key of the Linux console.
        [ESC, b'[', b'M', ..] => fixed(6),
        [ESC, b'[', b'[', ..] => fixed(4),
        [ESC, b'[', rest @ ..] => {
            let parameters = rest.iter().position(|byte| !(b' '..=b'?').contains(byte))?;
            Some(2 + parameters + usize::from(rest[parameters].is_ascii_graphic()))
        }
        [ESC, b'O', ..] => fixed(3),
        [ESC, b']' | b'P' | b'_', ..] => string_length(bytes),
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

/// An OSC, DCS or APC reply.
fn string_length(bytes: &[u8]) -> Option<usize> {
    let end = 2 + bytes[2..].iter().take_while(|byte| !byte.is_ascii_control()).count();
    match bytes[end..] {
        [BELL, ..] => Some(end + 1),
        [ESC, b'\\', ..] => Some(end + 2),
        [] | [ESC] => None,
        // It was broken off, and keys follow.
        _ => Some(end),
    }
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
            Decoded::Answer(answer) => {
                format!("{answer:?}").chars().take_while(char::is_ascii_alphabetic).collect()
            }
            other => format!("{other:?}"),
        }
    }

    /// Decodes pieces that have this silence between them. Ctrl is shown as 2, and Alt as 4.
    fn decode_with<T: AsRef<[u8]>>(silence: Duration, pieces: &[T]) -> String {
        let mut decoder = Decoder::default();
        let mut found = Vec::new();
        for piece in pieces {
            found.extend(decoder.feed(piece.as_ref(), silence));
            if decoder.patience().is_some_and(|patience| patience <= silence) {
                found.extend(decoder.lull());
            }
        }
        found.extend(decoder.lull());
        found.into_iter().map(shown).join(" ")
    }

    /// Decodes pieces that are far apart.
    fn decode<T: AsRef<[u8]>>(pieces: &[T]) -> String {
        decode_with(STALL, pieces)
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
    fn alt_arrows_and_the_application_keypad_are_named() {
        assert_eq!(decode(&["\x1b\x1b[D\x1b\x1bOC\x1bOu\x1bOM"]), "4Left 4Right 5 Enter");
        assert_eq!(decode_with(Duration::ZERO, &["\x1b", "5"]), "45");
    }

    /// Sequences of each kind, and what they mean.
    const SEQUENCES: [(&str, &str); 10] = [
        ("\x1b[3~", "Del "),
        ("\x1bOA", "Up "),
        ("\x1b[<0;42;7M", "@41,6 "),
        ("\x1b[200~1q3\x1b[201~", "<1q3> "),
        (REPLIES, "Background Attributes "),
        ("\x1b[6;20;10t", "CharacterSize "),
        ("\x1b[?2026;2$y", ""),
        ("\x1b]52;c;MTIz\x07", ""),
        ("\x1bP>|xterm(390)\x1b\\", "Name "),
        ("\x1b_Gi=31;OK\x1b\\", "Kitty "),
    ];

    /// Only the silence after it tells the escape that opens a sequence from the Esc key.
    fn without_esc(found: String) -> String {
        found.replace("Esc ", "")
    }

    #[test]
    fn a_sequence_stays_whole_however_it_is_split() {
        for (sequence, meaning) in SEQUENCES {
            let text = format!("1{sequence}2");
            let bytes = text.as_bytes();
            let thirds = (1..bytes.len()).tuple_combinations().map(|(first, second)| {
                vec![&bytes[..first], &bytes[first..second], &bytes[second..]]
            });
            for pieces in thirds.chain([bytes.chunks(1).collect()]) {
                for silence in [Duration::ZERO, 4 * LULL] {
                    let found = without_esc(decode_with(silence, &pieces));
                    assert_eq!(found, format!("1 {meaning}2"), "{pieces:?}");
                }
            }
        }
    }

    #[test]
    fn the_rest_of_a_sequence_may_come_after_any_time() {
        for (sequence, meaning) in SEQUENCES {
            for at in 1..sequence.len() - 1 {
                let found = decode(&["1", &sequence[..at], &sequence[at..], "2"]);
                assert_eq!(without_esc(found), format!("1 {meaning}2"), "{sequence:?} at {at}");
            }
        }
    }

    #[test]
    fn keys_that_could_open_a_sequence_still_work_after_esc() {
        for silence in [DOUBT, STALL] {
            assert_eq!(
                decode_with(silence, &["\x1b", "[", "3", "\x1b", "P", "q"]),
                "Esc [ 3 Esc 1P q"
            );
        }
        assert_eq!(decode_with(2 * LULL, &["\x1b", "]", "]", "\x1b", "5"]), "Esc ] ] Esc 5");
    }

    #[test]
    fn replies_to_other_programs_are_dropped() {
        assert_eq!(decode(&["\x1bP1$r0m\x1b\\\x1b]52;c;cQ==\x07\x1b[12;40R\x1b[0nq"]), "q");
    }

    #[test]
    fn a_reply_that_breaks_off_takes_no_key_with_it() {
        assert_eq!(decode(&["\x1b]11;rgb:28", "q"]), "q");
        assert_eq!(decode(&["\x1b]11;rgb:28\x1b[C\x1b[?6\x03"]), "Right 2c");
        assert_eq!(decode(&["\x1b]", "5", "\x1bP", "s"]), "5 s");
    }

    #[test]
    fn a_key_just_after_esc_is_not_lost() {
        assert_eq!(decode_with(Duration::ZERO, &["\x1b", "q"]), "Esc q");
    }

    #[test]
    fn a_paste_may_pause_but_one_that_never_ends_gives_way_to_a_key() {
        assert_eq!(decode(&["\x1b[200~1q", "23\x1b[20", "1~s"]), "<1q23> s");
        assert_eq!(decode(&["\x1b[200~12", "\x1b[201~", "s"]), "<12> s");
        assert_eq!(decode(&["\x1b[200~12", "q"]), "<12> q");
        assert_eq!(decode(&["\x1b[200~12", "3", "4\x1b[201~"]), "<1234>");
        assert_eq!(decode(&["\x1b[200~12", "\x1b[C"]), "<12> Right");
        assert_eq!(decode(&["\x1b[200~12", "\x03"]), "2c");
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
