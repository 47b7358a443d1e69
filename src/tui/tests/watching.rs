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
    assert_eq!(tutor.press("s").shows("Solved by backtracking").press("←").styled(), second);
}

#[test]
fn every_single_fits_80x24_with_all_its_marks() {
    for name in ["singletons", "elimination"] {
        let mut tutor = Tutor::open(name);
        while !tutor.press("→").has("Solved") {
            tutor.shows("Look").shows("So").lacks("more lines").lacks("…");
        }
    }
}

#[test]
fn overlays_toggle() {
    let mut tutor = Tutor::open("singletons");
    let all = tutor.screen();
    for (keys, note, undo) in [
        ("c", "marks off", "c"),
        ("7", "only 7s", "7"),
        ("v", "two-mark", "v"),
        ("] ]", "only 2s", "[ ["),
    ] {
        let digits = |screen: &str| screen.chars().filter(char::is_ascii_digit).count();
        assert!(digits(&tutor.press(keys).shows(note).screen()) + 50 < digits(&all));
        assert_eq!(tutor.press(undo).screen(), all);
    }
}

#[test]
fn improper_puzzles_are_called_so() {
    Tutor::open("no-solution").shows("no solution").press("s").shows("No solution found");
    Tutor::open("two-solutions")
        .press("End")
        .shows("Press s")
        .press("s")
        .shows("Several solutions");
    Tutor::open(&format!("11{}", ".".repeat(79))).shows("r1c1 and r1c2 both hold 1 in row 1");
}

#[test]
fn an_empty_grid_marks_its_overflow() {
    Tutor::open(&".".repeat(81)).shows("12345…").resize(120, 40).lacks("…│");
}

#[test]
fn a_file_of_puzzles_is_paged_past_a_damaged_one() {
    let mut tutor = Tutor::open(&format!("1{0}\n2{0}\n{0}!\n3{0}\n", ".".repeat(80)));
    tutor.shows("1/4").press(">").shows("[2]").press(">").shows("4/4").shows(":3:81");
    tutor.press(">").shows("no more puzzles").press("< <").shows("[1]");
}

#[test]
fn monochrome_ascii_uses_neither_colour_nor_unicode() {
    let mut tutor = Tutor::open("singletons").themed(Palette::Mono, Charset::Ascii);
    for keys in ["", "→", "t", "s", "?"] {
        let screen = tutor.press(keys).screen();
        assert!(screen.is_ascii() && !screen.contains("??"), "{screen}");
        assert!(
            tutor
                .buffer
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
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
