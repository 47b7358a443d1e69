//! Variants in the forms of other programs.

use super::*;
use crate::format::{Site, link};
use crate::grid::Cell;

const KILLER: &str = "rules=killer,cages=aabbcddecffegggh,sums=3,7,5,5,5,5,9,1";
const JIGSAW: &str = ".2..............,rules=jigsaw,regions=AAABABBBCCCDCDDD";
const SOLO_KILLER: &str = "p,aaa_ab_a_______a_,3a7a5_5a5a5b9b1";
const SOLO_JIGSAW: &str = "a2n,b_d_ca_____aa";

/// A 9×9 whose cages are three cells of a row with the sum 15. The first may be left out.
fn large_killer(rules: &str, from: usize) -> String {
    let cage = |at: usize| {
        format!("15 = r{0}c{1} r{0}c{2} r{0}c{3}", at / 9 + 1, at % 9 + 1, at % 9 + 2, at % 9 + 3)
    };
    one_line(&puzzle(&format!("rules: {rules}\n{}", (from..81).step_by(3).map(cage).join("\n"))))
}

#[test]
fn solo_s_ids_hold_diagonals_regions_and_cages() {
    assert_gives("2x2xdb:a2n", &[".2..............,rules=diagonal"]);
    assert_gives(&format!("2x2k:{SOLO_KILLER}"), &[KILLER]);
    assert_gives(&format!("4j:{SOLO_JIGSAW}"), &[JIGSAW]);
    let all = puzzle(&format!("4jxk:{SOLO_JIGSAW}{}", &SOLO_KILLER[1..]));
    assert_eq!(all.rules().variant().name().unwrap(), "diagonal jigsaw killer");
    // The regions are the rows, whose 42 edges are all open.
    assert!(read(format!("7j:zw,zq{}", "_".repeat(42)))[0].contains("regions=AAAAAAABBBBBBBC"));
    assert_refused("2x2k:p", "expected 3 parts between commas, but found 1");
    assert_refused("4j:a2n,b_d_ca_____a", "1:8: expected 25 edges, but found 23");
    assert_refused("4j:a2n,e_b_ca_____a", "expected 25 edges");
    assert_refused("4j:a2n,b_d_caa___aa", "1:8: the region at r1c4 should have 4 cells, but has 8");
    assert_refused(format!("2x2k:{}", SOLO_KILLER.replace("3a", "3_1_")), "r1c1 has 2 sums");
}

#[test]
fn a_solo_save_has_the_moves_that_were_not_undone() {
    let moves = ["R0,0,4", "R2,0,1", "P3,1,2", "P3,1,3", "P3,1,2", "R0,0,0", "R3,3,4"];
    let moves = moves.map(|text| format!("MOVE    :6:{text}\n")).concat();
    let save = format!(
        "SAVEFILE:1:x\nGAME    :4:Solo\nPARAMS  :2:4j\nDESC    :17:{SOLO_JIGSAW}\nSTATEPOS:1:7\n{moves}"
    );
    assert_gives(&save, &[JIGSAW]);
    let progress = puzzle(&save).progress.unwrap();
    assert_eq!(progress.entries.line(), "..1.............");
    assert_eq!(progress.notes[Cell::new(1, 3)].iter().map(|it| it.value()).collect_vec(), [3]);
    assert_refused(save.replace("R2,0", "R4,0"), "7:13: expected a number from 0 to 3");
}

#[test]
fn the_forums_strings_hold_cages_with_gaps() {
    let numbers = |from| (0..81).map(|at| if at < from { at } else { 15 * 256 + at / 3 }).join(":");
    assert_gives(&format!("3x3::k:{}:", numbers(0)), &[&large_killer("killer", 0)]);
    assert_gives(&format!("[code]3x3:d:k:{}[/code]", numbers(3)), &[&large_killer("x", 3)]);
    assert_refused(format!("3x3:w:k:{}:", numbers(0)), "1:5: expected d for diagonals or no flag");
    assert_refused(format!("3x3::k:1:{}:", numbers(0)), "expected 81 numbers, but found 82");

    let entry =
        |at: usize| if at.is_multiple_of(3) { "=15".into() } else { format!("+{}", at / 3 * 3) };
    let entries = (0..81).map(entry).join("");
    assert_gives(&format!("SumoCueV1{entries}"), &[&large_killer("killer", 0)]);
    assert_gives(&format!("SumoCueV1D=0{}", &entries[3..]), &[&large_killer("x", 3)]);
    assert_refused(format!("SumoCueV1{}", entries.replacen("+0", "+9", 1)), "an earlier cell");
    let cells = PUZZLE.replace('.', "0").chars().zip(REGIONS.bytes()).collect_vec();
    let entries =
        cells.iter().map(|(given, region)| format!("={given}J{}", region - b'1')).join("");
    assert_gives(&format!("SumoCueV1{entries}"), &[&jigsaw()]);
}

