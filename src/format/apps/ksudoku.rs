//! KSudoku's saved games.

use roxmltree::Node;

use crate::format::cells::values::{self, number};
use crate::format::cells::{Game, ReadContext, regions, variants};
use crate::format::input::{InputLine, Result, Word};
use crate::format::structured::xml::child;
use crate::grid::rules::classic;
use crate::grid::{Cage, Cell, CellSet, Digit, Puzzle, Rules, Shape, Variant};

/// Cells go down the columns, and `b` is 1.
pub fn read(game: Node, document: &InputLine, context: ReadContext) -> Result<Puzzle> {
    let element = |name| {
        let fault =
            || document.fault(game.range().start, format!("expected <{name}> in this game"));
        child(game, name).ok_or_else(fault)
    };
    let graph = element("graph")?;
    let place = document.word_at(graph.range().start, "");
    let rules = rules(graph, place, context)?;
    let (shape, side) = (rules.shape(), rules.side());
    let cell = |index| cell_at(index, side);

    let values = element("values")?;
    let start = values.first_child().unwrap_or(values).range().start;
    let values = document.word_at(start, values.text().unwrap_or_default()).trim();
    let letters = values::counted(values.chars(), side * side, "cells", values)?;
    let mut read = Game::new(&rules);
    for (index, letter) in letters.into_iter().enumerate().filter(|(_, c)| c.text != "_") {
        let digit = "bcdefghijklmnopq"[..side].find(letter.text).map(Digit::from_index);
        let fault = || letter.unexpected("a letter from b on, or _");
        read.givens[cell(index)] = Some(digit.ok_or_else(fault)?);
    }

    for event in game.descendants().filter(|node| node.has_tag_name("simple-event")) {
        let word = |name, default| {
            document.word_at(event.range().start, event.attribute(name).unwrap_or(default))
        };
        let cell = cell(number(word("index", ""), side * side - 1)?);
        read.entries[cell] = Digit::new(number(word("value", "0"), side)?);
        let markers = shape.digits().iter().zip(word("markers", "").text.chars());
        read.marks[cell] = markers.filter(|it| it.1 == '1').map(|(digit, _)| digit).collect();
    }
    Ok(read.puzzle())
}

fn cell_at(index: usize, side: usize) -> Cell {
    Cell::new(index % side, index / side)
}

/// The rules of a graph, from its houses and cages. Its name only says what to call a refusal.
fn rules(graph: Node, place: Word, context: ReadContext) -> Result<Rules> {
    let refusal = || {
        let types = ["specific-type", "name", "type"].map(|name| graph.attribute(name));
        let names = types.into_iter().flatten().flat_map(variants::all_named_in);
        variants::rules(names, place).err().unwrap_or_else(|| variants::refusal("custom", place))
    };
    let order = graph.attribute("order").unwrap_or_default();
    let sizes = [("sizeX", order), ("sizeY", order), ("sizeZ", "1")];
    if sizes.iter().any(|&(name, size)| graph.attribute(name).is_some_and(|it| it != size))
        || graph.attribute("type") == Some("roxdoku")
        || graph.attribute("specific-type") == Some("Mathdoku")
    {
        return Err(refusal());
    }
    let side = number(Word { text: order, ..place }, 255)?;
    if graph.attribute("type") == Some("sudoku") && !graph.children().any(|it| it.is_element()) {
        return Ok(Rules::classic(values::shapes(side, context, place)?[0]).clone());
    }
    let shape = values::shapes(side, context.for_jigsaw(), place)?[0];
    let elements = |name| graph.children().filter(move |node| node.has_tag_name(name));
    let cells = |group: Node| -> Option<CellSet> {
        let index = |word: &str| word.parse().ok().filter(|&index| index < side * side);
        group.text()?.split_whitespace().map(|word| Some(cell_at(index(word)?, side))).collect()
    };
    // Operator 4 adds, and 0 stands on one cell.
    let cage = |cage: Node| {
        cage.attribute("operator").filter(|operator| ["0", "4"].contains(operator))?;
        Some(Cage { cells: cells(cage)?, sum: cage.attribute("value")?.parse().ok()? })
    };
    let mut houses: Vec<_> =
        elements("clique").map(cells).collect::<Option<_>>().ok_or_else(refusal)?;
    let mut variant = regions::take_extra_houses(&mut houses, shape);
    variant.cages = elements("cage").map(cage).collect::<Option<_>>().ok_or_else(refusal)?;

    let groups = child(graph, "sudokugroups");
    // Older files list the rows and columns too.
    if groups.is_none() {
        for line in [classic::rows(shape), classic::columns(shape)].concat() {
            if let Some(at) = houses.iter().position(|&house| house == line) {
                houses.remove(at);
            }
        }
    } else if groups.is_some_and(|it| it.attribute("withblocks").is_none_or(|flag| flag == "1")) {
        let blocks = Shape::new(side.isqrt(), side.isqrt()).filter(|it| it.side() == side);
        let blocks = classic::boxes(blocks.ok_or_else(refusal)?);
        houses.retain(|house| !blocks.contains(house));
        houses.extend(blocks);
    }
    if houses.len() != side {
        return Err(refusal());
    }
    variants::checked(shape, Variant { regions: Some(houses), ..variant }, place)
}
