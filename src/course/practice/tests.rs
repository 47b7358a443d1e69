use itertools::Itertools;

use super::*;
use crate::budget::{Cancel, uncancelled};
use crate::generate::PuzzleRequest;
use crate::grid::{Candidate, Cell, CellSet, Conclusion, Digit, Rule, Shape};
use crate::logic::proof;
use crate::solve::{Claim, Solutions, Verdict, Walkthrough};
use crate::testing::{seeded, solution_of};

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
        Appraisal::Aside(remark) => remark.opening().beside_grid(),
        Appraisal::Partly(right, remark) => format!("{right:?} {}", remark.text()),
    }
}

fn assert_hints_are_whole(exercise: &Exercise) {
    let pattern = exercise.pattern_of(exercise.step.clone());
    for told in [exercise.opening(&pattern, false), exercise.finding(&pattern).consequence] {
        crate::testing::assert_whole(&told.opening().beside_grid());
    }
}

#[test]
fn a_lucky_digit_is_answered_in_words_that_have_been_taught() {
    for (id, reasons) in [
        ("naked-single", &["still fit in"][..]),
        ("hidden-single", &["not the only place for", "technique: Elimination."]),
    ] {
        let exercise = example(id);
        let solution = solution_of(exercise.board());
        let answers = solution.placed().filter(|it| exercise.board().has(*it)).map(Claim::Entered);
        let said = answers.filter_map(|it| match uncancelled(|c| exercise.judge(it, None, c)) {
            Judgement::Right(_) => None,
            Judgement::Aside(remark) | Judgement::Wrong(remark, _) => Some(remark.text()),
        });
        let said = said.collect_vec();
        assert!(said.len() > 20);
        assert!(said.iter().all(|text| reasons.iter().any(|it| text.contains(it))), "{said:?}");
    }
}

#[test]
fn picked_cells_are_told_apart() {
    for (id, cells, expected) in [
        ("x-wing", &[53, 57, 73, 77][..], "right x-wing"),
        ("x-wing", &[53, 73], "{r5c3, r7c3} What you have picked is in the pattern. It has two"),
        ("x-wing", &[53, 57, 73, 79], "{r5c3, r5c7, r7c3} Three of those are in the pattern"),
        ("x-wing", &[53, 57, 73, 77, 79], "{r5c3, r5c7, r7c3, r7c7} The pattern is all there"),
        ("x-wing", &[53, 62, 69, 73], "it is a technique of a later lesson"),
        ("pointing", &[56, 66], "The shape is right (Pointing)"),
        ("pointing", &[37, 39], "it is a technique of a later lesson"),
        ("naked-pair", &[81, 83], "The shape is right (Naked pair)"),
        ("naked-pair", &[37, 53], "{r5c3} One of those is in the pattern"),
        // The finder's own W-Wing crosses box 5, and column 6 is as good a bridge.
        ("w-wing", &[53, 69, 56, 66], "right w-wing"),
        ("simple-coloring", &[25, 49, 74, 24, 45, 77, 57], "right simple-coloring"),
        ("crossover", &[33, 88], "right crossover"),
        ("leftovers", &[93, 84], "right leftovers"),
        ("leftovers", &[93], "{r9c3} What you have picked"),
        // Any cell stands for its cage, but innies have to be picked one by one.
        ("one-combination", &[94], "right one-combination"),
        ("one-combination", &[11, 12, 22], "right one-combination"),
        ("killer-pair", &[83, 89], "right killer-pair"),
        ("killer-pair", &[83], "{r8c3} What you have picked"),
        ("hidden-cage", &[77, 97], "right hidden-cage"),
        ("hidden-cage", &[77], "{r7c7} What you have picked"),
        ("one-combination", &[55], "The 7 cage is 1+6, 2+5 or 3+4. This technique crosses out"),
        ("split-cage", &[22, 32, 33], "The 45 rule does give those a sum. This technique crosses"),
    ] {
        let said = appraised(&example(id), cells);
        assert!(said.contains(expected), "{id} {cells:?}: {said}");
    }
    assert_eq!(appraised(&example("x-wing").unnamed(), &[53, 62, 69, 73]), "right two-string-kite");
}

