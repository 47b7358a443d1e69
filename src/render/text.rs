//! Explanations and grids as plain text.

use itertools::Itertools;
use textwrap::Options;

use crate::diagnose::Total;
use crate::explain::{Entry, Explanation, Narrator, Part, Prose, pieces, prose};
use crate::format::{self, Format};
use crate::grid::{Board, Puzzle, Rule, Rules, Symbols};
use crate::input::Loaded;
use crate::play::Game;
use crate::solve::{Difficulty, Ending, Solutions, Walkthrough, commentary};

const WIDTH: usize = 79;
/// The margin in which a paragraph's label stands.
const LABEL_WIDTH: usize = 9;

/// The line that introduces a puzzle, such as `evening.txt: 9×9, one solution`.
pub fn heading(loaded: &Loaded, solutions: Solutions) -> String {
    format!("{}: {}, {solutions}", loaded.source, kind(loaded.puzzle.rules()))
}

/// Such as `9×9`, or `6×6 killer`.
pub fn kind(rules: &Rules) -> String {
    [rules.shape().to_string()].into_iter().chain(rules.variant().name()).join(" ")
}

/// The name of each rule that some of these puzzles add, with what it says. Classic ones add none.
pub fn added_rules(puzzles: &[&Rules]) -> Vec<(&'static str, String)> {
    let mut cages = puzzles.iter().flat_map(|rules| &rules.variant().cages);
    let has_pieces = cages.any(|cage| pieces(cage.cells).len() > 1);
    let ties = if has_pieces { " Parts with the same letter are one cage." } else { "" };
    let state = |rule| match rule {
        Rule::Diagonal => {
            ("Diagonal", "Each of the two long diagonals holds every digit once.".into())
        }
        Rule::Windoku => ("Windoku", "Each of the four windows holds every digit once.".into()),
        Rule::Jigsaw => ("Jigsaw", "Irregular regions take the place of the boxes.".into()),
        Rule::Killer => {
            ("Killer", format!("The digits of a cage differ, and add up to its sum.{ties}"))
        }
    };
    let is_used = |&rule: &Rule| puzzles.iter().any(|rules| rules.has(rule));
    Rule::ALL.into_iter().filter(is_used).map(state).collect()
}

/// The board's digits in a frame.
pub fn grid(board: &Board, symbols: Symbols) -> String {
    let puzzle = Puzzle { symbols, ..Puzzle::new(board.grid().clone()) };
    format::write(&puzzle, Format::Pretty).expect("a frame fits every size")
}

/// The same, with all that a reader needs of its rules: their names, regions, cages and sums.
pub fn grid_with_rules(board: &Board, symbols: Symbols) -> String {
    format::with_rules(&grid(board, symbols), board.rules()).trim_end().to_owned() + "\n"
}

/// A position of the puzzle, as a grid of pencil marks.
pub fn marks(puzzle: &Puzzle, board: &Board) -> String {
    format::write(&Game::at(puzzle, board).snapshot(), Format::Marks).expect("marks fit every size")
}

/// Each step, numbered, and then the ending. An empty line comes before each.
pub fn walkthrough(walk: &Walkthrough, solutions: Solutions, symbols: Symbols) -> String {
    let mut out = String::new();
    for index in 0..walk.steps().len() {
        let told = walk.explain_in_words(index, symbols);
        out += &format!("\n{}", explanation(&format!("{}. ", index + 1), &told));
    }
    if let Some(ending) = walk.ending {
        let told = commentary::ending(walk, ending, Some(solutions), symbols);
        out += &format!("\n{}", explanation("", &told));
    }
    out
}

/// Wraps text that has no label.
pub fn plain(text: &str) -> String {
    paragraph("", &text.into())
}

pub fn explanation(number: &str, explanation: &Explanation) -> String {
    let colon = if explanation.headline.is_empty() { "" } else { ": " };
    let title = prose!({explanation.title} colon {explanation.headline});
    let mut out = paragraph(number, &title);
    for Entry { passage, part, depth } in explanation.without_grid() {
        let label = match part {
            Part::Move => format!("{}- ", " ".repeat(LABEL_WIDTH + 2 * depth)),
            _ => format!("{:<LABEL_WIDTH$}", format!("   {}", passage.label)),
        };
        out += &paragraph(&label, &passage.after_label());
    }
    out
}

/// Wraps the text, indented to the width of its label.
pub fn paragraph(label: &str, text: &Prose) -> String {
    let indent = " ".repeat(label.len());
    let options = Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
    textwrap::fill(&text.plain(), options) + "\n"
}

/// Names the first two givens that clash, or else a sum that is plainly wrong.
pub fn clash(puzzle: &Puzzle) -> Option<String> {
    let start = puzzle.start();
    let mut n = Narrator::new(&start, puzzle.symbols);
    if let Some(clash) = puzzle.givens.clashes().next() {
        return Some(commentary::clash(&mut n, clash).plain());
    }
    let cage = start.spoilt_cage().map(|cage| n.cage_name(cage).plain());
    let cage = cage.map(|cage| format!("the digits that fit {cage} cannot make its sum"));
    cage.or_else(|| Total::if_wrong(puzzle.rules()).map(|total| total.to_string()))
}

/// The level, score, techniques and time on one line. A `+` marks a score that is a lower bound.
pub fn rating(walk: &Walkthrough) -> String {
    let Difficulty { level, score, minutes } = walk.difficulty();
    let at_least = if walk.ending == Some(Ending::Solved) { "" } else { "+" };
    let uses =
        walk.techniques().map(|(technique, steps)| format!("{} ×{steps}", technique.id)).join(", ");
    format!("{level} {score}{at_least} {uses} (about {minutes})\n")
}
