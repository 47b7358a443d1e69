//! What a killer's sums force inside a net.

use std::sync::{Arc, OnceLock};

use crate::grid::Rules;
use crate::logic::sums::{Equation, Options};
use crate::logic::techniques::prelude::*;

/// Innies and outies of more empty cells than this are not followed.
const MOST_CELLS: usize = 4;

/// A sum that nets follow, with its marks before any assumption.
pub struct Watched {
    pub equation: Arc<Equation>,
    start: Options,
}

impl Watched {
    /// The cages first. Other puzzles than killers have none.
    pub fn all(scan: &Scan) -> Vec<Arc<Self>> {
        let small = scan.leftovers().iter().filter(|it| it.cells().len() <= MOST_CELLS);
        let watch = |equation: &Arc<Equation>| {
            Arc::new(Self { equation: equation.clone(), start: equation.options(scan.board) })
        };
        scan.cages().iter().chain(small).map(watch).collect()
    }

    /// All that it forces on a board that follows from an assumption.
    pub fn squeezes(self: &Arc<Self>, board: &Board) -> Vec<Arc<Squeeze>> {
        let (equation, options) = (&self.equation, self.equation.options(board));
        let mut held = DigitSet::EMPTY;
        let kept = if equation.is_distinct() {
            held = board.shape().digits();
            Equation::narrowed_to(
                &options,
                equation.combinations(&options).inspect(|&it| held &= it),
            )
        } else {
            equation.narrowed(&options)
        };
        let squeeze = |effect| {
            let (sum, options, needs_gone) = (self.clone(), options.clone(), OnceLock::new());
            Arc::new(Squeeze { sum, effect, options, needs_gone })
        };
        if kept[0].is_empty() {
            return vec![squeeze(Effect::Fails)];
        }
        let narrowed = equation.cells().iter().zip(&kept).filter(|it| board.marks(*it.0).len() > 1);
        let filled =
            narrowed.filter_map(|(&cell, kept)| Some(Candidate::new(cell, kept.single()?)));
        let seeing = |digit| board.among(board.seeing(equation.places(&kept, digit), digit), digit);
        let excluded = equation.beyond(board, &kept).chain(held.iter().flat_map(seeing));
        filled.map(Effect::Fills).chain(excluded.map(Effect::Excludes)).map(squeeze).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Fills(Candidate),
    Excludes(Candidate),
    /// The sum cannot be met any more.
    Fails,
}

/// One thing that a sum forces.
pub struct Squeeze {
    sum: Arc<Watched>,
    pub effect: Effect,
    options: Options,
    /// Most moves are trimmed away before this is asked for.
    needs_gone: OnceLock<Vec<Candidate>>,
}

impl Squeeze {
    pub fn equation(&self) -> &Equation {
        &self.sum.equation
    }

    /// Whether both take marks away by the same sum, and so can be told as one move.
    pub fn goes_with(&self, other: &Self) -> bool {
        let excludes = |it: &Self| matches!(it.effect, Effect::Excludes(_));
        excludes(self) && excludes(other) && Arc::ptr_eq(&self.sum, &other.sum)
    }

    pub fn rules_out(&self, mark: Candidate, rules: &Rules) -> bool {
        match self.effect {
            Effect::Fills(placed) => placed.rules_out(mark, rules),
            Effect::Excludes(excluded) => excluded == mark,
            Effect::Fails => false,
        }
    }

    /// The marks that the sum has lost, without those that would make no difference.
    pub fn needs_gone(&self, rules: &Rules) -> &[Candidate] {
        self.needs_gone.get_or_init(|| {
            let (mut options, mut needed) = (self.options.clone(), Vec::new());
            let mut restores = |at: usize, digits: DigitSet| {
                let before = options[at];
                options[at] |= digits;
                let is_idle = options[at] == before || self.follows_from(&options, rules);
                if !is_idle {
                    options[at] = before;
                }
                is_idle
            };
            // A whole cell that can be left out of the argument is worth more than a few marks.
            let start = self.sum.start.iter().copied().enumerate();
            for (at, digits) in start.filter(|&(at, digits)| !restores(at, digits)).collect_vec() {
                let kept_out = digits.iter().filter(|&digit| !restores(at, digit.into()));
                needed.extend(
                    kept_out.map(|digit| Candidate::new(self.equation().cells()[at], digit)),
                );
            }
            needed
        })
    }

    fn follows_from(&self, options: &[DigitSet], rules: &Rules) -> bool {
        let otherwise =
            self.equation().cells().iter().zip(options).map(|(&cell, &digits)| match self.effect {
                Effect::Fills(mark) if mark.cell == cell => digits.without(mark.digit),
                Effect::Excludes(mark) if mark.cell == cell => mark.digit.into(),
                Effect::Excludes(mark) if rules.peers(mark.cell).contains(cell) => {
                    digits.without(mark.digit)
                }
                _ => digits,
            });
        !self.equation().can_be_met(&otherwise.collect::<Options>())
    }
}
