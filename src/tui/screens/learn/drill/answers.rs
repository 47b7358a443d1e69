//! Takes the learner's picks, links and moves, and says which part of them is right.

use super::{Drill, Guidance, Occasion, Phase, Ruling};
use crate::course::Judgement;
use crate::course::practice::{Appraisal, Finding};
use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, counted, list, number, prose};
use crate::grid::{Candidate, CellSet, Digit, DigitSet, Rule};
use crate::logic::Step;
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
        let rules = self.exercise.position.board().rules();
        if self.help == Guidance::Guide && self.pattern.share_of(picks, rules) != picks {
            let exercise = self.exercise.clone();
            self.judging = Job::once(&session.waker, move |cancel| {
                exercise.instance_with(picks, cancel).map(Ruling::Instance)
            });
        }
        Nav::Stay
    }

    /// The guide follows a learner who has begun another instance than its own.
    pub(super) fn hear_of_instance(&mut self, step: Option<Step>) -> Nav {
        let Phase::Picking(picks) = &mut self.phase else { return Nav::Unchanged };
        if let Some(step) = step {
            self.pattern = self.exercise.pattern_of(step.clone());
            self.exercise.step = step;
            return Nav::Stay;
        } else if self.exercise.has_other_ways() {
            return self.say("That is another way than the guide's. Enter checks it.");
        }
        let rules = self.exercise.position.board().rules();
        let strays =
            picks.extract_if(.., |&mut cell| self.pattern.share_of(cell.into(), rules).is_empty());
        match strays.last() {
            Some(cell) => self.say(prose!(cell " is not one of them.")),
            None => Nav::Stay,
        }
    }

    pub(super) fn link(&mut self, mark: Candidate) -> Nav {
        if let Phase::Linking(chain) = &mut self.phase {
            self.remark = chain.add(mark, &self.exercise).err().map(|refusal| *refusal);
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
                    Err(remark) => self.remark = Some(*remark),
                }
                Nav::Stay
            }
            Phase::Concluding { findings, crossed } if !crossed.is_empty() => {
                self.conclude("Right!", findings[0].technique, findings[0].told.clone(), session)
            }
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
            Appraisal::Right(findings) => {
                self.accept(findings);
                Nav::Stay
            }
            Appraisal::Other(technique) => {
                picks.clear();
                self.say(prose!("That works, but it is another technique: " {technique.name} ". Look on."))
            }
            Appraisal::Idle(technique) => {
                picks.clear();
                self.say(prose!("The shape is right (" {technique.name} "), but there is no mark for it to cross out. Look on."))
            }
            Appraisal::Barren(remark) => {
                picks.clear();
                self.remark = Some(*remark);
                Nav::Stay
            }
            Appraisal::Partly { right, missing } => {
                let wrong = picks.iter().copied().collect::<CellSet>() - right;
                picks.retain(|&cell| right.contains(cell));
                self.remark =
                    Some(self.exercise.caption(|n| partly_right(n, right, wrong, missing)));
                self.aided = true;
                if !wrong.is_empty() {
                    self.count_miss(session);
                }
                Nav::Stay
            }
        }
    }

    /// Takes a digit of a cage's one combination.
    pub(super) fn combine(&mut self, digit: Digit, session: &mut Session) -> Nav {
        let Phase::Combining { finding, given } = &mut self.phase else { return Nav::Unchanged };
        let wanted = finding.kept(self.exercise.position.board());
        if !wanted.contains(digit) {
            self.count_miss(session);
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
        let Finding { technique, told, .. } = *finding.clone();
        self.count_find(technique, session);
        self.conclude("Right!", technique, told, session)
    }

    pub(super) fn claim(&mut self, claim: Claim, session: &mut Session) -> Nav {
        let mark = claim.candidate();
        self.refutation.clear();
        self.remark = None;
        if let Phase::Concluding { findings, crossed } = &mut self.phase
            && let Some(finding) =
                findings.iter().find(|finding| claim.follows_from(&finding.conclusion)).cloned()
        {
            if !crossed.contains(&mark) {
                crossed.extend(finding.going_with(mark));
            }
            let is_whole = crossed.len() >= finding.conclusion.eliminated().len();
            *findings = vec![finding.clone()];
            self.count_find(finding.technique, session);
            return if is_whole {
                self.conclude("Right!", finding.technique, finding.told, session)
            } else {
                Nav::Stay
            };
        }
        let exercise = self.exercise.clone();
        self.judging = Job::once(&session.waker, move |cancel| {
            Some(Ruling::Claim(claim, exercise.judge(claim, cancel)?))
        });
        Nav::Stay
    }

    pub(super) fn hear_of_claim(
        &mut self,
        claim: Claim,
        judgement: Judgement,
        session: &mut Session,
    ) -> Nav {
        let has_pattern = matches!(self.phase, Phase::Concluding { .. });
        let still_used = match (&self.phase, claim) {
            (Phase::Concluding { findings, .. }, Claim::Crossed(mark)) => {
                self.exercise.still_used(&findings[0], mark)
            }
            _ => None,
        };
        match judgement {
            Judgement::Right(_) | Judgement::Elsewise(_) if still_used.is_some() => {
                self.remark = still_used;
                Nav::Stay
            }
            Judgement::Right(_) | Judgement::Elsewise(_) if has_pattern => {
                self.say("That is true, but it does not follow from your pattern. Try again.")
            }
            Judgement::Right(step) => {
                self.count_find(step.technique, session);
                self.conclude_step("Right!", &self.exercise.pattern_of(step), session)
            }
            Judgement::Elsewise(Some(technique)) => {
                self.say(prose!("That is true, but it takes another technique: " {technique.name} ". Try again."))
            }
            Judgement::Elsewise(None) => self.say("That is true, but no single step of this kind shows it. Try again."),
            Judgement::Unforced => self.say("That fits some solutions of this puzzle, but not all. Try again."),
            Judgement::Wrong(slides) => {
                self.count_miss(session);
                self.refutation = slides;
                let is_right_cell = self.exercise.is_forced(claim.candidate().cell);
                let falsehood = self.exercise.caption(|n| {
                    let right = match claim {
                        _ if has_pattern => "Your pattern is right, but ",
                        Claim::Entered(_) if is_right_cell => "The cell is right, but ",
                        _ => "",
                    };
                    prose!(right {falsehood(n, claim)} ". Try again.")
                });
                self.remark = still_used.or(Some(falsehood));
                Nav::Stay
            }
        }
    }
}

