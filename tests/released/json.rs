//! Every documented JSON field, with its values.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;

/// These stand for any value of their type, where the value is free to improve.
const TEXT: &str = "<text>";
const NUMBER: &str = "<number>";

fn fits(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| found.get(key).is_some_and(|it| fits(it, value)))
        }
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| fits(a, b))
        }
        (Value::String(text), _) if expected == TEXT => !text.is_empty(),
        (Value::Number(_), _) if expected == NUMBER => true,
        _ => found == expected,
    }
}

/// Objects may have further fields, but lists no further items.
#[track_caller]
pub fn assert_fits(found: &Value, expected: Value) {
    assert!(fits(found, &expected), "{found}\ndoes not fit\n{expected}");
}

pub fn record(command: &str, input: &str) -> Value {
    let output = run(&format!("{command} --json {input}"));
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{command}: {output:?}"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn first_step(technique: &str, input: &str) -> Value {
    let walk = record("explain", input);
    list(&walk["steps"]).iter().find(|step| step["technique"] == technique).unwrap().clone()
}

fn sorted(items: &Value) -> Value {
    let mut items = list(items).to_vec();
    items.sort_by_key(Value::to_string);
    items.into()
}

#[test]
fn every_record_names_its_puzzle_and_counts_its_solutions() {
    for command in ["solve", "count", "explain", "hint", "check", "rate"] {
        for (givens, solutions) in [(CLASHING, 0), (PROPER, 1), (AMBIGUOUS, 2)] {
            assert_fits(
                &record(command, givens),
                json!({"source": "typed puzzle", "box": [2, 2], "givens": givens, "solutions": solutions}),
            );
        }
    }
    assert_fits(&record("count", "6x6"), json!({"source": "6x6", "box": [2, 3]}));
    let large = record("solve", "16x16");
    let symbols: BTreeSet<_> = large["grid"].as_str().unwrap().chars().collect();
    assert_eq!(String::from_iter(symbols), "123456789ABCDEFG");
}

#[test]
fn solve() {
    assert_fits(&record("solve", PROPER), json!({"status": "solved", "grid": SOLUTION}));
    assert_fits(&record("solve", IMPOSSIBLE), json!({"status": "contradiction", "grid": null}));
    let stuck = json!({"status": "stuck", "grid": AMBIGUOUS});
    assert_fits(&record("solve --no-guess", AMBIGUOUS), stuck);
    let stats = [("textbook", 8), ("fewest", 8), ("singles", 0)].map(|(strategy, guesses)| {
        json!({"strategy": strategy, "guesses": guesses, "dead_ends": 0, "deepest": guesses, "cut_short": false})
    });
    assert_fits(&record("solve --stats", PROPER), json!({"stats": stats}));
}

#[test]
fn count() {
    let empty = ".".repeat(16);
    assert_fits(
        &record("count", &empty),
        json!({"solutions": 2, "count": 288, "limit_reached": false}),
    );
    assert_fits(
        &record("count --limit 1", &empty),
        json!({"solutions": 2, "count": 1, "limit_reached": true}),
    );
}

#[test]
fn explain() {
    let step = json!({
        "technique": "naked-single",
        "place": [{"row": 1, "col": 2, "digit": 2}],
        "eliminate": [],
        "premises": [{"row": 1, "col": 2}],
        "assumes_unique": false,
        "text": TEXT,
        "notation": TEXT,
    });
    assert_fits(
        &record("explain", "1.34341221434321"),
        json!({"status": "solved", "steps": [step]}),
    );
    assert_fits(&record("explain", AMBIGUOUS), json!({"status": "stuck", "steps": []}));
    for (givens, premise) in [
        (IMPOSSIBLE, json!({"row": 1, "col": 4})),
        (CLASHING, json!({"row": 1, "col": 2})),
        ("12....3.........", json!({"box": 1, "digit": 3})),
    ] {
        let walk = record("explain", givens);
        assert_eq!((&walk["status"], &walk["contradiction"]), (&json!("contradiction"), &premise));
    }
}

#[test]
fn premises_name_rows_columns_and_boxes() {
    let hint = record("hint --all --techniques singleton", "singletons");
    for (row, col, digit, premise) in [
        (2, 8, 7, json!({"box": 3, "digit": 7})),
        (4, 1, 8, json!({"row": 4, "digit": 8})),
        (6, 9, 1, json!({"col": 9, "digit": 1})),
    ] {
        let place = json!([{"row": row, "col": col, "digit": digit}]);
        let step = list(&hint["steps"]).iter().find(|step| step["place"] == place).unwrap();
        assert_eq!(step["premises"], json!([premise]));
    }
}

#[test]
fn an_elimination_lists_its_marks_and_its_premises() {
    let step = first_step("xy-wing", "xy-wing");
    assert_fits(&step, json!({"place": [], "assumes_unique": false}));
    let marks =
        [(2, 6), (3, 7), (3, 9)].map(|(row, col)| json!({"row": row, "col": col, "digit": 2}));
    assert_eq!(sorted(&step["eliminate"]), json!(marks));
    let cells = [(2, 5), (2, 9), (3, 4)].map(|(row, col)| json!({"row": row, "col": col}));
    assert_eq!(sorted(&step["premises"]), json!(cells));
    assert_fits(&first_step("unique-rectangle", "rectangle"), json!({"assumes_unique": true}));
}

