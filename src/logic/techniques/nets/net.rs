//! The record of a refutation, trimmed to the moves that its contradiction needs.

use super::trial::Trial;
use crate::grid::Geometry;
use crate::logic::techniques::prelude::*;
use crate::logic::{Dependencies, Sequence};

/// Where a net's moves start in its graph of dependencies: after the assumption.
pub const FIRST_MOVE: usize = 1;

/// If `assumed` is placed, the moves follow, and leave `broken` with no option.
pub struct Net {
    pub assumed: Candidate,
    pub moves: Vec<Move>,
    pub broken: Premise,
}

pub enum Move {
    /// The premise's last option is placed.
    Forced(Candidate, Premise),
    /// A side argument rules out its own assumption.
    Refuted(Net),
}

impl Move {
    pub fn rules_out(&self, mark: Candidate, geometry: Geometry) -> bool {
        match self {
            Self::Forced(placed, _) => placed.rules_out(mark, geometry),
            Self::Refuted(side) => side.assumed == mark,
        }
    }

    fn premises(&self) -> Vec<Premise> {
        match self {
            Self::Forced(_, premise) => vec![*premise],
            Self::Refuted(side) => side.premises(),
        }
    }
}

impl Net {
    fn sides(&self) -> impl Iterator<Item = &Self> {
        self.moves
            .iter()
            .filter_map(|step| if let Move::Refuted(side) = step { Some(side) } else { None })
    }

    pub fn side_assumptions(&self) -> Vec<Candidate> {
        self.sides().map(|side| side.assumed).collect()
    }

    /// The links in which it is told: the assumption, each move, and the contradiction.
    pub fn length(&self) -> usize {
        2 + self.moves.len() + self.sides().map(|side| side.length() - 1).sum::<usize>()
    }

    pub fn premises(&self) -> Vec<Premise> {
        self.moves.iter().flat_map(Move::premises).chain([self.broken]).collect()
    }

    /// Without the moves that the contradiction does not need.
    pub fn trimmed(self, base: &Trial) -> Self {
        let contradiction = FIRST_MOVE + self.moves.len();
        let played = Played { net: &self, base };
        let dependencies = Dependencies::of(&played, contradiction + 1, [0, contradiction]);
        let moves = self.moves.into_iter().enumerate();
        let needed = moves.filter(|&(index, _)| dependencies.is_needed(FIRST_MOVE + index));
        Self { moves: needed.map(|(_, step)| step).collect(), ..self }
    }

    /// What each move rests on. The assumption comes first, and the contradiction last.
    pub fn causes(&self, base: &Trial) -> Dependencies {
        let length = FIRST_MOVE + self.moves.len() + 1;
        Dependencies::of(&Played { net: self, base }, length, 0..length)
    }
}

/// A net, on the position that it starts from.
struct Played<'a> {
    net: &'a Net,
    base: &'a Trial,
}

impl Sequence for Played<'_> {
    fn needs_gone(&self, at: usize) -> impl Iterator<Item = Candidate> {
        let premises = match at.checked_sub(FIRST_MOVE).map(|index| self.net.moves.get(index)) {
            None => Vec::new(),
            Some(Some(step)) => step.premises(),
            Some(None) => vec![self.net.broken],
        };
        premises.into_iter().flat_map(|premise| self.base.options(premise))
    }

    fn takes_away(&self, at: usize, mark: Candidate) -> bool {
        match at.checked_sub(FIRST_MOVE) {
            None => self.net.assumed.rules_out(mark, self.base.geometry()),
            Some(index) => self.net.moves[index].rules_out(mark, self.base.geometry()),
        }
    }
}
