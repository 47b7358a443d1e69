//! The names of houses. Which cells they hold is for the rules to say.

use std::fmt;

use super::MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    Diagonal,
}

impl HouseKind {
    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// Columns for rows, and rows for columns.
    pub fn crossing(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Diagonal => "diagonal",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Self::Row => "rows",
            Self::Column => "columns",
            Self::Box => "boxes",
            Self::Diagonal => "diagonals",
        }
    }
}

/// Cells that hold each digit once, such as a row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub kind: HouseKind,
    number: u8,
}

impl House {
    /// The length of a table with an entry for every house. The last kind has only two.
    pub const COUNT: usize = Self::new(HouseKind::Diagonal, 2).index();

    /// Numbers count from 0; boxes go left to right, then down.
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self { kind, number: number as u8 }
    }

    pub const fn number(self) -> usize {
        self.number as usize
    }

    /// Such as `row 4`. Explanations name so many that `write!` would show in their time.
    pub fn write_name(self, text: &mut impl fmt::Write) -> fmt::Result {
        text.write_str(self.kind.name())?;
        text.write_char(' ')?;
        text.write_str(itoa::Buffer::new().format(self.number + 1))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.kind as usize * MAX_SIDE + self.number()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_name(f)
    }
}
