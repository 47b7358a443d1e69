//! 9×9 puzzles for each technique, made ahead of time because some techniques are very rare.
//!
//! `cargo test --release remake_the_pool -- --ignored` writes `assets/pool.txt` anew.

use rand::seq::IteratorRandom;

use super::Random;
use crate::grid::{Digit, Geometry, Grid};
use crate::logic::Technique;

/// One puzzle a line, then the id of the technique.
const POOL: &str = include_str!("../../../assets/pool.txt");

fn puzzles(technique: &Technique) -> impl Iterator<Item = Grid> {
    let lines = POOL.lines().filter_map(|line| line.split_once(" #")).filter(|line| line.1 == technique.id);
    let value = |c: char| Digit::new(c.to_digit(10)? as usize);
    lines.map(move |(cells, _)| Grid::from_values(Geometry::classic(), cells.chars().map(value)))
}

pub fn pick(technique: &Technique, random: &mut Random) -> Option<Grid> {
    puzzles(technique).choose(random)
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::HashMap;

    use itertools::Itertools;

    use super::super::{Request, full_grid, is_proper, random};
    use super::*;
    use crate::budget::Cancel;
    use crate::grid::{Board, Puzzle};
    use crate::logic::{Level, Repertoire};
    use crate::tutor::practice::first_use;
    use crate::tutor::{Solutions, Verdict, Walkthrough};

    const PER_TECHNIQUE: usize = 8;

    #[test]
    fn pooled_puzzles_are_proper_and_need_their_techniques() {
        for technique in Technique::all() {
            for givens in puzzles(technique) {
                assert!(is_proper(&givens, &Cancel::default()));
                assert!(first_use(&Puzzle::new(givens), technique).is_some(), "{}", technique.id);
            }
        }
    }

    fn walk(givens: &Grid) -> Walkthrough {
        Walkthrough::of(&Puzzle::new(givens.clone()), Solutions::One, Repertoire::all())
    }

    /// The length of the longest plain forcing net that is needed, or `None` if those do not suffice.
    fn resistance(givens: &Grid) -> Option<usize> {
        let nets = "medium,forcing-net".parse().unwrap();
        let walk = Walkthrough::of(&Puzzle::new(givens.clone()), Solutions::One, nets);
        walk.last_board().empty().is_empty().then(|| walk.steps().iter().map(|step| step.length.pow(2)).sum())
    }

    /// Random puzzles almost never need a nested net, so one is made harder a few givens at a time.
    fn climb(request: Request, random: &mut Random) -> Option<Grid> {
        let (geometry, cancel) = (request.geometry, Cancel::default());
        let mut best = vec![(0, full_grid(geometry, random))];
        best.extend((0..300).map(|_| request.dig(random, &cancel)).map(|givens| (resistance(&givens).unwrap_or(0), givens)));
        for _ in 0..400_000 {
            best.sort_by_key(|entry| Reverse(entry.0));
            best.truncate(12);
            let mut givens = best.iter().choose(random)?.1.clone();
            let orbits = geometry.cells().iter().filter_map(|cell| request.orbit(cell));
            let (filled, empty): (Vec<_>, Vec<_>) = orbits.partition(|orbit| orbit.is_subset(givens.filled()));
            let changed = givens.filled().iter().sample(random, 2).into_iter().collect_vec();
            let moved = (0..4).choose(random) == Some(0);
            let (gone, new) = if moved { (filled.into_iter().choose(random)?, empty.into_iter().choose(random)?) } else { (changed.iter().copied().collect(), changed.into_iter().collect()) };
            gone.iter().for_each(|cell| givens[cell] = None);
            for cell in new {
                givens[cell] = Board::new(&givens).marks(cell).iter().choose(random);
            }
            let fresh = new.is_subset(givens.filled()) && best.iter().all(|entry| entry.1 != givens);
            if fresh && Verdict::certain(&Board::new(&givens)).solutions() == Solutions::One {
                match resistance(&givens) {
                    Some(score) => best.push((score, givens)),
                    None if walk(&givens).techniques().any(|used| used.0.id == "nested-net") => return Some(givens),
                    None => {}
                }
            }
        }
        None
    }

    #[test]
    #[ignore = "rewrites assets/pool.txt, and takes minutes"]
    fn remake_the_pool() {
        let request = Request::new(Geometry::classic(), Level::Extreme);
        let mut found: HashMap<&str, Vec<(Level, String)>> = HashMap::new();
        let dug = (0..400_000).map(|index| request.dig(&mut random(1, index), &Cancel::default()));
        let climbed = (0..12).filter_map(|index| climb(request, &mut random(2, index)));
        for givens in dug.chain(climbed) {
            let walk = walk(&givens);
            for (technique, _) in walk.techniques() {
                // The puzzles that need nothing harder teach it best.
                let kept = found.entry(technique.id).or_default();
                kept.push((walk.level(), givens.line()));
                kept.sort_by_key(|entry| entry.0);
                kept.truncate(PER_TECHNIQUE);
            }
        }
        let lines = Technique::all().iter().flat_map(|t| found.get(t.id).into_iter().flatten().map(|entry| format!("{} #{}\n", entry.1, t.id)));
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pool.txt"), lines.collect::<String>()).unwrap();
    }
}
