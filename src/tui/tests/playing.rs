//! A game: entries, hints and mistakes.

use super::*;

/// The tutor with the puzzle in play.
pub(super) fn playing(puzzle: &str) -> Tutor {
    let mut tutor = Tutor::open(puzzle);
    tutor.press_until("Tab", |tutor| tutor.app.cursor().is_some());
    tutor
}

#[test]
fn digits_are_entered_erased_undone_and_redone() {
    let mut tutor = playing("1..4.41.2..3.32.").themed(Palette::Mono, Charset::Ascii);
    tutor.shows("Del erase h hint p pencil c marks Tab watch").shows("1 2 3 4 still to place");
    tutor.press("2").shows("<2>").shows("r1c2: your 2").shows("c marks u/y undo");
    tutor.press("Del").lacks("<2>").press("u").shows("<2>").press("u").lacks("<2>");
    tutor.press("y").shows("<2>").press("4").shows("r1c2 and r1c4 clash");
    tutor.press("← Del").shows("r1c1: given 1").shows("To correct a given");
    tutor.press("3").shows("3s lit").shows("r1c1 is a given, so");
}

#[test]
fn a_click_moves_the_cursor() {
    let mut tutor = Tutor::open("singletons");
    insta::assert_snapshot!(tutor.press("Tab").click(41, 8).shows("r5c5: ").styled());
    tutor.click(0, 20).shows("r5c5: ");
}

#[test]
fn h_in_the_walkthrough_gives_the_hint_that_play_would() {
    for way in ["", "→ → → →"] {
        let through_play = Tutor::open("singletons").press(&format!("{way} Tab h")).screen();
        let mut tutor = Tutor::open("singletons");
        tutor.press(&format!("{way} h")).shows("what to look for");
        assert_eq!(tutor.screen(), through_play);
    }
}

#[test]
fn the_first_screen_offers_your_own_puzzle_and_then_a_hint_for_it() {
    Tutor::open("singletons").shows("o to open your own").lacks("just a hint");
    Tutor::open("1..4.41.2..3.32.").shows("h for just a hint").lacks("your own");
}

#[test]
fn a_full_grid_is_praised_under_a_label_that_ends_in_a_colon_where_it_runs_into_its_text() {
    let mut tutor = playing("1+2+34+341+22+1+43+432+1");
    tutor.shows("Done You filled eight cells, and").resize(33, 30).shows("Done: You filled");
}

#[test]
fn tab_keeps_the_position_both_ways() {
    let mut tutor = Tutor::open("singletons");
    let watched = tutor.press("→ → → →").screen();
    assert_eq!(tutor.press("Tab").shows("48 left").press("Tab").screen(), watched);
    let answer = tutor.press("Tab").answers()[0];
    tutor.write(answer).press("Tab Enter").shows("From your position").shows("47 steps");
}

#[test]
fn hints_come_in_stages_and_finish_a_puzzle() {
    let mut tutor = Tutor::open("beyond-singles");
    tutor.press("Tab h").shows("what to look for").lacks("where to look");
    tutor.press("h").shows("where to look").press("h").shows("the pattern");
    tutor.press("h").shows("So").shows("h apply it").press("h").shows("p pencil");
    tutor.press_until("hhhhh", |tutor| tutor.has("Solved"));
    tutor.shows("Well done").shows("hints.");
}

#[test]
fn a_hint_that_asks_for_a_digit_shows_no_mark_in_its_cell() {
    let mut tutor = playing("elimination");
    tutor.press("hhh").shows("Which digit is left for");
    let scene = crate::explain::Scene::new(&tutor.app.diagram().unwrap());
    let asked = scene.faces().find(|(cell, _)| tutor.has(&format!("left for {cell}?")));
    assert!(asked.unwrap().1.marks.is_empty());
}

