//! This program's own JSON: what `--json` prints, and saved games.

use itertools::Itertools;

use super::saved_position::{STORE_VERSION, SavedPosition};
use crate::format::cells::{Parsed, ReadContext, marks, values};
use crate::format::input::{ReadError, Result, Word};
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

/// Reads the object, if it is a saved game or one that `--json` prints.
pub fn read(object: DataNode, context: ReadContext) -> Option<Result<Parsed>> {
    if ["box", "givens", "cells", "excluded"].iter().all(|key| object.get(key).is_some()) {
        return Some(saved_game(object, context).map(Parsed::from));
    }
    let givens = object.get("givens").filter(|givens| givens.text().is_some())?.word();
    boxes(object).or(own_rules(object))?;
    Some(shapes(object, givens, context).and_then(|shapes| {
        let mut others: Vec<_> =
            shapes.iter().map(|&it| printed(object, givens, it)).try_collect()?;
        let usual = others.remove(0);
        Ok(Parsed { others, ..usual.into() })
    }))
}

/// The value of `box`, which is null for a jigsaw.
fn boxes(object: DataNode) -> Option<DataNode> {
    let null = || object.entries().find(|&(key, _)| key == "box").map(|(_, value)| value);
    object.get("box").or_else(|| object.get("rules").and_then(|_| null()))
}

/// The rules of a saved game, or of an object that `--json` prints.
pub fn own_rules(object: DataNode) -> Option<DataNode> {
    let rules = object.get("rules").filter(|rules| rules.kind() == DataKind::Object)?;
    let has_line = object.get("givens").is_some_and(|givens| givens.text().is_some());
    (boxes(object).is_some() || (has_line && rules.entries().next().is_some())).then_some(rules)
}

fn stated_rules(stated: DataNode) -> Result<RulesJson> {
    serde_json::from_str(stated.source())
        .map_err(|cause| stated.word().fault(format!("expected rules in JSON: {cause}")))
}

fn saved_game(object: DataNode, context: ReadContext) -> Result<Puzzle> {
    // A rule that is not known is refused by its name.
    own_rules(object).map(stated_rules).transpose()?;
    let position = serde_json::from_str::<SavedPosition>(object.source()).ok();
    let cause = "expected a saved game, but this one is damaged";
    let puzzle = position.and_then(|position| position.puzzle());
    let puzzle = puzzle.ok_or_else(|| object.word().fault(cause))?;
    if puzzle.shape().has_boxes() {
        values::shapes(puzzle.shape().side(), context, object.word())?;
    }
    Ok(puzzle)
}

/// The shape that `box` states or, without that, those that the givens allow.
fn shapes(object: DataNode, givens: Word, context: ReadContext) -> Result<Vec<Shape>> {
    let side = givens.text.len().isqrt();
    let Some(boxes) = boxes(object) else {
        // Givens of no square length are most likely a 9×9 with a slip.
        let side = if side * side == givens.text.len() { side } else { values::CLASSIC_SIDE };
        let is_jigsaw = own_rules(object).is_some_and(|rules| rules.get("regions").is_some());
        return values::shapes(
            side,
            if is_jigsaw { context.for_jigsaw() } else { context },
            givens,
        );
    };
    let cause = "expected the rows and columns of a box of at most 16 cells, such as [3, 3]";
    let is_jigsaw = boxes.text() == Some("null");
    let shape = if is_jigsaw { Shape::for_jigsaw(side) } else { lists::shape(object) };
    match shape.ok_or_else(|| boxes.word().fault(cause))? {
        shape if shape.has_boxes() => {
            Ok(vec![values::shapes(shape.side(), context, boxes.word())?[0]])
        }
        shape => Ok(vec![shape]),
    }
}

fn printed(object: DataNode, givens: Word, shape: Shape) -> Result<Puzzle> {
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
    let mut puzzle = Puzzle::new(values::grid(givens, shape)?);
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
