//! Hands each line to the family of formats that claims it.

use std::collections::VecDeque;

use super::preamble::Preamble;
use crate::format::apps::{self, gnome, sections, solo};
use crate::format::cells::values::{CLASSIC_CELLS, SMALLEST_GRID};
use crate::format::cells::{Caveat, Mention, Parsed, ReadContext, ReadOptions, WrittenAs};
use crate::format::input::{FaultKind, InputLine, InputLines, LineEnd, ReadError, Result};
use crate::format::stated::{self, Heading, Side, Stated};
use crate::format::structured::{lists, opening, xml};
use crate::format::text::kind::{self, LineKind};
use crate::format::text::{column, margins, one_line, rows};
use crate::grid::Shape;

/// Every grid of a file: puzzles, and the solutions, marks and maps that go with them.
#[derive(Default)]
pub struct GridStream {
    lines: InputLines,
    context: ReadContext,
    found: VecDeque<Result<Parsed>>,
    has_found: bool,
    /// Whether the last puzzle stood on one line, as in a table of records.
    is_after_record: bool,
    heading: Heading,
    /// Whether what follows the last grid has been looked at, and so has arrived.
    has_looked: bool,
    /// Whether the fast path has seen that the next line is for it too.
    is_next_plain: bool,
}

impl GridStream {
    pub fn new(lines: InputLines, options: ReadOptions) -> Self {
        Self { lines, context: ReadContext { options, ..Default::default() }, ..Self::default() }
    }

    #[inline]
    pub fn take(&mut self) -> Option<Result<Parsed>> {
        if self.found.is_empty()
            && let Some((bytes, ending)) = self.plain_line()
        {
            return Some(Ok(one_line::classic(&bytes, ending)));
        }
        self.peek(0);
        self.found.pop_front()
    }

    /// The fast path. It knows no titles, so the first puzzle never takes it.
    #[inline]
    fn plain_line(&mut self) -> Option<([u8; CLASSIC_CELLS], LineEnd)> {
        let is_plain = std::mem::take(&mut self.is_next_plain);
        if !(self.has_found && !self.heading.has_rules && self.context.allows_classic()) {
            return None;
        }
        self.lines.take_raw(|bytes, ending, rest| {
            self.is_next_plain = rest.first_chunk().is_some_and(one_line::is_classic);
            let is_bare = self.is_next_plain || !may_hold_rules(rest);
            let is_taken = is_bare && (is_plain || one_line::is_classic(bytes));
            self.is_next_plain &= is_taken;
            self.has_looked &= !is_taken;
            is_taken.then_some((*bytes, ending))
        })
    }

    /// The grid at `index` among those still to come. It may wait for input.
    pub fn peek(&mut self, index: usize) -> Option<&Result<Parsed>> {
        if index < self.found.len() {
            return self.found.get(index);
        } else if let Some((bytes, ending)) = self.plain_line() {
            self.found.push_back(Ok(one_line::classic(&bytes, ending)));
        } else {
            let found = self.read_on();
            self.has_found = true;
            if let Some(Ok(last)) = found.last() {
                self.context.symbols = last.puzzle.symbols;
                self.is_after_record = last.form == WrittenAs::Other;
            }
            if self.found.is_empty() {
                self.found = found.into();
            } else {
                self.found.extend(found);
            }
        }
        self.found.get(index)
    }

    /// Whether the next grid is worth a look, and can be had without a long wait.
    #[inline]
    pub fn has_more_at_hand(&self) -> bool {
        !self.found.is_empty() || self.has_looked
    }

    /// Passes over grids that have been peeked at.
    pub fn skip(&mut self, count: usize) {
        self.found.drain(..count);
    }

    /// The number of the first line that has not been read, if there is one.
    pub fn next_line(&mut self) -> Option<usize> {
        self.lines.peek().map(|line| line.number)
    }

    /// Gives up on the rest of the file.
    pub fn stop(&mut self) {
        self.found.clear();
        self.lines.stop();
    }

