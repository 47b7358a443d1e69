//! KSudoku's saved games.

use roxmltree::Node;

use crate::format::cells::values::{self, number};
use crate::format::cells::{ReadContext, marks, variants};
use crate::format::input::{JoinedLines, Result, Word, escape::quoted};
use crate::format::structured::xml::child;
use crate::grid::{Cell, Digit, Grid, Marks, Puzzle};

/// Cells go down the columns, and `b` is 1.
pub fn read(game: Node, document: &JoinedLines, context: ReadContext) -> Result<Puzzle> {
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
    let geometry = values::shapes(side, context, place)?[0];
    let cell = |index| Cell::new(index % side, index / side);

    let values = element("values")?;
    let start = values.first_child().unwrap_or(values).range().start;
    let values = document.word(start, values.text().unwrap_or_default()).trim();
    let letters = values::counted(values.chars().collect(), side * side, "cells", values)?;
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
