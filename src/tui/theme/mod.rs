//! Turns meanings into styles. Each meaning also differs by something other than colour.

use std::borrow::Cow;

use ratatui::style::{Color, Style};
use serde::{Deserialize, Serialize};

use super::graphics::Graphics;
use crate::explain::{Colour, Ink, Origin, Role, Shape, Tint};
use crate::render::drawing::{Rgb, Scheme};
use crate::render::hues::{self, Hue, Shades, Wash, pair};

/// The background that a palette brings with it.
const CANVAS: Shades<u8> = pair(233, 231);
const BLACK: Color = Color::Indexed(16);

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

/// How many colours the terminal can show, once it can show more than 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourDepth {
    #[default]
    Indexed,
    Exact,
}

/// Whether digits are drawn large and marks small. Some fonts draw those badly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DigitSizes {
    #[default]
    Varied,
    Plain,
}

impl DigitSizes {
    pub fn toggle(&mut self) {
        *self = if *self == Self::Varied { Self::Plain } else { Self::Varied };
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub palette: Palette,
    pub charset: Charset,
    pub depth: ColourDepth,
    pub digits: DigitSizes,
    /// The richest palette that the terminal is known to suit.
    pub native: Palette,
    /// The terminal's own background.
    pub ground: Option<Rgb>,
    /// How the grid is shown in pixels, if it is.
    pub graphics: Option<Graphics>,
}

impl Theme {
    pub fn new(palette: Palette, charset: Charset) -> Self {
        let (depth, digits) = Default::default();
        Self { palette, charset, depth, digits, native: palette, ground: None, graphics: None }
    }

    /// Under `NO_COLOR` every colour would come out as a reset, so there is no choice.
    pub fn with(self, palette: Palette) -> Self {
        if self.native == Palette::Mono { self } else { Self { palette, ..self } }
    }

    /// Whether there are tints faint enough to put behind text.
    pub fn can_tint(self) -> bool {
        matches!(self.palette, Palette::Dark | Palette::Light)
    }

    pub fn has_digit_sizes(self) -> bool {
        self.charset == Charset::Unicode && self.digits == DigitSizes::Varied
    }

    fn pick<T>(self, choice: Shades<T>) -> Option<T> {
        match self.palette {
            Palette::Dark => Some(choice.dark),
            Palette::Light => Some(choice.light),
            Palette::Basic | Palette::Mono => None,
        }
    }

    fn ink(self, hue: &Hue) -> Style {
        let basic = (self.palette == Palette::Basic).then_some(Color::Indexed(hue.basic as u8));
        Style { fg: self.pick(hue.ink).map(Color::Indexed).or(basic), ..Style::new() }
    }

    /// One of the indexed colours, or else `otherwise` in the terminal's own.
    fn shade(self, dark: u8, light: u8, otherwise: Style) -> Style {
        let indexed = |index| Style::new().fg(Color::Indexed(index));
        self.pick(pair(dark, light)).map_or(otherwise.fg(Color::Reset), indexed)
    }

    fn grey(self, dark: u8, light: u8) -> Style {
        self.shade(dark, light, Style::new().dim())
    }

    fn chip(self, hue: &Hue) -> Style {
        match self.pick(hue.chip) {
            Some(index) => Style::new().fg(BLACK).bg(Color::Indexed(index)),
            None => self.ink(hue).reversed(),
        }
    }

    pub fn wash(self, wash: Wash) -> Style {
        let exact = Color::from_u32;
        let bg = match self.depth {
            ColourDepth::Exact => self.pick(wash.exact).map(exact),
            ColourDepth::Indexed => self.pick(wash.indexed).map(Color::Indexed),
        };
        Style { bg, ..Style::new() }
    }

    /// The whole window. A palette chosen against the terminal's background brings its own.
    pub fn canvas(self) -> Style {
        let foreign = |_: &u8| self.palette != self.native;
        let [fg, bg] = [pair(252, 235), CANVAS]
            .map(|both| self.pick(both).filter(foreign).map(Color::Indexed));
        Style { fg, bg, ..Style::new() }
    }