    /// Reads until something is found, or the input ends.
    fn read_on(&mut self) -> Vec<Result<Parsed>> {
        let mut preamble = Preamble::default();
        self.lines.taken.clear();
        while let Some(line) = self.lines.peek() {
            if let Err(fault) = preamble.admit(line) {
                self.lines.stop();
                return vec![Err(fault)];
            }
            let gathered = preamble.stated.gather(&mut self.lines, Side::Above);
            gathered.passed.into_iter().for_each(|line| preamble.add(line));
            if gathered.is_cut_off || preamble.stated.needs_no_grid(&mut self.lines) {
                match self.without_grid(&mut preamble) {
                    Some(found) => return vec![found],
                    None => continue,
                }
            } else if gathered.has_grown {
                continue;
            }
            let mut context = preamble.settle(self.context);
            if stated::is_jigsaw_ahead(&mut self.lines) {
                context = context.for_jigsaw();
            }
            let Some(line) = self.lines.next() else { break };
            let mut found = self.dispatch(line, &mut preamble, context);
            found.retain(|grid| fault_of(grid, FaultKind::Boxes).is_none());
            if !found.is_empty() {
                return self.with_rules(found, preamble.stated);
            }
        }
        let fault = self.lines.failure.take().map(Err);
        let last = fault.or_else(|| self.without_grid(&mut preamble));
        last.or((!self.has_found).then(|| Err(preamble.without_puzzle()))).into_iter().collect()
    }

    /// The killer that has no grid, or the fault of rules that need one.
    fn without_grid(&mut self, preamble: &mut Preamble) -> Option<Result<Parsed>> {
        let stated = Some(std::mem::take(&mut preamble.stated)).filter(Stated::has_rules)?;
        // A title at the end of a file has lost no puzzle.
        if self.has_found && stated.is_title() {
            return None;
        }
        let (above, context) = (stated.len(), preamble.settle(self.context));
        let mentions = self.mentions(&stated, None, true);
        let found = self.heading.apply(stated, above, Ok(None), context);
        titled(vec![with_caveats(found, mentions)], preamble.title()).pop()
    }

    /// Gives the first of the grids the rules above them, and the last those below.
    fn with_rules(&mut self, found: Vec<Result<Parsed>>, mut first: Stated) -> Vec<Result<Parsed>> {
        let last = found.len() - 1;
        let ruled = |(index, grid): (usize, Result<Parsed>)| {
            let mut stated = std::mem::take(&mut first);
            let above = stated.len();
            if last == 0 && stated.is_empty() {
                let own = self.lines.taken.iter().filter(|line| !kind::is_comment(line));
                own.for_each(|line| stated.add_trailing_title(line));
            }
            if index == last {
                self.gather_below(&mut stated, &grid);
            }
            let title = grid.as_ref().ok().and_then(|parsed| parsed.puzzle.title.as_deref());
            let mentions = self.mentions(&stated, title, index == last && self.has_looked);
            let grid = with_caveats(grid, mentions);
            if stated.is_empty() && self.heading.is_empty() {
                return grid;
            }
            self.heading.apply(stated, above, grid.map(Some), self.context)
        };
        found.into_iter().enumerate().map(ruled).collect()
    }

    /// The variants that a puzzle's title and lines speak of, and perhaps its footer.
    fn mentions(&mut self, stated: &Stated, title: Option<&str>, has_footer: bool) -> Vec<Caveat> {
        let mut lines = std::mem::take(&mut self.lines.taken);
        if stated.has_list() {
            return Vec::new();
        } else if has_footer {
            lines.extend(stated::footer(&mut self.lines));
        }
        // The tags of XML and the keys of JSON have been judged already.
        lines.retain(|line| !line.text.trim_start().starts_with('<') && !line.text.contains("\":"));
        // In a grid with one cell a line, an X is a blank.
        if lines.iter().filter(|line| column::is_one_cell(line)).count() >= SMALLEST_GRID {
            lines.retain(|line| !column::is_one_cell(line));
        }
        let texts = lines.iter().flat_map(stated::pieces).map(|piece| piece.text).chain(title);
        texts.flat_map(Mention::all_in).map(Caveat::Mention).collect()
    }

    fn gather_below(&mut self, stated: &mut Stated, grid: &Result<Parsed>) {
        let parsed = grid.as_ref().ok();
        // A puzzle on one line is answered at once, since the next may be a long time coming.
        self.has_looked = parsed.is_some_and(|parsed| parsed.form != WrittenAs::Other)
            || self.heading.has_rules
            || !stated.is_empty()
            || self.lines.has_peeked()
            || may_hold_rules(self.lines.at_hand());
        if self.has_looked && parsed.is_none_or(|it| it.puzzle.rules().as_classic().is_some()) {
            stated.gather(&mut self.lines, Side::Below);
        }
    }

