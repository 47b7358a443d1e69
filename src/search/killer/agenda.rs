//! Sets of constraints, by their numbers.

const WORDS: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Agenda([u64; WORDS]);

impl Agenda {
    /// The most constraints that a search can have.
    pub const ROOM: usize = WORDS * 64;

    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn insert_if(&mut self, number: usize, is_wanted: bool) {
        self.0[number / 64 % WORDS] |= u64::from(is_wanted) << (number % 64);
    }

    #[inline]
    pub fn remove(&mut self, number: usize) {
        self.0[number / 64 % WORDS] &= !(1 << (number % 64));
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }

    /// The lowest number that is in both.
    #[inline]
    pub fn first_among(&self, other: &Self) -> Option<usize> {
        (0..WORDS).find_map(|word| {
            let both = self.0[word] & other.0[word];
            (both != 0).then(|| word * 64 + both.trailing_zeros() as usize)
        })
    }
}
