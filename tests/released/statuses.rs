//! The commands, their flags, and their exit statuses.

use super::*;

#[track_caller]
pub fn all_exit_with(status: i32, calls: &[String]) {
    for call in calls {
        let output = run(call);
        assert_eq!(output.status.code(), Some(status), "{call}: {output:?}");
        assert!(status != 2 || !output.stderr.is_empty(), "{call} gives no message");
    }
}

pub fn on(puzzle: &str, commands: &[&str]) -> Vec<String> {
    commands.iter().map(|command| format!("{command} {puzzle}")).collect()
}

const READERS: [&str; 7] =
    ["solve", "count", "explain", "hint", "check", "rate", "convert --to line"];

#[test]
fn every_command_and_flag_gives_0_when_all_goes_well() {
    all_exit_with(0, &on(PROPER, &READERS));
    all_exit_with(
        0,
        &on(
            PROPER,
            &[
                "solve --no-guess --techniques elimination,singleton,singles,x-wing,hard",
                "solve --report --stats --threads 2 --box 2x2",
                "solve --strategy textbook",
                "solve --strategy fewest",
                "solve --strategy singles",
                "count --limit 1",
                "explain --short --markdown --techniques easy",
                "hint --all --techniques easy",
                "convert --json",
            ],
        ),
    );
    let forms = ["line", "grid", "pretty", "marks", "sukaku", "library", "csv", "sdk", "json"];
    for command in ["solve", "convert"] {
        all_exit_with(0, &forms.map(|form| format!("{command} --to {form} singletons")));
    }
    let others = [
        "count --symbols 1-G 16x16",
        "generate --level easy --size 4 --count 2 --seed 1 --symmetry none",
        "generate --technique pointing --seed 1 --symmetry rotational --to grid",
        "learn",
        "learn x-wing",
        "completions bash",
        "man",
        "--help",
        "--version",
    ];
    all_exit_with(0, &others.map(String::from));
}

#[test]
fn an_improper_puzzle_is_no_failure_for_commands_that_only_describe_it() {
    for puzzle in [CLASHING, IMPOSSIBLE, AMBIGUOUS] {
        all_exit_with(0, &on(puzzle, &["count", "hint", "rate", "convert --to line"]));
    }
    all_exit_with(0, &on(AMBIGUOUS, &["solve"]));
}

#[test]
fn a_puzzle_that_is_unsolvable_unfinished_or_improper_gives_1() {
    let solvers = ["solve", "solve --no-guess", "solve --strategy fewest", "explain", "check"];
    for puzzle in [CLASHING, IMPOSSIBLE] {
        all_exit_with(1, &on(puzzle, &solvers));
    }
    all_exit_with(1, &on(AMBIGUOUS, &["solve --no-guess", "explain", "check", "check --json"]));
    all_exit_with(1, &on("--techniques singles x-wing", &["solve --no-guess", "explain"]));
}

#[test]
fn unreadable_input_or_a_call_that_cannot_be_met_gives_2() {
    // With no input named, they read the empty standard input.
    for input in ["missing.txt", "1..4.41.2..3.32", ""] {
        all_exit_with(2, &on(input, &READERS));
    }
    all_exit_with(
        2,
        &on(PROPER, &["", "solve --nonsense", "solve --to sdk", "hint --techniques x"]),
    );
    all_exit_with(2, &["generate --size 5", "learn nonsense"].map(String::from));
}

#[test]
fn the_worst_puzzle_sets_the_status_and_stops_no_other() {
    for (bad, status) in [(IMPOSSIBLE, 1), ("missing.txt", 2)] {
        let output = run(&format!("solve {bad} {CLASHING} {PROPER}"));
        assert_eq!(output.status.code(), Some(status));
        let answers = String::from_utf8(output.stdout).unwrap();
        assert!(answers.ends_with(&format!("No solution found\n{SOLUTION}\n")), "{answers}");
    }
}
