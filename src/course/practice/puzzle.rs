//! A chapter's whole puzzle, which needs its technique and nothing that has not been taught.

use rand::seq::SliceRandom;

use super::Exercise;
use crate::budget::Cancel;
use crate::course::Lesson;
use crate::generate::{PuzzleRequest, Random};
use crate::grid::{Candidate, Grid, Puzzle, Rule, Shape};
use crate::logic::{Level, Repertoire, Technique};
use crate::solve::{Ending, Minutes, Position, Solutions, Walkthrough};

/// Puzzles that are tried against each set of rival techniques.
const ATTEMPTS: usize = 12;
/// Puzzles that are made under other rules, where each takes much longer.
const VARIANT_ATTEMPTS: usize = 4;
/// Givens are added until it takes no longer than this, so that the technique is soon reached.
const LONGEST: Minutes = Minutes(6.0);
/// The same for singles. A beginner needs several times as long as the estimate.
const LONGEST_FOR_BEGINNERS: Minutes = Minutes(2.5);

/// `None` if cancelled.
pub fn whole_puzzle(
    technique: &'static Technique,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Puzzle> {
    if technique.rule().is_some() {
        return under_other_rules(technique, random, cancel);
    }
    let taught = Lesson::Technique(technique).taught();
    let earlier = Repertoire::of(|other| taught.includes(other) && other.id != technique.id);
    // Some techniques, such as BUG+1, only ever save the trouble of a harder one.
    let through = Repertoire::through(technique);
    let simpler = Repertoire::of(|other| earlier.includes(other) && through.includes(other));
    let longest = match technique.level {
        Level::Easy => LONGEST_FOR_BEGINNERS,
        Level::Medium | Level::Hard => LONGEST,
        Level::Expert | Level::Extreme => Minutes(f64::INFINITY),
    };
    let mut last = None;
    for rivals in [earlier, simpler].into_iter().flat_map(|rivals| [rivals; ATTEMPTS]) {
        let position = Exercise::for_technique(technique, random, cancel)?.position;
        let mut givens = position.puzzle().givens.clone();
        let solves = |givens: &Grid, repertoire| is_solved_by(givens, repertoire, cancel);
        if solves(&givens, rivals)? {
            continue;
        }
        let mut answers: Vec<_> = position.verdict(cancel)?.found.first()?.placed().collect();
        answers.shuffle(random);
        let mut is_fair = solves(&givens, taught)?;
        for Candidate { cell, digit } in answers {
            let gaps = givens.shape().cells() - givens.filled();
            if is_fair && walk(&givens, taught, cancel)?.minutes() <= longest {
                break;
            }
            let mut easier = givens.clone();
            easier[cell] = Some(digit);
            if gaps.contains(cell) && !solves(&easier, rivals)? {
                let stays_fair = solves(&easier, taught)?;
                if stays_fair || !is_fair {
                    givens = easier;
                    is_fair = stays_fair;
                }
            }
        }
        last = Some(Puzzle::new(givens));
        if is_fair {
            break;
        }
    }
    // Failing all that, a puzzle that may need a later technique too is better than none.
    last.or_else(|| {
        Some(Exercise::for_technique(technique, random, cancel)?.position.puzzle().clone())
    })
}

/// A puzzle whose walkthrough uses the technique. The techniques of a killer overlap so much that
/// there is nearly always a way round one.
fn under_other_rules(
    technique: &'static Technique,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Puzzle> {
    let request = PuzzleRequest::teaching(Shape::USUAL, technique);
    for _ in 0..VARIANT_ATTEMPTS {
        let Ok(made) = request.generate(random, cancel, &|_| ()) else { break };
        let (givens, walk) = eased(made, technique, random, cancel)?;
        if uses(&walk, technique) {
            return Some(Puzzle::new(givens));
        }
    }
    let position = Exercise::for_technique(technique, random, cancel)?.position;
    Some(Puzzle::new(eased(position.puzzle().clone(), technique, random, cancel)?.0))
}

/// Gives digits where what has been taught gets stuck, and then while the puzzle takes long and
/// keeps the technique. A killer gets no more than it must, or it would not feel like one.
fn eased(
    puzzle: Puzzle,
    technique: &'static Technique,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<(Grid, Walkthrough)> {
    let (taught, mut givens) = (Lesson::Technique(technique).taught(), puzzle.givens.clone());
    let mut answers: Vec<_> =
        Position::new(puzzle).verdict(cancel)?.found.first()?.placed().collect();
    answers.shuffle(random);
    let mut way = walk(&givens, taught, cancel)?;
    for Candidate { cell, digit } in answers.iter().copied() {
        if way.last_board().empty().contains(cell) {
            givens[cell] = Some(digit);
            way = walk(&givens, taught, cancel)?;
        }
    }
    for Candidate { cell, digit } in answers {
        if givens.rules().has(Rule::Killer) || way.minutes() <= LONGEST {
            break;
        }
        let mut easier = givens.clone();
        easier[cell] = Some(digit);
        let shorter = walk(&easier, taught, cancel)?;
        if uses(&shorter, technique) {
            (givens, way) = (easier, shorter);
        }
    }
    Some((givens, way))
}

fn uses(walk: &Walkthrough, technique: &Technique) -> bool {
    walk.steps().iter().any(|step| step.technique.id == technique.id)
}

pub(super) fn is_solved_by(givens: &Grid, repertoire: Repertoire, cancel: &Cancel) -> Option<bool> {
    Some(walk(givens, repertoire, cancel)?.ending == Some(Ending::Solved))
}

fn walk(givens: &Grid, repertoire: Repertoire, cancel: &Cancel) -> Option<Walkthrough> {
    let position = Position::with_solutions(Puzzle::new(givens.clone()), Solutions::One);
    position.allowing(repertoire).walkthrough(cancel)
}
