//! Lines that each give one cage of a killer, and lists of sums.

use itertools::Itertools;

use super::values::{CLASSIC_CELLS, CLASSIC_SIDE};

/// No cage of a 9×9 holds more than the digits 1 to 9.
const LARGEST_SUM: usize = 45;
/// What the sums of all the cages of a 9×9 add up to.
const CAGE_TOTAL: usize = CLASSIC_SIDE * LARGEST_SUM;
/// A killer has fewer cages than this, since most have several cells.
const MOST_CAGES: usize = CLASSIC_CELLS * 2 / 3;

/// A row and a column as they are written, which may count from 0 or from 1.
pub type Coordinates = [usize; 2];

/// The words of a line such as `15 = r1c1 + r1c2`, `A1 A2 15`, `15 1,1 1,2` or `15: (0,0) (0,1)`.
#[derive(Default)]
pub struct CageLine {
    pub cells: Vec<Coordinates>,
    /// The words that are no cells, each with its value if it is a number.
    others: Vec<Option<usize>>,
    /// Whether a number and `=` come before its cells, or the word `cage`.
    is_led: bool,
}

impl CageLine {
    pub fn new(text: &str) -> Self {
        let is_pair = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
        let has_pairs = || {
            text.contains(',')
                && text.contains([' ', '\t'])
                && text.as_bytes().windows(3).any(is_pair)
        };
        let is_name = |pair: &[u8]| pair[1].is_ascii_digit() && pair[0].is_ascii_alphabetic();
        // Most rows and records end here.
        if !text.as_bytes().windows(2).any(is_name) && !text.contains('(') && !has_pairs() {
            return Self::default();
        }
        let text = text.to_ascii_lowercase();
        let text = if text.contains('(') { text.replace(", ", ",") } else { text };
        // A label may come first, as in `cage 3: 15 r1c1 r1c2`.
        let is_label = |lead: &str| lead.trim().trim_start_matches("cage").trim().len() <= 2;
        let rest = text.split_once(':').filter(|it| is_label(it.0)).map(|it| Self::of_words(it.1));
        let line = rest.filter(|it| it.sum().is_some()).unwrap_or_else(|| Self::of_words(&text));
        let lead = text.split_once('=').and_then(|it| it.0.trim_end().rsplit([' ', ',']).next());
        let has_sum_first = lead.is_some_and(|lead| lead.parse::<u8>().is_ok());
        Self { is_led: has_sum_first || text.trim_start().starts_with("cage"), ..line }
    }

    fn of_words(text: &str) -> Self {
        let mut line = Self::default();
        let words = text.split(|c| " \t=+:;[]()\"".contains(c));
        for word in words.map(|word| word.trim_matches(',')) {
            match coordinates(word) {
                Some(cell) => line.cells.push(cell),
                None => word.split(',').for_each(|word| line.add(word)),
            }
        }
        line
    }

    fn add(&mut self, word: &str) {
        match coordinates(word) {
            Some(cell) => self.cells.push(cell),
            None if ["", "cage", "sum", "-", "->"].contains(&word) => {}
            None => self.others.push(word.parse().ok()),
        }
    }

    /// The sum, if the line holds only that and some cells.
    pub fn sum(&self) -> Option<usize> {
        self.others.iter().copied().exactly_one().ok()?.filter(|_| !self.cells.is_empty())
    }

    /// Whether it has a sum and several cells. One cell and a number may be a move.
    pub fn is_likely(&self) -> bool {
        self.cells.len() > 1 && self.sum().is_some()
    }

    /// Whether it is written as only a cage is. `r1c1 r1c2 = 12` may be a pair of marks.
    pub fn is_explicit(&self) -> bool {
        self.is_led && !self.cells.is_empty()
    }
}

fn coordinates(word: &str) -> Option<Coordinates> {
    if let [row @ b'a'..=b'j', col @ b'1'..=b'9'] = *word.as_bytes() {
        // The ninth row is I, or J where I would look like 1.
        return Some([usize::from(row.min(b'i') - b'a' + 1), usize::from(col - b'0')]);
    }
    let named = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    let (row, col) = named.or(word.split_once(','))?;
    Some([row.parse::<u8>().ok()?.into(), col.parse::<u8>().ok()?.into()])
}

/// Whether the numbers among the words are the sums of all the cages of a 9×9.
pub fn are_all_sums<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let numbers = words.filter_map(|word| word.parse::<usize>().ok()).filter(|&sum| sum > 0);
    let sums = numbers.take(MOST_CAGES).collect_vec();
    sums.len() < MOST_CAGES
        && sums.iter().all(|&sum| sum <= LARGEST_SUM)
        && sums.iter().any(|&sum| sum > CLASSIC_SIDE)
        && sums.iter().sum::<usize>() == CAGE_TOTAL
}
