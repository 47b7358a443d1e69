//! What the grid shows of each technique, in every size of window and kind of terminal.

use ratatui::style::Modifier;

use super::*;
use crate::explain::{Diagram, Explanation, Ink, Meaning, Overlay, Part, Role, Scene, Term};
use crate::grid::HouseKind;
use crate::logic::Technique;
use crate::tui::screens::Nav;
use crate::tui::screens::dialogs::Tour;
use crate::tutor::{Lesson, Slide};

const WINDOWS: [(u16, u16); 4] = [(80, 24), (100, 30), (120, 30), (120, 40)];
const ARROWHEADS: [char; 8] = ['▲', '▼', '◀', '▶', '↲', '↳', '↰', '↱'];
const SMALL_DIGITS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Shows the step of the technique's example, and returns its explanation and bare diagram.
fn show(tutor: &mut Tutor, technique: &'static Technique) -> (Explanation, Diagram) {
    let lesson = Lesson::Technique(technique);
    let example = lesson.example();
    let step = lesson.example_step(&example).unwrap();
    let slide = Slide::of_step(&example.position(), &step, example.symbols);
    let explanation = slide.explanation.clone();
    tutor.app.navigate(Nav::RestartWith(Box::new(Tour::new("Example", &example, vec![slide]))));
    tutor.settle();
    (explanation, Diagram::new(&example, &example.position(), Overlay::default()))
}

fn technique(id: &str) -> &'static Technique {
    Technique::all().iter().find(|technique| technique.id == id).unwrap()
}

#[test]
fn every_overview_fits_80x24_and_says_when_there_is_more() {
    let mut tutor = Tutor::open("singletons");
    for technique in Technique::all() {
        let (explanation, _) = show(&mut tutor, technique);
        tutor.shows("So ").lacks("more lines");
        assert_eq!(tutor.has("↓ "), explanation.frames() > 0, "{}", tutor.screen());
    }
}

#[test]
fn every_letter_in_a_frame_stands_on_its_grid() {
    let mut tutor = Tutor::open("singletons");
    for technique in Technique::all() {
        let (explanation, diagram) = show(&mut tutor, technique);
        for entry in explanation.entries() {
            let scene = Scene::new(&match entry.part {
                Part::Frame(frame) => diagram.clone().illustrating_frame(&explanation, frame),
                _ => diagram.clone().illustrating(&explanation),
            });
            for span in entry.passage.text.spans() {
                if let Term::Letter(letter) | Term::Alias(letter, _) = span.term {
                    let mut labels = scene.faces().flat_map(|(_, face)| &face.labels);
                    assert!(
                        labels.any(|label| label.letter == letter),
                        "{}: {letter}",
                        technique.id
                    );
                }
            }
        }
    }
}

#[test]
fn every_link_of_a_chain_gets_an_arrowhead_in_every_window() {
    let mut tutor = Tutor::open("singletons");
    for id in ["skyscraper", "x-chain", "xy-chain"] {
        let (explanation, diagram) = show(&mut tutor, technique(id));
        let mut links = Scene::new(&diagram.illustrating(&explanation)).arrows;
        links.retain(|arrow| arrow.ink != Ink::Latest(Role::Removed));
        assert!(links.len() >= 3, "{id}");
        for (width, height) in WINDOWS {
            let screen = tutor.resize(width, height).screen();
            let in_legend =
                ["one is true", "not both"].iter().filter(|name| screen.contains(*name)).count();
            let colour = tutor.app.session.theme().line(Ink::Latest(Role::Pattern)).fg;
            let heads =
                tutor.buffer.content.iter().filter(|cell| cell.symbol().contains(ARROWHEADS));
            let heads = heads.filter(|cell| Some(cell.fg) == colour).count();
            assert_eq!(heads - in_legend, links.len(), "{screen}");
        }
    }
}

