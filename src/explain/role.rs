//! What a highlighted word or thing means.

use super::{Phrase, Prose};
use crate::grid::Crayon;

/// A meaning that looks the same in the words and on the grid. A theme decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The row, column or box under discussion.
    House,
    /// What the argument rests on.
    Pattern,
    /// One of several sets of cells that have to be told apart.
    Group(Colour),
    /// A digit on the board that rules something out.
    Blocker,
    /// Not ruled out yet.
    Possible,
    /// Supposed true, for the sake of argument.
    Assumed,
    /// True if the supposition is.
    Follows,
    /// False if the supposition is true.
    Denied,
    Placed,
    Removed,
    /// A mark that goes only because a digit is placed nearby.
    Cleared,
    /// Where the rules are broken.
    Conflict,
}

/// What tells a role from the others for someone who cannot tell their colours apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Plain,
    /// True.
    Disc,
    /// Supposed true.
    Box,
    /// Supposed false.
    StruckBox,
    /// False for now.
    Stroke,
    /// False for good.
    Cross,
}

impl Role {
    /// The phrase in this role. Words that have a role of their own keep it.
    pub fn tag(self, phrase: impl Phrase) -> Prose {
        phrase.into_prose().in_role(self)
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::House | Self::Pattern | Self::Group(_) | Self::Blocker | Self::Possible => {
                Shape::Plain
            }
            Self::Follows | Self::Placed => Shape::Disc,
            Self::Assumed => Shape::Box,
            Self::Denied | Self::Cleared => Shape::Stroke,
            Self::Removed | Self::Conflict => Shape::Cross,
        }
    }
}

/// One of a few colours that mean nothing but "these belong together".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    pub const COUNT: usize = 5;

    /// After the last colour comes the first again.
    pub const fn nth(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    /// The first colour is left out, because it is that of the player's entries.
    pub const fn of_crayon(crayon: Crayon) -> Self {
        Self::nth(crayon.index() + 1)
    }

    /// What tells it from the others where there are no colours.
    pub const fn sign(self) -> &'static str {
        ["~", "*", "#", "%", "@"][self.index()]
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
