//! Explanations and grids as plain text.

use textwrap::Options;

use crate::format::{self, Format};
use crate::grid::{Board, Puzzle, Symbols};
use crate::logic::{Explanation, Prose};
use crate::tutor::{Loaded, Solutions, Walkthrough};

const WIDTH: usize = 79;

/// Such as `evening.txt: 9×9, one solution`.
pub fn heading(loaded: &Loaded, solutions: Solutions) -> String {
    format!("{}: {}, {solutions}", loaded.source, loaded.puzzle.geometry())
}

pub fn grid(board: &Board, symbols: Symbols) -> String {
    let puzzle = Puzzle { symbols, ..Puzzle::new(board.grid().clone()) };
    format::write(&puzzle, Format::Pretty).expect("a frame fits every size")
}

/// Each step, numbered, after an empty line.
pub fn steps(walk: &Walkthrough, symbols: Symbols) -> String {
    let step = |index| explanation(&format!("{}. ", index + 1), &walk.explain(index, symbols));
    (0..walk.steps().len()).map(|index| format!("\n{}", step(index))).collect()
}

pub fn explanation(number: &str, explanation: &Explanation) -> String {
    let colon = if explanation.headline.is_empty() { "" } else { ": " };
    let title = format!("{}{colon}{}", explanation.title, explanation.headline);
    let mut out = paragraph(number, &title.into());
    for (index, section) in explanation.sections.iter().enumerate() {
        if index + 1 == explanation.sections.len() {
            for link in &explanation.links {
                out += &paragraph(&format!("{}- ", " ".repeat(9 + 2 * link.depth)), &link.text);
            }
        }
        out += &paragraph(&format!("   {:<6}", section.label), &section.text);
    }
    out
}

fn paragraph(label: &str, text: &Prose) -> String {
    let indent = " ".repeat(label.len());
    let options = Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
    textwrap::fill(&text.to_string(), options) + "\n"
}
