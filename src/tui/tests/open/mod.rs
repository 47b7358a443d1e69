//! The ways to another puzzle.

mod browsing;
mod paths;
mod photos;
mod rules;
mod typing;

use super::*;

#[test]
fn a_puzzle_is_typed_in_and_a_given_corrected_later() {
    let mut tutor = Tutor::open("singletons");
    tutor
        .run("type in")
        .run("size")
        .press("Home Enter 1 Space 1")
        .shows("r1c1 and r1c3 both hold 1")
        .press("Backspace 04")
        .shows("Several solutions");
    let mut tutor =
        tutor.another("singletons", Purpose::Puzzle).themed(Palette::Mono, Charset::Ascii);
    tutor.run("type in").shows("two givens").press(".41.2..3.32.").shows("Exactly one solution");
    tutor
        .press("Enter")
        .shows("typed puzzle")
        .shows("p pencil")
        .press("2 e Del Enter")
        .shows("<2>")
        .shows("p pencil");
    assert_eq!(tutor.app.session.game.puzzle.givens.line(), "...4.41.2..3.32.");
}

#[test]
fn a_paste_opens_or_says_what_is_wrong() {
    let mut tutor = Tutor::open("singletons");
    tutor.paste("1 . . 4\r. 4 1 .\r2 . . 3\r. 3 2 .\r").shows("pasted puzzle 4×4");
    tutor.paste("1 . . 4\n. 4 1\n2 . . 3\n. 3 2 .\n").shows("expected").shows("pasted puzzle 4×4");
}

#[test]
fn the_picker_opens_bundled_puzzles_and_files() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("o Enter End Enter").shows("killer-hard");
    std::fs::write(tutor.home.path().join("tiny.txt"), "1..4.41.2..3.32.").unwrap();
    let folder = tutor.home.path().to_str().unwrap().to_owned();
    tutor.press("o ↓ Enter Enter").paste(&folder).press("Enter zz").shows("Nothing fits");
    tutor.press("Esc TIN").lacks("Type a path").press("Enter").shows("tiny.txt 4×4");
}

#[test]
fn a_new_puzzle_opens_in_play_and_has_the_level_that_was_chosen() {
    Tutor::open("singletons")
        .press("n ↓ ↓ Enter")
        .shows("p pencil")
        .press("Tab")
        .shows("puzzle hard");
    Tutor::open("4x4").press("n ↓ Enter End Enter").shows("singles solve every 4×4");
}

#[test]
fn a_new_puzzle_takes_other_rules_and_the_next_is_of_the_same_kind() {
    let mut tutor = Tutor::open("6x6");
    tutor.press("n End Enter ↓ Enter").shows("A new 6×6 killer puzzle");
    tutor.press("End Enter End ↑ ↑ Enter").shows("A new 6×6 jigsaw killer puzzle");
    tutor.press("Enter Tab").shows("6×6 · jigsaw killer · easy");
    tutor.press("n").shows("A new 6×6 jigsaw killer puzzle");
    tutor.press("End Enter ↓ ↓ ↓ ↓ Enter").shows("A new 9×9 windoku puzzle");
    tutor.press("End Enter Enter").shows("A new 9×9 puzzle");
}

#[test]
fn a_puzzle_without_a_solution_is_proved_so_and_repaired() {
    let mut tutor = Tutor::open("no-solution");
    insta::assert_snapshot!(tutor.press("End").shows("No solution found").press("d").screen());
    tutor.press("End Enter End").shows("they are the proof");
    tutor.press("Esc Home Enter").shows("easy").shows("Done:");
}

#[test]
fn two_solutions_are_flipped_between_and_settled() {
    let mut tutor = Tutor::open("two-solutions");
    let grid = |tutor: &Tutor| tutor.screen().lines().skip(1).take(14).join("\n");
    let first = grid(tutor.press("d").shows("has two solutions").press("End Enter"));
    assert_ne!(grid(tutor.press("↓")), first);
    tutor.press("Esc Home").shows("› Likely").press("Enter").shows("easy");
    tutor.press("d").shows("Nothing is wrong");
}

#[test]
fn a_choice_of_size_replaces_the_screen_that_asked_for_it() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("o End Enter End ↑ Enter Esc").shows("A new 9×9 puzzle");
    tutor.press("Enter Home Enter").shows("A new 4×4 puzzle").press("Esc").shows("Have one made");
    tutor.press("↑ Enter").run("size").press("Home Enter").shows("typed puzzle 4×4");
    tutor.press("Esc").shows("Have one made");
}

#[test]
fn backspace_may_arrive_as_ctrl_h() {
    let mut tutor = Tutor::open("1..4.41.2..3.32.");
    tutor.press("Tab 2").shows("7 left").press_with(KeyModifiers::CONTROL, "h").shows("8 left");
    tutor.press("Esc e").shows("eight givens").press_with(KeyModifiers::CONTROL, "h");
    tutor.shows("seven givens");
}
