use super::handicap::{self, Handicap};
use super::*;
use crate::grid::{Board, Candidate, Cell, HouseKind};
use crate::verify::Assignment::{Backtracking, Singles};

fn saying(output: &str) -> Execution {
    Execution { exit: Exit::Success, output: output.into(), errors: String::new() }
}

fn printing(grid: Option<Grid>) -> Execution {
    saying(&grid.map_or("No solution found".into(), |grid| grid.line()))
}

fn examined(assignment: Assignment, solver: impl Fn(&Grid) -> Execution) -> Vec<Finding> {
    examine(assignment, &mut |puzzle| Ok(solver(puzzle))).unwrap().findings
}

fn with_handicap(assignment: Assignment, handicap: Option<Handicap>) -> Vec<Finding> {
    examined(assignment, |puzzle| match assignment {
        Singles => printing(Some(handicap::singles(puzzle, handicap))),
        Backtracking => printing(handicap::backtracking(puzzle, handicap)),
    })
}

#[track_caller]
fn assert_first(findings: &[Finding], suspect: Suspect, words: &str) {
    let Finding { suspect: found, text, .. } = findings.first().expect("the fault is found");
    assert!(*found == suspect && text.contains(words), "{found:?}: {text}");
}

#[test]
fn every_ability_is_needed_by_some_puzzle_and_every_puzzle_is_fair() {
    let singles = probes::for_assignment(Singles);
    let searches = probes::for_assignment(Backtracking);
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
    assert!(singles.iter().any(|probe| probe.goal == Goal::Stop));
    assert!(searches.iter().any(|probe| probe.goal == Goal::Deny));
    for Probe { givens, goal } in singles.iter().chain(&searches) {
        assert_eq!(givens.clashes().count(), 0);
        assert_eq!(probes::answers(givens).is_empty(), *goal == Goal::Deny);
    }
}

#[test]
fn a_missing_ability_is_named() {
    for assignment in [Singles, Backtracking] {
        let lacking = |handicap| with_handicap(assignment, handicap);
        assert!(lacking(None).is_empty());
        assert_first(&lacking(Some(Handicap::Blind(HouseKind::Box))), Suspect::Box, "box");
        let short_rows = lacking(Some(Handicap::BlindAt(HouseKind::Row, 0)));
        assert_first(&short_rows, Suspect::Row, "in column 1");
    }
    let no_columns = with_handicap(Singles, Some(Handicap::NoSingletonsIn(HouseKind::Column)));
    assert_first(&no_columns, Suspect::Singleton, "in a column");
}

#[test]
fn failures_with_one_empty_cell_are_mapped() {
    let failing = |fails: fn(Cell, usize) -> bool| {
        examined(Backtracking, |puzzle| {
            let is_lost = probes::answers(puzzle).iter().any(|at| fails(at.cell, at.digit.value()));
            printing(handicap::backtracking(puzzle, None).filter(|_| !is_lost))
        })
    };
    let swapped = failing(|cell, _| cell.row() / 3 != cell.col() / 3);
    assert_first(&swapped, Suspect::Box, "right whenever the empty cell is in box 1, 5 or 9, and");
    assert_eq!(swapped[0].attempt.probe.blanks(), 1);
    assert_first(&failing(|cell, _| cell.row() % 4 > 0), Suspect::Box, "row 1, 5 or 9");
    assert_first(&failing(|cell, _| cell.row() > 2), Suspect::Box, "box 1, 2 or 3");
    let last_column = failing(|cell, _| cell.col() == 8);
    assert_first(&last_column, Suspect::Column, "wrong whenever the empty cell is in column 9");
    assert_first(&failing(|_, digit| digit == 1), Suspect::Digit, "the missing digit is 1");
    assert_first(&failing(|cell, _| cell.row() != cell.col()), Suspect::Row, "the same number");
    assert_first(&failing(|cell, _| cell == Cell::new(8, 8)), Suspect::Loop, "unless that is r9c9");
}

