//! The search for any houses: backtracking that learns from its dead ends.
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

/// Dead ends before the first fresh start, which lets an unlucky early guess be taken back. Each
/// later one waits until there have been half as many again.
const FIRST_RESTART: u64 = 100;

/// Clauses kept at first, how many more after each time that half are forgotten, and at most.
const FIRST_MEMORY: usize = 2000;
const MEMORY_GROWTH: usize = 100;
const MOST_MEMORY: usize = 30_000;

struct Search<'a> {
    givens: &'a Grid,
    trail: Trail<'a>,
    clauses: Clauses,
    pigeonholes: Pigeonholes<'a>,
    analysis: Analysis,
    blame: Blame,
    /// The guesses up to this depth record which solutions are counted already, so they are taken
    /// back only once they are exhausted. Counting then needs no memory for each solution.
    floor: Depth,
    dead_ends: u64,
    next_restart: u64,
    memory: usize,
}

pub fn search(board: &Board, tally: &mut Tally) -> Flow {
    let cover = board.grid().clashes().next().is_none().then(|| Cover::new(board));
    let Some(cover) = cover.flatten() else {
        tally.dead_end();
        return GO_ON;
    };
    let mut search = Search {
        givens: board.grid(),
        trail: Trail::new(&cover),
        clauses: Clauses::new(&cover),
        pigeonholes: Pigeonholes::new(board),
        analysis: Analysis::new(&cover),
        blame: Blame::new(&cover),
        floor: 0,
        dead_ends: 0,
        next_restart: FIRST_RESTART,
        memory: FIRST_MEMORY,
    };
    search.run(tally)
}

impl Search<'_> {
    fn run(&mut self, tally: &mut Tally) -> Flow {
        loop {
            if let Err(conflict) = self.propagate() {
                tally.dead_end();
                self.dead_ends += 1;
                tally.persevere(self.dead_ends)?;
                if self.trail.depth() > self.floor {
                    self.learn(conflict);
                    self.tidy();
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
        let Some(literals) = self.pigeonholes.check(&self.trail, self.dead_ends) else {
            return Ok(());
        };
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

    fn tidy(&mut self) {
        if self.dead_ends >= self.next_restart {
            self.next_restart = self.dead_ends + self.dead_ends / 2;
            self.back_to(self.floor);
        }
        if self.clauses.len() > self.memory {
            self.clauses.forget_half(&self.trail);
            self.memory = MOST_MEMORY.min(self.memory + MEMORY_GROWTH);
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
        let mut grid = self.givens.clone();
        for fact in self.trail.facts().iter().filter(|fact| fact.is_placed()) {
            let placed = self.trail.cover.candidates[fact.candidate()];
            grid[placed.cell] = Some(placed.digit);
        }
        grid
    }
}
