use super::*;
use crate::explain::pieces;
use crate::grid::{CellSet, MAX_SIDE, Variant};
use crate::testing::{plain_count, walkthrough};

fn generate(request: PuzzleRequest, seed: u64) -> Result<Puzzle, GenerateError> {
    request.generate(&mut random(seed, 0), &Cancel::default(), &|_| ())
}

#[test]
fn puzzles_are_proper_symmetric_of_their_level_and_follow_their_seed() {
    let sizes = [
        (4, Level::Easy),
        (6, Level::Medium),
        (8, Level::Hard),
        (12, Level::Medium),
        (16, Level::Easy),
    ];
    for (side, level) in sizes.into_iter().chain(Level::ALL.map(|level| (9, level))) {
        let request = PuzzleRequest::new(Shape::with_side(side)[0], level);
        let puzzle = generate(request, 7).unwrap();
        assert_eq!(walkthrough(&puzzle).level(), level);
        assert!(side > 9 || plain_count(&puzzle, 2) == 1);
        let pattern: Vec<_> = puzzle.givens.line().chars().map(|c| c == '.').collect();
        assert!(pattern.iter().eq(pattern.iter().rev()));
        assert!(
            side != 6
                || (generate(request, 7) == Ok(puzzle.clone())
                    && generate(request, 8) != Ok(puzzle))
        );
    }
}

#[test]
fn an_easy_puzzle_to_play_is_quicker_than_one_that_is_dug_to_the_bottom() {
    let minutes = |request, seed| {
        let puzzle = generate(request, seed).unwrap();
        walkthrough(&puzzle).minutes().0
    };
    let slowest = |request| (0..8).map(|seed| minutes(request, seed)).fold(0.0, f64::max);
    assert!(
        slowest(PuzzleRequest::for_playing(Shape::USUAL, RuleList::default(), Level::Easy)) <= 4.05
    );
    assert!(slowest(PuzzleRequest::new(Shape::USUAL, Level::Easy)) > 4.05);
}

#[test]
fn an_impossible_request_is_refused_with_its_reason() {
    let request =
        PuzzleRequest::teaching(Shape::with_side(4)[0], Technique::named("jellyfish").unwrap());
    assert_eq!(
        generate(request, 1).unwrap_err().0,
        "there is no hard 4×4 puzzle that needs jellyfish: singles solve every 4×4"
    );
}

#[test]
fn singles_do_solve_every_proper_4x4() {
    // Every full 4×4 is a shuffle of one of these two.
    for full in
        ["1234341221434321", "1234341223414123"].map(|line| crate::testing::puzzle(line).givens)
    {
        for kept in 0..=u16::MAX {
            let values = full
                .placed()
                .enumerate()
                .map(|(i, placed)| (kept >> i & 1 == 1).then_some(placed.digit));
            let puzzle = Puzzle::new(Grid::from_values(full.rules(), values));
            // More givens only help, and a puzzle that has no spare one has at most six.
            if kept.count_ones() <= 6 && plain_count(&puzzle, 2) == 1 {
                let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::up_to(Level::Easy));
                assert_eq!(walk.ending, Some(Ending::Solved));
            }
        }
    }
}

fn variant(side: usize, rules: &str, level: Level) -> PuzzleRequest {
    PuzzleRequest::new(Shape::for_jigsaw(side).unwrap(), level).under(rules.parse().unwrap())
}

fn is_symmetric(shape: Shape, parts: &[CellSet]) -> bool {
    parts.iter().all(|&part| parts.contains(&Symmetry::Rotational.image(shape, part)))
}

#[test]
fn variants_are_proper_of_their_level_and_have_just_the_rules_that_were_asked_for() {
    let requests = [
        variant(9, "diagonal", Level::Hard),
        variant(9, "windoku", Level::Medium),
        variant(9, "jigsaw,windoku,diagonal", Level::Easy),
        variant(7, "jigsaw", Level::Expert),
        variant(11, "jigsaw", Level::Easy),
        variant(4, "killer", Level::Easy),
        variant(5, "killer,jigsaw", Level::Easy),
        variant(6, "killer,diagonal", Level::Medium),
        variant(6, "killer", Level::Hard),
        variant(9, "killer", Level::Easy),
    ];
    for request in requests {
        let puzzle = generate(request, 7).unwrap();
        assert_eq!(RuleList::from_iter(puzzle.rules().variant().rules()), request.rules);
        assert_eq!(search::count(&puzzle, 2), 1, "{request}");
        let walk = walkthrough(&puzzle);
        assert_eq!(walk.difficulty().level, request.level, "{request}");
        assert_eq!(puzzle.givens.filled().is_empty(), request.rules.has(Rule::Killer));
    }
}

