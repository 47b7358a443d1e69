//! New puzzles: fill a grid at random, take givens out while one solution remains, and keep the
//! result if its walkthrough is what was asked for.

#[cfg(feature = "pool-tool")]
mod around;
pub mod pool;
#[cfg(feature = "pool-tool")]
mod remake;
mod shuffle;

use std::fmt;

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

#[cfg(feature = "pool-tool")]
pub use remake::remake_pool;
pub use shuffle::Shuffle;

use crate::budget::{Budget, Cancel};
use crate::explain::figure;
use crate::grid::{Board, Candidate, Cell, CellSet, Grid, Puzzle, Rules, Shape};
use crate::logic::{Level, Repertoire, Technique};
use crate::search;
use crate::solve::{Ending, Minutes, Position, Solutions, Verdict, Walkthrough};

/// Guesses allowed for one test of uniqueness beyond 9×9. Past that, the given simply stays.
const UNIQUENESS_WORK: u64 = 5_000;
/// Fresh 9×9 puzzles tried for a technique before the pool is turned to.
const FRESH_ATTEMPTS: u32 = 1_500;

/// Tries before a request is given up, up to 9×9.
const ATTEMPTS: u32 = 30_000;
/// Tries before a request for a larger grid is given up. Each takes far longer.
const LARGE_ATTEMPTS: u32 = 60;
/// It allows a 9×9 about four minutes.
const EASY_MINUTES_PER_CELL: f64 = 0.05;
/// Digits scattered for each row of an empty grid, before search completes it.
const SCATTERED_PER_ROW: usize = 2;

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

/// The pattern that the givens form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// The pattern of givens is the same upside down.
    #[default]
    Rotational,
    /// Any pattern will do.
    None,
}

/// What kind of puzzle to make.
#[derive(Clone, Copy)]
pub struct PuzzleRequest {
    pub shape: Shape,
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
pub struct GenerateError(String);

impl GenerateError {
    pub(crate) fn side(side: usize) -> Self {
        Self(format!(
            "there is no grid of side {side}: the sides are 4, 6, 8, 9, 10, 12, 14, 15 and 16"
        ))
    }
}

impl fmt::Display for PuzzleRequest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} puzzle", self.level, self.shape)?;
        self.technique.map_or(Ok(()), |technique| write!(f, " that needs {}", technique.id))
    }
}

impl PuzzleRequest {
    pub fn new(shape: Shape, level: Level) -> Self {
        Self { shape, level, technique: None, symmetry: Symmetry::default(), time_limit: None }
    }

    /// The same, but an easy puzzle also has to feel easy. Singles alone can take long to find.
    pub fn for_playing(shape: Shape, level: Level) -> Self {
        let limit = Minutes(EASY_MINUTES_PER_CELL * shape.cells().len() as f64);
        Self { time_limit: (level == Level::Easy).then_some(limit), ..Self::new(shape, level) }
    }

    pub fn teaching(shape: Shape, technique: &'static Technique) -> Self {
        Self { technique: Some(technique), ..Self::new(shape, technique.level) }
    }

    /// Refuses what no amount of trying would make.
    pub fn check(&self) -> Result<(), GenerateError> {
        let reason = match self.technique {
            Some(technique) if technique.level > self.level => {
                format!("{} is a {} technique", technique.id, technique.level)
            }
            _ if self.shape.side() == 4 && self.level > Level::Easy => {
                "singles solve every 4×4".into()
            }
            _ => return Ok(()),
        };
        Err(GenerateError(format!("there is no {self}: {reason}")))
    }

    fn attempts(&self) -> u32 {
        if is_large(self.shape) { LARGE_ATTEMPTS } else { ATTEMPTS }
    }

    fn rules(&self) -> &'static Rules {
        Rules::classic(self.shape)
    }

    /// Makes the puzzle. It calls `attempted` after each try, so that progress can be shown.
    pub fn generate(
        &self,
        random: &mut Random,
        cancel: &Cancel,
        attempted: &dyn Fn(u32),
    ) -> Result<Puzzle, GenerateError> {
        self.check()?;
        for attempt in (1..=self.attempts()).take_while(|_| !cancel.is_raised()) {
            let rare =
                self.technique.filter(|_| attempt > FRESH_ATTEMPTS).zip(self.rules().as_usual());
            let givens = match rare
                .and_then(|(technique, usual)| Some((pool::pick(technique, random)?, usual)))
            {
                Some((pooled, usual)) if attempt.is_multiple_of(2) => {
                    Shuffle::new(usual, random).grid(&pooled)
                }
                _ => self.dig(random, cancel),
            };
            let puzzle = Puzzle::new(givens);
            if self.walk(&puzzle, cancel).is_some_and(|walk| self.is_met_by(&walk)) {
                return Ok(puzzle);
            }
            attempted(attempt);
        }
        let tries = figure(self.attempts().into());
        Err(GenerateError(format!(
            "no {self} turned up in {tries} tries: at this size it is very rare, or impossible"
        )))
    }

    /// The walkthrough, if the puzzle is no harder than was asked.
    fn walk(&self, puzzle: &Puzzle, cancel: &Cancel) -> Option<Walkthrough> {
        let ceiling = match self.technique {
            Some(technique) if self.level == Level::Easy => Repertoire::through(technique),
            _ => Repertoire::up_to(self.level),
        };
        let start = Position::with_solutions(puzzle.clone(), Solutions::One);
        let walk = start.allowing(ceiling).walkthrough(cancel)?;
        let is_in_time = || self.time_limit.is_none_or(|limit| walk.minutes() <= limit);
        (walk.ending == Some(Ending::Solved) && is_in_time()).then_some(walk)
    }

    fn is_met_by(&self, walk: &Walkthrough) -> bool {
        let uses =
            |wanted: &Technique| walk.steps().iter().any(|step| step.technique.id == wanted.id);
        walk.level() == self.level && self.technique.is_none_or(uses)
    }

    /// Fills a grid and takes givens out of it, as long as exactly one solution remains.
    pub fn dig(&self, random: &mut Random, cancel: &Cancel) -> Grid {
        let mut grid = full_grid(self.rules(), random);
        let mut orbits: Vec<_> =
            self.shape.cells().iter().filter_map(|cell| self.orbit(cell)).collect();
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

    /// The cells that go together with this one, if it is the first of them.
    fn orbit(&self, cell: Cell) -> Option<CellSet> {
        let last = self.shape.side() - 1;
        let partner = match self.symmetry {
            Symmetry::Rotational => Cell::new(last - cell.row(), last - cell.col()),
            Symmetry::None => cell,
        };
        (cell <= partner).then(|| [cell, partner].into())
    }
}

