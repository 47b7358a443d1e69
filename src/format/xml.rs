//! The XML of OpenSudoku and KSudoku.

use itertools::Itertools;
use roxmltree::{Node, ParsingOptions};

use super::document::Document;
use super::lines::{Line, Lines, Word};
use super::text::quoted;
use super::{Context, DEEPEST, Layout, Reading, Result, cells, marks, variants};
use crate::grid::{Cell, Digit, DigitSet, Grid, Marks, Puzzle};

pub fn starts(line: &Line) -> bool {
    let openings = ["<?xml", "<!DOCTYPE", "<opensudoku", "<ksudoku"];
    openings.iter().any(|opening| line.text.trim_start().starts_with(opening))
}

/// Reads the rest of the input as one document.
pub fn read(first: Line, lines: &mut Lines, context: Context) -> Vec<Result<Reading>> {
    let found = gather(first, lines).and_then(|document| games(&document, context));
    lines.stop();
    found.unwrap_or_else(|fault| vec![Err(fault)])
}

fn gather(mut first: Line, lines: &mut Lines) -> Result<Document> {
    // Nothing may stand before the declaration.
    first.text = first.text.trim_start().into();
    let mut document = Document::default();
    for line in std::iter::once(first).chain(lines) {
        let text = line.text.clone();
        document.push(line, &text)?;
    }
    check_nesting(&document)?;
    Ok(document)
}

/// The parser recurses and expands entities, so deep elements and definitions are refused first.
fn check_nesting(document: &Document) -> Result<()> {
    let (mut at, mut depth) = (0, 0usize);
    while let Some(start) = document.text[at..].find('<').map(|start| at + start) {
        let rest = &document.text[start..];
        let opaque = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((open, close)) = opaque.into_iter().find(|(open, _)| rest.starts_with(open)) {
            let length = rest[open.len()..].find(close).map(|end| open.len() + end);
            at = start + length.unwrap_or(rest.len());
            continue;
        }
        let mut quote = None;
        let closes = |c| {
            if c == '"' || c == '\'' {
                quote = if quote == Some(c) { None } else { quote.or(Some(c)) };
            }
            c == '>' && quote.is_none()
        };
        let tag = &rest[..rest.find(closes).unwrap_or(rest.len())];
        if tag.starts_with("<!") && tag.contains('[') {
            return Err(document.fault(start, "expected XML that defines no entities"));
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") && !tag.ends_with('/') {
            depth += 1;
        }
        if depth > DEEPEST {
            let cause = format!("expected elements nested at most {DEEPEST} deep");
            return Err(document.fault(start, cause));
        }
        at = start + tag.len();
    }
    Ok(())
}

fn games(document: &Document, context: Context) -> Result<Vec<Result<Reading>>> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let tree =
        roxmltree::Document::parse_with_options(&document.text, options).map_err(|error| {
            let at = document.offset(error.pos().row as usize - 1, error.pos().col as usize - 1);
            document.fault(at, format!("expected well-formed XML: {error}"))
        })?;
    let root = tree.root_element();
    let read = match root.tag_name().name() {
        "opensudoku" => opensudoku,
        "ksudoku" => ksudoku,
        _ => return Err(document.fault(root.range().start, "expected <opensudoku> or <ksudoku>")),
    };
    let name = child(root, "name").and_then(|name| name.text());
    let titled = |game: Node| {
        let folder = game.parent().and_then(|folder| folder.attribute("name"));
        let reading = Reading::from(read(game, document, context)?);
        Ok(Reading { layout: Layout::SPACED, ..reading.titled(folder.or(name)) })
    };
    let found =
        root.descendants().filter(|node| node.has_tag_name("game")).map(titled).collect_vec();
    if found.is_empty() {
        return Err(document.fault(root.range().start, "expected a <game> in here"));
    }
    Ok(found)
}

fn child<'a, 'input>(node: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    node.descendants().find(|child| child.has_tag_name(name))
}

