//! New puzzles: fill a grid at random, take givens out while one solution remains or draw cages
//! on it, and keep the result if its walkthrough is what was asked for.

#[cfg(feature = "pool-tool")]
mod around;
mod cages;
mod killer;
pub mod pool;
mod regions;
#[cfg(feature = "pool-tool")]
mod remake;
mod shuffle;
pub mod solution;
mod suitability;
mod symmetry;
#[cfg(test)]
mod tests;

use std::fmt;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

#[cfg(feature = "pool-tool")]
pub use remake::remake_pool;
pub use shuffle::Shuffle;
pub use suitability::objection;
pub use symmetry::Symmetry;

use crate::budget::{Budget, Cancel};
use crate::explain::figure;
use crate::format::RuleList;
use crate::grid::{Board, Grid, Puzzle, Rule, Rules, Shape};
use crate::logic::{Level, Repertoire, Technique};
use crate::search;
use crate::solve::{Ending, Minutes, Position, Solutions, Verdict, Walkthrough};

/// Guesses allowed for one test of uniqueness, except in a classic grid up to 9×9. Past that, the
/// given simply stays.
const UNIQUENESS_WORK: u64 = 5_000;
/// Fresh 9×9 puzzles tried for a technique before the pool is turned to.
const FRESH_ATTEMPTS: u32 = 1_500;

/// Tries before a request is given up, up to 9×9.
const ATTEMPTS: u32 = 30_000;
/// The same under other rules, whose search is slower.
const VARIANT_ATTEMPTS: u32 = 3_000;
/// The same for a killer up to 6×6, up to 9×9, and beyond. Each is many drawings on one full grid.
const KILLER_ATTEMPTS: [u32; 3] = [40, 12, 4];
/// Regions are slow to find, so a jigsaw's full grid serves for this many tries.
const ATTEMPTS_PER_LAYOUT: u32 = 20;
/// Tries before a request for a larger grid is given up. Each takes far longer.
const LARGE_ATTEMPTS: u32 = 60;
/// It allows a 9×9 about four minutes.
const EASY_MINUTES_PER_CELL: f64 = 0.05;

/// A source of randomness whose output for a seed is the same on every platform.
pub type Random = ChaCha8Rng;

/// The source of randomness for one puzzle of a run, whichever thread makes it.
pub fn random(seed: u64, index: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(index);
    random
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}

/// What kind of puzzle to make.
#[derive(Clone, Copy)]
pub struct PuzzleRequest {
    pub shape: Shape,
    pub rules: RuleList,
    pub level: Level,
    /// A technique that the walkthrough has to use.
    pub technique: Option<&'static Technique>,
    pub symmetry: Symmetry,
    /// The longest that it may take a person.
    pub time_limit: Option<Minutes>,
}

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GenerateError(pub(crate) String);

impl GenerateError {
    pub(crate) fn side(side: usize) -> Self {
        Self(format!(
            "there is no grid of side {side}: the sides are 4, 6, 8, 9, 10, 12, 14, 15 and 16, and \
             for a jigsaw any from 4 to 16"
        ))
    }
}

/// Such as `9×9 puzzle` or `6×6 diagonal killer puzzle`.
pub fn description(shape: Shape, rules: RuleList) -> String {
    if rules.is_empty() { format!("{shape} puzzle") } else { format!("{shape} {rules} puzzle") }
}

impl fmt::Display for PuzzleRequest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.level, description(self.shape, self.rules))?;
        self.technique.map_or(Ok(()), |technique| write!(f, " that needs {}", technique.id))
    }
}

impl PuzzleRequest {
    /// A classic puzzle.
    pub fn new(shape: Shape, level: Level) -> Self {
        let (rules, symmetry) = (RuleList::default(), Symmetry::default());
        Self { shape, rules, level, technique: None, symmetry, time_limit: None }
    }

    /// An easy puzzle also has to feel easy. Singles alone can take long to find.
    pub fn for_playing(shape: Shape, rules: RuleList, level: Level) -> Self {
        let limit = Minutes(EASY_MINUTES_PER_CELL * shape.cells().len() as f64);
        let time_limit = (level == Level::Easy && !rules.has(Rule::Killer)).then_some(limit);
        Self { rules, time_limit, ..Self::new(shape, level) }
    }

    /// A puzzle that needs the technique, under the rule with which that is taught.
    pub fn teaching(shape: Shape, technique: &'static Technique) -> Self {
        let classic = Self { technique: Some(technique), ..Self::new(shape, technique.level) };
        classic.under(RuleList::default())
    }

    /// The same under these rules, and under its technique's if they do not allow that.
    pub fn under(self, rules: RuleList) -> Self {
        let unsuited =
            self.technique.filter(|&it| objection(self.shape, rules, Some(it)).is_some());
        let implied = unsuited.and_then(Technique::rule);
        Self { rules: rules.iter().chain(implied).collect(), ..self }
    }

    /// Refuses what no amount of trying would make.
    pub fn check(&self) -> Result<(), GenerateError> {
        let reason = match (objection(self.shape, self.rules, self.technique), self.technique) {
            (Some(objection), _) => objection,
            (_, Some(technique)) if technique.level > self.level => {
                format!("{} is a {} technique", technique.id, technique.level)
            }
            _ if self.rules.is_empty() && self.shape.side() == 4 && self.level > Level::Easy => {
                "singles solve every 4×4".into()
            }
            _ => return Ok(()),
        };
        Err(GenerateError(format!("there is no {self}: {reason}")))
    }

