//! Positions in which to practise the techniques of other rules.
//!
//! Few puzzles need the rarer ones, and a killer always has simpler steps elsewhere. So a position
//! need not be stuck without the technique. It has an instance that is short to explain, and that
//! does something which no earlier chapter does.

use std::collections::HashSet;

use itertools::Itertools;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{Exercise, FEWEST_GAPS, gives_a_digit};
use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::course::Lesson;
use crate::generate::{PuzzleRequest, Random};
use crate::grid::{Board, Puzzle, Rule, Shape};
use crate::logic::{Level, Reasoner, Repertoire, Step, Technique};
use crate::solve::{Position, Solutions};

/// Puzzles that are tried before the lesson's example has to do.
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
    pub(super) fn under_other_rules(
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
        let start = Position::with_solutions(Puzzle::new(example.givens.clone()), Solutions::One);
        Self::only(&start.at(&example.position()), step)
    }

    /// The cells of its pattern, and the length of its explanation.
    fn size(&self) -> (usize, usize) {
        let pattern = self.pattern_of(self.step.clone());
        (pattern.cells.len(), pattern.told.text().len())
    }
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
    let givens = PuzzleRequest { level, technique: None, ..teaching }.dig(random, cancel)?;
    let start = Position::with_solutions(Puzzle::new(givens), Solutions::One);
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

/// The technique's steps that change a mark which those of earlier chapters leave alone.
fn own_steps(
    technique: &'static Technique,
    board: &Board,
    cancel: &Cancel,
) -> impl Iterator<Item = Step> + use<> {
    let budget = &Budget::until(cancel);
    let steps = |repertoire| Reasoner { repertoire, unique_start: None, budget }.all_steps(board);
    let earlier = Lesson::Technique(technique).taught().keeping(|other| other.id != technique.id);
    let known: HashSet<_> = steps(earlier).iter().flat_map(|it| it.conclusion.marks()).collect();
    let is_own = move |step: &Step| step.conclusion.marks().any(|mark| !known.contains(&mark));
    steps(Repertoire::only(technique)).into_iter().filter(is_own)
}
