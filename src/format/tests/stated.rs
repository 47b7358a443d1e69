//! Rules in plain text, as people type them.

use super::*;
use crate::format::Caveat;
use crate::grid::{Cell, Rule};
use crate::input::{Input, load};

const SMALL: &str = "1..4.41.2..3.32.";
/// The cages of a 4×4, whose r4c4 has none.
const CAGES: &str = "a a b b\nc d d e\nc f f e\ng g g .\n";
const SUMS: &str = "a=3 b=7 c=5 d=5 e=5 f=5 g=9\n";
const KILLER: &str = "rules=killer,cages=aabbcddecffeggg.,sums=3,7,5,5,5,5,9";
const LIST: &str = "3 = r1c1 r1c2\n7 = r1c3 r1c4\n5 = r2c1 r3c1\n5 = r2c2 r2c3\n5 = r2c4 r3c4\n\
    5 = r3c2 r3c3\n9 = r4c1 r4c2 r4c3\n";

fn diagonal(givens: &str) -> String {
    format!("{givens},rules=diagonal")
}

#[test]
fn rules_are_named_above_a_grid_or_under_it() {
    let grid = compact(PUZZLE);
    for text in [
        format!("rules: diagonal\n{grid}"),
        format!("\u{feff}RULES : Diagonal  # both\r\n\r\n// mine\r\nGivens\r\n{grid}"),
        format!("Rules:\nSudoku-X\n{PUZZLE}"),
        format!("\"rules: x\",,,,,,,,\n{}", rows(PUZZLE, "", ",", "{}\n")),
        format!("# rules: diagonal\n{grid}"),
        format!("Sudoku X, no. 4\n{grid}"),
        format!("{grid}\nrules: diagonal"),
        format!("{PUZZLE}\nrules: x"),
        format!("{PUZZLE} rules: diagonal"),
        format!("rules=diagonal; givens={PUZZLE}"),
        format!("# Thermo Sudoku\nrules: diagonal\n{grid}"),
    ] {
        assert_gives(&text, &[&diagonal(PUZZLE)]);
    }
    let both = format!("{PUZZLE},rules=diagonal,windoku");
    assert_gives(&format!("rules: hyper and X\n{PUZZLE}"), &[&both]);
    assert_gives(&both, &[&both]);
    for lines in ["Rules:\n- diagonal\n- windoku", "rules: diagonal\nrules: windoku"] {
        assert_gives(&format!("{lines}\n{grid}"), &[&both]);
    }
}

fn is_remarked(parsed: &Parsed) -> bool {
    parsed.caveats.iter().any(|caveat| matches!(caveat, Caveat::Remark(_)))
}

/// What the user is told about a file, besides its puzzles.
fn remarks(text: &str) -> String {
    let loaded = load(&Input::Text(text.into()), ReadOptions::default());
    loaded.filter_map(|it| it.unwrap().remark).join("\n")
}

#[test]
fn a_title_names_rules_wherever_it_stands() {
    let (grid, second) = (compact(PUZZLE), other());
    for text in [
        format!("diagonal\n{grid}"),
        format!("{grid}Diagonal\n"),
        format!("{grid}\n# Sudoku X, no. 4\n\n"),
        format!("{PUZZLE}\nX-Sudoku"),
        format!("{PUZZLE} # Sudoku X"),
        format!("7,{PUZZLE},Diagonal Sudoku"),
        grid.replacen('\n', "  # Sudoku X\n", 1),
    ] {
        assert_gives(&text, &[&diagonal(PUZZLE)]);
    }
    let footed = format!("{grid}Sudoku X\n\n{}", compact(&second));
    assert_gives(&footed, &[&diagonal(PUZZLE), &second]);
    let lines = format!("{second}\n{second}\n{PUZZLE} # Sudoku X\n{second}\n");
    assert_gives(&lines, &[&second, &second, &diagonal(PUZZLE), &second]);
    assert_gives(&format!("{LIST}Killer X"), &[&KILLER.replace("=killer", "=diagonal,killer")]);
    assert_refused(format!("{grid}Killer Sudoku"), "10:1: a killer needs its cages");
    assert_refused(format!("{PUZZLE} # Anti-Knight Sudoku"), "the anti-knight variant");
}

