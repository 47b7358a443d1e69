//! A walkthrough as a page to hand out.

use std::ops::Range;

use maud::{Markup, html};

use super::sheet::alphabet;
use super::worked::{self, diagram};
use crate::explain::counted;
use crate::grid::{Candidate, Premise, Puzzle, Rule};
use crate::input::Input;
use crate::logic::{Level, Step};
use crate::render::text;
use crate::solve::{Ending, Solutions, Walkthrough, commentary};

/// One puzzle's part of a page.
pub struct Handout {
    title: String,
    article: Markup,
}

impl Handout {
    /// `source` stands in for a title that the puzzle lacks.
    pub fn new(source: &str, puzzle: &Puzzle, solutions: Solutions, walk: &Walkthrough) -> Self {
        let name = Some(source).filter(|source| !Input::NAMELESS.contains(source));
        let title = puzzle.title.as_deref().or(name).unwrap_or("A Sudoku, step by step");
        Self { title: title.into(), article: article(title, puzzle, solutions, walk) }
    }
}

/// The whole file, in which each puzzle starts on a new sheet of paper.
pub fn handouts(all: &[Handout]) -> String {
    let title = if let [only] = all { &only.title } else { "Sudoku walkthroughs" };
    super::document(title, all.iter().map(|handout| &handout.article))
}

/// Every step beyond singles has its picture, and runs of singles are gathered in lists. Where
/// there are only singles, they are the lesson, and each has its picture.
fn article(title: &str, puzzle: &Puzzle, solutions: Solutions, walk: &Walkthrough) -> Markup {
    let gathers = walk.level() > Level::Easy;
    let is_gathered = |step: &Step| gathers && step.technique.is_single();
    let mut parts = vec![opening(puzzle, walk, gathers)];
    let mut done = 0;
    for run in walk.steps().chunk_by(|a, b| is_gathered(a) && is_gathered(b)) {
        parts.push(if is_gathered(&run[0]) {
            singles(puzzle, walk, done..done + run.len())
        } else {
            step(puzzle, walk, done)
        });
        done += run.len();
    }
    parts.extend(walk.ending.map(|end| ending(puzzle, solutions, walk, end)));
    html! {
        article.handout {
            header {
                h1 { (title) }
                p {
                    (text::kind(puzzle.rules())) " · "
                    @if walk.ending == Some(Ending::Solved) { (walk.level()) " · " }
                    (solutions) " · " (counted(walk.steps().len(), "step"))
                }
            }
            @for part in parts { "\n" (part) }
        }
    }
}

fn opening(puzzle: &Puzzle, walk: &Walkthrough, gathers: bool) -> Markup {
    let symbols = alphabet(puzzle.symbols, puzzle.shape());
    let counting = if puzzle.rules().has(Rule::Jigsaw) {
        "Regions count in the order of their first cells."
    } else {
        "Boxes count from left to right, then down."
    };
    let words = html! {
        p { b.label { "Goal" } " Fill every " (puzzle.rules().words().every_house) " with " (symbols) ", each once." }
        @for (name, rule) in text::added_rules(&[puzzle.rules()]) { p { b.label { (name) } " " (rule) } }
        p { b.label { "Cells" } " r2c3 is the cell in row 2 and column 3. " (counting) }
        p { b.label { "Marks" } " The small pencil marks in an empty cell are the digits that it could still hold." }
        @if gathers {
            p {
                b.label { "Singles" } " A single is a cell's only mark, or a digit's only place in a "
                (puzzle.rules().words().any_group) ". Singles are listed, and every other step is drawn."
            }
        }
    };
    let start = diagram(puzzle, walk.board(0), true);
    worked::illustrated(&start, "The puzzle", Markup::default(), words, false)
}

fn step(puzzle: &Puzzle, walk: &Walkthrough, index: usize) -> Markup {
    let explanation = walk.explain(index, puzzle.symbols);
    let title = format!("{}. {}", index + 1, explanation.title);
    worked::section(
        &title,
        &explanation,
        diagram(puzzle, walk.board(index), true),
        Markup::default(),
    )
}

fn singles(puzzle: &Puzzle, walk: &Walkthrough, run: Range<usize>) -> Markup {
    html! {
        section.singles {
            h2 {
                @if run.len() == 1 { (run.end) ". Single" } @else { (run.start + 1) "–" (run.end) ". Singles" }
            }
            ol start=(run.start + 1) {
                @for step in &walk.steps()[run] {
                    @if let Some(Candidate { cell, digit }) = step.conclusion.placed() {
                        li {
                            b { (cell) " is " (puzzle.symbols.show(digit)) } ": "
                            @match step.premises.first() {
                                Some(Premise::House(house, _)) => { "only place in " (house) }
                                _ => { "its only mark" }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn ending(puzzle: &Puzzle, solutions: Solutions, walk: &Walkthrough, ending: Ending) -> Markup {
    let explanation = commentary::ending(walk, ending, Some(solutions), puzzle.symbols);
    let last = diagram(puzzle, walk.last_board(), true);
    worked::section(&explanation.title, &explanation, last, Markup::default())
}