#[test]
fn the_page_of_a_sudokuwiki_link_names_the_rule() {
    let (site, zeros) = ("https://www.sudokuwiki.org", PUZZLE.replace('.', "0"));
    let diagonal = format!("{PUZZLE},rules=diagonal");
    assert_gives(&format!("{site}/SudokuX.aspx?bd={zeros}"), &[&diagonal]);
    assert_gives(&format!("X9B{}", zeros.chars().map(|c| format!("0{c}")).join("")), &[&diagonal]);

    let in_base = |base: u32, digits: u32, code: u32| {
        (0..digits)
            .rev()
            .filter_map(|at| char::from_digit(code / base.pow(at) % base, base))
            .join("")
    };
    let givens = || zeros.bytes().map(|byte| u32::from(byte - b'0'));
    let masks =
        givens().map(|it| in_base(32, 2, if it == 0 { 1022 } else { (1 << it) + 1 })).join("");
    assert_gives(&format!("{site}/jigsaw.aspx?shape=33&bd={masks}&jigmap={REGIONS}"), &[&jigsaw()]);
    assert_refused(format!("{site}/jigsaw.aspx?shape=7&bd={masks}"), "a table on that site");
    let packed = givens().zip(REGIONS.bytes());
    let packed =
        packed.map(|(it, region)| in_base(36, 3, it + 1024 * u32::from(region - b'1'))).join("");
    assert_gives(&format!("{site}/Jigsaw_Sudoku_Player?bd=J9B{packed}"), &[&jigsaw()]);

    let colours = (0..81).map(|at| at / 3 % 2 + 1).join("");
    let killer = format!("{site}/KillerSudoku.htm?bd={colours},{}", "150000".repeat(27));
    assert_gives(&killer, &[&large_killer("killer", 0)]);
    assert_refused(killer.replace(",15", ",00"), "the cage at r1c1 has 0 sums");
    assert_refused(format!("{site}/kenken.aspx?bd={zeros}"), "the KenKen variant");
}

#[test]
fn ksudoku_s_houses_and_cages_go_down_the_columns() {
    let save = |kind: &str, blocks: u8, groups: &str, values: &str| {
        format!(
            "<ksudoku><game><graph order='4' type='custom' {kind}><sudokugroups at='0' \
             withblocks='{blocks}'/>{groups}</graph><values>{values:_<16}</values></game></ksudoku>"
        )
    };
    let cliques =
        |all: &[&str]| all.iter().map(|cells| format!("<clique>{cells}</clique>")).join("");
    let regions = cliques(&["0 4 8 1", "12 5 9 13", "2 6 10 3", "14 7 11 15"]);
    assert_gives(&save("", 0, &regions, "____c"), &[JIGSAW]);
    let diagonals = cliques(&["0 5 10 15", "3 6 9 12"]);
    assert_gives(&save("", 1, &diagonals, "_b"), &["....1...........,rules=diagonal"]);
    let cages = "<cage operator='4' value='3'>0 4</cage><cage operator='0' value='1'>15</cage>";
    assert_gives(&save("", 1, cages, ""), &["rules=killer,cages=aa.............b,sums=3,1"]);
    assert_refused(save("name='Mathdoku'", 1, &cages.replace("'4'", "'3'"), ""), "KenKen");
    assert_refused(save("name='Tiny Samurai' sizeX='10'", 1, "", ""), "samurai");
    assert_gives(&save("specific-type='Plain'", 1, "", "_c"), &["....2..........."]);
    let (diagonal, cage) = (cliques(&["0 5 10 15"]), "<cage value='3'>0 1</cage>");
    for (blocks, groups) in [(1, &*regions), (0, ""), (1, &diagonal), (1, cage)] {
        assert_refused(save("", blocks, groups, ""), "custom variant");
    }
    // Its plain 6×6 is custom too, and lists its boxes.
    let boxes =
        [0, 2, 4, 18, 20, 22].map(|at| [0, 1, 6, 7, 12, 13].map(|it| at + it).iter().join(" "));
    let six =
        save("", 0, &cliques(&boxes.each_ref().map(String::as_str)), &format!("{:_<36}", "_c"));
    let six =
        puzzle(&six.replace("'4'", "'6'").replace("<sudokugroups at='0' withblocks='0'/>", ""));
    assert_eq!((six.givens.line(), six.shape().box_rows()), (format!("{:.<36}", "......2"), 2));
}