#[test]
fn words_that_may_mean_a_rule_get_a_remark() {
    let (grid, open) = (compact(PUZZLE), compact(&PUZZLE.replace(['1', '2'], ".")));
    let sentence = "No digit repeats on either of the long diagonals.";
    for (text, rule) in [
        (format!("{PUZZLE} diagonal"), "diagonal"),
        (format!("X\n{grid}"), "diagonal"),
        (format!("{grid}x"), "diagonal"),
        (format!("{PUZZLE},X"), "diagonal"),
        (format!("# hyper\n{grid}"), "windoku"),
        (format!("Killer\n{grid}"), "killer"),
        (format!("{grid}Try our Jigsaw Sudoku"), "jigsaw"),
        (format!("{PUZZLE}\n{PUZZLE}\n{PUZZLE} # thermo\n{PUZZLE} # thermo\n"), "thermo"),
        (format!(r#"{{"title": "Sudoku X", "grid": "{PUZZLE}"}}"#), "diagonal"),
        (format!("{grid}r1c1 r1c2 = 12"), "killer"),
        (format!("{PUZZLE} 12 = r1c1 r1c2"), "killer"),
        (format!("{open}\n{sentence}"), "diagonal"),
    ] {
        assert!(read(&text).iter().all(|found| found.len() == PUZZLE.len()), "{text}");
        let remark = format!("may mean the {rule} rule");
        assert_eq!(remarks(&text).matches(&remark).count(), 1, "{text}");
    }
    assert_eq!(remarks(&format!("{grid}\n{sentence}")), "");
    assert_eq!(remarks(&rows(PUZZLE, "X", "\n", "{}\n")), "");
    assert_eq!(remarks(&format!("Killer\nrules: classic\n{grid}")), "");
}

#[test]
fn notes_on_a_classic_puzzle_name_no_rule() {
    let open = PUZZLE.replace(['1', '2'], ".");
    for note in [
        "Sudoku 9x9",
        "Sudoku 9 x 9",
        "Sudoku: X-Wing",
        "Sudoku X-cycles",
        "Sudoku, diagonal symmetry",
        "Symmetry: diagonal",
        "A narrow path",
    ] {
        let text = format!("{note}\n{open} # {note}\n# {note}\n{}{note}", compact(&open));
        assert_gives(&text, &[&open, &open]);
        assert_eq!(remarks(&text), "", "{note}");
    }
}

#[test]
fn a_label_in_two_places_gets_a_remark() {
    let text = format!("cages:\n{}{SUMS}", CAGES.replace('.', "a"));
    assert!(remarks(&text).contains("r1c1 and r4c4 have the same label"));
    assert_eq!(remarks(&format!("cages:\n{CAGES}{SUMS}")), "");
}

#[test]
fn json_of_a_killer_may_be_laid_out_in_any_way() {
    let line = written(KILLER, Format::Json);
    let spaced = line.replace(':', ": ").replace(',', ", ");
    let pretty = format!("{:#}", line.parse::<serde_json::Value>().unwrap());
    for one in [line.trim(), spaced.trim(), &pretty] {
        assert_gives(&format!("\u{feff}{one}\n{one}\n").replace('\n', "\r\n"), &[KILLER, KILLER]);
        assert_gives(&format!("[{one}, {one}]"), &[KILLER, KILLER]);
        assert_gives(&format!("[\n{one},\n{one}\n]"), &[KILLER, KILLER]);
    }
}

#[test]
fn words_about_classic_rules_change_nothing() {
    let lines =
        ["Rules: normal sudoku rules apply.", "Rules:\nFill in every empty cell", "Sums: 45"];
    assert_reads(lines.map(|line| format!("{line}\n{PUZZLE}\n{line}\n")));
    assert_reads([format!("Givens:\n{PUZZLE}\nGivens: 31\nRegions: standard\nregions = []\n")]);
}

#[test]
fn a_map_of_regions_may_stand_anywhere_near_its_givens() {
    let from_zero: String = REGIONS.bytes().map(|digit| char::from(digit - 1)).collect();
    let (grid, solved) = (compact(PUZZLE), compact(&solution()));
    for map in [lettered(REGIONS), from_zero, REGIONS.into()] {
        let (plain, framed) = (compact(&map), rows(&map, "", " ", "| {} |\n"));
        let rule = "+-------------------+\n";
        for text in [
            format!("{plain}\n{grid}"),
            format!("{plain}{grid}"),
            format!("{grid}{plain}"),
            format!("{}{plain}", grid.replace('.', "0")),
            format!("{grid}\nRegions\n{}", every(3, "\n", &plain)),
            format!("{grid}\nThe pieces:\n{}", rows(&map, "", ",", "{}\n")),
            format!("{rule}{framed}{rule}\n{grid}"),
            format!("Jigsaw Sudoku\n{grid}\n{rule}{framed}{rule}"),
            format!("{grid}\n{solved}\n{plain}"),
            format!("rules: jigsaw\nregions: {map}\ngivens: {PUZZLE}"),
            format!("{PUZZLE} {map}"),
            format!("7,{map},{PUZZLE},hard"),
            format!("{PUZZLE}{map}"),
            format!("{PUZZLE}\n{map}"),
            format!("{map}\n{PUZZLE}\n"),
        ] {
            assert_gives(&text, &[&jigsaw()]);
        }
    }
}

#[test]
fn a_jigsaw_may_have_a_side_that_allows_no_boxes() {
    let (givens, map) = ("1....2.........3.......45", "AAABBAABBBCCCDDCCEDDEEEED");
    let wanted = format!("{givens},rules=jigsaw,regions={map}");
    for text in [
        wanted.clone(),
        format!("{givens} {map}"),
        format!("{givens}\n{map}"),
        format!("{}\n{}", compact(givens), compact(map)),
        format!("{}{}", compact(map), rows(givens, "0", " ", "{}\n")),
    ] {
        assert_gives(&text, &[&wanted]);
    }
    assert_refused(compact(givens), "divides into boxes");
}

#[test]
fn cages_are_a_map_with_sums_or_a_list() {
    let numbered = "1 1 2 2\n3 4 4 5\n3 6 6 5\n7 7 7 -\n";
    let pairs = |from: u8| {
        let pair = |name: &str| {
            let [row, col] = [1, 3].map(|at| name.as_bytes()[at] - b'1' + from);
            format!("({row}, {col})")
        };
        let word = |word: &str| if word.starts_with('r') { pair(word) } else { word.into() };
        LIST.lines().map(|line| line.split(' ').map(word).join(" ")).join("\n")
    };
    let lettered = LIST.replace("r1c", "A").replace("r2c", "B").replace("r3c", "C");
    for text in [
        KILLER.into(),
        format!("rules: killer\ngivens: none\ncages:\n{CAGES}sums:\n{SUMS}"),
        format!("CAGES\n\n{CAGES}\n# from the paper\nSUMS: {}", SUMS.to_uppercase()),
        format!("{CAGES}\n3 7 5 5\n5\n5 9").replace("3 7", "sums: 3 7"),
        format!("{CAGES}{}", SUMS.replace('=', ": ").replace(": 3 ", ": 3\n\n")),
        format!("{CAGES}{}", SUMS.replace('=', "")),
        format!("{CAGES}3 7 5 5 5 5 9"),
        format!("cages:\n{numbered}sums: 7=9 1=3 2=7 3=5 4=5 5=5 6=5"),
        format!("{}\n{CAGES}{SUMS}", compact(&".".repeat(16))),
        format!("{CAGES}{SUMS}\n{}", compact("1234341221434321")),
        LIST.into(),
        format!("Killer Sudoku\ncages:\n{}", LIST.replace('\n', "  # sure\n\n")),
        lettered.replace("r4c", "D"),
        LIST.lines().zip('A'..).map(|(line, label)| format!("{label}: {line}")).join("\n"),
        pairs(0),
        pairs(1),
        pairs(1).replace(['(', ')', '='], "").replace(", ", ","),
    ] {
        assert_gives(&text, &[KILLER]);
    }
    let given = format!("{SMALL},{KILLER}");
    assert_gives(&format!("{}{LIST}", compact(SMALL)), &[&given]);
    assert_gives(&format!("{LIST}\n{}", compact(SMALL)), &[&given]);
    assert_eq!(puzzle("3 = r1c1 r2c2").shape().side(), 9);
    assert_eq!(puzzle(&format!("{SMALL}\n5 = r1c2 r1c3")).rules().cages().count(), 1);
    assert_eq!(format!("{:?}", puzzle("box: 3x2\ncages:\n3 = r1c1 r2c2").shape()), "3x2");
}

#[test]
fn a_collection_may_mix_rules() {
    let (grid, second, map) = (compact(PUZZLE), other(), compact(REGIONS));
    let killer = format!("cages:\n{CAGES}sums: {SUMS}");
    let second_jigsaw = jigsaw().replace(PUZZLE, &second);
    for text in [
        format!("{grid}{map}{}{map}", compact(&second)),
        format!("{map}{grid}{map}{}", compact(&second)),
        format!("{PUZZLE}\n{REGIONS}\n{second}\n{REGIONS}\n"),
        format!("{REGIONS}\n{PUZZLE}\n{second}\n"),
    ] {
        assert_gives(&text, &[&jigsaw(), &second_jigsaw]);
    }
    let lines = format!("{second}\n").repeat(3);
    assert_gives(&format!("{lines}{PUZZLE}\n{REGIONS}"), &[&second, &second, &second, &jigsaw()]);
    assert_gives(&format!("{killer}\n{killer}\n# Next\n{grid}"), &[KILLER, KILLER, PUZZLE]);
    assert_gives(&format!("{LIST}\n{LIST}"), &[KILLER, KILLER]);
    assert_gives(&format!("{grid}\nKiller Sudoku\n{LIST}"), &[PUZZLE, KILLER]);
    assert_gives(&format!("{grid}rules: killer\n{killer}"), &[PUZZLE, KILLER]);
    let footed = format!("{grid}rules: diagonal\n\n{}rules: classic\n", compact(&second));
    assert_gives(&footed, &[&diagonal(PUZZLE), &second]);
}

#[test]
fn rules_above_a_bare_grid_head_the_grids_after_it() {
    let second = other();
    let text = format!("rules: diagonal\n{PUZZLE}\n{second}\nrules: classic\n{PUZZLE}\n{second}\n");
    assert_gives(&text, &[&diagonal(PUZZLE), &diagonal(&second), PUZZLE, &second]);
    let found = readings(&text);
    let remarks = found.iter().map(|found| is_remarked(found.as_ref().unwrap()));
    assert_eq!(remarks.collect_vec(), [false, true, false, false]);
    let own = format!("rules: diagonal\ngivens:\n{PUZZLE}\n{second}\n");
    assert_gives(&own, &[&diagonal(PUZZLE), &second]);
}

#[test]
fn the_marks_of_a_jigsaw_are_not_cut_down_by_boxes() {
    let jigsaw = puzzle(&jigsaw());
    let marks = as_text(&jigsaw, Format::Marks);
    let map = compact(REGIONS);
    let read = puzzle(&format!("rules: jigsaw\n{marks}{map}"));
    assert!(read.rules().has(Rule::Jigsaw));
    // The 9 in r3c4 is in the box of r1c6, but not in its region.
    let cell = Cell::new(0, 5);
    assert_eq!(read.start().marks(cell), jigsaw.start().marks(cell));
    assert_refused(format!("{marks}\n{map}"), "write `rules: jigsaw` before them");
}

#[test]
fn a_fault_in_the_rules_is_named_once_at_its_place() {
    let (grid, map) = (compact(PUZZLE), compact(REGIONS));
    let regions = |map: &str| format!("{grid}regions:\n{map}");
    let killer = |cages: &str, sums: &str| format!("cages:\n{cages}sums: {sums}");
    let twice = CAGES.replace("c f", "c d d e\nc f");
    for (text, message) in [
        (format!("rules: x, thermo\n{grid}"), "1:8: expected diagonal, windoku, jigsaw or killer"),
        (format!("rules: x, thermo\n{grid}"), r#"but found "thermo""#),
        (format!("Thermo Sudoku\n{grid}"), "1:1: expected classic, diagonal, windoku, jigsaw or"),
        (format!("rules: jigsaw\n{grid}"), "1:8: a jigsaw needs its regions"),
        (format!("Killer Sudoku 12\n{grid}"), "1:1: a killer needs its cages"),
        (format!("rules: windoku\n{SMALL}"), "1:8: windows need a 9×9, but this is a 4×4"),
        (format!("Rules: no digit repeats on a diagonal\n{grid}"), "1:8: this sentence speaks"),
        ("rules: diagonal".into(), "expected a grid under these rules"),
        (map.clone(), "1:1: expected the givens of a jigsaw"),
        (grid.clone() + &map.replacen('2', "3", 1), "10:5: the region at r1c5 should have 9 cells"),
        (regions(&map.replacen('1', ".", 1)), "11:1: r1c1 is in no region"),
        (regions(&map[1..]), "11:1: expected 9 cells in this row, but found 8"),
        (regions(&map[10..]), "11:1: expected 9 rows in this map, but found 8"),
        (regions(&map.replacen('4', "A", 1)), r#"14:1: expected 9 regions, but with "A" there"#),
        (format!("{PUZZLE},regions={}", &REGIONS[1..]), "1:91: expected 81 cells in this map"),
        (format!("{grid}{CAGES}{SUMS}"), "10:1: this map is 4×4, but the grid is 9×9"),
        (CAGES.into(), "1:1: this map of a killer's cages needs their sums"),
        (killer(CAGES, &SUMS.replace("d=5", "")), r#"3:3: cage "d" has no sum"#),
        (killer(CAGES, &SUMS.replace('d', "z")), r#"6:19: the map has no cage "z""#),
        (killer(CAGES, &SUMS.replace('d', "c")), r#"6:19: cage "c" has two sums"#),
        (killer(CAGES, &SUMS.replace("=7", "=7.5")), r#"the sum of cage "b", but found "7.5""#),
        (killer(CAGES, &SUMS.replace(" g=9", "\ng=S")), r#"7:3: expected the sum of cage "g""#),
        (killer(&twice, SUMS), "expected 4 rows in this map, but found 5"),
        (killer(CAGES, &SUMS.replace("=7", "=0")), "2:5: the cage at r1c3 has the sum 0"),
        (killer(CAGES, "3 7 5"), "expected 7 sums, one for each cage, but found 3"),
        (killer(&CAGES.replace('a', "z"), "3 7 5 5 5 5 9"), "labels are out of order"),
        (LIST.replace("r2c2", "r1c1"), "4:1: r1c1 is in two cages"),
        (LIST.replace("r2c2", "r2c3"), "4:1: this cage has r2c3 twice"),
        (LIST.replace("r2c2", "r2x2"), "4:1: expected a killer's cage"),
        (compact(SMALL) + &LIST.replace("r2c2", "r5c2"), "8:1: r5c2 is outside the grid"),
        (format!("box: 2x3\n{LIST}{}", compact(SMALL)), "1:6: expected boxes that fit a 4×4"),
    ] {
        assert_refused(text, message);
    }
}

#[test]
fn the_user_may_name_rules_that_the_file_does_not() {
    let with = |text: &str, rules: &str| {
        let options = ReadOptions { rules: rules.parse().unwrap(), ..ReadOptions::default() };
        let found = readings_with(text, options).remove(0);
        found.map_or_else(|e| (e.brief(), false), |it| (one_line(&it.puzzle), is_remarked(&it)))
    };
    assert_eq!(with(PUZZLE, "diagonal"), (diagonal(PUZZLE), false));
    assert_eq!(with(&jigsaw(), "jigsaw"), (jigsaw(), false));
    assert_eq!(with(KILLER, "diagonal"), (KILLER.replace("=killer", "=diagonal,killer"), true));
    assert!(with(PUZZLE, "jigsaw").0.contains("needs its regions"));
    assert!(with(PUZZLE, "killer").0.contains("needs its cages"));
}