    /// Reads what starts at this line, or else adds the line to the preamble.
    fn dispatch(
        &mut self,
        line: InputLine,
        preamble: &mut Preamble,
        context: ReadContext,
    ) -> Vec<Result<Parsed>> {
        let lines = &mut self.lines;
        let context = self.heading.settle(&preamble.stated, context);
        if let Some(found) = gnome::read_shared(&line, context) {
            return titled(vec![found], preamble.comment());
        } else if kind::is_comment(&line) {
            preamble.add(line);
            return Vec::new();
        } else if xml::starts(&line) {
            return apps::read_xml(line, lines, context);
        } else if let Some(start) = opening::find(&line) {
            return lists::read(line, start, lines, context, apps::read_object);
        } else if solo::starts_save(&line) {
            return vec![solo::read_save(&line, lines, context)];
        }
        let found = read_line(&line, context);
        if !found.is_empty() {
            return titled(found, preamble.comment());
        }
        let is_row = matches!(LineKind::of(&line), LineKind::Row | LineKind::Rule);
        let is_delimited = margins::delimiter(&line.text).is_some();
        lines.put_back([line].into_iter());
        if let Some(found) =
            rows::read_by_column(lines, context).or_else(|| column::read(lines, context))
        {
            return titled(found, preamble.title());
        } else if is_row {
            let mut found = read_rows(lines, preamble.last.as_ref(), context);
            // Among records, a square of empty fields is a gap in the table.
            let is_record = |next: &InputLine| !read_line(next, context).is_empty();
            if is_delimited && (self.is_after_record || lines.peek().is_some_and(is_record)) {
                let is_empty = |grid: &Parsed| grid.puzzle.givens.filled().is_empty();
                found.retain(|grid| !grid.as_ref().is_ok_and(is_empty));
            }
            return titled(found, preamble.title());
        } else if let Some(line) = lines.next() {
            preamble.add(line);
        }
        Vec::new()
    }
}

/// Whether something other than a plain puzzle has arrived.
fn may_hold_rules(ahead: &[u8]) -> bool {
    let ahead = ahead.trim_ascii_start();
    !ahead.is_empty() && !ahead.first_chunk().is_some_and(one_line::is_classic)
}

fn with_caveats(found: Result<Parsed>, caveats: Vec<Caveat>) -> Result<Parsed> {
    let mut parsed = found?;
    parsed.caveats.extend(caveats);
    Ok(parsed)
}

/// The grid's fault, if it has one of this kind.
pub fn fault_of(grid: &Result<Parsed>, kind: FaultKind) -> Option<&ReadError> {
    grid.as_ref().err().filter(|fault| fault.kind() == kind)
}

/// A title belongs to the first grid under it.
fn titled(mut found: Vec<Result<Parsed>>, title: Option<&str>) -> Vec<Result<Parsed>> {
    if let Some(Ok(first)) = found.first_mut() {
        first.entitle(title);
    }
    found
}

/// The puzzles on this line, if it is meant to hold whole ones.
pub fn read_line(line: &InputLine, context: ReadContext) -> Vec<Result<Parsed>> {
    stated::one_line::keyed(line, context, read_unkeyed)
        .map_or_else(|| read_unkeyed(line, context), |found| vec![found])
}

fn read_unkeyed(line: &InputLine, context: ReadContext) -> Vec<Result<Parsed>> {
    let mut found = apps::read_line(line, context);
    if found.is_empty() {
        found.extend(stated::one_line::mapped(line, context));
    }
    line.whole().limit(if found.is_empty() { one_line::read(line, context) } else { found })
}

/// Reads grids in rows, and the sections that a save adds after the last.
fn read_rows(
    lines: &mut InputLines,
    above: Option<&InputLine>,
    context: ReadContext,
) -> Vec<Result<Parsed>> {
    let is_puzzle =
        |line: &InputLine| stated::is_heading(line) || !read_line(line, context).is_empty();
    let mut found = rows::read(lines, above, context, &is_puzzle);
    if let Some(last) = found.last_mut()
        && let Ok(Parsed { puzzle, .. }) = last
        && puzzle.shape() == Shape::USUAL
        && let Err(fault) = sections::resume(puzzle, lines, context)
    {
        *last = Err(fault);
    }
    found
}
