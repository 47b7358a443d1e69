//! Digits and sets of them.

use std::fmt;
use std::num::NonZeroU8;

use super::{MAX_SIDE, set_operators};

/// A value from 1 to 16, whichever symbol shows it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    pub fn new(value: usize) -> Option<Self> {
        (1..=MAX_SIDE).contains(&value).then(|| Self::from_index(value - 1))
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add((index % MAX_SIDE) as u8))
    }

    /// Counts from 0.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0.get() as usize - 1) % MAX_SIDE
    }

    /// Counts from 1.
    pub const fn value(self) -> usize {
        self.0.get() as usize
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A build for any x86-64 may not use the instruction for this, and two look-ups beat what it does
/// in its place.
#[inline]
pub const fn count_ones(bits: u16) -> usize {
    static ONES: [u8; 256] = {
        let (mut ones, mut byte) = ([0; 256], 0);
        while byte < 256 {
            ones[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        ones
    };
    (ONES[bits as usize & 0xff] + ONES[bits as usize >> 8]) as usize
}

/// A set of digits, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

set_operators!(DigitSet of Digit);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `side`.
    pub const fn up_to(side: usize) -> Self {
        Self(((1u32 << side) - 1) as u16)
    }

    /// The lowest bit stands for 1.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    #[inline]
    pub const fn with(self, digit: Digit) -> Self {
        Self(self.0 | 1 << digit.index())
    }

    #[inline]
    pub const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !(1 << digit.index()))
    }

    #[inline]
    pub const fn len(self) -> usize {
        count_ones(self.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// What the digits add up to.
    pub fn sum(self) -> usize {
        self.iter().map(Digit::value).sum()
    }

    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn first(self) -> Option<Digit> {
        self.iter().next()
    }

    pub fn last(self) -> Option<Digit> {
        Some(Digit::from_index(self.0.checked_ilog2()? as usize))
    }

    /// The only digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// Both digits, if there are exactly two.
    pub fn pair(self) -> Option<[Digit; 2]> {
        let first = self.first()?;
        Some([first, self.without(first).single()?])
    }

    pub fn iter(self) -> Digits {
        Digits(self.0)
    }

    #[inline]
    fn combine(self, other: Self, words: impl Fn(u16, u16) -> u16) -> Self {
        Self(words(self.0, other.0))
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    fn into_iter(self) -> Digits {
        self.iter()
    }
}

/// The digits of a set, smallest first.
#[derive(Clone)]
pub struct Digits(u16);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let rest = self.0.checked_sub(1)? & self.0;
        let digit = Digit::from_index(self.0.trailing_zeros() as usize);
        self.0 = rest;
        Some(digit)
    }
}
