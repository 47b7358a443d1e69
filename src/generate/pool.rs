//! 9×9 puzzles for each technique, made ahead of time because some techniques are very rare.

use rand::seq::IteratorRandom;

use super::Random;
use crate::grid::{Digit, Grid, Rules, Shape};
use crate::logic::Technique;

/// Each line holds a puzzle, and then the id of a technique that it needs.
const POOL: &str = include_str!("../../assets/pool.txt");

fn puzzles(technique: &Technique) -> impl Iterator<Item = Grid> {
    let lines =
        POOL.lines().filter_map(|line| line.split_once(" #")).filter(|&(_, id)| id == technique.id);
    let value = |c: char| Digit::new(c.to_digit(10)? as usize);
    lines.map(move |(cells, _)| {
        Grid::from_values(Rules::classic(Shape::USUAL), cells.chars().map(value))
    })
}

pub fn pick(technique: &Technique, random: &mut Random) -> Option<Grid> {
    puzzles(technique).choose(random)
}

#[cfg(test)]
mod tests {
    use super::super::has_one_solution;
    use super::*;
    use crate::budget::Cancel;
    use crate::course::practice::first_use;

    #[test]
    fn pooled_puzzles_are_proper_and_need_their_techniques() {
        for technique in Technique::classic() {
            for givens in puzzles(technique) {
                assert!(has_one_solution(&givens, &Cancel::default()));
                assert!(
                    first_use(givens, technique, &Cancel::default()).is_some(),
                    "{}",
                    technique.id
                );
            }
        }
    }
}
