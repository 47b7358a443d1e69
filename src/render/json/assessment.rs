//! A marked answer in JSON.

use serde::Serialize;

use super::line;
use super::steps::steps;
use super::verbatim::Verbatim;
use crate::grid::{Board, Candidate, Cell, Digit, Grid, Puzzle};
use crate::input::Loaded;
use crate::logic::Step;
use crate::render::assessment;
use crate::solve::Solutions;
use crate::verify::{Assessment, Flaw};

/// The line of `verify`. `loaded` is the puzzle, and `name` is the answer's.
pub fn assessment(
    loaded: &Loaded,
    solutions: Solutions,
    name: &str,
    marked: &Assessment,
) -> String {
    let puzzle = &loaded.puzzle;
    let told = |step| {
        let board = Board::new(marked.grid.as_ref()?);
        Some((step, Step::explain(step, &board, puzzle.symbols, &[])))
    };
    let fields = AssessmentJson {
        puzzle: loaded.number,
        answer: name,
        verdict: marked.grade().name(),
        grid: marked.grid.as_ref().map(Grid::line),
        faults: marked.flaws.iter().flat_map(|&flaw| faults(flaw, puzzle)).collect(),
        steps: steps(marked.missed.iter().filter_map(told)),
    };
    line(loaded, solutions, fields)
}

#[derive(Serialize)]
struct AssessmentJson<'a> {
    puzzle: usize,
    answer: &'a str,
    verdict: &'static str,
    grid: Option<String>,
    faults: Vec<FaultJson>,
    steps: Verbatim,
}

#[derive(Serialize)]
struct FaultJson {
    kind: &'static str,
    row: Option<usize>,
    col: Option<usize>,
    /// What the answer has in the cell.
    digit: Option<usize>,
    text: String,
}

/// A repeated digit is a fault in each of its two cells, and a wrong sum in its cage's first.
fn faults(flaw: Flaw, puzzle: &Puzzle) -> Vec<FaultJson> {
    let fault = |kind, cell: Option<Cell>, digit: Option<Digit>| FaultJson {
        kind,
        row: cell.map(|cell| cell.row() + 1),
        col: cell.map(|cell| cell.col() + 1),
        digit: digit.map(Digit::value),
        text: assessment::flaw(flaw, puzzle),
    };
    match flaw {
        Flaw::WrongSize(_) => vec![fault("wrong-size", None, None)],
        Flaw::Missing => vec![fault("missing", None, None)],
        Flaw::Solvable => vec![fault("solvable", None, None)],
        Flaw::ChangedGiven { given, written } => {
            vec![fault("changed-given", Some(given.cell), written)]
        }
        Flaw::Repeated(clash) => {
            clash.cells.map(|cell| fault("repeated", Some(cell), Some(clash.digit))).into()
        }
        Flaw::WrongSum { cage, .. } => vec![fault("wrong-sum", Some(cage.first()), None)],
        Flaw::FitsNoSolution(Candidate { cell, digit }) => {
            vec![fault("fits-no-solution", Some(cell), Some(digit))]
        }
        Flaw::Empty(cell) => vec![fault("empty", Some(cell), None)],
    }
}
