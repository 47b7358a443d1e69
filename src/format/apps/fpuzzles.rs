//! The JSON of f-puzzles, which its links and SudokuPad's carry packed.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::format::cells::{Caveat, Game, Parsed, ReadContext, marks, regions, values, variants};
use crate::format::input::{InputLine, MOST_PUZZLES, Result, Word, escape, quoted};
use crate::format::structured::tree::DataNode;
use crate::grid::{Cage, Cell, CellSet, Digit, DigitSet, Marks, Puzzle, Rules, Shape, Variant};

/// What stands before the packed text, which starts with `N4`.
const LEADS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
/// What is unpacked can grow with the square of this. A 16×16 killer takes less than half of it.
const LONGEST_PACKED: usize = 10_000;
/// Keys that state no rule.
const ASIDES: [&str; 5] =
    ["author", "solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];
/// Keys of a cell that hold its colours, or what a solver has found.
const CELL_ASIDES: [&str; 5] = ["c", "cArray", "highlight", "highlightArray", "candidates"];
const DAMAGED: &str =
    "expected a puzzle of f-puzzles, but this link is damaged, cut short or too long";

#[derive(Deserialize)]
struct Document {
    size: usize,
    grid: Vec<Vec<CellObject>>,
    title: Option<String>,
    ruleset: Option<String>,
    #[serde(default, rename = "diagonal+")]
    rising: bool,
    #[serde(default, rename = "diagonal-")]
    falling: bool,
    #[serde(default)]
    killercage: Vec<Group>,
    #[serde(default)]
    extraregion: Vec<Group>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CellObject {
    value: Option<usize>,
    given: Option<bool>,
    given_pencil_marks: Option<Vec<usize>>,
    center_pencil_marks: Option<Vec<usize>>,
    corner_pencil_marks: Option<Vec<usize>>,
    /// A `region` of null is no region, which differs from having no such key.
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize)]
struct Group {
    cells: Vec<String>,
    #[serde(default)]
    value: Value,
}

/// The puzzles of the line's links. Mail turns their plus signs into spaces, so each link is taken
/// to the end of the line, and unpacking finds where it stops.
pub fn read_links(line: &InputLine, context: ReadContext) -> Vec<Result<Parsed>> {
    let is_led = |at: &usize| LEADS.iter().any(|lead| line.text[..*at].ends_with(lead));
    let read = |at: usize| {
        let rest = &line.text[at..];
        let packed = line.word(&rest[..rest.floor_char_boundary(LONGEST_PACKED)]);
        let text = percent_encoding::percent_decode_str(packed.text).decode_utf8_lossy();
        let json = lz_str::decompress_from_base64(&text.replace(' ', "+"));
        let json = json.ok_or_else(|| packed.fault(DAMAGED))?;
        read(&String::from_utf16_lossy(&json), packed, context)
    };
    let starts = line.text.match_indices("N4").map(|(at, _)| at).filter(is_led);
    starts.take(MOST_PUZZLES + 1).map(read).collect()
}

/// Reads the object, if it has a size and rows of objects.
pub fn read_object(object: DataNode, context: ReadContext) -> Option<Result<Parsed>> {
    let first = object.get("size").and(object.get("grid"))?.items().next()?.items().next()?;
    first.source().starts_with('{').then(|| read(object.source(), object.word(), context))
}

fn read(json: &str, place: Word, context: ReadContext) -> Result<Parsed> {
    let document: Document = serde_json::from_str(json)
        .map_err(|cause| place.fault(format!("expected a puzzle of f-puzzles: {cause}")))?;
    let side = values::shapes(document.size, context.for_jigsaw(), place)?[0].side();
    let shape = Shape::for_jigsaw(side).expect("a side that has a shape suits a jigsaw");
    for row in values::counted(&document.grid, side, "rows", place)? {
        values::counted(row, side, "cells in each row", place)?;
    }
    let variant = document.variant(shape).map_err(|cause| place.fault(cause))?;
    let mut parsed = document.game(&variants::checked(shape, variant, place)?, place)?;
    parsed.entitle(document.title.as_deref());
    let prose = document.ruleset.as_deref().and_then(escape::title).map(|prose| {
        let cause = format!(
            "under the rules that were read this has not exactly one solution, so it may have \
             another in these words: {prose:?}"
        );
        Caveat::Prose(place.fault(cause))
    });
    parsed.caveats.extend(prose);
    Ok(parsed)
}

impl Document {
    fn cells(&self, shape: Shape) -> impl Iterator<Item = (Cell, &CellObject)> {
        shape.cells().iter().zip(self.grid.iter().flatten())
    }

    fn variant(&self, shape: Shape) -> Result<Variant, String> {
        let own = self.others.iter().filter(|(key, _)| !ASIDES.contains(&key.as_str()));
        let of_cells = self.grid.iter().flatten().flat_map(|cell| &cell.others);
        let of_cells =
            of_cells.filter(|(key, _)| *key != "region" && !CELL_ASIDES.contains(&key.as_str()));
        let unknown = own.chain(of_cells).filter(|(_, value)| is_set(value));
        if unknown.clone().next().is_some() {
            return Err(variants::unknown(unknown.map(|(key, _)| quoted(key))));
        } else if self.rising != self.falling {
            return Err(format!("{}, but this has only one diagonal", variants::KNOWN));
        }
        let mut houses: Vec<_> = self.extraregion.iter().map(Group::cells).try_collect()?;
        let mut variant = regions::take_extra_houses(&mut houses, shape);
        if !houses.is_empty() {
            return Err(format!("{}, but this has other extra regions", variants::KNOWN));
        }
        variant.diagonals |= self.rising;
        let region = |(cell, object): (Cell, &CellObject)| match object.others.get("region") {
            Some(number) => number.as_u64(),
            None => Some(Rules::classic(shape).box_of(cell).number() as u64),
        };
        let groups = regions::groups(shape, self.cells(shape).map(region)).into_iter();
        variant.regions =
            Some(groups.filter_map(|(number, cells)| number.and(Some(cells))).collect());
        variant.cages = self.killercage.iter().map(Group::cage).try_collect()?;
        Ok(variant)
    }

    fn game(&self, rules: &Rules, place: Word) -> Result<Parsed> {
        let digit = |&value: &usize| {
            let cause = || format!("expected digits up to {}, but found {value}", rules.side());
            Digit::new(value).filter(|_| value <= rules.side()).ok_or_else(|| place.fault(cause()))
        };
        let digits = |values: &Option<Vec<usize>>| -> Result<DigitSet> {
            values.iter().flatten().map(digit).collect()
        };
        let (mut game, mut allowed) = (Game::new(rules), Marks::default());
        // Other programs lay their cells out alike, but do not say which are given.
        let has_clues = rules.cages().count() > 0
            || self.grid.iter().flatten().any(|object| object.given.is_some());
        for (cell, object) in self.cells(rules.shape()) {
            let value = object.value.iter().find(|&&value| value > 0).map(digit).transpose()?;
            game.place(cell, value, object.given.unwrap_or(!has_clues));
            game.marks[cell] =
                digits(&object.center_pencil_marks)? | digits(&object.corner_pencil_marks)?;
            let only = digits(&object.given_pencil_marks)?;
            allowed[cell] = if only.is_empty() { rules.digits() } else { only };
        }
        let excluded = marks::excluded(&game.givens, &allowed);
        Ok(Puzzle { excluded, ..game.puzzle() }.into())
    }
}

impl Group {
    fn cells(&self) -> Result<CellSet, String> {
        let cause = |name| format!("expected a cell such as R1C2, but found {}", quoted(name));
        self.cells.iter().map(|name| Cell::named(name).ok_or_else(|| cause(name))).collect()
    }

    fn cage(&self) -> Result<Cage, String> {
        let cells = self.cells()?;
        let text = self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned);
        let first = cells.first().map_or("", Cell::name);
        let cause = |_| format!("{}, but the cage at {first} has no sum", variants::KNOWN);
        Ok(Cage { cells, sum: text.trim().parse().map_err(cause)? })
    }
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        _ => value != "",
    }
}
