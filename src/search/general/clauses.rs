//! What the search has learned from its dead ends: clauses, of which one literal must hold.
//!
//! A clause can force nothing while two of its literals are not false. So it *watches* two, kept at
//! its front, and is looked at only when one of them fails.

use std::ops::Range;

use super::cover::{ByLiteral, Cover, Literal};
use super::trail::{Conflict, Reason, Trail};

/// Added to the time for which each clause has lain idle, so that glue counts among fresh ones too.
const GRACE: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClauseId(u32);

struct Clause {
    span: Range<usize>,
    /// The number of depths among its literals when it was learned. The fewer, the more useful.
    glue: usize,
    /// When it last took part in a conflict.
    used: u64,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another of its literals. While that holds, the clause need not be fetched.
    blocker: Literal,
}

pub struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    watches: ByLiteral<Vec<Watch>>,
    /// Numbers of forgotten clauses, for reuse.
    free: Vec<ClauseId>,
    /// The facts before this one have been shown to the clauses.
    settled: usize,
    /// The number of clauses ever learned.
    clock: u64,
}

impl Clauses {
    pub fn new(cover: &Cover) -> Self {
        Self {
            clauses: Vec::new(),
            literals: Vec::new(),
            watches: ByLiteral::new(cover, Vec::new()),
            free: Vec::new(),
            settled: 0,
            clock: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.clauses.len() - self.free.len()
    }

    pub fn literals(&self, id: ClauseId) -> &[Literal] {
        &self.literals[self.clauses[id.0 as usize].span.clone()]
    }

    pub fn mark_used(&mut self, id: ClauseId) {
        self.clauses[id.0 as usize].used = self.clock;
    }

    /// Adds a clause. Its first two literals must be the last to have failed.
    pub fn add(&mut self, literals: &[Literal], glue: usize) -> ClauseId {
        self.clock += 1;
        let span = self.literals.len()..self.literals.len() + literals.len();
        self.literals.extend_from_slice(literals);
        let clause = Clause { span, glue, used: self.clock };
        let id = self.free.pop().unwrap_or(ClauseId(self.clauses.len() as u32));
        match self.clauses.get_mut(id.0 as usize) {
            Some(slot) => *slot = clause,
            None => self.clauses.push(clause),
        }
        if let &[first, second, ..] = literals {
            self.watches[first].push(Watch { clause: id, blocker: second });
            self.watches[second].push(Watch { clause: id, blocker: first });
        }
        id
    }

    /// To be called when the trail has become shorter.
    pub fn rewind(&mut self, trail: &Trail) {
        self.settled = self.settled.min(trail.facts().len());
    }

    /// Draws all that follows from the new facts. Singles are cheaper, so they go first.
    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        loop {
            trail.draw_singles()?;
            let known = trail.facts().len();
            while trail.facts().len() == known {
                let Some(&fact) = trail.facts().get(self.settled) else { return Ok(()) };
                self.settled += 1;
                if !self.watches[!fact].is_empty() {
                    self.visit_watchers(!fact, trail)?;
                }
            }
        }
    }

    fn visit_watchers(&mut self, failed: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[failed]);
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            if trail.holds(watch.blocker) || result.is_err() {
                return true;
            }
            let literals = &mut self.literals[self.clauses[watch.clause.0 as usize].span.clone()];
            let other = if literals[0] == failed { literals[1] } else { literals[0] };
            watch.blocker = other;
            if trail.holds(other) {
                return true;
            }
            literals[0] = other;
            if let Some(spare) = literals[2..].iter_mut().find(|spare| !trail.holds(!**spare)) {
                let spare = std::mem::replace(spare, failed);
                literals[1] = spare;
                self.watches[spare].push(*watch);
                return false;
            }
            literals[1] = failed;
            if trail.holds(!other) {
                result = Err(Conflict::Clause(watch.clause));
            } else {
                trail.assert(other, Reason::Clause(watch.clause));
            }
            true
        });
        self.watches[failed] = watches;
        result
    }

    /// Forgets the less useful half, except those on which a present fact rests.
    pub fn forget_half(&mut self, trail: &Trail) {
        let mut idle: Vec<_> = (0..self.clauses.len() as u32).map(ClauseId).collect();
        idle.retain(|&id| {
            self.literals(id).first().is_some_and(|&first| {
                !trail.holds(first) || trail.cause(first).reason != Reason::Clause(id)
            })
        });
        idle.sort_by_key(|id| {
            let clause = &self.clauses[id.0 as usize];
            (self.clock - clause.used + GRACE) * clause.glue as u64
        });
        for id in idle.split_off(idle.len() / 2) {
            self.clauses[id.0 as usize].span = 0..0;
            self.free.push(id);
        }
        for watches in self.watches.iter_mut() {
            watches.retain(|watch| !self.clauses[watch.clause.0 as usize].span.is_empty());
        }
        let old = std::mem::take(&mut self.literals);
        for clause in &mut self.clauses {
            let start = self.literals.len();
            self.literals.extend_from_slice(&old[clause.span.clone()]);
            clause.span = start..self.literals.len();
        }
    }
}
