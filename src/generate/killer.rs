//! Steers a killer towards its level. Random cages are seldom easy and seldom hard, so a few are
//! drawn anew at a time, and the change is kept unless it leads away from what was asked for.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::seq::IteratorRandom;

use super::cages::Cages;
use super::{PuzzleRequest, Random, has_one_solution};
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, CellSet, Grid, Puzzle};
use crate::logic::{Index, Level, Memory, Reasoner, Repertoire, Technique};

/// Changes tried on one full grid, for each of its cells.
const CHANGES_PER_CELL: usize = 3;
/// Each change is the tightest or the loosest of so many drawings.
const DRAWINGS: usize = 6;
/// The work allowed for solving one drawing.
const WORK: u64 = 20_000_000;

/// How near a drawing is to what was asked for. Greater is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// The allowed techniques leave so many marks.
    TooHard(Reverse<usize>),
    /// They solve it, with steps that are this hard in all.
    TooEasy(usize),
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
        let drawings = (0..DRAWINGS)
            .filter_map(|_| best.cages.redrawn(best.wanting.iter().choose(random)?, random));
        let changed = match best.standing {
            Standing::TooHard(_) => drawings.min_by_key(Cages::looseness),
            Standing::TooEasy(_) => drawings.max_by_key(Cages::looseness),
            Standing::Met => break,
        };
        let trial = changed.map(|cages| Trial::of(cages, request, cancel));
        best = trial.filter(|trial| trial.standing >= best.standing).unwrap_or(best);
    }
    (!matches!(best.standing, Standing::TooHard(_))).then(|| best.cages.puzzle())
}

impl<'a> Trial<'a> {
    fn of(cages: Cages<'a>, request: &PuzzleRequest, cancel: &Cancel) -> Self {
        let puzzle = cages.puzzle();
        let (mut board, ceiling) = (Index::new(&Board::new(&puzzle)), request.ceiling());
        let mut used = deduce(&mut board, ceiling.keeping(|it| it.level <= Level::Hard), cancel);
        // Chains take long to fail, as they are bound to where there are several solutions.
        if request.level > Level::Hard && has_one_solution(board.grid(), cancel) {
            used.extend(deduce(&mut board, ceiling, cancel));
        }
        if !board.empty().is_empty() {
            let marks = board.all_marks().candidates(board.shape()).count();
            let standing = Standing::TooHard(Reverse(marks));
            return Self { cages, standing, wanting: board.empty() };
        }
        // The walkthrough is slower, and leaves out the steps that lead nowhere.
        let walk = || request.walk(&Puzzle::new(puzzle.clone()), cancel);
        let is_met = request.is_met_with(used.iter().copied())
            && walk().is_some_and(|walk| request.is_met_by(&walk));
        let standing = if is_met { Standing::Met } else { Standing::TooEasy(toil(&used, request)) };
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
    let most = request.technique.map_or(usize::MAX, rank);
    used.iter().map(|technique| rank(technique).min(most).pow(3)).sum()
}
