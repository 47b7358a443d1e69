//! A board of a puzzle, and all that is known about it.

mod lookahead;
mod mistakes;
#[cfg(test)]
mod tests;
mod walker;

use std::borrow::Cow;
use std::sync::{Arc, Mutex, OnceLock};

pub use mistakes::{Claim, Mistake};
use walker::Walker;

use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::grid::{Board, Candidate, Grid, Progress, Puzzle};
use crate::logic::{Repertoire, Step};
use crate::search::{LongSearch, Watcher};
use crate::solve::{Ending, Solutions, SolveStatus, Verdict, Walkthrough};

/// A puzzle, a board that has been reached in it, and the techniques that are allowed.
///
/// The verdict and the mistakes are found when first asked for. Clones share both, also across
/// threads, and positions made from this one share the verdict. A method that takes a [`Cancel`]
/// may be slow, and returns `None` if it is cancelled.
#[derive(Clone)]
pub struct Position {
    origin: Arc<Common>,
    /// `None` at the start of the puzzle.
    played: Option<Arc<Played>>,
    repertoire: Repertoire,
}

/// What all positions of one puzzle have in common.
struct Common {
    puzzle: Puzzle,
    start: Board,
    /// The number of solutions, if it was known without a search.
    promised: Option<Solutions>,
    verdict: OnceLock<Verdict>,
    /// The last news of the search for the verdict, if that may give up.
    gauge: Option<SearchGauge>,
}

type SearchGauge = Mutex<Option<LongSearch>>;

/// A board beyond the start, and the moves that made it.
struct Played {
    board: Board,
    progress: Progress,
    mistakes: OnceLock<Vec<Mistake>>,
}

/// Why a position has no step to offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// These claims are wrong, so nothing that follows from the board can be trusted.
    Mistakes(Vec<Mistake>),
    Ended(Ending),
}