/// `data` is 81 digits, or `version: N` and a triple `value|notes|editable|` for each cell.
fn opensudoku(game: Node, document: &Document, context: Context) -> Result<Puzzle> {
    let missing = || document.fault(game.range().start, "expected a data attribute");
    let data = game.attribute_node("data").ok_or_else(missing)?;
    let data = document.word(data.range_value().start, data.value()).trim();
    let geometry = cells::shapes(9, context, data)?[0];
    let Some(rest) = data.text.strip_prefix("version:") else {
        return Ok(Puzzle::new(cells::grid(data, geometry)?));
    };
    let mut fields = data.part(rest).split(|c| c == '|' || c.is_whitespace());
    let has_lists = fields.next().is_some_and(|version| version.text == "1");
    let fields = cells::counted(fields.collect(), 3 * 81, "fields, three for each cell", data)?;
    let (mut givens, mut entries) = (Grid::empty(geometry), Grid::empty(geometry));
    let mut marks = Marks::default();
    for (cell, (&value, &notes, &editable)) in geometry.cells().iter().zip(fields.iter().tuples()) {
        let grid = if number(editable, 1)? == 0 { &mut givens } else { &mut entries };
        grid[cell] = Digit::new(number(value, 9)?);
        marks[cell] = match notes.text {
            "-" => DigitSet::EMPTY,
            _ if has_lists => {
                let digits = notes.split(|c| c == ',').map(|digit| number(digit, 9));
                digits.filter_map_ok(Digit::new).collect::<Result<_>>()?
            }
            _ => marks::from_mask(number(notes, 511)?),
        };
    }
    Ok(marks::game(givens, entries, &marks))
}

fn number(word: Word, most: usize) -> Result<usize> {
    let cause = || format!("expected a number from 0 to {most}, but found {}", quoted(word.text));
    word.text.parse().ok().filter(|&number| number <= most).ok_or_else(|| word.fault(cause()))
}

/// Cells go down the columns, and `b` is 1.
fn ksudoku(game: Node, document: &Document, context: Context) -> Result<Puzzle> {
    let element = |name| {
        let fault =
            || document.fault(game.range().start, format!("expected <{name}> in this game"));
        child(game, name).ok_or_else(fault)
    };
    let graph = element("graph")?;
    let place = document.word(graph.range().start, "");
    let types = ["specific-type", "name", "type"].map(|name| graph.attribute(name));
    if graph.attribute("type") != Some("sudoku") || types[0].is_some_and(|name| name != "Plain") {
        let variant = types.iter().flatten().find_map(|name| variants::named_in(name));
        return Err(variants::refusal(variant.unwrap_or("custom"), place));
    }
    let side = number(Word { text: graph.attribute("order").unwrap_or_default(), ..place }, 255)?;
    let geometry = cells::shapes(side, context, place)?[0];
    let cell = |index| Cell::new(index % side, index / side);

    let values = element("values")?;
    let start = values.first_child().unwrap_or(values).range().start;
    let values = document.word(start, values.text().unwrap_or_default()).trim();
    let letters = cells::counted(values.chars().collect(), side * side, "cells", values)?;
    let (mut givens, mut entries) = (Grid::empty(geometry), Grid::empty(geometry));
    for (index, letter) in letters.into_iter().enumerate().filter(|(_, c)| c.text != "_") {
        let digit = "bcdefghijklmnopq"[..side].find(letter.text).map(Digit::from_index);
        let cause =
            || format!("expected a letter from b on, or _, but found {}", quoted(letter.text));
        givens[cell(index)] = Some(digit.ok_or_else(|| letter.fault(cause()))?);
    }

    let mut marks = Marks::default();
    for event in game.descendants().filter(|node| node.has_tag_name("simple-event")) {
        let word = |name, default| {
            document.word(event.range().start, event.attribute(name).unwrap_or(default))
        };
        let cell = cell(number(word("index", ""), side * side - 1)?);
        entries[cell] = Digit::new(number(word("value", "0"), side)?);
        let markers = geometry.digits().iter().zip(word("markers", "").text.chars());
        marks[cell] =
            markers.filter(|&(_, marker)| marker == '1').map(|(digit, _)| digit).collect();
    }
    Ok(marks::game(givens, entries, &marks))
}