#[test]
fn sums_that_come_to_405_are_not_taken_out_of_their_line() {
    let killer = large_killer("killer", 0);
    let spaced = written(&killer, Format::Json).replace(':', ": ").replace(',', ", ");
    assert_gives(&(spaced + &killer.replace('=', ": ")), &[&killer, &killer]);
}

#[test]
fn json_may_leave_out_a_box_that_the_givens_settle() {
    let json =
        |givens: &str, rules: &str| format!(r#"{{"givens": "{givens}", "rules": {{{rules}}}}}"#);
    assert_gives(&json(PUZZLE, r#""diagonals": true"#), &[&format!("{PUZZLE},rules=diagonal")]);
    assert_gives(&json(PUZZLE, &format!(r#""regions": "{REGIONS}""#)), &[&jigsaw()]);
    assert_eq!(only(&json(&".".repeat(36), r#""diagonals": true"#)).others.len(), 1);
    assert_refused(json(&PUZZLE[1..], r#""diagonals": true"#), "expected 81 cells, but found 80");
    assert_refused(json(PUZZLE, r#""knights": true"#), "knights");
}

#[test]
fn andoku_s_letter_is_not_dropped() {
    assert_gives(&format!("{PUZZLE}|{REGIONS}"), &[&jigsaw()]);
    for rest in ["||H".into(), "||P".into(), format!("|{REGIONS}|X")] {
        assert_refused(format!("{PUZZLE}{rest}"), "Andoku");
    }
}

#[test]
fn a_link_of_f_puzzles_survives_mail_and_escapes() {
    let tall = format!("1{},rules=diagonal,box=3x2", ".".repeat(35));
    for text in [KILLER, JIGSAW, &tall, &large_killer("diagonal, windoku", 3)] {
        let link = link(&puzzle(text), Site::SudokuPad).unwrap();
        let loaded = link.replace("sudokupad.app/fpuzzles", "f-puzzles.com/?load=");
        let escaped = loaded.replace('+', "%2B");
        for form in [format!("Try {link} today."), link.replace('+', " "), loaded, escaped] {
            assert_gives(&form, &[text]);
        }
        assert_refused(&link[..link.len() - 20], "cut short");
    }
    assert_refused("https://sudokupad.app/sclN4Ig", "a drawing");
}

#[test]
fn rules_of_f_puzzles_that_we_lack_are_named() {
    let json = |first: &str, more: &str| {
        let rest = ",[{},{},{},{}]".repeat(3);
        format!(
            r#"{{"size": 4, "grid": [[{{{first}}},{{"value": 2, "given": true}},{{}},{{}}]{rest}]{more}}}"#
        )
    };
    let game = puzzle(&json(r#""value": 1"#, r#", "arrow": [], "title": "Mine""#));
    assert_eq!(game.progress.unwrap().entries.line(), "1...............");
    assert_eq!(game.title.unwrap(), "Mine");
    let narrowed = puzzle(&json(r#""givenPencilMarks": [1, 3]"#, ""));
    assert_eq!(narrowed.start().marks(Cell::new(0, 0)).len(), 2);
    for (first, more, message) in [
        ("", r#", "antiking": true, "odd": [{}]"#, r#"not known: "antiking", "odd""#),
        ("", r#", "diagonal+": true"#, "only one diagonal"),
        ("", r#", "extraregion": [{"cells": ["R1C1"]}]"#, "other extra regions"),
        ("", r#", "killercage": [{"cells": ["R1C1", "R1C2"]}]"#, "the cage at r1c1 has no sum"),
        (r#""region": null"#, "", "r1c1 is in no region"),
        (r#""value": 5"#, "", "expected digits up to 4"),
    ] {
        assert_refused(json(first, more), message);
    }
}
