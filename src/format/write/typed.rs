//! Rules as a person would type them: their names, and maps of the regions and the cages.

use itertools::Itertools;

use super::grids::rows;
use crate::grid::{CageId, Cell, Digit, Puzzle, Rule, Rules, Shape, Symbols};

/// What stands for the givens where there are none, and a map shows the size.
pub const NO_GIVENS: &str = "none";
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SMALL_LETTERS: usize = LETTERS.len() / 2;

/// A variant's position: its marks with the rules around them, and then the puzzle on one line,
/// which tells the givens from the other digits. A puzzle that its marks set has no such line.
pub fn marks_with_rules(marks: &str, puzzle: &Puzzle) -> String {
    let text = with_rules(marks, puzzle.rules());
    let has_line = puzzle.rules().as_classic().is_none() && puzzle.excluded.is_none();
    if has_line { format!("{text}{}\n\n", compact(puzzle)) } else { text }
}

/// Rows of cells with the puzzle's rules around them. A classic puzzle has only the rows.
pub fn with_rules(cells: &str, rules: &Rules) -> String {
    if rules.as_classic().is_some() {
        return cells.into();
    }
    let shape = rules.shape();
    let mut text = format!("rules: {}\n", rules.variant().rules().join(", "));
    text.extend(open_boxes(rules).map(|shape| format!("box: {shape:?}\n")));
    let has_map = rules.has(Rule::Jigsaw) || rules.has(Rule::Killer);
    text += &match has_map && !cells.contains(char::is_alphanumeric) {
        true => format!("givens: {NO_GIVENS}\n"),
        false => format!("givens:\n{cells}"),
    };
    if rules.has(Rule::Jigsaw) {
        text += &format!("regions:\n{}", rows(shape, " ", |cell| region(rules, cell).into()));
    }
    if rules.has(Rule::Killer) {
        text += &format!("cages:\n{}sums:\n", rows(shape, " ", |cell| cage(rules, cell)));
        // A line has the sums that start in one row, so that it is easy to compare with paper.
        for (_, cages) in &rules.cages().chunk_by(|&id| rules.cage(id).first().row()) {
            let mut sums = cages.map(|id| format!("{}={}", label(rules, id), rules.cage(id).sum));
            text += &(sums.join(" ") + "\n");
        }
    }
    text + "\n"
}

pub fn compact(puzzle: &Puzzle) -> String {
    line_with_rules(&puzzle.givens.line(), puzzle.rules())
}

/// A line of cells and then the rules, with nothing in it that a shell would split or expand.
pub fn line_with_rules(line: &str, rules: &Rules) -> String {
    let cells = || rules.cells().iter();
    let is_killer = rules.has(Rule::Killer);
    let between = if rules.cages().count() > LETTERS.len() { "," } else { "" };
    let parts = [
        (!is_killer || line.contains(char::is_alphanumeric)).then(|| line.into()),
        rules.variant().name().map(|names| format!("rules={}", names.replace(' ', ","))),
        open_boxes(rules).map(|shape| format!("box={shape:?}")),
        rules
            .has(Rule::Jigsaw)
            .then(|| format!("regions={}", cells().map(|cell| region(rules, cell)).join(""))),
        is_killer.then(|| format!("cages={}", cells().map(|cell| cage(rules, cell)).join(between))),
        is_killer.then(|| format!("sums={}", rules.cages().map(|id| rules.cage(id).sum).join(","))),
    ];
    parts.into_iter().flatten().join(",")
}

/// A variant's boxes, unless they go without saying.
fn open_boxes(rules: &Rules) -> Option<Shape> {
    let shape = rules.regular_boxes().filter(|_| rules.as_classic().is_none())?.shape();
    (shape.box_rows() != shape.box_cols()).then_some(shape)
}

fn region(rules: &Rules, cell: Cell) -> &'static str {
    Symbols::Letters.show(Digit::from_index(rules.box_of(cell).number()))
}

fn cage(rules: &Rules, cell: Cell) -> String {
    let gap = || ".".repeat(if rules.cages().count() > LETTERS.len() { 2 } else { 1 });
    rules.cage_of(cell).map_or_else(gap, |id| label(rules, id))
}

/// One letter while there are enough, and else two.
fn label(rules: &Rules, id: CageId) -> String {
    let letter = |at: usize| &LETTERS[at..=at];
    match id.index() {
        index if rules.cages().count() <= LETTERS.len() => letter(index).into(),
        index => [letter(index / SMALL_LETTERS), letter(index % SMALL_LETTERS)].concat(),
    }
}
