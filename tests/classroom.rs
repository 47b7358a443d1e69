//! Marking a whole class, and examining a solver, as users would.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;

const PUZZLES: [&str; 3] = ["1..4.41.2..3.32.", "12.....3..3.....", "4..1.14.3..2.23."];
const ANSWERS: [&str; 3] = ["1234341221434321", "No solution found", "4321214334121234"];

/// Exit status and standard output.
fn run(args: &[&str]) -> (i32, String) {
    let output = cargo_bin_cmd!().args(args).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_folder_of_reports_gives_a_table_of_students_by_puzzles() {
    let home = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let part = |puzzle: usize, answer: usize| {
        format!("Puzzle:\n{}\nAnswer:\n{}\n", PUZZLES[puzzle], ANSWERS[answer])
    };
    write("set.txt", &format!("A,{}\nB,{}\nC,{}\n", PUZZLES[0], PUZZLES[1], PUZZLES[2]));
    write("class/=backwards.txt", &[part(2, 2), part(1, 1), part(0, 0)].concat());
    write("class/answers, only.txt", &ANSWERS.join("\n"));
    write("class/denies.txt", &[part(0, 1), part(1, 1)].concat());
    (0..3).for_each(|at| write(&format!("class/folder/p{}.txt", at + 9), ANSWERS[at]));
    write("class/folder/a.out", "\0");
    write("class/.hidden", "\0");
    let [set, class] =
        ["set.txt", "class"].map(|name| home.path().join(name).to_str().unwrap().to_owned());

    let csv = "Student,Puzzle 1,Puzzle 2,Puzzle 3,Correct\n\
               '=backwards.txt,correct,correct,correct,3\n\
               \"answers, only.txt\",correct,correct,correct,3\n\
               denies.txt,wrong,correct,missing,1\n\
               folder,correct,correct,correct,3\n\
               Correct,3,4,3,10\n";
    assert_eq!(run(&["verify", "--csv", &set, &class]), (1, csv.into()));
    let (_, text) = run(&["verify", &set, &class]);
    assert!(
        text.starts_with("denies.txt, puzzle 1: wrong: it says that there is no solution"),
        "{text}"
    );
    assert!(text.contains("\ndenies.txt         wrong     correct   missing   1\n"), "{text}");
    assert_eq!(run(&["verify", "--json", &set, &class]).1.lines().count(), 12);
}

#[test]
fn examine_passes_a_right_solver_and_shows_where_another_stops() {
    let tutor = env!("CARGO_BIN_EXE_sudoku-tutor");
    let examine = |techniques| {
        run(&[
            "examine",
            "singles",
            "--json",
            "--timeout",
            "60",
            "--blank",
            "_",
            "--",
            tutor,
            "solve",
            "--no-guess",
            "--techniques",
            techniques,
            "{}",
        ])
    };
    assert_eq!(examine("singles").0, 0);
    let (status, record) = examine("elimination");
    let record: serde_json::Value = serde_json::from_str(&record).unwrap();
    assert_eq!(
        (status, &record["passed"], &record["findings"][0]["suspect"]),
        (1, &false.into(), &"singleton".into())
    );
    assert_eq!(run(&["examine", "singles", "--", "no-such-solver"]), (2, String::new()));
}
