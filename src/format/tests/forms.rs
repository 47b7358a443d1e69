//! One puzzle in the forms that people have it in.

use super::*;
use crate::format::markdown_text;

#[test]
fn rows_take_any_usual_blank_and_separator() {
    for blank in [".", "0", "_", "-", "*", "x", "X", "?", "·"] {
        let separators = ["", " ", "  ", "\t", ",", ", ", ";", "|", " | ", "\u{a0}"];
        assert_reads(separators.map(|separator| rows(PUZZLE, blank, separator, "{}\n")));
    }
    for blank in ["-1", "", "null", "NaN"] {
        assert_reads([",", ";", "\t"].map(|separator| rows(PUZZLE, blank, separator, "{}\n")));
    }
    assert_reads(["", " "].map(|separator| rows(PUZZLE, " ", separator, "{}\n")));
}

#[test]
fn frames_bands_and_labels_are_not_cells() {
    let (pretty, spaced) = (written(PUZZLE, Format::Pretty), spaced(PUZZLE));
    let labelled = spaced.lines().zip("ABCDEFGHJ".chars());
    let labelled = labelled.map(|(row, label)| format!("{label} | {row}\n")).join("");
    assert_reads([
        pretty.replace('|', "║").replace('-', "═").replace('+', "╬"),
        pretty.replace('.', " "),
        pretty.replace('.', "-"),
        pretty.replace('.', " ").replace('\n', " \t\n"),
        pretty.replace('|', "||"),
        pretty.lines().map(|line| format!("> {line}\n")).collect(),
        format!("Help with 2 cells?\n[code]\n{pretty}[/code]\nPosted 25.12.2020\n"),
        format!("{pretty}Take A={{1,5,9}} and B = [2].\n"),
        format!("```text\n{pretty}```\n"),
        every(3, "\n", &spaced),
        every(1, "\n", &spaced),
        every(3, "- - - - - - - - -\n", &spaced),
        every(3, "---------\n", &compact(PUZZLE)),
        format!("    1 2 3 4 5 6 7 8 9\n{labelled}"),
        format!("1 2 3 4 5 6 7 8 9\n-----------------\n{spaced}"),
        format!("9 9\n{spaced}"),
        format!("2020-12-25\n{spaced}"),
        format!("GRID 12\n{spaced}640x480:24 JPG\n"),
    ]);
}

#[test]
fn a_row_of_dashes_is_a_row_only_where_dashes_are_blanks() {
    let line = format!("{}{}", ".".repeat(9), &PUZZLE[9..]);
    assert_eq!(read(rows(&line, "-", "", "{}\n")), [line]);
    let short = format!("---------\n{}", &compact(PUZZLE)[10..]);
    assert!(read(short)[0].contains("expected 9 rows"));
}

