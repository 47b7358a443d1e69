//! Turns meanings into styles. Each meaning also differs by something other than colour.

use crate::explain::{Origin, Role};
use std::borrow::Cow;

use ratatui::style::{Color, Style};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Palette {
    Dark,
    Light,
    /// The terminal's own 16 colours, on either background.
    Basic,
    Mono,
}

impl Palette {
    /// The next choice. `None` follows the terminal.
    pub fn after(choice: Option<Self>) -> Option<Self> {
        let order = [Self::Dark, Self::Light, Self::Basic, Self::Mono];
        order.get(choice.map_or(0, |palette| palette as usize + 1)).copied()
    }

    pub fn name(self) -> &'static str {
        ["dark", "light", "16 colours", "no colour"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub palette: Palette,
    pub charset: Charset,
    /// The richest palette that the terminal is known to suit.
    pub native: Palette,
}

/// A tint behind whole cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// Every other cell, where no rules part them.
    Checker,
    Beam,
    House,
    Cursor,
}

/// A hue's 256-colour indexes, and its nearest among the basic 16.
struct Hue {
    on_dark: u8,
    on_light: u8,
    /// Behind black text on a light background.
    pastel: u8,
    basic: Color,
}

const BLUE: Hue = Hue { on_dark: 111, on_light: 26, pastel: 117, basic: Color::LightBlue };
const PURPLE: Hue = Hue { on_dark: 183, on_light: 91, pastel: 183, basic: Color::Magenta };
const AMBER: Hue = Hue { on_dark: 221, on_light: 130, pastel: 222, basic: Color::Yellow };
const TEAL: Hue = Hue { on_dark: 80, on_light: 30, pastel: 116, basic: Color::Cyan };
const GREEN: Hue = Hue { on_dark: 114, on_light: 28, pastel: 114, basic: Color::Green };
const RED: Hue = Hue { on_dark: 210, on_light: 160, pastel: 217, basic: Color::Red };

impl Theme {
    pub fn new(palette: Palette, charset: Charset) -> Self {
        Self { palette, charset, native: palette }
    }

    /// Under `NO_COLOR` every colour would come out as a reset, so there is no choice.
    pub fn with(self, palette: Palette) -> Self {
        if self.native == Palette::Mono { self } else { Self { palette, ..self } }
    }

    /// Whether there are tints faint enough to put behind text.
    pub fn can_shade(self) -> bool {
        matches!(self.palette, Palette::Dark | Palette::Light)
    }

    fn pick(self, on_dark: u8, on_light: u8) -> Option<Color> {
        match self.palette {
            Palette::Dark => Some(Color::Indexed(on_dark)),
            Palette::Light => Some(Color::Indexed(on_light)),
            Palette::Basic | Palette::Mono => None,
        }
    }

    fn ink(self, hue: &Hue) -> Style {
        let basic = (self.palette == Palette::Basic).then_some(hue.basic);
        Style { fg: self.pick(hue.on_dark, hue.on_light).or(basic), ..Style::new() }
    }

    fn grey(self, on_dark: u8, on_light: u8) -> Style {
        self.pick(on_dark, on_light).map_or(Style::new().dim(), |grey| Style::new().fg(grey))
    }

    fn chip(self, hue: &Hue) -> Style {
        match self.pick(hue.on_dark, hue.pastel) {
            Some(colour) => Style::new().fg(Color::Indexed(16)).bg(colour),
            None => self.ink(hue).reversed(),
        }
    }

    /// The whole window. A palette chosen against the terminal's background brings its own.
    pub fn canvas(self) -> Style {
        let foreign = self.palette != self.native;
        let [fg, bg] = [self.pick(252, 235), self.pick(233, 231)].map(|c| c.filter(|_| foreign));
        Style { fg, bg, ..Style::new() }
    }

    pub fn faint(self) -> Style {
        self.grey(245, 243)
    }

    pub fn frame(self) -> Style {
        self.grey(243, 245)
    }

    pub fn hairline(self) -> Style {
        self.grey(239, 251)
    }

    pub fn pencil(self) -> Style {
        self.grey(247, 241)
    }

    /// Labels and keys.
    pub fn accent(self) -> Style {
        self.ink(&BLUE).bold()
    }

    pub fn notice(self) -> Style {
        self.ink(&AMBER).bold()
    }

    pub fn shade(self, shade: Shade) -> Style {
        let bg = match shade {
            Shade::Checker => self.pick(234, 255),
            Shade::Beam => self.pick(235, 230),
            Shade::House => self.pick(237, 189),
            Shade::Cursor => self.pick(24, 152),
        };
        Style { bg, ..Style::new() }
    }

    pub fn value(self, origin: Origin) -> Style {
        match origin {
            Origin::Given => Style { fg: self.pick(231, 16), ..Style::new().bold() },
            Origin::Deduced => self.ink(&BLUE).bold(),
            Origin::Guessed => self.ink(&PURPLE).italic(),
            Origin::Entered => self.ink(&TEAL).bold().underlined(),
        }
    }

    fn hue(role: Role) -> Option<&'static Hue> {
        match role {
            Role::House | Role::Denied => None,
            Role::Pattern => Some(&BLUE),
            Role::Partner | Role::Group(_) => Some(&PURPLE),
            Role::Blocker | Role::Assumed => Some(&AMBER),
            Role::Follows => Some(&TEAL),
            Role::Placed => Some(&GREEN),
            Role::Removed | Role::Cleared | Role::Conflict => Some(&RED),
        }
    }

    /// A phrase of an explanation.
    pub fn phrase(self, role: Role) -> Style {
        match (Self::hue(role), role) {
            (_, Role::House) => self.shade(Shade::House).bold(),
            (Some(hue), _) => self.ink(hue).bold(),
            (None, _) => Style::new().bold(),
        }
    }

    /// A digit on the grid.
    pub fn highlight(self, role: Role) -> Style {
        match (Self::hue(role), role) {
            (None, _) => Style::new().bold().crossed_out(),
            (Some(hue), Role::Cleared) => self.ink(hue).crossed_out(),
            (Some(hue), Role::Removed) => self.chip(hue).crossed_out(),
            (Some(hue), Role::Partner) => self.chip(hue).italic(),
            (Some(hue), Role::Assumed | Role::Conflict) => self.chip(hue).underlined(),
            (Some(hue), Role::Placed) => self.chip(hue).bold(),
            (Some(hue), _) => self.chip(hue),
        }
    }

    /// Spells out the arrows where they cannot be drawn.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        if self.charset == Charset::Unicode || text.is_ascii() {
            return text.into();
        }
        let words = [("←", "Left"), ("→", "Right"), ("↑", "Up"), ("↓", "Down"), ("…", "...")];
        words.iter().fold(text.to_string(), |text, (arrow, word)| text.replace(arrow, word)).into()
    }
}

/// The nearest ASCII character to a drawn one.
pub fn ascii(c: char) -> char {
    match c {
        '─' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '─'..='╿' => '+',
        '·' | '▁' => '.',
        '░' | '▂'..='▄' => ':',
        '▅'..='█' => '#',
        '×' => 'x',
        '›' => '>',
        '•' => '*',
        '…' => '+',
        _ => '?',
    }
}
