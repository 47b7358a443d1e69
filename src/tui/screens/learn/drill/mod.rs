//! A drill: the learner points out a pattern, and then draws its conclusion.

mod answers;
mod occasion;
mod page;

pub use occasion::{Occasion, mixed, placement, replay, review, start};

use super::lessons;
use crate::course::practice::{Appraisal, Finding, Form, OwnChain, Pattern, gives_a_digit};
use crate::course::skills::Attempt;
use crate::course::{Exercise, Judgement, Lesson};
use crate::explain::{Explanation, Filter, Overlay};
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::{Step, Technique};
use crate::solve::{Claim, Slide};
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::Tour;
use crate::tui::screens::{Nav, Reply, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::{GridCursor, Job};

/// What the learner is doing.
enum Phase {
    /// Making the move outright.
    Moving(Stroke),
    /// In the order in which they were picked.
    Picking(Vec<Cell>),
    Linking(OwnChain),
    Concluding {
        /// What the pattern may be. There is at least one, and only one once a mark has gone.
        findings: Vec<Finding>,
        crossed: Vec<Candidate>,
    },
    /// Giving the digits of a cage's one combination, which is quicker than crossing out the rest.
    Combining {
        finding: Box<Finding>,
        given: DigitSet,
    },
}

/// What a digit's key claims.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Write,
    CrossOut,
}

/// How much the learner is told in the present phase.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Guidance {
    None,
    /// Where to begin.
    Nudge,
    /// Each thing to do.
    Guide,
}

/// What the worker has to say.
enum Ruling {
    Picks(Appraisal),
    /// The instance that has the cells picked so far, if any has.
    Instance(Option<Step>),
    Claim(Claim, Judgement),
}

pub struct Drill {
    occasion: Occasion,
    exercise: Exercise,
    /// The one that hints lead to.
    pattern: Pattern,
    cursor: GridCursor,
    overlay: Overlay,
    phase: Phase,
    help: Guidance,
    /// Whether a hint has been given, in any phase.
    aided: bool,
    /// Only the first outcome of a position goes on the record.
    outcome: Option<Attempt>,
    judging: Job<Ruling>,
    /// What was said to the last answer.
    remark: Option<Explanation>,
    /// Why the last answer was false, for those who ask.
    refutation: Vec<Slide>,
}

impl Drill {
    pub fn new(occasion: Occasion, exercise: Exercise, session: &Session) -> Self {
        let technique = exercise.step.technique;
        let is_quiz = occasion == Occasion::Quiz;
        let exercise =
            if occasion.names(technique) || is_quiz { exercise } else { exercise.unnamed() };
        let phase = match Form::of(technique) {
            Form::Cells if !is_quiz => Phase::Picking(Vec::new()),
            Form::Chain if !is_quiz => Phase::Linking(OwnChain::default()),
            _ if exercise.step.conclusion.placed().is_some() => Phase::Moving(Stroke::Write),
            _ => Phase::Moving(Stroke::CrossOut),
        };
        let has_marks = match occasion {
            Occasion::Quiz | Occasion::Replay => session.settings.overlay.marks,
            _ => false,
        };
        let help = match occasion {
            Occasion::Guided if technique.is_single() => Guidance::Nudge,
            Occasion::Guided => Guidance::Guide,
            _ => Guidance::None,
        };
        Self {
            occasion,
            pattern: exercise.pattern_of(exercise.step.clone()),
            cursor: GridCursor::first_empty(exercise.position.board()),
            overlay: Overlay { marks: has_marks || !gives_a_digit(technique), filter: None },
            exercise,
            phase,
            help,
            aided: false,
            outcome: None,
            judging: Job::idle(),
            remark: None,
            refutation: Vec::new(),
        }
    }

