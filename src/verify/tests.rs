use itertools::Itertools;

use super::*;
use crate::generate::Random;
use crate::grid::Board;
use crate::input::Input;
use crate::testing::{SHAPES, puzzle, random_puzzle, seeded, solution_of};

const PUZZLE: &str = "1 _ _ 4\n_ 4 1 _\n2 _ _ 3\n_ 3 2 _\n";
const SOLUTION: &str = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
const OTHER_PUZZLE: &str = "4 _ _ 1\n_ 1 4 _\n3 _ _ 2\n_ 2 3 _\n";
const OTHER_SOLUTION: &str = "4 3 2 1\n2 1 4 3\n3 4 1 2\n1 2 3 4\n";
const IMPOSSIBLE: &str = "1 2 _ _\n_ _ _ 3\n_ _ 3 _\n_ _ _ _\n";
const TWO_WAYS: &str = "..34341...434321";

fn mark_as(assignment: Assignment, givens: &str, answer: &str) -> Result<Assessment, ReadError> {
    let puzzle = puzzle(givens);
    let report = Report::read(&Input::Text(answer.into()), &puzzle, Default::default())?;
    Ok(Assessment::of(&report.answer(&puzzle.givens)?, &Position::new(puzzle), assignment))
}

fn mark(givens: &str, answer: &str) -> Result<Assessment, ReadError> {
    mark_as(Assignment::Backtracking, givens, answer)
}

fn is_correct(givens: &str, answer: &str) -> bool {
    mark(givens, answer).is_ok_and(|marked| marked.grade() == Correctness::Correct)
}

/// The cells of a line in spaced rows, each in place of the `{}` of `template`.
fn rows(line: &str, template: &str) -> String {
    let cells = line.replace('.', "0").chars().collect_vec();
    let row = |(at, row): (usize, &[char])| {
        template.replace("{}", &row.iter().join(" ")).replace('@', &at.to_string())
    };
    cells.chunks(9).enumerate().map(row).collect()
}

/// A 9×9 puzzle and its solution, as lines.
fn solved(rng: &mut Random) -> (String, String) {
    let givens = random_puzzle(Shape::USUAL, rng);
    (givens.line(), solution_of(&Board::new(&givens)).line())
}

fn grade(givens: &str, answer: &str) -> Correctness {
    mark(givens, answer).unwrap().grade()
}

#[test]
fn any_solution_is_correct_and_each_of_a_list_has_to_be() {
    let (one, other) = ("1234341221434321\n", "2134341212434321\n");
    assert_eq!([grade(TWO_WAYS, one), grade(TWO_WAYS, other)], [Correctness::Correct; 2]);
    assert_eq!(
        grade(TWO_WAYS, &format!("Solution 1\n{one}Solution 2\n{other}")),
        Correctness::Correct
    );
    assert_eq!(grade(TWO_WAYS, &format!("1234341212434321\n{other}")), Correctness::Wrong);
}

#[test]
fn a_report_is_marked_by_its_last_word() {
    for (report, expected) in [
        (format!("p.txt\n{PUZZLE}\nSolved:\n{SOLUTION}\nTook a moment."), Correctness::Correct),
        (format!("p.txt\n{PUZZLE}{SOLUTION}"), Correctness::Correct),
        (format!("p.txt\n{PUZZLE}\n{OTHER_SOLUTION}"), Correctness::Wrong),
        (format!("p.txt\n{PUZZLE}\n"), Correctness::Incomplete),
        (format!("{PUZZLE}\nNo solution found\n\n{PUZZLE}"), Correctness::Wrong),
        (format!("{PUZZLE}\n{SOLUTION}\nNo solution found"), Correctness::Wrong),
        (format!("{PUZZLE}\n{SOLUTION}\nTest 2: no solution"), Correctness::Correct),
        (format!("{SOLUTION}\n{PUZZLE}"), Correctness::Correct),
        (format!("{PUZZLE}\nNo solution this way\n{SOLUTION}"), Correctness::Correct),
    ] {
        assert_eq!(grade(PUZZLE, &report), expected, "{report}");
    }
}

