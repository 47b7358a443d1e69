//! Playing a killer. The large one begins with a 20 cage of four cells, which holds 2567. The small
//! one begins with a 6 cage of two cells, which holds 24.

use super::playing::playing;
use super::*;
use crate::logic::{Level, Repertoire};
use crate::solve::{Solutions, Walkthrough};

impl Tutor {
    fn click_on(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let (row, (before, _)) =
            (0..).zip(screen.lines()).find_map(|(y, it)| Some((y, it.split_once(words)?))).unwrap();
        self.click(before.chars().count() as u16, row)
    }

    fn strikes(&self) -> usize {
        self.app.session.game.progress.struck.len()
    }
}

#[test]
fn a_killer_starts_without_marks_and_lists_a_dozen_combinations() {
    let mut tutor = playing(KILLER);
    tutor.shows("r1c1, 20 cage: empty").shows("20 in four cells").shows("1289 1379").shows("3467");
    tutor.lacks("Needs").lacks("more lines");
    tutor.press("5 →").shows("15 to go in three cells");
    tutor.shows("1+6+8 2+4+9 2+6+7 3+4+8").lacks("1289");
    tutor.go("r3c3").press("4").go("r1c2").shows("1+6+8 2+6+7").lacks("2+4+9");
}

#[test]
fn combinations_are_struck_out_by_key_and_by_click_and_the_marks_follow() {
    let mut tutor = playing(KILLER);
    tutor.go("r1c4").press("= Enter").shows("marks 12345678");
    tutor.press("= Space → Space").shows("✗1+8").shows("✗2+7").press("Esc").shows("marks 3 4 5 6");
    tutor.click_on("✗2+7").shows("marks 234567");
    tutor.click_on("3+6").shows("✗3+6").shows("marks 2 4 5 7");
    tutor.press("u").shows("marks 234567").press("y").shows("✗3+6");
    tutor.go("r1c1").press("= 9").shows("✗1289 ✗1379 ✗1469 1478").press("9").lacks("✗");
    tutor.press("Esc").go("r1c7").press("= Space").shows("but every way is struck out");
}

#[test]
fn strikes_and_their_history_outlast_a_restart() {
    let mut tutor = playing(SMALL_KILLER);
    tutor.press("= Space → Space Esc u");
    let mut tutor = tutor.restart(SMALL_KILLER);
    tutor.shows("killer · ").press("Enter").shows("✗1+5 2+4").press("y").shows("✗1+5 ✗2+4");
    assert_eq!(tutor.press("u u").strikes(), 0);
}

#[test]
fn an_entry_trims_the_notes_of_its_cage_until_it_is_erased() {
    let mut tutor = playing(SMALL_KILLER);
    tutor.press("= Enter 2 ↓").shows("r2c1, 6 cage: mark 4");
    tutor.press("↑ 5 ↓").shows("r2c1, 6 cage: mark 1").press("↑ 6 Del ↓").shows("marks 1 2 4 5");
    tutor.press("+ 3").shows("already ruled out in all of these cells");
}

#[test]
fn marks_that_are_kept_or_filled_in_obey_the_sums_and_leave_classic_games_alone() {
    let mut tutor = playing(SMALL_KILLER);
    tutor.run("jot your own").shows("marks 1 2 4 5").press("= Space Esc").shows("marks 2 4");
    tutor.press("- 4 ↓").shows("mark 4").run("fill in all candidates").shows("mark 4");
    let mut tutor = tutor.restart("1..4.41.2..3.32.");
    assert!(tutor.press("Tab").app.session.game.marking == crate::play::game::Marking::Automatic);
}

