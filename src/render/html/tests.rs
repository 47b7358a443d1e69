use std::num::NonZeroUsize;

use itertools::Itertools;

use super::exercises;
use super::handout::{Handout, handouts};
use super::sheet::{Problem, SheetOptions, alphabet, sheet};
use crate::budget::uncancelled;
use crate::course::Exercise;
use crate::generate;
use crate::grid::{Puzzle, Shape, Symbols};
use crate::logic::{Repertoire, Technique};
use crate::solve::{Solutions, Walkthrough};
use crate::testing::bundled;

const GRID: &str = "<svg class=\"grid\"";

fn problems(names: &[&str]) -> Vec<Problem> {
    names.iter().map(|name| uncancelled(|cancel| Problem::new(&bundled(name), cancel))).collect()
}

fn grids_on_each_page(page: &str) -> Vec<usize> {
    page.split("<section class=\"page\"").skip(1).map(|part| part.matches(GRID).count()).collect()
}

fn handout(puzzle: &Puzzle) -> (Walkthrough, String) {
    let walk = Walkthrough::of(puzzle, Solutions::One, Repertoire::all());
    let page = handouts(&[Handout::new("file", puzzle, Solutions::One, &walk)]);
    (walk, page)
}

#[test]
fn a_page_takes_what_its_grids_allow_and_the_key_has_its_own() {
    let mixed = problems(&["pairs", "pairs", "pairs", "pairs", "x-wing", "16x16", "4x4"]);
    assert_eq!(grids_on_each_page(&sheet(&mixed, SheetOptions::default())), [4, 1, 1, 1]);
    let options =
        SheetOptions { per_page: NonZeroUsize::new(3), answers: true, ..Default::default() };
    assert_eq!(grids_on_each_page(&sheet(&mixed[..5], options)), [3, 2, 5]);
}

#[test]
fn a_sheet_writes_the_givens_and_marks_only_when_asked() {
    let start = bundled("pairs").start();
    let written = |marks| {
        let options = SheetOptions { marks, ..Default::default() };
        sheet(&problems(&["pairs"]), options).matches("<text").count()
    };
    let givens = start.grid().filled().len();
    assert_eq!(written(false), givens);
    assert_eq!(written(true), givens + start.all_marks().candidates(start.shape()).count());
}

#[test]
fn the_key_owns_up_to_an_improper_puzzle() {
    let options = SheetOptions { answers: true, ..Default::default() };
    let page = sheet(&problems(&["no-solution", "two-solutions"]), options);
    assert!(page.contains("No solution found") && page.contains("one of several solutions"));
}

#[test]
fn a_handout_draws_singles_only_where_there_is_nothing_else() {
    // The puzzle and the ending have a picture each.
    let (walk, page) = handout(&bundled("singletons"));
    assert_eq!(page.matches(GRID).count(), walk.steps().len() + 2);
    let (walk, page) = handout(&bundled("xy-wing"));
    let singles = walk.steps().iter().filter(|step| step.technique.is_single()).count();
    assert_eq!(page.matches(GRID).count(), walk.steps().len() - singles + 2);
    assert_eq!(page.matches("<li>").count(), singles);
}

#[test]
fn titles_stay_text() {
    let title = "</title><script>\"A & B\"";
    let puzzle = Puzzle { title: Some(title.into()), ..bundled("4x4") };
    let problem = uncancelled(|cancel| Problem::new(&puzzle, cancel));
    let options = SheetOptions { title: Some(title), answers: true, ..Default::default() };
    for page in [handout(&puzzle).1, sheet(&[problem], options)] {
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
    let page =
        exercises::sheet(technique, &(0..5).map(make).collect_vec(), SheetOptions::default());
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
    let problem = |puzzle| uncancelled(|cancel| Problem::new(&puzzle, cancel));
    let problems = [small_killer(), jigsaw, bundled("4x4")].map(problem);
    let options = SheetOptions { per_page: NonZeroUsize::new(1), ..Default::default() };
    let stated = |page: &str| {
        let all = ["Diagonal:", "Jigsaw:", "Killer:", "same letter"];
        all.into_iter().filter(|rule| page.contains(rule)).join(" ")
    };
    let pages = sheet(&problems, options).split("<section").skip(1).map(stated).collect_vec();
    assert_eq!(pages, ["Killer: same letter", "Diagonal: Jigsaw:", ""]);
    assert!(handout(&small_killer()).1.contains("add up to its sum"));
}

#[test]
fn a_killer_s_printed_marks_are_those_that_its_sums_allow() {
    let problem = [uncancelled(|cancel| Problem::new(&small_killer(), cancel))];
    let written = |marks| {
        sheet(&problem, SheetOptions { marks, ..Default::default() }).matches("<text").count()
    };
    // The cages have 2, 3, 4 and 3 cells with as many marks each, and four cells have no cage.
    assert_eq!([written(false), written(true)], [5, 5 + 4 + 9 + 16 + 9 + 16]);
}