#[test]
fn a_report_on_several_puzzles_is_marked_for_the_one_that_is_asked() {
    let report = format!(
        "a.txt\n{OTHER_PUZZLE}\n{SOLUTION}\nb.txt\n{IMPOSSIBLE}\nNo solution found\n\n\
         c.txt\n{PUZZLE}\n{SOLUTION}"
    );
    let grades = [OTHER_PUZZLE, IMPOSSIBLE, PUZZLE].map(|givens| grade(givens, &report));
    assert_eq!(grades, [Correctness::Wrong, Correctness::Correct, Correctness::Correct]);
    assert_eq!(
        grade(IMPOSSIBLE, &format!("{OTHER_PUZZLE}\nNo solution found")),
        Correctness::Wrong
    );
}

#[test]
fn no_solution_is_correct_only_where_there_is_none() {
    assert_eq!(grade(IMPOSSIBLE, "NO SOLUTION FOUND."), Correctness::Correct);
    assert_eq!(mark(PUZZLE, "No solution found").unwrap().flaws, [Flaw::Solvable]);
    assert_eq!(grade(IMPOSSIBLE, IMPOSSIBLE), Correctness::Incomplete);
    assert_eq!(grade(IMPOSSIBLE, SOLUTION), Correctness::Wrong);
}

#[test]
fn an_unreadable_ending_is_reported_at_its_own_line() {
    let report =
        format!("{IMPOSSIBLE}No solution found\n{PUZZLE}\n{}", SOLUTION.replacen('2', "7", 1));
    let error = mark(PUZZLE, &report).err().unwrap().brief();
    assert!(error.starts_with("typed puzzle:11:3: "), "{error}");
    assert!(mark(PUZZLE, "Segmentation fault").err().unwrap().brief().contains("no answer"));
}

#[test]
fn one_changed_cell_is_always_found() {
    let mut rng = seeded(18);
    for (rows, cols) in &SHAPES[..4] {
        let givens = random_puzzle(Shape::new(*rows, *cols).unwrap(), &mut rng);
        let start = Position::new(crate::grid::Puzzle::new(givens.clone()));
        let solution = solution_of(start.board());
        assert_eq!(Assessment::of_grid(&solution, &start).flaws, []);
        for Candidate { cell, digit } in solution.placed() {
            for written in [None, givens.shape().digits().without(digit).first()] {
                let mut answer = solution.clone();
                answer[cell] = written;
                let marked = Assessment::of_grid(&answer, &start);
                let expected = match (givens[cell], written) {
                    (Some(_), _) => {
                        Flaw::ChangedGiven { given: Candidate::new(cell, digit), written }
                    }
                    (None, Some(wrong)) => Flaw::FitsNoSolution(Candidate::new(cell, wrong)),
                    (None, None) => Flaw::Empty(cell),
                };
                assert!(marked.flaws.contains(&expected), "{expected:?} {:?}", marked.flaws);
                assert_eq!(!marked.missed.is_empty(), expected == Flaw::Empty(cell));
            }
        }
    }
}

#[test]
fn a_solver_that_only_deduces_may_stop_where_singles_do_and_say_so() {
    let excused = |givens, answer| mark_as(Assignment::Singles, givens, answer).unwrap().grade();
    let stopped =
        String::from("..343412..434321\nCannot be solved with elimination and singletons\n");
    assert_eq!(grade(TWO_WAYS, &stopped), Correctness::Incomplete);
    assert_eq!(excused(TWO_WAYS, &stopped), Correctness::Correct);
    assert_eq!(excused(TWO_WAYS, "Unable to solve\n..343412..434321"), Correctness::Correct);
    assert_eq!(excused(PUZZLE, PUZZLE), Correctness::Incomplete);
    assert_eq!(excused(TWO_WAYS, "Could not solve"), Correctness::Correct);
    assert_eq!(excused(TWO_WAYS, "No solution found"), Correctness::Wrong);
    assert_eq!(excused(PUZZLE, "Could not solve"), Correctness::Wrong);
    for candidates in [
        "{1,2} {1,2} 3 4\n3 4 1 2\n{1,2} {1,2} 4 3\n4 3 2 1\n",
        "[[[1, 2], [1, 2], [3], [4]], [3, 4, 1, 2], [{1, 2}, {1, 2}, 4, 3], [4, 3, 2, 1]]",
    ] {
        let marked = mark_as(Assignment::Singles, TWO_WAYS, candidates).unwrap();
        assert_eq!(marked.word(), "correct");
        assert_eq!(marked.grid.unwrap().line(), "..343412..434321");
    }
    for denial in ["Could not find a solution", "No solution found, with 12 guesses"] {
        assert_eq!(grade(IMPOSSIBLE, &format!("{IMPOSSIBLE}\n{denial}")), Correctness::Correct);
    }
}

