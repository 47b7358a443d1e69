//! What each cell seems to hold, once the other cells have shown what to expect in this picture.

use itertools::Itertools;

use super::network::{self, Impression};
use super::patch::{Cutting, Cuttings, Penmanship, Straightened};
use super::raster::median;
use crate::grid::{Cell, Digit};

/// A pencil mark is less than this share of the print's height. Some people write small.
const TALLEST_MARK: f32 = 0.66;
const TALLEST_WRITTEN_MARK: f32 = 0.58;
/// As a share of the cell.
const SMALL_PRINT: f32 = 0.32;
/// Where nobody has written, what looks like handwriting is so much less likely to be any.
const UNEXPECTED_HAND: f32 = 0.05;

pub struct Sight {
    pub cell: Cell,
    /// The probability of each digit. The rest is that of none.
    chances: [f32; 9],
    /// The probability that the digit, if there is one, is handwritten.
    pub handwritten: f32,
    /// Whether there is ink in its middle that is nearly as strong as the print.
    pub is_inked: bool,
    pub is_caged: bool,
    turns: [f32; 4],
    height: f32,
    pub penmanship: Penmanship,
}

impl Sight {
    pub fn digits(&self) -> impl Iterator<Item = (Digit, f32)> {
        (0..).map(Digit::from_index).zip(self.chances)
    }

    pub fn likeliest(&self) -> (Digit, f32) {
        self.digits().max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are nine digits")
    }

    pub fn filled(&self) -> f32 {
        self.chances.iter().sum()
    }

    pub fn is_typeset(&self) -> bool {
        self.filled() > 0.5 && self.handwritten < 0.5
    }

    pub fn is_handwritten(&self) -> bool {
        self.likeliest().1 > 0.95 && self.handwritten > 0.9
    }
}

/// The 81 cells, in reading order.
pub fn sights(grid: &Straightened) -> Vec<Sight> {
    let cuttings = Cuttings::of(grid);
    let impressions = cuttings.iter().map(|cutting| network::look_at(&cuttings.patch(cutting)));
    let impressions = impressions.collect_vec();
    let printed =
        impressions.iter().filter(|seen| seen.contents[0] < 0.1 && seen.handwritten < 0.5);
    let print_height = median(printed.map(|seen| seen.height));
    let sight = |(cutting, seen): (&Cutting, &Impression)| {
        let tallest_mark = if seen.handwritten > 0.5 { TALLEST_WRITTEN_MARK } else { TALLEST_MARK };
        let full_size =
            ((seen.height / print_height.max(0.01) - tallest_mark) * 10.0 + 0.5).clamp(0.0, 1.0);
        Sight {
            cell: cutting.cell,
            chances: std::array::from_fn(|digit| seen.contents[digit + 1] * full_size),
            handwritten: seen.handwritten,
            is_inked: cuttings.strength(cutting) > 0.7,
            is_caged: seen.caged > 0.5,
            turns: seen.turns,
            height: seen.height,
            penmanship: cutting.penmanship(),
        }
    };
    let mut sights = cuttings.iter().zip(&impressions).map(sight).collect_vec();
    if !sights.iter().any(Sight::is_handwritten) {
        sights.iter_mut().for_each(expect_no_hand);
    }
    sights
}

/// Whether the digits are so small for their cells that some may have been taken for pencil marks.
pub fn has_small_print(sights: &[Sight]) -> bool {
    median(sights.iter().filter(|sight| sight.is_typeset()).map(|sight| sight.height)) < SMALL_PRINT
}

/// The quarter turns clockwise that would stand the digits upright, the likeliest first.
pub fn turns(sights: &[Sight]) -> [usize; 4] {
    // A 6 and a 9 may both be sure and wrong, so no one digit counts for much.
    let support = |turns: usize| {
        let voters = sights.iter().filter(|sight| sight.is_inked);
        voters.map(|sight| (sight.turns[turns] + 0.05).ln()).sum::<f32>()
    };
    let mut turns = [0, 1, 2, 3];
    turns.sort_by(|&a, &b| support(b).total_cmp(&support(a)));
    turns
}

/// Bayes's rule, which leaves smudges and creases for blanks.
fn expect_no_hand(sight: &mut Sight) {
    let kept = 1.0 - sight.handwritten * (1.0 - UNEXPECTED_HAND);
    let total = 1.0 - sight.filled() * (1.0 - kept);
    sight.chances = sight.chances.map(|chance| chance * kept / total);
    sight.handwritten *= UNEXPECTED_HAND / kept;
}

#[cfg(test)]
impl Sight {
    /// A cell of plain print, with these chances of its digits.
    pub fn printed(cell: Cell, digits: &[(Digit, f32)]) -> Self {
        let mut chances = [0.0; 9];
        digits.iter().for_each(|&(digit, chance)| chances[digit.index()] = chance);
        let penmanship = Penmanship { ink: [0.0; 3], paper: [255.0; 3], stroke: 0.06 };
        let is_inked = !digits.is_empty();
        Self {
            cell,
            chances,
            handwritten: 0.0,
            is_inked,
            is_caged: false,
            turns: [0.25; 4],
            height: 0.5,
            penmanship,
        }
    }
}
