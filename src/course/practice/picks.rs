//! Judges the cells that a learner has picked as a pattern, and says which of them are right.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Exercise, Finding, Form, Pattern};
use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::explain::Explanation;
use crate::grid::{Board, Candidate, CellSet, Grid, HouseKind, Premise, Rule};
use crate::logic::{Level, Reasoner, Repertoire, Step, Technique, proof};
use crate::solve::Solutions;

/// Their finders offer only the shortest of several ways to one conclusion, as do the experts'.
const MANY_WAYS: [&str; 3] = ["w-wing", "remote-pair", "simple-coloring"];
/// A learner's own way may have this many times the cells of the shortest.
const LONGEST_DETOUR: usize = 2;

/// What a choice of cells is worth.
pub enum Appraisal {
    /// The cells may be the pattern of more than one step. There is at least one.
    Right(Vec<Finding>),
    /// They are a pattern that works, of a technique that was not asked for.
    Other(&'static Technique),
    /// They have the shape of this technique, but no mark goes because of it.
    Idle(&'static Technique),
    /// They are a killer's sum, but not one that the technique can use. This says so.
    Barren(Box<Explanation>),
    /// These of them belong to the nearest pattern, which has so many more.
    Partly { right: CellSet, missing: usize },
}

impl Exercise {
    /// The smallest instance of the technique that has all of these cells. `None` if cancelled.
    pub fn instance_with(&self, picks: CellSet, cancel: &Cancel) -> Option<Option<Step>> {
        let start = self.position.puzzle().start();
        let reasoner = Reasoner {
            repertoire: Repertoire::only(self.step.technique),
            unique_start: (self.position.solutions(cancel)? == Solutions::One).then_some(&start),
            budget: &Budget::until(cancel),
        };
        let instances = reasoner.instances(self.position.board()).into_iter();
        let patterns = instances.map(|step| self.pattern_of(step));
        let fitting = patterns.filter(|pattern| pattern.share_of(picks, start.rules()) == picks);
        let smallest = fitting.min_by_key(|pattern| pattern.cells.len());
        unless_cancelled(smallest.map(|pattern| pattern.step), cancel)
    }

    /// Whether a learner may find a right instance that the technique's finder does not offer.
    pub fn has_other_ways(&self) -> bool {
        has_many_ways(self.step.technique)
    }

    /// `None` if cancelled.
    pub fn appraise(&self, picks: CellSet, cancel: &Cancel) -> Option<Appraisal> {
        let board = self.position.board();
        let is_sought = |technique: &Technique| {
            Form::of(technique) == Form::Cells
                && (technique.level <= Level::Hard || self.accepted.includes(technique))
        };
        let start = self.position.puzzle().start();
        let reasoner = Reasoner {
            repertoire: Repertoire::of(is_sought),
            unique_start: (self.position.solutions(cancel)? == Solutions::One).then_some(&start),
            budget: &Budget::until(cancel),
        };
        let steps = [self.step.clone()].into_iter().chain(reasoner.instances(board));
        let (accepted, others): (Vec<_>, Vec<_>) = steps
            .map(|step| self.pattern_of(step))
            .partition(|pattern| self.accepted.includes(pattern.step.technique));

        let rules = board.rules();
        let is_meant = |pattern: &&Pattern| pattern.meant_by(picks, rules) == pattern.cells;
        let mut found = accepted.iter().filter(is_meant).collect_vec();
        if found.is_empty() {
            let premises = premises_within(board, picks);
            found.extend(
                accepted.iter().find(|pattern| is_detour(board, picks, &premises, pattern)),
            );
        }
        // Half an X-Wing may be an idle pair, but the learner is better told that it is half.
        let is_begun = accepted.iter().any(|pattern| pattern.share_of(picks, rules) == picks);
        let other = others.iter().find(is_meant).map(|pattern| pattern.step.technique);
        let idle = || match self.barren_sum(picks, &accepted, other) {
            Some(remark) => Some(Appraisal::Barren(Box::new(remark))),
            None => self.idle_shape(picks, reasoner.budget).map(Appraisal::Idle),
        };
        let appraisal = if !found.is_empty() {
            Appraisal::Right(found.into_iter().map(|pattern| self.finding(pattern)).collect())
        } else if !is_begun && let Some(idle) = idle() {
            idle
        } else if let Some(other) = other.filter(|_| !(is_begun && rules.has(Rule::Killer))) {
            Appraisal::Other(other)
        } else {
            let parts = accepted.iter().map(|pattern| {
                (pattern.share_of(picks, rules), pattern.cells - pattern.meant_by(picks, rules))
            });
            let (right, missing) =
                parts.min_by_key(|(right, missing)| (Reverse(right.len()), missing.len()))?;
            Appraisal::Partly { right, missing: missing.len() }
        };
        unless_cancelled(appraisal, cancel)
    }

    /// The technique whose shape the cells have. Finders pass over a pattern that removes nothing,
    /// so they are run on empty boards that keep only some of what is true of these cells.
    fn idle_shape(&self, picks: CellSet, budget: &Budget) -> Option<&'static Technique> {
        let board = self.position.board();
        let open = Board::new(&Grid::empty(board.rules()));
        let repertoire = Repertoire::of(|technique| {
            let is_shape = matches!(technique.rule(), None | Some(Rule::Diagonal));
            is_shape && self.accepted.includes(technique) && technique.level <= Level::Hard
        });
        let reasoner = Reasoner { repertoire, unique_start: None, budget };
        let premises = premises_within(board, picks);
        premises.iter().map(house_kind).sorted().dedup().powerset().find_map(|kinds| {
            let mut skeleton = open.clone();
            for &premise in premises.iter().filter(|premise| kinds.contains(&house_kind(premise))) {
                let gone = open.options(premise).filter(|&mark| !board.has(mark));
                gone.for_each(|mark: Candidate| skeleton.eliminate(mark));
            }
            let symbols = self.position.puzzle().symbols;
            let mut patterns = reasoner
                .instances(&skeleton)
                .into_iter()
                .map(|step| Pattern::of(step, &skeleton, symbols));
            patterns.find(|pattern| pattern.cells == picks).map(|pattern| pattern.step.technique)
        })
    }
}

fn house_kind(premise: &Premise) -> Option<HouseKind> {
    if let Premise::House(house, _) = premise { Some(house.kind) } else { None }
}

/// The demands that only these cells can meet.
fn premises_within(board: &Board, cells: CellSet) -> Vec<Premise> {
    let rules = board.rules();
    let touched = board.among(cells, rules.digits()).flat_map(|mark| mark.premises(rules));
    let is_within =
        |&premise: &Premise| board.options(premise).all(|mark| cells.contains(mark.cell));
    touched.sorted().dedup().filter(is_within).collect()
}

fn has_many_ways(technique: &Technique) -> bool {
    technique.level > Level::Hard || MANY_WAYS.contains(&technique.id)
}

/// Whether the picks prove what the pattern does, in a way of their own.
fn is_detour(board: &Board, picks: CellSet, premises: &[Premise], pattern: &Pattern) -> bool {
    has_many_ways(pattern.step.technique)
        && picks.intersects(pattern.cells)
        && (pattern.cells.len()..=LONGEST_DETOUR * pattern.cells.len()).contains(&picks.len())
        && proof::follows(board, premises, &pattern.step.conclusion)
}
