//! How much work a step is for a person. Routes, hints and lists of steps all go by this.

use std::iter::Sum;
use std::ops::Add;

use super::{Level, Step, Technique};

/// A step whose groups stay apart is preferred to a tangled one that is this much shorter.
pub(super) const WORTH_OF_CLARITY: usize = 3;

/// The work of finding and following steps. One unit is one premise, or one line of a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(usize);

impl Cost {
    /// The least that a step beyond singles can cost.
    pub const LEAST: Self = Self(spotting(Level::Medium) + 1);

    /// Taking in a fresh board, as a reader has to before each step of a route.
    pub const FRESH_BOARD: Self = Self(10);

    /// The cost of a step by this technique that has `size` premises or lines.
    pub(super) fn of(technique: &Technique, size: usize) -> Self {
        Self(spotting(technique.level) + size)
    }

    pub fn units(self) -> usize {
        self.0
    }
}

/// The work of finding a step and of taking in what kind it is, whatever its size.
const fn spotting(level: Level) -> usize {
    match level {
        Level::Easy => 0,
        Level::Medium => 2,
        Level::Hard => 3,
        Level::Expert => 4,
        Level::Extreme => 5,
    }
}

impl Step {
    /// A proof that goes through a premise twice is paid for twice.
    pub fn cost(&self) -> Cost {
        let tangle = if self.argument.is_tangled() { WORTH_OF_CLARITY } else { 0 };
        Cost::of(self.technique, self.length.max(self.premises.len()) + tangle)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), Self::add)
    }
}
