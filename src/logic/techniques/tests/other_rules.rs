//! The finders under random rules, against a plain prover that shares no table with them.

use super::plain::Plain;
use super::*;
use crate::solve::SolveStatus;
use crate::testing::{dug, random_solution};

/// A solution under diagonals, windows, regions and cages, as the bits of the seed say.
fn variant(side: usize, seed: u64) -> (Plain, Grid) {
    let (rng, mut plain) = (&mut seeded(seed), Plain::classic(Shape::with_side(side)[0]));
    (plain.diagonals, plain.windows) = (seed & 1 != 0, seed & 2 != 0 && side == 9);
    let solution = random_solution(&plain.rules(), rng);
    if seed & 4 != 0 {
        plain = plain.bent(&solution, side / 2, rng);
    }
    if seed & 8 != 0 {
        plain = plain.caged(&solution, rng);
    }
    let solution = solution.under(&plain.rules());
    (plain, solution)
}

#[test]
fn rules_compare_by_value() {
    assert!(Plain::classic(Shape::USUAL).rules() == *Rules::classic(Shape::USUAL));
    assert!(variant(9, 13).0.rules() == variant(9, 13).0.rules());
    assert!(variant(9, 13).0.rules() != variant(9, 29).0.rules());
}

#[test]
fn peers_are_the_cells_that_must_differ_and_the_rules_say_why() {
    for (plain, solution) in [4, 6, 9].map(|side| variant(side, 15)) {
        let (rules, rivals) = (solution.rules(), plain.rivals());
        for (a, b) in rules.cells().iter().tuple_combinations() {
            let known = [rules.peers(a).contains(b), rules.why_rivals([a, b]).is_some()];
            assert_eq!(known, [rivals.are(a, b); 2], "{a} {b}");
        }
    }
    let words = "row, column, region, diagonal, window or cage";
    assert_eq!(variant(9, 15).1.rules().words().any_group, words);
}

#[test]
fn puzzles_under_random_rules_are_solved_by_steps_that_a_plain_prover_accepts() {
    let mut used = HashSet::new();
    let small = [4, 6, 8].into_iter().cartesian_product([1, 4, 8, 13]);
    for (side, seed) in small.chain((1..16).chain([18, 20, 24, 40]).map(|seed| (9, seed))) {
        let (plain, solution) = variant(side, seed);
        let puzzle = Puzzle::new(dug(solution.clone(), &mut seeded(seed)));
        let mut check = |board: &Board, step: &Step| {
            assert!(plain.proves(board, step), "{side} {seed}: {step:?}");
            assert!(step.conclusion.marks().all(|mark| board.has(mark)), "{step:?}");
            check_words(board, step);
            used.insert(step.technique.id);
        };
        let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::all());
        assert!(
            walk.status() == SolveStatus::Solved && plain.is_solution(walk.last_board().grid())
        );
        walk.steps().iter().enumerate().for_each(|(index, step)| check(walk.board(index), step));
        for board in walk.beyond_singles().step_by(12).take(3).map(|index| walk.board(index)) {
            let is_quick = |it: &Technique| it.level <= Level::Hard || it.rule().is_some();
            let found = steps(Repertoire::of(is_quick), Some(&puzzle.start()), board);
            for instances in found.chunk_by(|a, b| a.technique.id == b.technique.id) {
                let some = instances.iter().step_by(instances.len().div_ceil(4));
                some.for_each(|step| check(board, step));
            }
        }
    }
    let own = Technique::all().iter().filter(|technique| technique.rule().is_some());
    assert_eq!(own.map(|it| it.id).filter(|id| !used.contains(id)).collect_vec(), [""; 0]);
    assert!(used.contains("forcing-net") && used.len() >= 45, "{used:?}");
}

#[test]
fn a_killer_with_a_wrong_sum_is_told_in_whole_sentences_up_to_its_contradiction() {
    for seed in [8, 24, 40, 56, 72, 88] {
        let (_, solution) = variant(6, seed);
        let mut stated = solution.rules().variant().clone();
        stated.cages[seed as usize % 7].sum += 1;
        stated.cages[8].sum -= 1;
        let Ok(rules) = Rules::new(solution.shape(), stated) else { continue };
        let puzzle = Puzzle::new(Grid::empty(&rules));
        let walk = Walkthrough::of(&puzzle, Solutions::None, Repertoire::all());
        if Verdict::certain(&puzzle.start()).solutions() == Solutions::None {
            assert_eq!(walk.status(), SolveStatus::Contradiction, "{seed}");
        }
        for (index, step) in walk.steps().iter().enumerate() {
            prove(walk.board(index), step, &[]);
        }
    }
}

#[test]
fn a_killer_crosses_out_only_what_leads_to_a_digit() {
    let (_, solution) = variant(9, 8);
    let puzzle = Puzzle::new(dug(solution, &mut seeded(8)));
    let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::all());
    let budget = &Budget::unlimited();
    let reasoner = Reasoner { repertoire: Repertoire::all(), unique_start: None, budget };
    let mut board = puzzle.start();
    let eager =
        std::iter::from_fn(|| reasoner.next_step(&board).inspect(|step| step.apply(&mut board)));
    let crosses_out = |step: &Step| step.conclusion.placed().is_none();
    let own = walk.steps().iter().filter(|step| crosses_out(step)).count();
    let eager = eager.filter(crosses_out).count();
    assert!(4 * own < 3 * eager, "{own} {eager}");
}

#[test]
fn no_finder_fires_without_its_witness() {
    for (technique, example, _) in examples() {
        if !matches!(technique.find, Finder::Boxed(_) | Finder::Unique(_)) {
            continue;
        }
        let position = example.position();
        let fires = |plain: &Plain| {
            let start = Board::new(&example.givens.under(&plain.rules()));
            let board =
                crossing_out(&position.grid().under(&plain.rules()), |mark| !position.has(mark));
            assert_eq!(board.all_marks(), position.all_marks());
            !steps(Repertoire::only(technique), Some(&start), &board).is_empty()
        };
        // Neither change takes a mark away, so the pattern is still there.
        let classic = Plain::classic(example.shape());
        let caged = classic.clone().with_cage(vec![(0, 0), (0, 1)], 9);
        let bent = classic.clone().bent(position.grid(), 1, &mut seeded(0));
        assert_eq!(
            [&classic, &caged, &bent].map(fires),
            [true, !technique.needs_unique(), false],
            "{}",
            technique.id
        );
    }
}
