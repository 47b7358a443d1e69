//! Finds the puzzles in JSON and in programs' lists, under whatever keys they stand.

use itertools::Itertools;

use super::nested::{self, JsonContent, JsonNode};
use crate::format::cells::{self, Parsed, ReadContext, values};
use crate::format::input::{InputLine, InputLines, JoinedLines, Result, Word};
use crate::format::text::one_line;
use crate::format::write::Template;
use crate::grid::{Geometry, Puzzle};

/// Parts of the keys under which a grid is something other than a puzzle.
const ASIDES: [&str; 7] = ["solution", "solved", "answer", "candidate", "mark", "note", "mask"];

/// Reads an object whose keys it knows, and leaves the others to be searched.
pub type ObjectReader = for<'a> fn(&'a JsonNode, PuzzleFinder<'a>) -> Option<Result<Puzzle>>;

pub fn read(
    first: InputLine,
    from: usize,
    lines: &mut InputLines,
    context: ReadContext,
    read_object: ObjectReader,
) -> Vec<Result<Parsed>> {
    // Programs and forum posts name many short lists, such as `A={1,5}`, that are no puzzles.
    let (name, list) = first.text.split_at(from);
    let closes = list.matches(['[', '{', '(']).count() == list.matches([']', '}', ')']).count();
    let is_aside = name.contains('=') && closes && list.matches(',').count() < 15;
    let found = nested::read(first, from, lines).and_then(|(document, root)| {
        let found = PuzzleFinder { document: &document, context, read_object }.within(&root);
        let cause = "expected a puzzle in here, such as 9 lists of 9 cells or a string of 81";
        if found.is_empty() { Err(document.fault(root.at, cause)) } else { Ok(found) }
    });
    found.unwrap_or_else(|fault| if is_aside { Vec::new() } else { vec![Err(fault)] })
}

#[derive(Clone, Copy)]
pub struct PuzzleFinder<'a> {
    document: &'a JoinedLines,
    pub context: ReadContext,
    read_object: ObjectReader,
}

impl<'a> PuzzleFinder<'a> {
    /// A node's text and place. A list or a map shows as its bracket.
    pub fn word(self, node: &'a JsonNode) -> Word<'a> {
        let text = node.text().unwrap_or(if node.items().is_some() { "[" } else { "{" });
        let quoted = self.document.text[node.at..].starts_with(['"', '\'']);
        self.document.word(node.at + usize::from(quoted), text)
    }

    /// The document from this node on.
    pub fn text_from(self, node: &JsonNode) -> &'a str {
        &self.document.text[node.at..]
    }

    fn within(self, node: &'a JsonNode) -> Vec<Result<Parsed>> {
        match &node.content {
            JsonContent::Plain(_) => self.string(self.word(node)).into_iter().collect(),
            JsonContent::List(items) => match self.grid(node, items) {
                Some(found) => {
                    vec![found.map(|found| Parsed { layout: Template::SPACED, ..found })]
                }
                None => items.iter().flat_map(|item| self.within(item)).collect(),
            },
            JsonContent::Map(_) => self.map(node),
        }
    }

    fn string(self, word: Word) -> Option<Result<Parsed>> {
        let word = word.trim();
        let is_small = word.text.len() == 16 && one_line::is_small(word.text);
        let is_stump = word.text.contains("..")
            && word.text.len() > 9
            && !word.text.contains(char::is_alphabetic);
        let is_run = !word.text.contains(|c: char| c.is_whitespace() || c == ',');
        if is_run && (is_small || is_stump || one_line::is_long(word.text)) {
            return Some(one_line::read_field(word, self.context));
        }
        let cells =
            word.split(|c| c.is_whitespace() || c == ',').flat_map(Word::chars).collect_vec();
        let is_grid =
            cells.len() == 81 && one_line::is_long(&cells.iter().map(|c| c.text).join(""));
        is_grid.then(|| cells::read(&cells, self.context))
    }

    fn map(self, node: &'a JsonNode) -> Vec<Result<Parsed>> {
        let search = Self { context: self.context.shaped(shape(node)), ..self };
        let found = (self.read_object)(node, search)
            .map(|found| vec![found.map(Parsed::from)])
            .unwrap_or_else(|| {
                let is_aside =
                    |key: &str| ASIDES.iter().any(|aside| key.to_lowercase().contains(aside));
                let entries = node.entries().iter().filter(|(key, _)| !is_aside(key));
                entries.flat_map(|(_, value)| search.within(value)).collect()
            });
        let title = node.get("title").or(node.get("name")).and_then(JsonNode::text);
        found.into_iter().map(|found| Ok(found?.titled(title))).collect()
    }

    /// The list as one grid, if it holds cells or rows rather than puzzles.
    fn grid(self, list: &'a JsonNode, items: &'a [JsonNode]) -> Option<Result<Parsed>> {
        let place = self.word(list);
        let is_square = items.len().isqrt().pow(2) == items.len();
        // A short list of another length is more likely hints or scores than a damaged grid.
        if let Some(cells) =
            self.cells(items).filter(|_| items.len() >= if is_square { 16 } else { 72 })
        {
            let fault = || Err(one_line::wrong_length(&cells, place));
            return Some(if is_square { cells::read(&cells, self.context) } else { fault() });
        }
        let rows: Vec<Vec<Word>> = items.iter().map(|row| self.row(row)).collect::<Option<_>>()?;
        let lengths = rows.iter().map(Vec::len).counts();
        let (side, _) = lengths.into_iter().max_by_key(|&(length, rows)| (rows, length))?;
        let are_small = || side == 16 && rows.iter().flatten().all(|c| one_line::is_small(c.text));
        let are_strings = items[0].text().is_some();
        if !(4..=25).contains(&side) || (are_small() && (are_strings || rows.len() != 16)) {
            return None;
        }
        // Any list of words could pass for rows, so these must show a blank or be a square.
        let is_open = |c: &Word| c.text == "." || c.text == "0";
        let is_plain = |c: &Word| is_open(c) || c.text.bytes().all(|c| c.is_ascii_digit());
        let plain = rows.iter().flatten().filter(|c| is_plain(c)).count();
        if 2 * rows.len() <= side || (are_strings && 2 * plain < side * rows.len()) {
            return None;
        }
        let read = || {
            let mut cells = Vec::new();
            for (row, item) in values::counted(rows, side, "rows", place)?.into_iter().zip(items) {
                cells.extend(values::counted(row, side, "cells in this row", self.word(item))?);
            }
            cells::read(&cells, self.context)
        };
        Some(read())
    }

    /// The items as cells, if most are short enough.
    fn cells(self, items: &'a [JsonNode]) -> Option<Vec<Word<'a>>> {
        let is_short = |text: &str| values::bare(text).len() <= 2 || values::is_blank(text);
        let short = items.iter().filter(|item| item.text().is_some_and(is_short)).count();
        (2 * short >= items.len()).then(|| items.iter().map(|item| self.word(item)).collect())
    }

    fn row(self, row: &'a JsonNode) -> Option<Vec<Word<'a>>> {
        match &row.content {
            JsonContent::List(items) => self.cells(items),
            JsonContent::Plain(_) => Some(self.word(row).chars().collect()),
            JsonContent::Map(_) => None,
        }
    }
}

/// The shape under an object's `box` key.
pub fn shape(object: &JsonNode) -> Option<Geometry> {
    let (rows, cols) = object.get("box")?.numbers()?.into_iter().collect_tuple()?;
    Geometry::new(rows, cols)
}
