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
fn a_typed_puzzle_without_a_solution_asks_about_entries() {
    let mut tutor = editor();
    tutor
        .press(WITH_A_WRONG_ENTRY)
        .press("Enter")
        .shows("Were some of its digits your own entries?");
    tutor.press("Enter").shows("Type your own entries").press("→ 3 Enter").shows("playing");
    assert_eq!(saves(&tutor), [["1..4.41.2..3.32.", ".3.............."]]);
}

#[test]
fn a_puzzle_from_the_command_line_is_asked_about_in_its_diagnosis() {
    let mut tutor = Tutor::open(WITH_A_WRONG_ENTRY);
    tutor
        .press("d End")
        .shows("your own entries?")
        .press("Enter → 3 Enter")
        .lacks("no solution")
        .shows("A mistake");
    assert_eq!(saves(&tutor), [["1..4.41.2..3.32.", ".3.............."]]);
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
fn a_repair_leaves_no_broken_twin_either() {
    let mut tutor = editor();
    tutor.press(WITH_A_WRONG_ENTRY).press("Enter ↓ Enter").shows("Repair");
    tutor.press("↓ Enter").shows("easy");
    let repaired = tutor.app.session.game.puzzle.givens.line();
    assert_eq!(saves(&tutor), [[repaired, ".".repeat(16)]]);
}

#[test]
fn a_broken_game_of_an_earlier_run_moves_to_the_repaired_puzzle() {
    let mut first = Tutor::open("no-solution");
    let cell = first.app.session.game.board().empty().iter().last().unwrap();
    first.press("Tab").visit(cell).press("1");
    let mut tutor = first.another("no-solution", Purpose::Puzzle);
    drop(first);
    tutor.press("d ↓ Enter").shows("Done:");
    let [[givens, entries]] = &saves(&tutor)[..] else { panic!("{:?}", saves(&tutor)) };
    assert_eq!(*givens, tutor.app.session.game.puzzle.givens.line());
    assert_eq!(entries.replace('.', ""), "1");
}
