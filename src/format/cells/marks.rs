//! Pencil marks: as groups of digits, and as one long line.

use super::values::{self, CLASSIC_SIDE};
use super::{Game, Parsed, ReadContext, WrittenAs};
use crate::format::input::{Result, Word, quoted};
use crate::format::write::NO_MARKS;
use crate::grid::{Board, Digit, DigitSet, Grid, Marks, Puzzle, Rules, Shape, Symbols};

/// Whether the words are groups of marks. Such a grid has no blanks, so a slip of the finger in
/// an ordinary grid is not taken for one.
pub fn are_groups(words: &[&str], side: usize) -> bool {
    if side <= CLASSIC_SIDE {
        let several = |word: &&str| word.bytes().filter(u8::is_ascii_digit).count() > 1;
        words.iter().any(|word| several(word) || *word == NO_MARKS || word.starts_with('u'))
            && !words.iter().any(|&word| word == "0" || (word != "-1" && values::is_blank(word)))
            && words.iter().filter(|&&word| word == "-1").count() < side
    } else {
        words.iter().any(|word| word.len() > 1)
            && words.iter().any(|word| word.contains(char::is_alphabetic))
            && !words.iter().any(|word| values::is_blank(word))
            && words.iter().filter(|&&word| word == "0").count() <= side
    }
}

/// Reads one group of marks for each cell. In `.sdx` files, `u5` is the player's entry.
pub fn read_groups(words: &[Word], shapes: &[Shape], context: ReadContext) -> Result<Parsed> {
    let shape = shapes[0];
    let uses = |test: fn(char) -> bool| words.iter().any(|word| word.text.contains(test));
    let symbols = match context.options.symbols {
        _ if shape.side() <= CLASSIC_SIDE => Symbols::Standard,
        Some(symbols) => symbols.compact(),
        None if uses(|c| c == '0') => Symbols::Hex,
        None if uses(|c| c.is_ascii_digit()) => Symbols::Standard,
        None => Symbols::Letters,
    };
    let (mut marks, mut entries) = (Marks::default(), Vec::new());
    for (cell, &word) in shape.cells().iter().zip(words) {
        let digits = match word.text {
            NO_MARKS => DigitSet::EMPTY,
            _ => group(untagged(word, shape), symbols, shape)?,
        };
        let entry = digits.single().filter(|_| word.text.starts_with(['u', 'U']));
        marks[cell] = if entry.is_some() { DigitSet::EMPTY } else { digits };
        entries.push(entry);
    }
    let puzzle = |shape| {
        let entries = Grid::from_values(Rules::classic(shape), entries.iter().copied());
        if entries.filled().is_empty() {
            Puzzle { symbols, ..puzzle(shape, &marks) }
        } else {
            Puzzle {
                symbols,
                ..Game { givens: placed(shape, &marks), entries, marks: marks.clone() }.puzzle()
            }
        }
    };
    Ok(Parsed { form: WrittenAs::MarkedRows, ..Parsed::of_shapes(shapes, puzzle) })
}

/// Forum posts tag the cells of a pattern, as in `*12`, `A19` and `[5]`.
fn untagged(word: Word, shape: Shape) -> Word {
    let is_tag = |c: char| {
        let letter = c.is_ascii_alphabetic() && shape.side() <= CLASSIC_SIDE;
        letter || c == 'u' || c.is_ascii_punctuation()
    };
    match word.text.trim_matches(is_tag) {
        "" => word,
        digits => word.part(digits),
    }
}

/// The digits of one cell. A `-` stands before a mark that is about to go, so it is still there.
pub fn group(word: Word, symbols: Symbols, shape: Shape) -> Result<DigitSet> {
    let mut digits = DigitSet::EMPTY;
    for symbol in word.chars().filter(|symbol| symbol.text != "-") {
        match symbols.parse(symbol.text, shape) {
            Some(digit) if !digits.contains(digit) => digits |= digit.into(),
            _ => {
                let (range, found) = (symbols.range(shape), quoted(word.text));
                let cause = format!("expected pencil marks {range}, each once, but found {found}");
                return Err(symbol.fault(cause));
            }
        }
    }
    Ok(digits)
}

/// Reads side³ characters, in which each cell has a place for each digit.
pub fn read_sukaku(field: Word, side: usize, context: ReadContext) -> Result<Parsed> {
    let shapes = values::shapes(side, context, field)?;
    let places: Vec<_> = field.chars().collect();
    let mut marks = Marks::default();
    for (cell, places) in shapes[0].cells().iter().zip(places.chunks(side)) {
        for (digit, place) in shapes[0].digits().iter().zip(places) {
            let symbol = Symbols::Standard.show(digit);
            if place.text.eq_ignore_ascii_case(symbol) {
                marks[cell] |= digit.into();
            } else if place.text != "0" && !values::is_blank(place.text) {
                return Err(place.unexpected(format!("{symbol} or .")));
            }
        }
    }
    Ok(Parsed::of_shapes(&shapes, |shape| puzzle(shape, &marks)))
}

/// The digits of a mask whose lowest bit stands for 1.
pub fn from_mask(mask: usize) -> DigitSet {
    (0..CLASSIC_SIDE).filter(|bit| mask >> bit & 1 == 1).map(Digit::from_index).collect()
}

/// A lone digit is placed, unless a peer still lists it.
fn placed(shape: Shape, marks: &Marks) -> Grid {
    let rules = Rules::classic(shape);
    let value = |cell| {
        let unlisted = |&digit: &Digit| rules.peers(cell).iter().all(|p| !marks[p].contains(digit));
        marks[cell].single().filter(unlisted)
    };
    Grid::from_values(rules, rules.cells().iter().map(value))
}

/// The board's marks that `kept` lacks.
pub fn removed(board: &Board, kept: &Marks) -> Marks {
    let mut removed = Marks::default();
    board.empty().iter().for_each(|cell| removed[cell] = board.marks(cell) - kept[cell]);
    removed
}

/// A puzzle's own eliminations, which are none if it keeps every mark.
pub fn excluded(givens: &Grid, kept: &Marks) -> Option<Box<Marks>> {
    let excluded = removed(&Board::new(givens), kept);
    (excluded != Marks::default()).then(|| Box::new(excluded))
}

/// A grid of marks alone, which is its own puzzle.
fn puzzle(shape: Shape, marks: &Marks) -> Puzzle {
    let givens = placed(shape, marks);
    Puzzle { excluded: excluded(&givens, marks), ..Puzzle::new(givens) }
}
