//! The pieces that prose is made of: a few words, or one thing on the grid.

use std::fmt::{self, Write};

use super::{Letter, Role};
use crate::grid::{Cell, Digit, House, Symbols};

/// What a span says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term<'a> {
    Words(&'a str),
    Cell(Cell),
    Digit(Digit, Symbols),
    House(House),
    /// A cell or group of a pattern. Text without a grid says once what the letter stands for.
    Letter(Letter),
    /// A cell that goes by a letter beside the grid, and by its own name elsewhere.
    Alias(Letter, Cell),
}

impl Term<'_> {
    #[inline]
    fn write(self, text: &mut impl Write) -> fmt::Result {
        match self {
            Self::Words(words) => text.write_str(words),
            Self::Cell(cell) | Self::Alias(_, cell) => text.write_str(cell.name()),
            Self::Digit(digit, symbols) => {
                symbols.show(digit).chars().try_for_each(|c| text.write_char(c))
            }
            Self::House(house) => house.write_name(text),
            Self::Letter(letter) => write!(text, "{letter}"),
        }
    }
}

/// A set of the two settings in which text is read: beside a grid, and without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settings(u8);

impl Settings {
    pub const NEITHER: Self = Self(0);
    pub const BESIDE_GRID: Self = Self(1);
    pub const WITHOUT_GRID: Self = Self(2);
    pub const BOTH: Self = Self(3);

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn keep(&mut self, only: Self) {
        self.0 &= only.0;
    }

    /// Puts some settings in the set, or takes them out.
    pub fn set(&mut self, which: Self, is_in: bool) {
        self.0 = if is_in { self.0 | which.0 } else { self.0 & !which.0 };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<'a> {
    pub term: Term<'a>,
    pub role: Option<Role>,
    pub(super) read_in: Settings,
    /// Where it starts a sentence. What comes before it may differ with the setting.
    pub(super) opens_in: Settings,
}

impl<'a> From<Term<'a>> for Span<'a> {
    #[inline]
    fn from(term: Term<'a>) -> Self {
        Self { term, role: None, read_in: Settings::BOTH, opens_in: Settings::NEITHER }
    }
}

impl Span<'_> {
    pub fn digit(digit: Digit, symbols: Symbols) -> Self {
        Term::Digit(digit, symbols).into()
    }

    pub fn is_read_on_grid(&self) -> bool {
        self.read_in.intersects(Settings::BESIDE_GRID)
    }

    /// How it reads beside a grid that shows the letters.
    pub fn beside_grid(&self) -> String {
        let term = match self.term {
            Term::Alias(letter, _) => Term::Letter(letter),
            term => term,
        };
        let mut text = String::new();
        Self { term, ..*self }.write(Settings::BESIDE_GRID, &mut text);
        text
    }

    #[inline(always)]
    pub(super) fn write(&self, setting: Settings, text: &mut String) {
        if !self.read_in.intersects(setting) {
            return;
        }
        let start = text.len();
        _ = self.term.write(text);
        // A cell's name keeps its small `r`, whether it is a term or part of longer words.
        if self.opens_in.intersects(setting)
            && !text.as_bytes().get(start + 1).is_some_and(u8::is_ascii_digit)
            && let Some(initial) = text.get_mut(start..start + 1)
        {
            initial.make_ascii_uppercase();
        }
    }
}

/// Writes its term as it reads without a grid.
impl fmt::Display for Span<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.term.write(f)
    }
}
