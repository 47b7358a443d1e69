//! What follows without a guess: singles and locked candidates, over the whole grid at once.
//!
//! There is no queue of changes and no branch but the loop's own. A sweep redoes everything, but
//! takes about as long as a few mispredicted branches would.
//!
//! The rules for singles look only within a box. Rows and columns are left to [`lock_triads`].

use fearless_simd::prelude::*;

use super::cells::ALL_DIGITS;
use super::lanes::{BOX_LANES, Chute, Lanes, Spots, but_lowest};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Broken,
    Solved,
    Open,
}

/// Applies the rules until they change nothing.
#[inline(always)]
pub fn settle<S: Simd>(simd: S, spots: &mut Spots<S>) -> State {
    let zero = Lanes::splat(simd, 0);
    let mut before = zero;
    loop {
        let NakedSingles { repeated, undecided } = naked_singles(simd, spots);
        lock_triads(Chute::Band, spots);
        lock_triads(Chute::Stack, spots);
        let homeless = hidden_singles(simd, spots);

        // Cells only ever lose digits, so their sum shows whether any did.
        let (mut sum, mut least) = (zero, spots[0]);
        for &cell in &*spots {
            sum += cell;
            least = least.min(cell);
        }
        let broken = (repeated | homeless).simd_ne(0) | least.simd_eq(0);
        if (broken & Lanes::simd_from(simd, BOX_LANES).simd_ne(0)).any_true() {
            return State::Broken;
        } else if undecided.simd_eq(0).all_true() {
            return State::Solved;
        } else if sum.simd_eq(before).all_true() {
            return State::Open;
        }
        before = sum;
    }
}

struct NakedSingles<S: Simd> {
    /// Not zero where two cells of a box are down to the same digit.
    repeated: Lanes<S>,
    /// Not zero where a box had a cell with several digits.
    undecided: Lanes<S>,
}

/// A cell that is down to one digit takes it from the rest of its box.
#[inline(always)]
fn naked_singles<S: Simd>(simd: S, spots: &mut Spots<S>) -> NakedSingles<S> {
    let zero = Lanes::splat(simd, 0);
    let (mut taken, mut sum, mut undecided) = (zero, zero, zero);
    let mut singles = *spots;
    for single in &mut singles {
        let more = but_lowest(*single);
        *single = more.simd_eq(0).select(*single, zero);
        taken |= *single;
        sum += *single;
        undecided |= more;
    }
    for (cell, &single) in spots.iter_mut().zip(&singles) {
        *cell = *cell & !taken | single;
    }
    // Adding bits differs from joining them only if one of them comes twice.
    NakedSingles { repeated: sum ^ taken, undecided }
}

/// Keeps a digit only in the *triads*, the three cells where a line crosses a box, that leave it
/// room in the rest of the chute.
///
/// A digit takes one triad in each box of a band, and one in each row. So if it takes `x`, it also
/// takes both `p` or both `q`:
///
/// ```text
///     x x x │ . . . │ . . .
///     . . . │ p p p │ q q q
///     . . . │ q q q │ p p p
/// ```
///
/// This one test covers pointing and claiming, and clears a placed digit from its line. It also
/// turns a hidden single of a line into one of a box.
#[inline(always)]
fn lock_triads<S: Simd>(chute: Chute, spots: &mut Spots<S>) {
    let triads = chute.triads();
    let mut beside = [[spots[0]; 2]; 3];
    for (beside, &[a, b, c]) in beside.iter_mut().zip(&triads) {
        *beside = chute.neighbours(spots[a] | spots[b] | spots[c]);
    }
    for (line, &[a, b, c]) in triads.iter().enumerate() {
        let (one, other) = (beside[(line + 1) % 3], beside[(line + 2) % 3]);
        let room = one[0] & other[1] | one[1] & other[0];
        spots[a] &= room;
        spots[b] &= room;
        spots[c] &= room;
    }
}

/// A digit with one cell left in its box goes there. Returns the digits that have none.
#[inline(always)]
fn hidden_singles<S: Simd>(simd: S, spots: &mut Spots<S>) -> Lanes<S> {
    let zero = Lanes::splat(simd, 0);
    let (mut once, mut twice) = (zero, zero);
    for &cell in &*spots {
        twice |= once & cell;
        once |= cell;
    }
    for cell in spots {
        let alone = *cell & !twice;
        *cell = alone.simd_eq(0).select(*cell, alone);
    }
    once ^ ALL_DIGITS
}
