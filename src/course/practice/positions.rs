//! Fresh positions in which to practise a technique.
//!
//! For a classic technique, nothing simpler applies in them. Few puzzles need the techniques of
//! other rules, and a killer always has simpler steps elsewhere. So there a position has an
//! instance that is short to explain, and that does something which no earlier lesson does.

use std::collections::HashSet;

use itertools::Itertools;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{Exercise, gives_a_digit};
use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::course::Lesson;
use crate::generate::{PuzzleRequest, Random, Shuffle, pool};
use crate::grid::{Board, Grid, Marks, Puzzle, Rule, Shape};
use crate::logic::{Level, Reasoner, Repertoire, Step, Technique};
use crate::play::singles;
use crate::solve::{Position, Solutions};

/// Fresh puzzles tried before the pool is turned to: a few milliseconds' worth.
const FRESH_ATTEMPTS: usize = 25;
/// With fewer empty cells than this, finding a single takes no search.
const FEWEST_GAPS: usize = 30;
/// Puzzles with other rules that are tried before the lesson's example has to do.
const MOST_PUZZLES: usize = 40;
/// After so many puzzles that have an instance, the clearest is taken however long it is.
const PUZZLES_COMPARED: usize = 4;
const BOARDS_PER_PUZZLE: usize = 4;
/// A clear instance has at most so many cells more than the lesson's example, and an explanation
/// of at most this share of its length.
const CLEAR_EXTRA_CELLS: usize = 2;
const CLEAR_PERCENT: usize = 125;
/// The sums of a killer matter most while it is nearly empty.
const FEWEST_GAPS_IN_A_KILLER: usize = 60;
/// They are found by comparing the marks of cages, so those have to be noted first.
const AMONG_MARKS: [&str; 5] =
    ["cage-claiming", "permutations", "blocking-combination", "killer-pair", "cage-chain"];

impl Exercise {
    /// `None` if cancelled.
    pub fn for_technique(
        technique: &'static Technique,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Option<Self> {
        if technique.rule().is_some() {
            return Self::under_other_rules(technique, random, cancel);
        }
        let mut found = needing(technique, random, cancel)?;
        if technique.is_single() {
            found = richest(&found, technique, cancel)?;
        }
        let shuffle = Shuffle::new(found.board().rules().as_classic()?, random);
        let position = proper(shuffle.grid(&found.puzzle().givens))
            .at(&shuffle.board(found.board()))
            .allowing(Repertoire::only(technique));
        let easiest = singles::easiest(position.board(), &Marks::default(), position.repertoire());
        let step = match easiest {
            Some(easiest) => easiest,
            None => position.next_step(cancel)?.expect("a shuffle keeps every deduction"),
        };
        Some(Self { position, step })
    }

    fn under_other_rules(
        technique: &'static Technique,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Option<Self> {
        let example = Self::of_example(technique);
        let (cells, length) = example.size();
        let clear = (cells + CLEAR_EXTRA_CELLS, length * CLEAR_PERCENT / 100);
        // All clear ones tie, so that drills are not all alike.
        let burden = |exercise: &Self| {
            let (cells, length) = exercise.size();
            (cells.max(clear.0), length.max(clear.1))
        };
        let puzzles = (0..MOST_PUZZLES).take_while(|_| !cancel.is_raised());
        let found = puzzles
            .filter_map(|_| instances(technique, random, cancel)?.into_iter().min_by_key(burden));
        let compared = found.take(PUZZLES_COMPARED).take_while_inclusive(|it| burden(it) > clear);
        let clearest = compared.min_by_key(burden).unwrap_or(example);
        unless_cancelled(clearest, cancel)
    }

    /// The position that the technique's lesson shows.
    pub(super) fn of_example(technique: &'static Technique) -> Self {
        let lesson = Lesson::Technique(technique);
        let example = lesson.example();
        let step = lesson.example_step(&example).expect("a test finds every example's step");
        Self::only(&proper(example.givens.clone()).at(&example.position()), step)
    }

    /// The cells of its pattern, and the length of its explanation.
    fn size(&self) -> (usize, usize) {
        let pattern = self.pattern_of(self.step.clone());
        (pattern.cells.len(), pattern.told.text().len())
    }
}

/// The start of a puzzle that is known to have exactly one solution.
pub(super) fn proper(givens: Grid) -> Position {
    Position::with_solutions(Puzzle::new(givens), Solutions::One)
}

