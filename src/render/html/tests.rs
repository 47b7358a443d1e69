use std::num::NonZeroUsize;
use std::slice;

use itertools::Itertools;

use super::exercises;
use super::handout::{Handout, handouts};
use super::sheet::{Problem, SheetOptions, alphabet, sheet};
use crate::budget::uncancelled;
use crate::course::Exercise;
use crate::generate;
use crate::grid::{Puzzle, Shape, Symbols};
use crate::logic::Technique;
use crate::solve::{Solutions, Walkthrough};
use crate::testing::{bundled, walkthrough};

const GRID: &str = "<svg class=\"grid\"";

const PLAIN: SheetOptions =
    SheetOptions { title: None, per_page: None, marks: false, answers: false };
const WITH_KEY: SheetOptions = SheetOptions { answers: true, ..PLAIN };

fn printed(puzzles: &[Puzzle], options: SheetOptions) -> String {
    let problem = |puzzle| uncancelled(|cancel| Problem::new(puzzle, cancel));
    sheet(&puzzles.iter().map(problem).collect_vec(), options)
}

fn grids_on_each_page(page: &str) -> Vec<usize> {
    page.split("<section class=\"page\"").skip(1).map(|part| part.matches(GRID).count()).collect()
}

fn handout(puzzle: &Puzzle) -> (Walkthrough, String) {
    let walk = walkthrough(puzzle);
    let page = handouts(&[Handout::new("file", puzzle, Solutions::One, &walk)]);
    (walk, page)
}

#[test]
fn a_page_takes_what_its_largest_grid_allows_and_the_key_has_its_own() {
    let mixed = ["pairs", "6x6", "pairs", "pairs", "x-wing", "16x16", "4x4"].map(bundled);
    assert_eq!(grids_on_each_page(&printed(&mixed, PLAIN)), [4, 1, 1, 1]);
    let options = SheetOptions { per_page: NonZeroUsize::new(3), ..WITH_KEY };
    assert_eq!(grids_on_each_page(&printed(&mixed[..5], options)), [3, 2, 5]);
}

#[test]
fn a_sheet_names_its_digits_and_leaves_a_bundled_title_to_the_key() {
    let page = printed(&[bundled("x-wing")], WITH_KEY);
    let (task, key) = page.split_once("Sudoku: answers").unwrap();
    assert!(task.contains("with 1–9, each once") && !task.contains("X-Wing"));
    assert!(key.contains("X-Wing"));
    let page = printed(&["pairs", "6x6"].map(bundled), PLAIN);
    assert!(page.contains("1–9 · medium") && page.contains("1–6 · easy"));
}

#[test]
fn a_sheet_writes_the_givens_and_when_asked_the_marks_that_any_sums_allow() {
    let written = |puzzle: &Puzzle| {
        let page = |marks| printed(slice::from_ref(puzzle), SheetOptions { marks, ..PLAIN });
        [false, true].map(|marks| page(marks).matches("<text").count())
    };
    let start = bundled("pairs").start();
    let givens = start.grid().filled().len();
    let marks = start.all_marks().candidates(start.shape()).count();
    assert_eq!(written(&bundled("pairs")), [givens, givens + marks]);
    // The cages have 2, 3, 4 and 3 cells with as many marks each, and four cells have no cage.
    assert_eq!(written(&small_killer()), [5, 5 + 4 + 9 + 16 + 9 + 16]);
}

#[test]
fn the_key_owns_up_to_an_improper_puzzle() {
    let page = printed(&["no-solution", "two-solutions"].map(bundled), WITH_KEY);
    assert!(page.contains("No solution found") && page.contains("one of several solutions"));
}

#[test]
fn a_handout_draws_two_singles_of_each_kind_and_lists_the_others() {
    let singles = ["naked-single", "hidden-single", "last-cell"];
    for name in ["singletons", "xy-wing", "killer-6x6"] {
        let (walk, page) = handout(&bundled(name));
        let uses = |id| walk.steps().iter().filter(|step| step.technique.id == id).count();
        let listed: usize = singles.map(|id| uses(id).saturating_sub(2)).iter().sum();
        assert_eq!(page.matches("<li>").count(), listed);
        // The puzzle and the ending have a picture each.
        assert_eq!(page.matches(GRID).count(), walk.steps().len() - listed + 2);
    }
}

#[test]
fn titles_stay_text() {
    let title = "</title><script>\"A & B\"";
    let puzzle = Puzzle { title: Some(title.into()), ..bundled("4x4") };
    let options = SheetOptions { title: Some(title), ..WITH_KEY };
    for page in [handout(&puzzle).1, printed(&[puzzle], options)] {
        assert!(!page.contains("<script") && page.contains("&lt;script&gt;&quot;A &amp; B"));
    }
}

#[test]
fn each_exercise_has_a_worked_answer() {
    let technique = Technique::named("x-wing").unwrap();
    let make = |index| {
        let mut random = generate::random(1, index);
        uncancelled(|cancel| Exercise::for_technique(technique, &mut random, cancel))
    };
    let page = exercises::sheet(technique, &(0..5).map(make).collect_vec(), PLAIN);
    let (tasks, key) = page.split_once("<article").unwrap();
    assert_eq!(grids_on_each_page(tasks), [4, 1]);
    assert_eq!([key.matches(GRID).count(), key.matches("div class=\"words").count()], [5, 5]);
    assert!(
        !tasks.contains("<path") && key.contains("<path"),
        "an exercise must not give its answer away"
    );
}

#[test]
fn an_alphabet_is_spelled_out_in_ranges() {
    let named = |symbols, rows, cols| alphabet(symbols, Shape::new(rows, cols).unwrap());
    assert_eq!(named(Symbols::Standard, 2, 2), "1–4");
    assert_eq!(named(Symbols::Standard, 2, 5), "1–9, A");
    assert_eq!(named(Symbols::Hex, 4, 4), "0–9, A–F");
    assert_eq!(named(Symbols::Decimal, 4, 4), "1–16");
}

fn small_killer() -> Puzzle {
    Puzzle::new(crate::testing::small_killer().board.grid().clone())
}

#[test]
fn a_page_states_the_rules_of_its_own_grids() {
    let jigsaw = Puzzle::new(crate::testing::bent_diagonal().board.grid().clone());
    let options = SheetOptions { per_page: NonZeroUsize::new(1), ..PLAIN };
    let page = printed(&[small_killer(), jigsaw, bundled("4x4")], options);
    let stated = |page: &str| {
        let all = ["Diagonal:", "Jigsaw:", "Killer:", "same letter"];
        all.into_iter().filter(|rule| page.contains(rule)).join(" ")
    };
    let pages = page.split("<section").skip(1).map(stated).collect_vec();
    assert_eq!(pages, ["Killer: same letter", "Diagonal: Jigsaw:", ""]);
    assert!(handout(&small_killer()).1.contains("add up to its sum"));
}