#[test]
fn spreadsheets_pad_quote_and_label() {
    let (csv, empty) = (rows(PUZZLE, "", ",", "{}\n"), ",,,,,,,,\n");
    let indexed =
        |from: usize| csv.lines().zip(from..).map(|(row, n)| format!("{n},{row}\n")).join("");
    assert_reads([
        format!("sep=,\nMy puzzle,,,,,,,,\n{empty}{csv}{empty}{empty}"),
        format!("{csv}{}", empty.repeat(9)),
        every(3, empty, &csv),
        rows(PUZZLE, "", ",", "{},\n") + ",,,,,,,,,\n",
        rows(PUZZLE, "", ";", ";;{};\n"),
        rows(PUZZLE, "", "\",\"", "\"{}\"\n"),
        rows(PUZZLE, "0", ".0,", "{}.0\n"),
        rows(PUZZLE, "0", ".000000000000000000e+00 ", "{}.000000000000000000e+00\n"),
        every(3, "\n", &rows(PUZZLE, "", "|", "{}\n")),
        format!("A,B,C,D,E,F,G,H,I\n{csv}"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", indexed(0)),
        format!("Title,,,,,,,,,\n,,,,,,,,,\n,1.0,2,3,4,5,6,7,8,9\n{}", indexed(1)),
        format!(",1,2,3,4,5,6,7,8,9\n{}", indexed(1)).replace('\n', ",\n"),
    ]);
}

#[test]
fn a_markdown_header_may_be_a_row() {
    let (table, rule) = (rows(PUZZLE, " ", " | ", "| {} |\n"), "|:-:".repeat(9) + "|\n");
    assert_reads([
        table.replacen('\n', &format!("\n{rule}"), 1),
        format!("{}|\n{rule}{table}", "|   ".repeat(9)),
        format!("{}|\n{rule}{}", "| <!-- --> ".repeat(9), table.replace('5', "**5**")),
        format!("{}|\n{rule}{}", "|".repeat(9), table.replace(' ', "")),
    ]);
}

#[test]
fn a_line_is_found_among_other_fields() {
    let (zeros, solved) = (PUZZLE.replace('.', "0"), solution());
    assert_reads([
        format!("1\n# 2 more to come\n{PUZZLE} # 3 stars"),
        format!("#DIV/0!,{PUZZLE},{solved}"),
        format!("{PUZZLE}:1:{solved}"),
        format!("0123456789ab {zeros}  7.2"),
        format!("{PUZZLE} ED=9.2/1.2/1.2"),
        format!("id,solution,puzzle\n7,{solved},\"{zeros}\"\n,,\nTotal,,,1,2.5\n"),
        format!("{PUZZLE}\n{solved}\n"),
        format!("{}\n{PUZZLE}\n{}\n", "*".repeat(81), "-".repeat(81)),
        format!("{}\n{}", (0..81).map(|n| format!("c{n}")).join(","), zeros.chars().join(",")),
        zeros.chars().join(" "),
        rows(PUZZLE, ".", "", "{} "),
        rows(PUZZLE, ".", "", "{}/"),
    ]);
}

#[test]
fn lists_are_read_as_programs_write_them() {
    let lists = rows(PUZZLE, "0", ", ", "  [{}],\n");
    let solved = rows(&solution(), "0", ",", "[{}],");
    assert_reads([
        format!("[\n{lists}]"),
        format!("import x\nboard = [  # easy\n{}]\nsolve(board)\n", lists.replace('0', "None")),
        format!("board = (\n{})", rows(PUZZLE, "0", ", ", "({}),\n")),
        format!("{{\"all\": [\n{{\"p\": /* it's ] */ \"{PUZZLE}\"}}\n]}}"),
        format!("grid = np.array([\n{lists}])"),
        format!("int[][] grid = {{\n{}}};", rows(PUZZLE, "0", ",", "{{}},\n")),
        format!("[{}]", rows(PUZZLE, ".", "','", "['{}'],")),
        format!("[{}]", rows(PUZZLE, ".", "", "\"{}\",")),
        format!("[{}]", rows(PUZZLE, "0", " ", "[{}]\n ").trim_end()),
        format!("[{}]", PUZZLE.replace('.', "0").chars().join(", ")),
        rows(PUZZLE, "0", ", ", "[{}]\n"),
        rows(PUZZLE, ".", "', '", "['{}']\n"),
        format!(r#"{{"solution": [{solved}], "size": [9, 9], "killer": false, "7": [{lists}]}}"#),
        format!("{{\"tags\": [\"easy\", \"nice\", \"mine\"], \"all\": [{{\"p\": \"{PUZZLE}\"}}]}}"),
        format!("{{\"grid\": {:?}}}", compact(PUZZLE)),
    ]);
}

#[test]
fn links_and_ids_are_decoded() {
    let zeros = PUZZLE.replace('.', "0");
    let solo = PUZZLE.chars().map(|c| if c == '.' { "a".into() } else { format!("{c}_") }).join("");
    assert_reads([
        format!("See [this](https://www.sudokuwiki.org/sudoku.htm?bd={zeros})."),
        format!("https://sudokuexchange.com/play/?s={zeros}&d=4"),
        format!("https://sudokuexchange.com/play/?s={}", zeros.replace("90000", "n")),
        format!("https://example.org/en/play/{zeros}"),
        format!("From https://example.org/sudoku?page=2\n{PUZZLE}"),
        format!("https://example.org/puzzles/js/solo.html#3x3:{solo}"),
        format!("See https://example.org/solo.html#3x3%3A{solo}."),
        format!("3x3db:{}", solo.replace("aaa", "c")),
        format!("SAVEFILE:1:x\nGAME    :4:Solo\nCPARAMS :3:3x3\nDESC    :9:{solo}\nNSTATES :1:1\n"),
    ]);
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let text = format!("# Café\n{}", compact(PUZZLE));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let wide =
        |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c.is_ascii_digit()).unwrap_or(c);
    let files: [Vec<u8>; 8] = [
        format!("\u{feff}{text}\u{1a}").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\r\n").into(),
        text.replace('\n', "\u{2028}").into(),
        text.chars().map(wide).collect::<String>().into(),
        text.chars().map(|c| c as u8).collect(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(readings(&file).remove(0).unwrap().puzzle, puzzle(&text));
    }
}

#[test]
fn titles_are_kept_as_plain_text() {
    for (heading, title) in [
        ("# Evening\n# more\n", Some("Evening")),
        ("Grid 01\n", Some("Grid 01")),
        ("#AMe\n#DDawn\n[Puzzle]\n", Some("Dawn")),
        ("#AMe\n#LEasy\n", None),
        ("#Difficult\n", Some("Difficult")),
        ("\"Tea, at 5\",,,\n", Some("Tea, at 5")),
        ("# a\u{1b}[2J\u{202e}b\n", Some("a[2Jb")),
        ("Time: 9 ms\n", None),
    ] {
        assert_eq!(puzzle(&(heading.to_owned() + &compact(PUZZLE))).title.as_deref(), title);
    }
    assert_eq!(markdown_text("[a](b)\n<i>*c*"), r"\[a\]\(b\)\<i\>\*c\*");
}

#[test]
fn an_answer_repeats_no_terminal_escape() {
    let Parsed { puzzle, layout, .. } = only(&rows(PUZZLE, ".", " ", "{} # \u{1b}[2J\n"));
    assert_eq!(layout.fill(&puzzle.givens, puzzle.symbols), rows(PUZZLE, ".", " ", "{} #  [2J\n"));
}

#[test]
fn answers_keep_the_layout() {
    let solved = puzzle(&solution()).givens;
    let forms: [fn(&str) -> String; 6] = [
        |line| format!("{line}\r\n"),
        |line| rows(line, "_", " ", "{} \r\n"),
        |line| rows(line, "", ";", "{}\n"),
        |line| rows(line, " ", " | ", "| {} |\n"),
        |line| rows(line, "-1", "\t", "{}\n"),
        |line| written(line, Format::Pretty).replace('.', " "),
    ];
    for form in forms {
        let Parsed { puzzle, layout, .. } = only(&form(PUZZLE));
        assert_eq!(layout.fill(&solved, puzzle.symbols), form(&solution()));
        assert_eq!(layout.fill(&puzzle.givens, puzzle.symbols), form(PUZZLE));
    }
}

#[test]
fn gnome_sudoku_s_share_string_is_no_comment() {
    let pair = |low: usize, high: usize| char::from(b'!' + (low + 9 * high) as u8);
    let places = |digit: char| PUZZLE.match_indices(digit).map(|(at, _)| pair(at / 9, at % 9));
    let counts = ('1'..=':').map(|digit| places(digit).count()).tuples().map(|(a, b)| pair(a, b));
    let shared: String =
        ['#'].into_iter().chain(counts).chain(('1'..='9').flat_map(places)).collect();
    assert!(crate::format::is_typed(&shared));
    assert_reads([format!("#a-comment-of-about-that-length\n{shared}\n"), shared]);
}
