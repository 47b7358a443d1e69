//! Positions along a house, and the search for a few items that together cover few of them.

use std::ops::{BitOr, Range, RangeInclusive, Sub};

use crate::budget::{Flow, GO_ON};
use crate::grid::{MAX_SIDE, count_ones};

/// Positions along a house, one bit each. Along a row they are its columns.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Slots(u16);

impl Slots {
    pub fn span(range: Range<usize>) -> Self {
        Self(((1u32 << range.end) - (1 << range.start)) as u16)
    }

    pub fn insert(&mut self, slot: usize) {
        self.0 |= 1 << slot;
    }

    pub fn remove(&mut self, slot: usize) {
        self.0 &= !(1 << slot);
    }

    #[inline]
    pub fn len(self) -> usize {
        count_ones(self.0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        bits(self.0.into())
    }
}

/// The positions of the bits that are set, lowest first.
#[inline]
pub fn bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

impl BitOr for Slots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Slots {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Visits each choice of so many items, with the union of their sets, for which that union `fits`.
pub fn choices<K: Copy, S: Copy + Default + BitOr<Output = S>>(
    items: &[(K, S)],
    sizes: RangeInclusive<usize>,
    fits: impl Fn(S) -> bool,
    mut visit: impl FnMut(&[(K, S)], S) -> Flow,
) -> Flow {
    let Some(&filler) = items.first() else { return GO_ON };
    let (mut usable, mut count) = ([filler; MAX_SIDE], 0);
    for &item in items {
        usable[count] = item;
        count += usize::from(fits(item.1));
    }
    if count < *sizes.start() {
        return GO_ON;
    }
    // A depth-first walk: at each depth, the item chosen, the union before it, and the next to try.
    let (mut chosen, mut unions, mut next) =
        ([filler; MAX_SIDE], [S::default(); MAX_SIDE + 1], [0; MAX_SIDE + 1]);
    let mut depth = 0;
    loop {
        let still_needed = sizes.start().saturating_sub(depth).max(1);
        if depth == *sizes.end() || next[depth] + still_needed > count {
            let Some(up) = depth.checked_sub(1) else { return GO_ON };
            depth = up;
            continue;
        }
        let item = usable[next[depth]];
        let union = unions[depth] | item.1;
        next[depth] += 1;
        if fits(union) {
            chosen[depth] = item;
            depth += 1;
            (unions[depth], next[depth]) = (union, next[depth - 1]);
            if depth >= *sizes.start() {
                visit(&chosen[..depth], union)?;
            }
        }
    }
}
