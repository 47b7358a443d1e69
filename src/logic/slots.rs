//! Positions along a house, and the search for a few items that together cover few of them.

use std::ops::{BitAnd, BitOr, Range, Sub};

use crate::budget::{Flow, GO_ON};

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

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..u16::BITS as usize).filter(move |slot| self.0 >> slot & 1 == 1)
    }
}

impl BitOr for Slots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Slots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Slots {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Visits each choice of up to `most` items, with the union of their sets, while that union `fits`.
pub fn choices<K: Copy, S: Copy + Default + BitOr<Output = S>>(
    items: &[(K, S)],
    most: usize,
    fits: impl Fn(S) -> bool,
    mut visit: impl FnMut(&[(K, S)], S) -> Flow,
) -> Flow {
    fn extend<K: Copy, S: Copy + BitOr<Output = S>>(
        rest: &[(K, S)],
        (chosen, union): (&mut Vec<(K, S)>, S),
        most: usize,
        fits: &impl Fn(S) -> bool,
        visit: &mut impl FnMut(&[(K, S)], S) -> Flow,
    ) -> Flow {
        for (index, &item) in rest.iter().enumerate() {
            let union = union | item.1;
            if fits(union) {
                chosen.push(item);
                visit(chosen, union)?;
                if chosen.len() < most {
                    extend(&rest[index + 1..], (chosen, union), most, fits, visit)?;
                }
                chosen.pop();
            }
        }
        GO_ON
    }
    extend(items, (&mut Vec::new(), S::default()), most, &fits, &mut visit)
}
