//! Game IDs, links and saves of Solo, from Simon Tatham's collection.

use itertools::Itertools;

use crate::format::cells::{Game, Parsed, ReadContext, regions, values, variants};
use crate::format::input::{InputLine, InputLines, Result, Word};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Shape, Variant};

/// The most lines of a save that are kept. A long game has a few thousand.
const MOST_ENTRIES: usize = 100_000;

/// The start of an ID: boxes of some rows by some columns, then letters for the options.
struct SoloParameters<'a> {
    rows: usize,
    cols: usize,
    options: &'a str,
}

impl<'a> SoloParameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let number = |text: &'a str| {
            let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
            Some((usize::from(text[..text.len() - rest.len()].parse::<u8>().ok()?), rest))
        };
        let (rows, rest) = number(text)?;
        let (cols, options) = match rest.strip_prefix('x').and_then(number) {
            Some(found) => found,
            None => (1, rest.contains('j').then_some(rest)?),
        };
        let plausible = rows * cols <= 36 && options.bytes().all(|c| c.is_ascii_alphanumeric());
        plausible.then_some(Self { rows, cols, options })
    }
}

/// Reads an ID such as `2x3:c1c3b5`.
pub fn read_id(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    let (parameters, rest) = line.text.trim().split_once([':', '#'])?;
    let parameters = SoloParameters::parse(parameters)?;
    let description = line.word(rest);
    // A size may also head a title or a line of cells.
    if rest.contains([' ', '.', ':']) || rest.starts_with(char::is_uppercase) {
        None
    } else if line.text.contains('#') {
        Some(Err(description.fault("expected a game ID, but this is a random seed with no grid")))
    } else {
        rest.contains(|c: char| !c.is_ascii_digit())
            .then(|| Ok(puzzle(parameters, description, context)?.into()))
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

/// Reads a save, whose lines are `KEY:length:value`.
pub fn read_save(
    first: &InputLine,
    lines: &mut InputLines,
    context: ReadContext,
) -> Result<Parsed> {
    let is_entry =
        |line: &InputLine| line.text.as_bytes().get(8) == Some(&b':') && !starts_save(line);
    let entries = std::iter::from_fn(|| lines.next_if(is_entry)).take(MOST_ENTRIES).collect_vec();
    let entries = entries.iter().filter_map(|line| {
        Some((line.text[..8].trim_end(), line.word(line.text.splitn(3, ':').nth(2)?.trim())))
    });
    let value = |key| entries.clone().find(|entry| entry.0 == key).map(|entry| entry.1);
    let parameters =
        value("CPARAMS").or(value("PARAMS")).and_then(|it| SoloParameters::parse(it.text));
    let is_solo = value("GAME").is_some_and(|game| game.text == "Solo");
    let Some((parameters, description)) = parameters.zip(value("DESC")).filter(|_| is_solo) else {
        return Err(first.whole().fault("expected a save of Solo, with PARAMS and DESC"));
    };
    // The states count from the start, and those after the present one have been undone.
    let states = value("STATEPOS").and_then(|it| it.text.parse().ok()).unwrap_or(usize::MAX);
    let moves = entries.filter(|entry| ["MOVE", "SOLVE", "RESTART"].contains(&entry.0));
    let givens = puzzle(parameters, description, context)?.givens;
    Ok(played(givens, moves.take(states.saturating_sub(1)))?.into())
}

/// `R2,0,5` enters 5 in the third cell of the first row, and `P2,0,5` turns its mark on or off.
/// `M` fills the marks in. Having the solution shown is no progress.
fn played<'a>(givens: Grid, moves: impl Iterator<Item = (&'a str, Word<'a>)>) -> Result<Puzzle> {
    let (rules, side) = (givens.rules(), givens.shape().side());
    let fresh = || Game::of(givens.clone(), Grid::empty(rules));
    let mut game = fresh();
    for (key, text) in moves {
        if key == "RESTART" {
            game = fresh();
        } else if text.text == "M" {
            rules.cells().iter().for_each(|cell| game.marks[cell] = rules.digits());
        } else if let Some(numbers) = text.text.strip_prefix(['R', 'P']).filter(|_| key == "MOVE") {
            let numbers = text.part(numbers).split(|c| c == ',');
            let numbers = values::counted(numbers, 3, "numbers in this move", text)?;
            let index = |word| values::number(word, side - 1);
            let cell = Cell::new(index(numbers[1])?, index(numbers[0])?);
            match Digit::new(values::number(numbers[2], side)?) {
                Some(digit) if text.text.starts_with('P') => {
                    let own = game.marks[cell];
                    game.marks[cell] = own.with(digit) - (own & digit.into());
                }
                digit => (game.entries[cell], game.marks[cell]) = (digit, DigitSet::EMPTY),
            }
        }
    }
    Ok(game.puzzle())
}

/// A description is the givens, then a jigsaw's regions, then a killer's cages and their sums.
fn puzzle(parameters: SoloParameters, description: Word, context: ReadContext) -> Result<Puzzle> {
    let SoloParameters { rows, cols, options } = parameters;
    let (is_jigsaw, is_killer) = (cols == 1 || options.contains('j'), options.contains('k'));
    let context =
        if is_jigsaw { context.for_jigsaw() } else { context.shaped(Shape::new(rows, cols)) };
    let shape = values::shapes(rows * cols, context, description)?[0];
    let wanted = 1 + usize::from(is_jigsaw) + 2 * usize::from(is_killer);
    let fields = description.split(|c| c == ',');
    let fields = values::counted(fields, wanted, "parts between commas", description)?;

    let mut variant = Variant { diagonals: options.contains('x'), ..Variant::default() };
    variant.regions = is_jigsaw.then(|| walled(fields[1], shape)).transpose()?;
    if let (true, &[.., walls, sums]) = (is_killer, &fields[..]) {
        let all = numbers(sums, shape, shape.house_sum())?;
        variant.cages =
            regions::cages(walled(walls, shape)?, &all, shape).map_err(|it| sums.fault(it))?;
    }
    let rules = variants::checked(shape, variant, fields[usize::from(wanted > 1)])?;
    let givens = numbers(fields[0], shape, shape.side())?.into_iter().map(Digit::new);
    Ok(Puzzle::new(Grid::from_values(&rules, givens)))
}

/// A number for each cell, or 0. `a` to `z` are runs of blanks, and `_` parts two numbers.
fn numbers(field: Word, shape: Shape, most: usize) -> Result<Vec<usize>> {
    let (mut values, mut rest, cells) = (Vec::new(), field.text, shape.cells().len());
    while let Some(first) = rest.chars().next().filter(|_| values.len() <= cells) {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (token, after) = rest.split_at(digits.max(first.len_utf8()));
        match (first, token.parse().ok().filter(|value| (1..=most).contains(value))) {
            ('_', _) => {}
            ('a'..='z', _) => values.extend(('a'..=first).map(|_| 0)),
            (_, Some(value)) => values.push(value),
            (_, None) => return Err(field.part(token).unexpected(format!("1-{most}, a-z or _"))),
        }
        rest = after;
    }
    values::counted(values, cells, "cells", field)
}

/// The groups between walls. The edges run along each row and then down each column, and end with
/// one more wall. `_` is a wall, `a` to `y` are open edges and a wall, and `z` is only open edges.
fn walled(field: Word, shape: Shape) -> Result<Vec<CellSet>> {
    let side = shape.side();
    let across = side * (side - 1);
    let mut is_open = Vec::new();
    for symbol in field.chars().take(2 * across + 2) {
        match *symbol.text.as_bytes() {
            [b'_'] => is_open.push(false),
            [b'z'] => is_open.extend((b'a'..=b'y').map(|_| true)),
            [last @ b'a'..=b'y'] => is_open.extend((b'a'..=last).map(|_| true).chain([false])),
            _ => return Err(symbol.unexpected("a-z or _")),
        }
    }
    let is_open = values::counted(is_open, 2 * across + 1, "edges", field)?;
    let edge = |first: Cell, second: Cell| match first.row() == second.row() {
        true => first.row() * (side - 1) + first.col().min(second.col()),
        false => across + first.col() * (side - 1) + first.row().min(second.row()),
    };
    Ok(shape.cells().pieces(&|a, b| a.adjoins(b) && is_open[edge(a, b)]))
}
