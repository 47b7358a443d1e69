use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;

#[test]
fn screens_with_their_styles() {
    let mut tutor = Tutor::open("singletons");
    assert_snapshot!("opening", tutor.styled());
    assert_snapshot!("elimination", tutor.press("→").styled());
    assert_snapshot!("finished", tutor.press("s").styled());
    assert_snapshot!("roomy", tutor.press("←").resize(120, 40).screen());
    assert_snapshot!("4x4", Tutor::open("4x4").press("→").screen());
    assert_snapshot!("16x16", Tutor::open("16x16").press("→").screen());
}

#[test]
fn left_goes_back_exactly() {
    let mut tutor = Tutor::open("singletons");
    let second = tutor.press("→ →").styled();
    assert_ne!(tutor.press("→").styled(), second);
    assert_eq!(tutor.press("←").styled(), second);
    assert_eq!(tutor.press("s").shows("Solved").press("←").styled(), second);
}

#[test]
fn after_s_the_keys_of_the_walkthrough_work() {
    for (key, words) in [
        ("→", "step 2 of"),
        ("Enter", "step 1 of"),
        ("l", "course"),
        ("h", "tell me more"),
        ("Tab", "playing"),
        ("m", "Limit the tutor's methods"),
        ("c", "marks off"),
    ] {
        let mut tutor = Tutor::open("singletons");
        tutor.press("→ s").lacks("acktracking").shows("Press n for a new").press(key).shows(words);
    }
    Tutor::open("chains").press("s").shows("trial and error").shows("b watch it").shows("l learn");
}

#[test]
fn no_key_of_the_readme_is_silently_dead() {
    for way in ["→", "End", "s", "b →", "w", "w 1", "a a", "m", "?", "b /compare Enter"] {
        for key in "c 1 s b Tab h o n r a m l Enter / ?".split(' ') {
            let mut tutor = Tutor::open("4x4");
            let before = tutor.press(way).styled();
            assert_ne!(tutor.press(key).styled(), before, "{key} after {way}");
        }
    }
}

#[test]
fn the_opening_explains_only_what_helps() {
    let mut tutor = Tutor::open("singletons");
    tutor.shows("pencil marks are").press("c").lacks("pencil marks").shows("Fill every row");
    let answer = tutor.press("c Tab").answers()[0];
    tutor.write(answer);
    tutor.another("4x4", Purpose::Puzzle).shows("Ready").lacks("Fill every").lacks("pencil");
    tutor.restart(SMALL_KILLER).shows("The digits of a cage");
}

#[test]
fn every_single_fits_80x24_with_all_its_marks() {
    for name in ["singletons", "elimination"] {
        let mut tutor = Tutor::open(name);
        tutor.press("→").shows("step 1 of").press_until("→", |tutor| {
            let solved = tutor.has("Solved");
            if !solved {
                tutor.shows("So").lacks("more lines").lacks("⋯");
            }
            solved
        });
    }
}

#[test]
fn overlays_toggle() {
    let mut tutor = Tutor::open("singletons");
    let all = tutor.styled();
    let figures = |tutor: &Tutor| tutor.screen().chars().filter(|c| c.is_numeric()).count();
    let with_marks = figures(&tutor);
    assert!(figures(tutor.press("c").shows("marks off")) + 100 < with_marks);
    assert_eq!(tutor.press("c").styled(), all);
    for (keys, note, undo) in
        [("7", "7s lit", "7"), ("v", "two-mark", "v"), ("] ]", "2s lit", "[ [")]
    {
        assert!(figures(tutor.press(keys).shows(note)) >= with_marks, "{keys} hides marks");
        let lit = tutor.app.session.theme().mark(crate::explain::Ink::Lit).bg;
        assert!(tutor.buffer.content.iter().any(|cell| Some(cell.bg) == lit), "{keys}");
        assert_eq!(tutor.press(undo).styled(), all);
    }
}

#[test]
fn improper_puzzles_are_called_so() {
    Tutor::open("no-solution")
        .shows("has no solution")
        .shows("e to correct")
        .press("s")
        .shows("No solution found");
    Tutor::open("two-solutions").press("End").shows("Press s").press("s").shows("Several");
    Tutor::open(&format!("11{}", ".".repeat(79))).shows("r1c1 and r1c2 both hold 1 in row 1");
}

#[test]
fn an_empty_grid_marks_its_overflow() {
    Tutor::open(&".".repeat(81)).shows("⋯").resize(120, 40).lacks("⋯");
}

#[test]
fn a_file_of_puzzles_is_paged_past_a_damaged_one() {
    let mut tutor = Tutor::open(&format!("1{0}\n2{0}\n{0}!\n3{0}\n", ".".repeat(80)))
        .themed(Palette::Mono, Charset::Ascii);
    tutor.shows("1/4").press(">").shows("[2]").press(">").shows("4/4").shows(":3:81");
    tutor.press(">").shows("no more puzzles").press("< <").shows("[1]");
}

