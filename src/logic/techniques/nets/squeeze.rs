//! What a killer's sums force inside a net.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use fnv::FnvHashMap;

use crate::budget::Budget;
use crate::logic::techniques::prelude::*;

/// Innies and outies of more empty cells than this are not followed.
const MOST_CELLS: usize = 4;
/// The work of looking a sum up, and of working it out.
const LOOKUP_COST: usize = 8;
const NARROWING_COST: usize = 120;
/// A sum forgets what it has worked out when it has this many results.
const MOST_REMEMBERED: usize = 1 << 14;

/// The options that a sum leaves, and the digits that it must hold.
type Narrowed = (Options, DigitSet);

/// A sum that nets follow.
pub struct Watched {
    pub sum: Arc<Start>,
    /// The branches of one position keep coming by the same few cases.
    known: RefCell<FnvHashMap<Options, Narrowed>>,
}

/// A sum with its marks before any assumption.
pub struct Start {
    pub equation: Arc<Equation>,
    options: Options,
}

impl Watched {
    /// The cages first. Other puzzles than killers have none.
    pub fn all(scan: &Scan) -> Vec<Self> {
        let small = scan.leftovers().iter().filter(|it| it.cells().len() <= MOST_CELLS);
        let watch = |equation: &Arc<Equation>| {
            let (equation, options) = (equation.clone(), equation.options(scan.board));
            Self { sum: Arc::new(Start { equation, options }), known: RefCell::default() }
        };
        scan.cages().iter().chain(small).map(watch).collect()
    }

    /// All that it forces on a board that follows from an assumption.
    pub fn effects(&self, board: &Board, options: &Options, budget: &Budget) -> Vec<Effect> {
        let equation = &self.sum.equation;
        let (kept, held) = self.narrowed(options, budget);
        if kept[0].is_empty() {
            return vec![Effect::Fails];
        }
        let open = equation.cells().iter().zip(&kept).filter(|it| board.marks(*it.0).len() > 1);
        let filled = open.filter_map(|(&cell, kept)| Some(Candidate::new(cell, kept.single()?)));
        let seeing = |digit| board.among(board.seeing(equation.places(&kept, digit), digit), digit);
        let excluded = equation.beyond(board, &kept).chain(held.iter().flat_map(seeing));
        filled.map(Effect::Fills).chain(excluded.map(Effect::Excludes)).collect()
    }

    /// Whoever plays the branch looks at the budget afterwards.
    fn narrowed(&self, options: &Options, budget: &Budget) -> Narrowed {
        let (equation, mut known) = (&self.sum.equation, self.known.borrow_mut());
        let _ = budget.spend(LOOKUP_COST);
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        let work_out = || {
            let _ = budget.spend(NARROWING_COST);
            let combinations = equation.combinations(options).collect_vec();
            match combinations.iter().copied().reduce(|held, digits| held & digits) {
                Some(held) => (Equation::narrowed_to(options, combinations), held),
                None => (equation.narrowed(options), DigitSet::EMPTY),
            }
        };
        known.entry(options.clone()).or_insert_with(work_out).clone()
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
    sum: Arc<Start>,
    pub effect: Effect,
    options: Options,
    /// Most moves are trimmed away before this is asked for.
    needs_gone: OnceLock<Vec<Candidate>>,
}

impl Squeeze {
    pub fn new(sum: &Arc<Start>, effect: Effect, options: &Options) -> Arc<Self> {
        let (sum, options) = (sum.clone(), options.clone());
        Arc::new(Self { sum, effect, options, needs_gone: OnceLock::new() })
    }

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
            let start = self.sum.options.iter().copied().enumerate();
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
