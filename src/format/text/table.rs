//! Finds the square grids in rows of cells, under labels, padding and rules.

use std::cmp::Reverse;

use itertools::Itertools;

use super::kind::{self, LineKind};
use super::margins::is_bar;
use super::split::{BarFrame, Splitting};
use crate::format::cells::values::{USUAL_SIDES, bare};
use crate::format::input::{InputLine, Result, Word};
use crate::grid::Shape;

pub type BlockLine = (LineKind, InputLine);

#[derive(Clone)]
pub struct TableRow<'a> {
    pub line: &'a InputLine,
    pub cells: Vec<Word<'a>>,
    /// Whether the row has no digit, so that it is either a row of blanks or mere padding.
    spare: bool,
}

impl TableRow<'_> {
    /// Points at the first cell too many, or at where one is missing.
    pub fn check(&self, side: usize) -> Result<()> {
        let found = self.cells.len();
        if found == side {
            return Ok(());
        }
        let end = self.cells.last().map_or(self.line.whole(), |last| last.end());
        let place = self.cells.get(side).unwrap_or(&end);
        Err(place.fault(format!("expected {side} cells in this row, but found {found}")))
    }
}

#[derive(Clone)]
pub struct RowTable<'a> {
    pub style: Splitting,
    pub rows: Vec<TableRow<'a>>,
    /// The number of cells that most rows have.
    pub width: usize,
}

impl<'a> RowTable<'a> {
    pub fn new(block: &'a [BlockLine], style: Splitting) -> Self {
        let rows = || block.iter().filter(|(kind, _)| *kind == LineKind::Row).map(|(_, line)| line);
        let is_in_use = |blank| rows().any(|line| line.text.contains(blank));
        let used: Vec<char> = "-*+_—".chars().filter(|&blank| is_in_use(blank)).collect();
        let has_rules = || block.iter().any(|(kind, _)| *kind == LineKind::Rule);
        let frame =
            (style == Splitting::Bars).then(|| BarFrame::of(&rows().collect_vec(), has_rules()));
        let split =
            |line| frame.flatten().map_or_else(|| style.cells(line), |frame| frame.cells(line));
        let row = |(kind, line): &'a BlockLine| {
            let ruled = *kind == LineKind::Rule && used.contains(&kind::blank_of_rule(line)?);
            let cells = (ruled || *kind == LineKind::Row).then(|| split(line))?;
            let spare = ruled || cells.iter().all(is_empty);
            let spacer = line.text.chars().all(|c| c.is_whitespace() || is_bar(c));
            (!cells.is_empty() || !spacer).then_some(TableRow { line, cells, spare })
        };
        let mut rows: Vec<_> = block.iter().filter_map(row).collect();
        let all_spare = rows.iter().all(|row| row.spare);
        let counts = rows.iter().filter(|row| all_spare || !row.spare).counts_by(|r| r.cells.len());
        let likeliest = |&(width, rows): &(usize, usize)| (rows, is_side(width), width);
        let width = counts.into_iter().max_by_key(likeliest).map_or(0, |(width, _)| width);
        rows.retain(|row| row.cells.len() == width || !row.spare);
        Self { style, rows, width }
    }

    /// The way of splitting on which most rows agree.
    pub fn likeliest(block: &'a [BlockLine]) -> Option<Self> {
        let tables = Splitting::ALL.into_iter().map(|style| Self::new(block, style));
        let usable = tables.filter(|table| table.width >= 4 && table.style != Splitting::Pairs);
        usable.min_by_key(|it| {
            Reverse((it.style == Splitting::Fields, it.fitting(), is_side(it.width), it.width))
        })
    }

    /// The number of rows that have the usual width.
    pub fn fitting(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.len() == self.width).count()
    }

    pub fn is_blank(&self) -> bool {
        self.rows.iter().all(|row| row.spare)
    }

    /// The table without its labels and padding, if that leaves whole grids.
    pub fn squared(mut self) -> Option<Self> {
        self.drop_labels();
        // A padded 9×9 is likelier than a 10×10, and a 9×9 that lost a row likelier than an 8×8.
        let as_it_is = Some(self.width).filter(|width| USUAL_SIDES.contains(width));
        let narrower = USUAL_SIDES.into_iter().filter(|&side| {
            self.style == Splitting::Fields && side < self.width && (side >= 9 || self.width < 9)
        });
        let mut sides = as_it_is.into_iter().chain(narrower).chain([self.width]);
        sides.find_map(|side| (side >= 4).then(|| self.clone().with_side(side))?)
    }

    fn drop_labels(&mut self) {
        let filled = self.rows.iter().filter(|row| !row.spare).cloned().collect_vec();
        let Some((header, below)) = filled.split_first() else { return };
        let names_columns =
            |corner| count_up(header.cells.iter().skip(corner).filter(|c| !is_empty(c)));
        let are_labelled = |rows: &[TableRow]| {
            rows.len() < self.width && count_up(rows.iter().filter_map(|row| row.cells.first()))
        };
        // Under an empty corner, nine labelled rows are a 9×9 whatever the columns are called.
        let is_header = names_columns(0)
            || names_columns(1)
            || (below.len() == 9 && header.cells.first().is_some_and(is_empty));
        let rows = if is_header && are_labelled(below) { below } else { &filled };
        if are_labelled(rows) {
            self.rows = rows.to_vec();
            self.rows
                .iter_mut()
                .for_each(|row| row.cells = row.cells.iter().skip(1).copied().collect());
            self.width -= 1;
        } else if self.rows.len() == self.width + 1 {
            let is_header = match self.rows[0].spare {
                true => self.style == Splitting::Bars,
                false => count_up(header.cells.iter()),
            };
            if is_header {
                self.rows.remove(0);
            }
        }
    }

    fn with_side(mut self, side: usize) -> Option<Self> {
        if side < self.width {
            let is_spare =
                |col| self.rows.iter().all(|row| row.cells.get(col).is_none_or(is_empty));
            let columns = unpadded(&(0..self.width).map(is_spare).collect_vec(), side)?;
            // A separator may follow every row but the last. That one may end in an empty field
            // only where those are blanks, or else it has lost a cell.
            let has_gaps =
                self.rows.iter().any(|row| row.cells.iter().take(side - 1).any(is_empty));
            let is_bare = |last: &TableRow| {
                last.cells.len() == side
                    && (has_gaps || !is_empty(&last.cells[side - 1]))
                    && columns.last() < Some(&side)
            };
            let fitting = self.fitting() + usize::from(self.rows.last().is_some_and(is_bare));
            if columns.len() != side || fitting < self.rows.len() {
                return None;
            }
            for row in &mut self.rows {
                row.cells = columns.iter().map(|&col| row.cells[col]).collect();
            }
            self.width = side;
        }
        // A date or a number may stand right above or below the grid.
        let is_caption = |row: &TableRow| row.cells.len() != side && !kind::is_suspect(row.line);
        while !self.rows.len().is_multiple_of(side) {
            if is_caption(&self.rows[0]) {
                self.rows.remove(0);
            } else if self.rows.pop_if(|row| is_caption(row)).is_none() {
                break;
            }
        }
        let spare = self.rows.iter().map(|row| row.spare).collect_vec();
        let readings = unpadded(&spare, side).into_iter().chain(without_band_gaps(&spare, side));
        let kept = readings.dedup().exactly_one().ok()?;
        self.rows = kept.into_iter().map(|index| self.rows[index].clone()).collect();
        Some(self)
    }
}

