//! Hands each line to the family of formats that claims it.

use std::collections::VecDeque;
use std::io::Read;

use super::heading::Heading;
use super::kind::{self, Kind};
use super::lines::{Ending, Line, Lines};
use super::{Context, Form, Options, ReadError, Reading, Result};
use super::{games, json, link, nested, one_line, rows, saves, solo, xml};
use crate::grid::{Grid, Puzzle};

/// The most lines in a row without a puzzle. Endless text has to end somewhere.
const PATIENCE: usize = 100_000;
const EXPECTED: &str = "expected a puzzle, such as 9 rows of 9 cells or a line of 81";

/// The puzzles of a file, read as they are asked for. There is at least one puzzle or error.
pub fn read(
    input: Box<dyn Read + Send>,
    source: &str,
    options: Options,
) -> impl Iterator<Item = Result<Reading>> + Send + use<> {
    Reader {
        lines: Lines::new(input),
        source: source.into(),
        context: Context { options, ..Context::default() },
        heading: Heading::default(),
        found: VecDeque::new(),
        previous: None,
        if_empty: Some(ReadError::new("", "there is no puzzle here: the input is empty")),
    }
}

/// Whether an argument is meant as a puzzle, even a mistyped one, rather than as a file's name.
pub fn is_typed(text: &str) -> bool {
    let line = Line { number: 1, text: text.into(), ending: Ending::Unix };
    let has_folder = text.contains(['/', '\\']) && nested::start(&line).is_none();
    let has_extension = text.ends_with(|c: char| c.is_ascii_lowercase()) && text.contains('.');
    let cells = text.matches(|c: char| c.is_ascii_digit() || "._".contains(c)).count();
    match one_line::read(&line, Context::default()) {
        _ if link::is_link(text) || text.contains('\n') => true,
        Some(found) => found.is_ok() || !has_folder,
        None => cells >= 12 && !has_folder && !has_extension,
    }
}

struct Reader {
    lines: Lines,
    source: String,
    context: Context,
    heading: Heading,
    found: VecDeque<Result<Reading>>,
    /// The last puzzle's givens, while its solution may still follow.
    previous: Option<Grid>,
    /// What to say if the input ends now. It is `None` once anything has been found.
    if_empty: Option<ReadError>,
}

impl Reader {
    /// Reads on until something more is found, or the input ends.
    fn advance(&mut self) {
        let known = self.found.len();
        let (mut start, mut has_text) = (None, false);
        while self.found.len() == known {
            let Some(line) = self.lines.next() else {
                let nothing = self.if_empty.take();
                self.found.extend(self.lines.failure.take().or(nothing).map(Err));
                return;
            };
            if self.if_empty.is_some() && !has_text && !line.text.trim().is_empty() {
                has_text = true;
                let cause = format!("there is no puzzle here: {EXPECTED}");
                self.if_empty = Some(line.whole().fault(cause));
            }
            let mut found = if line.number - *start.get_or_insert(line.number) < PATIENCE {
                self.dispatch(line)
            } else {
                self.lines.stop();
                vec![Err(line.whole().fault(format!("{EXPECTED}, within {PATIENCE} lines")))]
            };
            if let Some(first) = found.first_mut()
                && let Some(refusal) = self.heading.variant.take()
            {
                *first = Err(refusal);
            }
            if let Some(Ok(last)) = found.last() {
                self.context.symbols = last.puzzle.symbols;
            }
            self.found.extend(found);
        }
        self.heading = Heading::default();
        self.if_empty = None;
    }

    fn dispatch(&mut self, line: Line) -> Vec<Result<Reading>> {
        let Self { lines, heading, .. } = self;
        let context = self.context.shaped(heading.shape());
        if kind::is_comment(&line) {
            heading.add(Kind::Comment, &line);
            return Vec::new();
        } else if xml::starts(&line) {
            return xml::read(line, lines, context);
        } else if let Some(start) = nested::start(&line) {
            return json::read(line, start, lines, context);
        } else if solo::starts_save(&line) {
            return vec![solo::read_save(&line, lines, context)];
        } else if let Some(found) = one_line::read(&line, context) {
            return vec![found.map(|reading| reading.titled(heading.comment()))];
        }
        let kind = Kind::of(&line);
        if !matches!(kind, Kind::Row | Kind::Rule) {
            heading.add(kind, &line);
            return Vec::new();
        }
        lines.put_back([line].into_iter());
        let mut found = rows::read(lines, context);
        if let Some(Ok(last)) = found.last_mut()
            && last.puzzle.geometry().side() == 9
            && let Err(fault) = saves::resume(&mut last.puzzle, lines, context)
        {
            found.pop();
            found.push(Err(fault));
        }
        let mut title = heading.title();
        let titled = |found: Result<Reading>| Ok(found?.titled(title.take()));
        found.into_iter().map(titled).collect()
    }

    #[inline]
    fn take(&mut self) -> Option<Result<Reading>> {
        if self.found.is_empty() {
            // The first puzzle always takes the long way, which finds its title.
            if self.if_empty.is_none()
                && self.context.allows_classic()
                && let Some(reading) = self.lines.take_raw(one_line::classic)
            {
                return Some(Ok(reading));
            }
            self.advance();
        }
        self.found.pop_front()
    }

    /// The reading at `index`, if it continues the game that `givens` began.
    fn sequel(&mut self, index: usize, givens: &Grid) -> Option<&Reading> {
        if self.found.len() <= index {
            self.advance();
        }
        self.found.get(index)?.as_ref().ok().filter(|next| games::continues(next, givens))
    }

    /// A save may hold three grids for one game. Without the pencil marks, which come last, there
    /// is no telling it from a series of puzzles.
    fn game(&mut self, first: &Puzzle) -> Option<Puzzle> {
        let next = self.sequel(0, &first.givens)?;
        let values = (next.form == Form::Rows).then(|| next.puzzle.clone());
        let count = 1 + usize::from(values.is_some());
        let latest = values.as_ref().unwrap_or(first);
        let marked =
            self.sequel(count - 1, &latest.givens).filter(|r| r.form == Form::MarkedRows)?;
        let puzzle = games::join(first, values.as_ref(), &marked.puzzle);
        self.found.drain(..count);
        Some(puzzle)
    }
}

impl Iterator for Reader {
    type Item = Result<Reading>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut reading = match self.take()? {
                Ok(reading) => reading,
                Err(fault) => {
                    self.previous = None;
                    return Some(Err(fault.within(&self.source)));
                }
            };
            let grid = &reading.puzzle.givens;
            if self.previous.take_if(|givens| games::solves(grid, givens)).is_some() {
                continue;
            }
            self.previous = Some(grid.clone());
            if reading.form == Form::Rows
                && let Some(game) = self.game(&reading.puzzle)
            {
                reading = Reading { layout: reading.layout, ..game.into() };
            }
            return Some(Ok(reading));
        }
    }
}