    fn technique(&self) -> &'static Technique {
        self.exercise.step.technique
    }

    fn is_named(&self) -> bool {
        self.occasion.names(self.technique()) || self.aided
    }

    fn count(
        &mut self,
        found: &'static Technique,
        attempt: Attempt,
        session: &mut Session,
    ) -> Attempt {
        if self.outcome.is_none() {
            self.occasion.record(self.technique(), found, attempt, session);
        }
        *self.outcome.get_or_insert(attempt)
    }

    fn count_find(&mut self, found: &'static Technique, session: &mut Session) {
        self.count(found, if self.aided { Attempt::Hinted } else { Attempt::Unaided }, session);
    }

    fn count_miss(&mut self, session: &mut Session) {
        self.count(self.technique(), Attempt::Missed, session);
    }

    /// Shows the whole explanation, and offers what follows.
    fn conclude(
        &self,
        verdict: &str,
        found: &'static Technique,
        mut told: Explanation,
        session: &mut Session,
    ) -> Nav {
        let position = &self.exercise.position;
        let attempt = self.outcome.unwrap_or(Attempt::Missed);
        let sequel = self.occasion.sequel(self.technique(), attempt, session);
        let mut heading = self.occasion.heading(self.technique());
        if !sequel.remark.is_empty() {
            heading = format!("{heading} · {}", sequel.remark);
        }
        told.title = format!("{verdict} {}", found.short_name());
        let overlay = Some(Overlay { filter: None, ..self.overlay });
        let slide = Slide { technique: Some(found), overlay, ..Slide::new(position.board(), told) };
        let tour = Tour::new(heading, position.puzzle(), vec![slide]);
        Nav::replace(tour.then(Action::Accept, sequel.label, sequel.follow))
    }

    fn conclude_step(&self, verdict: &str, pattern: &Pattern, session: &mut Session) -> Nav {
        if self.occasion == Occasion::Quiz {
            session.outbox.say_if_silent(format!("{verdict} Press → to try the next step."));
            return Nav::Reply(Reply::Step(pattern.step.clone()));
        }
        self.conclude(verdict, pattern.step.technique, pattern.told.clone(), session)
    }

    /// Tells more, and in the end the answer.
    fn hint(&mut self, session: &mut Session) -> Nav {
        self.remark = None;
        self.aided = true;
        match (&mut self.phase, self.help) {
            (Phase::Concluding { findings, crossed }, help)
                if help > Guidance::None || !crossed.is_empty() =>
            {
                let verdict = if crossed.is_empty() { "Here it is." } else { "Right!" };
                let Finding { technique, told, .. } = findings[0].clone();
                self.count(technique, Attempt::Missed, session);
                return self.conclude(verdict, technique, told, session);
            }
            (Phase::Combining { finding, .. }, help) if help > Guidance::None => {
                let Finding { technique, told, .. } = *finding.clone();
                self.count_miss(session);
                return self.conclude("Here it is.", technique, told, session);
            }
            (_, Guidance::Guide) => {
                self.count_miss(session);
                return self.conclude_step("Here it is.", &self.pattern, session);
            }
            (_, Guidance::None) => self.help = Guidance::Nudge,
            (phase, Guidance::Nudge) => {
                if let Phase::Picking(picks) = phase {
                    let rules = self.exercise.position.board().rules();
                    picks.retain(|&cell| !self.pattern.share_of(cell.into(), rules).is_empty());
                    // The nudge has said which marks to light, so the guide goes on from there.
                    self.overlay.filter = self.exercise.best_filter().or(self.overlay.filter);
                }
                self.help = Guidance::Guide;
            }
        }
        Nav::Stay
    }

    /// A digit answers where the cursor's cell can take an answer, and lights that digit elsewhere.
    fn press_digit(&mut self, key: char, session: &mut Session) -> Nav {
        let (puzzle, board) = (self.exercise.position.puzzle(), self.exercise.position.board());
        let Some(digit) = puzzle.symbols.typed(key, puzzle.shape()) else {
            return Nav::Unchanged;
        };
        let mut mark = Candidate::new(self.cursor.cell, digit);
        match &self.phase {
            Phase::Combining { .. } => return self.combine(digit, session),
            Phase::Concluding { findings, .. } => mark = findings[0].meant_by(mark, board),
            Phase::Moving(_) | Phase::Picking(_) | Phase::Linking(_) => {}
        }
        match self.stroke() {
            Some(Stroke::Write) if board.value(mark.cell).is_none() => {
                self.claim(Claim::Entered(mark), session)
            }
            Some(Stroke::CrossOut) if board.has(mark) => self.claim(Claim::Crossed(mark), session),
            None if board.has(mark) && matches!(self.phase, Phase::Linking(_)) => self.link(mark),
            _ => {
                self.overlay.toggle(Filter::Digit(digit));
                Nav::Stay
            }
        }
    }

    /// `None` while the pattern is being pointed out.
    fn stroke(&self) -> Option<Stroke> {
        match &self.phase {
            Phase::Moving(stroke) => Some(*stroke),
            Phase::Combining { .. } => Some(Stroke::Write),
            Phase::Concluding { findings, .. } if findings[0].conclusion.placed().is_some() => {
                Some(Stroke::Write)
            }
            Phase::Concluding { .. } => Some(Stroke::CrossOut),
            Phase::Picking(_) | Phase::Linking(_) => None,
        }
    }

    fn retract(&mut self) -> Nav {
        match &mut self.phase {
            Phase::Picking(picks) => _ = picks.pop(),
            Phase::Linking(chain) => chain.retract(),
            Phase::Moving(_) | Phase::Concluding { .. } | Phase::Combining { .. } => {}
        }
        self.remark = None;
        Nav::Stay
    }
}

