//! The letters that stand for cells and groups, which the eye finds sooner than coordinates.

use std::fmt::{self, Write};

use crate::grid::{Shape, Symbols};

/// I, O and X are left out, because they look like 1, 0 and ×.
const CAPITALS: &str = "ABCDEFGHJKLMNPQRSTUVWYZ";

/// A capital. Once the capitals run out, a small letter follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter {
    capital: char,
    suffix: Option<char>,
}

impl Letter {
    /// Counts from 0, and passes over the letters that the grid uses as digits.
    pub fn nth(index: usize, symbols: Symbols, shape: Shape) -> Self {
        let digits = shape.digits().iter().flat_map(|digit| symbols.show(digit).chars());
        let last = digits.max();
        let free = CAPITALS.trim_start_matches(|capital| Some(capital) <= last);
        Self {
            capital: char::from(free.as_bytes()[index % free.len()]),
            suffix: (index / free.len()).checked_sub(1).and_then(|round| ('a'..='z').nth(round)),
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.capital)?;
        self.suffix.map_or(Ok(()), |suffix| f.write_char(suffix))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_never_digits_and_never_repeat() {
        let large = Shape::new(4, 4).unwrap();
        let nth = |index, symbols, shape| Letter::nth(index, symbols, shape).to_string();
        assert_eq!(nth(0, Symbols::Standard, Shape::USUAL), "A");
        assert_eq!(nth(23, Symbols::Standard, Shape::USUAL), "Aa");
        assert_eq!(nth(0, Symbols::Standard, large), "H");
        assert_eq!(nth(0, Symbols::Decimal, large), "A");
        assert_eq!(nth(0, Symbols::Letters, large), "Q");
        let all = (0..240).map(|index| nth(index, Symbols::Letters, large));
        assert!(itertools::Itertools::all_unique(&mut all.into_iter()));
    }
}
