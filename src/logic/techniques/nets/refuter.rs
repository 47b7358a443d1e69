//! Seeks short refutations. Where forced moves run out, it looks ahead for the cell or house whose
//! options promise to fail soonest, and refutes them in side cases.

use std::ops::ControlFlow::{self, Continue};
use std::slice;

use fnv::FnvHashMap;

use super::branch::{Branch, Follow, Setting};
use super::cases::{Cases, Outcome};
use super::net::{Assumption, Net, Side, length_of, sides_of};
use crate::logic::Index;
use crate::logic::techniques::prelude::*;

/// A break means that the budget has run out, and `None` that there is nothing to be found.
pub type Found<T> = ControlFlow<(), Option<T>>;

/// Splits with more options than this are hardly ever the shortest way.
const MOST_OPTIONS: usize = 3;
/// The most side cases that a first attempt at one refutation may open.
const MOST_SIDES: usize = 300;
/// How far side cases nest.
const MOST_DEPTH: usize = 3;
/// How many side cases are compared when a refutation is polished.
const POLISH_WIDTH: usize = 3;
/// A guess at the length of a refutation that needs side cases: at least the fewest lines, and up
/// to the further ones if the assumption has made no progress.
const FEWEST_LINES: usize = 20;
const FURTHER_LINES: usize = 200;
/// The progress that is taken to halve what remains of a proof.
const HALVING: usize = 120;
/// The work of trimming a net.
const TRIM_COST: usize = 300;

/// How hard to look.
#[derive(Clone, Copy)]
struct Reach {
    /// How far side cases may still nest.
    depth: usize,
    /// How many side cases are compared at the next choice. Later choices compare one fewer.
    width: usize,
}

impl Reach {
    fn narrower(self) -> Self {
        Self { width: self.width.saturating_sub(1).max(1), ..self }
    }

    fn deeper(self) -> Self {
        Self { depth: self.depth - 1, ..self.narrower() }
    }
}

/// How hard one option seems to refute, after a first look.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub mark: Candidate,
    /// Whether singles alone refute it.
    fails: bool,
    /// How long its refutation is, or else how long it is likely to be.
    lines: usize,
}

/// A premise to split on, with its options. The likeliest to fail come first.
pub struct Split {
    pub premise: Premise,
    pub options: Vec<Estimate>,
}

/// What is left of `lines` of proof after this much progress.
pub fn remaining(lines: usize, progress: usize) -> usize {
    let whole = lines.checked_shr((progress / HALVING) as u32).unwrap_or(0);
    whole - whole * (progress % HALVING) / (2 * HALVING)
}

pub struct Refuter<'a> {
    setting: &'a Setting<'a>,
    /// The side cases of earlier branches, which later ones may use again.
    known: Vec<Arc<Side>>,
    sides_left: usize,
}

impl<'a> Refuter<'a> {
    pub fn new(setting: &'a Setting<'a>) -> Self {
        Self { setting, known: Vec::new(), sides_left: 0 }
    }

    /// A first refutation, which takes the most promising side case at every choice.
    pub fn refute(&mut self, assumed: Assumption) -> Found<Net> {
        self.attempt(assumed, 1)
    }

    /// Refutes all but one of the assumptions, of which one has to hold.
    pub fn all_but_one(&mut self, assumptions: &[Assumption]) -> Found<Cases> {
        self.known.clear();
        let (mut nets, mut left) = (Vec::new(), None);
        for &assumed in assumptions {
            let is_last_left = nets.len() + 1 == assumptions.len();
            match if is_last_left { None } else { self.refute(assumed)? } {
                Some(net) => nets.push(net),
                None if left.is_none() => left = Some(assumed),
                None => return Continue(None),
            }
        }
        Continue(left.map(|left| Cases { nets, outcome: Outcome::Left(left) }))
    }