#[test]
fn plus_selects_the_cage_and_then_each_house_and_adds_them_up() {
    let mut tutor = playing(KILLER);
    tutor.go("r1c4").press("+").shows("two cells selected").shows("1+8 2+7 3+6 4+5");
    tutor.press("+").shows("Box 2 adds up to 45.").shows("9 + 9 + 12 + 9 = 39");
    tutor.shows("leaves 6 for r3c4").shows("leaves 9 for r3c3 and r4c4");
    tutor.press("+").shows("Row 1 adds up").press("↓ +").shows("Rows 1 and 2 add up to 90.");
    tutor.press("+ +").shows("Row 1 adds up").press("Esc + → → +").shows("9 + 12 = 21.");
}

#[test]
fn a_sum_is_told_in_figures_that_are_on_the_grid_and_names_its_cells() {
    let mut tutor = playing("killer");
    tutor.go("r9c3").press("9").go("r7c3").press("2").go("r8c1").press("+++");
    tutor.shows("(16 - 9) + 8 + 12 = 27. That leaves 18 for r8c1, r8c2, r8c4 and r8c9.");
    tutor.shows("= 60. Less 45, that leaves 15 for r7c2, r7c4 and r7c9.");
}

#[test]
fn a_hint_names_the_cage_of_a_wrong_strike_and_waits_behind_a_sum() {
    let mut tutor = playing("killer");
    tutor.press("= 6 Esc hhhh Esc").shows("The 14 cage at r1c1 has lost a combination");
    tutor.go("r9c1").press("+++").shows("Row 9 adds up").press("Esc").shows("Here is the mistake");
}

#[test]
fn the_result_of_a_sum_is_written_at_the_cursor() {
    let mut tutor = playing(KILLER);
    tutor.go("r1c4").press("+ ↓ ↓").shows("selected").press("6").shows("your 6").lacks("selected");
    tutor.press("u + +").shows("leaves 6 for r3c4").press("6").shows("your 6").lacks("selected");
    tutor.press("+ ↑ ↑ Del").lacks("selected").shows("80 left");
    tutor.press("+ 1").shows("mark 1").shows("two cells selected");
    tutor.press("Esc Space ← 2").shows("80 left").press("→").shows("marks 1 2");
}

#[test]
fn a_hint_says_what_it_takes_back_and_what_is_still_wrong() {
    let mut tutor = playing(SMALL_KILLER);
    tutor
        .press("1 ↓ 5 hhh")
        .shows("Here are the mistakes")
        .press("hh")
        .shows("Took your wrong 1 out of r1c1.");
    tutor.shows("Its cage has another mistake").press("h h h h h");
    tutor.shows("Took your wrong 5 out of r2c1.").lacks("mistake");
}

#[test]
fn the_marks_of_an_untouched_cell_are_not_listed() {
    let cells = ["r1c1", "r1c2", "r1c3", "r2c1", "r2c2", "r2c3", "r3c1", "r4c1"];
    let rules = serde_json::json!({"cages": [{"sum": 40, "cells": cells}]});
    let puzzle = serde_json::json!({"box": [3, 3], "givens": ".".repeat(81), "rules": rules});
    let mut tutor = Tutor::open(&puzzle.to_string());
    tutor.press_until("→", |tutor| tutor.has("One combination")).shows("40 cage").lacks("r1c1 has");
}

#[test]
fn a_cage_that_cannot_come_to_its_sum_shows_at_once() {
    let mut tutor = playing(KILLER);
    tutor.go("r1c7").press("7 → 8").shows("The 16 cage at r1c7 adds up to 15.");
    tutor.press("u u 3").shows("The 16 cage at r1c7 has no combination left.");
    tutor.press("u t 3").shows("A dead end");
    tutor.press("t Del").go("r3c3").press("4").go("r4c4").press("4");
    tutor.shows("r3c3 and r4c4 both hold 4 in the 15 cage");
}

#[test]
fn a_full_grid_with_wrong_sums_is_not_solved() {
    let mut tutor = playing(SMALL_KILLER);
    for Candidate { cell, digit } in tutor.answers() {
        tutor.go(cell.name()).press(&(7 - digit.value()).to_string());
    }
    tutor
        .shows("0 left")
        .shows("adds up to")
        .lacks("Solved")
        .press("++")
        .shows("Every cell there is filled");
}

