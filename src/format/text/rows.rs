//! Grids that are written as rows: plain, framed, CSV and Markdown, with values or pencil marks.
//!
//! Rows are read a paragraph at a time, so a grid that lost a row cannot take its neighbour's.

use itertools::Itertools;

use super::kind::{self, LineKind};
use super::margins::{self, is_bar};
use super::spaces::{self, MOST_ROWS};
use super::split::Splitting;
use super::table::{self, BlockLine, RowTable, TableRow};
use super::{maps, one_line};
use crate::format::cells::{
    self, Parsed, ReadContext, WrittenAs, cages, is_recognised, regions, values,
};
use crate::format::input::{InputLine, InputLines, Result, Word};
use crate::format::write::Template;
use crate::grid::{MAX_SIDE, Rule, Shape};

/// The most bytes held at a time.
const MOST_BYTES: usize = 1 << 20;
/// Rows up to this wide are gathered into a grid, if only to say that it is too large.
const WIDEST: usize = 36;
/// No grid has more lines, with its rules and gaps.
const MOST_FRAME_LINES: usize = 4 * WIDEST;
/// The most empty lines between two bands of a grid.
const WIDEST_GAP: usize = 4;

/// Tells a line that holds a whole puzzle, and so ends the rows above it.
pub type IsPuzzle<'a> = &'a dyn Fn(&InputLine) -> bool;

/// Reads the grids that start at the next line, which must be a row or a rule. `above` is the last
/// line that was taken for text.
pub fn read(
    lines: &mut InputLines,
    above: Option<&InputLine>,
    context: ReadContext,
    is_puzzle: IsPuzzle,
) -> Vec<Result<Parsed>> {
    let mut block = paragraph(lines, is_puzzle);
    loop {
        let found = grids(&block, context);
        if found.iter().any(is_recognised) {
            return found;
        }
        let lacks_rows = |&(width, rows): &(usize, usize)| rows < width && width <= WIDEST;
        let short = size(&block).filter(lacks_rows).filter(|_| block.len() < MOST_FRAME_LINES);
        let has_grown = short.is_some_and(|(width, rows)| {
            add_band(&mut block, (width, rows), lines, is_puzzle)
                || add_spoilt_row(&mut block, width, above, lines, is_puzzle)
        });
        if !has_grown {
            return damaged(&block, found, lines.peek(), context);
        }
    }
}

/// Whether the line is a row of this side, perhaps with a label, or with a cell too many or few.
pub fn is_row_of(line: &InputLine, side: usize) -> bool {
    let is_cell = |cell: &Word| {
        let text = cell.text.trim().trim_end_matches(':');
        let is_letter = text.starts_with(|c: char| c.is_alphabetic()) && !values::is_blank(text);
        margins::is_cell(text) && (side > values::CLASSIC_SIDE || !is_letter)
    };
    let fits = |style: &Splitting| {
        let cells = style.cells(line);
        let unlabelled = &cells[usize::from(cells.len() > side)..];
        cells.len().abs_diff(side) <= 1 && unlabelled.iter().all(is_cell)
    };
    // Other figures, taken a character at a time, would often have as many cells as a row.
    let is_compact = || {
        let pieces = margins::body(line).split(margins::is_spacing);
        pieces.map(|piece| piece.text.len()).skip(1).all_equal()
    };
    LineKind::of(line) == LineKind::Row
        && ([Splitting::Fields, Splitting::Bars, Splitting::Words].iter().any(fits)
            || (fits(&Splitting::Characters) && is_compact()))
}

/// Reads the unframed grids that start at the next line, if their blank is a space.
pub fn read_by_column(lines: &mut InputLines, context: ReadContext) -> Option<Vec<Result<Parsed>>> {
    let (side, rows) = values::USUAL_SIDES
        .into_iter()
        .find_map(|side| Some((side, spaces::take_rows(lines, side)?)))?;
    let block = rows.into_iter().map(|line| (LineKind::Row, line)).collect_vec();
    let read = |rows: &[BlockLine]| {
        let found =
            by_column(rows, context).map_or_else(|| grids(rows, context), |it| vec![Ok(it)]);
        if found.iter().any(is_recognised) { found } else { damaged(rows, found, None, context) }
    };
    Some(block.chunks(side).flat_map(read).collect())
}

/// The width of the block's table, and how many rows it has.
fn size(block: &[BlockLine]) -> Option<(usize, usize)> {
    RowTable::likeliest(block).map(|table| (table.width, table.rows.len()))
}

/// The rows and rules up to an empty line, a line of text or the top of the next frame.
fn paragraph(lines: &mut InputLines, is_puzzle: IsPuzzle) -> Vec<BlockLine> {
    let (mut block, mut rows, mut bytes) = (Vec::<BlockLine>::new(), 0, 0);
    while rows < MOST_ROWS
        && bytes < MOST_BYTES
        && let Some(line) = lines.peek()
    {
        let kind = LineKind::of(line);
        let belongs = match (kind, block.last()) {
            (LineKind::Rule, Some((LineKind::Rule, above))) if rows > 0 => {
                [line, above].into_iter().any(|rule| kind::blank_of_rule(rule).is_some())
            }
            (LineKind::Rule, _) => true,
            (LineKind::Row, _) => !is_puzzle(line),
            _ => false,
        };
        bytes += line.text.len();
        let belongs =
            belongs && !block.last().is_some_and(|last| maps::starts_under(rows, &last.1, lines));
        let is_inside = belongs || (kind == LineKind::Empty && frame_goes_on(&block, lines));
        if !is_inside {
            break;
        }
        rows += usize::from(kind == LineKind::Row);
        block.extend(lines.next().map(|line| (kind, line)));
    }
    block
}

