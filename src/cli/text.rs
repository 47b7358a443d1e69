//! Explanations and grids as plain text.

use textwrap::Options;

use crate::format::{self, Format};
use crate::grid::{Board, Puzzle, Symbols};
use crate::logic::{Explanation, Prose};
use crate::tutor::{Game, Loaded, Solutions, Walkthrough};

const WIDTH: usize = 79;

/// Such as `evening.txt: 9×9, one solution`.
pub fn heading(loaded: &Loaded, solutions: Solutions) -> String {
    format!("{}: {}, {solutions}", loaded.source, loaded.puzzle.geometry())
}

pub fn grid(board: &Board, symbols: Symbols) -> String {
    let puzzle = Puzzle { symbols, ..Puzzle::new(board.grid().clone()) };
    format::write(&puzzle, Format::Pretty).expect("a frame fits every size")
}

/// A position of the puzzle, as a grid of pencil marks.
pub fn marks(puzzle: &Puzzle, board: &Board) -> String {
    format::write(&Game::at(puzzle, board).snapshot(), Format::Marks).expect("marks fit every size")
}

/// Each step, numbered, and then the ending. An empty line comes before each.
pub fn walkthrough(walk: &Walkthrough, solutions: Solutions, symbols: Symbols) -> String {
    let number =
        |index| if index < walk.steps().len() { format!("{}. ", index + 1) } else { String::new() };
    let slides = walk.slides(solutions, symbols).into_iter().enumerate();
    slides
        .map(|(index, slide)| format!("\n{}", explanation(&number(index), &slide.explanation)))
        .collect()
}

pub fn plain(text: &str) -> String {
    paragraph("", &text.into())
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

pub fn paragraph(label: &str, text: &Prose) -> String {
    let indent = " ".repeat(label.len());
    let options = Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
    textwrap::fill(&text.to_string(), options) + "\n"
}
