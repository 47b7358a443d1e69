//! A chain that the learner builds, with each link checked against the rules as it is added.

use itertools::Itertools;

use super::{Exercise, Finding};
use crate::explain::{
    EdgeKind, Explanation, Narrator, Prose, Role, Wording, counted, notation, outcome, prose,
};
use crate::grid::{Board, Candidate, Conclusion, DigitSet, Premise};
use crate::logic::Technique;

/// The chains whose every end is one mark: on one digit, through two-mark cells, and any other.
pub const FAMILIES: [&str; 3] = ["x-chain", "xy-chain", "aic"];

/// The first mark is supposed false, and the others are true and false by turns.
#[derive(Clone, Default)]
pub struct OwnChain(Vec<Candidate>);

impl OwnChain {
    pub fn marks(&self) -> &[Candidate] {
        &self.0
    }

    /// Whether its last mark is a true one, as a whole chain's is.
    pub fn ends_true(&self) -> bool {
        self.0.len().is_multiple_of(2)
    }

    pub fn retract(&mut self) {
        self.0.pop();
    }

    /// Adds a mark of the board, or else returns why it does not follow from the last.
    pub fn add(&mut self, mark: Candidate, exercise: &Exercise) -> Option<Explanation> {
        let board = exercise.board();
        let longer = Self([&self.0[..], &[mark]].concat());
        // A chain may come back to its start, and so show that it is true after all.
        let closes = self.0.len() > 1 && self.0[0] == mark && !self.ends_true();
        if let Some(&last) = self.0.last() {
            if self.0.contains(&mark) && !closes {
                return Some(Explanation::saying("That mark is in the chain already."));
            }
            if !last.rules_out(mark, board.rules()) {
                return Some(exercise.caption(|n| {
                    prose!("The " {n.mark(mark.cell, mark.digit, Role::Blocker)} " in " {mark.cell}
                        " has no link to the last mark. A link stays in one cell, or on one digit in a " {n.words().any_group} ".")
                }));
            }
            if !self.ends_true() && either_or(board, last, mark).is_none() {
                return Some(exercise.caption(|n| too_many_options(n, last, mark)));
            }
        }
        if longer.family(exercise).is_none() {
            let name = exercise.step.technique.name;
            let refusal = prose!("That link holds, but an " name " does not use its kind.");
            return Some(Explanation::saying(refusal));
        }
        *self = longer;
        None
    }

