//! Turns a dead end into a clause that keeps the search out of every dead end like it.
//!
//! The conflict's literals are replaced by their reasons, latest first, until just one is left that
//! failed since the last guess (the *first unique implication point*). The others failed earlier,
//! so at that earlier depth the clause already forces this one.

use super::choice::Blame;
use super::clauses::Clauses;
use super::cover::{Cover, Literal};
use super::trail::{Conflict, Depth, Reason, Trail};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from literals that are.
    Covered,
    Uncovered,
}

/// Working space, kept from one dead end to the next.
pub struct Analysis {
    /// For each candidate.
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    clause: Vec<Literal>,
}

/// A learned clause.
pub struct Learned<'a> {
    /// The literal that it forces, then the latest to fail of the others, then the rest.
    pub literals: &'a [Literal],
    /// The least depth at which it forces the first.
    pub depth: Depth,
    pub glue: usize,
}

impl Analysis {
    pub fn new(cover: &Cover) -> Self {
        let marks = vec![Mark::Unseen; cover.candidates.len()];
        Self { marks, marked: Vec::new(), clause: Vec::new() }
    }

    pub fn learn(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        blame: &mut Blame,
    ) -> Learned<'_> {
        self.resolve(conflict, trail, clauses);
        blame.charge(trail.cover, &self.marked);
        self.shorten(trail, clauses);
        self.marked.drain(..).for_each(|literal| self.marks[literal.candidate()] = Mark::Unseen);

        let depth = |literal: &Literal| trail.cause(*literal).depth;
        self.clause[1..].sort_by_key(|literal| std::cmp::Reverse(depth(literal)));
        Learned {
            literals: &self.clause,
            depth: self.clause.get(1).map_or(0, depth),
            glue: self.clause.chunk_by(|a, b| depth(a) == depth(b)).count(),
        }
    }

    fn resolve(&mut self, conflict: Conflict, trail: &Trail, clauses: &mut Clauses) {
        self.clause.clear();
        self.clause.push(Literal::default());
        let mut pending = match conflict {
            Conflict::Rivals(one, other) => self.include(&[!one, !other], trail),
            Conflict::Unmet(demand) => self.include(trail.cover.options(demand).as_slice(), trail),
            Conflict::Crowded(literals) => self.include(&literals, trail),
            Conflict::Clause(id) => {
                clauses.mark_used(id);
                self.include(clauses.literals(id), trail)
            }
        };
        for &fact in trail.facts().iter().rev() {
            if self.marks[fact.candidate()] == Mark::Unseen {
                continue;
            }
            pending -= 1;
            if pending == 0 {
                self.clause[0] = !fact;
                return;
            }
            let reason = trail.cause(fact).reason;
            if let Reason::Clause(id) = reason {
                clauses.mark_used(id);
            }
            pending += with_literals(reason, trail, clauses, |failed| self.include(failed, trail));
        }
    }

    /// Takes in failed literals. Returns how many new ones failed since the last guess.
    fn include(&mut self, failed: &[Literal], trail: &Trail) -> usize {
        let mut recent = 0;
        for &literal in failed {
            let depth = trail.cause(literal).depth;
            if depth > 0 && self.marks[literal.candidate()] == Mark::Unseen {
                self.mark(literal, Mark::Covered);
                if depth == trail.depth() { recent += 1 } else { self.clause.push(literal) }
            }
        }
        recent
    }

    /// Drops the literals whose failure follows from that of the others.
    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) {
        let mut clause = std::mem::take(&mut self.clause);
        let forced = clause[0];
        clause.retain(|&literal| literal == forced || !self.follows(literal, trail, clauses));
        self.clause = clause;
    }

    fn follows(&mut self, literal: Literal, trail: &Trail, clauses: &Clauses) -> bool {
        let reason = trail.cause(literal).reason;
        reason != Reason::Assumed
            && with_literals(reason, trail, clauses, |failed| {
                failed.iter().all(|&other| other == !literal || self.covers(other, trail, clauses))
            })
    }

    fn covers(&mut self, literal: Literal, trail: &Trail, clauses: &Clauses) -> bool {
        if trail.cause(literal).depth == 0 {
            return true;
        }
        if self.marks[literal.candidate()] == Mark::Unseen {
            let follows = self.follows(literal, trail, clauses);
            self.mark(literal, if follows { Mark::Covered } else { Mark::Uncovered });
        }
        self.marks[literal.candidate()] == Mark::Covered
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.candidate()] = mark;
        self.marked.push(literal);
    }
}

/// Shows `visit` the literals whose failure forced a fact. The fact itself may be among them.
fn with_literals<T>(
    reason: Reason,
    trail: &Trail,
    clauses: &Clauses,
    visit: impl FnOnce(&[Literal]) -> T,
) -> T {
    let rival;
    visit(match reason {
        Reason::Assumed => &[],
        Reason::Rival(placed) => {
            rival = [!placed];
            &rival
        }
        Reason::Single(demand) => trail.cover.options(demand).as_slice(),
        Reason::Clause(id) => clauses.literals(id),
    })
}