/// Says which of the picked cells belong to a pattern. Only those stay picked.
fn partly_right(n: &mut Narrator, right: CellSet, wrong: CellSet, missing: usize) -> Prose {
    wrong.iter().for_each(|cell| n.highlight(Highlight::Shade(cell, Role::Removed)));
    let names = list(wrong.iter().map(|cell| Role::Removed.tag(cell)), "and");
    let does = if wrong.len() == 1 { " does" } else { " do" };
    let more = prose!("It has " {counted(missing, "more cell")} ".");
    match (right.len(), wrong.len(), missing) {
        (0, ..) => "None of those is in the pattern. Look elsewhere, or press h for a hint.".into(),
        (_, 0, _) => prose!("What you have picked is in the pattern. " more),
        (_, _, 0) => {
            prose!("The pattern is all there, but " names does " not belong. Press Enter again.")
        }
        (1, ..) => {
            prose!("One of those is in the pattern, and stays picked, but " names does " not belong. " more)
        }
        (count, ..) => {
            prose!({number(count)} " of those are in the pattern, and stay picked, but " names does " not belong. " more)
        }
    }
}

/// What is wrong with a false claim, in a few words.
fn falsehood(n: &mut Narrator, claim: Claim) -> Prose {
    let (Candidate { cell, digit }, board) = (claim.candidate(), n.board);
    let d = n.digit(digit);
    let blocker = (board.rules().peers(cell) & board.grid().cells_with(digit)).first();
    match (claim, blocker) {
        (Claim::Crossed(_), _) => prose!(cell " has to keep its " d),
        (Claim::Entered(_), Some(blocker)) => {
            n.highlight(Highlight::Cell(blocker, Role::Blocker));
            prose!(cell " cannot be " d ": " {n.shared([cell, blocker])} " has " {Role::Blocker.tag("one")} " already")
        }
        (Claim::Entered(_), None)
            if board.marks(cell).len() > 1 && !n.rules().has(Rule::Killer) =>
        {
            let kinds = list(n.rules().ways_to_see(cell, n.rules().peers(cell)), "and");
            prose!(cell " is not " d ". Its " kinds " allow " {n.digits(board.marks(cell), "and")})
        }
        (Claim::Entered(_), None) => prose!(cell " is not " d),
    }
}
