//! Marking a whole class, and examining a solver, as users would.

use std::fs;

use super::{Outcome, PROGRAM, outcome, run, tutor, words};

const PUZZLES: [&str; 3] = ["1..4.41.2..3.32.", "12.....3..3.....", "4..1.14.3..2.23."];
const ANSWERS: [&str; 3] = ["1234341221434321", "No solution found", "4321214334121234"];

/// Runs `verify` in a folder of these files.
fn verify(call: &str, files: &[(&str, &str)]) -> Outcome {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        fs::write(home.path().join(name), text).unwrap();
    }
    outcome(tutor(&["verify"]).args(words(call)).current_dir(&home))
}

/// All that it prints there.
fn verified(call: &str, files: &[(&str, &str)]) -> String {
    let (_, text, messages) = verify(call, files);
    messages + &text
}

#[test]
fn a_folder_of_reports_gives_a_table_of_students_by_puzzles() {
    let part = |puzzle: usize, answer: usize| {
        format!("Puzzle:\n{}\nAnswer:\n{}\n", PUZZLES[puzzle], ANSWERS[answer])
    };
    let files = [
        ("set.txt", &*format!("A,{}\nB,{}\nC,{}\n", PUZZLES[0], PUZZLES[1], PUZZLES[2])),
        ("class/=backwards.txt", &[part(2, 2), part(1, 1), part(0, 0)].concat()),
        ("class/answers, only.txt", &ANSWERS.join("\n")),
        ("class/denies.txt", &[part(0, 1), part(1, 1)].concat()),
        ("class/folder/p9.txt", ANSWERS[0]),
        ("class/folder/p10.txt", ANSWERS[1]),
        ("class/folder/p11.txt", ANSWERS[2]),
        ("class/folder/a.out", "\0"),
        ("class/.hidden", "\0"),
    ];
    let csv = "Student,Puzzle 1,Puzzle 2,Puzzle 3,Correct\n\
               '=backwards.txt,correct,correct,correct,3\n\
               \"answers, only.txt\",correct,correct,correct,3\n\
               denies.txt,wrong,correct,missing,1\n\
               folder,correct,correct,correct,3\n\
               Correct,3,4,3,10\n";
    assert_eq!(verify("--csv set.txt class", &files), (1, csv.into(), String::new()));
    let text = verify("set.txt class", &files).1;
    assert!(
        text.starts_with("denies.txt, puzzle 1: wrong: it says that there is no solution"),
        "{text}"
    );
    assert!(text.contains("\ndenies.txt         wrong     correct   missing   1\n"), "{text}");
    assert_eq!(verify("--json set.txt class", &files).1.lines().count(), 12);
}

#[test]
fn files_of_one_student_that_disagree_are_named() {
    let set = PUZZLES.join("\n");
    for (other, said) in [
        (PUZZLES[0], "ambiguous: its files disagree: a is correct, b is incomplete"),
        (ANSWERS[1], "ambiguous: its files disagree: a is correct, b is wrong"),
        ("Segmentation fault", "ambiguous: its files disagree: a is correct, b is unreadable"),
        (ANSWERS[0], "correct"),
        (ANSWERS[2], "correct"),
        ("def solve(grid):", "correct"),
    ] {
        let files = [("one", PUZZLES[0]), ("set", &set), ("in/x/a", ANSWERS[0]), ("in/x/b", other)];
        assert!(verified("one in in", &files).contains(&format!("x: {said}")), "{other}");
        let grade = said.split(':').next().unwrap();
        assert!(verified("--csv set in", &files).contains(&format!("x,{grade},")), "{other}");
    }
}

#[test]
fn what_stands_in_place_of_an_answer_is_named_once() {
    let crash = format!("{}\nTraceback (most recent call last):\nKeyError: 3\n", PUZZLES[0]);
    let files = [
        ("p1", PUZZLES[0]),
        ("p3", PUZZLES[2]),
        ("out", ANSWERS[0]),
        ("crash", &crash),
        ("pdf", "%PDF-1.7\nstream\nx\0"),
    ];
    for (call, said) in [
        ("p1 crash out", "puzzle; the solver crashed; its last line is \"KeyError: 3\"\n"),
        ("--no-guess p1 crash out", "elimination still applies"),
        ("p1 p3 out", "p3: this looks like another puzzle; only the first file is read as puzzles"),
        ("out p1", "the puzzle comes first\np1: wrong\n  it leaves 8 of the 16 givens blank\n"),
        ("p1 pdf out", "this is a PDF document"),
    ] {
        let text = verified(call, &files);
        assert_eq!(text.matches(said).count(), 1, "{text}");
    }
}

#[test]
fn examine_passes_a_right_solver_and_shows_where_another_stops() {
    let examine = |techniques| {
        let mut command = tutor(&words("examine singles --json --timeout 60 --blank _ --"));
        outcome(command.args([PROGRAM, "solve", "--no-guess", "--techniques", techniques, "{}"]))
    };
    assert_eq!(examine("singles").0, 0);
    let (status, record, _) = examine("elimination");
    let record: serde_json::Value = serde_json::from_str(&record).unwrap();
    assert_eq!(
        (status, &record["passed"], &record["findings"][0]["suspect"]),
        (1, &false.into(), &"singleton".into())
    );
    let (status, text, _) = run("examine singles -- no-such-solver", "");
    assert_eq!((status, text.as_str()), (2, ""));
}
