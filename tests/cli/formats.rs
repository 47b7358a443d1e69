//! Reading and converting, as a user would.

use super::{outcome, run, tutor};

fn to(format: &str, input: &str) -> String {
    outcome(&mut tutor(&["convert", "--to", format, input])).1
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
    assert!(
        run(&format!("convert --json {}", &line[1..81]), "")
            .2
            .contains("expected a puzzle of 81 cells")
    );
    for missing in ["puzzles/2020-12-25_001.txt", "20201225_120000_0001.sdk"] {
        assert!(
            run(&format!("convert --json {missing}"), "")
                .2
                .starts_with(&format!("sudoku-tutor: {missing}: "))
        );
    }
}

#[test]
fn solutions_choose_the_boxes_and_the_remark_comes_once() {
    let wide = to("line", "6x6");
    let tall: String = (0..36).map(|index| &wide[index % 6 * 6 + index / 6..][..1]).collect();
    let (status, records, remarks) = run("convert --json", &format!("{tall}\n").repeat(3));
    assert_eq!((status, records.matches("\"box\":[3,2]").count()), (0, 3));
    assert_eq!(remarks, "sudoku-tutor: standard input: read with 3x2 boxes; --box changes that\n");
    let (_, record, remarks) = run("convert --json --box 2x3", &tall);
    assert!(record.contains("\"box\":[2,3]") && remarks.is_empty(), "{record}{remarks}");
}

#[test]
fn the_alphabet_can_be_settled() {
    let open = to("line", "16x16").replace('G', ".");
    assert!(run("convert --json", &open).2.contains("1-G; --symbols changes that"));
    let (_, record, remarks) = run("convert --json --symbols 0-F", &open);
    assert!(record.contains("\"symbols\":\"0-F\"") && remarks.is_empty(), "{record}{remarks}");
}

#[test]
fn formats_for_9x9_refuse_other_sizes() {
    for format in ["sdk", "library"] {
        let (status, text, message) = run(&format!("convert --to {format} 4x4"), "");
        assert_eq!((status, text.as_str()), (2, ""));
        assert!(message.contains("only 9×9"), "{message}");
    }
}

#[test]
fn a_variant_is_written_with_its_rules_or_refused_by_name() {
    let small = "1..4.41.2..3.32.";
    let (status, text, _) = run(&format!("convert --rules diagonal --to grid {small}"), "");
    assert_eq!((status, text.lines().next()), (0, Some("rules: diagonal")));
    assert_eq!(to("compact", &text), format!("{small},rules=diagonal\n"));
    let (status, line, message) = run("convert --to line", &text);
    assert_eq!((status, line.as_str()), (2, ""));
    assert!(message.contains("line would drop the rules of this diagonal Sudoku"), "{message}");
    let (status, _, message) = run(&format!("convert --rules thermo --json {small}"), "");
    assert!(status == 2 && message.contains("diagonal, windoku, jigsaw or killer"));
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
    let (status, _, message) = run("convert --json", &json("1..4............"));
    assert!(status == 2 && message.contains(r#"words: "No two neighbours""#), "{message}");
}
