use super::finding::Suspect;
use super::handicap::{self, Handicap};
use super::*;
use crate::grid::{Board, Cell, HouseKind};
use crate::solve::{Solutions, Verdict};

fn printing(grid: Option<Grid>) -> Execution {
    let output = grid.map_or("No solution found".into(), |grid| grid.line());
    Execution { exit: ProgramExit::Success, output, errors: String::new() }
}

fn examined(assignment: Assignment, solver: impl Fn(&Grid) -> Execution) -> Vec<SolverFinding> {
    examine(assignment, &mut |puzzle| Ok(solver(puzzle)), &|_| ()).unwrap().findings
}

fn with_handicap(assignment: Assignment, handicap: Option<Handicap>) -> Vec<SolverFinding> {
    examined(assignment, |puzzle| match assignment {
        Assignment::Singles => printing(Some(handicap::singles(puzzle, handicap))),
        Assignment::Backtracking => printing(handicap::backtracking(puzzle, handicap)),
    })
}

#[track_caller]
fn assert_first(findings: &[SolverFinding], suspect: Suspect, words: &str) {
    let first = findings.first().expect("the fault is found");
    assert!(
        first.suspect == suspect && first.text.contains(words),
        "{:?}: {}",
        first.suspect,
        first.text
    );
}

#[test]
fn every_ability_is_needed_by_some_puzzle_and_every_puzzle_is_fair() {
    let singles = probes::for_assignment(Assignment::Singles);
    let searches = probes::for_assignment(Assignment::Backtracking);
    for lack in Handicap::of_singles().map(Some) {
        let is_needed = |probe: &Probe| {
            handicap::singles(&probe.givens, lack) != handicap::singles(&probe.givens, None)
        };
        assert!(singles.iter().any(is_needed), "{lack:?}");
    }
    for lack in Handicap::of_sight().map(Some) {
        let is_misled = |probe: &Probe| {
            handicap::backtracking(&probe.givens, lack)
                .is_some_and(|grid| grid.clashes().count() > 0)
        };
        assert!(searches.iter().any(is_misled), "{lack:?}");
    }
    assert!(
        singles.iter().any(|probe| probe.goal == ProbeGoal::Stop)
            && searches.iter().any(|probe| probe.goal == ProbeGoal::Deny)
    );
    for Probe { givens, goal } in singles.iter().chain(&searches) {
        assert_eq!(givens.clashes().count(), 0);
        assert_eq!(
            Verdict::certain(&Board::new(givens)).solutions() == Solutions::None,
            *goal == ProbeGoal::Deny
        );
    }
}

#[test]
fn a_missing_ability_is_named() {
    use Assignment::{Backtracking, Singles};
    for assignment in [Singles, Backtracking] {
        assert!(with_handicap(assignment, None).is_empty());
        assert_first(
            &with_handicap(assignment, Some(Handicap::Blind(HouseKind::Box))),
            Suspect::Box,
            "box",
        );
        assert_first(
            &with_handicap(assignment, Some(Handicap::BlindAt(HouseKind::Row, 0))),
            Suspect::Row,
            "in column 1",
        );
    }
    let no_columns = with_handicap(Singles, Some(Handicap::NoSingletonsIn(HouseKind::Column)));
    assert_first(&no_columns, Suspect::Singleton, "in a column");
}

