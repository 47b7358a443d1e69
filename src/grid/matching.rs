//! Whether some cells can each be given a different digit.

use super::{DigitSet, MAX_SIDE};

/// Each item holds the digits that one cell may take.
pub fn exists(options: &[DigitSet]) -> bool {
    // Taking the smallest free digit for each cell in turn nearly always settles it.
    let take = |used: DigitSet, &digits: &DigitSet| Some(used.with((digits - used).first()?));
    if options.iter().try_fold(DigitSet::EMPTY, take).is_some() {
        return true;
    } else if options.iter().any(|digits| digits.is_empty()) {
        return false;
    }
    let mut holders = [None; MAX_SIDE];
    (0..options.len()).all(|cell| seat(cell, options, &mut holders, &mut DigitSet::default()))
}

/// Finds the cell a digit, and moves other cells on to make room.
fn seat(
    cell: usize,
    options: &[DigitSet],
    holders: &mut [Option<u8>; MAX_SIDE],
    tried: &mut DigitSet,
) -> bool {
    while let Some(digit) = (options[cell] - *tried).first() {
        *tried |= digit.into();
        if holders[digit.index()].is_none_or(|holder| seat(holder.into(), options, holders, tried))
        {
            holders[digit.index()] = Some(cell as u8);
            return true;
        }
    }
    false
}
