//! Proofs that a puzzle's rules are of a kind. Code that is sound only for that kind takes one as
//! an argument, and only the rules can make it.

use super::Rules;
use crate::grid::Shape;

/// The rules are rows, columns and the usual boxes, and nothing else.
#[derive(Clone, Copy)]
pub struct Classic(Shape);

/// The boxes are the usual rectangles, whatever other rules there are.
#[derive(Clone, Copy)]
pub struct RegularBoxes(Shape);

impl Classic {
    pub fn shape(self) -> Shape {
        self.0
    }
}

impl RegularBoxes {
    pub fn shape(self) -> Shape {
        self.0
    }
}

impl Rules {
    #[inline]
    pub fn as_classic(&self) -> Option<Classic> {
        self.signature().is_empty().then_some(Classic(self.shape()))
    }

    /// The same, but only for a 9×9.
    #[inline]
    pub fn as_usual(&self) -> Option<Classic> {
        self.as_classic().filter(|classic| classic.0 == Shape::USUAL)
    }

    pub fn regular_boxes(&self) -> Option<RegularBoxes> {
        self.variant().regions.is_none().then_some(RegularBoxes(self.shape()))
    }
}
