//! A lesson's whole puzzle, which needs its technique and nothing that has not been taught.

use rand::seq::SliceRandom;

use super::Exercise;
use super::positions::proper;
use crate::budget::Cancel;
use crate::course::Lesson;
use crate::generate::{PuzzleRequest, Random};
use crate::grid::{Candidate, Grid, Puzzle, Rule, Shape};
use crate::logic::{Level, Repertoire, Technique};
use crate::solve::{Ending, Minutes, Walkthrough};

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
    let lesson = Lesson::Technique(technique);
    let (taught, earlier) = (lesson.taught(), lesson.taught_before());
    // Some techniques, such as BUG+1, only ever save the trouble of a harder one.
    let simpler = Repertoire::through(technique).keeping(|other| earlier.includes(other));
    let longest = match technique.level {
        Level::Easy => LONGEST_FOR_BEGINNERS,
        Level::Medium | Level::Hard => LONGEST,
        Level::Expert | Level::Extreme => Minutes(f64::INFINITY),
    };
    let solves = |givens: &Grid, repertoire| {
        Some(walk(givens, repertoire, cancel)?.ending == Some(Ending::Solved))
    };
    let mut last = None;
    for rivals in [earlier, simpler].into_iter().flat_map(|rivals| [rivals; ATTEMPTS]) {
        let mut givens = draft(technique, random, cancel)?;
        if solves(&givens, rivals)? {
            continue;
        }
        let mut is_fair = solves(&givens, taught)?;
        for Candidate { cell, digit } in answers(&givens, random, cancel)? {
            if is_fair && walk(&givens, taught, cancel)?.minutes() <= longest {
                break;
            }
            let mut easier = givens.clone();
            easier[cell] = Some(digit);
            if givens[cell].is_none() && !solves(&easier, rivals)? {
                let stays_fair = solves(&easier, taught)?;
                if stays_fair || !is_fair {
                    givens = easier;
                    is_fair = stays_fair;
                }
            }
        }
        last = Some(givens);
        if is_fair {
            break;
        }
    }
    // Failing all that, a puzzle that may need a later technique too is better than none.
    last.or_else(|| draft(technique, random, cancel)).map(Puzzle::new)
}

/// The givens of a drill's puzzle.
fn draft(technique: &'static Technique, random: &mut Random, cancel: &Cancel) -> Option<Grid> {
    Some(Exercise::for_technique(technique, random, cancel)?.position.puzzle().givens.clone())
}

/// The digits of the solution, in random order.
fn answers(givens: &Grid, random: &mut Random, cancel: &Cancel) -> Option<Vec<Candidate>> {
    let mut answers =
        Vec::from_iter(proper(givens.clone()).verdict(cancel)?.found.first()?.placed());
    answers.shuffle(random);
    Some(answers)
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
        let (givens, walk) = eased(made.givens, technique, random, cancel)?;
        if uses(&walk, technique) {
            return Some(Puzzle::new(givens));
        }
    }
    Some(Puzzle::new(eased(draft(technique, random, cancel)?, technique, random, cancel)?.0))
}

/// Gives digits where what has been taught gets stuck, and then while the puzzle takes long and
/// keeps the technique. A killer gets no more than it must, or it would not feel like one.
fn eased(
    mut givens: Grid,
    technique: &'static Technique,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<(Grid, Walkthrough)> {
    let taught = Lesson::Technique(technique).taught();
    let answers = answers(&givens, random, cancel)?;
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

fn walk(givens: &Grid, repertoire: Repertoire, cancel: &Cancel) -> Option<Walkthrough> {
    proper(givens.clone()).allowing(repertoire).walkthrough(cancel)
}