    fn attempts(&self) -> u32 {
        let [small, usual, large] = KILLER_ATTEMPTS;
        match (self.rules.has(Rule::Killer), self.shape.side()) {
            (true, ..=6) => small,
            (true, ..=9) => usual,
            (true, _) => large,
            (false, 10..) => LARGE_ATTEMPTS,
            _ if self.rules.is_empty() => ATTEMPTS,
            _ => VARIANT_ATTEMPTS,
        }
    }

    /// Makes the puzzle. It calls `attempted` after each try, so that progress can be shown.
    pub fn generate(
        &self,
        random: &mut Random,
        cancel: &Cancel,
        attempted: &dyn Fn(u32),
    ) -> Result<Puzzle, GenerateError> {
        self.check()?;
        let is_lasting = self.rules.has(Rule::Jigsaw) && !self.rules.has(Rule::Killer);
        let mut solution = None;
        for attempt in (1..=self.attempts()).take_while(|_| !cancel.is_raised()) {
            let givens = self.pooled(attempt, random).or_else(|| {
                let kept =
                    solution.take().filter(|_| is_lasting && attempt % ATTEMPTS_PER_LAYOUT > 0);
                solution = kept.or_else(|| solution::of(self, random, cancel));
                self.set(solution.as_ref()?, random, cancel)
            });
            if let Some(puzzle) = givens.map(Puzzle::new)
                && self.walk(&puzzle, cancel).is_some_and(|walk| self.is_met_by(&walk))
            {
                return Ok(puzzle);
            }
            attempted(attempt);
        }
        let tries = figure(self.attempts().into());
        Err(GenerateError(format!(
            "no {self} turned up in {tries} tries: at this size it is very rare, or impossible"
        )))
    }

    /// Once a technique has proved rare, every other try is a puzzle of the pool in disguise.
    fn pooled(&self, attempt: u32, random: &mut Random) -> Option<Grid> {
        let technique =
            self.technique.filter(|_| attempt > FRESH_ATTEMPTS && self.rules.is_empty())?;
        let usual = Rules::classic(self.shape).as_usual()?;
        let pooled = pool::pick(technique, random).filter(|_| attempt.is_multiple_of(2))?;
        Some(Shuffle::new(usual, random).grid(&pooled))
    }

    /// The techniques that the puzzle may need.
    fn ceiling(&self) -> Repertoire {
        match self.technique {
            // A killer has no givens, so it cannot do without any of the easy techniques.
            Some(technique) if self.level == Level::Easy && !self.rules.has(Rule::Killer) => {
                Repertoire::through(technique)
            }
            _ => Repertoire::up_to(self.level),
        }
    }

    /// The walkthrough, if the puzzle is no harder than was asked.
    fn walk(&self, puzzle: &Puzzle, cancel: &Cancel) -> Option<Walkthrough> {
        let start = Position::with_solutions(puzzle.clone(), Solutions::One);
        let walk = start.allowing(self.ceiling()).walkthrough(cancel)?;
        let is_in_time = || self.time_limit.is_none_or(|limit| walk.minutes() <= limit);
        (walk.ending == Some(Ending::Solved) && is_in_time()).then_some(walk)
    }

    fn is_met_by(&self, walk: &Walkthrough) -> bool {
        self.is_met_with(walk.steps().iter().map(|step| step.technique))
    }

    fn is_met_with(&self, mut used: impl Iterator<Item = &'static Technique> + Clone) -> bool {
        used.clone().map(|technique| technique.level).max().unwrap_or(Level::Easy) == self.level
            && self.technique.is_none_or(|wanted| used.any(|technique| technique.id == wanted.id))
    }

    /// One try: a puzzle with these rules and one solution, which may miss its level or technique.
    /// Only a jigsaw or a killer can come to nothing.
    pub fn dig(&self, random: &mut Random, cancel: &Cancel) -> Option<Grid> {
        self.set(&solution::of(self, random, cancel)?, random, cancel)
    }

    fn set(&self, solution: &Grid, random: &mut Random, cancel: &Cancel) -> Option<Grid> {
        match self.rules.has(Rule::Killer) {
            true => killer::set(self, solution, random, cancel),
            false => Some(self.thin_out(solution.clone(), random, cancel)),
        }
    }

    /// Takes givens out of a full grid, as long as exactly one solution remains.
    fn thin_out(&self, mut grid: Grid, random: &mut Random, cancel: &Cancel) -> Grid {
        let mut orbits = self.symmetry.orbits(self.shape);
        orbits.shuffle(random);
        // A large grid that is dug to the bottom is far too hard, so its level is watched as it goes.
        let watched = is_large(self.shape) || self.level == Level::Easy;
        for orbit in orbits.into_iter().take_while(|_| !cancel.is_raised()) {
            let mut dug = grid.clone();
            for cell in orbit {
                dug[cell] = None;
            }
            if !has_one_solution(&dug, cancel) {
                continue;
            }
            if watched {
                let Some(walk) = self.walk(&Puzzle::new(dug.clone()), cancel) else { continue };
                if self.level > Level::Easy && self.is_met_by(&walk) {
                    return dug;
                }
            }
            grid = dug;
        }
        grid
    }
}

/// Whether it is larger than 9×9, so that a search can take long.
fn is_large(shape: Shape) -> bool {
    shape.side() > Shape::USUAL.side()
}

fn has_one_solution(givens: &Grid, cancel: &Cancel) -> bool {
    if !is_large(givens.shape()) && givens.rules().as_classic().is_some() {
        return search::count(&Puzzle::new(givens.clone()), 2) == 1;
    }
    let verdict = Verdict::of(&Board::new(givens), &Budget::new(UNIQUENESS_WORK, cancel));
    verdict.is_some_and(|verdict| verdict.solutions() == Solutions::One)
}
