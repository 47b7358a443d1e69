//! A drawing's colours. They are mixed from its ground and the hues of the words beside it.

use std::fmt;

use crate::explain::{Origin, Role, Tint};
use crate::render::hues::{self, Hue, Shades, pair};

/// The hue of a house.
const SLATE: Rgb = Rgb([120, 135, 175]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// One of a terminal's 256 colours, beyond the first 16, which vary.
    pub fn indexed(index: u8) -> Self {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match index.saturating_sub(16) {
            grey @ 216.. => Self([8 + 10 * (grey - 216); 3]),
            cube => Self([cube / 36, cube / 6 % 6, cube % 6].map(level)),
        }
    }

    /// The colour that lies this share of the way to the other.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }
}

/// Writes it as CSS does.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Surface {
    Dark,
    Light,
    /// Like a light screen, but a printer loses what is faint.
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheme {
    pub(super) ground: Rgb,
    surface: Surface,
}

impl Scheme {
    pub const PAPER: Self = Self { ground: Rgb::WHITE, surface: Surface::Paper };

    pub fn dark(ground: Rgb) -> Self {
        Self { ground, surface: Surface::Dark }
    }

    pub fn light(ground: Rgb) -> Self {
        Self { ground, surface: Surface::Light }
    }

    /// A photocopier drops every tint, so paper needs a line wherever a screen has only that.
    pub(super) fn is_paper(&self) -> bool {
        self.surface == Surface::Paper
    }

    fn pick<T>(&self, shades: Shades<T>) -> T {
        if self.surface == Surface::Dark { shades.dark } else { shades.light }
    }

    /// From the ground at 0 to the strongest contrast with it at 1.
    pub(super) fn grey(&self, strength: f32) -> Rgb {
        self.faded(self.pick(pair(Rgb([240, 241, 247]), Rgb([12, 13, 20]))), strength)
    }

    /// The colour with only this share of its strength.
    pub(super) fn faded(&self, colour: Rgb, strength: f32) -> Rgb {
        let strength = if self.is_paper() { strength.sqrt() } else { strength };
        self.ground.mixed(colour, strength)
    }

    fn of_hue(&self, hue: &Hue) -> Rgb {
        Rgb::indexed(self.pick(hue.ink))
    }

    pub fn ink(&self, role: Role) -> Rgb {
        let ink = hues::of(role).map_or(self.grey(0.92), |hue| self.of_hue(hue));
        ink.mixed(Rgb::BLACK, if self.is_paper() { 0.25 } else { 0.0 })
    }

    pub(super) fn value(&self, origin: Origin) -> Rgb {
        match origin {
            Origin::Given => self.grey(0.95),
            Origin::Deduced => self.of_hue(&hues::BLUE),
            Origin::Guessed => self.of_hue(&hues::PURPLE),
            Origin::Entered => self.of_hue(&hues::TEAL),
        }
    }

    /// The lines round the boxes.
    pub(super) fn border(&self) -> Rgb {
        match self.surface {
            Surface::Dark => self.grey(0.42),
            Surface::Light => self.grey(0.58),
            Surface::Paper => Rgb::BLACK,
        }
    }

    /// The lines round a jigsaw's regions.
    pub(super) fn region(&self) -> Rgb {
        self.border().mixed(self.grey(1.0), 0.4)
    }

    /// A line that points out a shaded house.
    pub(super) fn house(&self) -> Rgb {
        SLATE.mixed(self.grey(1.0), self.pick(pair(0.35, 0.25)))
    }

    /// The dashes round a cage.
    pub(super) fn cage(&self) -> Rgb {
        self.grey(self.pick(pair(0.48, 0.5)))
    }

    pub(super) fn sum(&self) -> Rgb {
        self.grey(0.84)
    }

    /// A diagonal's or a window's tint over another. It has no hue, unlike a house's shading.
    pub(super) fn extra_house(&self, below: Rgb) -> Rgb {
        below.mixed(self.grey(1.0), if self.is_paper() { 0.1 } else { 0.065 })
    }

    pub(super) fn cursor(&self) -> Rgb {
        self.of_hue(&hues::BLUE)
    }

    /// A stroke through a symbol of this colour. Dark ink would swallow the symbol.
    pub(super) fn strike(&self, colour: Rgb) -> Rgb {
        self.faded(colour, self.pick(pair(0.95, 0.58)))
    }

    /// What lies behind a letter of this colour.
    pub(super) fn tab(&self, colour: Rgb) -> Rgb {
        // A copier would turn a darker one black, and the letter with it.
        self.ground.mixed(colour, if self.is_paper() { 0.2 } else { self.pick(pair(0.44, 0.36)) })
    }

    /// What lies behind a cell with a mark that the user has lit.
    pub(super) fn lit(&self) -> Rgb {
        self.ground.mixed(self.wash(Tint::Role(Role::Pattern)), 0.7)
    }

    /// What lies behind a whole cell.
    pub(super) fn wash(&self, tint: Tint) -> Rgb {
        let chip = |hue: &Hue| Rgb::indexed(self.pick(hue.chip));
        let (colour, strength) = match tint {
            Tint::Beam => (SLATE, pair(0.10, 0.09)),
            Tint::House => (SLATE, pair(0.19, 0.17)),
            Tint::Role(role) | Tint::Cage(role) => {
                (hues::of(role).map_or(SLATE, chip), pair(0.17, 0.30))
            }
            Tint::Selected => (chip(&hues::BLUE), pair(0.22, 0.50)),
            Tint::Cursor => (chip(&hues::BLUE), pair(0.26, 0.55)),
        };
        self.ground.mixed(colour, self.pick(strength))
    }
}