/// Whether it is larger than 9×9, so that a search can take long.
fn is_large(shape: Shape) -> bool {
    shape.side() > Shape::USUAL.side()
}

fn has_one_solution(givens: &Grid, cancel: &Cancel) -> bool {
    if !is_large(givens.shape()) {
        return search::count(&Puzzle::new(givens.clone()), 2) == 1;
    }
    let verdict = Verdict::of(&Board::new(givens), &Budget::new(UNIQUENESS_WORK, cancel));
    verdict.is_some_and(|verdict| verdict.solutions() == Solutions::One)
}

/// Scatters a few digits at random, and lets the search do the rest.
fn full_grid(rules: &Rules, random: &mut Random) -> Grid {
    loop {
        let mut board = Board::new(&Grid::empty(rules));
        for cell in rules.cells().iter().sample(random, SCATTERED_PER_ROW * rules.side()) {
            if let Some(digit) = board.marks(cell).iter().choose(random) {
                board.place(Candidate::new(cell, digit));
            }
        }
        let verdict = Verdict::of(&board, &Budget::new(UNIQUENESS_WORK, &Cancel::default()));
        if let Some(solution) = verdict.and_then(|mut verdict| verdict.found.pop()) {
            let shuffle = rules.as_classic().map(|classic| Shuffle::new(classic, random));
            return shuffle.map(|shuffle| shuffle.grid(&solution)).unwrap_or(solution);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::reference;

    fn generate(request: PuzzleRequest, seed: u64) -> Result<Puzzle, GenerateError> {
        request.generate(&mut random(seed, 0), &Cancel::default(), &|_| ())
    }

    #[test]
    fn puzzles_are_proper_symmetric_of_their_level_and_follow_their_seed() {
        let sizes = [
            (4, Level::Easy),
            (6, Level::Medium),
            (8, Level::Hard),
            (12, Level::Medium),
            (16, Level::Easy),
        ];
        for (side, level) in sizes.into_iter().chain(Level::ALL.map(|level| (9, level))) {
            let request = PuzzleRequest::new(Shape::with_side(side)[0], level);
            let puzzle = generate(request, 7).unwrap();
            assert_eq!(Walkthrough::of(&puzzle, Solutions::One, Repertoire::all()).level(), level);
            assert!(side > 9 || reference::count(&puzzle.givens, 2) == 1);
            let pattern: Vec<_> = puzzle.givens.line().chars().map(|c| c == '.').collect();
            assert!(pattern.iter().eq(pattern.iter().rev()));
            assert!(
                side != 6
                    || (generate(request, 7) == Ok(puzzle.clone())
                        && generate(request, 8) != Ok(puzzle))
            );
        }
    }

    #[test]
    fn an_easy_puzzle_to_play_is_quicker_than_one_that_is_dug_to_the_bottom() {
        let minutes = |request, seed| {
            let puzzle = generate(request, seed).unwrap();
            Walkthrough::of(&puzzle, Solutions::One, Repertoire::all()).minutes().0
        };
        let slowest = |request| (0..8).map(|seed| minutes(request, seed)).fold(0.0, f64::max);
        assert!(slowest(PuzzleRequest::for_playing(Shape::USUAL, Level::Easy)) <= 4.05);
        assert!(slowest(PuzzleRequest::new(Shape::USUAL, Level::Easy)) > 4.05);
    }

    #[test]
    fn an_impossible_request_is_refused_with_its_reason() {
        let request =
            PuzzleRequest::teaching(Shape::with_side(4)[0], Technique::named("jellyfish").unwrap());
        assert_eq!(
            generate(request, 1).unwrap_err().0,
            "there is no hard 4×4 puzzle that needs jellyfish: singles solve every 4×4"
        );
    }

    #[test]
    fn singles_do_solve_every_proper_4x4() {
        // Every full 4×4 is a shuffle of one of these two.
        for full in
            ["1234341221434321", "1234341223414123"].map(|line| crate::testing::puzzle(line).givens)
        {
            for kept in 0..=u16::MAX {
                let values = full
                    .placed()
                    .enumerate()
                    .map(|(i, placed)| (kept >> i & 1 == 1).then_some(placed.digit));
                let puzzle = Puzzle::new(Grid::from_values(full.rules(), values));
                // More givens only help, and a puzzle that has no spare one has at most six.
                if kept.count_ones() <= 6 && reference::count(&puzzle.givens, 2) == 1 {
                    let walk =
                        Walkthrough::of(&puzzle, Solutions::One, Repertoire::up_to(Level::Easy));
                    assert_eq!(walk.ending, Some(Ending::Solved));
                }
            }
        }
    }
}
