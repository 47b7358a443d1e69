//! What the grid shows of each technique, in every size of window and kind of terminal.

use std::collections::HashMap;

use super::*;
use crate::course::Lesson;
use crate::explain::{Diagram, EdgeKind, Explanation, Frame, Glyph, Overlay, Role, Scene};
use crate::logic::Technique;
use crate::solve::Slide;
use crate::tui::screens::Nav;
use crate::tui::screens::dialogs::Tour;

const WINDOWS: [(u16, u16); 4] = [(80, 24), (100, 30), (120, 30), (120, 40)];
const ARROWHEADS: [char; 8] = ['▲', '▼', '◀', '▶', '↑', '↓', '←', '→'];
const SMALL_DIGITS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Shows the step of the technique's example, and returns its explanation and bare diagram.
fn show(tutor: &mut Tutor, id: &str) -> (Explanation, Diagram) {
    let lesson = Lesson::named(id).unwrap();
    let example = lesson.example();
    let step = lesson.example_step(&example).unwrap();
    let slide = Slide::of_step(&example.position(), &step, example.symbols);
    let explanation = slide.explanation.clone();
    tutor.app.navigate(Nav::RestartWith(Box::new(Tour::new("Example", &example, vec![slide]))));
    tutor.settle();
    (explanation, Diagram::new(&example, &example.position(), Overlay::default()))
}

impl Tutor {
    /// Between the header and the footer, without the names of rows and columns.
    fn words(&self) -> usize {
        let screen = self.screen();
        let body = screen.lines().dropping_back(1).skip(1).join(" ");
        let words = body.split(|c: char| !c.is_ascii_alphanumeric());
        let is_axis = |word: &str| word.len() == 2 && word.starts_with(['r', 'c']);
        words.filter(|word| word.contains(char::is_alphabetic) && !is_axis(word)).count()
    }
}

#[test]
fn every_screen_of_every_technique_fits_80x24_in_few_words() {
    let (mut tutor, mut overviews) = (Tutor::open("singletons"), Vec::new());
    for technique in Technique::all() {
        let (explanation, _) = show(&mut tutor, technique.id);
        assert_eq!(tutor.has("↓ shows why"), explanation.frame_count() > 0, "{}", tutor.screen());
        overviews.push(tutor.words());
        for _ in 0..=explanation.frame_count() {
            assert!(tutor.words() <= 70, "{}", tutor.screen());
            tutor.lacks("more lines").press("↓");
        }
    }
    overviews.sort();
    assert!(overviews[overviews.len() / 2] <= 45, "{overviews:?}");
}

#[test]
fn an_overview_supposes_nothing_and_so_paints_no_two_cases_together() {
    let mut tutor = Tutor::open("singletons");
    for technique in Technique::all() {
        let (explanation, diagram) = show(&mut tutor, technique.id);
        let scene = Scene::new(&diagram.showing(&explanation.picture));
        let glyphs = scene.faces().flat_map(|(_, face)| face.value.iter().chain(&face.marks));
        let mut roles = glyphs.filter_map(|glyph| glyph.ink.role());
        let supposed = [Role::Assumed, Role::AssumedFalse];
        assert!(!roles.any(|role| supposed.contains(&role)), "{}", technique.id);
    }
}

#[test]
fn a_picture_has_all_its_arrows_or_none_and_at_80x24_every_example_has_them() {
    let mut tutor = Tutor::open("singletons");
    for technique in Technique::all() {
        let (explanation, diagram) = show(&mut tutor, technique.id);
        let arrows = Scene::new(&diagram.showing(&explanation.picture)).arrows;
        let arrows = arrows.iter().filter(|arrow| arrow.kind != EdgeKind::Ray).count();
        for (width, height) in WINDOWS {
            let screen = tutor.resize(width, height).screen();
            let heads =
                screen.replace("↓ shows", "").replace("↑/↓", "").matches(ARROWHEADS).count();
            assert!(heads == arrows || (heads == 0 && height > 24), "{screen}");
        }
    }
}

#[test]
fn no_cross_stands_between_two_figures_of_a_line_of_marks() {
    let mut tutor = Tutor::open("singletons");
    for technique in Technique::all() {
        show(&mut tutor, technique.id);
        for screen in [tutor.screen(), tutor.press("↓ ↓").screen()] {
            let is_product = |(a, b, c): (char, char, char)| {
                c == '✗' && (b.is_numeric() || (b == ' ' && SMALL_DIGITS.contains(&a)))
            };
            assert!(!screen.chars().tuple_windows().any(is_product), "{screen}");
        }
    }
}

#[test]
fn a_step_on_one_digit_shows_no_other_marks_until_the_reader_lights_some() {
    let mut tutor = Tutor::open("singletons");
    let (explanation, diagram) = show(&mut tutor, "jellyfish");
    let scene = Scene::new(&diagram.showing(&explanation.picture));
    let marks = scene.faces().flat_map(|(_, face)| &face.marks);
    assert_eq!(marks.map(|mark| Some(mark.digit)).all_equal_value(), Ok(scene.solo));
    let kinds = |tutor: &Tutor| {
        SMALL_DIGITS.iter().filter(|&&small| tutor.screen().contains(small)).count()
    };
    assert_eq!(kinds(&tutor), 1);
    assert!(kinds(tutor.press("v")) > 1);
}

#[test]
fn supposed_false_and_removed_marks_have_shapes_of_their_own() {
    let mut tutor = Tutor::open("singletons").themed(Palette::Mono, Charset::Unicode);
    show(&mut tutor, "xy-chain");
    tutor.shows("✗").lacks("[").press("↓").shows("[✗");
    show(&mut tutor, "xy-wing");
    tutor.press("↓").shows("]").lacks("[✗");
}

