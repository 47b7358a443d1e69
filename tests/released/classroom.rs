//! The commands for teachers: `verify`, `sheet`, `explain --html` and `-H`.

use serde_json::json;

use super::json::{assert_fits, record};
use super::statuses::{all_exit_with, on};
use super::*;

/// The solution, with a 1 for the 2 in r1c2.
const REPEATS: &str = "1134341221434321";
const ONE_LEFT: &str = "1.34341221434321";

fn printed(args: &str) -> String {
    String::from_utf8(run(args).stdout).unwrap()
}

#[test]
fn verify_gives_a_verdict_and_its_faults() {
    let marked = |answer: &str| record("verify", &format!("{PROPER} {answer}"));
    assert_fits(
        &marked(SOLUTION),
        json!({"source": "typed puzzle", "box": [2, 2], "givens": PROPER, "solutions": 1,
               "answer": "typed puzzle", "verdict": "correct", "grid": SOLUTION, "faults": [], "steps": []}),
    );
    assert_fits(
        &marked(REPEATS),
        json!({"verdict": "wrong", "steps": [], "faults": [
            {"kind": "repeated", "row": 1, "col": 1, "digit": 1, "text": "<text>"},
            {"kind": "repeated", "row": 1, "col": 2, "digit": 1},
            {"kind": "repeated", "row": 1, "col": 2, "digit": 1},
            {"kind": "repeated", "row": 3, "col": 2, "digit": 1},
            {"kind": "fits-no-solution", "row": 1, "col": 2, "digit": 1},
        ]}),
    );
    assert_fits(
        &marked(ONE_LEFT),
        json!({"verdict": "incomplete",
               "faults": [{"kind": "empty", "row": 1, "col": 2, "digit": null}],
               "steps": [{"technique": "naked-single", "place": [{"row": 1, "col": 2, "digit": 2}]},
                         {"technique": "hidden-single", "place": [{"row": 1, "col": 2, "digit": 2}]}]}),
    );
    assert_fits(
        &marked(".234341221434321"),
        json!({"verdict": "wrong", "faults": [{"kind": "changed-given", "row": 1, "col": 1, "digit": null}]}),
    );
    assert_fits(
        &marked("6x6"),
        json!({"faults": [{"kind": "wrong-size", "row": null, "col": null}]}),
    );
}

#[test]
fn verify_judges_a_denial_on_standard_input_as_any_shell_writes_it() {
    let denial = "No solution found\r\n";
    let wide: Vec<u8> =
        "\u{feff}".encode_utf16().chain(denial.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [denial.into(), wide] {
        let verify = |puzzle| {
            cargo_bin_cmd!().args(["verify", "--json", puzzle]).write_stdin(bytes.clone()).assert()
        };
        verify(IMPOSSIBLE).code(0);
        let output = verify(PROPER).code(1).get_output().stdout.clone();
        assert_fits(
            &serde_json::from_slice(&output).unwrap(),
            json!({"answer": "standard input", "verdict": "wrong", "grid": null,
                   "faults": [{"kind": "solvable", "row": null, "col": null}]}),
        );
    }
}

#[test]
fn a_class_gets_a_line_each_and_a_total_whatever_cannot_be_read() {
    let output = run(&format!("verify {PROPER} {REPEATS} missing.txt {ONE_LEFT} {SOLUTION}"));
    assert_eq!(output.status.code(), Some(2));
    let table = String::from_utf8(output.stdout).unwrap();
    let verdicts: Vec<_> = table.lines().filter_map(|line| line.split(": ").nth(1)).collect();
    let total = "1 correct, 1 wrong, 1 incomplete, 1 unreadable";
    assert_eq!(verdicts, ["wrong", "unreadable", "incomplete", "correct", total]);
}

#[test]
fn with_name_begins_each_line_with_the_input_and_the_puzzle_s_number() {
    let two = format!("{PROPER}\n{AMBIGUOUS}\n");
    let counted = cargo_bin_cmd!().args(["count", "-H", "-", "4x4"]).write_stdin(two).assert();
    counted.stdout("standard input:1: 1\nstandard input:2: 2\n4x4:1: 1\n");
    assert!(printed("rate --with-name x-wing").starts_with("x-wing:1: hard "));
}

#[test]
fn a_page_is_one_document_however_many_puzzles_it_has() {
    for command in ["sheet", "explain --html"] {
        let page = printed(&format!("{command} 4x4 missing.txt 6x6"));
        assert!(page.starts_with("<!DOCTYPE html>") && page.ends_with("</html>\n"));
        assert_eq!(page.matches("<html").count(), 1);
        assert_eq!(printed(&format!("{command} missing.txt")), "");
    }
    let exercises =
        |threads| printed(&format!("sheet --find pointing --seed 1 --threads {threads}"));
    assert_eq!(exercises(1), exercises(3));
}

#[test]
fn statuses() {
    let pages =
        ["sheet", "sheet --per-page 2 --answers --marks --title T", "explain --html --short"];
    all_exit_with(0, &on(PROPER, &pages));
    all_exit_with(0, &on(IMPOSSIBLE, &["sheet --answers"]));
    all_exit_with(
        0,
        &[format!("verify {PROPER} {SOLUTION}"), "sheet --find x-wing --count 1 --seed 1".into()],
    );
    all_exit_with(
        1,
        &[REPEATS, ONE_LEFT].map(|answer| format!("verify {PROPER} {SOLUTION} {answer}")),
    );
    all_exit_with(1, &on(IMPOSSIBLE, &["explain --html"]));
    all_exit_with(2, &on("missing.txt", &["verify", "verify 4x4", "sheet", "explain --html"]));
    let wrong_calls =
        ["sheet --per-page 0", "sheet --find x-wing", "sheet --count 2", "explain --html --json"];
    all_exit_with(2, &on(PROPER, &wrong_calls));
}