#[test]
fn a_wrong_entry_comes_before_any_hint() {
    let mut tutor = Tutor::open("singletons");
    let (wrong, right) = (tutor.press("Tab").false_mark(), *tutor.answers().last().unwrap());
    tutor.write(wrong).lacks("mistake").write(right);
    let named = format!("in {} is wrong", wrong.cell);
    tutor.press("h").shows("There is one mistake").press("h").shows("Where the mistake is");
    tutor.lacks(&named).press("h").shows(&named);
    tutor.press("h").shows("to a contradiction after").shows(&format!("So {} cannot", wrong.cell));
    tutor.press("End").shows("A contradiction").press("Esc z").shows("Back two moves");
    tutor.press("y y Tab Enter").shows("A mistake comes first");
    tutor.press("Tab").run("check").shows("one mistake");
    tutor.press("hhhhh").lacks("mistake").shows("50 left");
}

#[test]
fn crossing_out_a_true_digit_is_a_mistake_but_sparse_notes_are_not() {
    let mut tutor = Tutor::open("singletons");
    let (wrong, right) = (tutor.press("Tab p").false_mark(), tutor.answers()[0]);
    tutor.write(wrong).press("h").shows("what to look for");
    tutor.write(right).press("hhh").shows("has lost a pencil mark");
    tutor.press("h End").shows("has to keep");

    playing("singletons").run("jot").press("p").write(wrong).press("h").shows("what to look for");
}

#[test]
fn with_several_solutions_an_entry_is_wrong_only_if_it_fits_none() {
    let mut tutor = playing("..3434....434321");
    tutor.run("check").press("2").lacks("one mistake").press("1").lacks("one mistake");
    tutor.visit(Cell::new(2, 1)).press("2").shows("one mistake");
}

#[test]
fn a_large_grid_is_played_in_its_own_symbols() {
    let mut tutor = Tutor::open("16x16");
    for answer in tutor.press("Tab").shows("1-G write").answers() {
        tutor.write(answer);
    }
    tutor.shows("Solved. Well done!").shows("no hints");
}

#[test]
fn the_position_is_copied_or_saved_and_no_file_is_replaced_unasked() {
    let mut tutor = playing("1..4.41.2..3.32.");
    tutor.press("2 x Enter");
    assert_eq!(tutor.app.session.outbox.copied.as_deref(), Some("1..4.41.2..3.32.\n"));

    let path = tutor.home.path().join("mine.txt");
    std::fs::write(&path, "precious").unwrap();
    tutor.press("x End Enter End Enter").paste(path.to_str().unwrap());
    tutor.press("Enter").shows("there already").press("Enter");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    tutor.press("Enter ↓ Enter").shows("Saved").shows("p pencil");
    let saved = crate::testing::puzzle(&std::fs::read_to_string(&path).unwrap());
    assert_eq!(saved.position(), tutor.app.session.game.board());
}

#[test]
fn a_mistake_that_came_with_the_file_is_taken_out_alone_and_blocks_the_quiz() {
    let wrong = Tutor::open("singletons").false_mark();
    let mut line = crate::testing::bundled("singletons").givens.line();
    let at = wrong.cell.row() * 9 + wrong.cell.col();
    line.replace_range(at..=at, &format!("+{:?}", wrong.digit));
    let mut tutor = Tutor::open(&format!(":0000:x:{line}:::"));
    tutor.shows("A mistake comes first").run("quiz").lacks("What comes next");
    tutor.press("→").shows("after a mistake");
    let right = *tutor.press("Home Tab").answers().last().unwrap();
    tutor.write(right).press("z").shows("taken out").shows("50 left");
}

#[test]
fn entries_that_fit_different_solutions_are_not_called_wrong() {
    let mut tutor = playing("..3434....434321");
    tutor.press("1").go("r3c2").press("2 hhh");
    tutor.shows("fits a solution, but not together").lacks("is wrong");
}

#[test]
fn commands_work_with_caps_lock_unless_the_capital_is_a_symbol() {
    Tutor::open("singletons").press("Tab ５").shows("50 left").press("U").shows("51 left");
    let mut large = Tutor::open("16x16");
    let cell = large.press("Tab").app.cursor().unwrap();
    let entry =
        |tutor: &mut Tutor| tutor.app.diagram().unwrap().board.value(cell).map(|d| d.index());
    assert_eq!(entry(large.press("C")), Some(11));
    assert_eq!(entry(large.press("U")), None);
}

#[test]
fn a_paste_is_no_move_even_while_a_cell_is_being_chosen() {
    Tutor::open("singletons").press("Tab g").paste("a5678").press("Esc").shows("51 left");
}