    /// The narrowest kind of chain that it is, of those that count as right.
    fn family(&self, exercise: &Exercise) -> Option<&'static Technique> {
        let on_one_digit = self.0.iter().map(|mark| mark.digit).all_equal();
        let through_cells = self.0.iter().tuples().all(|(from, to)| from.cell == to.cell);
        let fitting =
            FAMILIES.into_iter().zip([on_one_digit, through_cells, true]).filter(|kind| kind.1);
        fitting.flat_map(|(id, _)| Technique::named(id)).find(|&family| exercise.accepts(family))
    }

    /// The marks that cannot stand, whichever end is true. In a loop every joint is a pair of ends.
    fn victims(&self, board: &Board) -> Vec<Candidate> {
        let rules = board.rules();
        let (&[first, .., last], true) = (&self.0[..], self.ends_true()) else { return Vec::new() };
        let mut ends = vec![(last, first)];
        if last.rules_out(first, rules) {
            ends.extend(self.0[1..].iter().copied().tuples::<(_, _)>());
        }
        let is_victim = |&mark: &Candidate| {
            ends.iter().any(|&(a, b)| {
                ![a, b].contains(&mark) && a.rules_out(mark, rules) && b.rules_out(mark, rules)
            })
        };
        board.all_marks().candidates(rules.shape()).filter(is_victim).collect()
    }

    /// Draws one mark with the link that leads to it, and says what it is.
    fn tell_mark(&self, n: &mut Narrator, index: usize) -> Prose {
        let (mark, is_false) = (self.0[index], index.is_multiple_of(2));
        if let Some(before) = index.checked_sub(1) {
            n.edge(if is_false { EdgeKind::Weak } else { EdgeKind::Strong }, self.0[before], mark);
        }
        let (verb, role) = match index {
            0 => (" is not ", Role::AssumedFalse),
            _ if is_false => (" is not ", Role::Denied),
            _ => (" is ", Role::Follows),
        };
        prose!({n.letter(mark.cell)} verb {n.mark(mark.cell, mark.digit, role)})
    }

    /// Draws the chain, and says what it shows so far.
    pub fn tell(&self, n: &mut Narrator) -> Prose {
        match &(0..self.0.len()).map(|index| self.tell_mark(n, index)).collect_vec()[..] {
            [] => Prose::default(),
            [first] => prose!("Suppose " first "."),
            [first, last] => prose!("If " first ", then " last "."),
            [first, .., last] => prose!("If " first ", then link by link " last "."),
        }
    }

    /// The chain as a whole argument, or else what it lacks.
    pub fn finish(&self, exercise: &Exercise) -> Result<Finding, &'static str> {
        let victims = self.victims(exercise.board());
        let Some(technique) = self.family(exercise).filter(|_| !victims.is_empty()) else {
            return Err(match self.ends_true() {
                true => {
                    "Every link holds, but no mark is ruled out by both ends. Go on, or go back."
                }
                false => "Every link holds, but a chain has to end on a mark that is true.",
            });
        };
        let conclusion = Conclusion::eliminate(victims);
        let shown = exercise.caption(|n| self.tell(n));
        let consequence =
            Explanation::saying("So one end is true. Cross out a mark that both ends rule out.");
        Ok(Finding {
            confined: DigitSet::EMPTY,
            technique,
            told: self.explain(exercise, technique, &conclusion),
            conclusion,
            cells: self.0.iter().map(|mark| mark.cell).collect(),
            consequence: consequence.pictured(shown.picture.clone()),
            shown,
        })
    }

    fn explain(
        &self,
        exercise: &Exercise,
        technique: &Technique,
        conclusion: &Conclusion,
    ) -> Explanation {
        let (board, symbols) = (exercise.board(), exercise.position.puzzle().symbols);
        let mut n = Narrator::new(board, symbols).concluding(conclusion);
        let why = self.tell(&mut n);
        let [first, last] = [self.0[0], self.0[self.0.len() - 1]];
        let reason = match last.rules_out(first, board.rules()) {
            true => "The chain is a loop, so one of the two marks at each weak link is true.",
            false => "The first mark or the last is true, so what both rule out is false.",
        };
        let wording = Wording {
            look: prose!("Your chain has " {counted(self.0.len() - 1, "link")} "."),
            why,
            so: prose!(reason " Remove " {outcome::removals(&n)} "."),
            notation: notation::chain(&n, self.0.iter().copied()),
        };
        wording.explain(technique.name, conclusion, n)
    }
}

/// The demands that either of two marks would meet.
fn shared(board: &Board, a: Candidate, b: Candidate) -> impl Iterator<Item = Premise> {
    a.premises(board.rules()).filter(move |premise| b.premises(board.rules()).contains(premise))
}

/// A demand that only these two marks can meet.
pub(super) fn either_or(board: &Board, a: Candidate, b: Candidate) -> Option<Premise> {
    shared(board, a, b).find(|&premise| board.options(premise).count() == 2)
}

fn too_many_options(n: &mut Narrator, last: Candidate, mark: Candidate) -> Prose {
    let board = n.board;
    let tightest = shared(board, last, mark).min_by_key(|&premise| board.options(premise).count());
    let premise = tightest.unwrap_or(Premise::Cell(mark.cell));
    for other in board.options(premise).filter(|&other| other != last) {
        n.light(other.cell, other.digit, Role::Blocker);
    }
    let count = board.options(premise).count();
    let crowd = match premise {
        Premise::Cell(cell) => prose!(cell " has " {counted(count, "mark")}),
        Premise::House(house, digit) => {
            prose!({n.house(house)} " has " {counted(count, "place")} " for " {n.a(digit)})
        }
    };
    prose!(crowd ", so that one need not be true. After a false mark, it takes exactly two.")
}