    /// Looks harder for a short refutation of each case.
    pub fn polish(&mut self, cases: &mut Cases) -> Flow {
        for index in 0..cases.nets.len() {
            let mut retried = cases.nets.clone();
            self.known = sides_of(&retried[..index]);
            if let Some(net) = self.attempt(retried[index].assumed, POLISH_WIDTH)? {
                retried[index] = net;
            }
            if length_of(&retried) < length_of(&cases.nets) {
                cases.nets = retried;
            }
        }
        GO_ON
    }

    fn attempt(&mut self, assumed: Assumption, width: usize) -> Found<Net> {
        self.sides_left = MOST_SIDES * width * width;
        let branch = Branch::play(self.setting.root, assumed, Follow::Singles, self.setting)?;
        self.finish(branch, Reach { depth: MOST_DEPTH, width })
    }

    /// Takes the branch on to a contradiction.
    fn finish(&mut self, mut branch: Branch, reach: Reach) -> Found<Net> {
        while branch.failure.is_none()
            && let Some(side) = self.known.iter().find(|side| side.holds_in(&branch.board))
        {
            branch.deny(side.clone());
        }
        if branch.failure.is_some() || reach.depth == 0 || self.sides_left == 0 {
            return Continue(branch.refutation());
        }
        self.sides_left -= 1;
        let firsts = self.splits(&branch.board)?.into_iter().map(|split| split.options[0]);
        let within_reach = firsts.filter(|first| first.fails || reach.depth > 1);
        let (known, mut best) = (self.known.len(), None::<Net>);
        for mark in within_reach.map(|first| first.mark).unique().take(reach.width) {
            let found = self.finish_by(&branch, mark, reach)?;
            self.known.truncate(known);
            // The branch may well be the true one, which nothing refutes.
            let Some(net) = found else { break };
            best = best.into_iter().chain([net]).min_by_key(Net::length);
        }
        if let Some(net) = &best {
            self.known.extend(sides_of(slice::from_ref(net)));
        }
        Continue(best)
    }

    /// The same, starting with a side case for this mark.
    fn finish_by(&mut self, branch: &Branch, mark: Candidate, reach: Reach) -> Found<Net> {
        let aside =
            Branch::play(&branch.board, Assumption::Mark(mark), Follow::Singles, self.setting)?;
        let Some(net) = self.finish(aside, reach.deeper())? else { return Continue(None) };
        let side = Arc::new(Side::new(mark, net, self.setting.root));
        self.known.push(side.clone());
        let mut rest = branch.clone();
        rest.deny(side);
        self.finish(rest, reach.narrower())
    }

    /// The tight premises of the position, the most promising first.
    pub fn splits(&self, board: &Index) -> ControlFlow<(), Vec<Split>> {
        let fewest = board.choices().map(|(_, options)| options).min().unwrap_or(0);
        let tight = board.choices().filter(|&(_, options)| options <= fewest.max(MOST_OPTIONS));
        let (mut splits, mut estimates) = (Vec::new(), FnvHashMap::default());
        for (premise, _) in tight {
            let mut options = Vec::new();
            for mark in board.options(premise) {
                let estimate = match estimates.get(&mark) {
                    Some(&known) => known,
                    None => *estimates.entry(mark).or_insert(self.estimate(board, mark)?),
                };
                options.push(estimate);
            }
            options.sort_by_key(|option| (!option.fails, option.lines));
            splits.push(Split { premise, options });
        }
        splits.sort_by_cached_key(|split| {
            split.options.iter().map(|option| option.lines).sum::<usize>()
        });
        Continue(splits)
    }

    fn estimate(&self, board: &Index, mark: Candidate) -> ControlFlow<(), Estimate> {
        let branch = Branch::play(board, Assumption::Mark(mark), Follow::Singles, self.setting)?;
        let Some(net) = branch.refutation() else {
            let lines = FEWEST_LINES + remaining(FURTHER_LINES, branch.progress);
            return Continue(Estimate { mark, fails: false, lines });
        };
        self.setting.budget.spend(TRIM_COST)?;
        Continue(Estimate { mark, fails: true, lines: net.length() })
    }
}
