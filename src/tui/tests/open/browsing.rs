use std::fs;
use std::time::{Duration, UNIX_EPOCH};

use super::*;
use crate::play::Game;
use crate::store::Slot;
use crate::testing::bundled as puzzle;

/// Hard, easy, damaged, medium, without a solution, and easy again.
fn file() -> Tutor {
    let mut lines = ["x-wing", "singletons", "pairs", "no-solution", "elimination"]
        .map(|name| puzzle(name).givens.line())
        .to_vec();
    lines.insert(2, ".".repeat(80) + "!");
    Tutor::open(&lines.join("\n"))
}

/// The table's rows, without the pointer, the preview or extra spaces.
fn rows(tutor: &Tutor) -> Vec<String> {
    let screen = tutor.screen();
    let lines = screen.lines().skip_while(|line| !line.contains("Level")).skip(1).collect_vec();
    let left = |line: &&str| line.chars().take(52).skip(2).collect::<String>();
    let rows = lines.iter().dropping_back(1).map(|line| left(line).split_whitespace().join(" "));
    rows.filter(|row| !row.is_empty()).collect()
}

fn numbers(tutor: &Tutor) -> String {
    rows(tutor)
        .iter()
        .map(|row| row.trim_start_matches("✓ ").split(' ').next().unwrap().to_owned())
        .join(" ")
}

/// Saves games of the 4×4 with these names, a day apart in 2020, the first being the oldest.
fn with_games(names: impl IntoIterator<Item = impl AsRef<str>>) -> Tutor {
    let tutor = Tutor::open("singletons");
    for (day, name) in (0..).zip(names) {
        let mut game = Game::new(&puzzle("4x4"));
        game.date(UNIX_EPOCH + Duration::from_secs(1_579_089_600 + day * 86_400));
        tutor.app.session.keeper.store().save(name.as_ref(), &game, &mut Slot::default()).unwrap();
    }
    tutor
}

fn names(tutor: &Tutor) -> Vec<String> {
    tutor.saved().into_iter().map(|saved| saved.name).sorted().collect()
}

#[test]
fn a_file_is_listed_with_its_levels_and_a_preview() {
    let mut tutor = file();
    tutor.press("> o Enter").shows("This file 6").shows("› 2 easy");
    let levels = rows(&tutor).iter().map(|row| row.split(' ').nth(1).unwrap().to_owned()).join(" ");
    assert_eq!(levels, "hard easy damaged medium improper easy");
    let givens = puzzle("singletons").givens.line().replace('.', "·").chars().collect_vec();
    let first_row = givens[..9].chunks(3).map(|three| three.iter().join(" ")).join(" │ ");
    tutor.shows(&first_row).press("↓ Enter").shows(":3:81").press("↓ Enter").shows("4/6");
    assert_eq!(tutor.app.session.game.puzzle.givens, puzzle("pairs").givens);
}

#[test]
fn the_list_is_sorted_and_filtered() {
    let mut tutor = file();
    tutor.run("browse").press("Tab").shows("easiest first");
    assert!(numbers(&tutor).ends_with("4 1 3 5"), "{}", tutor.screen());
    assert!(numbers(tutor.press("Tab").shows("hardest first")).starts_with("1 4"));
    assert_eq!(numbers(tutor.press("medium")), "4");
    tutor.press("x").shows("Nothing fits").press("Enter Backspace Esc").shows("› 4 medium");
    assert_eq!(rows(&tutor).len(), 6);
    assert_eq!(numbers(tutor.press("→ 8x8")), "8x8");
    assert_eq!(numbers(tutor.press("Esc wing Space xy")), "xy-wing");
    tutor.press("Enter").shows("xy-wing hard");
}

#[test]
fn an_extreme_puzzle_gets_its_time_without_being_pointed_at() {
    let lines = ["singletons", "forcing-nets"].map(|name| puzzle(name).givens.line());
    let mut tutor = Tutor::open(&lines.join("\n"));
    tutor.run("browse");
    while rows(&tutor)[1] == "2 extreme" {
        tutor.events.recv_timeout(HANG).unwrap();
        tutor.app.poll();
        tutor.draw();
    }
    assert!(rows(&tutor)[1].starts_with("2 extreme "));
}

#[test]
fn a_paste_says_which_file_it_closes() {
    let mut tutor = file();
    tutor.press(">").paste("1..4.41.2..3.32.").shows("Closed typed puzzle 2/6");
    tutor.press(">").shows("No file of several puzzles is open");
}

#[test]
fn a_number_jumps_far_past_what_paging_had_read() {
    let last = "1..4.41.2..3.3..";
    let mut tutor = Tutor::open(&("1..4.41.2..3.32.\n".repeat(2999) + last));
    tutor.shows("1/999+").press("o Enter").shows("This file 3,000");
    tutor
        .press("2500")
        .shows("› 2,500 easy")
        .press("99999999999999999999 Enter")
        .shows("3,000/3,000");
    assert_eq!(tutor.app.session.game.puzzle.givens.line(), last);
}

