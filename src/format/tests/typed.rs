//! Puzzles as people type them, and as programming languages write them.

use super::*;

#[test]
fn a_remark_may_follow_any_row() {
    let forms = [
        compact(PUZZLE),
        rows(PUZZLE, "0", "", "{}\n"),
        rows(PUZZLE, "_", " ", "{}\n"),
        rows(PUZZLE, "0", ",", "{}\n"),
        rows(PUZZLE, ".", " ", "| {} |\n"),
    ];
    let remarks = " (from Tuesday)|  <- stuck here| ← 3?| - not sure| row 4| % a| /* b */| Bad";
    for remark in remarks.split('|') {
        for (form, row) in forms.iter().cartesian_product([0, 4, 8]) {
            let remarked = |(at, line)| format!("{line}{}\n", if at == row { remark } else { "" });
            assert_reads([form.lines().enumerate().map(remarked).collect()]);
        }
    }
}

#[test]
fn a_separator_may_follow_all_rows_but_the_last() {
    let between = [("", ","), ("", " /"), (",", ","), (", ", ";"), (" ", ";"), (";", ";")];
    let matrix = |(gap, end)| rows(PUZZLE, "0", gap, "{}\n").lines().join(&format!("{end}\n"));
    assert_reads(between.map(matrix));
    assert_reads([rows(PUZZLE, ".", "", "\"{}\"\n").lines().join(" +\n")]);
    assert_reads([rows(PUZZLE, "", ",", "{}\n").lines().join(",\n")]);
    let lost_a_cell = rows(PUZZLE, "0", ",", "{},\n").replace("0,1,0,0,\n", "1,0,0,\n");
    assert_refused(lost_a_cell, "in:9:");
}

#[test]
fn matrices_are_read_in_any_language() {
    let matrix = |blank, cells, row, between| rows(PUZZLE, blank, cells, row).lines().join(between);
    assert_reads([
        format!("G = [{}];", matrix("0", " ", "{}\n", ";\n     ")),
        format!("[{}]", matrix("0", " ", "{}\n", "; ")),
        format!("G = [{}];", matrix("0", ", ", "{}\n", "; ...\n")),
        format!("g = [{}]", matrix("nil", ", ", "[{}]\n", ",\n")),
        format!("G = [\n{}\n]", matrix("0", " ", "{}\n", "\n")),
        format!("start = [|\n{}|];", matrix("_", ", ", "{}\n", "|\n")),
        format!("problem(1, [{}]).", matrix("_", ",", "[{}]\n", ",\n")),
        format!("let g = vec![\n{}];", matrix("0", ", ", "vec![{}]\n", ",\n")),
        format!("let g = [|{}|]", matrix("0", "; ", "[|{}|]\n", ";\n")),
        format!("(define g '({}))", matrix("0", " ", "({})\n", "\n")),
        format!("g := [9][9]int{{\n{},\n}}", matrix("0", ", ", "{{}}\n", ",\n")),
        format!("g <- matrix(c({}), nrow = 9, byrow = TRUE)", matrix("0", ",", "{}\n", ",\n")),
        matrix("0", ", ", "{{}}\n", ",\n"),
        matrix("0", " ", "({})\n", "\n"),
        matrix("0", " ", "[{}];\n", "\n"),
    ]);
}

#[test]
fn a_plus_is_a_blank_or_marks_an_entry() {
    assert_reads(["", " ", ","].map(|separator| rows(PUZZLE, "+", separator, "{}\n")));
    assert_reads([PUZZLE.replace('.', "+")]);
    let entered = |text: String| text.replacen('.', "+8", 1);
    let line = entered(PUZZLE.into());
    for text in [format!("{line}:112"), format!("7,{line}"), line] {
        assert_has_entry(&text);
    }
    assert_has_entry(&entered(compact(PUZZLE)));
    assert_has_entry(&entered(spaced(PUZZLE)));
}

/// The puzzle, with 8 entered in r1c1.
#[track_caller]
fn assert_has_entry(text: &str) {
    let Puzzle { givens, progress, .. } = puzzle(text);
    assert_eq!([givens.line(), progress.unwrap().entries.line()], [PUZZLE, &format!("{:.<81}", 8)]);
}