#[test]
fn striking_out_the_true_combination_is_a_mistake() {
    let mut tutor = playing(SMALL_KILLER);
    tutor.press("= Space Esc h").lacks("mistake");
    tutor.press("Esc u = → Space Esc h").shows("one mistake").press("h h");
    tutor.press("h End").shows("6 cage at r1c1 has to keep 2+4");
    assert_eq!(tutor.press("h").shows("Brought back 2+4 in the 6 cage at r1c1.").strikes(), 0);
    tutor.run("review your game").shows("one mistake").press("End");
    tutor.shows("You struck 2+4 out of the 6 cage at r1c1.").press("Esc u z");
    assert_eq!(tutor.strikes(), 0);
}

#[test]
fn with_several_solutions_a_strike_is_wrong_only_if_it_leaves_none() {
    let open = r#"{"box":[2,2],"givens":"..1.............","rules":{"cages":[{"sum":5,"cells":["r1c1","r2c1"]}]}}"#;
    let mut tutor = playing(open);
    tutor.run("show mistakes").press("= Space Esc").lacks("one mistake");
    tutor.press("= → Space Esc").shows("one mistake").lacks("other rules");
}

#[test]
fn why_not_answers_by_the_sum() {
    let mut tutor = playing(SMALL_KILLER);
    tutor.press("w 3").shows("The sum rules it out").shows("r2c1 would have to make 3");
}

#[test]
fn the_review_credits_a_digit_that_a_sum_forced_and_names_a_sum_that_failed() {
    let mut tutor = playing(SMALL_KILLER);
    tutor.go("r5c2").press("6").go("r1c1").press("3 u").run("review your game");
    tutor.shows("Last cell of a cage once.").shows("never guessed");
    tutor.press("End").shows("the 6 cage at r1c1 has no combination left");
}

#[test]
fn classic_sudoku_has_none_of_it() {
    let mut tutor = playing("singletons");
    let screen = tutor.screen();
    assert_eq!(tutor.press("= +").screen(), screen);
    tutor.lacks("strike").press("Space → Space").lacks("Sum").press("?").lacks("add up");
    tutor.press("Esc / strike").shows("No action");
    playing(KILLER).press("?").shows("add up").shows("strike out").lacks("more lines");
}

#[test]
fn a_hint_leads_through_the_45_rule_and_then_to_the_last_cell_of_a_cage() {
    let mut tutor = playing(KILLER);
    tutor.press("h").shows("Innie or outie").press("h").shows("Add up the cages of");
    tutor.press("h").shows("Set the highlighted cages against the total of").press("h h");
    tutor.shows("80 left").go("r1c7").press("7 h").shows("Last cell of a cage");
    tutor.press("h h").shows("What does the sum of the");
}

#[test]
fn the_review_finds_no_guess_in_the_digits_of_a_simple_walkthrough() {
    let mut tutor = playing(SMALL_KILLER);
    let puzzle = tutor.app.session.game.puzzle.clone();
    let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::up_to(Level::Medium));
    for entry in walk.steps().iter().filter_map(|step| step.conclusion.placed()) {
        tutor.go(entry.cell.name()).press(Symbols::Standard.show(entry.digit));
    }
    tutor.shows("Well done").press("Enter").shows("no mistakes").shows("never guessed");
    tutor.shows("Last cell of a cage").shows("Innie or outie");
}

#[test]
fn what_the_walkthrough_has_pencilled_comes_along_as_notes() {
    let mut tutor = Tutor::open(KILLER);
    tutor.press_until("→", |tutor| tutor.has("One combination")).press("→ Tab");
    let game = &tutor.app.session.game;
    let noted = game.board().empty().iter().filter(|&cell| !game.marks()[cell].is_empty()).count();
    assert!((2..10).contains(&noted), "{noted}");
}