#[test]
fn an_answer_in_numbers_is_marked_against_a_puzzle_in_letters() {
    let puzzle = crate::testing::bundled("16x16");
    let solution = solution_of(&puzzle.start());
    let numbers: Vec<_> = solution.placed().map(|at| at.digit.value().to_string()).collect();
    let answer: String = numbers.chunks(16).map(|row| row.join(" ") + "\n").collect();
    assert_eq!(grade(&puzzle.givens.line(), &answer), Correctness::Correct);
}

#[test]
fn puzzles_that_differ_by_one_given_each_get_their_own_answer() {
    let mut rng = seeded(19);
    for _ in 0..40 {
        let (proper, solution) = solved(&mut rng);
        let mut twin = proper.clone();
        let blank = proper.find('.').unwrap();
        twin.replace_range(blank..=blank, if &solution[blank..=blank] == "1" { "2" } else { "1" });
        let [copy, twin_copy, answer] = [&proper, &twin, &solution].map(|line| rows(line, "{}\n"));
        let (right, denied) =
            (format!("a\n{copy}\n{answer}\n"), format!("b\n{twin_copy}\nNo solution\n"));
        for report in [format!("{right}{denied}"), format!("{denied}{right}")] {
            assert!(is_correct(&proper, &report) && is_correct(&twin, &report), "{report}");
        }
        let swapped = format!("{twin_copy}\n{answer}\n{copy}\nNo solution\n");
        assert!(!is_correct(&proper, &swapped) && !is_correct(&twin, &swapped));
        assert!(!is_correct(&twin, &format!("{copy}\nNo solution\n")));
    }
}

#[test]
fn what_is_ambiguous_is_never_correct() {
    let stuck = SOLUTION.replacen('2', "_", 1);
    for (givens, report) in [
        (PUZZLE, format!("Expected:\n{SOLUTION}\nGot:\n{stuck}")),
        (PUZZLE, format!("Got:\n{stuck}\nExpected output\n{SOLUTION}")),
        (PUZZLE, format!("Expected:\n{SOLUTION}\nGot:\n{PUZZLE}")),
        (PUZZLE, "expected: 1234341221434321\ngot: nothing".into()),
        (PUZZLE, format!("{SOLUTION}\n{stuck}")),
        (PUZZLE, format!("{SOLUTION}\nUnable to solve")),
        (IMPOSSIBLE, "Expected: No solution found\nGot:".into()),
        (IMPOSSIBLE, "Expected:\nNo solution found\nGot:".into()),
        (IMPOSSIBLE, "Traceback (most recent call last):\nValueError: No solution found".into()),
        (IMPOSSIBLE, format!("Unsolvable puzzle\n{IMPOSSIBLE}\nSegmentation fault")),
    ] {
        assert!(!is_correct(givens, &report), "{report}");
    }
    assert!(is_correct(PUZZLE, &format!("Expected:\n{stuck}\nGot:\n{SOLUTION}")));
}

