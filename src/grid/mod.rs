//! The board and its vocabulary: digits, cells, houses, candidates and premises.

mod board;
mod cell;
mod conclusion;
mod digit;
mod house;
pub mod matching;
mod premise;
mod progress;
mod puzzle;
pub mod rules;
mod shape;
mod symbols;
mod values;

pub use board::{Board, Marks};
pub use cell::{Cell, CellSet};
pub use conclusion::Conclusion;
pub use digit::{Digit, DigitSet, count_ones};
pub use house::{House, HouseKind};
pub use premise::{Candidate, Premise};
pub use progress::{CellChange, CellColours, Combination, Crayon, Move, Progress, Writing};
pub use puzzle::Puzzle;
pub use rules::{Cage, CageId, Classic, Decoration, RegularBoxes, Rivalry, Rule, Rules, Variant};
pub use shape::Shape;
pub use symbols::Symbols;
pub use values::{Clash, Grid};

/// The longest side: a set of digits fills a `u16`, and a cell's number a `u8`.
pub const MAX_SIDE: usize = 16;

/// Gives a bit set `&`, `|` and `-`, their assigning forms, `collect` and `Debug`.
macro_rules! set_operators {
    ($set:ident of $item:ident) => {
        set_operators!($set, BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
        set_operators!($set, BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
        set_operators!($set, Sub, sub, SubAssign, sub_assign, |a, b| a & !b);

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl From<$item> for $set {
            fn from(item: $item) -> Self {
                Self::EMPTY.with(item)
            }
        }

        impl<const N: usize> From<[$item; N]> for $set {
            fn from(items: [$item; N]) -> Self {
                items.into_iter().collect()
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };
    ($set:ident, $op:ident, $method:ident, $assign:ident, $assign_method:ident, $words:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $words)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.combine(other, $words);
            }
        }
    };
}
use set_operators;