#[test]
fn following_the_clues_finds_the_pattern_and_its_consequence_can_be_said() {
    let techniques = Technique::all().iter().filter(|technique| Form::of(technique) == Form::Cells);
    for (technique, seed) in techniques.cartesian_product(0..3) {
        if (technique.level > Level::Hard || technique.rule().is_some()) && seed > 0 {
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
fn other_rules_are_practised_in_fresh_positions_whose_hints_can_be_said() {
    for technique in Technique::all().iter().filter(|technique| technique.rule().is_some()) {
        let exercise = fresh(technique, 1);
        let (puzzle, board) = (exercise.position.puzzle(), exercise.board());
        let lessons = exercise.lesson().example();
        assert!(puzzle.givens != lessons.givens, "{}", technique.id);
        assert!(exercise.step.is_proved_on(board));
        assert_eq!(Verdict::certain(board).solutions(), Solutions::One);
        assert_hints_are_whole(&exercise);
    }
}

/// A quiz or a game's review can make an exercise of any step, at any size and under any rules.
#[test]
fn the_hints_of_every_step_of_a_small_jigsaw_killer_can_be_said() {
    let shape = Shape::with_side(6)[0];
    let rules = [Rule::Jigsaw, Rule::Killer].into_iter().collect();
    let request = PuzzleRequest { rules, ..PuzzleRequest::new(shape, Level::Medium) };
    let puzzle = request.generate(&mut seeded(2), &Cancel::default(), &|_| ()).unwrap();
    let position = Position::new(puzzle).allowing(Repertoire::of(|it| it.rule().is_some()));
    let steps = uncancelled(|cancel| position.all_steps(cancel)).unwrap();
    assert!(steps.iter().unique_by(|step| step.technique.id).count() >= 8);
    for step in steps.iter().unique_by(|step| (step.technique.id, step.length)) {
        assert_hints_are_whole(&Exercise::of_step(&position, step));
    }
}

#[test]
fn a_chain_is_built_link_by_link_and_what_it_removes_is_false() {
    for (id, seed) in chain::FAMILIES.into_iter().cartesian_product(0..6) {
        let exercise = fresh(Technique::named(id).unwrap(), seed);
        let board = exercise.board();
        let marks = exercise.step.links();
        let mut own = OwnChain::default();
        for &mark in &marks {
            assert!(own.add(mark, &exercise).is_none(), "{id}: {mark:?} of {marks:?}");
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
    assert!(own.add(eight(29), &exercise).is_none());
    let mut refusal = |at| own.add(eight(at), &exercise).unwrap().text();
    assert!(refusal(93).contains("has no link"));
    assert!(refusal(25).starts_with("Row 2 has five places for an 8"), "{}", refusal(25));
    assert!(refusal(29).contains("already"));
}

#[test]
fn a_whole_puzzle_uses_its_technique_and_nothing_later() {
    let others =
        ["crossover", "hidden-window", "leftovers", "last-cell", "innie-outie", "hidden-cage"];
    let classic = Technique::classic().filter(|technique| technique.level <= Level::Hard);
    for technique in classic.chain(others.map(|id| Technique::named(id).unwrap())) {
        let (id, lesson) = (technique.id, Lesson::Technique(technique));
        let puzzle = uncancelled(|cancel| whole_puzzle(technique, &mut seeded(3), cancel));
        assert_eq!(Verdict::certain(&puzzle.start()).solutions(), Solutions::One);
        let walk = Walkthrough::of(&puzzle, Solutions::One, lesson.taught());
        assert!(walk.last_board().empty().is_empty(), "{id}");
        assert!(walk.steps().iter().any(|step| step.technique.id == id), "{id}");
        assert!(id != "innie-outie" || puzzle.givens.filled().is_empty());
        if technique.level <= Level::Medium && technique.rule().is_none() {
            let earlier = Walkthrough::of(&puzzle, Solutions::One, lesson.taught_before());
            assert!(!earlier.last_board().empty().is_empty(), "{id}");
        }
    }
}

#[test]
fn the_guide_sends_the_learner_to_the_fullest_house_that_has_a_single() {
    for seed in 0..20 {
        let exercise = fresh(Technique::named("naked-single").unwrap(), seed);
        let board = exercise.board();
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
