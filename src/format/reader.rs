//! Hands each line to the family of formats that claims it.

use std::collections::VecDeque;
use std::io::Read;

use super::apps::{self, link, sections, solo};
use super::cells::{Parsed, ReadContext, ReadOptions, WrittenAs, games};
use super::input::{InputLine, InputLines, LineEnd, ReadError, Result};
use super::preamble::Preamble;
use super::structured::{lists, nested, xml};
use super::text::kind::{self, LineKind};
use super::text::{one_line, rows};
use crate::grid::{Grid, Puzzle};

/// Reading stops after this many lines without a puzzle, so that endless text gets an answer.
const LONGEST_PREAMBLE: usize = 100_000;
const EXPECTED: &str = "expected a puzzle, such as 9 rows of 9 cells or a line of 81";

/// The puzzles of a file, read as they are asked for. There is at least one puzzle or error.
pub fn read(
    input: Box<dyn Read + Send>,
    source: &str,
    options: ReadOptions,
) -> impl Iterator<Item = Result<Parsed>> + Send + use<> {
    Reader {
        lines: InputLines::new(input),
        source: source.into(),
        context: ReadContext { options, ..ReadContext::default() },
        preamble: Preamble::default(),
        found: VecDeque::new(),
        previous: None,
        if_empty: Some(ReadError::new("", "there is no puzzle here: the input is empty")),
    }
}

/// Whether an argument is meant as a puzzle, even a mistyped one, rather than as a file's name.
pub fn is_typed(text: &str) -> bool {
    let line = InputLine { number: 1, text: text.into(), ending: LineEnd::Unix };
    let has_folder = text.contains(['/', '\\']) && nested::start(&line).is_none();
    let has_extension = text.ends_with(|c: char| c.is_ascii_lowercase()) && text.contains('.');
    let cells = text.matches(|c: char| c.is_ascii_digit() || "._".contains(c)).count();
    match read_line(&line, ReadContext::default()) {
        _ if link::is_link(text) || text.contains('\n') => true,
        Some(found) => found.is_ok() || !has_folder,
        None => cells >= 12 && !has_folder && !has_extension,
    }
}

/// The puzzle on this line, if the line is meant to hold a whole one.
fn read_line(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    apps::read_line(line, context).or_else(|| one_line::read(line, context))
}

struct Reader {
    lines: InputLines,
    source: String,
    context: ReadContext,
    preamble: Preamble,
    found: VecDeque<Result<Parsed>>,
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
            let mut found = if line.number - *start.get_or_insert(line.number) < LONGEST_PREAMBLE {
                self.dispatch(line)
            } else {
                self.lines.stop();
                vec![Err(line
                    .whole()
                    .fault(format!("{EXPECTED}, within {LONGEST_PREAMBLE} lines")))]
            };
            if let Some(first) = found.first_mut()
                && let Some(refusal) = self.preamble.variant.take()
            {
                *first = Err(refusal);
            }
            if let Some(Ok(last)) = found.last() {
                self.context.symbols = last.puzzle.symbols;
            }
            self.found.extend(found);
        }
        self.preamble = Preamble::default();
        self.if_empty = None;
    }

    fn dispatch(&mut self, line: InputLine) -> Vec<Result<Parsed>> {
        let Self { lines, preamble, .. } = self;
        let context = self.context.shaped(preamble.shape());
        if kind::is_comment(&line) {
            preamble.add(LineKind::Comment, &line);
            return Vec::new();
        } else if xml::starts(&line) {
            return apps::read_xml(line, lines, context);
        } else if let Some(start) = nested::start(&line) {
            return lists::read(line, start, lines, context, apps::read_object);
        } else if solo::starts_save(&line) {
            return vec![solo::read_save(&line, lines, context)];
        } else if let Some(found) = read_line(&line, context) {
            return vec![found.map(|reading| reading.titled(preamble.comment()))];
        }
        let kind = LineKind::of(&line);
        if !matches!(kind, LineKind::Row | LineKind::Rule) {
            preamble.add(kind, &line);
            return Vec::new();
        }
        lines.put_back([line].into_iter());
        let mut found = rows::read(lines, context, &|line| read_line(line, context).is_some());
        if let Some(Ok(last)) = found.last_mut()
            && last.puzzle.geometry().side() == 9
            && let Err(fault) = sections::resume(&mut last.puzzle, lines, context)
        {
            found.pop();
            found.push(Err(fault));
        }
        let mut title = preamble.title();
        let titled = |found: Result<Parsed>| Ok(found?.titled(title.take()));
        found.into_iter().map(titled).collect()
    }

    #[inline]
    fn take(&mut self) -> Option<Result<Parsed>> {
        if self.found.is_empty() {
            // The fast path knows no titles, so the first puzzle never takes it.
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
    fn sequel(&mut self, index: usize, givens: &Grid) -> Option<&Parsed> {
        if self.found.len() <= index {
            self.advance();
        }
        self.found.get(index)?.as_ref().ok().filter(|next| games::continues(next, givens))
    }

    /// Joins the grids of a text save: givens, perhaps values, then pencil marks. Grids that do
    /// not end in pencil marks stay separate puzzles.
    fn game(&mut self, first: &Puzzle) -> Option<Puzzle> {
        let next = self.sequel(0, &first.givens)?;
        let values = (next.form == WrittenAs::Rows).then(|| next.puzzle.clone());
        let count = 1 + usize::from(values.is_some());
        let latest = values.as_ref().unwrap_or(first);
        let marked =
            self.sequel(count - 1, &latest.givens).filter(|r| r.form == WrittenAs::MarkedRows)?;
        let puzzle = games::join(first, values.as_ref(), &marked.puzzle);
        self.found.drain(..count);
        Some(puzzle)
    }
}

impl Iterator for Reader {
    type Item = Result<Parsed>;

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
            if reading.form == WrittenAs::Rows
                && let Some(game) = self.game(&reading.puzzle)
            {
                reading = Parsed { layout: reading.layout, ..game.into() };
            }
            return Some(Ok(reading));
        }
    }
}
