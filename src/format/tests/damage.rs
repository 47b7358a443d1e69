//! Input that is no puzzle, alone and among good ones.

use std::io::{Read, repeat};

use super::*;

#[test]
fn an_error_shows_its_line_and_column() {
    let text = spaced(PUZZLE).replacen('4', "§", 1);
    let error = readings(text).remove(0).err().unwrap();
    let brief = "in:2:7: expected 1-9, or a blank such as . or _, but found \"§\"";
    assert_eq!(error.brief(), brief);
    assert_eq!(error.to_string(), format!("{brief}\n    . 2 . § . 8 . 3 .\n          ^"));
}

#[test]
fn a_slip_in_a_grid_is_located() {
    let spaced = spaced(PUZZLE);
    assert_refused(spaced.replacen('4', "44", 1), "in:2:7: expected 1-9");
    assert_refused(spaced.replacen('4', "four", 1), "in:2:7: expected 1-9");
    assert_refused(spaced.replacen("4 ", "", 1), "in:2:16: expected 9 cells in this row");
    assert_refused(compact(PUZZLE).replacen('4', "44", 1), "in:2:10: expected 9 cells");
    assert_refused(compact(PUZZLE).replacen('9', "", 1), "in:1:9: expected 9 cells");
    assert_refused(compact(PUZZLE) + "..9......\n", "expected 9 rows of 9 cells, but found 10");
    let lists = format!("[\n{}]", rows(PUZZLE, "0", ",", "[{}],\n"));
    assert_refused(lists.replacen('4', "14", 1), "in:3:8: expected 1-9");
    assert_refused(lists.replacen("4,", "", 1), "in:3:1: expected 9 cells");
    let object = format!("{{\"grid\": {lists}}}");
    assert_refused(object.replacen("4,", "4 ", 1), "in:3:10: expected JSON");
}

#[test]
fn a_bad_cell_is_reported_once_and_in_its_own_row() {
    for (separator, slip) in [(",", "#REF!"), (",", "no idea"), (" ", "#"), ("", "§§§"), ("", "#")]
    {
        for (row, col) in [0, 4, 8].into_iter().cartesian_product([0, 5]) {
            let mut line = PUZZLE.to_owned();
            line.replace_range(row * 9 + col..=row * 9 + col, "@");
            let text = rows(&line, ".", separator, "{}\n").replace('@', slip);
            assert_refused(text, &format!("in:{}:", row + 1));
        }
    }
}

#[test]
fn faults_far_along_a_line_keep_their_place() {
    let found = read(format!("\n[\n{}]", format!("\"é\", \"{}\", ", &PUZZLE[1..]).repeat(50)));
    let places = (0..50).map(|index| format!("in:3:{}: ", 89 * index + 87));
    found
        .iter()
        .zip_eq(places)
        .for_each(|(fault, place)| assert!(fault.starts_with(&place), "{fault}"));
}

#[test]
fn a_damaged_line_is_reported_and_the_rest_go_on() {
    let solved = solution();
    for damaged in [
        PUZZLE[1..].into(),
        PUZZLE[..40].into(),
        PUZZLE[..12].into(),
        "2x2:a1$2_3j".into(),
        ".".repeat(80) + "!",
        format!("[{:?}]", &PUZZLE[..20]),
        format!("{PUZZLE}7"),
        PUZZLE.replacen('4', "z", 1),
        PUZZLE.replacen('4', " ", 1),
        format!("{},{solved}", &PUZZLE[1..]),
        format!("{},{solved}", &PUZZLE[..15]),
        format!("9.0000E+78,{solved}"),
        format!("{{\"givens\": \"{PUZZLE}\", \"box\": [3"),
    ] {
        let next = if damaged.starts_with('{') { written(&other(), Format::Json) } else { other() };
        let found = read(format!("{PUZZLE}\n{damaged}\n{next}"));
        assert!(found.len() == 3 && found[1].starts_with("in:2:"), "{damaged}\n{found:?}");
        assert_eq!([&found[0], &found[2]], [PUZZLE, &other()]);
    }
}

