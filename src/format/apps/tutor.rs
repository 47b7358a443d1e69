//! This program's own JSON: what `--json` prints, and saved games.

use serde::Deserialize;

use super::saved_position::{STORE_VERSION, SavedPosition};
use crate::format::cells::{ReadContext, marks, values};
use crate::format::input::{ReadError, Result};
use crate::format::structured::lists;
use crate::format::structured::tree::{DataKind, DataNode};
use crate::format::write::RulesJson;
use crate::grid::{Marks, Progress, Puzzle, Shape, Symbols};

/// Keys of a saved game that other programs' files seldom have together.
const SAVE_KEYS: [&str; 6] = ["givens", "box", "symbols", "excluded", "marking", "undo"];

/// Refuses a game that a newer version has saved, even if that has dropped some keys.
pub fn newer_save(object: DataNode) -> Option<ReadError> {
    let version = object.get("version")?;
    let number = version.text()?.parse::<u64>().ok().filter(|&n| n > STORE_VERSION.into())?;
    let is_ours = SAVE_KEYS.iter().filter(|key| object.get(key).is_some()).count() >= 3;
    is_ours.then(|| {
        version.word().fault(format!(
            "this game was saved by a newer sudoku-tutor, in version {number} of the format; \
             this one reads up to version {STORE_VERSION}"
        ))
    })
}

/// Reads the object, if it is a saved game.
pub fn read_save(object: DataNode, context: ReadContext) -> Option<Result<Puzzle>> {
    let is_save =
        ["box", "givens", "cells", "excluded"].iter().all(|key| object.get(key).is_some());
    is_save.then(|| saved_game(object, context))
}

/// Reads the object, if it is one that `--json` prints.
pub fn read_printed(object: DataNode, context: ReadContext) -> Option<Result<Puzzle>> {
    let givens = object.get("givens").filter(|givens| givens.text().is_some())?;
    Some(printed(object, boxes(object)?, givens, context))
}

/// The value of `box`, which is null for a jigsaw.
fn boxes(object: DataNode) -> Option<DataNode> {
    let null = || object.entries().find(|&(key, _)| key == "box").map(|(_, value)| value);
    object.get("box").or_else(|| object.get("rules").and_then(|_| null()))
}

/// The rules of a saved game, or of an object that `--json` prints.
pub fn own_rules(object: DataNode) -> Option<DataNode> {
    let rules = boxes(object).and(object.get("rules"));
    rules.filter(|rules| rules.kind() == DataKind::Object)
}

fn stated_rules(stated: DataNode) -> Result<RulesJson> {
    serde_json::from_str(stated.source())
        .map_err(|cause| stated.word().fault(format!("expected rules in JSON: {cause}")))
}

fn saved_game(object: DataNode, context: ReadContext) -> Result<Puzzle> {
    // A rule that is not known is refused by its name.
    own_rules(object).map(stated_rules).transpose()?;
    let mut json = serde_json::Deserializer::from_str(object.source());
    let position = SavedPosition::deserialize(&mut json).ok();
    let cause = "expected a saved game, but this one is damaged";
    let puzzle = position.and_then(|position| position.puzzle());
    let puzzle = puzzle.ok_or_else(|| object.word().fault(cause))?;
    if puzzle.shape().has_boxes() {
        values::shapes(puzzle.shape().side(), context, object.word())?;
    }
    Ok(puzzle)
}

fn printed(
    object: DataNode,
    boxes: DataNode,
    givens: DataNode,
    context: ReadContext,
) -> Result<Puzzle> {
    let cause = "expected the rows and columns of a box of at most 16 cells, such as [3, 3]";
    let shape = match boxes.text() {
        Some("null") => Shape::for_jigsaw(givens.word().text.len().isqrt()),
        _ => lists::shape(object),
    };
    let mut shape = shape.ok_or_else(|| boxes.word().fault(cause))?;
    if shape.has_boxes() {
        shape = values::shapes(shape.side(), context, boxes.word())?[0];
    }
    let marks_under = |key| {
        let read = |list: DataNode| {
            let items = values::counted(list.items(), shape.cells().len(), "strings", list.word())?;
            let mut marks = Marks::default();
            for (cell, item) in shape.cells().iter().zip(items) {
                marks[cell] = marks::group(item.word(), Symbols::Standard, shape)?;
            }
            Ok(marks)
        };
        object.get(key).map(read).transpose()
    };
    let mut puzzle = Puzzle::new(values::grid(givens.word(), shape)?);
    if let Some(stated) = own_rules(object) {
        let rules = stated_rules(stated)?.rules(shape).map_err(|e| stated.word().fault(e))?;
        puzzle = puzzle.under(&rules);
    }
    if let Some(name) = object.get("symbols").map(DataNode::word) {
        puzzle.symbols = name.text.parse().map_err(|cause| name.fault(cause))?;
    }
    puzzle.excluded = marks_under("excluded")?.map(Box::new);

    let mut progress = Progress::none(puzzle.rules());
    if let Some(entries) = object.get("entries") {
        progress.entries = values::grid(entries.word(), shape)?.under(puzzle.rules());
        puzzle.givens.filled().iter().for_each(|cell| progress.entries[cell] = None);
    }
    if let Some(marks) = marks_under("marks")? {
        progress.crossed = marks::removed(&puzzle.after(&progress), &marks);
    }
    progress.notes = marks_under("notes")?.unwrap_or_default();
    if object.get("entries").is_some() || progress != Progress::none(puzzle.rules()) {
        puzzle.progress = Some(Box::new(progress));
    }
    Ok(puzzle)
}
