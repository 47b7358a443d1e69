//! A walkthrough as a page to hand out.

use itertools::Itertools;
use maud::{Markup, html};

use super::sheet::alphabet;
use super::worked::{self, diagram};
use crate::explain::counted;
use crate::grid::{Candidate, Premise, Puzzle, Rule};
use crate::input::Input;
use crate::logic::{Cascade, Step, Sum};
use crate::render::text;
use crate::solve::{Ending, Solutions, Walkthrough, commentary};

/// So many singles of each kind are drawn. More would only repeat them.
const SINGLES_DRAWN: usize = 2;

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

/// Every step beyond singles has its picture, as do the first singles of each kind. The others are
/// gathered in lists.
fn article(title: &str, puzzle: &Puzzle, solutions: Solutions, walk: &Walkthrough) -> Markup {
    let listed = |(index, step): (usize, &Step)| {
        let earlier =
            walk.steps()[..index].iter().filter(|it| it.technique.id == step.technique.id);
        (index, single(puzzle, step).filter(|_| earlier.count() >= SINGLES_DRAWN))
    };
    let steps = walk.steps().iter().enumerate().map(listed).collect_vec();
    let mut parts = vec![opening(puzzle, walk)];
    for run in steps.chunk_by(|a, b| a.1.is_some() && b.1.is_some()) {
        let (first, last) = (run[0].0 + 1, run[0].0 + run.len());
        parts.push(match run[0] {
            (index, None) => step(puzzle, walk, index),
            _ => html! {
                section.singles {
                    h2 { (first) @if first == last { ". Single" } @else { "–" (last) ". Singles" } }
                    ol start=(first) { @for line in run.iter().flat_map(|it| &it.1) { li { (line) } } }
                }
            },
        });
    }
    if let Some(ending) = walk.ending {
        let told = commentary::ending(walk, ending, Some(solutions), puzzle.symbols);
        let last = diagram(puzzle, walk.last_board(), true);
        parts.push(worked::section(&told.title, &told, last, Markup::default()));
    }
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

fn opening(puzzle: &Puzzle, walk: &Walkthrough) -> Markup {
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
        p {
            b.label { "Singles" } " A single is a cell's only mark, "
            @if puzzle.rules().has(Rule::Killer) { "the last cell of a cage, " }
            "or a digit's only place in a " (puzzle.rules().words().any_house)
            ". The first of each kind are drawn, and the rest are listed."
        }
    };
    let start = diagram(puzzle, walk.board(0), true);
    worked::illustrated(&start, "The puzzle", Markup::default(), words, false)
}

fn step(puzzle: &Puzzle, walk: &Walkthrough, index: usize) -> Markup {
    let explanation = walk.explain(index, puzzle.symbols);
    let title = format!("{}. {}", index + 1, explanation.title);
    let before = diagram(puzzle, walk.board(index), true);
    worked::section(&title, &explanation, before, Markup::default())
}

/// The step with its reason in a few words, if it is a single.
fn single(puzzle: &Puzzle, step: &Step) -> Option<Markup> {
    let Candidate { cell, digit } =
        step.conclusion.placed().filter(|_| Cascade::covers(step.technique))?;
    let reason = match (step.sums().next(), step.premises.first()) {
        (Some(&Sum::Cage(id)), _) => {
            format!("last cell of the {} cage", puzzle.rules().cage(id).sum)
        }
        (_, Some(Premise::House(house, _))) => format!("only place in {house}"),
        _ => "its only mark".into(),
    };
    Some(html! { b { (cell) " is " (puzzle.symbols.show(digit)) } ": " (reason) })
}
