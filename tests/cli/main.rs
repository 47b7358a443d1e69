//! The command line, run as a user would.

mod batch;
mod classroom;
mod formats;
mod manual;
mod plain_terminals;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-tutor");
const SMALL: &str = "1 0 0 4\r\n0 4 1 0 \r\n2 0 0 3\r\n0 3 2 0\r\n";

/// Exit status, standard output and standard error.
type Outcome = (i32, String, String);

fn tutor(args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.env("LC_ALL", "C.UTF-8").args(args);
    command
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn words(call: &str) -> Vec<&str> {
    call.split_whitespace().collect()
}

fn run(call: &str, input: &str) -> Outcome {
    outcome(tutor(&words(call)).write_stdin(input))
}

fn json(args: &str) -> serde_json::Value {
    serde_json::from_str(&run(&format!("{args} --json"), "").1).unwrap()
}

#[test]
fn solve_answers_in_the_layout_of_its_input() {
    let solved = "1 2 3 4\r\n3 4 1 2 \r\n2 1 4 3\r\n4 3 2 1\r\n";
    assert_eq!(run("solve", SMALL), (0, solved.into(), String::new()));
    assert_eq!(run("solve --to line", SMALL).1, "1234341221434321\n");
}

#[test]
fn no_guess_stops_where_its_techniques_do() {
    assert_eq!(run("solve --no-guess --techniques elimination elimination", "").0, 0);
    assert_eq!(run("solve --no-guess --techniques singles singletons", "").0, 0);
    let (status, grid, message) = run("solve --no-guess --techniques elimination singletons", "");
    assert_eq!(status, 1);
    assert!(grid.contains('.') && message.contains("run out"), "{grid}{message}");
}

#[test]
fn solve_says_when_its_techniques_were_not_enough() {
    assert_eq!(run("solve --techniques singles singletons", "").2, "");
    let (status, grid, message) = run("solve --techniques singles beyond-singles", "");
    assert!(status == 0 && !grid.contains('.'), "{grid}");
    assert!(message.contains("run out") && message.contains("--no-guess"), "{message}");
}

#[test]
fn a_second_argument_is_not_called_a_command() {
    let (status, _, message) = run("slove easy.txt", "");
    assert!(status == 2 && message.contains("'solve'"), "{message}");
    let (status, _, message) = run("monday.txt tuesday.txt", "");
    assert!(status == 2 && message.contains("the tutor opens one input"), "{message}");
}

#[test]
fn a_report_names_each_file_and_goes_on_after_a_bad_one() {
    let (status, report, message) = run("solve --report no-solution missing.txt 4x4", "");
    assert_eq!(status, 2);
    assert!(
        report.starts_with("no-solution\n") && report.contains("No solution found\n\n4x4\n"),
        "{report}"
    );
    assert!(message.starts_with("sudoku-tutor: missing.txt: "), "{message}");
}

#[test]
fn count_keeps_order_and_marks_its_limit() {
    let (_, counts, _) =
        run("count --limit 5 no-solution 16x16 two-solutions ................", "");
    assert_eq!(counts, "0\n1\n2\n5+\n");
}

#[test]
fn clashing_givens_are_named() {
    let (status, answer, message) = run("solve 1..1............", "");
    assert_eq!((status, answer.as_str()), (1, "No solution found\n"));
    assert!(message.contains("r1c1 and r1c4"), "{message}");
}

#[test]
fn bad_input_is_located() {
    let (status, _, message) = run("solve", "1 0 0 4\n0 4 1 0\n2 0 § 3\n0 3 2 0\n");
    assert_eq!(status, 2);
    assert!(message.contains("standard input:3:5") && message.contains("expected"), "{message}");
    assert!(run("solve", "1 0 0 4\n0 4 1\n2 0 0 3\n0 3 2 0\n").2.contains("standard input:2:"));
}

#[test]
fn explain_gives_text_and_json() {
    insta::assert_snapshot!(run("explain", SMALL).1);
    let record = json("explain no-solution");
    assert_eq!((&record["status"], &record["solutions"]), (&"contradiction".into(), &0.into()));
    assert!(record["contradiction"].is_object());
}

#[test]
fn the_tutor_names_the_text_commands_when_it_has_no_terminal() {
    let (status, _, message) = run("4x4", "");
    assert_eq!(status, 2);
    assert!(message.contains("solve") && message.contains("explain"), "{message}");
}

#[test]
fn hint_gives_one_step_or_all_and_puts_mistakes_first() {
    assert_eq!(json("hint singletons")["steps"].as_array().unwrap().len(), 1);
    assert!(
        json("hint --all --techniques singles singletons")["steps"].as_array().unwrap().len() > 2
    );

    let givens = run("convert --to line singletons", "").1;
    let truth = run("solve --to line singletons", "").1.remove(0);
    let wrong = if truth == '1' { '3' } else { '1' };
    let position = format!(":0000:x:+{wrong}{}:::", &givens.trim()[1..]);
    let record = json(&format!("hint {position}"));
    assert_eq!(
        (&record["mistakes"][0]["kind"], &record["steps"]),
        (&"entry".into(), &serde_json::json!([]))
    );
    assert!(run("hint", &position).1.contains("in r1c1 is wrong"));
}

#[test]
fn the_short_route_is_shorter_and_still_solves() {
    let [whole, short] = ["explain nested-nets", "explain --short nested-nets"].map(json);
    assert!(short["steps"].as_array().unwrap().len() < whole["steps"].as_array().unwrap().len());
    assert_eq!(short["status"], "solved");
}

#[test]
fn check_proves_and_repairs() {
    assert_eq!(
        run("check singletons", ""),
        (0, "singletons: proper, one solution\n".into(), String::new())
    );
    let (status, text, _) = run("check two-solutions", "");
    assert!(
        status == 1 && text.contains("These two differ in") && text.contains("Any one of"),
        "{text}"
    );
    let record = json("check no-solution");
    assert_eq!(record["proof"]["status"], "contradiction");
    assert_eq!(run("count", record["repairs"][0]["line"].as_str().unwrap()).1, "1\n");
}

#[test]
fn a_given_left_out_is_among_the_repairs() {
    let whole = "..9.......2.4.8.3.5..9.6.843..5926....2.8.5....5164..773.8.1..2.4.7.3.5.......1..";
    let copies = whole
        .match_indices(char::is_numeric)
        .map(|(at, _)| format!("{}.{}", &whole[..at], &whole[at + 1..]));
    let repairs =
        |copy: &String| json(&format!("check {copy}"))["repairs"].as_array().unwrap().clone();
    let copy = copies.max_by_key(|copy| repairs(copy).len()).unwrap();
    assert!(repairs(&copy).iter().any(|repair| repair["line"] == whole));
    let text = run("check", &copy).1;
    assert!(text.contains("\n  add    ") && text.contains("symmetric"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() < 80), "{text}");
}

#[test]
fn improper_puzzles_are_called_so_and_may_be_variants() {
    let remarks = run("hint two-solutions", "").2;
    assert!(remarks.contains("several solutions") && !remarks.contains("variant"), "{remarks}");
    let open = format!("1{}\n", ".".repeat(80)).repeat(2);
    for command in ["solve", "count", "hint", "rate", "explain"] {
        assert_eq!(run(command, &open).2.matches("variant with other rules").count(), 1);
        let remark = |givens| run(&format!("{command} {givens}"), "").2;
        assert!(remark("1....1..........").contains("may be a jigsaw"));
        for givens in ["no-solution", "1..1............", "1....1..1......."] {
            assert!(!remark(givens).contains("may be"), "{command} {givens}");
        }
    }
    assert!(run("check no-solution", "").1.contains("variant"));
}

#[test]
fn stats_compare_the_strategies() {
    let record = json("solve --stats singletons");
    let guesses: Vec<_> = record["stats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|run| run["guesses"].as_u64().unwrap())
        .collect();
    assert!(guesses[0] > guesses[1] && guesses[2] == 0, "{guesses:?}");
    assert_eq!(run("solve --strategy textbook", SMALL), run("solve", SMALL));
}

#[test]
fn generated_puzzles_follow_their_seed_and_get_their_rating() {
    let puzzles = run("generate --technique x-wing --count 3 --seed 5", "").1;
    assert_eq!(puzzles, run("generate --technique x-wing --count 3 --seed 5 --threads 1", "").1);
    let ratings = run("rate", &puzzles).1;
    assert_eq!(
        ratings
            .lines()
            .filter(|line| line.starts_with("hard ") && line.contains(" x-wing"))
            .count(),
        3
    );
    assert_eq!(run("rate two-solutions", "").1, "unrated: several solutions\n");
    assert_eq!(run("generate --size 4 --technique jellyfish", "").0, 2);
}

#[test]
fn lessons_print_when_piped() {
    assert!(run("learn", "").1.contains("\nx-wing "));
    insta::assert_snapshot!(run("learn x-wing", "").1);
    assert!(run("learn y-wing", "").2.contains("no technique called"));
}

#[test]
fn a_handout_has_marks_beyond_singles_and_its_title_stays_text() {
    let puzzle = run("convert --to grid beyond-singles", "").1;
    let handout = run("explain --markdown", &format!("# <b>*Hi*</b> [x](y)\n{puzzle}")).1;
    assert!(
        !handout.contains("<b>") && !handout.contains("[x](y)") && handout.contains("Hi"),
        "{handout}"
    );
    assert!(handout.matches("```text").count() > 2);
}

#[test]
fn completions_and_the_manual_come_from_the_arguments() {
    assert!(run("completions bash", "").1.contains("--no-guess"));
    assert!(run("man", "").1.contains(".TH sudoku-tutor"));
}

#[test]
fn a_variant_s_solution_is_bare_digits_but_its_puzzle_keeps_the_rules() {
    let killer = "cages:\na a b b\nc d d e\nc f f e\ng g g h\nsums: 3 7 5 5 5 5 9 1\n";
    let killer = format!("{SMALL}{killer}");
    assert_eq!(run("solve --to sukaku", &killer).0, 0);
    assert_eq!(run("solve --to line", &killer).1, "1234341221434321\n");
    let report = run("solve --report", &killer).1;
    assert!(report.contains("rules: killer\n") && report.ends_with("4 3 2 1\r\n"), "{report}");
    let (status, marked, _) = run("verify cages=aabb............,sums=3,7", &report);
    assert_eq!((status, marked.contains("correct")), (0, true), "{marked}");
    let marked = run("verify --json cages=aabbcc..........,sums=4,7,7", &report).1;
    assert!(marked.contains(r#""kind":"wrong-sum","row":1,"col":1"#), "{marked}");
    assert!(marked.contains("the cage at r1c1 adds up to 3, but its sum is 4"), "{marked}");
}

#[test]
fn a_variant_s_repairs_read_back_with_its_rules() {
    let marks = run("convert --to sukaku", ".23.......2.....").1;
    let jigsaw = ",rules=jigsaw,regions=AAABABBBCCCDCDDD";
    for puzzle in [
        "123.......2....4,rules=diagonal".into(),
        format!("123.............{jigsaw}"),
        format!("{}...4,rules=diagonal", &marks[..60]),
    ] {
        let report = run("check", &puzzle).1;
        let repairs: Vec<_> = report.lines().filter(|line| line.contains(",rules=")).collect();
        assert!(!repairs.is_empty(), "{report}");
        repairs.iter().for_each(|line| assert_eq!(run("count", line).1, "1\n", "{line}"));
    }
}
