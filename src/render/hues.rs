//! The colours. Each hue has one meaning, the same in the words and on the grid.
//!
//! Green leans to blue, and red is darker than amber, so that red-green colour blindness keeps them apart.

use crate::explain::{Colour, Role};

/// A colour for a dark background, and one for a light.
#[derive(Clone, Copy)]
pub struct Shades<T> {
    pub dark: T,
    pub light: T,
}

pub const fn pair<T>(dark: T, light: T) -> Shades<T> {
    Shades { dark, light }
}

/// A background. The 256 indexed colours have few faint ones, so it also has an exact value.
#[derive(Clone, Copy)]
pub struct Wash {
    pub exact: Shades<u32>,
    pub indexed: Shades<u8>,
}

const fn wash(dark: u32, light: u32, dark_index: u8, light_index: u8) -> Wash {
    Wash { exact: pair(dark, light), indexed: pair(dark_index, light_index) }
}

/// Those of a terminal's own 16 colours that have a hue.
#[derive(Clone, Copy)]
pub enum Ansi {
    Red = 1,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    LightGreen = 10,
    LightYellow,
    LightBlue,
    LightMagenta,
}

pub struct Hue {
    /// For text.
    pub ink: Shades<u8>,
    /// Behind black text.
    pub chip: Shades<u8>,
    /// Behind a whole cell.
    pub wash: Wash,
    /// The nearest of the terminal's own 16 colours.
    pub basic: Ansi,
}

const fn hue(ink: [u8; 2], chip: [u8; 2], wash: Wash, basic: Ansi) -> Hue {
    Hue { ink: pair(ink[0], ink[1]), chip: pair(chip[0], chip[1]), wash, basic }
}

pub const AMBER: Hue = hue([221, 130], [221, 221], wash(0x41381a, 0xffeeb8, 58, 229), Ansi::Yellow);
pub const BLUE: Hue =
    hue([111, 26], [111, 153], wash(0x25375c, 0xdae8ff, 17, 195), Ansi::LightBlue);
pub const GREEN: Hue = hue([79, 29], [79, 79], wash(0x16463a, 0xc9f2e3, 23, 158), Ansi::Green);
pub const RED: Hue = hue([203, 160], [203, 210], wash(0x4a1f1f, 0xffdcd6, 52, 224), Ansi::Red);
pub const PURPLE: Hue =
    hue([183, 91], [183, 183], wash(0x41295a, 0xeedcff, 54, 225), Ansi::Magenta);
pub const TEAL: Hue = hue([80, 30], [80, 116], wash(0x12484c, 0xc4f0ec, 23, 159), Ansi::Cyan);

const PINK: Hue =
    hue([212, 162], [212, 218], wash(0x552548, 0xfdd5f0, 53, 225), Ansi::LightMagenta);
const ORANGE: Hue =
    hue([215, 166], [215, 216], wash(0x553516, 0xffdfc0, 94, 223), Ansi::LightYellow);
const VIOLET: Hue = hue([141, 56], [141, 147], wash(0x3d2c66, 0xe2d6ff, 54, 189), Ansi::Blue);
const OLIVE: Hue = hue([149, 64], [149, 149], wash(0x2f4418, 0xdff0b8, 22, 193), Ansi::LightGreen);

/// The two shades of neighbouring cells.
pub const EVEN_CELL: Wash = wash(0x18191f, 0xffffff, 233, 231);
pub const ODD_CELL: Wash = wash(0x1e1f26, 0xf5f5f7, 234, 255);
/// It sets some cells of a walled grid off from the others.
pub const PATCH: Wash = wash(0x212227, 0xf1f1f1, 235, 255);
/// Of a diagonal or a window. It has no hue, so a house that is shaded stands out from it.
pub const EXTRA_HOUSE: Wash = wash(0x282829, 0xefeeea, 235, 255);
pub const HOUSE: Wash = wash(0x2f3546, 0xdfe4ee, 237, 253);
pub const BEAM: Wash = wash(0x272a36, 0xebeef5, 236, 254);
/// On the way from a digit to what it rules out.
pub const RAY: Wash = wash(0x2e2a1b, 0xfff7de, 236, 230);
pub const SELECTED: Wash = wash(0x234660, 0xcde6f5, 23, 195);
pub const CURSOR: Wash = wash(0x1d5c86, 0xa9d4ee, 24, 152);

pub fn of(role: Role) -> Option<&'static Hue> {
    Some(match role {
        Role::House | Role::Possible => return None,
        Role::Pattern | Role::Blocker | Role::Group(Colour::Amber) => &AMBER,
        Role::Group(Colour::Violet) => &VIOLET,
        Role::Group(Colour::Olive) => &OLIVE,
        Role::Group(Colour::Pink) => &PINK,
        Role::Group(Colour::Orange) => &ORANGE,
        Role::Assumed | Role::AssumedFalse => &PURPLE,
        Role::Denied | Role::Group(Colour::Blue) => &BLUE,
        Role::Follows | Role::OneOf | Role::Placed => &GREEN,
        Role::Removed | Role::Cleared | Role::Conflict => &RED,
    })
}