#[test]
fn a_variant_follows_its_seed() {
    let request = variant(6, "killer,jigsaw", Level::Easy);
    assert_eq!(generate(request, 1), generate(request, 1));
    assert_ne!(generate(request, 1), generate(request, 2));
}

#[test]
fn regions_are_connected_symmetric_and_no_boxes_at_every_size() {
    for side in 4..=MAX_SIDE {
        let shape = Shape::for_jigsaw(side).unwrap();
        let draw = |seed| regions::draw(shape, Symmetry::Rotational, &mut random(seed, 0));
        let regions = (0..20).find_map(draw).unwrap();
        assert!(is_symmetric(shape, &regions));
        for &region in &regions {
            let [height, width] = regions::extent(region);
            assert!(height * width > side && pieces(region).len() == 1);
        }
        assert!(
            Rules::new(shape, Variant { regions: Some(regions), ..Variant::default() }).is_ok()
        );
    }
}

#[test]
fn cages_stay_small_connected_and_symmetric_and_cover_the_grid_as_they_are_redrawn() {
    for side in [4, 6, 9, 12] {
        let (shape, random) = (Shape::with_side(side)[0], &mut random(3, 0));
        let solution = solution::full_grid(Rules::classic(shape), random);
        let draw = |_| cages::Cages::draw(&solution, Symmetry::Rotational, random);
        let mut drawing = (0..100).find_map(draw).unwrap();
        for cell in shape.cells() {
            drawing = drawing.redrawn(cell, random).unwrap_or(drawing);
            let solved = solution.under(drawing.puzzle().rules());
            assert!(solved.clashes().next().is_none() && solved.wrong_sums().next().is_none());
            let cages: Vec<_> = solved.rules().variant().cages.iter().map(|it| it.cells).collect();
            assert!(is_symmetric(shape, &cages));
            assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), side * side);
            for cage in cages {
                assert!((2..=5).contains(&cage.len()) && pieces(cage).len() == 1);
            }
        }
    }
}

#[test]
fn a_variant_technique_turns_up_under_its_own_rule() {
    let small = ["last-cell", "hidden-cage", "permutations", "leftovers"].map(|id| (6, id));
    for (side, id) in small.into_iter().chain([(9, "hidden-window"), (9, "crossover")]) {
        let technique = Technique::named(id).unwrap();
        let puzzle = generate(PuzzleRequest::teaching(Shape::with_side(side)[0], technique), 1);
        let walk = walkthrough(&puzzle.unwrap());
        assert!(walk.techniques().any(|used| used.0.id == id) && walk.level() == technique.level);
    }
}

#[test]
fn a_technique_adds_its_rule_only_where_it_has_to_and_misfits_are_named() {
    let ask = |side, id, rules: &str| {
        let (shape, technique) = (Shape::for_jigsaw(side).unwrap(), Technique::named(id).unwrap());
        PuzzleRequest::teaching(shape, technique).under(rules.parse().unwrap())
    };
    assert_eq!(ask(9, "crossover", "jigsaw").rules.to_string(), "jigsaw");
    assert_eq!(ask(9, "split-cage", "diagonal").rules.to_string(), "diagonal killer");
    for (request, reason) in [
        (ask(6, "hidden-window", ""), "windows need a 9×9, but this is a 6×6"),
        (ask(7, "last-cell", ""), "side 7 has no boxes, so it has to be a jigsaw"),
        (ask(9, "bug-plus-one", "killer"), "that technique is for classic Sudoku only"),
        (ask(9, "exocet", "jigsaw"), "that technique needs boxes"),
    ] {
        assert_eq!(request.check().unwrap_err().0, format!("there is no {request}: {reason}"));
    }
}
