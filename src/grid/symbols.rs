//! The alphabets in which digits are written.

use std::str::FromStr;

use super::{Digit, MAX_SIDE, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    /// 1-9, then A-G.
    #[default]
    Standard,
    /// 1-16.
    Decimal,
    /// 0-9, then A-F.
    Hex,
    /// A-P.
    Letters,
}

impl Symbols {
    #[rustfmt::skip]
    fn alphabet(self) -> &'static [&'static str; MAX_SIDE] {
        match self {
            Self::Standard => &["1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F", "G"],
            Self::Decimal => &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"],
            Self::Hex => &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F"],
            Self::Letters => &["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"],
        }
    }

    pub fn show(self, digit: Digit) -> &'static str {
        self.alphabet()[digit.index()]
    }

    /// The digit that `text` stands for, in either case.
    pub fn parse(self, text: &str, shape: Shape) -> Option<Digit> {
        shape.digits().iter().find(|&digit| self.show(digit).eq_ignore_ascii_case(text))
    }

    /// The digit that a key stands for. No key types `10`, so decimal grids take `A`-`G`.
    pub fn typed(self, key: char, shape: Shape) -> Option<Digit> {
        self.compact().parse(key.encode_utf8(&mut [0; 4]), shape)
    }

    /// The keys that type digits, such as `1-9`.
    pub fn keys(self, shape: Shape) -> String {
        match self {
            Self::Decimal if shape.side() > 9 => "1-9 A=10…".into(),
            _ => self.range(shape),
        }
    }

    /// The nearest alphabet with one character for each digit.
    pub fn compact(self) -> Self {
        if self == Self::Decimal { Self::Standard } else { self }
    }

    /// The length of the longest symbol in use.
    pub fn width(self, shape: Shape) -> usize {
        self.alphabet()[shape.side() - 1].len()
    }

    /// Such as `1-9`.
    pub fn range(self, shape: Shape) -> String {
        format!("{}-{}", self.alphabet()[0], self.alphabet()[shape.side() - 1])
    }
}

/// An alphabet by its range at any side, such as `0-F` or `1-12`, or by its name.
impl FromStr for Symbols {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names = [
            (Self::Standard, "1-9A-G"),
            (Self::Decimal, "decimal"),
            (Self::Hex, "hex"),
            (Self::Letters, "letters"),
        ];
        let matches = |(symbols, name): &(Self, &str)| {
            let alphabet = symbols.alphabet();
            let is_range = |last| format!("{}-{last}", alphabet[0]).eq_ignore_ascii_case(text);
            name.eq_ignore_ascii_case(text) || alphabet[3..].iter().any(is_range)
        };
        let found = names.into_iter().find(matches);
        found.map(|(symbols, _)| symbols).ok_or("expected the alphabet 1-G, 0-F, A-P or 1-16")
    }
}