/// Whether the next line, which is empty, stands between two rows inside a frame.
fn frame_goes_on(block: &[BlockLine], lines: &mut InputLines) -> bool {
    let is_framed = |line: &InputLine| line.text.trim_start().starts_with(is_bar);
    if !matches!(block, [(LineKind::Rule, _), .., (LineKind::Row, last)] if is_framed(last)) {
        return false;
    }
    let empty = lines.next();
    let goes_on =
        lines.peek().is_some_and(|next| is_framed(next) && LineKind::of(next) == LineKind::Row);
    lines.put_back(empty.into_iter());
    goes_on
}

/// An empty line parts puzzles in one file and bands in another. Adds the next paragraph if the
/// grid has room for it.
fn add_band(
    block: &mut Vec<BlockLine>,
    (width, rows): (usize, usize),
    lines: &mut InputLines,
    is_puzzle: IsPuzzle,
) -> bool {
    let empty = std::iter::from_fn(|| lines.next_if(|line| LineKind::of(line) == LineKind::Empty));
    let mut band: Vec<_> = empty.take(WIDEST_GAP).map(|line| (LineKind::Empty, line)).collect();
    let gap = band.len();
    band.extend(paragraph(lines, is_puzzle));

    // Where bands are one line apart, two lines end the puzzle.
    let gaps = block.chunk_by(|a, b| a.0 == b.0).filter(|run| run[0].0 == LineKind::Empty);
    let gaps = gaps.map(<[_]>::len).collect_vec();
    let ends = gaps.len() + 1 < rows && gaps.iter().max().is_some_and(|&widest| gap > widest);
    let fits = size(&band).is_some_and(|(across, more)| across == width && rows + more <= width);
    if fits && !ends {
        block.extend(band);
    } else {
        lines.put_back(band.into_iter().map(|(_, line)| line));
    }
    fits && !ends
}

/// A slip can make a row look like text. Adds such a row from just below or above the block, so
/// that the slip is reported rather than a missing row.
fn add_spoilt_row(
    block: &mut Vec<BlockLine>,
    width: usize,
    above: Option<&InputLine>,
    lines: &mut InputLines,
    is_puzzle: IsPuzzle,
) -> bool {
    let is_spoilt = |line: &InputLine| {
        matches!(LineKind::of(line), LineKind::Text | LineKind::Comment | LineKind::Label)
            && kind::is_spoilt_row(line, width)
            && !is_puzzle(line)
    };
    let first = block[0].1.number;
    if let Some(line) = lines.next_if(is_spoilt) {
        block.push((LineKind::Row, line));
    } else if let Some(line) = above.filter(|line| line.number + 1 == first && is_spoilt(line)) {
        block.insert(0, (LineKind::Row, line.clone()));
    } else {
        return false;
    }
    true
}

/// The grids of the first style that reads any. If none does, the faults of the first that gives
/// whole grids.
fn grids(block: &[BlockLine], context: ReadContext) -> Vec<Result<Parsed>> {
    let mut faults = Vec::new();
    for style in Splitting::ALL {
        let table = RowTable::new(block, style);
        if table.rows.len().is_multiple_of(16) && are_small_puzzles(&table, context) {
            return small_puzzles(&table, context);
        }
        let Some(table) = table.squared() else { continue };
        let several = table.rows.len() > table.width;
        // Four bars make four cells of a row of 16, too.
        if several && style == Splitting::Bars && table.width < values::CLASSIC_SIDE {
            continue;
        }
        let read = |rows: &[TableRow]| grid(rows, &lines_of(block, rows, several), style, context);
        let found = table.rows.chunks(table.width).map(read).collect_vec();
        if 2 * found.iter().filter(|found| is_recognised(found)).count() >= found.len() {
            return found;
        }
        if faults.is_empty() && RowTable::likeliest(block).is_some_and(|best| best.style == style) {
            faults = found;
        }
    }
    by_column(block, context).map_or(faults, |reading| vec![Ok(reading)])
}

/// A grid's own lines: the whole block with its frame, unless other grids share it.
fn lines_of<'a>(block: &'a [BlockLine], rows: &[TableRow], shared: bool) -> Vec<&'a InputLine> {
    let index = |row: &TableRow| block.partition_point(|(_, line)| line.number < row.line.number);
    let own = if shared { &block[index(&rows[0])..=index(&rows[rows.len() - 1])] } else { block };
    own.iter().map(|(_, line)| line).collect()
}

