//! The record of a refutation, trimmed to the moves that its contradiction needs.

use super::trial::Trial;
use crate::grid::Geometry;
use crate::logic::techniques::prelude::*;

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

    /// Works back from the contradiction, keeping one cause for each option that had to go.
    pub fn trimmed(self, base: &Trial) -> Self {
        let geometry = base.geometry();
        let mut needed = vec![false; self.moves.len()];
        for at in (0..=self.moves.len()).rev() {
            let premises = match self.moves.get(at) {
                None => vec![self.broken],
                Some(step) if needed[at] => step.premises(),
                Some(_) => continue,
            };
            for option in premises.into_iter().flat_map(|premise| base.options(premise)) {
                let causes =
                    (0..at).filter(|&earlier| self.moves[earlier].rules_out(option, geometry));
                if !self.assumed.rules_out(option, geometry)
                    && let Some(cause) = causes.min_by_key(|&c| !needed[c])
                {
                    needed[cause] = true;
                }
            }
        }
        let moves =
            self.moves.into_iter().zip(needed).filter_map(|(step, needed)| needed.then_some(step));
        Self { moves: moves.collect(), ..self }
    }
}
