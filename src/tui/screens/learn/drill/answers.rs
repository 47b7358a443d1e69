//! Takes the learner's picks, links and moves, and has them judged.

use super::{Drill, Guidance, Occasion, Phase, Ruling};
use crate::course::practice::{Appraisal, Finding, Judgement, Pattern};
use crate::course::skills::Attempt;
use crate::explain::{Explanation, Prose, prose};
use crate::grid::{Candidate, CellSet, Digit, DigitSet};
use crate::solve::Claim;
use crate::tui::screens::Nav;
use crate::tui::session::Session;
use crate::tui::widgets::Job;

impl Drill {
    fn say(&mut self, words: impl Into<Prose>) -> Nav {
        self.remark = Some(Explanation::saying(words.into()));
        Nav::Stay
    }

    /// Picks the cursor's cell, or puts it back.
    pub(super) fn pick(&mut self, session: &Session) -> Nav {
        let Phase::Picking(picks) = &mut self.phase else { return Nav::Unchanged };
        let cell = self.cursor.cell;
        self.remark = None;
        self.judging.stop();
        if picks.contains(&cell) {
            picks.retain(|&picked| picked != cell);
        } else if self.exercise.asks_for_one_cage() {
            *picks = vec![cell];
        } else {
            picks.push(cell);
        }
        let picks: CellSet = picks.iter().copied().collect();
        let rules = self.exercise.board().rules();
        if self.help == Guidance::Guide && self.pattern.share_of(picks, rules) != picks {
            let exercise = self.exercise.clone();
            self.judging = Job::once(&session.waker, move |cancel| {
                exercise.instance_with(picks, cancel).map(Ruling::Instance)
            });
        }
        Nav::Stay
    }

    /// The guide follows a learner who has begun another instance than its own.
    pub(super) fn hear_of_instance(&mut self, found: Option<Pattern>) -> Nav {
        let Phase::Picking(picks) = &mut self.phase else { return Nav::Unchanged };
        if let Some(pattern) = found {
            self.exercise.step = pattern.step.clone();
            self.pattern = pattern;
            return Nav::Stay;
        } else if self.exercise.has_other_ways() {
            return self.say("That is another way than the guide's. Enter checks it.");
        }
        let rules = self.exercise.board().rules();
        let strays =
            picks.extract_if(.., |&mut cell| self.pattern.share_of(cell.into(), rules).is_empty());
        match strays.last() {
            Some(cell) => self.say(prose!(cell " is not one of them.")),
            None => Nav::Stay,
        }
    }

    pub(super) fn link(&mut self, mark: Candidate) -> Nav {
        if let Phase::Linking(chain) = &mut self.phase {
            self.remark = chain.add(mark, &self.exercise);
        }
        Nav::Stay
    }

    /// Enter: has the pattern checked, or ends a conclusion that has been begun.
    pub(super) fn check(&mut self, session: &mut Session) -> Nav {
        match &self.phase {
            Phase::Picking(picks) if picks.is_empty() => {
                self.say("Nothing is picked yet. Move to a cell of the pattern, and press Space.")
            }
            Phase::Picking(picks) => {
                let (exercise, picks) = (self.exercise.clone(), picks.iter().copied().collect());
                self.judging = Job::once(&session.waker, move |cancel| {
                    exercise.appraise(picks, cancel).map(Ruling::Picks)
                });
                Nav::Stay
            }
            Phase::Linking(chain) if chain.marks().is_empty() => {
                self.say("There is no chain yet. Move to a cell, and press the digit of its first mark.")
            }
            Phase::Linking(chain) => {
                match chain.finish(&self.exercise) {
                    Ok(finding) => self.accept(vec![finding]),
                    Err(remark) => return self.say(remark),
                }
                Nav::Stay
            }
            Phase::Concluding { crossed, .. } if !crossed.is_empty() => self.conclude("Right!", session),
            Phase::Combining { .. } => self.say("Press each digit of the combination. If you are stuck, press h."),
            Phase::Moving(_) | Phase::Concluding { .. } => {
                self.say("The answer is a digit: move to a cell, and press it there. If you are stuck, press h.")
            }
        }
    }

    fn accept(&mut self, mut findings: Vec<Finding>) {
        self.phase = match findings[0].technique.is_opening() {
            true => {
                Phase::Combining { finding: Box::new(findings.remove(0)), given: DigitSet::EMPTY }
            }
            false => Phase::Concluding { findings, crossed: Vec::new() },
        };
        self.help =
            if self.occasion == Occasion::Guided { Guidance::Guide } else { Guidance::None };
        self.remark = None;
    }

    pub(super) fn hear_of_picks(&mut self, appraisal: Appraisal, session: &mut Session) -> Nav {
        let Phase::Picking(picks) = &mut self.phase else { return Nav::Unchanged };
        match appraisal {
            Appraisal::Right(findings) => self.accept(findings),
            Appraisal::Aside(remark) => {
                picks.clear();
                self.remark = Some(remark);
            }
            Appraisal::Partly(right, remark) => {
                let strays = picks.extract_if(.., |cell| !right.contains(*cell)).count();
                self.remark = Some(remark);
                self.aided = true;
                if strays > 0 {
                    self.count(Attempt::Missed, session);
                }
            }
        }
        Nav::Stay
    }

    /// Takes a digit of a cage's one combination.
    pub(super) fn combine(&mut self, digit: Digit, session: &mut Session) -> Nav {
        let Phase::Combining { finding, given } = &mut self.phase else { return Nav::Unchanged };
        let wanted = finding.kept(self.exercise.board());
        if !wanted.contains(digit) {
            self.count(Attempt::Missed, session);
            self.remark = Some(self.exercise.caption(|n| {
                prose!("With " {n.a(digit)} ", the rest cannot be made up without a repeat. Try again.")
            }));
            return Nav::Stay;
        }
        *given |= digit.into();
        self.remark = None;
        if *given != wanted {
            return Nav::Stay;
        }
        self.count_find(session);
        self.conclude("Right!", session)
    }

    pub(super) fn claim(&mut self, claim: Claim, session: &mut Session) -> Nav {
        self.refutation.clear();
        self.remark = None;
        if let Phase::Concluding { findings, crossed } = &mut self.phase
            && let Some(finding) =
                findings.iter().find(|finding| claim.follows_from(&finding.conclusion)).cloned()
        {
            if !crossed.contains(&claim.candidate()) {
                crossed.extend(finding.going_with(claim.candidate()));
            }
            let is_whole = crossed.len() >= finding.conclusion.eliminated().len();
            *findings = vec![finding];
            self.count_find(session);
            return if is_whole { self.conclude("Right!", session) } else { Nav::Stay };
        }
        let (exercise, finding) = (self.exercise.clone(), self.finding().cloned());
        self.judging = Job::once(&session.waker, move |cancel| {
            exercise.judge(claim, finding.as_ref(), cancel).map(Ruling::Claim)
        });
        Nav::Stay
    }

    pub(super) fn hear_of_claim(&mut self, judgement: Judgement, session: &mut Session) -> Nav {
        match judgement {
            Judgement::Right(step) => {
                self.pattern = self.exercise.pattern_of(step);
                self.count_find(session);
                return self.conclude("Right!", session);
            }
            Judgement::Aside(remark) => self.remark = Some(remark),
            Judgement::Wrong(remark, slides) => {
                self.count(Attempt::Missed, session);
                (self.remark, self.refutation) = (Some(remark), slides);
            }
        }
        Nav::Stay
    }
}
