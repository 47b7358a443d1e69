use itertools::Itertools;

use super::puzzle::is_solved_by;
use super::*;
use crate::budget::uncancelled;
use crate::grid::{Candidate, Cell, CellSet, Conclusion, Digit};
use crate::logic::proof;
use crate::solve::Verdict;
use crate::testing::seeded;

fn example(id: &str) -> Exercise {
    Exercise::of_example(Technique::named(id).unwrap())
}

fn fresh(technique: &'static Technique, seed: u64) -> Exercise {
    uncancelled(|cancel| Exercise::for_technique(technique, &mut seeded(seed), cancel))
}

/// Reads `57` as r5c7.
fn cell(number: usize) -> Cell {
    Cell::new(number / 10 - 1, number % 10 - 1)
}

fn appraised(exercise: &Exercise, cells: &[usize]) -> String {
    let picks = cells.iter().copied().map(cell).collect();
    match uncancelled(|cancel| exercise.appraise(picks, cancel)) {
        Appraisal::Right(findings) => format!("right {}", findings[0].technique.id),
        Appraisal::Other(technique) => format!("other {}", technique.id),
        Appraisal::Idle(technique) => format!("idle {}", technique.id),
        Appraisal::Barren(remark) => remark.opening().beside_grid(),
        Appraisal::Partly { right, missing } => format!("{right:?} and {missing} more"),
    }
}

#[test]
fn picked_cells_are_told_apart() {
    for (id, cells, expected) in [
        ("x-wing", &[53, 57, 73, 77][..], "right x-wing"),
        ("x-wing", &[53, 73], "{r5c3, r7c3} and 2 more"),
        ("x-wing", &[53, 57, 73, 79], "{r5c3, r5c7, r7c3} and 1 more"),
        ("x-wing", &[53, 57, 73, 77, 79], "{r5c3, r5c7, r7c3, r7c7} and 0 more"),
        ("x-wing", &[53, 62, 69, 73], "other two-string-kite"),
        ("pointing", &[56, 66], "idle pointing"),
        ("pointing", &[37, 39], "other claiming"),
        ("naked-pair", &[81, 83], "idle naked-pair"),
        ("naked-pair", &[37, 53], "{r5c3} and 1 more"),
        // The finder's own W-Wing crosses box 5, and column 6 is as good a bridge.
        ("w-wing", &[53, 69, 56, 66], "right w-wing"),
        ("simple-coloring", &[25, 49, 74, 24, 45, 77, 57], "right simple-coloring"),
    ] {
        assert_eq!(appraised(&example(id), cells), expected, "{id} {cells:?}");
    }
    assert_eq!(appraised(&example("x-wing").unnamed(), &[53, 62, 69, 73]), "right two-string-kite");
}

#[test]
fn following_the_clues_finds_the_pattern_and_its_consequence_can_be_said() {
    let techniques = Technique::classic().filter(|technique| Form::of(technique) == Form::Cells);
    for (technique, seed) in techniques.cartesian_product(0..3) {
        if technique.level > Level::Hard && seed > 0 {
            continue;
        }
        let exercise = fresh(technique, seed);
        let clues = exercise.clues(&exercise.pattern_of(exercise.step.clone()));
        let picks: CellSet = clues.iter().flat_map(|clue| clue.cells).collect();
        let Appraisal::Right(findings) = uncancelled(|cancel| exercise.appraise(picks, cancel))
        else {
            panic!("{:?} is not {picks:?}", exercise.step);
        };
        assert_eq!(findings[0].conclusion, exercise.step.conclusion);
        for text in findings.iter().map(|finding| finding.consequence.text()) {
            assert!(!text.contains('{'), "{}: {text}", technique.id);
        }
    }
}

#[test]
fn a_chain_is_built_link_by_link_and_what_it_removes_is_false() {
    for (id, seed) in chain::FAMILIES.into_iter().cartesian_product(0..6) {
        let exercise = fresh(Technique::named(id).unwrap(), seed);
        let board = exercise.position.board();
        let marks = exercise.step.links();
        let mut own = OwnChain::default();
        for &mark in &marks {
            assert!(own.add(mark, &exercise).is_ok(), "{id}: {mark:?} of {marks:?}");
            assert!(own.ends_true() || own.finish(&exercise).is_err());
        }
        let Ok(Finding { technique, conclusion, .. }) = own.finish(&exercise) else {
            panic!("{id}: {marks:?} is unfinished");
        };
        assert_eq!(technique.id, id);
        assert!(proof::follows(board, &exercise.step.premises, &conclusion));
        if let Conclusion::Eliminate(marks) = &exercise.step.conclusion {
            assert!(marks.iter().any(|mark| conclusion.eliminated().contains(mark)));
        }
    }
}

#[test]
fn a_link_that_does_not_hold_is_refused_with_its_reason() {
    let exercise = example("x-chain");
    let eight = |at| Candidate::new(cell(at), Digit::new(8).unwrap());
    let mut own = OwnChain::default();
    assert!(own.add(eight(29), &exercise).is_ok());
    let mut refusal = |at| own.add(eight(at), &exercise).err().unwrap().text();
    assert!(refusal(93).contains("has no link"));
    assert!(refusal(25).starts_with("Row 2 has five places for an 8"), "{}", refusal(25));
    assert!(refusal(29).contains("already"));
}

#[test]
fn a_whole_puzzle_needs_its_technique_and_nothing_later() {
    for technique in Technique::classic().filter(|technique| technique.level <= Level::Hard) {
        let puzzle = uncancelled(|cancel| whole_puzzle(technique, &mut seeded(3), cancel));
        assert_eq!(Verdict::certain(&puzzle.start()).solutions(), Solutions::One);
        let taught = Lesson::Technique(technique).taught();
        let position = Position::new(puzzle.clone()).allowing(taught);
        let walk = uncancelled(|cancel| position.walkthrough(cancel));
        assert!(walk.last_board().empty().is_empty(), "{}", technique.id);
        assert!(
            walk.steps().iter().any(|step| step.technique.id == technique.id),
            "{}",
            technique.id
        );
        if technique.level <= Level::Medium {
            let earlier =
                Repertoire::of(|other| taught.includes(other) && other.id != technique.id);
            assert!(!uncancelled(|cancel| is_solved_by(&puzzle.givens, earlier, cancel)));
        }
    }
}

#[test]
fn the_guide_sends_the_learner_to_the_fullest_house_that_has_a_single() {
    for seed in 0..20 {
        let exercise = fresh(Technique::named("naked-single").unwrap(), seed);
        let board = exercise.position.board();
        let gaps = |cell| {
            let houses = board.rules().houses_of(cell);
            houses.map(|house| board.empty_in(house).len()).min()
        };
        let singles = board.empty().iter().filter(|&cell| board.marks(cell).len() == 1);
        let own = gaps(exercise.step.conclusion.placed().unwrap().cell);
        assert_eq!(own, singles.filter_map(gaps).min());
        let says_fullest = exercise.single_clue(false).text().contains("fullest");
        assert_eq!(says_fullest, own == board.empty().iter().filter_map(gaps).min());
    }
}
