//! Makes `assets/pool.txt` anew. `tools/pool.rs` runs it.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use rand::seq::IteratorRandom;

use super::{PuzzleRequest, Random, around, has_one_solution, random};
use crate::budget::{Budget, Cancel, uncancelled};
use crate::grid::{Board, Grid, Puzzle, Shape};
use crate::logic::{Level, Reasoner, Technique};
use crate::solve::{Position, Solutions, Walkthrough};

const PER_TECHNIQUE: usize = 8;

/// A puzzle's level, and then the seconds that it takes.
type Workout = (Level, u64);

fn request() -> PuzzleRequest {
    PuzzleRequest::new(Shape::USUAL, Level::Extreme)
}

/// Replaces the pool's puzzles for each wanted technique with those of `puzzles` that need it.
fn restock(
    old: &str,
    puzzles: impl Iterator<Item = Grid>,
    wanted: impl Fn(&Technique) -> bool,
) -> String {
    let mut found: BTreeMap<&str, Vec<(Workout, String)>> = BTreeMap::new();
    for givens in puzzles {
        let walk = walkthrough(&givens);
        for (technique, _) in walk.techniques().filter(|used| wanted(used.0)) {
            // The puzzles that need nothing harder, and little else, teach it best.
            let kept = found.entry(technique.id).or_default();
            kept.push(((walk.level(), walk.minutes().whole_seconds()), givens.line()));
            kept.sort_by_key(|entry| entry.0);
            kept.truncate(PER_TECHNIQUE);
        }
    }
    let lines = Technique::classic().flat_map(|Technique { id, .. }| match found.get(id) {
        Some(kept) => kept.iter().map(|entry| format!("{} #{id}\n", entry.1)).collect_vec(),
        None => old
            .split_inclusive('\n')
            .filter(|line| line.ends_with(&format!("#{id}\n")))
            .map(Into::into)
            .collect(),
    });
    lines.collect()
}

fn walkthrough(givens: &Grid) -> Walkthrough {
    let start = Position::with_solutions(Puzzle::new(givens.clone()), Solutions::One);
    uncancelled(|cancel| start.walkthrough(cancel))
}

/// The text of a new pool, which takes some minutes. It is the same each time.
pub fn remake_pool() -> String {
    let dug =
        (0..300_000).filter_map(|index| request().dig(&mut random(1, index), &Cancel::default()));
    let mut pool = restock("", dug, |_| true);
    let mut dig_around = |id: &str, dig: fn(&mut Random) -> Option<Grid>, tries: u64| {
        let puzzles = (0..tries).filter_map(|index| dig(&mut random(3, index)));
        pool = restock(&pool, puzzles, |technique| technique.id == id);
    };
    dig_around("set-logic", around::set_logic, 400_000);
    dig_around("exocet", around::exocet, 150_000);
    dig_around("tridagon", around::tridagon, 8_000);
    // Random puzzles almost never need a nested net, so some are made harder a few givens at a time.
    let climbed = (0..40).filter_map(|index| climb(&mut random(2, index)));
    restock(&pool, climbed.take(3), |technique| technique.id == "nested-net")
}

/// How long the marks hold out against rounds of plain forcing nets. `None` if they do for good.
fn resistance(givens: &Grid) -> Option<usize> {
    let budget = Budget::unlimited();
    let reasoner = |list: &str| Reasoner {
        repertoire: list.parse().expect("the ids are in the table"),
        unique_start: None,
        budget: &budget,
    };
    let (simple, nets) = (reasoner("singles,pointing,claiming"), reasoner("forcing-net"));
    let (mut board, mut held) = (Board::new(givens), 0);
    loop {
        while let Some(step) = simple.next_step(&board) {
            step.apply(&mut board);
        }
        if board.empty().is_empty() {
            return Some(held);
        }
        let steps = Some(nets.all_steps(&board)).filter(|steps| !steps.is_empty())?;
        held += board.all_marks().candidates(board.shape()).count() - steps.len();
        steps.iter().for_each(|step| step.apply(&mut board));
    }
}

/// The givens with one or two pairs changed, and perhaps moved.
fn mutate(givens: &Grid, random: &mut Random) -> Option<Grid> {
    let orbits = request().symmetry.orbits(givens.shape());
    let (mut grid, filled) = (givens.clone(), givens.filled());
    let count = (1..=2).choose(random)?;
    let gone = orbits.iter().filter(|orbit| orbit.is_subset(filled)).sample(random, count);
    gone.iter().flat_map(|orbit| orbit.iter()).for_each(|cell| grid[cell] = None);
    let moved = orbits
        .iter()
        .filter(|orbit| !orbit.intersects(filled))
        .choose(random)
        .filter(|_| rand::RngExt::random(random));
    for cell in moved.into_iter().chain(gone).take(count).flat_map(|orbit| orbit.iter()) {
        grid[cell] = Some(Board::new(&grid).marks(cell).iter().choose(random)?);
    }
    Some(grid)
}

fn climb(random: &mut Random) -> Option<Grid> {
    let cancel = Cancel::default();
    let dug = (0..500).filter_map(|_| request().dig(random, &cancel));
    // By resistance, which also tells a puzzle from its own disguises.
    let mut open: BTreeMap<usize, Grid> =
        dug.filter_map(|givens| Some((resistance(&givens)?, givens))).collect();
    let (mut tried, mut expanded) = (HashSet::new(), HashSet::new());
    for _ in 0..300 {
        let (score, parent) = open.pop_last()?;
        expanded.insert(score);
        for givens in (0..4_000).filter_map(|_| mutate(&parent, random)) {
            if has_one_solution(&givens, &cancel) && tried.insert(givens.line()) {
                let Some(score) = resistance(&givens) else {
                    let walk = walkthrough(&givens);
                    if walk.techniques().any(|used| used.0.id == "nested-net") {
                        return Some(givens);
                    }
                    continue;
                };
                open.extend((!expanded.contains(&score)).then_some((score, givens)));
            }
        }
    }
    None
}
