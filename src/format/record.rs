//! JSON objects that keep givens, entries and marks apart: ours, and GNOME Sudoku's saves.

use itertools::Itertools;
use serde::Serialize;

use super::json::Search;
use super::nested::Node;
use super::{Reading, Result, cells, marks};
use crate::grid::{Cell, Digit, DigitSet, Geometry, Grid, Marks, Progress, Puzzle, Symbols};

/// Grids are lines, and marks are one string for each cell. Both use `1`-`9` and `A`-`G`.
#[derive(Serialize)]
struct Record<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    r#box: [usize; 2],
    givens: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excluded: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<String>>,
}

pub fn write(puzzle: &Puzzle) -> String {
    let geometry = puzzle.geometry();
    let groups = |marks: &Marks| {
        let group = |cell| marks[cell].iter().map(|digit| Symbols::Standard.show(digit)).collect();
        geometry.cells().iter().map(group).collect()
    };
    let progress = puzzle.progress.as_deref();
    let has_marks = progress.is_some() || puzzle.excluded.is_some();
    let record = Record {
        title: puzzle.title.as_deref(),
        r#box: [geometry.box_rows(), geometry.box_cols()],
        givens: puzzle.givens.line(),
        symbols: (puzzle.symbols != Symbols::Standard).then(|| puzzle.symbols.range(geometry)),
        excluded: puzzle.excluded.as_deref().map(groups),
        entries: progress.map(|progress| progress.entries.line()),
        marks: has_marks.then(|| groups(puzzle.position().all_marks())),
        notes: progress.map(|p| &p.notes).filter(|&notes| *notes != Marks::default()).map(groups),
    };
    serde_json::to_string(&record).expect("every key is a string") + "\n"
}

fn numbers(list: &Node) -> Option<Vec<usize>> {
    list.items()?.iter().map(|item| item.text()?.parse().ok()).collect()
}

/// The shape under an object's `box` key.
pub fn shape(object: &Node) -> Option<Geometry> {
    let (rows, cols) = numbers(object.get("box")?)?.into_iter().collect_tuple()?;
    Geometry::new(rows, cols)
}

/// Reads the object, if it is of either kind.
pub fn read<'a>(object: &'a Node, search: Search<'a>) -> Option<Result<Reading>> {
    let is_positioned = |cells: &&[Node]| cells.iter().any(|cell| cell.get("position").is_some());
    let givens = object.get("givens").filter(|givens| givens.text().is_some());
    let puzzle = match (object.get("box"), givens) {
        (Some(shape), Some(givens)) => ours(object, shape, givens, search),
        _ => gnome(object.get("cells")?.items().filter(is_positioned)?, search),
    };
    Some(puzzle.map(Reading::from))
}

fn ours<'a>(
    object: &'a Node,
    boxes: &'a Node,
    givens: &'a Node,
    search: Search<'a>,
) -> Result<Puzzle> {
    let cause = "expected the rows and columns of a box of at most 16 cells, such as [3, 3]";
    let shape = shape(object).ok_or_else(|| search.word(boxes).fault(cause))?;
    let geometry = cells::shapes(shape.side(), search.context, search.word(boxes))?[0];
    let marks_under = |key| {
        let read = |list: &'a Node| {
            let items = list.items().unwrap_or_default().iter().collect();
            let items =
                cells::counted(items, geometry.cells().len(), "strings", search.word(list))?;
            let mut marks = Marks::default();
            for (cell, item) in geometry.cells().iter().zip(items) {
                marks[cell] = marks::group(search.word(item), Symbols::Standard, geometry)?;
            }
            Ok(marks)
        };
        object.get(key).map(read).transpose()
    };
    let mut puzzle = Puzzle::new(cells::grid(search.word(givens), geometry)?);
    if let Some(name) = object.get("symbols").map(|name| search.word(name)) {
        puzzle.symbols = name.text.parse().map_err(|cause| name.fault(cause))?;
    }
    puzzle.excluded = marks_under("excluded")?.map(Box::new);

    let mut progress = Progress::none(geometry);
    if let Some(entries) = object.get("entries") {
        progress.entries = cells::grid(search.word(entries), geometry)?;
        puzzle.givens.filled().iter().for_each(|cell| progress.entries[cell] = None);
    }
    if let Some(marks) = marks_under("marks")? {
        progress.crossed = marks::removed(&puzzle.after(&progress), &marks);
    }
    progress.notes = marks_under("notes")?.unwrap_or_default();
    if object.get("entries").is_some() || progress != Progress::none(geometry) {
        puzzle.progress = Some(Box::new(progress));
    }
    Ok(puzzle)
}

/// Each cell is `{position: [row, col], value, fixed, earmarks}`, and empty cells are left out.
fn gnome<'a>(list: &'a [Node], search: Search<'a>) -> Result<Puzzle> {
    let geometry = cells::shapes(9, search.context, search.word(&list[0]))?[0];
    let (mut givens, mut entries) = (Grid::empty(geometry), Grid::empty(geometry));
    let mut marks = Marks::default();
    for object in list {
        let mut read = || {
            let (row, col) = numbers(object.get("position")?)?.into_iter().collect_tuple()?;
            let value = object.get("value").map_or(Some(0), |v| v.text()?.parse().ok())?;
            let earmarks = object.get("earmarks").map_or(Some(Vec::new()), numbers)?;
            let fits = row.max(col) < 9 && earmarks.iter().chain([&value]).all(|&digit| digit <= 9);
            let cell = fits.then(|| Cell::new(row, col))?;
            let fixed = object.get("fixed").and_then(Node::text) == Some("true");
            (if fixed { &mut givens } else { &mut entries })[cell] = Digit::new(value);
            marks[cell] = earmarks.into_iter().filter_map(Digit::new).collect::<DigitSet>();
            Some(())
        };
        let cause = "expected a cell with a position from [0, 0] to [8, 8] and digits up to 9";
        read().ok_or_else(|| search.word(object).fault(cause))?;
    }
    Ok(marks::game(givens, entries, &marks))
}