    /// The colours of a grid in pixels, which lies on the canvas.
    pub fn scheme(self) -> Scheme {
        let ground = |canvas| {
            self.ground.filter(|_| self.palette == self.native).unwrap_or(Rgb::indexed(canvas))
        };
        match self.palette {
            Palette::Light => Scheme::light(ground(CANVAS.light)),
            _ => Scheme::dark(ground(CANVAS.dark)),
        }
    }

    pub fn faint(self) -> Style {
        self.grey(246, 242)
    }

    pub fn frame(self) -> Style {
        self.grey(244, 244)
    }

    pub fn hairline(self) -> Style {
        self.grey(239, 251)
    }

    /// The line round a cage.
    pub fn cage(self) -> Style {
        self.grey(242, 248)
    }

    /// The border of a region, or of a box among cages.
    pub fn wall(self) -> Style {
        self.shade(247, 242, Style::new())
    }

    /// A line round something under discussion.
    pub fn stress(self, role: Role) -> Style {
        let line = hues::of(role).map_or(self.accent(), |hue| self.ink(hue));
        if self.can_tint() { line.not_bold() } else { line.bold() }
    }

    /// A cage's sum. Without tints it is what points the cage out.
    pub fn sum(self, role: Option<Role>) -> Style {
        match role {
            None => self.shade(250, 239, Style::new()),
            Some(role) if self.can_tint() => self.stress(role).bold(),
            Some(role) => self.stress(role).reversed(),
        }
    }

    /// Keys and labels. They have no hue, because every hue means something on the grid.
    pub fn accent(self) -> Style {
        self.shade(253, 235, Style::new()).bold()
    }

    pub fn notice(self) -> Style {
        self.ink(&hues::AMBER).bold()
    }

    /// The sign in the cursor's cell.
    pub fn cursor(self) -> Style {
        if self.can_tint() { self.notice() } else { self.notice().reversed() }
    }

    /// What lies behind a cell.
    pub fn tint(self, tint: Option<Tint>) -> Style {
        self.wash(match tint {
            None => hues::EVEN_CELL,
            Some(Tint::Beam) => hues::BEAM,
            Some(Tint::House) => hues::HOUSE,
            Some(Tint::Role(role) | Tint::Cage(role)) => {
                hues::of(role).map_or(hues::HOUSE, |hue| hue.wash)
            }
            Some(Tint::Selected) => hues::SELECTED,
            Some(Tint::Cursor) => hues::CURSOR,
        })
    }

    /// A phrase of an explanation, or a letter on the grid.
    pub fn phrase(self, role: Role) -> Style {
        match hues::of(role) {
            Some(hue) if role == Role::Cleared => self.ink(hue),
            Some(hue) => self.ink(hue).bold(),
            None if role == Role::Possible => self.accent(),
            None => self.accent().patch(self.wash(hues::HOUSE)),
        }
    }

    /// The name of a row or column that stands out. Without tints it is all that marks the line.
    pub fn axis(self, role: Role) -> Style {
        if self.can_tint() { self.phrase(role) } else { self.phrase(role).reversed() }
    }

    /// An arrow.
    pub fn line(self) -> Style {
        self.ink(&hues::AMBER)
    }

    /// Whether a digit in this ink stands on a block of colour, as only what is true does.
    pub fn is_chip(self, ink: Ink) -> bool {
        matches!(ink, Ink::Latest(Role::Follows | Role::Placed | Role::Conflict))
    }

    /// A pencil mark.
    pub fn mark(self, ink: Ink) -> Style {
        match (ink, ink.role().and_then(hues::of)) {
            (Ink::Receded, _) => self.grey(241, 248),
            (Ink::Lit, _) if self.can_tint() => self.accent().patch(self.wash(hues::SELECTED)),
            (Ink::Lit, _) => self.accent().reversed(),
            (Ink::Earlier(role) | Ink::Latest(role), _) if self.palette == Palette::Mono => {
                without_colour(role)
            }
            (_, Some(hue)) if self.is_chip(ink) => self.chip(hue).bold(),
            (Ink::Earlier(Role::OneOf), Some(hue)) => self.ink(hue).underlined(),
            (Ink::Latest(Role::OneOf), Some(hue)) => self.ink(hue).bold().underlined(),
            (Ink::Earlier(Role::Denied), _) => self.grey(245, 245),
            // The player's own colours have no tinted cell to go with them.
            (Ink::Latest(Role::Group(_)), Some(hue)) => {
                self.ink(hue).patch(self.wash(hue.wash)).bold()
            }
            (Ink::Latest(_), Some(hue)) if ink.shape() != Shape::Stroke => self.ink(hue).bold(),
            (_, Some(hue)) => self.ink(hue),
            (Ink::Latest(_), None) => self.accent(),
            // Without sizes, only dimness tells a mark from a digit.
            _ if !self.has_digit_sizes() => self.grey(246, 243),
            _ => self.shade(250, 240, Style::new()),
        }
    }

