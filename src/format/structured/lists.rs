//! Finds the puzzles in JSON and in programs' lists, under whatever keys they stand.

use itertools::Itertools;

use super::scanner;
use super::states::{self, GameStage};
use super::tree::{DataKind, DataNode};
use crate::format::cells::values::{
    self, CLASSIC_CELLS, LARGEST_SIDE, SMALLEST_GRID, SMALLEST_SIDE, commonest,
};
use crate::format::cells::{self, Parsed, ReadContext};
use crate::format::input::{InputLine, InputLines, MOST_PUZZLES, Result, Word};
use crate::format::text::one_line;
use crate::format::write::Template;
use crate::grid::Shape;

/// Parts of the keys under which a grid is something other than a puzzle.
const ASIDES: &str = "solution solved answer candidate mark note mask history undo redo";
const COORDINATES: &str = "this is a list of cells with their coordinates, which is not read; \
    write the puzzle as 9 lists of 9 cells or a string of 81";
const LARGEST_GRID: usize = LARGEST_SIDE * LARGEST_SIDE;
/// A list of cells that is no square is a damaged grid from this length on. A shorter one is more
/// likely hints or scores.
const SHORTEST_DAMAGED: usize = 72;

/// Reads an object whose keys it knows, and leaves the others to be searched.
pub type ObjectReader = fn(DataNode, ReadContext) -> Option<Result<Parsed>>;

/// Reads the puzzles of the list or object that opens at `from`.
pub fn read(
    first: InputLine,
    from: usize,
    lines: &mut InputLines,
    context: ReadContext,
    read_object: ObjectReader,
) -> Vec<Result<Parsed>> {
    // Programs and forum posts name many lists that are no puzzles, such as `A={1,5}`.
    let is_named = !first.text[..from].trim().is_empty();
    let is_short = first.text.matches(',').count() < SMALLEST_GRID - 1;
    let number = first.number;
    let tree = match scanner::read(first, from, lines) {
        Ok(tree) => tree,
        Err(_) if is_named && is_short && lines.peek().is_some_and(|l| l.number == number + 1) => {
            return Vec::new();
        }
        Err(fault) => return vec![Err(fault)],
    };
    let mut finder = PuzzleFinder { found: Vec::new(), stages: Vec::new(), read_object };
    finder.search(tree.root(), context, GameStage::default());
    let PuzzleFinder { mut found, stages, .. } = finder;
    if found.len() <= MOST_PUZZLES {
        states::join(&mut found, &stages);
    }
    let place = tree.root().word();
    if found.is_empty()
        && let Some(cell) = cell_with_coordinates(tree.root())
    {
        found.push(Err(cell.word().fault(COORDINATES)));
    } else if found.is_empty() && !is_named {
        let cause = "expected a puzzle in here, such as 9 lists of 9 cells or a string of 81";
        found.push(Err(place.fault(cause)));
    }
    place.limit(found)
}

struct PuzzleFinder {
    found: Vec<Result<Parsed>>,
    /// The stage of each grid that was found.
    stages: Vec<GameStage>,
    read_object: ObjectReader,
}

impl PuzzleFinder {
    fn add(&mut self, found: Result<Parsed>, stage: GameStage) {
        self.found.push(found);
        self.stages.push(stage);
    }

    fn search(&mut self, node: DataNode, context: ReadContext, stage: GameStage) {
        if self.found.len() > MOST_PUZZLES {
            return;
        }
        let found = match node.kind() {
            DataKind::Object => return self.search_object(node, context, stage),
            DataKind::List => grid(node, context),
            DataKind::Bare | DataKind::Quoted => string(node, context),
        };
        match found {
            Some(found) => self.add(found, stage),
            None => node.items().for_each(|item| self.search(item, context, stage)),
        }
    }

    fn search_object(&mut self, object: DataNode, context: ReadContext, stage: GameStage) {
        let context = context.shaped(shape(object));
        let known = self.found.len();
        if let Some(found) = (self.read_object)(object, context) {
            self.add(found, stage);
        } else {
            for (key, value) in object.entries() {
                let key = key.to_lowercase();
                if !ASIDES.split(' ').any(|aside| key.contains(aside)) {
                    self.search(value, context, stage.under(&key));
                }
            }
        }
        let title = object.get("title").or(object.get("name")).and_then(DataNode::unescaped);
        for parsed in self.found[known..].iter_mut().flatten() {
            parsed.entitle(title.as_deref());
        }
    }
}

/// The first object that has a row and a column.
fn cell_with_coordinates(node: DataNode) -> Option<DataNode> {
    let has = |keys: &[&str]| keys.iter().any(|key| node.get(key).is_some());
    if has(&["row", "r", "y"]) && has(&["column", "col", "c", "x"]) {
        return Some(node);
    }
    node.items().chain(node.entries().map(|(_, value)| value)).find_map(cell_with_coordinates)
}

/// The shape under an object's `box` key.
pub fn shape(object: DataNode) -> Option<Shape> {
    let (rows, cols) = object.get("box")?.numbers()?.into_iter().collect_tuple()?;
    Shape::new(rows, cols)
}