fn grid(
    rows: &[TableRow],
    lines: &[&InputLine],
    style: Splitting,
    context: ReadContext,
) -> Result<Parsed> {
    rows.iter().try_for_each(|row| row.check(rows.len()))?;
    let words = rows.iter().flat_map(|row| row.cells.iter().copied()).collect_vec();
    let reading = cells::read(&words, context.shaped(table::shape(rows, lines, style)))?;
    Ok(laid_out(reading, lines, &words))
}

fn laid_out(reading: Parsed, lines: &[&InputLine], words: &[Word]) -> Parsed {
    if reading.form == WrittenAs::MarkedRows {
        return Parsed { layout: Template::Framed, ..reading };
    }
    let layout = Template::of_text(lines, words, &reading.puzzle.givens);
    Parsed { layout, form: WrittenAs::Rows, ..reading }
}

/// A grid whose blank is a space.
fn by_column(block: &[BlockLine], context: ReadContext) -> Option<Parsed> {
    let rows = block.iter().filter(|(kind, _)| *kind == LineKind::Row).map(|(_, line)| line);
    let rows = Some(rows.collect_vec()).filter(|r| !Shape::with_side(r.len()).is_empty())?;
    let words = spaces::cells(&rows)?;
    let stacks = rows[0].text.trim().trim_matches(is_bar).split(is_bar).count();
    let shape = Shape::new(stacks, rows.len() / stacks);
    let reading = cells::read(&words, context.shaped(shape)).ok()?;
    let lines = block.iter().map(|(_, line)| line).collect_vec();
    let reading = laid_out(reading, &lines, &words);
    // Rows that stop short have no place for their last digits.
    let ragged = words.iter().any(|word| word.text.is_empty());
    Some(if ragged { Parsed { layout: Template::Spaced, ..reading } } else { reading })
}

/// Lines of sixteen cells are 4×4 puzzles or rows of a 16×16. Symbols above 4 decide.
fn are_small_puzzles(table: &RowTable, context: ReadContext) -> bool {
    let is_small = |row: &&TableRow| row.cells.iter().all(|cell| one_line::is_small(cell.text));
    let (small, rows) = (table.rows.iter().filter(is_small).count(), table.rows.len());
    let is_compact =
        |row: &TableRow| !margins::body(row.line).text.trim().contains([' ', ',', ';', '\t']);
    table.width == 16
        && match context.options.shape {
            Some(shape) => shape.side() == 4,
            None if rows == 16 => small == rows && table.rows.iter().all(is_compact),
            None => 2 * small > rows && !table.is_blank(),
        }
}

fn small_puzzles(table: &RowTable, context: ReadContext) -> Vec<Result<Parsed>> {
    let read = |row: &TableRow| {
        row.check(16)?;
        let reading = cells::read(&row.cells, context)?;
        let layout = Template::of_text(&[row.line], &row.cells, &reading.puzzle.givens);
        Ok(Parsed { layout, ..reading })
    };
    table.rows.iter().map(read).collect()
}

/// Says what is wrong with rows that make no grid. A lone line may be only a date or a number.
fn damaged(
    block: &[BlockLine],
    faults: Vec<Result<Parsed>>,
    next: Option<&InputLine>,
    context: ReadContext,
) -> Vec<Result<Parsed>> {
    let Some(table) = RowTable::likeliest(block).filter(|table| !table.is_blank()) else {
        return Vec::new();
    };
    let (side, rows) = (table.width, &table.rows);
    // A line of a cage starts or ends with its sum.
    let numbers = block.iter().map(|(_, line)| {
        line.text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
    });
    let are_cages = cages::are_all_sums(numbers.clone().filter_map(|mut it| it.next()))
        || cages::are_all_sums(numbers.filter_map(|mut it| it.next_back()));
    if are_small_puzzles(&table, context) {
        return small_puzzles(&table, context);
    } else if are_cages {
        return vec![Err(regions::refusal(Rule::Killer, rows[0].line.whole()))];
    } else if !faults.is_empty() {
        return faults;
    } else if table.fitting() < 2 && side != 9 && !rows.iter().any(|r| kind::is_suspect(r.line)) {
        return Vec::new();
    }
    let first = rows[0].line.whole().trim();
    // A tab at the end of each row must not make a 25×25 a 26×26.
    let meant = if rows.len() > MAX_SIDE { side.min(rows.len()) } else { side };
    let fault = if spaces::lacks_an_edge(block.iter().map(|(_, line)| line)) {
        first.fault(spaces::LOST_EDGE)
    } else if rows.len() == 1 && side != 9 {
        one_line::wrong_length(rows[0].cells.iter().copied(), first)
    } else if let Some(fault) = rows.iter().find_map(|row| row.check(side).err()) {
        fault
    } else if let Err(fault) = values::shapes(meant, context, first) {
        fault
    } else {
        let cause = format!("expected {side} rows of {side} cells, but found {}", rows.len());
        let last = rows[rows.len() - 1].line;
        match next.filter(|next| LineKind::of(next) == LineKind::Text) {
            _ if rows.len() > side => first.fault(cause),
            Some(next) => next.whole().fault(cause + " before this line"),
            None => last.whole().trim().end().fault(cause),
        }
    };
    vec![Err(fault)]
}
