use super::*;

const ONE_WRONG_TURN: &str = "..3434.2.2434321";

#[test]
fn each_event_is_explained_and_can_be_stepped_back() {
    let mut tutor = Tutor::open(ONE_WRONG_TURN);
    tutor.press("b →").shows("r1c1 is the first").press("→").shows("Guess that r1c1 is 1");
    let dead_end = tutor.press("→").shows("r1c2 has no digit left").screen();
    tutor.press("→").shows("Undo").shows("next candidate is 2");
    assert_eq!(tutor.press("←").screen(), dead_end);
    assert_eq!(tutor.press("Home PgDn").screen(), dead_end);
    tutor
        .press("← Enter")
        .shows("Undo")
        .press("End")
        .shows("five guesses and one dead end")
        .press("Home ←")
        .shows("Ready");
}

#[test]
fn the_stack_is_on_screen_at_80x24() {
    insta::assert_snapshot!(
        Tutor::open("singletons").press("b PgDn PgDn").shows("Stack, depth").screen()
    );
}

#[test]
fn playing_follows_the_chosen_speed() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("b Space + +").shows("100 a second");
    (0..4).for_each(|_| tutor.app.tick());
    tutor.press("Space").shows("event 20").app.tick();
    tutor.draw().shows("event 20");
}

#[test]
fn strategies_are_chosen_and_compared() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("b m End Enter End").shows("no guesses");
    insta::assert_snapshot!(tutor.run("compare").screen());
    Tutor::open("no-solution").press("b End").shows("proves that there is no solution");
}

#[test]
fn an_endless_run_can_be_stopped_and_says_so() {
    // Nothing clashes, but the last box has no room for a 1.
    let mut tutor = Tutor::open(&format!("{}1...........1...........234", ".".repeat(54)));
    tutor.press("b");
    for keys in ["End Esc", "/compare Enter Esc"] {
        for key in keys.split(' ').flat_map(key_codes) {
            tutor.app.handle(Event::Key(key.into()));
        }
        assert!(!tutor.app.is_busy());
    }
    tutor.draw().shows("cut short").press("Esc").shows("Stack");
}