#[test]
fn without_a_known_background_the_grid_is_plain_and_a_box_gets_a_frame() {
    let mut tutor = Tutor::open("singletons").themed(Palette::Basic, Charset::Unicode);
    show(&mut tutor, "pointing");
    tutor.lacks("▏").lacks("░").shows("┏━━━");
}

#[test]
fn a_swap_points_from_each_corner_s_old_digit_to_its_new_one_in_every_window() {
    let mut tutor = Tutor::open("singletons");
    show(&mut tutor, "unique-rectangle");
    tutor.press_until("↓", |tutor| tutor.has("Now swap"));
    for (width, height) in WINDOWS {
        let screen = tutor.resize(width, height).screen();
        assert_eq!(["5→7", "7→5"].map(|swap| screen.matches(swap).count()), [2, 2], "{screen}");
    }
}

#[test]
fn an_avoidable_rectangle_ends_on_the_puzzle_as_it_was_set() {
    let mut tutor = Tutor::open("singletons");
    let (explanation, diagram) = show(&mut tutor, "avoidable-rectangle");
    assert_ne!(diagram.givens | diagram.board.empty(), diagram.board.shape().cells());
    let last = explanation.frames().find(|frame| frame.text.plain().contains("starting digit has"));
    let scene = Scene::new(&diagram.clone().showing(&last.unwrap().picture));
    for (cell, face) in scene.faces().filter(|(_, face)| face.labels.is_empty()) {
        assert_eq!(face.value.is_some(), diagram.givens.contains(cell), "{cell}");
        assert!(face.marks.is_empty(), "{cell}");
    }
}

#[test]
fn a_long_net_says_where_the_reader_is_and_lets_them_skip_a_case() {
    let mut tutor = Tutor::open("singletons");
    show(&mut tutor, "nested-net");
    tutor.press_until("↓", |tutor| tutor.has("suppose also"));
    tutor.shows("Case 1 of").shows(" in this case");
    tutor.press("↓").shows(" › Side case 1 of").shows("1 of ");
    tutor.press("PgDn").shows("has failed").lacks(" › Side case");
}

#[test]
fn a_mark_that_a_net_has_struck_stays_struck() {
    let mut tutor = Tutor::open("singletons");
    let (explanation, diagram) = show(&mut tutor, "forcing-net");
    let inks = |frame: Frame| {
        let scene = Scene::new(&diagram.clone().showing(&frame.picture));
        let empty = scene.faces().filter(|(_, face)| face.value.is_none());
        empty.map(|(cell, face)| (cell, face.marks.clone())).collect::<HashMap<_, _>>()
    };
    let frames = explanation.frames().take(explanation.frame_count() - 1).map(inks);
    let is_struck = |mark: &Glyph| mark.ink.role() == Some(Role::Denied);
    for (before, after) in frames.tuple_windows() {
        for (cell, marks) in after {
            for (was, is) in before[&cell].iter().zip_eq(&marks) {
                assert!(was.digit == is.digit && (!is_struck(was) || is_struck(is)), "{cell}");
            }
        }
    }
}

#[test]
fn each_case_of_a_loop_ends_with_what_it_removes() {
    let mut tutor = Tutor::open(
        "..6...4....95....2485.1......1..3..6...6.7...2..8..7......4.9359....52....2...8..",
    );
    tutor.press_until("→", |tutor| tutor.has("A loop"));
    tutor.press_until("↓", |tutor| tutor.has("In this case"));
    tutor.shows("In this case A is 9 and C is 7. That rules out");
    tutor.press("↓").shows("The other case is that A is 8.");
    tutor.press_until("↓", |tutor| tutor.has("In this case B is 9 and D is 7."));
}

#[test]
fn marks_stand_in_place_from_thirty_rows_on() {
    let mut tutor = Tutor::open("singletons");
    assert!(tutor.screen().contains(SMALL_DIGITS));
    for (width, height) in &WINDOWS[1..] {
        assert!(!tutor.resize(*width, *height).shows("4 5 6").screen().contains(SMALL_DIGITS));
    }
}

#[test]
fn on_a_light_ground_every_large_digit_has_heavy_strokes() {
    let mut tutor = Tutor::open("singletons");
    tutor.resize(120, 40).press("End").shows("╭─╮");
    tutor.themed(Palette::Light, Charset::Unicode).lacks("╭─╮");
}

#[test]
fn a_killer_s_cell_that_loses_a_mark_shows_that_it_has_others() {
    let mut tutor = Tutor::open("singletons");
    show(&mut tutor, "cage-pointing");
    let screen = tutor.screen();
    let mut after_crosses = screen.split('✗').skip(1).map(|rest| rest.chars().take(3).join(""));
    assert!(screen.contains('✗'));
    assert!(after_crosses.all(|it| it.contains('⋯') || it.contains(SMALL_DIGITS)), "{screen}");
}

#[test]
fn digit_sizes_can_be_turned_off_for_good() {
    let mut tutor = Tutor::open("singletons");
    assert!(!tutor.run("digit sizes").screen().contains(SMALL_DIGITS));
    let mut tutor = tutor.another("singletons", Purpose::Puzzle);
    assert!(!tutor.screen().contains(SMALL_DIGITS));
    tutor.resize(120, 30).lacks("┏━┓");
}

#[test]
fn the_cursor_shows_in_every_cell_however_full_it_is() {
    let mut tutor = Tutor::open(&".".repeat(81));
    tutor.press("Tab").shows("r1│›").press("Space k 1").shows("r1│›");
}

#[test]
fn the_list_of_steps_gives_no_answer_away() {
    let mut tutor = Tutor::open("singletons");
    tutor
        .resize(120, 40)
        .press("→ →")
        .shows("2 Elimination")
        .lacks("3 Elimination")
        .lacks("3 Singleton");
}