#[test]
fn failures_with_one_empty_cell_are_mapped() {
    let failing = |fails: fn(Cell, usize) -> bool| {
        examined(Assignment::Backtracking, |puzzle| {
            let is_lost = probes::answers(puzzle).iter().any(|at| fails(at.cell, at.digit.value()));
            printing(handicap::backtracking(puzzle, None).filter(|_| !is_lost))
        })
    };
    let swapped = failing(|cell, _| cell.row() / 3 != cell.col() / 3);
    assert_first(
        &swapped,
        Suspect::Box,
        "right whenever the empty cell is in box 1, 5 or 9, and wrong elsewhere",
    );
    assert_eq!(swapped[0].attempt.probe.blanks(), 1);
    assert_first(&failing(|cell, _| cell.row() % 4 > 0), Suspect::Box, "row 1, 5 or 9");
    assert_first(&failing(|cell, _| cell.row() > 2), Suspect::Box, "box 1, 2 or 3");
    assert_first(
        &failing(|cell, _| cell.col() == 8),
        Suspect::Column,
        "wrong whenever the empty cell is in column 9",
    );
    assert_first(&failing(|_, digit| digit == 1), Suspect::Digit, "the missing digit is 1");
    assert_first(&failing(|cell, _| cell.row() != cell.col()), Suspect::Row, "the same number");
    assert_first(&failing(|cell, _| cell == Cell::new(8, 8)), Suspect::Loop, "unless that is r9c9");
}

#[test]
fn a_search_that_never_goes_back_is_shown_the_guess() {
    let findings = examined(Assignment::Backtracking, |puzzle| {
        let mut board = Board::new(puzzle);
        for cell in board.empty() {
            let Some(digit) = board.marks(cell).first() else {
                return Execution { output: "Stuck, sorry".into(), ..printing(None) };
            };
            board.place(crate::grid::Candidate::new(cell, digit));
        }
        printing(Some(board.grid().clone()))
    });
    assert_first(&findings, Suspect::Undo, "after a dead end");
    assert!(findings[0].wrong_guess().is_some() && findings[0].attempt.probe.blanks() <= 6);
}

#[test]
fn a_solver_that_goes_on_with_its_own_answer_stops_too_soon() {
    let findings = examined(Assignment::Singles, |puzzle| {
        let mut grid = puzzle.clone();
        probes::answers(puzzle).iter().take(20).for_each(|at| grid[at.cell] = Some(at.digit));
        printing(Some(grid))
    });
    assert_first(&findings, Suspect::Loop, "its own answer");
}

#[test]
fn no_solution_may_be_said_in_any_words_but_has_to_be_said() {
    let saying = |words: &'static str| {
        examined(Assignment::Backtracking, |puzzle| {
            let answer =
                handicap::backtracking(puzzle, None).map_or(words.into(), |grid| grid.line());
            Execution { output: format!("Ergebnis:\n{answer}"), ..printing(None) }
        })
    };
    let crashing =
        examined(Assignment::Backtracking, |puzzle| match handicap::backtracking(puzzle, None) {
            None => Execution {
                exit: ProgramExit::Failure(1),
                output: puzzle.line(),
                errors: "TypeError\n  at solve\n".into(),
            },
            solution => printing(solution),
        });
    assert_first(&crashing, Suspect::Crash, "only where there is no solution");
    assert!(saying("Keine Lösung").is_empty());
    assert_first(&saying(""), Suspect::Output, "only where there is no solution");
}

#[cfg(unix)]
#[test]
fn a_program_is_stopped_whatever_it_does() {
    use std::time::Duration;
    let puzzle = probes::forced().remove(0).givens;
    let run = |script: &str, timeout| {
        let command = ["sh", "-c", script].map(Into::into).into();
        Program { command, blank: "_".into(), timeout }.run(&puzzle).unwrap()
    };
    let (short, long) = (Duration::from_millis(50), Duration::from_secs(60));
    assert_eq!(run("sleep 60", short).exit, ProgramExit::TimedOut(short));
    assert_eq!(run("yes", long).exit, ProgramExit::Flooded);
    assert_eq!(run("sleep 60 &", long).exit, ProgramExit::LeftChildren);
    assert!(matches!(run("kill -KILL $$", long).exit, ProgramExit::Killed(_)));
    let failed = run("echo {} >&2; cat {}; exit 3", long);
    assert_eq!((failed.exit, &*failed.errors), (ProgramExit::Failure(3), "puzzle.txt\n"));
    assert!(failed.output.starts_with("_ ") && failed.output == run("cat", long).output);
}
