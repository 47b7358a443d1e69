//! This program's own JSON: what `--json` prints, and saved games.

use serde::Deserialize;

use super::saved_position::SavedPosition;
use crate::format::cells::{marks, values};
use crate::format::input::Result;
use crate::format::structured::lists::{self, PuzzleFinder};
use crate::format::structured::nested::JsonNode;
use crate::grid::{Marks, Progress, Puzzle, Symbols};

/// Reads the object, if it is a saved game.
pub fn read_save<'a>(object: &'a JsonNode, search: PuzzleFinder<'a>) -> Option<Result<Puzzle>> {
    let is_save =
        ["box", "givens", "cells", "excluded"].iter().all(|key| object.get(key).is_some());
    is_save.then(|| saved_game(object, search))
}

/// Reads the object, if it is one that `--json` prints.
pub fn read_printed<'a>(object: &'a JsonNode, search: PuzzleFinder<'a>) -> Option<Result<Puzzle>> {
    let givens = object.get("givens").filter(|givens| givens.text().is_some())?;
    Some(printed(object, object.get("box")?, givens, search))
}

fn saved_game<'a>(object: &'a JsonNode, search: PuzzleFinder<'a>) -> Result<Puzzle> {
    let mut json = serde_json::Deserializer::from_str(search.text_from(object));
    let position = SavedPosition::deserialize(&mut json).ok();
    let cause = "expected a saved game, but this one is damaged";
    let puzzle = position.and_then(|position| position.puzzle());
    let puzzle = puzzle.ok_or_else(|| search.word(object).fault(cause))?;
    values::shapes(puzzle.geometry().side(), search.context, search.word(object))?;
    Ok(puzzle)
}

fn printed<'a>(
    object: &'a JsonNode,
    boxes: &'a JsonNode,
    givens: &'a JsonNode,
    search: PuzzleFinder<'a>,
) -> Result<Puzzle> {
    let cause = "expected the rows and columns of a box of at most 16 cells, such as [3, 3]";
    let shape = lists::shape(object).ok_or_else(|| search.word(boxes).fault(cause))?;
    let geometry = values::shapes(shape.side(), search.context, search.word(boxes))?[0];
    let marks_under = |key| {
        let read = |list: &'a JsonNode| {
            let items = list.items().unwrap_or_default().iter().collect();
            let items =
                values::counted(items, geometry.cells().len(), "strings", search.word(list))?;
            let mut marks = Marks::default();
            for (cell, item) in geometry.cells().iter().zip(items) {
                marks[cell] = marks::group(search.word(item), Symbols::Standard, geometry)?;
            }
            Ok(marks)
        };
        object.get(key).map(read).transpose()
    };
    let mut puzzle = Puzzle::new(values::grid(search.word(givens), geometry)?);
    if let Some(name) = object.get("symbols").map(|name| search.word(name)) {
        puzzle.symbols = name.text.parse().map_err(|cause| name.fault(cause))?;
    }
    puzzle.excluded = marks_under("excluded")?.map(Box::new);

    let mut progress = Progress::none(geometry);
    if let Some(entries) = object.get("entries") {
        progress.entries = values::grid(search.word(entries), geometry)?;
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
