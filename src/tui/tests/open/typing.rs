use super::*;

/// The 4×4 `1..4 .41. 2..3 .32.`, with a wrong 3 of the player's in r1c2 typed as a given.
const WITH_A_WRONG_ENTRY: &str = "13.4.41.2..3.32.";

fn editor() -> Tutor {
    let mut tutor = Tutor::open("singletons");
    tutor.run("type in").run("size").press("Home Enter");
    tutor
}

/// The givens and the entries of each saved game.
fn saves(tutor: &Tutor) -> Vec<[String; 2]> {
    let games = tutor.app.session.keeper.store().games(None).map(|saved| saved.unwrap().game);
    games.map(|game| [game.puzzle.givens.line(), game.progress.entries.line()]).collect()
}

#[test]
fn givens_and_entries_are_typed_in_one_pass_and_survive_a_restart() {
    let mut first = editor();
    first.press("1 Tab").shows("Type your own entries").press("23 Tab 4").shows("2 of yours");
    let mut tutor = first.another("singletons", Purpose::Puzzle);
    drop(first);
    tutor.run("type in").shows("two givens, 2 of yours").press(".41.2..3.32. Enter");
    assert_eq!(saves(&tutor), [["1..4.41.2..3.32.", ".23............."]]);
}

#[test]
fn blanks_in_a_second_pass_leave_the_first_alone() {
    let mut tutor = editor();
    tutor.press("1..4.41.2..3.32.").visit(Cell::new(0, 0));
    tutor.press("Tab .2..3").shows("Exactly one solution").press("Enter");
    assert_eq!(saves(&tutor), [["1..4.41.2..3.32.", ".2..3..........."]]);
}

#[test]
fn a_typed_puzzle_without_a_solution_asks_about_entries_unless_it_has_been_told() {
    let mut tutor = editor();
    tutor.lacks("solutions").press("1").lacks("miscopied").press(&WITH_A_WRONG_ENTRY[1..]);
    tutor
        .press("Tab")
        .visit(Cell::new(3, 3))
        .press("1 Enter")
        .shows("› Find")
        .lacks("wrote yourself");
    tutor.press("Esc u Enter ↓").shows("› Yours").press("Enter → 3 Enter").shows("playing");
    assert_eq!(saves(&tutor), [["1..4.41.2..3.32.", ".3.............."]]);
}

#[test]
fn a_puzzle_from_the_command_line_is_asked_about_in_its_diagnosis() {
    let mut tutor = Tutor::open(WITH_A_WRONG_ENTRY);
    tutor.press("d").lacks("variant").press("End ↑").shows("› Yours").press("Enter → 3 Enter");
    tutor.lacks("no solution").shows("A mistake");
    assert_eq!(saves(&tutor), [["1..4.41.2..3.32.", ".3.............."]]);
}

#[test]
fn h_opens_the_puzzle_with_a_hint() {
    let mut tutor = editor();
    tutor.press("h").shows("digits first").press("1..4.41.2..3.32. h").shows("Hint");
    tutor.press("Esc e").lacks("Hint").press("h").shows("Hint");
}

#[test]
fn the_warning_stays_when_the_puzzle_is_opened_as_it_is() {
    let mut tutor = editor();
    tutor.press(WITH_A_WRONG_ENTRY).press("Enter End Enter").shows("no solution");
    tutor.press("→ ↓ 1").shows("no solution");
}

#[test]
fn correcting_a_given_leaves_no_broken_twin() {
    let mut tutor = editor();
    tutor.press(WITH_A_WRONG_ENTRY).press("Enter End Enter").visit(Cell::new(1, 0)).press("3");
    let name =
        |tutor: &Tutor| tutor.app.session.keeper.store().games(None).next().unwrap().unwrap().name;
    let before = name(&tutor);
    tutor.press("e → Del Enter");
    assert_eq!(saves(&tutor), [["1..4.41.2..3.32.", "....3..........."]]);
    assert_eq!(name(&tutor), before);
}

#[test]
fn looking_for_a_typo_spoils_nothing_and_leads_back_to_the_editor() {
    let mut tutor = editor();
    tutor
        .press(WITH_A_WRONG_ENTRY)
        .press("Tab")
        .visit(Cell::new(3, 3))
        .press("1 Enter Enter")
        .shows("› Repair");
    let shown = tutor.press("End").shows("› Proof").app.diagram().unwrap();
    assert_eq!((&*shown.board.grid().line(), shown.entries.len()), ("13.4.41.2..3.321", 1));
    tutor.press("Esc").shows("Type your own").press("Enter Enter Enter").shows("Done: change r1c2");
    tutor.lacks("file").press("Enter").shows("playing");
    assert_eq!(saves(&tutor), [["12.4.41.2..3.32.", "...............1"]]);
}

#[test]
fn a_broken_game_of_an_earlier_run_moves_to_the_repaired_puzzle() {
    let mut first = Tutor::open("no-solution");
    let cell = first.app.session.game.board().empty().iter().last().unwrap();
    first.press("Tab").visit(cell).press("1");
    let mut tutor = first.another("no-solution", Purpose::Puzzle);
    drop(first);
    tutor.press("d Enter").shows("Done:");
    let [[givens, entries]] = &saves(&tutor)[..] else { panic!("{:?}", saves(&tutor)) };
    assert_eq!(*givens, tutor.app.session.game.puzzle.givens.line());
    assert_eq!(entries.replace('.', ""), "1");
}
