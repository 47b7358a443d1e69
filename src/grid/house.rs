//! The names of houses. Which cells they hold is for the rules to say.

use std::fmt;

use super::MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    Diagonal,
    Window,
}

impl HouseKind {
    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// Whether it is a box, or stands in place of one.
    pub fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Region)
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
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Self::Row => "rows",
            Self::Column => "columns",
            Self::Box => "boxes",
            Self::Region => "regions",
            Self::Diagonal => "diagonals",
            Self::Window => "windows",
        }
    }

    /// Where its houses start in a table. No puzzle has both boxes and regions.
    const fn offset(self) -> usize {
        match self {
            Self::Row => 0,
            Self::Column => MAX_SIDE,
            Self::Box | Self::Region => 2 * MAX_SIDE,
            Self::Diagonal => 3 * MAX_SIDE,
            Self::Window => 3 * MAX_SIDE + 2,
        }
    }
}

/// Cells that hold each digit once, such as a row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub kind: HouseKind,
    index: u8,
}

impl House {
    /// The length of a table with an entry for every house.
    pub const COUNT: usize = Self::new(HouseKind::Window, 4).index();

    /// Numbers count from 0, in the order of the houses' first cells.
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self { kind, index: (kind.offset() + number) as u8 }
    }

    pub const fn number(self) -> usize {
        self.index() - self.kind.offset()
    }

    /// Such as `row 4`. Explanations name so many that `write!` would show in their time.
    pub fn write_name(self, text: &mut impl fmt::Write) -> fmt::Result {
        if self.kind == HouseKind::Diagonal {
            return text.write_str(["the falling diagonal", "the rising diagonal"][self.number()]);
        }
        text.write_str(self.kind.name())?;
        text.write_char(' ')?;
        text.write_str(itoa::Buffer::new().format(self.number() + 1))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_name(f)
    }
}