impl Position {
    /// The puzzle as it was set, with every technique allowed.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::starting(puzzle, None, None)
    }

    /// The same, but its searches may give up. Whatever needs one then returns `None`, as if it had
    /// been cancelled, and [`Position::long_search`] says so.
    pub fn bounded(puzzle: Puzzle) -> Self {
        Self::starting(puzzle, None, Some(Mutex::default()))
    }

    /// The same for a puzzle whose solutions have been counted already, which saves a search.
    pub fn with_solutions(puzzle: Puzzle, solutions: Solutions) -> Self {
        Self::starting(puzzle, Some(solutions), None)
    }

    fn starting(puzzle: Puzzle, promised: Option<Solutions>, gauge: Option<SearchGauge>) -> Self {
        let origin =
            Common { start: puzzle.start(), puzzle, promised, verdict: OnceLock::new(), gauge };
        Self { origin: Arc::new(origin), played: None, repertoire: Repertoire::all() }
    }

    /// The same puzzle with a player's moves, in place of any that this position has.
    pub fn after(&self, progress: &Progress) -> Self {
        self.with_board(self.puzzle().after(progress), progress.clone())
    }

    /// The same puzzle at another board, such as one of a walkthrough's.
    pub fn at(&self, board: &Board) -> Self {
        self.with_board(board.clone(), self.puzzle().progress_to(board))
    }

    fn with_board(&self, board: Board, progress: Progress) -> Self {
        let played = Played { board, progress, mistakes: OnceLock::new() };
        Self { played: Some(Arc::new(played)), ..self.clone() }
    }

    /// The same position, in which only these techniques may be used.
    pub fn allowing(&self, repertoire: Repertoire) -> Self {
        Self { repertoire, ..self.clone() }
    }

    pub fn repertoire(&self) -> Repertoire {
        self.repertoire
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.origin.puzzle
    }

    pub fn board(&self) -> &Board {
        self.played.as_ref().map_or(&self.origin.start, |played| &played.board)
    }

    /// The entries and crossed-out marks that lead from the start to the board.
    pub fn progress(&self) -> Cow<'_, Progress> {
        match &self.played {
            Some(played) => Cow::Borrowed(&played.progress),
            None => Cow::Owned(Progress::none(self.puzzle().rules())),
        }
    }

    /// The search for two solutions of the puzzle as it was set.
    pub fn verdict(&self, cancel: &Cancel) -> Option<&Verdict> {
        let Common { start, verdict, .. } = &*self.origin;
        remembered(verdict, || self.search(start, cancel))
    }

    /// The same, but it may give up, which the watcher is told.
    pub fn watched_verdict(&self, cancel: &Cancel, watcher: Watcher) -> Option<&Verdict> {
        let Common { start, verdict, .. } = &*self.origin;
        remembered(verdict, || Verdict::watched(start, &Budget::until(cancel), watcher))
    }

    /// How the search of a bounded position stands, once it has taken long without a verdict.
    pub fn long_search(&self) -> Option<LongSearch> {
        let news = *self.origin.gauge.as_ref()?.lock().ok()?;
        news.filter(|_| self.known_solutions().is_none())
    }

    fn search(&self, board: &Board, cancel: &Cancel) -> Option<Verdict> {
        let budget = Budget::until(cancel);
        let Some(gauge) = &self.origin.gauge else { return Verdict::of(board, &budget) };
        if *board != self.origin.start {
            return Verdict::watched(board, &budget, &|_| {});
        } else if self.long_search() == Some(LongSearch::GaveUp) {
            return None;
        }
        let record = |news| {
            if let Ok(mut last) = gauge.lock()
                && *last != Some(LongSearch::GaveUp)
            {
                *last = news;
            }
        };
        let verdict = Verdict::watched(board, &budget, &|news| record(Some(news)));
        record(None);
        verdict
    }

    /// How many solutions the puzzle has, whatever has been played in it.
    pub fn solutions(&self, cancel: &Cancel) -> Option<Solutions> {
        self.known_solutions().or_else(|| self.verdict(cancel).map(Verdict::solutions))
    }

    /// The puzzle's only solution, if the verdict is in. It never searches.
    pub fn known_solution(&self) -> Option<&Grid> {
        match &self.origin.verdict.get()?.found[..] {
            [solution] => Some(solution),
            _ => None,
        }
    }

    /// How many solutions the puzzle has, if that is known yet. It never searches.
    pub fn known_solutions(&self) -> Option<Solutions> {
        self.origin.promised.or_else(|| self.origin.verdict.get().map(Verdict::solutions))
    }

    /// The player's claims that fit no solution.
    pub fn mistakes(&self, cancel: &Cancel) -> Option<&[Mistake]> {
        let Some(played) = &self.played else { return Some(&[]) };
        let find = || {
            let verdict = self.verdict(cancel)?;
            mistakes::find(self.puzzle(), verdict, &played.progress, &Budget::until(cancel))
        };
        remembered(&played.mistakes, find).map(Vec::as_slice)
    }

    /// The best step of the simplest technique that applies.
    pub fn next_step(&self, cancel: &Cancel) -> Option<Result<Step, Obstacle>> {
        self.deduce(cancel, |mut walker| walker.advance())
    }

    /// Every step that is available, simplest first.
    pub fn all_steps(&self, cancel: &Cancel) -> Option<Result<Vec<Step>, Obstacle>> {
        self.deduce(cancel, Walker::choices)
    }

    /// Mistakes come first: while there are any, they stand in the way of every deduction.
    pub fn blocking_mistakes(&self, cancel: &Cancel) -> Option<Option<Obstacle>> {
        let wrong = self.mistakes(cancel)?;
        Some((!wrong.is_empty()).then(|| Obstacle::Mistakes(wrong.to_vec())))
    }

    fn deduce<T>(
        &self,
        cancel: &Cancel,
        find: impl FnOnce(Walker) -> Result<T, Ending>,
    ) -> Option<Result<T, Obstacle>> {
        if let Some(obstacle) = self.blocking_mistakes(cancel)? {
            return Some(Err(obstacle));
        }
        let found = find(self.walker(self.board(), cancel)?);
        unless_cancelled(found.map_err(Obstacle::Ended), cancel)
    }

    /// Every step from here to the end. A mistake does not stop it: it shows where that leads.
    pub fn walkthrough(&self, cancel: &Cancel) -> Option<Walkthrough> {
        unless_cancelled(self.walker(self.board(), cancel)?.finish(), cancel)
    }

    /// The rest of the walkthrough from `board`, which is this position's or was deduced from it.
    ///
    /// Each step is found when it is asked for. The last item is the ending, which is
    /// [`Ending::GaveUp`] if the work is cancelled on the way.
    pub fn steps_from(
        &self,
        board: &Board,
        cancel: &Cancel,
    ) -> Option<impl Iterator<Item = Result<Step, Ending>> + use<>> {
        let mut walker = Some(self.walker(board, cancel)?);
        Some(std::iter::from_fn(move || {
            let next = walker.as_mut()?.advance();
            if next.is_err() {
                walker = None;
            }
            Some(next)
        }))
    }

    /// The search for two ways to complete this board.
    pub fn finish_by_search(&self, cancel: &Cancel) -> Option<Verdict> {
        let start = &self.origin.start;
        let mut verdict = self.search(self.board(), cancel)?;
        // An entry can break the puzzle's own marks without clashing with anything.
        let allowed = |placed: Candidate| start.value(placed.cell).is_some() || start.has(placed);
        if !self.board().grid().placed().all(allowed) {
            verdict.found.clear();
        }
        Some(verdict)
    }

    /// The steps to a contradiction, by any technique. `None` also if deduction reaches none.
    pub fn disproof(&self, cancel: &Cancel) -> Option<Walkthrough> {
        contradiction(self.doubter(cancel), cancel)
    }

    /// The same, if it can be found in about a second.
    pub fn quick_disproof(&self, cancel: &Cancel) -> Option<Walkthrough> {
        contradiction(self.doubter(cancel).hurried(), cancel)
    }

    /// A walker for a board that cannot be completed.
    fn doubter(&self, cancel: &Cancel) -> Walker {
        Walker::new(self.puzzle(), Solutions::None, self.board(), Repertoire::all(), cancel)
    }

    fn walker(&self, from: &Board, cancel: &Cancel) -> Option<Walker> {
        // A mistake leaves no solution, so no step may then assume that there is exactly one.
        let solutions = match self.mistakes(cancel)? {
            [] => self.solutions(cancel)?,
            _ => Solutions::None,
        };
        Some(Walker::new(self.puzzle(), solutions, from, self.repertoire, cancel))
    }
}

fn contradiction(walker: Walker, cancel: &Cancel) -> Option<Walkthrough> {
    let walk = Some(walker.finish()).filter(|walk| walk.status() == SolveStatus::Contradiction)?;
    unless_cancelled(walk.depended_on(), cancel)
}

/// Keeps a result once it is found. Work that was cancelled leaves nothing, and is tried again.
fn remembered<T>(slot: &OnceLock<T>, find: impl FnOnce() -> Option<T>) -> Option<&T> {
    slot.get().or_else(|| find().map(|found| slot.get_or_init(|| found)))
}

#[cfg(test)]
impl Walkthrough {
    /// The whole walkthrough of a puzzle, from its givens.
    pub fn of(puzzle: &Puzzle, solutions: Solutions, repertoire: Repertoire) -> Self {
        let position = Position::with_solutions(puzzle.clone(), solutions).allowing(repertoire);
        crate::budget::uncancelled(|cancel| position.walkthrough(cancel))
    }
}