impl Screen for Drill {
    fn mode(&self) -> Mode {
        Mode::Drill
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        if !self.applies(action, session) {
            return Nav::Unchanged;
        }
        match action {
            Action::Symbol(key) => self.press_digit(key, session),
            Action::Pick => self.pick(session),
            Action::Point(_) => {
                self.cursor.follow(action);
                self.pick(session)
            }
            Action::Backspace => self.retract(),
            Action::Accept => self.check(session),
            Action::Pencil => {
                let writes = self.stroke() == Some(Stroke::Write);
                self.phase = Phase::Moving(if writes { Stroke::CrossOut } else { Stroke::Write });
                // A mark cannot be crossed out unseen.
                self.overlay.marks |= writes;
                Nav::Stay
            }
            Action::Hint => self.hint(session),
            Action::Why => {
                let tour = Tour::new(
                    "Why that is not right",
                    self.exercise.position.puzzle(),
                    self.refutation.clone(),
                );
                Nav::push(tour.then(Action::Accept, "try again", |_| Nav::Pop))
            }
            Action::Lesson => lessons::look_up(Lesson::Technique(self.technique()), session),
            Action::Close if self.judging.is_busy() => {
                self.judging.stop();
                Nav::Unchanged
            }
            Action::Close if self.occasion == Occasion::Quiz => Nav::Pass(Action::Quiz),
            Action::Close => Nav::Pop,
            _ => {
                self.cursor.follow(action);
                Nav::Unchanged
            }
        }
    }

    fn applies(&self, action: Action, _session: &Session) -> bool {
        match action {
            Action::Pick => matches!(self.phase, Phase::Picking(_)),
            Action::Backspace => self.stroke().is_none(),
            Action::Pencil => {
                matches!(self.phase, Phase::Moving(_))
                    && !(gives_a_digit(self.technique()) && self.occasion != Occasion::Quiz)
            }
            Action::Why => !self.refutation.is_empty(),
            Action::Lesson => self.is_named(),
            _ => true,
        }
    }

    fn overlay(&mut self) -> Option<&mut Overlay> {
        Some(&mut self.overlay)
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        match self.judging.take() {
            Some(Ruling::Picks(appraisal)) => self.hear_of_picks(appraisal, session),
            Some(Ruling::Instance(step)) => self.hear_of_instance(step),
            Some(Ruling::Claim(claim, judgement)) => self.hear_of_claim(claim, judgement, session),
            None => Nav::Unchanged,
        }
    }

    fn is_busy(&self) -> bool {
        self.judging.is_busy()
    }
}