#[test]
fn a_box_that_the_text_names_is_tagged_on_the_grid() {
    let mut tutor = Tutor::open("singletons");
    show(&mut tutor, technique("pointing"));
    for (width, height) in WINDOWS {
        let screen = tutor.resize(width, height).screen();
        assert!(screen.contains("▾ box") || screen.contains("▴ box"), "{screen}");
    }
}

#[test]
fn a_swap_points_from_each_corner_s_old_digit_to_its_new_one_in_every_window() {
    let mut tutor = Tutor::open("singletons");
    show(&mut tutor, technique("unique-rectangle"));
    tutor.press_until("↓", |tutor| tutor.has("Now swap"));
    for (width, height) in WINDOWS {
        let screen = tutor.resize(width, height).screen();
        assert_eq!(["5→7", "7→5"].map(|swap| screen.matches(swap).count()), [2, 2], "{screen}");
    }
}

#[test]
fn an_avoidable_rectangle_ends_on_the_puzzle_as_it_was_set() {
    let mut tutor = Tutor::open("singletons");
    let (explanation, diagram) = show(&mut tutor, technique("avoidable-rectangle"));
    assert_ne!(diagram.givens | diagram.board.empty(), diagram.board.geometry().cells());
    let last = explanation.frames() - 1;
    let scene = Scene::new(&diagram.clone().illustrating_frame(&explanation, last));
    for (cell, face) in scene.faces().filter(|(_, face)| face.labels.is_empty()) {
        assert_eq!(face.value.is_some(), diagram.givens.contains(cell), "{cell}");
        assert!(face.marks.is_empty(), "{cell}");
    }
}

#[test]
fn a_long_net_keeps_its_suppositions_in_view() {
    let mut tutor = Tutor::open("singletons");
    show(&mut tutor, technique("nested-net"));
    tutor.press_until("↓", |tutor| tutor.has("This is a side case"));
    tutor.lacks("Case 1: suppose").shows("Supposed so far: B is 9.");
    tutor.press("↓").shows("Supposed so far: B is 9 and");
}

#[test]
fn a_side_case_keeps_its_letter_until_its_result_is_told() {
    let mut tutor = Tutor::open("singletons");
    show(&mut tutor, technique("nested-net"));
    tutor.press_until("↓", |tutor| tutor.has("Rub out"));
    let screen = tutor.screen();
    let letter = screen.split("has failed, so ").nth(1).unwrap().chars().next().unwrap();
    let mut grid = screen.lines().filter(|line| line.contains('│'));
    assert!(grid.any(|line| line.contains(letter)), "{screen}");
}

#[test]
fn each_case_of_a_loop_ends_with_what_it_removes() {
    let mut tutor = Tutor::open(
        "..6...4....95....2485.1......1..3..6...6.7...2..8..7......4.9359....52....2...8..",
    );
    tutor.press_until("→", |tutor| tutor.has("A loop"));
    tutor.press_until("↓", |tutor| tutor.has("In this case"));
    tutor.shows("In this case B is 9 and D is 7. That would remove 7");
    tutor.press("↓").shows("Now suppose instead that A is not 8.");
    tutor.press_until("↓", |tutor| tutor.has("In this case A is 9 and C is 7."));
}

