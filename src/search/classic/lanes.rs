//! The cells in vector registers, and the ways to look from one box into another.
//!
//! All that takes a vector is `inline(always)`, and written with loops rather than closures. What
//! is not inlined into the search is compiled without its vector instructions, and runs many times
//! slower.

use fearless_simd::{prelude::*, u8x32, u16x16};

use super::cells::{Cells, LANES, SPOTS};

/// A value for each box: as a rule, a set of digits.
pub type Lanes<S> = u16x16<S>;

/// A value for each cell.
pub type Spots<S> = [Lanes<S>; SPOTS];

/// Not zero in the lanes that stand for boxes.
pub const BOX_LANES: [u16; LANES] = [1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0];

#[inline(always)]
pub fn load<S: Simd>(simd: S, cells: &Cells) -> Spots<S> {
    let mut spots = [Lanes::splat(simd, 0); SPOTS];
    for (spot, lanes) in spots.iter_mut().zip(&cells.0) {
        *spot = Lanes::load_array_ref(simd, lanes);
    }
    spots
}

#[inline(always)]
pub fn store<S: Simd>(spots: &Spots<S>, cells: &mut Cells) {
    for (spot, lanes) in spots.iter().zip(&mut cells.0) {
        spot.store_array(lanes);
    }
}

/// The way in which three boxes line up.
#[derive(Clone, Copy)]
pub enum Chute {
    /// Side by side, sharing rows.
    Band,
    /// One above the other, sharing columns.
    Stack,
}

impl Chute {
    /// The spots that each of its three lines has in a box.
    #[inline(always)]
    pub const fn triads(self) -> [[usize; 3]; 3] {
        match self {
            Self::Band => [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
            Self::Stack => [[0, 3, 6], [1, 4, 7], [2, 5, 8]],
        }
    }

    /// Gives each box the values of the two other boxes of its chute.
    ///
    /// ```text
    ///                 band                    stack
    ///     a b c       b c a     c a b         d e f     g h i
    ///     d e f  ->   e f d     f d e         g h i     a b c
    ///     g h i       h i g     i g h         a b c     d e f
    /// ```
    #[inline(always)]
    pub fn neighbours<S: Simd>(self, lanes: Lanes<S>) -> [Lanes<S>; 2] {
        let simd = lanes.simd;
        match self {
            Self::Band => [
                lanes.swizzle_dyn_within_blocks(u8x32::simd_from(simd, const { turn(2, 1, 16) })),
                lanes.swizzle_dyn_within_blocks(u8x32::simd_from(simd, const { turn(2, 2, 16) })),
            ],
            Self::Stack => [
                lanes.swizzle_dyn(u8x32::simd_from(simd, const { turn(8, 1, 32) })),
                lanes.swizzle_dyn(u8x32::simd_from(simd, const { turn(8, 2, 32) })),
            ],
        }
    }
}

/// The byte shuffle that rotates the first three of every four items, each `width` bytes wide.
/// Its indices count from the start of their `block` of bytes.
const fn turn(width: usize, steps: usize, block: usize) -> [u8; 32] {
    let mut sources = [0; 32];
    let mut byte = 0;
    while byte < sources.len() {
        let item = byte / width % 4;
        let source = if item < 3 { (item + steps) % 3 } else { item };
        sources[byte] = ((byte - item * width + source * width) % block) as u8;
        byte += 1;
    }
    sources
}

/// Each set without its lowest digit: empty if it had at most one.
#[inline(always)]
pub fn but_lowest<S: Simd>(digits: Lanes<S>) -> Lanes<S> {
    digits & (digits - 1)
}
