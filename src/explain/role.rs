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
    /// Supposed false.
    AssumedFalse,
    /// True if the supposition is.
    Follows,
    /// At least one of these marks is true.
    OneOf,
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
    /// This or another is true.
    Ring,
    /// Supposed true.
    Box,
    /// Supposed false.
    StruckBox,
    /// False for now.
    Stroke,
    /// False for good.
    Cross,
}

impl Shape {
    /// Whether it says that a mark is false.
    pub fn is_struck(self) -> bool {
        matches!(self, Self::StruckBox | Self::Stroke | Self::Cross)
    }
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
            Self::OneOf => Shape::Ring,
            Self::Assumed => Shape::Box,
            Self::AssumedFalse => Shape::StruckBox,
            Self::Denied | Self::Cleared => Shape::Stroke,
            Self::Removed | Self::Conflict => Shape::Cross,
        }
    }
}

/// A colour that means nothing but "these belong together".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Amber,
    Blue,
    Violet,
    Olive,
    Pink,
    Orange,
}

impl Colour {
    /// The colours of an argument's groups, in turn. None is near the red of what is removed.
    pub const fn nth(index: usize) -> Self {
        [Self::Blue, Self::Violet, Self::Olive, Self::Amber][index % 4]
    }

    /// None is near the blue of the cursor, or the amber of a hint.
    pub const fn of_crayon(crayon: Crayon) -> Self {
        [Self::Pink, Self::Orange, Self::Violet, Self::Olive][crayon.index()]
    }

    /// What tells it from the others where there are no colours.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Amber => "~",
            Self::Blue => "&",
            Self::Pink => "*",
            Self::Orange => "#",
            Self::Violet => "%",
            Self::Olive => "@",
        }
    }
}
