//! A drill: the learner points out a pattern, and then draws its conclusion.

mod answers;
mod occasion;
mod page;

pub use occasion::{Occasion, mixed, replay, start, test};

use super::lessons;
use crate::course::Exercise;
use crate::course::practice::{
    Appraisal, Finding, Form, Judgement, OwnChain, Pattern, gives_a_digit,
};
use crate::course::skills::Attempt;
use crate::explain::{Explanation, Filter, Overlay};
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::Technique;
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
    Instance(Option<Pattern>),
    Claim(Judgement),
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
        let has_marks = (is_quiz || occasion == Occasion::Replay) && session.settings.overlay.marks;
        let help = match occasion {
            Occasion::Guided if technique.is_single() => Guidance::Nudge,
            Occasion::Guided => Guidance::Guide,
            _ => Guidance::None,
        };
        Self {
            occasion,
            pattern: exercise.pattern_of(exercise.step.clone()),
            cursor: GridCursor::first_empty(exercise.board()),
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

    /// The technique of the learner's own pattern, or else of the one that hints lead to.
    fn found(&self) -> (&'static Technique, &Explanation) {
        let own = self.finding().map(|finding| (finding.technique, &finding.told));
        own.unwrap_or((self.pattern.step.technique, &self.pattern.told))
    }

    fn count(&mut self, attempt: Attempt, session: &mut Session) {
        if self.outcome.is_none() {
            self.outcome = Some(attempt);
            self.occasion.record(self.technique(), self.found().0, attempt, session);
        }
    }

    fn count_find(&mut self, session: &mut Session) {
        self.count(if self.aided { Attempt::Hinted } else { Attempt::Unaided }, session);
    }

    /// Shows the whole explanation, and offers what follows.
    fn conclude(&self, verdict: &str, session: &mut Session) -> Nav {
        if self.occasion == Occasion::Quiz {
            session.outbox.say_if_silent(format!("{verdict} Press → to try the next step."));
            return Nav::Reply(Reply::Step(self.pattern.step.clone()));
        }
        let attempt = self.outcome.unwrap_or(Attempt::Missed);
        let sequel = self.occasion.sequel(self.exercise.lesson(), attempt, session);
        let mut heading = self.occasion.heading(self.technique());
        if !sequel.remark.is_empty() {
            heading = format!("{heading} · {}", sequel.remark);
        }
        let (found, told) = self.found();
        let mut slide = Slide::new(self.exercise.board(), told.clone());
        slide.explanation.title = format!("{verdict} {}", found.short_name());
        slide.technique = Some(found);
        slide.overlay = Some(Overlay { filter: None, ..self.overlay });
        let tour = Tour::new(heading, self.exercise.position.puzzle(), vec![slide]);
        Nav::replace(tour.then(Action::Accept, sequel.label, sequel.follow))
    }

    /// The pattern that has been found, once it has.
    fn finding(&self) -> Option<&Finding> {
        match &self.phase {
            Phase::Concluding { findings, .. } => findings.first(),
            Phase::Combining { finding, .. } => Some(finding),
            Phase::Moving(_) | Phase::Picking(_) | Phase::Linking(_) => None,
        }
    }

    /// Tells more, and in the end the answer.
    fn hint(&mut self, session: &mut Session) -> Nav {
        if matches!(&self.phase, Phase::Concluding { crossed, .. } if !crossed.is_empty()) {
            return self.check(session);
        }
        self.remark = None;
        self.aided = true;
        match self.help {
            Guidance::Guide => {
                self.count(Attempt::Missed, session);
                return self.conclude("Here it is.", session);
            }
            Guidance::None if self.finding().is_none() => self.help = Guidance::Nudge,
            Guidance::None | Guidance::Nudge => self.help = Guidance::Guide,
        }
        if let (Phase::Picking(picks), Guidance::Guide) = (&mut self.phase, self.help) {
            let rules = self.exercise.board().rules();
            picks.retain(|&cell| !self.pattern.share_of(cell.into(), rules).is_empty());
            // The nudge has said which marks to light, so the guide goes on from there.
            self.overlay.filter = self.exercise.best_filter().or(self.overlay.filter);
        }
        Nav::Stay
    }

    /// A digit answers where the cursor's cell can take an answer, and lights that digit elsewhere.
    fn press_digit(&mut self, key: char, session: &mut Session) -> Nav {
        let (puzzle, board) = (self.exercise.position.puzzle(), self.exercise.board());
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
                let puzzle = self.exercise.position.puzzle();
                let tour = Tour::new("Why that is not right", puzzle, self.refutation.clone());
                Nav::push(tour.then(Action::Accept, "try again", |_| Nav::Pop))
            }
            Action::Lesson => lessons::look_up(self.exercise.lesson(), session),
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
            Some(Ruling::Instance(pattern)) => self.hear_of_instance(pattern),
            Some(Ruling::Claim(judgement)) => self.hear_of_claim(judgement, session),
            None => Nav::Unchanged,
        }
    }

    fn is_busy(&self) -> bool {
        self.judging.is_busy()
    }
}
