//! What the search holds true at present, in order, and why.

use super::clauses::ClauseId;
use super::cover::{ByLiteral, Cover, Demand, Literal, Seat};

/// The number of guesses on which a fact may rest.
pub type Depth = u16;

/// Why a literal holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is a guess, the other side of a guess that is exhausted, or true from the start.
    Assumed,
    /// It is ruled out by this placement.
    Rival(Literal),
    /// It is the last option of this demand.
    Single(Demand),
    /// It is the last literal of this learned clause.
    Clause(ClauseId),
}

/// Literals of which one must hold, though all are false.
#[derive(Debug)]
pub enum Conflict {
    /// These two placements rule each other out.
    Rivals(Literal, Literal),
    Unmet(Demand),
    Clause(ClauseId),
    /// Some demands have too little room, and these placements would have made more.
    Crowded(Vec<Literal>),
}

#[derive(Clone, Copy)]
pub struct Cause {
    pub depth: Depth,
    pub reason: Reason,
}

pub struct Trail<'a> {
    pub cover: &'a Cover,
    facts: Vec<Literal>,
    holds: ByLiteral<bool>,
    /// For each candidate that is decided.
    causes: Vec<Cause>,
    /// For each demand: see [`Self::open`].
    open: Vec<u16>,
    /// Where each guess stands in `facts`.
    guesses: Vec<usize>,
    /// `open` before each guess. Copying it back is quicker than undoing facts one by one.
    saved: Vec<u16>,
    /// The facts before this one have had their singles drawn.
    settled: usize,
}

impl<'a> Trail<'a> {
    pub fn new(cover: &'a Cover) -> Self {
        let mut trail = Self {
            cover,
            facts: Vec::with_capacity(cover.candidates.len()),
            holds: ByLiteral::new(cover, false),
            causes: vec![Cause { depth: 0, reason: Reason::Assumed }; cover.candidates.len()],
            open: cover.options.iter().map(|options| options.slots()).collect(),
            guesses: Vec::new(),
            saved: Vec::new(),
            settled: 0,
        };
        for options in &cover.options {
            if let &[only] = options.as_slice()
                && !trail.holds(only)
            {
                trail.assert(only, Reason::Assumed);
            }
        }
        trail
    }

    pub fn facts(&self) -> &[Literal] {
        &self.facts
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal]
    }

    pub fn cause(&self, literal: Literal) -> Cause {
        self.causes[literal.candidate()]
    }

    /// The slots of the options that are not ruled out; none once the demand is met.
    pub fn open(&self, demand: Demand) -> u16 {
        self.open[demand.index()]
    }

    pub fn open_options(&self, demand: Demand) -> impl Iterator<Item = Literal> + use<'a> {
        self.cover.options(demand).among(self.open(demand))
    }

    pub fn depth(&self) -> Depth {
        self.guesses.len() as Depth
    }

    /// The guess that led to `depth`.
    pub fn guess_at(&self, depth: Depth) -> Literal {
        self.facts[self.guesses[usize::from(depth) - 1]]
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.facts.len());
        self.saved.extend_from_slice(&self.open);
        self.assert(literal, Reason::Assumed);
    }

    /// Adds a literal whose candidate is undecided.
    #[inline]
    pub fn assert(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal] = true;
        self.causes[literal.candidate()] = Cause { depth: self.depth(), reason };
        self.facts.push(literal);
    }

    /// Takes back every guess beyond `depth`, with all that followed.
    pub fn back_to(&mut self, depth: Depth) {
        let depth = usize::from(depth);
        let Some(&kept) = self.guesses.get(depth) else { return };
        self.facts.drain(kept..).for_each(|fact| self.holds[fact] = false);
        self.settled = kept;
        self.guesses.truncate(depth);
        let demands = self.open.len();
        self.open.copy_from_slice(&self.saved[depth * demands..][..demands]);
        self.saved.truncate(depth * demands);
    }

    /// Draws every naked and hidden single that follows from the new facts.
    pub fn draw_singles(&mut self) -> Result<(), Conflict> {
        while let Some(&fact) = self.facts.get(self.settled) {
            self.settled += 1;
            if fact.is_placed() { self.rule_out_rivals(fact)? } else { self.withdraw(fact)? }
        }
        Ok(())
    }

    fn rule_out_rivals(&mut self, placed: Literal) -> Result<(), Conflict> {
        let cover = self.cover;
        for seat in cover.seats[placed.candidate()] {
            self.take(seat, placed)?;
        }
        let Some(further) = cover.further.get(placed.candidate()) else { return Ok(()) };
        further.iter().try_for_each(|&seat| self.take(seat, placed))
    }

    /// Meets a demand, which rules out its other options.
    #[inline(always)]
    fn take(&mut self, seat: Seat, placed: Literal) -> Result<(), Conflict> {
        let others = self.open[seat.demand.index()] & !seat.bit;
        for rival in self.cover.options(seat.demand).among(others) {
            if self.holds(rival) {
                return Err(Conflict::Rivals(placed, rival));
            }
            if !self.holds(!rival) {
                self.assert(!rival, Reason::Rival(placed));
            }
        }
        // The demand is met, so its losses need no further look.
        self.open[seat.demand.index()] = 0;
        Ok(())
    }

    /// Takes a candidate that is ruled out from the options of its demands.
    fn withdraw(&mut self, ruled_out: Literal) -> Result<(), Conflict> {
        let cover = self.cover;
        for seat in cover.seats[ruled_out.candidate()] {
            self.leave(seat)?;
        }
        let Some(further) = cover.further.get(ruled_out.candidate()) else { return Ok(()) };
        further.iter().try_for_each(|&seat| self.leave(seat))
    }

    #[inline(always)]
    fn leave(&mut self, seat: Seat) -> Result<(), Conflict> {
        let open = &mut self.open[seat.demand.index()];
        *open &= !seat.bit;
        if open.is_power_of_two() {
            let last = self.cover.options(seat.demand).in_slot(open.trailing_zeros() as usize);
            if self.holds(!last) {
                return Err(Conflict::Unmet(seat.demand));
            }
            if !self.holds(last) {
                self.assert(last, Reason::Single(seat.demand));
            }
        }
        Ok(())
    }
}