#[test]
fn hint() {
    let step = json!({"technique": TEXT, "place": [{}], "eliminate": [], "premises": [{}],
                      "assumes_unique": false, "text": TEXT, "notation": TEXT});
    assert_fits(&record("hint", PROPER), json!({"mistakes": [], "steps": [step]}));

    let folder = tempfile::tempdir().unwrap();
    let mut marks = vec!["1234"; 16];
    marks[1] = "3";
    for (key, value, kind, digit) in [
        ("entries", json!(".3.............."), "entry", 3),
        ("marks", json!(marks), "removed-mark", 2),
    ] {
        let mut game = json!({"box": [2, 2], "givens": PROPER, "entries": ".".repeat(16)});
        game[key] = value;
        std::fs::write(folder.path().join("game.json"), game.to_string()).unwrap();
        let mut command = cargo_bin_cmd!();
        let output = command.current_dir(&folder).args(["hint", "--json", "game.json"]).output();
        let mistake = json!({"kind": kind, "row": 1, "col": 2, "digit": digit});
        assert_fits(
            &serde_json::from_slice(&output.unwrap().stdout).unwrap(),
            json!({"source": "game.json", "mistakes": [mistake], "steps": []}),
        );
    }
}

#[test]
fn check() {
    assert_fits(
        &record("check", PROPER),
        json!({"proper": true, "count": 1, "limit_reached": false, "guesses": NUMBER,
               "dead_ends": NUMBER, "repairs": [], "all_repairs_tried": true}),
    );
    assert_fits(&record("check", &".".repeat(36)), json!({"count": 1000, "limit_reached": true}));

    let typo = record("check", "12.4.41.2..3.3.2");
    let proof =
        json!({"status": "contradiction", "contradiction": {"row": 2, "col": 4}, "steps": []});
    assert_fits(&typo, json!({"proper": false, "count": 0, "proof": proof}));
    let repair = json!({"text": TEXT, "line": "12.4.41.2..3.3.1"});
    assert!(list(&typo["repairs"]).iter().any(|found| fits(found, &repair)), "{typo}");

    let ambiguity = &record("check", AMBIGUOUS)["ambiguity"];
    assert_eq!(sorted(&ambiguity["grids"]), json!([SOLUTION, "2134341212434321"]));
    let cells = [(1, 1), (1, 2), (3, 1), (3, 2)].map(|(row, col)| json!({"row": row, "col": col}));
    assert_fits(ambiguity, json!({"cells": cells, "settlement": {"text": TEXT, "line": TEXT}}));
    assert_eq!(record("count", ambiguity["settlement"]["line"].as_str().unwrap())["count"], 1);
}

#[test]
fn rate() {
    let techniques = json!([{"technique": "naked-single", "steps": 8}]);
    assert_fits(&record("rate", PROPER), json!({"finished": true, "techniques": techniques}));
    assert_fits(
        &record("rate", AMBIGUOUS),
        json!({"level": null, "rating": null, "finished": false, "techniques": []}),
    );
    let mut easier = 0.0;
    for (puzzle, level) in [
        ("singletons", "easy"),
        ("pairs", "medium"),
        ("xy-wing", "hard"),
        ("chains", "expert"),
        ("forcing-nets", "extreme"),
    ] {
        let rated = record("rate", puzzle);
        let rating = rated["rating"].as_f64().unwrap();
        assert!(rated["level"] == level && easier < rating && rating < 13.0, "{rated}");
        easier = rating;
    }
}

#[test]
fn convert_and_generate_write_the_json_format() {
    assert_fits(&record("convert", PROPER), json!({"box": [2, 2], "givens": PROPER}));
    assert_fits(&record("generate --size 6 --seed 1", ""), json!({"box": [2, 3], "givens": TEXT}));

    let mut notes = vec![""; 16];
    notes[2] = "23";
    let marks = ["", "", "3", "", "3", "", "", "2", "", "1", "4", "", "4", "", "", "1"];
    let game = json!({"title": "Small", "box": [2, 2], "givens": PROPER,
                      "entries": ".2..............", "marks": marks, "notes": notes});
    let output =
        cargo_bin_cmd!().args(["convert", "--json"]).write_stdin(game.to_string()).output();
    assert_fits(&serde_json::from_slice(&output.unwrap().stdout).unwrap(), game);
}

#[test]
fn technique_ids_keep_their_levels() {
    let listing = String::from_utf8(run("learn").stdout).unwrap();
    let listed: Vec<Vec<_>> =
        listing.lines().map(|line| line.split_whitespace().take(2).collect()).collect();
    for (level, ids) in [
        ("easy", "naked-single hidden-single"),
        ("medium", "pointing claiming naked-pair hidden-pair naked-triple hidden-triple"),
        (
            "hard",
            "naked-quad hidden-quad x-wing swordfish jellyfish skyscraper two-string-kite \
             turbot-fish empty-rectangle xy-wing xyz-wing w-wing remote-pair simple-coloring \
             unique-rectangle hidden-rectangle avoidable-rectangle bug-plus-one finned-x-wing",
        ),
        (
            "expert",
            "finned-swordfish finned-jellyfish x-chain xy-chain aic grouped-aic sue-de-coq als-xz \
             als-xy-wing als-chain als-aic death-blossom",
        ),
        ("extreme", "forcing-chain forcing-net nested-net"),
    ] {
        for id in ids.split_whitespace() {
            assert!(listed.contains(&vec![id, level]), "{id} {level}:\n{listing}");
        }
    }
}