#[test]
fn the_latest_arrow_takes_the_line_of_an_earlier_one_and_strikes_no_digit_out() {
    let mut tutor = Tutor::open(
        ".56....8.....35.9......7..3..1..28...3..5..7...54..6..4..7......6.51.....9....74.",
    );
    tutor.press_until("→", |tutor| tutor.has("Grouped chain"));
    tutor.press_until("↓", |tutor| tutor.has("› So E, in D's row")).shows("╌ 2 ╌╌▶E");
    tutor.press("↓").shows("╌ 2 ╌╌╌E");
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
fn digit_sizes_can_be_turned_off_for_good() {
    let mut tutor = Tutor::open("singletons");
    assert!(!tutor.run("digit sizes").screen().contains(SMALL_DIGITS));
    let mut tutor = tutor.another("singletons", Purpose::Puzzle);
    assert!(!tutor.screen().contains(SMALL_DIGITS));
    tutor.resize(120, 30).lacks("┏━┓");
}

#[test]
fn without_colour_the_roles_in_one_picture_look_different() {
    let theme = Theme::new(Palette::Mono, Charset::Ascii);
    let mut tutor = Tutor::open("singletons");
    for technique in Technique::all() {
        let (explanation, diagram) = show(&mut tutor, technique);
        let scene = Scene::new(&diagram.illustrating(&explanation));
        let legend = scene.legend(&scene.arrows);
        let styles = legend.iter().filter_map(|meaning| match *meaning {
            Meaning::Role(role) | Meaning::OneOf(role) => Some(theme.mark(Ink::Latest(role))),
            Meaning::Removal => Some(theme.mark(Ink::Latest(Role::Removed))),
            _ => None,
        });
        let looks =
            styles.map(|style| style.add_modifier - Modifier::CROSSED_OUT - Modifier::ITALIC);
        assert!(looks.into_iter().all_unique(), "{}", technique.id);
    }
}

#[test]
fn the_cursor_shows_in_every_cell_however_full_it_is() {
    let mut tutor = Tutor::open(&".".repeat(81));
    tutor.press("Tab").shows("r1│›").press("Space k 1").shows("r1│›");
}

const KITE: &str =
    "71....6....36.........9..5.3..15.8..6..2.3..5..2.79..6.2..8.........43....4....78";

#[test]
fn an_arrow_points_at_the_removed_mark_in_every_window() {
    let mut tutor = Tutor::open(KITE);
    tutor.press_until("→", |tutor| tutor.has("Two-string kite"));
    for (width, height) in WINDOWS {
        tutor.resize(width, height).shows("▶■ removed");
    }
}

#[test]
fn a_step_that_is_not_needed_says_so_in_every_window_and_leaves_no_stump_of_a_name() {
    let mut tutor = Tutor::open(KITE);
    tutor.press_until("→", |tutor| tutor.has("W-Wing"));
    for (width, height) in WINDOWS {
        tutor.resize(width, height).shows(", not needed").lacks("…  step");
    }
    tutor.resize(80, 24).shows("typed puzzle");
}

#[test]
fn the_row_and_column_of_a_changed_mark_stand_out_even_inside_a_group() {
    let mut tutor = Tutor::open("singletons");
    for (id, role) in [("exocet", Role::Removed), ("tridagon", Role::Placed)] {
        let (explanation, diagram) = show(&mut tutor, technique(id));
        let scene = Scene::new(&diagram.illustrating(&explanation));
        let changed = scene.faces().filter(|(_, face)| {
            !face.labels.is_empty() && face.marks.iter().any(|mark| mark.ink == Ink::Latest(role))
        });
        let rows = changed.map(|(cell, _)| scene.geometry.house_of(cell, HouseKind::Row));
        assert_eq!(rows.map(|row| scene.role_of(row)).all_equal_value(), Ok(Some(role)), "{id}");
    }
}

#[test]
fn red_has_one_name_in_the_legend_of_a_net() {
    let mut tutor = Tutor::open("singletons");
    show(&mut tutor, technique("forcing-net"));
    tutor.shows("■ impossible").lacks("■ removed");
}

#[test]
fn a_case_names_as_few_houses_as_hold_its_removed_marks() {
    let mut tutor = Tutor::open(
        "..7....46.....98.14...17.5..6.1..7..7...5...2..1..3.8..9.27...83.58.....82....5..",
    );
    tutor.press_until("→", |tutor| tutor.has("ALS-XZ")).lacks("more lines");
    tutor.press("↓").shows("r7c7 and r8c7, in box 9,").lacks("row 7");
}

#[test]
fn red_is_named_beside_the_colours_of_groups() {
    let mut tutor = Tutor::open("singletons");
    for id in ["sue-de-coq", "set-logic"] {
        show(&mut tutor, technique(id));
        tutor.shows("■ removed");
    }
}
