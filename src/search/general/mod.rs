//! The search for every shape: backtracking that learns from its dead ends.
//!
//! Plain depth-first search can meet one contradiction again under every guess that has nothing to
//! do with it, which on 16×16 takes hours. This is conflict-driven clause learning, as in a SAT
//! solver, but with Sudoku's own rules built in rather than written out as clauses.

mod analysis;
mod choice;
mod clauses;
mod cover;
mod pigeonhole;
mod trail;

use super::tally::Tally;
use crate::budget::{Flow, GO_ON};
use crate::grid::{Board, Grid};
use analysis::Analysis;
use choice::Blame;
use clauses::Clauses;
use cover::Cover;
use pigeonhole::Pigeonholes;
use trail::{Conflict, Depth, Reason, Trail};

/// Dead ends between fresh starts, which let an unlucky early guess be taken back.
const RESTART: u64 = 100;

/// Clauses kept at first, and how many more after each time that half are forgotten.
const MEMORY: usize = 2000;
const MEMORY_GROWTH: usize = 100;

struct Search<'a> {
    board: &'a Board,
    trail: Trail<'a>,
    clauses: Clauses,
    analysis: Analysis,
    blame: Blame,
    /// Set up only once the puzzle has proved hard.
    pigeonholes: Option<Pigeonholes>,
    /// The guesses up to this depth record which solutions are counted already, so they are taken
    /// back only once they are exhausted. Counting then needs no memory for each solution.
    floor: Depth,
    memory: usize,
}

pub fn search(board: &Board, tally: &mut Tally) -> Flow {
    let cover = board.grid().clashes().next().is_none().then(|| Cover::new(board));
    let Some(cover) = cover.flatten() else {
        tally.dead_end();
        return GO_ON;
    };
    let mut search = Search {
        board,
        pigeonholes: None,
        trail: Trail::new(&cover),
        clauses: Clauses::new(&cover),
        analysis: Analysis::new(&cover),
        blame: Blame::new(&cover),
        floor: 0,
        memory: MEMORY,
    };
    search.run(tally)
}

impl Search<'_> {
    fn run(&mut self, tally: &mut Tally) -> Flow {
        loop {
            if let Err(conflict) = self.propagate() {
                tally.dead_end();
                if self.trail.depth() > self.floor {
                    self.learn(conflict);
                    self.tidy(tally.effort().dead_ends);
                    continue;
                }
            } else if let Some(guess) = self.blame.choose(&self.trail) {
                tally.guess()?;
                self.trail.guess(guess);
                continue;
            } else {
                tally.solution(|| self.solution())?;
            }
            if self.trail.depth() == 0 {
                return GO_ON;
            }
            self.reverse_last_guess();
        }
    }

    /// Draws what follows. At a dead end, the last guess is one that the conflict rests on.
    fn propagate(&mut self) -> Result<(), Conflict> {
        self.clauses.propagate(&mut self.trail)?;
        let crowded = self.pigeonholes.as_ref().and_then(|holes| holes.overcrowded(&self.trail));
        let Some(literals) = crowded else { return Ok(()) };
        let depths = literals.iter().map(|&literal| self.trail.cause(literal).depth);
        self.back_to(depths.fold(self.floor, Depth::max));
        Err(Conflict::Crowded(literals))
    }

    /// Learns a clause, and goes back to the first guess after which it has something to say.
    fn learn(&mut self, conflict: Conflict) {
        let lesson = self.analysis.learn(conflict, &self.trail, &mut self.clauses, &mut self.blame);
        self.trail.back_to(lesson.depth.max(self.floor));
        self.clauses.rewind(&self.trail);
        let clause = self.clauses.add(lesson.literals, lesson.glue);
        self.trail.assert(lesson.literals[0], Reason::Clause(clause));
    }

    fn tidy(&mut self, dead_ends: u64) {
        if dead_ends.is_multiple_of(RESTART) {
            self.back_to(self.floor);
            self.pigeonholes.get_or_insert_with(|| Pigeonholes::new(self.board, self.trail.cover));
        }
        if self.clauses.len() > self.memory {
            self.clauses.forget_half(&self.trail);
            self.memory += MEMORY_GROWTH;
        }
    }

    /// Every solution under the last guess is counted, so those that are left are without it.
    fn reverse_last_guess(&mut self) {
        let guess = self.trail.guess_at(self.trail.depth());
        self.floor = self.trail.depth() - 1;
        self.back_to(self.floor);
        self.trail.assert(!guess, Reason::Assumed);
    }

    fn back_to(&mut self, depth: Depth) {
        self.trail.back_to(depth);
        self.clauses.rewind(&self.trail);
    }

    fn solution(&self) -> Grid {
        let mut grid = self.board.grid().clone();
        for fact in self.trail.facts().iter().filter(|fact| fact.is_placed()) {
            let placed = self.trail.cover.candidates[fact.candidate()];
            grid[placed.cell] = Some(placed.digit);
        }
        grid
    }
}