/// A string as a grid: one run of cells, or a 9×9 with spaces, commas or line breaks in it.
fn string(node: DataNode, context: ReadContext) -> Option<Result<Parsed>> {
    let text = node.unescaped()?;
    let word = Word { text: &text, ..node.word() }.trim();
    let separates = |c: char| c.is_whitespace() || c == ',';
    if !word.text.contains(separates) {
        let is_small = word.text.len() == SMALLEST_GRID && one_line::is_small(word.text);
        let is_stump = word.text.contains("..")
            && word.text.len() > values::CLASSIC_SIDE
            && !word.text.contains(char::is_alphabetic);
        let is_grid = is_small || is_stump || one_line::is_long(word.text);
        return is_grid.then(|| one_line::read_field(word, context));
    }
    let cells = word.split(separates).flat_map(Word::chars).take(CLASSIC_CELLS + 1).collect_vec();
    let run: String = cells.iter().map(|cell| cell.text).collect();
    (cells.len() == CLASSIC_CELLS && one_line::is_long(&run)).then(|| cells::read(&cells, context))
}

/// A list as one grid, if it holds cells or rows rather than puzzles.
fn grid(list: DataNode, context: ReadContext) -> Option<Result<Parsed>> {
    let found = match cells_of(list, LARGEST_GRID) {
        Some(cells) if cells.len() >= SMALLEST_GRID => flat_grid(&cells, list.word(), context),
        _ => grid_of_rows(list, context),
    };
    Some(found?.map(|parsed| Parsed { layout: Template::Spaced, ..parsed }))
}

/// The items as cells, if there are at most `most` and half of them are short enough.
fn cells_of(list: DataNode<'_>, most: usize) -> Option<Vec<Word<'_>>> {
    let items = list.items().take(most + 1).collect_vec();
    let is_short = |text: &str| values::bare(text).len() <= 2 || values::is_blank(text);
    let short = items.iter().filter(|item| item.text().is_some_and(is_short)).count();
    let is_run = |item: &DataNode| item.text().is_some_and(one_line::is_long);
    let are_cells = items.len() <= most && !items.iter().any(is_run) && 2 * short >= items.len();
    are_cells.then(|| items.into_iter().map(DataNode::word).collect())
}

fn flat_grid(cells: &[Word], place: Word, context: ReadContext) -> Option<Result<Parsed>> {
    // MATLAB, Julia and MiniZinc end a row with a semicolon, a bar or the line.
    let in_one_row = |left: &Word, right: &Word| {
        !left.line.text[left.end().at..right.at].contains([';', '|', '\n'])
    };
    let rows = cells.chunk_by(in_one_row).collect_vec();
    let side = commonest(rows.iter().map(|row| row.len()))?;
    let is_square = cells.len().isqrt().pow(2) == cells.len();
    let is_matrix = rows.len() == side || (rows.len().abs_diff(side) == 1 && !is_square);
    if is_matrix {
        let rows = rows.into_iter().map(|row| (row.to_vec(), row[0]));
        Some(read_rows(rows.collect(), side, place, context))
    } else if is_square {
        Some(cells::read(cells, context))
    } else {
        let fault = || Err(one_line::wrong_length(cells.iter().copied(), place));
        (cells.len() >= SHORTEST_DAMAGED).then(fault)
    }
}

/// A row's cells, and where it starts.
type ListRow<'a> = (Vec<Word<'a>>, Word<'a>);

/// A list of cells, or a string with one character for each.
fn row(node: DataNode) -> Option<ListRow> {
    let cells = match node.kind() {
        DataKind::List => cells_of(node, 2 * LARGEST_SIDE)?,
        _ if node.text()?.len() > 2 * LARGEST_SIDE => return None,
        _ => node.word().chars().collect(),
    };
    Some((cells, node.word()))
}

fn grid_of_rows(list: DataNode, context: ReadContext) -> Option<Result<Parsed>> {
    let rows: Vec<_> = list.items().take(LARGEST_GRID).map(row).collect::<Option<_>>()?;
    let side = commonest(rows.iter().map(|(cells, _)| cells.len()))?;
    let cells = || rows.iter().flat_map(|(cells, _)| cells);
    let are_strings = list.items().next()?.text().is_some();
    let are_small_puzzles = side == SMALLEST_GRID
        && (are_strings || rows.len() != side)
        && cells().all(|cell| one_line::is_small(cell.text));
    // Any list of words could pass for rows, so strings must be mostly digits and blanks.
    let is_plain = |cell: &&Word| cell.text.chars().all(|c| c.is_ascii_digit() || c == '.');
    let are_words = are_strings && 2 * cells().filter(is_plain).count() < side * rows.len();
    let fits = (SMALLEST_SIDE..=LARGEST_SIDE).contains(&side)
        && (side / 2 + 1..LARGEST_GRID).contains(&rows.len());
    (fits && !are_small_puzzles && !are_words).then(|| read_rows(rows, side, list.word(), context))
}

fn read_rows(rows: Vec<ListRow>, side: usize, place: Word, context: ReadContext) -> Result<Parsed> {
    let mut cells = Vec::new();
    for (row, start) in values::counted(rows, side, "rows", place)? {
        cells.extend(values::counted(row, side, "cells in this row", start)?);
    }
    cells::read(&cells, context)
}