#[test]
fn a_search_that_gives_up_at_a_dead_end_is_told_from_one_that_goes_past_it() {
    let greedy = |at_dead_end: fn(&Board) -> Option<Execution>| {
        examined(Backtracking, |puzzle| {
            let mut board = Board::new(puzzle);
            for cell in board.empty() {
                if let Some(digit) = board.marks(cell).first() {
                    board.place(Candidate::new(cell, digit));
                } else if let Some(end) = at_dead_end(&board) {
                    return end;
                }
            }
            printing(Some(board.grid().clone()))
        })
    };
    let findings = greedy(|_| Some(saying("Stuck, sorry")));
    assert_first(&findings, Suspect::Undo, "after a dead end");
    assert!(findings[0].wrong_guess().is_some() && findings[0].attempt.probe.blanks() <= 6);
    assert_first(&greedy(|board| Some(saying(&board.grid().line()))), Suspect::Undo, "dead end");
    assert_first(&greedy(|_| None), Suspect::Loop, "what you return when no digit fits");
}

#[test]
fn faults_that_spoil_every_puzzle_are_told_apart() {
    let own = probes::full().givens.line().replace('1', ".");
    let mistyped = Execution { exit: Exit::Failure(2), errors: "no file".into(), ..saying("") };
    for (execution, suspect, words, shows_puzzle) in [
        (printing(None), Suspect::Loop, "when no cell is empty", true),
        (saying(&own), Suspect::Output, "not reading", false),
        (mistyped, Suspect::Crash, "before it prints anything", false),
    ] {
        let findings = examined(Backtracking, |_| execution.clone());
        assert_first(&findings, suspect, words);
        assert_eq!(findings[0].ignores_puzzle, !shows_puzzle);
    }
    let copying = examined(Backtracking, |puzzle| saying(&puzzle.line()));
    assert_first(&copying, Suspect::Unknown, "knows the blank");
    let backwards = |puzzle: &Grid| {
        saying(&String::from_iter(handicap::singles(puzzle, None).line().chars().rev()))
    };
    assert_first(&examined(Singles, backwards), Suspect::Output, "how you print it");
}

#[test]
fn a_solver_that_goes_on_with_its_own_answer_stops_too_soon() {
    let findings = examined(Singles, |puzzle| {
        let mut grid = puzzle.clone();
        probes::answers(puzzle).iter().take(20).for_each(|at| grid[at.cell] = Some(at.digit));
        printing(Some(grid))
    });
    assert_first(&findings, Suspect::Loop, "its own answer");
}

#[test]
fn no_solution_may_be_said_in_any_words_but_has_to_be_said() {
    let denying = |words: &'static str| {
        examined(Backtracking, |puzzle| {
            let answer =
                handicap::backtracking(puzzle, None).map_or(words.into(), |grid| grid.line());
            saying(&format!("Ergebnis:\n{answer}"))
        })
    };
    let crashing = examined(Backtracking, |puzzle| match handicap::backtracking(puzzle, None) {
        None => Execution {
            exit: Exit::Failure(1),
            output: puzzle.line(),
            errors: "TypeError\n  at solve\n".into(),
        },
        solution => printing(solution),
    });
    assert_first(&crashing, Suspect::Crash, "only where there is no solution");
    assert!(denying("Keine Lösung").is_empty());
    assert_first(&denying(""), Suspect::Output, "only where there is no solution");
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
    assert_eq!(run("sleep 60", short).exit, Exit::TimedOut(short));
    assert_eq!(run("yes", long).exit, Exit::Flooded);
    assert_eq!(run("sleep 60 &", long).exit, Exit::LeftChildren);
    assert!(matches!(run("kill -KILL $$", long).exit, Exit::Killed(_)));
    let failed = run("echo {} >&2; cat {}; exit 3", long);
    assert_eq!((failed.exit, &*failed.errors), (Exit::Failure(3), "puzzle.txt\n"));
    assert!(failed.output.starts_with("_ ") && failed.output == run("cat", long).output);
}