/// The first position of the walkthrough in which the technique is the simplest way forward.
/// The givens have exactly one solution.
pub fn first_use(givens: Grid, technique: &Technique, cancel: &Cancel) -> Option<Position> {
    let start = proper(givens);
    let mut board = start.board().clone();
    for step in start.steps_from(start.board(), cancel)?.flatten() {
        if step.technique.id == technique.id {
            return Some(start.at(&board));
        }
        step.apply(&mut board);
    }
    None
}

/// Singles are sought without marks, where a lone one is a needle in a haystack. So this is the
/// position of the walkthrough that has the most, among those in which nothing simpler applies.
fn richest(first: &Position, single: &Technique, cancel: &Cancel) -> Option<Position> {
    let walk = first.allowing(Repertoire::up_to(Level::Easy)).walkthrough(cancel)?;
    let uses = walk.steps().iter().enumerate().filter(|(index, step)| {
        step.technique.id == single.id && walk.board(*index).empty().len() >= FEWEST_GAPS
    });
    let positions = uses.map(|(index, _)| first.at(walk.board(index)));
    let richest = positions.max_by_key(|position| {
        let steps = position.allowing(Repertoire::only(single)).all_steps(cancel);
        steps.and_then(Result::ok).map_or(0, |steps| steps.len())
    });
    Some(richest.unwrap_or_else(|| first.clone()))
}

/// A position that needs the technique: from a fresh puzzle, or the pool, or else the lesson.
fn needing(
    technique: &'static Technique,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Position> {
    let request = PuzzleRequest::teaching(Shape::USUAL, technique);
    for _ in 0..FRESH_ATTEMPTS {
        let fresh = request.dig(random, cancel).and_then(|it| first_use(it, technique, cancel));
        if let Some(position) = unless_cancelled(fresh, cancel)? {
            return Some(position);
        }
    }
    let pooled =
        pool::pick(technique, random).and_then(|givens| first_use(givens, technique, cancel));
    Some(
        unless_cancelled(pooled, cancel)?
            .unwrap_or_else(|| Exercise::of_example(technique).position),
    )
}

/// The instances of the technique on a few boards of a fresh puzzle, in random order.
fn instances(
    technique: &'static Technique,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Vec<Exercise>> {
    let (level, gaps) = match technique.rule() {
        Some(Rule::Killer) => (technique.level.min(Level::Medium), FEWEST_GAPS_IN_A_KILLER),
        _ => (Level::Hard, FEWEST_GAPS),
    };
    let teaching = PuzzleRequest::teaching(Shape::USUAL, technique);
    let start = proper(PuzzleRequest { level, technique: None, ..teaching }.dig(random, cancel)?);
    let steps = start.allowing(Repertoire::up_to(level)).steps_from(start.board(), cancel)?;
    let (mut board, mut boards) = (start.board().clone(), Vec::new());
    for step in steps.flatten() {
        if board.empty().len() < gaps {
            break;
        } else if !step.technique.is_single() {
            boards.push(board.clone());
        }
        step.apply(&mut board);
    }
    let needs_notes = AMONG_MARKS.contains(&technique.id);
    let mut instances = Vec::new();
    for board in boards.into_iter().sample(random, BOARDS_PER_PUZZLE) {
        let position = start.at(&if needs_notes { with_cages_noted(board) } else { board });
        let steps = own_steps(technique, position.board(), cancel);
        instances.extend(steps.map(|step| Exercise::only(&position, step)));
    }
    instances.shuffle(random);
    Some(instances)
}

/// The board with the marks of every cage that has few combinations, as a player would note them
/// before looking for more.
fn with_cages_noted(mut board: Board) -> Board {
    let repertoire = Repertoire::of(|it| it.level == Level::Easy && !gives_a_digit(it));
    let reasoner = Reasoner { repertoire, unique_start: None, budget: &Budget::unlimited() };
    while let Some(step) = reasoner.next_step(&board) {
        step.apply(&mut board);
    }
    board
}

/// The technique's steps that change a mark which those of earlier lessons leave alone.
fn own_steps(
    technique: &'static Technique,
    board: &Board,
    cancel: &Cancel,
) -> impl Iterator<Item = Step> + use<> {
    let budget = &Budget::until(cancel);
    let steps = |repertoire| Reasoner { repertoire, unique_start: None, budget }.all_steps(board);
    let earlier = Lesson::Technique(technique).taught_before();
    let known: HashSet<_> = steps(earlier).iter().flat_map(|it| it.conclusion.marks()).collect();
    let is_own = move |step: &Step| step.conclusion.marks().any(|mark| !known.contains(&mark));
    steps(Repertoire::only(technique)).into_iter().filter(is_own)
}
