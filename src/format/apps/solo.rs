//! Game IDs, links and saves of Solo, from Simon Tatham's collection.

use itertools::Itertools;

use crate::format::cells::{Parsed, ReadContext, values, variants};
use crate::format::input::escape::quoted;
use crate::format::input::{InputLine, InputLines, Result, Word};
use crate::grid::{Digit, Grid, Puzzle, Rules, Shape};

/// The start of an ID: boxes of some rows by some columns, then letters for the options.
struct SoloParameters<'a> {
    rows: usize,
    cols: usize,
    options: Word<'a>,
}

impl<'a> SoloParameters<'a> {
    fn parse(word: Word<'a>) -> Option<Self> {
        let number = |text: &'a str| {
            let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
            Some((usize::from(text[..text.len() - rest.len()].parse::<u8>().ok()?), rest))
        };
        let (rows, rest) = number(word.text)?;
        let (cols, options) = match rest.strip_prefix('x').and_then(number) {
            Some(found) => found,
            None => (1, rest.contains('j').then_some(rest)?),
        };
        let plausible = rows * cols <= 36 && options.bytes().all(|c| c.is_ascii_alphanumeric());
        plausible.then(|| Self { rows, cols, options: word.part(options) })
    }
}

/// Reads an ID such as `2x3:c1c3b5`.
pub fn read_id(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    let (parameters, rest) = line.text.trim().split_once([':', '#'])?;
    let parameters = SoloParameters::parse(line.word(parameters))?;
    let description = line.word(rest);
    // A size may also head a title or a line of cells.
    if rest.contains([' ', '.', ':']) || rest.starts_with(char::is_uppercase) {
        None
    } else if line.text.contains('#') {
        Some(Err(description.fault("expected a game ID, but this is a random seed with no grid")))
    } else {
        rest.contains(|c: char| !c.is_ascii_digit()).then(|| game(parameters, description, context))
    }
}

/// Reads a link to the game on the web, which ends in an ID with percent escapes.
pub fn read_link(link: Word, id: &str, context: ReadContext) -> Result<Parsed> {
    let id = percent_encoding::percent_decode_str(id).decode_utf8_lossy();
    let line = InputLine::new(link.line.number, id.into(), link.line.ending);
    let fault = || Err(link.fault("expected a game ID of Solo, such as 3x3:a1b2, after the #"));
    read_id(&line, context).unwrap_or_else(fault)
}

pub fn starts_save(line: &InputLine) -> bool {
    line.text.starts_with("SAVEFILE:")
}

/// Reads the puzzle of a save, whose lines are `KEY:length:value`.
pub fn read_save(
    first: &InputLine,
    lines: &mut InputLines,
    context: ReadContext,
) -> Result<Parsed> {
    let is_entry =
        |line: &InputLine| line.text.as_bytes().get(8) == Some(&b':') && !starts_save(line);
    let keys = ["GAME", "CPARAMS", "DESC"];
    let mut found = [None, None, None];
    while let Some(line) = lines.next_if(is_entry) {
        if let Some(index) = keys.iter().position(|key| line.text[..8].trim_end() == *key) {
            found[index] = Some(line);
        }
    }
    let values = found
        .iter()
        .flatten()
        .filter_map(|line| Some(line.word(line.text.splitn(3, ':').nth(2)?.trim())));
    let values = values.collect_tuple().filter(|(game, _, _)| game.text == "Solo");
    let read = values.and_then(|(_, parameters, description)| {
        Some(game(SoloParameters::parse(parameters)?, description, context))
    });
    read.unwrap_or_else(|| {
        Err(first.whole().fault("expected a save of Solo, with CPARAMS and DESC"))
    })
}

/// In a description, `a` to `z` are runs of blanks and `_` parts two numbers.
fn game(parameters: SoloParameters, description: Word, context: ReadContext) -> Result<Parsed> {
    let SoloParameters { rows, cols, options } = parameters;
    for (letter, variant) in [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal")] {
        if options.text.contains(letter) {
            return Err(variants::refusal(variant, options));
        }
    }
    let side = rows * cols;
    let shapes = values::shapes(side, context.shaped(Shape::new(rows, cols)), description)?;
    let mut values = Vec::new();
    let mut rest = description.text;
    while let Some(first) = rest.chars().next().filter(|_| values.len() <= side * side) {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (token, after) = rest.split_at(digits.max(first.len_utf8()));
        match (first, token.parse().ok().filter(|&value| value <= side).and_then(Digit::new)) {
            ('_', _) => {}
            ('a'..='z', _) => values.extend(('a'..=first).map(|_| None)),
            (_, Some(digit)) => values.push(Some(digit)),
            (_, None) => {
                let cause = format!("expected 1-{side}, a-z or _, but found {}", quoted(token));
                return Err(description.part(token).fault(cause));
            }
        }
        rest = after;
    }
    let values = values::counted(values, side * side, "cells", description)?;
    Ok(Parsed::of_shapes(&shapes, |shape| {
        Puzzle::new(Grid::from_values(Rules::classic(shape), values.clone()))
    }))
}