#[test]
fn a_grid_that_lost_a_row_does_not_take_its_neighbours() {
    let forms: [fn(&str) -> String; 5] = [
        |line| compact(line) + "\n",
        |line| format!("Grid 1\n{}", compact(line)),
        |line| every(3, "\n", &compact(line)),
        |line| written(line, Format::Pretty),
        |line| written(line, Format::Csv) + "\n",
    ];
    for form in forms {
        let whole = form(PUZZLE);
        let short =
            whole.split_inclusive('\n').filter(|row| !row.contains('7') || !row.contains('6'));
        let found = read(form(&other()) + &short.collect::<String>() + &whole);
        assert!(found.len() == 3 && found[1].contains("expected 9 rows"), "{whole}{found:?}");
        assert_eq!([&found[0], &found[2]], [&other(), PUZZLE]);
    }
}

#[test]
fn grids_with_nothing_between_them_are_counted_off() {
    let bad = compact(PUZZLE).replacen('4', "", 1);
    let found = read(compact(PUZZLE) + &bad + &compact(&other()));
    assert_eq!(found, [PUZZLE, "in:11:9: expected 9 cells in this row, but found 8", &other()]);
}

#[test]
fn an_empty_row_that_could_be_first_or_last_is_not_guessed() {
    let line = format!("{}{}", ".".repeat(9), &PUZZLE[9..]);
    assert_refused(written(&line, Format::Csv) + ",,,,,,,,\n", "expected 9 rows");
}

#[test]
fn the_colours_of_a_damaged_save_are_no_puzzle() {
    let grid = compact(PUZZLE);
    let save = format!("[Puzzle]\n{grid}[State]\n{}[Colours]\n{grid}", &grid[10..]);
    assert_refused(save, "expected 9 rows");
}

#[test]
fn variants_are_refused_by_name() {
    assert_eq!(read(format!("# A killer\nI tried a jigsaw sudoku once\n{PUZZLE}")), [PUZZLE]);
    assert_refused(format!("{{\"grid\": \"{PUZZLE}\", \"anti_knight\": true}}"), "anti-knight");
    assert_refused(format!(r#"{{"grid": "{PUZZLE}", "rules": ["diagonal"]}}"#), "rules: diagonal");
}

#[test]
fn what_holds_no_puzzle_says_so() {
    assert_refused("", "empty");
    assert_refused("\nDear Sir,\n1999\n", "in:2:1: there is no puzzle here");
    assert_refused("{\"a\": 1}", "expected a puzzle");
    assert_refused("3x3#1234", "random seed");
    assert_refused("https://example.org/solo.html#3x3db%231234", "random seed");
    assert_refused("https://sudokupad.app/abcdef", "not fetched");
    assert_refused(b"PK\x03\x04\x14\x00", "binary");
    let large = rows(&"1....".repeat(125), "0", "\t", "{}\t\n");
    assert_refused(large, "at most 16, but this grid is 25×25");
}

#[test]
fn endless_and_deep_input_is_cut_short() {
    let first = |input: Box<dyn Read + Send>| {
        let found = crate::format::read(input, "in", ReadOptions::default()).next().unwrap();
        found.err().unwrap().brief()
    };
    assert!(first(Box::new(repeat(0))).contains("binary"));
    assert!(first(Box::new(repeat(b'1'))).contains("at most 8 MiB"));
    assert!(first(Box::new(repeat(b'\n'))).contains("within 100000 lines"));
    assert!(first(Box::new(b"[".chain(repeat(b'\n')))).contains("at most 8 MiB"));
    assert_refused("[".repeat(100_000), "nested at most 32");
    assert_refused(format!("<opensudoku>{}", "<a b='/>'>".repeat(100_000)), "nested at most 32");
    let deep = "[".repeat(100_000);
    assert_refused(format!("[1, /* ' */ {deep}"), "nested at most 32");
    assert_refused(format!("[1, /* \n ' */ {deep}"), "nested at most 32");
    assert_refused(format!("['a\\\n', {deep}"), "expected this string to end");
    assert_refused("<!DOCTYPE a [<!ENTITY b 'c'>]><a/>", "entities");
}
