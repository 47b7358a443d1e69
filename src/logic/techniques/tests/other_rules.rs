//! The finders under random rules, against a plain prover that shares no table with them.

use super::*;
use crate::grid::{Cage, Cell, Variant};
use crate::solve::SolveStatus;
use crate::testing::{Caging, Plain, bent, boxes, caged, dug, random_solution, walkthrough};

/// A solution under diagonals, windows, regions and cages, as the bits of the seed say.
fn solved(side: usize, seed: u64) -> Grid {
    let (rng, shape) = (&mut seeded(seed), Shape::with_side(side)[0]);
    let (diagonals, windows) = (seed & 1 != 0, seed & 2 != 0 && side == 9);
    let plain = Variant { diagonals, windows, ..Variant::default() };
    let solution = random_solution(&Rules::new(shape, plain).unwrap(), rng);
    let regions = (seed & 4 != 0).then(|| bent(&solution, side / 2, rng));
    let caging = Caging { joins: Cell::adjoins, largest: 4, lone: 0.3 };
    let cages = if seed & 8 != 0 { caged(&solution, caging, rng) } else { Vec::new() };
    let variant = Variant { diagonals, windows, regions, cages };
    solution.under(&Rules::new(shape, variant).unwrap().simplified())
}

#[test]
fn rules_compare_by_value() {
    let stated = Variant { regions: Some(boxes(Shape::USUAL)), ..Variant::default() };
    assert!(
        Rules::new(Shape::USUAL, stated).unwrap().simplified() == *Rules::classic(Shape::USUAL)
    );
    assert!(solved(9, 13).rules() == solved(9, 13).rules());
    assert!(solved(9, 13).rules() != solved(9, 29).rules());
}

#[test]
fn peers_are_the_cells_that_must_differ_and_the_rules_say_why() {
    for solution in [4, 6, 9].map(|side| solved(side, 15)) {
        let (rules, plain) = (solution.rules(), Plain::of(solution.rules()));
        for (a, b) in rules.cells().iter().tuple_combinations() {
            let known = [rules.peers(a).contains(b), rules.why_rivals([a, b]).is_some()];
            assert_eq!(known, [plain.are_rivals(a, b); 2], "{a} {b}");
        }
    }
    let words = "row, column, region, diagonal, window or cage";
    assert_eq!(solved(9, 15).rules().words().any_group, words);
}

#[test]
fn puzzles_under_random_rules_are_solved_by_steps_that_a_plain_prover_accepts() {
    let mut used = HashSet::new();
    let small = [4, 6, 8].into_iter().cartesian_product([1, 4, 8, 13]);
    for (side, seed) in small.chain((1..16).chain([18, 20, 24, 40]).map(|seed| (9, seed))) {
        let puzzle = Puzzle::new(dug(solved(side, seed), &mut seeded(seed)));
        let mut check = |board: &Board, step: &Step| {
            prove(board, step, &[]);
            used.insert(step.technique.id);
        };
        let walk = walkthrough(&puzzle);
        assert_eq!(walk.status(), SolveStatus::Solved);
        assert!(Plain::of(puzzle.rules()).is_solution(walk.last_board().grid()));
        walk.steps().iter().enumerate().for_each(|(index, step)| check(walk.board(index), step));
        for board in walk.beyond_singles().step_by(12).take(3).map(|index| walk.board(index)) {
            let is_quick = |it: &Technique| it.level <= Level::Hard || it.rule().is_some();
            let found = steps(Repertoire::of(is_quick), Some(&puzzle.start()), board);
            some_of_each(&found, 4).for_each(|step| check(board, step));
        }
    }
    let own = Technique::all().iter().filter(|technique| technique.rule().is_some());
    assert_eq!(own.map(|it| it.id).filter(|id| !used.contains(id)).collect_vec(), [""; 0]);
    assert!(used.contains("forcing-net") && used.len() >= 45, "{used:?}");
}

#[test]
fn a_killer_with_a_wrong_sum_is_told_in_whole_sentences_up_to_its_contradiction() {
    for seed in [8, 24, 40, 56, 72, 88] {
        let solution = solved(6, seed);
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
    let puzzle = Puzzle::new(dug(solved(9, 8), &mut seeded(8)));
    let walk = walkthrough(&puzzle);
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
        let fires = |variant| {
            let rules = Rules::new(example.shape(), variant).unwrap();
            let start = Board::new(&example.givens.under(&rules));
            let board = crossing_out(&position.grid().under(&rules), |mark| !position.has(mark));
            assert_eq!(board.all_marks(), position.all_marks());
            !steps(Repertoire::only(technique), Some(&start), &board).is_empty()
        };
        // Neither change takes a mark away, so the pattern is still there.
        let cage = Cage { cells: [Cell::new(0, 0), Cell::new(0, 1)].into(), sum: 9 };
        let caged = Variant { cages: vec![cage], ..Variant::default() };
        let regions = Some(bent(position.grid(), 1, &mut seeded(0)));
        let bent = Variant { regions, ..Variant::default() };
        let fired = [Variant::default(), caged, bent].map(fires);
        assert_eq!(fired, [true, !technique.needs_unique(), false], "{}", technique.id);
    }
}
