//! What the terminal is asked about itself, and how its replies are read.

use ratatui::layout::Size;

use crate::render::drawing::Rgb;
use crate::tui::theme::Palette;

/// The device attributes. Every terminal answers this, which shows that it has dealt with all that
/// came before.
pub const ATTRIBUTES: &str = "\x1b[c";
pub const BACKGROUND: &str = "\x1b]11;?\x07";
pub const CHARACTER_SIZE: &str = "\x1b[16t";
/// Its name, whether it reports the mouse in pixels, and its sixels' most colours and pixels.
pub const ABILITIES: &str = "\x1b[>q\x1b[?1016$p\x1b[?1;1;0S\x1b[?2;4;0S";
/// Whether it would take a picture of one pixel by kitty's protocol.
pub const KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

/// One reply.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(windows, expect(dead_code, reason = "the console is not asked"))]
pub enum Answer {
    /// Its colour, after the palette that suits it.
    Background(Palette, Rgb),
    Name(String),
    CharacterSize(Size),
    FineMouse,
    SixelColours(u16),
    LargestSixel(Size),
    Kitty,
    Attributes {
        has_sixel: bool,
    },
}

#[cfg(unix)]
impl Answer {
    /// `None` if the sequence answers none of our questions.
    pub fn read(sequence: &[u8]) -> Option<Self> {
        /// The attribute of a terminal with sixels.
        const SIXEL: u16 = 4;
        let text = str::from_utf8(sequence).ok()?.strip_prefix('\x1b')?;
        if let Some(string) = text.strip_suffix('\x07').or_else(|| text.strip_suffix("\x1b\\")) {
            let name = || string.strip_prefix("P>|").map(|name| Self::Name(name.into()));
            let kitty = || (string == "_Gi=31;OK").then_some(Self::Kitty);
            return string.strip_prefix("]11;").and_then(background).or_else(name).or_else(kitty);
        }
        let is_parameter = |c: char| c.is_ascii_digit() || c == ';';
        let opening = ["[?", "["].into_iter().find(|opening| text.starts_with(opening))?;
        let ending = text[opening.len()..].trim_start_matches(is_parameter);
        let parameters = text[opening.len()..text.len() - ending.len()].split(';');
        let numbers =
            parameters.map(|number| number.parse().unwrap_or(u16::MAX)).collect::<Vec<_>>();
        Some(match (opening, &numbers[..], ending) {
            ("[?", [_, attributes @ ..], "c") => {
                Self::Attributes { has_sixel: attributes.contains(&SIXEL) }
            }
            ("[", &[6, height, width], "t") => Self::CharacterSize(Size::new(width, height)),
            // The mode is on or off, and can be changed.
            ("[?", [1016, 1 | 2], "$y") => Self::FineMouse,
            ("[?", &[1, 0, colours], "S") => Self::SixelColours(colours),
            ("[?", &[2, 0, width @ (1..), height @ (1..)], "S") => {
                Self::LargestSixel(Size::new(width, height))
            }
            _ => return None,
        })
    }
}

#[cfg(unix)]
fn background(colour: &str) -> Option<Answer> {
    let colour = xterm_color::Color::parse(colour.as_bytes()).ok()?;
    let palette = if colour.perceived_lightness() > 0.5 { Palette::Light } else { Palette::Dark };
    let channels = [colour.red, colour.green, colour.blue].map(|channel| channel.to_be_bytes()[0]);
    Some(Answer::Background(palette, Rgb(channels)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn replies_are_read() {
        for (reply, answer) in [
            (
                "\x1b]11;rgb:1616/1616/1c1c\x07",
                Answer::Background(Palette::Dark, Rgb([22, 22, 28])),
            ),
            ("\x1bP>|XTerm(379)\x1b\\", Answer::Name("XTerm(379)".into())),
            ("\x1b[6;19;9t", Answer::CharacterSize(Size::new(9, 19))),
            ("\x1b[?1016;2$y", Answer::FineMouse),
            ("\x1b[?1;0;16S", Answer::SixelColours(16)),
            ("\x1b[?2;0;1000;800S", Answer::LargestSixel(Size::new(1000, 800))),
            ("\x1b_Gi=31;OK\x1b\\", Answer::Kitty),
            ("\x1b[?62;4;22c", Answer::Attributes { has_sixel: true }),
            ("\x1b[?62;c", Answer::Attributes { has_sixel: false }),
            // The first number is the model.
            ("\x1b[?4;6c", Answer::Attributes { has_sixel: false }),
        ] {
            assert_eq!(Answer::read(reply.as_bytes()), Some(answer));
        }
    }

    #[test]
    fn refusals_and_keys_are_no_answers() {
        for other in [
            "\x1b[?1016;0$y",
            "\x1b[?1016;4$y",
            "\x1b[?1;3;0S",
            "\x1b_Gi=31;ENOTSUP\x1b\\",
            "\x1b[1;2S",
            "\x1b[c",
            "\x1b[",
            "c",
        ] {
            assert_eq!(Answer::read(other.as_bytes()), None, "{other:?}");
        }
    }
}
