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
    tutor.press("← Enter").shows("Undo").press("End").shows("five guesses and one dead end");
    tutor.press("Home ←").shows("Ready");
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
    tutor.press("b m End ↑ Enter End").shows("no guesses");
    insta::assert_snapshot!(tutor.shows("/ then compare").press("/ Enter").screen());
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

/// The line of pseudocode that is marked as running, with its value.
fn running_line(tutor: &mut Tutor) -> String {
    let screen = tutor.screen();
    let (_, marked) = screen.split_once('›').unwrap();
    itertools::join(marked.lines().next().unwrap().split_whitespace(), " ")
}

#[test]
fn the_code_follows_the_search_line_by_line() {
    let mut tutor = Tutor::open(ONE_WRONG_TURN);
    for (keys, line) in [
        ("b", "solve():"),
        ("→", "cell = first_empty() r1c1"),
        ("→", "grid[cell] = digit 1"),
        ("→", "return false"),
        ("→", "grid[cell] = empty"),
        ("End", "if no cell: return true"),
    ] {
        assert_eq!(running_line(tutor.press(keys)), line);
    }
    tutor.shows("depth 4");
}

#[test]
fn the_search_goes_on_after_a_solution() {
    let mut tutor = Tutor::open("..34341...434321");
    tutor.press("b End").shows("Solved by backtracking").shows("another solution");
    tutor.press("End").shows("Solution 2").shows("four cells").shows("2 found");
    tutor.press("End").shows("No other solution").shows("two solutions");
    Tutor::open(ONE_WRONG_TURN).press("b End End").shows("No other solution");
}

#[test]
fn the_loop_of_singles_runs_as_code_and_hands_over_to_backtracking() {
    let mut tutor = Tutor::open("beyond-singles");
    tutor.run("watch the loop").press("→ →").shows("Try elimination");
    assert_eq!(running_line(tutor.lacks("\u{a0}has")), "if one: fill; changed = true");
    tutor.press("PgDn").shows("The grid has changed");
    assert_eq!(running_line(tutor.press("Enter")), "until not changed");
    tutor.press("End").shows("No more singles").shows("28 empty cells");
    tutor.press("b").shows("Stack, depth 0").press("←").shows("No more singles");
}

#[test]
fn the_loop_stops_at_a_line_that_says_so() {
    for (givens, line) in [
        ("12.....3..4..3..", "if no candidate: stop"),
        ("11..............", "if a rule is broken: stop"),
    ] {
        let mut tutor = Tutor::open(givens);
        assert_eq!(running_line(tutor.run("watch the loop").press("End")), line);
    }
}

#[test]
fn both_listings_are_reached_from_the_methods_and_from_a_full_grid() {
    for (keys, words) in [
        ("m End Enter", "solve():"),
        ("End m End ↑ Enter →", "51 empty cells"),
        ("End b →", "r1c1 is the first"),
    ] {
        Tutor::open("singletons").press(keys).shows(words);
    }
}

#[test]
fn a_killer_is_finished_and_watched_by_its_sums() {
    let mut tutor = Tutor::open(KILLER);
    tutor.press("s").shows("Solved").press("b");
    tutor.press_until("PgDn", |tutor| tutor.has("cage needs"));
    insta::assert_snapshot!(tutor.shows("Dead end").screen());

    let impossible = SMALL_KILLER.replacen(r#""sum":6"#, r#""sum":2"#, 1);
    Tutor::open(&impossible).press("b →").shows("The 2 cage").shows("need not start");
}

#[test]
fn a_bare_grid_is_offered_the_rules_that_make_it_proper() {
    let bare = "12............4.";
    for keys in ["Enter", "d Enter"] {
        let mut tutor = Tutor::open(bare);
        tutor.shows("Is this a diagonal Sudoku?").press(keys);
        tutor.shows("It is now a diagonal Sudoku").press("End").shows("Solved");
    }
    Tutor::open("no-solution").press("d").shows("such as a jigsaw or a killer?");
}

#[test]
fn a_miscopied_sum_is_repaired() {
    let mut tutor = Tutor::open(&SMALL_KILLER.replacen(r#""sum":12"#, r#""sum":14"#, 1));
    tutor.press("d").shows("2 more than the 126");
    tutor.press_until("↓", |tutor| tutor.has("› Repair Change the sum at r1c2"));
    tutor.press("Enter").shows("from 14 to 12").press("End").shows("Solved");
}
