use super::*;
use crate::grid::Geometry;
use crate::logic::{Reasoner, proof};
use crate::testing::{SHAPES, random_puzzle, seeded, with_typo};

#[test]
fn looking_only_where_things_have_changed_finds_the_same_steps() {
    for name in ["chains", "almost-locked", "forcing-nets", "12x12"] {
        let puzzle = crate::testing::bundled(name);
        let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::all());
        let afresh = Reasoner {
            repertoire: Repertoire::all(),
            unique_start: Some(walk.board(0)),
            budget: &Budget::unlimited(),
        };
        for (index, step) in walk.steps().iter().enumerate() {
            assert_eq!(
                format!("{:?}", afresh.next_step(walk.board(index)).unwrap()),
                format!("{step:?}")
            );
        }
    }
}

#[test]
fn every_step_follows_from_its_premises() {
    let mut rng = seeded(2);
    let mut proved = 0;
    for round in 0..60 {
        let (rows, cols) = SHAPES[round % 5];
        let proper = random_puzzle(Geometry::new(rows, cols).unwrap(), &mut rng);
        for givens in [with_typo(&proper, &mut rng), proper] {
            let puzzle = Puzzle::new(givens);
            let verdict = Verdict::certain(&puzzle.start());
            let walk = Walkthrough::of(&puzzle, verdict.solutions(), Repertoire::all());
            for (index, step) in walk.steps().iter().enumerate() {
                let holds = step.technique.needs_unique()
                    || proof::follows(walk.board(index), &step.premises, &step.conclusion);
                assert!(holds, "{:?}: {step:?}", puzzle.givens);
                proved += 1;
            }
            if walk.ending == Some(Ending::Solved) {
                assert_eq!(verdict.found, [walk.last_board().grid().clone()]);
            }
        }
    }
    assert!(proved > 1000, "{proved}");
}
