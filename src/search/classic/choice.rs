//! Where to guess: at a cell with the fewest digits, and of those, the most open cells around it.
//!
//! Either answer there does the most to the rest of the grid.

use fearless_simd::prelude::*;

use super::cells::{Place, SPOTS};
use super::lanes::{Chute, Lanes, Spots};

// Each cell's merit is packed into its lane, so that one maximum finds the best:
//
//     bits 13..10      9..4           3..0
//     digits it lacks  open cells     spot
const LACKING_SHIFT: u32 = 10;
const CROWD_SHIFT: u32 = 4;

/// The grid must have an open cell.
#[inline(always)]
pub fn choose<S: Simd>(simd: S, spots: &Spots<S>) -> Place {
    let zero = Lanes::splat(simd, 0);
    let (mut digits, mut open) = (*spots, *spots);
    let mut in_box = zero;
    for spot in 0..SPOTS {
        digits[spot] = spots[spot].count_ones();
        open[spot] = digits[spot].simd_gt(1).select(Lanes::splat(simd, 1), zero);
        in_box += open[spot];
    }
    let (in_row, in_column) = (beyond_box(Chute::Band, &open), beyond_box(Chute::Stack, &open));

    let mut best = zero;
    for (spot, &digits) in digits.iter().enumerate() {
        let lacking = Lanes::splat(simd, 9) - digits;
        let crowd = in_box + in_row[spot / 3] + in_column[spot % 3];
        let merit = lacking << LACKING_SHIFT | crowd << CROWD_SHIFT | spot as u16;
        best = best.max(digits.simd_gt(1).select(merit, zero));
    }
    let top = best.reduce_max();
    let lane = best.simd_eq(top).to_bitmask().trailing_zeros() as usize;
    Place { spot: usize::from(top % (1 << CROWD_SHIFT)), lane }
}

/// For each of the three lines through a box, the sum over its six cells in the other boxes.
#[inline(always)]
fn beyond_box<S: Simd>(chute: Chute, values: &Spots<S>) -> [Lanes<S>; 3] {
    let mut sums = [values[0]; 3];
    for (sum, &[a, b, c]) in sums.iter_mut().zip(&chute.triads()) {
        let [one, other] = chute.neighbours(values[a] + values[b] + values[c]);
        *sum = one + other;
    }
    sums
}