#[test]
fn each_cell_may_have_a_line() {
    let column = rows(PUZZLE, "0", "\n", "{}\n");
    assert_reads([format!("9\n{column}"), every(9, "\n", &column), column.replace("0\n", ".,\n")]);
    assert_eq!(read(column.repeat(2)), [PUZZLE; 2]);
    assert_refused(&column[2..], "expected 81 lines of one cell");
}

#[test]
fn a_frame_may_have_an_empty_row() {
    let rule = "+-----+-----+\n";
    let text = format!(
        "{rule}| 1 2 | 3 4 |\n\n| 3 4 | 1 2 |\n{rule}| 2 1 | 4 3 |\n\n|     |     |\n{rule}"
    );
    assert_eq!(read(text), ["123434122143...."]);
    for line in [format!("{}{:.<9}", &PUZZLE[..72], ""), format!("{:.<9}{}", "", &PUZZLE[9..])] {
        let framed = written(&line, Format::Pretty).replace('.', " ");
        assert_eq!(read(&framed), [line.as_str()]);
        assert_eq!(read(framed.replace("|\n|", "|\n\n|")), [line]);
    }
}

#[test]
fn an_ellipsis_is_three_blanks_except_after_a_word() {
    assert_reads([PUZZLE.into(), compact(PUZZLE)].map(|text| text.replace("...", "…")));
    assert_eq!(puzzle(&format!("# Well…\n{PUZZLE}")).title.unwrap(), "Well…");
}

#[test]
fn a_link_may_end_a_sentence() {
    for cells in [PUZZLE.into(), PUZZLE.replace('.', "0")] {
        let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={cells}");
        assert_reads(["", ".", ", please", "!", "?"].map(|end| format!("Look at {link}{end}")));
    }
    let short = &PUZZLE.replace('.', "0")[1..];
    assert_refused(format!("See https://a.org/?bd={short}."), "but found 80");
}

#[test]
fn a_packed_board_needs_no_link() {
    let pairs = PUZZLE.replace('.', "0").chars().map(|c| format!("0{c}")).join("");
    assert_reads([format!("S9B{pairs}"), format!("Try S9B{pairs}.")]);
}

#[test]
fn no_puzzle_on_a_line_is_dropped() {
    let (other, solved) = (other(), solution());
    for between in [" ", ",", "\t", "; ", "|"] {
        let line = [PUZZLE, &solved, &other, &other].join(between);
        assert_eq!(read(line), [PUZZLE, &other, &other]);
    }
    assert_gives(
        &format!("https://a.org/?bd={PUZZLE} https://a.org/?bd={other}"),
        &[PUZZLE, &other],
    );
    assert_eq!(read(format!("[\"{PUZZLE}\"] [\"{other}\"]")), [PUZZLE, &other]);
    let found = read(format!("{} {other}", &PUZZLE[1..]));
    assert!(found[0].contains("but found 80") && found[1] == other, "{found:?}");
}

#[test]
fn a_later_state_is_the_same_game() {
    let state = format!("8{}", &PUZZLE[1..]);
    let entries = format!("8{}", ".".repeat(80));
    for text in [
        format!(r#"{{"boards": [{{"initial": "{PUZZLE}"}}], "saves": [{{"board": "{state}"}}]}}"#),
        format!(r#"{{"board": "{state}", "original": "{PUZZLE}"}}"#),
        format!(r#"{{"grid": "{PUZZLE}", "userInput": "{entries}"}}"#),
        format!("{PUZZLE},{state}"),
    ] {
        assert_has_entry(&text);
    }
    assert_eq!(read(format!(r#"{{"hard": "{PUZZLE}", "easy": "{state}"}}"#)), [PUZZLE, &state]);
}

#[test]
fn our_own_sdk_reads_back_whatever_its_title() {
    let titled = Puzzle { title: Some("Killer Sudoku".into()), ..puzzle(PUZZLE) };
    assert_eq!(puzzle(&as_text(&titled, Format::Sdk)), titled);
}
