//! Judges the cells that a learner has picked as a pattern, and says which of them are right.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Exercise, Finding, Form, Pattern};
use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, counted, list, number, prose};
use crate::grid::{Board, CellSet, Grid, HouseKind, Premise, Rule};
use crate::logic::{Level, Reasoner, Repertoire, Technique, proof};
use crate::solve::Solutions;

/// Their finders offer only the shortest of several ways to one conclusion, as do the experts'.
const MANY_WAYS: [&str; 3] = ["w-wing", "remote-pair", "simple-coloring"];
/// A learner's own way may have this many times the cells of the shortest.
const LONGEST_DETOUR: usize = 2;

/// What a choice of cells is worth.
pub enum Appraisal {
    /// The cells may be the pattern of more than one step. There is at least one.
    Right(Vec<Finding>),
    /// They are not false, but they are not what was asked for either.
    Aside(Explanation),
    /// Only these of them belong to the nearest pattern, or that has more.
    Partly(CellSet, Explanation),
}

impl Exercise {
    /// Every instance of these techniques. `None` if cancelled.
    fn instances(&self, repertoire: Repertoire, cancel: &Cancel) -> Option<Vec<Pattern>> {
        let start = self.position.puzzle().start();
        let unique_start = (self.position.solutions(cancel)? == Solutions::One).then_some(&start);
        let reasoner = Reasoner { repertoire, unique_start, budget: &Budget::until(cancel) };
        let steps = reasoner.instances(self.board()).into_iter();
        unless_cancelled(steps.map(|step| self.pattern_of(step)).collect(), cancel)
    }

    /// The smallest instance of the technique that has all of these cells. `None` if cancelled.
    pub fn instance_with(&self, picks: CellSet, cancel: &Cancel) -> Option<Option<Pattern>> {
        let patterns = self.instances(Repertoire::only(self.step.technique), cancel)?.into_iter();
        let fitting = patterns.filter(|it| it.share_of(picks, self.board().rules()) == picks);
        Some(fitting.min_by_key(|pattern| pattern.cells.len()))
    }

    /// Whether a learner may find a right instance that the technique's finder does not offer.
    pub fn has_other_ways(&self) -> bool {
        has_many_ways(self.step.technique)
    }

    /// `None` if cancelled.
    pub fn appraise(&self, picks: CellSet, cancel: &Cancel) -> Option<Appraisal> {
        let (board, rules) = (self.board(), self.board().rules());
        let sought = Repertoire::of(|it| {
            Form::of(it) == Form::Cells && (it.level <= Level::Hard || self.accepts(it))
        });
        let (accepted, others): (Vec<_>, Vec<_>) = [self.pattern_of(self.step.clone())]
            .into_iter()
            .chain(self.instances(sought, cancel)?)
            .partition(|pattern| self.accepts(pattern.step.technique));

        let is_meant = |pattern: &&Pattern| pattern.meant_by(picks, rules) == pattern.cells;
        let mut found = accepted.iter().filter(is_meant).collect_vec();
        if found.is_empty() {
            let premises = premises_within(board, picks);
            found.extend(accepted.iter().find(|it| is_detour(board, picks, &premises, it)));
        }
        if !found.is_empty() {
            return Some(Appraisal::Right(found.into_iter().map(|it| self.finding(it)).collect()));
        }
        // Half an X-Wing may be an idle pair, but the learner is better told that it is half.
        let is_begun = accepted.iter().any(|pattern| pattern.share_of(picks, rules) == picks);
        let other = others.iter().find(is_meant).map(|it| self.other_technique(it.step.technique));
        let aside =
            |words: Prose| Appraisal::Aside(Explanation::saying(prose!(words ". Look on.")));
        let appraisal = if !is_begun && let Some(sum) = self.barren_sum(picks, &accepted, &other) {
            Appraisal::Aside(sum)
        } else if !is_begun && let Some(idle) = self.idle_shape(picks, &Budget::until(cancel)) {
            aside(
                prose!("The shape is right (" {idle.name} "), but there is no mark for it to cross out"),
            )
        } else if let Some(other) = other.filter(|_| !(is_begun && rules.has(Rule::Killer))) {
            aside(prose!("That works, but it is " other))
        } else {
            let parts = accepted.iter().map(|pattern| {
                (pattern.share_of(picks, rules), pattern.cells - pattern.meant_by(picks, rules))
            });
            let (right, missing) =
                parts.min_by_key(|(right, missing)| (Reverse(right.len()), missing.len()))?;
            let remark = self.caption(|n| partly_right(n, right, picks - right, missing.len()));
            Appraisal::Partly(right, remark)
        };
        unless_cancelled(appraisal, cancel)
    }

    /// A technique is named only if it has been taught.
    fn other_technique(&self, other: &Technique) -> Prose {
        match self.lesson().taught().includes(other) {
            true => prose!("another technique: " {other.name}),
            false => "a technique of a later lesson".into(),
        }
    }

    /// The technique whose shape the cells have. Finders pass over a pattern that removes nothing,
    /// so they are run on empty boards that keep only some of what is true of these cells.
    fn idle_shape(&self, picks: CellSet, budget: &Budget) -> Option<&'static Technique> {
        let board = self.board();
        let open = Board::new(&Grid::empty(board.rules()));
        let repertoire = Repertoire::of(|technique| {
            let is_shape = matches!(technique.rule(), None | Some(Rule::Diagonal));
            is_shape && self.accepts(technique) && technique.level <= Level::Hard
        });
        let reasoner = Reasoner { repertoire, unique_start: None, budget };
        let premises = premises_within(board, picks);
        premises.iter().map(house_kind).sorted().dedup().powerset().find_map(|kinds| {
            let mut skeleton = open.clone();
            for &premise in premises.iter().filter(|premise| kinds.contains(&house_kind(premise))) {
                let gone = open.options(premise).filter(|&mark| !board.has(mark));
                gone.for_each(|mark| skeleton.eliminate(mark));
            }
            let symbols = self.position.puzzle().symbols;
            let steps = reasoner.instances(&skeleton).into_iter();
            let mut patterns = steps.map(|step| Pattern::of(step, &skeleton, symbols));
            patterns.find(|pattern| pattern.cells == picks).map(|pattern| pattern.step.technique)
        })
    }
}

/// Says which of the picked cells belong to a pattern. Only those stay picked.
fn partly_right(n: &mut Narrator, right: CellSet, wrong: CellSet, missing: usize) -> Prose {
    wrong.iter().for_each(|cell| n.highlight(Highlight::Shade(cell, Role::Removed)));
    let names = list(wrong.iter().map(|cell| Role::Removed.tag(cell)), "and");
    let strays = prose!(names {if wrong.len() == 1 { " does" } else { " do" }} " not belong");
    let more = prose!("It has " {counted(missing, "more cell")} ".");
    match (right.len(), wrong.len(), missing) {
        (0, ..) => prose!(strays " to the pattern. Look elsewhere, or press h for a hint."),
        (_, 0, _) => prose!("What you have picked is in the pattern. " more),
        (_, _, 0) => prose!("The pattern is all there, but " strays ". Press Enter again."),
        (1, ..) => {
            prose!("One of those is in the pattern, and stays picked, but " strays ". " more)
        }
        (count, ..) => {
            prose!({number(count)} " of those are in the pattern, and stay picked, but " strays ". " more)
        }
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
