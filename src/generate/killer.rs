//! Steers a killer towards its level. Random cages are seldom easy and seldom hard, so a few are
//! drawn anew at a time, and the change is kept unless it leads away from what was asked for.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::seq::IteratorRandom;

use super::cages::Cages;
use super::{PuzzleRequest, Random, UNIQUENESS_WORK, has_one_solution};
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, CellSet, Grid, Puzzle};
use crate::logic::{Index, Level, Memory, Reasoner, Repertoire, Technique};
use crate::solve::Verdict;

/// Changes tried on one full grid, for each of its cells.
const CHANGES_PER_CELL: usize = 3;
/// Each change is the tightest or the loosest of so many drawings.
const DRAWINGS: usize = 6;
/// A change is given up if it has a second solution after so many tries to mend that.
const REPAIRS: usize = 4;
/// Chains are tried only among so few marks. With more, a puzzle needs dozens, and each is slow.
const MOST_MARKS_FOR_CHAINS: usize = 450;
/// Chains seldom finish a killer that keeps this share of its marks against all patterns.
const EXTREME_PERCENT: usize = 80;
/// The work allowed for solving one drawing.
const WORK: u64 = 20_000_000;

/// How near a drawing is to what was asked for. Greater is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// The allowed techniques leave so many marks.
    TooHard(Reverse<usize>),
    /// So many marks hold out against the patterns, whose steps are this hard in all.
    TooEasy {
        marks: usize,
        toil: usize,
    },
    Met,
}

struct Trial<'a> {
    cages: Cages<'a>,
    standing: Standing,
    /// The cells where a change may help.
    wanting: CellSet,
}

/// A killer with this solution and no other. It may be easier than was asked.
pub fn set(
    request: &PuzzleRequest,
    solution: &Grid,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Grid> {
    let tries = CHANGES_PER_CELL * solution.shape().cells().len();
    let first = (0..tries).find_map(|_| Cages::draw(solution, request.symmetry, random))?;
    let mut best = Trial::of(first, request, cancel);
    for _ in (0..tries).take_while(|_| !cancel.is_raised()) {
        let changed = match best.standing {
            Standing::TooHard(_) => {
                drawings(&best.cages, best.wanting, random).min_by_key(Cages::looseness)
            }
            Standing::TooEasy { .. } => loosened(&best.cages, best.wanting, random, cancel),
            Standing::Met => break,
        };
        let trial = changed.map(|cages| Trial::of(cages, request, cancel));
        best = trial.filter(|trial| trial.standing >= best.standing).unwrap_or(best);
    }
    (!matches!(best.standing, Standing::TooHard(_))).then(|| best.cages.puzzle())
}

/// A few ways to draw the cages anew, each around one of these cells.
fn drawings<'a>(
    cages: &Cages<'a>,
    cells: CellSet,
    random: &mut Random,
) -> impl Iterator<Item = Cages<'a>> {
    (0..DRAWINGS).filter_map(move |_| cages.redrawn(cells.iter().choose(random)?, random))
}

/// Looser cages that have one solution. Most changes let in a second, which search shows much
/// sooner than deduction does. The cages are then redrawn where the two differ.
fn loosened<'a>(
    cages: &Cages<'a>,
    mut cells: CellSet,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Cages<'a>> {
    let mut cages = cages.clone();
    for _ in 0..REPAIRS {
        cages = drawings(&cages, cells, random).max_by_key(Cages::looseness)?;
        let budget = Budget::new(UNIQUENESS_WORK, cancel);
        let found = Verdict::of(&Board::new(&cages.puzzle()), &budget)?.found;
        let [one, other] = &found[..] else { return Some(cages) };
        cells = one.filled().iter().filter(|&cell| one[cell] != other[cell]).collect();
    }
    None
}

impl<'a> Trial<'a> {
    fn of(cages: Cages<'a>, request: &PuzzleRequest, cancel: &Cancel) -> Self {
        let puzzle = Puzzle::new(cages.puzzle());
        let (mut board, ceiling) = (Index::new(&puzzle.start()), request.ceiling());
        let mut used = deduce(&mut board, ceiling.keeping(|it| it.level <= Level::Hard), cancel);
        let marks = board.all_marks().candidates(board.shape()).count();
        let too_easy = Standing::TooEasy { marks, toil: toil(&used, request) };
        let needs_chains =
            marks > 0 && request.level > Level::Hard && has_one_solution(board.grid(), cancel);
        if needs_chains && request.level == Level::Expert && marks <= MOST_MARKS_FOR_CHAINS {
            used.extend(deduce(&mut board, ceiling, cancel));
        }
        // The walkthrough is slower, and leaves out the steps that lead nowhere.
        let is_shown = || request.walk(&puzzle, cancel).is_some_and(|it| request.is_met_by(&it));
        let standing = if needs_chains && request.level == Level::Extreme {
            let is_extreme = 100 * marks >= EXTREME_PERCENT * board.shape().side().pow(3);
            if is_extreme { Standing::Met } else { too_easy }
        } else if !board.empty().is_empty() {
            let standing = Standing::TooHard(Reverse(marks));
            return Self { cages, standing, wanting: board.empty() };
        } else if request.is_met_with(used.into_iter())
            && (request.technique.is_none() || is_shown())
        {
            Standing::Met
        } else {
            too_easy
        };
        Self { cages, standing, wanting: puzzle.shape().cells() }
    }
}

/// Takes every step that there is, and returns their techniques.
fn deduce(board: &mut Index, repertoire: Repertoire, cancel: &Cancel) -> Vec<&'static Technique> {
    let (budget, mut memory) = (&Budget::new(WORK, cancel), Memory::new(board));
    let reasoner = Reasoner { repertoire, unique_start: None, budget };
    let next = || {
        let is_open = !board.empty().is_empty();
        let step = is_open.then(|| reasoner.next_step_with(board, &mut memory))??;
        board.apply(&step.conclusion);
        Some(step.technique)
    };
    std::iter::from_fn(next).collect_vec()
}

/// Steps count for more the later their techniques are tried, up to the one that is wanted.
fn toil(used: &[&Technique], request: &PuzzleRequest) -> usize {
    let rank = |technique: &Technique| Repertoire::through(technique).iter().count();
    let most = request.technique.filter(|it| it.level == request.level).map_or(usize::MAX, rank);
    used.iter().map(|technique| rank(technique).min(most).pow(3)).sum()
}