#[test]
fn monochrome_ascii_uses_neither_colour_nor_unicode() {
    let mut tutor = Tutor::open("singletons").themed(Palette::Mono, Charset::Ascii);
    for keys in ["", "→", "/theme", "Enter", "s", "?"] {
        let screen = tutor.press(keys).screen();
        assert!(screen.is_ascii() && !screen.contains("??"), "{screen}");
        let colours = tutor.buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]);
        assert_eq!(colours.dedup().collect_vec(), [Color::Reset]);
    }
}

#[test]
fn any_window_is_survived_and_a_small_one_says_what_it_needs() {
    for name in ["4x4", "6x6", "singletons", "12x12", "16x16"] {
        let mut tutor = Tutor::open(name);
        tutor.press("→").lacks("Too small");
        for (width, height) in (0..200).step_by(13).cartesian_product((0..80).step_by(7)) {
            tutor.resize(width, height).press("? Esc");
        }
    }
    Tutor::open("16x16").resize(60, 10).shows("80×24");
}

#[test]
fn limiting_the_methods_shows_where_they_stop() {
    let mut tutor = Tutor::open("beyond-singles");
    tutor.press("m Home ↓ Enter End").shows("singles only").shows("No more deductions");
    tutor.shows("m for more methods");
    tutor.press("m ↓ Enter Home").shows("up to medium");
    tutor.press("m ↑ Enter r").shows("short route · singles only").shows("it ends stuck");
    tutor.press("m End ↑ ↑ Enter End").shows("Solved");
}

#[test]
fn page_keys_skip_singles_and_a_chain_is_told_link_by_link() {
    let mut tutor = Tutor::open("chains");
    tutor
        .press("PgDn")
        .press_until("PgDn", |tutor| tutor.lacks("naked single").lacks("Solved").has("↓ shows"));
    let overview = tutor.screen();
    assert_snapshot!("link", tutor.press("↓ ↓").shows("2 of ").styled());
    assert_eq!(tutor.press("↑ ↑").screen(), overview);
    tutor.run("notation").shows("=>");
}

#[test]
fn the_longest_arguments_can_be_read_to_their_end_at_80x24() {
    let mut tutor = Tutor::open("nested-nets");
    tutor.press_until("PgDn", |tutor| tutor.has("Nested net"));
    tutor
        .run("notation")
        .shows("x copies it all")
        .shows("Only one case is left")
        .press("↓")
        .shows("1 of");
    tutor.press_until("↓", |tutor| tutor.has("↑ goes back"));
    tutor.shows("Only one case is left").lacks("more lines");
}

#[test]
fn the_walkthrough_goes_on_from_a_chosen_step() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("→ a End Enter").shows("step 1 of").lacks("naked single");
    tutor.press("End").shows("Solved");
}

#[test]
fn a_long_answer_to_why_not_begins_with_its_outcome() {
    let mut tutor = Tutor::open("singletons");
    tutor.press("w 9").shows("Nothing rules it out").shows("r1c1 is 9");
    tutor.press("Esc 1").shows("r1c1 is not 1");
    tutor.press("Esc g 49").shows("Ask about r4c9");
}

#[test]
fn one_step_that_removes_the_mark_answers_why_not() {
    let mut tutor = Tutor::open("chains");
    let position = tutor.press("PgDn Tab").app.session.game_position();
    let steps = crate::budget::uncancelled(|cancel| position.all_steps(cancel)).unwrap();
    for step in steps.iter().filter(|step| !step.technique.is_net()).take(8) {
        let Candidate { cell, digit } = step.conclusion.eliminated()[0];
        tutor.press("w").go(&cell.to_string()).press(Symbols::Standard.show(digit));
        tutor.shows("Why not").lacks("It takes").press("Esc Esc");
    }
}

#[test]
fn why_not_and_how_are_answered_from_premises() {
    let mut tutor = Tutor::open("1..4.41.2..3.32.");
    tutor.press("w 4").shows("Why not 4 in r1c2?").shows("shares row 1 with the given 4 in r1c4");
    tutor.press("Esc Enter").shows("How do I get r1c2?").shows("r1c2 is 2").lacks("1 of");
    tutor.press("Esc Esc → → w").visit(Cell::new(0, 1)).press("Enter").shows("r1c2 is 2");

    let mut tutor = Tutor::open("singletons");
    let mark = tutor.false_mark();
    tutor.press("w").write(mark).press("End").shows("So");
    tutor.press("Esc Esc End w").write(mark).shows("Step ");
}

#[test]
fn a_stopped_hunt_can_be_taken_up_again() {
    let mut tutor = Tutor::open("singletons");
    tutor.app.session.open("hard", crate::testing::bundled("nested-nets"));
    tutor.app.navigate(crate::tui::screens::Nav::Restart);
    tutor.press("Esc End").shows("was stopped").press("→ End").shows("Solved");
}
