//! Reading and converting, as a user would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;

/// Exit status, standard output and standard error.
fn convert(args: &[&str], input: &str) -> (Option<i32>, String, String) {
    let output = cargo_bin_cmd!().arg("convert").args(args).write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code(), out, err)
}

fn to(format: &str, input: &str) -> String {
    convert(&["--to", format, input], "").1
}

#[test]
fn a_puzzle_may_be_typed_in_any_form() {
    let line = to("line", "singletons");
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", line.trim());
    for typed in
        [link, to("library", "singletons"), to("json", "singletons"), to("grid", "singletons")]
    {
        assert_eq!(to("line", typed.trim()), line, "{typed}");
    }
    let large = to("line", "16x16");
    assert_eq!(to("line", large.trim()), large);
    assert!(convert(&["--json", &line[1..81]], "").2.contains("expected a puzzle of 81 cells"));
    for missing in ["puzzles/2020-12-25_001.txt", "20201225_120000_0001.sdk"] {
        assert!(
            convert(&["--json", missing], "").2.starts_with(&format!("sudoku-tutor: {missing}: "))
        );
    }
}

#[test]
fn solutions_choose_the_boxes_and_the_remark_comes_once() {
    let wide = to("line", "6x6");
    let tall: String = (0..36).map(|index| &wide[index % 6 * 6 + index / 6..][..1]).collect();
    let (status, records, remarks) = convert(&["--json"], &format!("{tall}\n").repeat(3));
    assert_eq!((status, records.matches("\"box\":[3,2]").count()), (Some(0), 3));
    assert_eq!(remarks, "sudoku-tutor: standard input: read with 3x2 boxes; --box changes that\n");
    let (_, record, remarks) = convert(&["--json", "--box", "2x3"], &tall);
    assert!(record.contains("\"box\":[2,3]") && remarks.is_empty(), "{record}{remarks}");
}

#[test]
fn the_alphabet_can_be_settled() {
    let open = to("line", "16x16").replace('G', ".");
    assert!(convert(&["--json"], &open).2.contains("1-G; --symbols changes that"));
    let (_, record, remarks) = convert(&["--json", "--symbols", "0-F"], &open);
    assert!(record.contains("\"symbols\":\"0-F\"") && remarks.is_empty(), "{record}{remarks}");
}

#[test]
fn formats_for_9x9_refuse_other_sizes() {
    for format in ["sdk", "library"] {
        let (status, text, message) = convert(&["--to", format, "4x4"], "");
        assert_eq!((status, text.as_str()), (Some(2), ""));
        assert!(message.contains("only 9×9"), "{message}");
    }
}

#[test]
fn an_endless_stream_is_answered_and_a_closed_pipe_ends_it_quietly() {
    let line = to("line", "singletons");
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    command.args(["convert", "--to", "line"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, lines) = (child.stdin.take().unwrap(), line.repeat(100));
    let feeder = std::thread::spawn(move || while input.write_all(lines.as_bytes()).is_ok() {});
    let mut first = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut first).unwrap();
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    assert_eq!((first, output.status.code(), output.stderr), (line, Some(0), Vec::new()));
}

#[test]
fn a_variant_is_written_with_its_rules_or_refused_by_name() {
    let small = "1..4.41.2..3.32.";
    let (status, text, _) = convert(&["--rules", "diagonal", "--to", "grid", small], "");
    assert_eq!((status, text.lines().next()), (Some(0), Some("rules: diagonal")));
    assert_eq!(to("compact", &text), format!("{small},rules=diagonal\n"));
    let (status, line, message) = convert(&["--to", "line"], &text);
    assert_eq!((status, line.as_str()), (Some(2), ""));
    assert!(message.contains("line would drop the rules of this diagonal Sudoku"), "{message}");
    let (status, _, message) = convert(&["--rules", "thermo", "--json", small], "");
    assert!(status == Some(2) && message.contains("diagonal, windoku, jigsaw or killer"));
}

#[test]
fn rules_in_prose_are_passed_over_only_if_there_is_one_solution() {
    let json = |line: &str| {
        let cell = |c: char| serde_json::json!({"value": c.to_digit(10), "given": true});
        let cells: Vec<_> = line.chars().map(cell).collect();
        let grid: Vec<_> = cells.chunks(4).collect();
        serde_json::json!({"size": 4, "grid": grid, "ruleset": "No two\nneighbours"}).to_string()
    };
    assert_eq!(to("line", &json("1..4.41.2..3.32.")), "1..4.41.2..3.32.\n");
    let (status, _, message) = convert(&["--json"], &json("1..4............"));
    assert!(status == Some(2) && message.contains(r#"words: "No two neighbours""#), "{message}");
}
