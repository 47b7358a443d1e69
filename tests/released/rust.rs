//! Every public Rust item, with its signature and its traits.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;

use sudoku_tutor::{
    CellValue, Constraint, Deduction, Deductions, GenerateError, Level, Rating, ReadError,
    SolveStatus, Sudoku,
};

use super::*;

fn sudoku(text: &str) -> Sudoku {
    text.parse().unwrap()
}

// These hold as long as they compile.
const _: () = {
    const fn data<T: Clone + Debug + PartialEq + Send + Sync + Unpin + 'static>() {}
    const fn exact<T: Eq>() {}
    const fn key<T: Copy + Eq + Hash>() {}
    const fn copied<T: Copy>() {}
    const fn ordered<T: Ord>() {}
    const fn shown<T: Display>() {}
    const fn error<T: Error + Clone + Send + Sync + 'static>() {}

    data::<(Sudoku, Deduction, Deductions, Rating, Level, CellValue, Constraint, SolveStatus)>();
    exact::<(Sudoku, Deduction, Deductions, GenerateError)>();
    key::<(Level, CellValue, Constraint, SolveStatus)>();
    copied::<Rating>();
    ordered::<Level>();
    shown::<Sudoku>();
    shown::<Level>();
    error::<ReadError>();
    error::<GenerateError>();

    let _: fn() -> ExitCode = sudoku_tutor::run;
    let _: fn(usize, Level, u64) -> Result<Sudoku, GenerateError> = Sudoku::generate;
    let _: fn(&[u8]) -> Result<Sudoku, ReadError> = Sudoku::from_values;
    let _: fn(&Sudoku) -> Option<Rating> = Sudoku::rate;
    let _: fn(&Sudoku) -> Option<Sudoku> = Sudoku::solve;
    let _: fn(&Sudoku, u64) -> u64 = Sudoku::count_solutions;
    let _: fn(&Sudoku) -> Vec<Deduction> = Sudoku::walkthrough;
    let _: fn(&Sudoku) -> Deductions = Sudoku::deduce;
    let _: fn(&Sudoku) -> Vec<u8> = Sudoku::cells;
    let _: [fn(&Sudoku) -> usize; 3] = [Sudoku::side, Sudoku::box_rows, Sudoku::box_cols];
    let _: fn(Rating) -> (Level, f64) = |rating| (rating.level, rating.score);
    let _: fn(Deduction) -> (&'static str, String, String) =
        |step| (step.technique, step.text, step.notation);
    let _: fn(CellValue) -> (usize, usize, u8) = |at| (at.row, at.col, at.value);
};

#[test]
fn a_puzzle_is_read_shown_solved_and_counted() {
    let puzzle = sudoku("1 0 0 4\n0 4 1 0\n2 0 0 3\n0 3 2 0\n");
    assert_eq!(puzzle.to_string(), PROPER);
    assert_eq!(puzzle.solve().unwrap().to_string(), SOLUTION);
    assert_eq!(sudoku(IMPOSSIBLE).solve(), None);
    assert_eq!([0, 1, 5].map(|limit| sudoku(AMBIGUOUS).count_solutions(limit)), [0, 1, 2]);
    assert_eq!(Sudoku::from_values(&puzzle.cells()).unwrap(), puzzle);
    let error: ReadError = "no puzzle".parse::<Sudoku>().unwrap_err();
    assert!(!error.to_string().is_empty());
}

#[test]
fn levels_keep_their_names_and_their_order() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    assert!(levels.is_sorted());
    assert_eq!(
        levels.map(|level| level.to_string()),
        ["easy", "medium", "hard", "expert", "extreme"]
    );
}

#[test]
fn a_new_puzzle_follows_its_seed_and_only_a_proper_one_is_rated() {
    let puzzle = Sudoku::generate(6, Level::Easy, 3).unwrap();
    assert_eq!(Sudoku::generate(6, Level::Easy, 3).unwrap(), puzzle);
    assert_eq!((puzzle.side(), puzzle.box_rows(), puzzle.box_cols()), (6, 2, 3));
    assert_eq!(puzzle.rate().unwrap().level, Level::Easy);
    assert_eq!(sudoku(AMBIGUOUS).rate(), None);
    assert!(Sudoku::generate(5, Level::Easy, 3).unwrap_err().to_string().contains("side 5"));
}

#[test]
fn steps_say_the_same_as_in_json() {
    use serde_json::{Value, json};

    let marks = |marks: &[CellValue]| -> Value {
        marks.iter().map(|at| json!({"row": at.row, "col": at.col, "digit": at.value})).collect()
    };
    let premise = |constraint: &Constraint| match *constraint {
        Constraint::Cell { row, col } => json!({"row": row, "col": col}),
        Constraint::Row { number, value } => json!({"row": number, "digit": value}),
        Constraint::Column { number, value } => json!({"col": number, "digit": value}),
        Constraint::Box { number, value } => json!({"box": number, "digit": value}),
        _ => unreachable!("a classic puzzle has no other constraint"),
    };
    let record: Value = serde_json::from_slice(&run("explain --json rectangle").stdout).unwrap();
    let puzzle = sudoku(record["givens"].as_str().unwrap());
    let Deductions { steps, status, .. } = puzzle.deduce();
    assert_eq!((&steps, status), (&puzzle.walkthrough(), SolveStatus::Solved));
    assert_eq!(steps.len(), record["steps"].as_array().unwrap().len());
    for (step, json) in steps.iter().zip(record["steps"].as_array().unwrap()) {
        assert_eq!(json["technique"], step.technique);
        assert_eq!(json["place"], marks(&step.placements));
        assert_eq!(json["eliminate"], marks(&step.eliminations));
        assert_eq!(json["premises"], step.premises.iter().map(premise).collect::<Value>());
        assert_eq!(json["assumes_unique"], step.assumes_unique);
        assert_eq!(json["text"], step.text);
        assert_eq!(json["notation"], step.notation);
    }
    assert_eq!(sudoku(AMBIGUOUS).deduce().status, SolveStatus::Stuck);
    assert_eq!(sudoku(CLASHING).deduce().status, SolveStatus::Contradiction);
}