    /// The cross or the brackets beside a mark.
    pub fn affix(self, ink: Ink) -> Style {
        self.mark(ink).not_reversed()
    }

    /// A filled cell's digit, at the size of text.
    pub fn value(self, origin: Origin, ink: Ink) -> Style {
        let style = match (ink, origin) {
            (Ink::Latest(_), _) => return self.mark(ink),
            (Ink::Earlier(role), _) if self.palette == Palette::Mono => without_colour(role),
            (Ink::Earlier(role), _) => self.phrase(role),
            (Ink::Receded, Origin::Given) => self.grey(245, 245),
            (Ink::Receded, _) => self.grey(103, 103),
            (_, Origin::Given) => self.shade(231, 16, Style::new()).bold(),
            (_, Origin::Deduced) => self.ink(&hues::BLUE),
            (_, Origin::Guessed) => self.ink(&hues::PURPLE),
            (_, Origin::Entered) => self.ink(&hues::TEAL),
        };
        match origin {
            Origin::Guessed => style.italic(),
            Origin::Entered => style.underlined(),
            Origin::Given | Origin::Deduced => style,
        }
    }

    /// The strokes of a large digit. They are thin, so those that recede cannot go far.
    pub fn large_value(self, origin: Origin, ink: Ink) -> Style {
        match (ink, origin) {
            (Ink::Latest(role), _) if self.can_tint() => self.phrase(role).not_bold(),
            (Ink::Receded, Origin::Given) => self.grey(245, 246),
            (Ink::Receded, _) => self.grey(103, 103),
            (Ink::Plain, Origin::Given) => self.shade(251, 237, Style::new()),
            _ => self.value(origin, ink).not_bold().not_italic().not_underlined(),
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

/// What tells the roles of marks apart under `NO_COLOR`.
fn without_colour(role: Role) -> Style {
    let plain = Style::new().fg(Color::Reset);
    match role {
        Role::House | Role::Denied | Role::Cleared => plain,
        Role::Pattern | Role::Possible | Role::Assumed | Role::AssumedFalse | Role::Removed => {
            plain.bold()
        }
        Role::Blocker | Role::OneOf => plain.bold().underlined(),
        Role::Follows | Role::Placed | Role::Conflict => plain.reversed().bold(),
        Role::Group(Colour::Amber | Colour::Blue | Colour::Orange) => plain.bold(),
        Role::Group(Colour::Pink) => plain.underlined(),
        Role::Group(Colour::Violet) => plain.reversed().underlined(),
        Role::Group(Colour::Olive) => plain.bold().underlined(),
    }
}

/// The nearest ASCII character to a drawn one.
pub fn ascii(c: char) -> char {
    match c {
        '─' => '-',
        '━' => '=',
        '│' | '┃' | '▏' => '|',
        '◀' | '←' | '↲' | '↰' => '<',
        '▲' | '↑' | '▴' => '^',
        '▼' | '↓' | '▾' => 'v',
        '■' | '▌' => '#',
        '╌' => '.',
        '╎' => ':',
        '⁻' => '-',
        '╲' => '\\',
        '╱' => '/',
        '─'..='╿' => '+',
        '·' | '▁' => '.',
        '░' | '▂'..='▄' => ':',
        '▅'..='█' => '#',
        '×' | '✗' => 'x',
        '\u{a0}' => ' ',
        '›' | '▶' | '→' | '↳' | '↱' => '>',
        '•' | '✓' => '*',
        '…' | '⋯' => '+',
        _ => '?',
    }
}
