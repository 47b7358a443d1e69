//! Forcing chains and nets. They suppose that a mark is true and follow what it forces, either to
//! a contradiction or, for every option of a cell or a house, to the same result.

mod branch;
mod cases;
mod net;

mod refuter;
mod squeeze;
mod story;
mod wording;

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

pub use cases::{Cases, Outcome};
pub use net::{Assumption, Pair};

pub use story::tell as tell_cases;

use super::prelude::*;
use branch::{Branch, Follow, Setting};
use net::equations_of;
use refuter::{Found, Refuter, remaining};
use wording::Trial;

/// The most options of a cell or a house that a plain net splits on.
const MOST_CASES: usize = 4;
/// The work of comparing the branches of one split, and of trimming them to one result.
const AGREEMENT_COST: usize = 30;
const TRIM_COST: usize = 400;
/// How many splits are tried for a nested net, before any refuted mark will do.
const SPLITS_TO_TRY: usize = 24;
/// Of the splits that work, the best of this many is taken.
const SPLITS_TO_COMPARE: usize = 6;

/// The most lines of a chain through cages, with those that suppose and conclude.
const LONGEST_CAGE_CHAIN: usize = 7;

pub fn cage_chain(scan: &Scan, sink: &mut Sink) -> Flow {
    plain(scan, sink, Follow::Nearby, 2..=3)
}

pub fn forcing_chain(scan: &Scan, sink: &mut Sink) -> Flow {
    // Two chains that agree are one alternating chain.
    plain(scan, sink, Follow::EitherOr, 3..=MOST_CASES)
}

pub fn forcing_net(scan: &Scan, sink: &mut Sink) -> Flow {
    plain(scan, sink, Follow::Singles, 2..=MOST_CASES)
}

fn plain(scan: &Scan, sink: &mut Sink, follow: Follow, options: RangeInclusive<usize>) -> Flow {
    let (root, setting) = (scan.board, &Setting::of(scan));
    let is_wanted = |cases: &Cases| {
        follow != Follow::Nearby
            || (cases.length() <= LONGEST_CAGE_CHAIN && !equations_of(&cases.nets).is_empty())
    };
    let mut surviving = BTreeMap::new();
    for mark in root.all_marks().candidates(root.shape()) {
        let branch = Branch::play(root, Assumption::Mark(mark), follow, setting)?;
        match branch.refutation().map(Cases::refuting) {
            Some(cases) if is_wanted(&cases) => offer(scan, sink, None, cases)?,
            Some(_) => {}
            None => _ = surviving.insert(mark, branch),
        }
    }
    for (premise, _) in root.choices().filter(|(_, count)| options.contains(count)) {
        let branches = root.options(premise).map(|mark| surviving.get(&mark));
        let Some(branches) = branches.collect::<Option<Vec<_>>>() else { continue };
        let agreements = Cases::agreeing(scan.board, &branches);
        scan.budget.spend(AGREEMENT_COST + TRIM_COST * agreements.len())?;
        for cases in agreements.into_iter().filter(is_wanted) {
            offer(scan, sink, Some(premise), cases)?;
        }
    }
    GO_ON
}

/// Splits on the cell or house whose digit gives the most progress for each line of proof.
pub fn nested_net(scan: &Scan, sink: &mut Sink) -> Flow {
    let (root, setting) = (scan.board, &Setting::of(scan));
    let mut refuter = Refuter::new(setting);
    let mut found = Vec::new();
    for split in refuter.splits(root)?.into_iter().take(SPLITS_TO_TRY) {
        let assumptions = split.options.iter().map(|option| Assumption::Mark(option.mark));
        if let Some(cases) = refuter.all_but_one(&assumptions.collect_vec())? {
            found.push((price(setting, &cases)?, split.premise, cases));
        }
        if found.len() == SPLITS_TO_COMPARE {
            break;
        }
    }
    if let Some((_, premise, mut cases)) = found.into_iter().min_by_key(|&(price, ..)| price) {
        // If the budget runs out here, the proof is as good as it was.
        let _ = refuter.polish(&mut cases);
        return offer(scan, sink, Some(premise), cases);
    }
    for mark in root.all_marks().candidates(root.shape()) {
        if let Some(net) = Refuter::new(setting).refute(Assumption::Mark(mark))? {
            return offer(scan, sink, None, Cases::refuting(net));
        }
    }
    GO_ON
}

/// Estimates the length of the whole puzzle's proof: that of these cases, divided by the share of
/// the puzzle that their digit settles.
fn price(setting: &Setting, cases: &Cases) -> ControlFlow<(), usize> {
    const WHOLE: usize = 1 << 16;
    let Outcome::Left(left) = cases.outcome else { return Continue(usize::MAX) };
    let progress = Branch::play(setting.root, left, Follow::Singles, setting)?.progress;
    Continue(cases.length() * WHOLE / (WHOLE - remaining(WHOLE, progress)).max(1))
}

/// Refutes all but one of the assumptions, of which one has to hold.
pub fn all_but_one(scan: &Scan, assumptions: &[Assumption]) -> Found<Cases> {
    let setting = Setting::of(scan);
    let mut refuter = Refuter::new(&setting);
    let Some(mut cases) = refuter.all_but_one(assumptions)? else { return Continue(None) };
    refuter.polish(&mut cases)?;
    Continue(Some(cases))
}

/// What follows by singles, whichever of the marks is true.
pub fn agreements(scan: &Scan, marks: &[Candidate]) -> ControlFlow<(), Vec<Cases>> {
    let (root, setting) = (scan.board, &Setting::of(scan));
    let mut branches = Vec::new();
    for &mark in marks {
        branches.push(Branch::play(root, Assumption::Mark(mark), Follow::Singles, setting)?);
    }
    Continue(Cases::agreeing(scan.board, &branches.iter().collect_vec()))
}

/// Whether singles refute one option of a premise that has two, so that a plain net wins a digit.
pub fn plain_net_wins_a_digit(scan: &Scan) -> ControlFlow<(), bool> {
    let (root, setting) = (scan.board, &Setting::of(scan));
    let either_ors = root.choices().filter(|&(_, options)| options == 2);
    for mark in either_ors.flat_map(|(premise, _)| root.options(premise)).unique() {
        if Branch::play(root, Assumption::Mark(mark), Follow::Singles, setting)?.failure.is_some() {
            return Continue(true);
        }
    }
    Continue(false)
}

fn offer(scan: &Scan, sink: &mut Sink, split: Option<Premise>, cases: Cases) -> Flow {
    let premises = cases.premises().into_iter().chain(split).collect();
    let (length, conclusion) = (split.iter().len() + cases.length(), cases.conclusion(scan.board));
    sink.offer_chain(length, conclusion, premises, Trial { split, cases })
}