#[test]
fn keys_in_a_burst_act_on_the_list_that_they_asked_for() {
    let mut tutor = Tutor::open(&"1..4.41.2..3.32.\n".repeat(20_000));
    tutor.run("browse");
    for key in "12345 Enter".split(' ').flat_map(key_codes) {
        tutor.app.handle(Event::Key(key.into()));
    }
    tutor.settle().shows("12,345/20,000");
}

#[test]
fn progress_and_a_tick_show_on_the_puzzle_and_on_its_game() {
    let mut tutor = Tutor::open("1..4.41.2..3.32.\n1..4.41.2..3.3..");
    let answers = tutor.press("> Tab").answers();
    tutor.write(answers[0]).run("browse").shows("11%").lacks("✓");
    assert_eq!(numbers(tutor.press("begun")), "2");
    tutor.press("Esc Esc");
    for &answer in &answers[1..] {
        tutor.write(answer);
    }
    tutor.run("browse").shows("✓ 2 easy").shows("100%");
    assert_eq!(numbers(tutor.press("unsolved")), "1");
    assert!(rows(tutor.press("←"))[0].starts_with("✓ typed "));
}

#[test]
fn a_game_of_a_file_is_named_after_its_place_there() {
    let mut tutor = Tutor::open("4x4");
    let path = tutor.home.path().join("week.txt");
    fs::write(&path, "1..4.41.2..3.32.\n1..4.41.2..3.3..").unwrap();
    let answer = tutor.paste(path.to_str().unwrap()).press("> Tab").answers()[0];
    assert_eq!(names(tutor.write(answer)), ["week.txt #2"]);
}

#[test]
fn every_saved_game_can_be_reached_the_latest_first() {
    let mut tutor = with_games((1..=120).map(|number| format!("game {number}")));
    tutor.run("browse").shows("Saved 120").shows("› game 120").shows("May 2020");
    tutor.press("End").shows("› game 1 easy").shows("Jan 2020").press("Enter").shows("game 1 4×4");
}

#[test]
fn a_game_is_renamed_and_keeps_its_place() {
    let mut tutor = with_games(["old", "recent"]);
    tutor.run("browse").press("↓").run("rename").press("Enter").shows("Type a name first");
    tutor.press("Tab").paste(" times \x1b[31m").press("Enter").shows("2 of 2").shows("› old times");
    assert!(names(&tutor)[0].starts_with("old times") && !names(&tutor)[0].contains('\x1b'));
}

#[test]
fn the_open_game_keeps_its_new_name_as_play_goes_on() {
    let mut tutor = Tutor::open("4x4");
    let answers = tutor.press("Tab").answers();
    tutor.write(answers[0]).run("browse").run("rename").press("mine Enter Esc").write(answers[1]);
    assert_eq!(names(&tutor), ["mine"]);
}

#[test]
fn a_game_is_deleted_only_after_asking() {
    let mut tutor = with_games(["old", "recent"]);
    tutor.run("browse").press("Del").shows("Delete this game?").shows("recent").press("Enter");
    assert_eq!(names(&tutor).len(), 2);
    tutor.press("Del ↓ Enter").shows("Deleted recent").shows("› old");
    assert_eq!(names(&tutor), ["old"]);
    tutor
        .press("Del ↓ Enter ↓")
        .shows("No games yet")
        .press("Del Enter → Del")
        .lacks("Delete this");
}

#[test]
fn the_open_game_stays_deleted() {
    let mut tutor = Tutor::open("4x4");
    tutor
        .press("Tab")
        .make_a_move()
        .run("browse")
        .press("Del ↓ Enter")
        .shows("Saved 0")
        .press("Esc")
        .shows("Ready");
    assert!(names(&tutor).is_empty() && tutor.app.session.game.undo.is_empty());
}

#[test]
fn a_game_that_another_tutor_is_playing_is_left_alone() {
    let mut first = Tutor::open("4x4");
    let mut second = first.press("Tab").make_a_move().another("6x6", Purpose::Puzzle);
    second.run("browse").press("Del ↓ Enter").shows("Another tutor has 4x4 open");
    second.run("rename").press("x Enter").shows("Another tutor has 4x4 open");
    assert_eq!(names(&first), ["4x4"]);
}

#[test]
fn a_damaged_save_is_listed_without_hiding_the_others() {
    let mut tutor = with_games(["good"]);
    fs::write(tutor.home.path().join("data/games/bad.json"), "{").unwrap();
    tutor.run("browse").shows("› good").press("↓ Del").shows("› damaged").lacks("Delete this");
}
