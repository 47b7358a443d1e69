//! KSudoku's saved games.

use roxmltree::Node;

use crate::format::cells::values::{self, number};
use crate::format::cells::{ReadContext, marks, variants};
use crate::format::input::{InputLine, Result, Word, escape::quoted};
use crate::format::structured::xml::child;
use crate::grid::{Cell, CellSet, Digit, Grid, HouseKind, Marks, Puzzle, Rules, Shape};

/// Cells go down the columns, and `b` is 1.
pub fn read(game: Node, document: &InputLine, context: ReadContext) -> Result<Puzzle> {
    let element = |name| {
        let fault =
            || document.fault(game.range().start, format!("expected <{name}> in this game"));
        child(game, name).ok_or_else(fault)
    };
    let graph = element("graph")?;
    let place = document.word_at(graph.range().start, "");
    let types = ["specific-type", "name", "type"].map(|name| graph.attribute(name));
    let refusal = || {
        let variant = types.iter().flatten().find_map(|name| variants::named_in(name));
        variants::refusal(variant.unwrap_or("custom"), place)
    };
    if graph.attribute("specific-type").is_some_and(|name| name != "Plain") {
        return Err(refusal());
    }
    let side = number(Word { text: graph.attribute("order").unwrap_or_default(), ..place }, 255)?;
    let shapes = values::shapes(side, context, place)?;
    let shape = match graph.attribute("type") {
        Some("sudoku") => shapes[0],
        _ => shapes.into_iter().find(|&shape| has_houses(graph, shape)).ok_or_else(refusal)?,
    };
    let cell = |index| cell_at(index, side);

    let values = element("values")?;
    let start = values.first_child().unwrap_or(values).range().start;
    let values = document.word_at(start, values.text().unwrap_or_default()).trim();
    let letters = values::counted(values.chars(), side * side, "cells", values)?;
    let (mut givens, mut entries) =
        (Grid::empty(Rules::classic(shape)), Grid::empty(Rules::classic(shape)));
    for (index, letter) in letters.into_iter().enumerate().filter(|(_, c)| c.text != "_") {
        let digit = "bcdefghijklmnopq"[..side].find(letter.text).map(Digit::from_index);
        let cause =
            || format!("expected a letter from b on, or _, but found {}", quoted(letter.text));
        givens[cell(index)] = Some(digit.ok_or_else(|| letter.fault(cause()))?);
    }

    let mut marks = Marks::default();
    for event in game.descendants().filter(|node| node.has_tag_name("simple-event")) {
        let word = |name, default| {
            document.word_at(event.range().start, event.attribute(name).unwrap_or(default))
        };
        let cell = cell(number(word("index", ""), side * side - 1)?);
        entries[cell] = Digit::new(number(word("value", "0"), side)?);
        let markers = shape.digits().iter().zip(word("markers", "").text.chars());
        marks[cell] =
            markers.filter(|&(_, marker)| marker == '1').map(|(digit, _)| digit).collect();
    }
    Ok(marks::game(givens, entries, &marks))
}

fn cell_at(index: usize, side: usize) -> Cell {
    Cell::new(index % side, index / side)
}

/// Whether a custom graph has the boxes of this shape, and besides them only rows and columns.
/// That is how the plain 4×4 and 6×6 are saved: the boxes as cliques, or as the grid's own blocks.
fn has_houses(graph: Node, shape: Shape) -> bool {
    let (rules, side) = (Rules::classic(shape), shape.side());
    let cells = |clique: Node| -> Option<CellSet> {
        let index = |word: &str| word.parse().ok().filter(|&index| index < side * side);
        clique.text()?.split_whitespace().map(|word| Some(cell_at(index(word)?, side))).collect()
    };
    let cliques: Vec<_> =
        graph.children().filter(|node| node.has_tag_name("clique")).map(cells).collect();
    let houses = || rules.houses().map(|house| (house, Some(rules.cells_in(house))));
    let has_blocks = child(graph, "sudokugroups")
        .is_some_and(|groups| groups.attribute("withblocks").is_none_or(|flag| flag == "1"));
    let has_boxes = match has_blocks {
        true => shape.box_rows() == shape.box_cols(),
        false => {
            houses().all(|(house, cells)| house.kind != HouseKind::Box || cliques.contains(&cells))
        }
    };
    has_boxes
        && child(graph, "cage").is_none()
        && cliques.iter().all(|clique| houses().any(|(_, cells)| cells == *clique))
}
