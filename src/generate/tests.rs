use super::*;
use crate::search::reference;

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
        assert_eq!(Walkthrough::of(&puzzle, Solutions::One, Repertoire::all()).level(), level);
        assert!(side > 9 || reference::count(&puzzle.givens, 2) == 1);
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
        Walkthrough::of(&puzzle, Solutions::One, Repertoire::all()).minutes().0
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
            if kept.count_ones() <= 6 && reference::count(&puzzle.givens, 2) == 1 {
                let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::up_to(Level::Easy));
                assert_eq!(walk.ending, Some(Ending::Solved));
            }
        }
    }
}
