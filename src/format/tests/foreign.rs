//! Files that hold something else, and say what.

use super::*;

#[test]
fn regions_in_lists_are_no_puzzle_and_neither_is_their_grid() {
    let members = |region| REGIONS.match_indices(region).map(|(at, _)| at).collect_vec();
    let members = ('1'..='9').map(members).collect_vec();
    assert_refused(format!(r#"{{"grid": "{PUZZLE}", "regions": {members:?}}}"#), "jigsaw");
    let lists = rows(REGIONS, "0", ",", "[{}],");
    assert_refused(format!(r#"{{"grid": "{PUZZLE}", "areas": [{lists}]}}"#), "jigsaw");
    let grid = rows(PUZZLE, "0", ",", "[{}],");
    assert_refused(format!("grid = [{grid}]\nregions = [{lists}]"), "jigsaw");
}

#[test]
fn a_map_of_the_usual_boxes_is_passed_over() {
    let boxes = (0..81).map(|at| at / 27 * 3 + at % 9 / 3 + 1).join("");
    assert_reads([
        format!("{}\n{}", compact(PUZZLE), compact(&boxes)),
        format!("{PUZZLE} {boxes}"),
    ]);
}

#[test]
fn cages_that_are_not_read_are_named() {
    let cages = || (0..27).map(|cage| (cage / 3 + 1, cage % 3 * 3 + 1));
    let list =
        |cage: fn(usize, usize) -> String| cages().map(|(row, col)| cage(row, col)).join("\n");
    for text in [
        list(|row, col| format!("15 {row}{col} {row}{} {row}{}", col + 1, col + 2)),
        list(|row, col| format!("{row} {col} {row} {} {row} {} 15", col + 1, col + 2)),
        "F<<".repeat(26) + "F<^",
        ".Cage~6~R1C3~R2C3".into(),
        "15 ".repeat(27),
        format!("7,\"{}\",{}", ["15"; 27].join(","), solution()),
        "15 0 0 15 0 0 15 0 0\n".repeat(9),
        ('A'..='Z').chain(['a']).flat_map(|cage| [cage; 3]).collect(),
        format!("Name:mykillersudoku 1\n{PUZZLE}"),
        format!("Type: killer\n{PUZZLE}"),
    ] {
        assert_refused(text, "killer");
    }
}

#[test]
fn documents_are_named() {
    let table = rows(PUZZLE, "", "</td><td>", "<tr><td>{}</td></tr>\n");
    for start in ["<!doctype html>\n", "<?xml version='1.0'?>\n<html>&nbsp;", "<table>\n", ""] {
        assert_refused(format!("{start}{table}"), "web page");
    }
    assert_refused(format!("{{\\rtf1\\ansi\n{}}}", rows(PUZZLE, ".", "", "{}\\\n")), "rich text");
    assert_refused("%PDF-1.7\n1 0 obj\n", "PDF");
    assert_refused("<?xml version='1.0'?><board/>", "another program's");
    assert_refused("SCv7_32_0123456789abcdefghijklmnopqrstuv", "sudoku.coach");
}

#[test]
fn a_25x25_of_letters_is_too_large() {
    let letter = |at: usize| char::from(b'A' + ((at + at / 25 * 6) % 25) as u8);
    let line: String = (0..625).map(|at| if at % 3 == 0 { letter(at) } else { '.' }).collect();
    for text in [rows(&line, "+", ",", "{}\n"), rows(&line, ".", " ", "{}\n"), compact(&line), line]
    {
        assert_refused(text, "this grid is 25×25");
    }
}

#[test]
fn rules_that_are_not_known_are_named() {
    let with =
        |rules: &str| format!(r#"{{"box": [3, 3], "givens": "{PUZZLE}", "rules": {rules}}}"#);
    assert_refused(with(r#"{"windows": true, "boxes": false}"#), "boxes");
    assert_refused(with(r#"["classic", "renban"]"#), r#"known: "renban""#);
    assert_refused(with(r#"[{"type": "whisper"}]"#), r#"known: "whisper""#);
    assert_refused(with(r#""No repeats on a diagonal""#), "No repeats");
    assert_reads(["{}", "null", "[]", r#""Classic""#, r#""Fill in every cell""#].map(with));
}

#[test]
fn cells_with_coordinates_and_rows_without_their_zeros_are_named() {
    assert_refused(r#"{"clues": [{"row": 1, "col": 3, "value": 9}]}"#, "coordinates");
    let numbers = rows(PUZZLE, "0", "", "row[1] = {};\n").replace("= 0090", "=   90");
    assert_refused(numbers, "in:1:19: expected 9 cells in this row, but found 7");
}