#[test]
fn debug_prints_colours_and_labels_change_no_mark() {
    let prints = [
        "r4c9=9\nr6c1=3\nr8c5=4\nr2c8=7\nr4c4=5\n",
        "3 4 7\n1 2 5\n0 0 9\n",
        "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1\n",
        "[1, 2, 3, 4, 5, 6, 7, 8, 9]\n[1, 5]\n",
        "candidates = {(0, 2): {1, 4}\n",
        "(0, 2) -> 4\n5\n7\n",
        "0.00123023986816\n",
        "placed 8 at (4, 1)\nNo solution for r4c2\n",
        "Solved: 1, unsolvable: 0\nTest 2: a puzzle with no solution\n",
    ];
    let layouts: [fn(&str) -> String; 7] = [
        |line| rows(line, "{}\n"),
        |line| rows(line, "Row @: {}\n"),
        |line| rows(line, "@ | {}\n"),
        |line| rows(line, "\u{1b}[1;32m{}\u{1b}[0m\n"),
        |line| rows(line, "{}\n").replace(' ', ""),
        |line| format!("Result: {line}\n"),
        |line| format!("grid: [{}]\n", rows(line, "[{}],").replace(' ', ",")),
    ];
    let mut rng = seeded(20);
    for (print, layout) in prints.into_iter().cartesian_product(layouts) {
        let (givens, solution) = solved(&mut rng);
        let blank = givens.rfind('.').unwrap();
        let stuck = format!("{}0{}", &solution[..blank], &solution[blank + 1..]);
        for (answer, expected) in
            [(&solution, Correctness::Correct), (&stuck, Correctness::Incomplete)]
        {
            let report = format!("{}{print}{}{print}", layout(&givens), layout(answer));
            let marked = mark(&givens, &report).map(|marked| marked.grade());
            assert_eq!(marked.map_err(|error| error.brief()), Ok(expected), "{report}");
        }
    }
}

#[test]
fn an_answer_has_to_keep_the_other_rules() {
    let flaws = |puzzle: &str| mark(puzzle, SOLUTION).unwrap().flaws;
    let repeats = flaws("1...............,rules=diagonal");
    assert!(matches!(repeats[0], Flaw::Repeated(clash) if clash.why.kind() == "diagonal"));
    let repeats = flaws("1...............,regions=AAABABBBCCCDCDDD");
    assert!(matches!(repeats[0], Flaw::Repeated(clash) if clash.why.kind() == "region"));
    let killer = "cages=aabbcddecffeggg.,sums=3,7,5,5,5,5,9";
    assert_eq!(flaws(killer), []);
    let sums = flaws(&killer.replace("3,7", "4,6"));
    assert!(matches!(
        sums[..2],
        [Flaw::WrongSum { total: 3, .. }, Flaw::WrongSum { total: 7, .. }]
    ));
}

#[test]
fn a_jigsaw_without_boxes_is_answered_in_bare_digits() {
    let jigsaw = "1234.....................,regions=AAAAABBBBBCCCCCDDDDEDEEEE";
    let solution = "1234523451345124512351234";
    let rows = solution.as_bytes().chunks(5).map(|row| str::from_utf8(row).unwrap()).join("\n");
    for answer in [solution, &rows] {
        assert_eq!(mark(jigsaw, answer).unwrap().grid.unwrap().line(), solution);
    }
}

#[test]
fn killers_without_givens_are_told_apart_by_their_sums_or_their_order() {
    let killers = ["3,7,5,5,5,5,9", "7,3,5,5,5,5,6"]
        .map(|sums| format!("cages=aabbcddecffeggg.,sums={sums}"));
    let set = killers.each_ref().map(|killer| puzzle(killer).givens);
    let empty = "0 0 0 0\n".repeat(4);
    for text in [
        format!("{OTHER_SOLUTION}\n{SOLUTION}"),
        format!("{empty}\n{SOLUTION}\n{empty}\n{OTHER_SOLUTION}"),
    ] {
        let report = Report::read(&Input::Text(text), &puzzle(&killers[0]), Default::default());
        let answer = |at| report.as_ref().unwrap().answer_among(&set, at).unwrap().unwrap().grid;
        let solutions = [SOLUTION, OTHER_SOLUTION].map(|it| Some(puzzle(it).givens));
        assert_eq!([0, 1].map(answer), solutions);
    }
}