fn is_side(width: usize) -> bool {
    !Shape::with_side(width).is_empty()
}

fn is_empty(cell: &Word) -> bool {
    cell.text.trim().is_empty()
}

/// Whether the words are labels such as `1 2 3`, `A B C` or `r0 r1 r2`.
fn count_up<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> bool {
    let rank = |word: &Word| match bare(word.text).trim_end_matches(':').as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A'),
        _ => bare(word.text).trim_matches(|c: char| !c.is_ascii_digit()).parse().ok(),
    };
    let Some(ranks) = words.map(rank).collect::<Option<Vec<u8>>>() else { return false };
    // Row labels skip I, which looks like 1.
    let follows = |(a, b): (&u8, &u8)| a.checked_add(1) == Some(*b) || (*a, *b) == (7, 9);
    ranks.len() >= 4 && ranks[0] <= 1 && ranks.iter().tuple_windows().all(follows)
}

/// Which rows (or columns) make whole grids, given those that are spare. There is no answer where
/// an empty row could be either padding or a row of blanks.
fn unpadded(spare: &[bool], side: usize) -> Option<Vec<usize>> {
    let needed = spare.iter().positions(|spare| !spare).collect_vec();
    // Where the rows fill their grids exactly, none is left over to be padding.
    if spare.len() == needed.len().max(1).next_multiple_of(side) {
        return Some((0..spare.len()).collect());
    } else if needed.len().is_multiple_of(side) {
        return Some(needed).filter(|needed| !needed.is_empty());
    }
    let (mut kept, mut free) = (Vec::new(), 0);
    while let Some(&first) = needed.get(needed.partition_point(|&row| row < free)) {
        let start = first.min(spare.len().checked_sub(side)?);
        let could_start_earlier = start > free && spare[start + side - 1];
        if start < free || could_start_earlier {
            return None;
        }
        free = start + side;
        kept.extend(start..free);
    }
    Some(kept)
}

/// The rows of one grid that has a spare row after each band, and perhaps one above it.
fn without_band_gaps(spare: &[bool], side: usize) -> Option<Vec<usize>> {
    let period = Shape::with_side(side).first()?.box_rows() + 1;
    let rows = |above: usize| {
        let (gaps, rows): (Vec<_>, Vec<_>) =
            (0..spare.len()).partition(|row| (row + 1 - above).is_multiple_of(period));
        (rows.len() == side && gaps.iter().all(|&gap| spare[gap])).then_some(rows)
    };
    (0..=1).filter_map(rows).exactly_one().ok()
}

/// The box shape that bars, rules or gaps show.
pub fn shape(rows: &[TableRow], block: &[&InputLine], style: Splitting) -> Option<Shape> {
    let side = rows.len();
    let across = rows[0].cells.iter().tuple_windows().map(|(left, right)| {
        let between = rows[0].line.text.get(left.end().at..right.at).unwrap_or_default();
        between.chars().filter(|&c| is_bar(c) || style == Splitting::Characters).collect::<String>()
    });
    let down = rows.iter().tuple_windows().map(|(upper, lower)| {
        let between =
            block.iter().filter(|l| (upper.line.number + 1..lower.line.number).contains(&l.number));
        between.map(|line| line.text.trim()).collect_vec()
    });
    let by_columns = period(&across.collect_vec()).map(|cols| (side / cols, cols));
    let (rows, cols) = by_columns.or(period(&down.collect_vec()).map(|rows| (rows, side / rows)))?;
    Shape::new(rows, cols).filter(|shape| shape.side() == side)
}

/// How many cells apart the borders of boxes are, if they differ from the other borders.
fn period<T: PartialEq>(borders: &[T]) -> Option<usize> {
    let period = borders.iter().position(|border| *border != borders[0])? + 1;
    let fits =
        |(index, border)| (border != &borders[0]) == usize::is_multiple_of(index + 1, period);
    borders.iter().enumerate().all(fits).then_some(period)
}
