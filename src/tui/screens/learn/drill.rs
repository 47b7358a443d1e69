//! Practice and quiz: the learner finds the step.

use rand::RngExt;

use super::lessons;
use crate::budget::Cancel;
use crate::explain::{Diagram, Explanation};
use crate::grid::Candidate;
use crate::logic::{Step, Technique};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, MOVE, Mode, SYMBOLS};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::{Tour, Waiting};
use crate::tui::screens::play::Tool;
use crate::tui::screens::{Nav, Reply, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::{GridCursor, Job};

use crate::tutor::skills::Attempt;
use crate::tutor::{Advice, Claim, Exercise, Judgement, Lesson, Slide, generate};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrillKind {
    /// The technique is named, and another position follows.
    Practice,
    /// The walkthrough's next step is hidden.
    Quiz,
}

pub struct Drill {
    kind: DrillKind,
    exercise: Exercise,
    cursor: GridCursor,
    tool: Tool,
    /// The hints given so far.
    nudges: usize,
    /// Whether it has gone on the learner's tally.
    counted: bool,
    judging: Job<Judgement>,
    /// What was said to the last answer.
    remark: Option<String>,
}

pub fn practise(technique: &'static Technique, session: &mut Session) -> Waiting<Exercise> {
    let mut random = generate::random(session.random.random(), 0);
    let work = move |cancel: &Cancel| Exercise::for_technique(technique, &mut random, cancel);
    Waiting::new("Finding a position…", session, work, |exercise, _| {
        Nav::replace(Drill::new(DrillKind::Practice, exercise))
    })
}

impl Drill {
    pub fn new(kind: DrillKind, exercise: Exercise) -> Self {
        let cursor = GridCursor::first_empty(exercise.position.board());
        let tool =
            if exercise.step.conclusion.placed().is_some() { Tool::Pen } else { Tool::Pencil };
        Self {
            kind,
            exercise,
            cursor,
            tool,
            nudges: 0,
            counted: false,
            judging: Job::idle(),
            remark: None,
        }
    }

    fn advice(&self) -> Advice {
        let Exercise { position, step } = &self.exercise;
        Advice::on_step(position.board(), step, position.puzzle().symbols)
    }

    /// Only the first outcome of a position counts.
    fn count(&mut self, technique: &Technique, attempt: Attempt, session: &mut Session) {
        if !std::mem::replace(&mut self.counted, true) {
            let noted = session.skills.note(technique, attempt, &session.store);
            session.report(noted);
        }
    }

    fn conclude(&mut self, step: Step, attempt: Attempt, session: &mut Session) -> Nav {
        let verdict = if attempt == Attempt::Missed { "Here it is." } else { "Right!" };
        self.count(step.technique, attempt, session);
        if self.kind == DrillKind::Quiz {
            session.notice.get_or_insert(format!("{verdict} Press → to try the next step."));
            return Nav::Reply(Reply::Step(step));
        }
        let puzzle = self.exercise.position.puzzle();
        let board = self.exercise.position.board();
        let mut slide = Slide::of_step(board, &step, puzzle.symbols);
        slide.explanation.title = format!("{verdict} {}", step.technique.short_name());
        let tour = Tour::new(self.heading(), puzzle, vec![slide]);
        Nav::replace(tour.then(Action::Accept, "another", move |session| {
            Nav::replace(practise(step.technique, session))
        }))
    }

    fn answer(&mut self, key: char, session: &Session) {
        let puzzle = self.exercise.position.puzzle();
        let board = self.exercise.position.board();
        let Some(digit) = puzzle.symbols.typed(key, puzzle.geometry()) else { return };
        let cell = self.cursor.cell;
        let mark = Candidate::new(cell, digit);
        let claim = match self.tool {
            _ if board.value(cell).is_some() => {
                self.remark = Some(format!("{cell} is filled already."));
                return;
            }
            Tool::Pencil if !board.has(mark) => {
                self.remark = Some(format!("{cell} has no such mark to cross out."));
                return;
            }
            Tool::Pencil => Claim::Crossed(mark),
            Tool::Pen => Claim::Entered(mark),
        };
        let exercise = self.exercise.clone();
        self.judging = Job::once(&session.waker, move |cancel| exercise.judge(claim, cancel));
    }

    fn heading(&self) -> String {
        match self.kind {
            DrillKind::Practice => format!("Practice: {}", self.exercise.step.technique.name),
            DrillKind::Quiz => "Quiz".into(),
        }
    }

    fn question(&self) -> Explanation {
        let technique = self.exercise.step.technique;
        let answer = match self.tool {
            Tool::Pen => "Move to the cell, and press the digit that goes there.",
            Tool::Pencil => "Move to a cell that loses a mark, and press that digit.",
        };
        match (self.nudges.checked_sub(1), self.kind) {
            (Some(nudge), _) => self.advice().nudges.swap_remove(nudge),
            (None, DrillKind::Practice) => Explanation::titled("Find it")
                .section("What", Lesson::Technique(technique).gist())
                .section("Then", answer),
            (None, DrillKind::Quiz) => Explanation::titled("What comes next?")
                .section("What", format!("There is a step of {} level here.", technique.level))
                .section("Then", answer),
        }
    }
}

impl Screen for Drill {
    fn mode(&self) -> Mode {
        Mode::Drill
    }

    fn page(&self, session: &Session) -> Page {
        let Exercise { position, step } = &self.exercise;
        let board = position.board();
        let mut page = Page {
            heading: self.heading(),
            progress: self.cursor.cell.to_string(),
            ..Page::default()
        };
        if self.kind == DrillKind::Practice {
            page.facts =
                vec![format!("{} found unaided", session.skills.tally(step.technique).unaided)];
        }
        page.keys =
            vec![SYMBOLS, Action::Hint, Action::NextDigit, Action::Close, Action::Pencil, MOVE];
        page.labels = self.tool.labels().into();
        if self.tool == Tool::Pencil {
            page.labels.push((SYMBOLS, "cross out"));
        }
        let mut diagram = Diagram {
            cursor: Some(self.cursor.cell),
            ..Diagram::new(position.puzzle(), board, session.settings.overlay)
        };
        if self.kind == DrillKind::Practice {}
        // A mark cannot be crossed out unseen.
        diagram.overlay.marks |= self.tool == Tool::Pencil;
        let question = match &self.remark {
            Some(remark) => self.question().section("Yours", remark),
            None => self.question(),
        };
        Bookmark::Overview.show(&question, diagram, session, &mut page);
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Symbol(key) => self.answer(key, session),
            Action::Pencil => self.tool = self.tool.other(),
            Action::Hint if self.nudges < self.advice().nudges.len() => {
                self.nudges += 1;
                self.remark = None;
            }
            Action::Hint => {
                return self.conclude(self.exercise.step.clone(), Attempt::Missed, session);
            }
            Action::Lesson => {
                // The second hint names the technique.
                let named = self.kind == DrillKind::Practice || self.nudges > 1;
                return lessons::open_or_list(
                    named.then_some(Lesson::Technique(self.exercise.step.technique)),
                    session,
                );
            }
            Action::Close if self.judging.is_busy() => self.judging.stop(),
            Action::Close if self.kind == DrillKind::Quiz => return Nav::Pass(Action::Quiz),
            Action::Close => return Nav::Pop,
            _ => self.cursor.follow(action),
        }
        Nav::Unchanged
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        let Some(judgement) = self.judging.take() else {
            return Nav::Unchanged;
        };

        self.remark = Some(match judgement {
            Judgement::Right(step) => {
                return self.conclude(
                    step,
                    if self.nudges == 0 { Attempt::Unaided } else { Attempt::Hinted },
                    session,
                );
            }
            Judgement::Elsewise(Some(technique)) => format!(
                "That is true, but it takes another technique: {}. Try again.",
                technique.name
            ),
            Judgement::Elsewise(None) => {
                "That is true, but no single step of this kind shows it. Try again.".into()
            }
            Judgement::Unforced => {
                "That fits some solutions of this puzzle, but not all. Try again.".into()
            }
            Judgement::Wrong(slides) => {
                self.count(self.exercise.step.technique, Attempt::Missed, session);
                self.remark = Some("That was not right. Try again, or press h for a hint.".into());
                let tour =
                    Tour::new("Not right. Here is why", self.exercise.position.puzzle(), slides);
                return Nav::push(tour.then(Action::Accept, "try again", |_| Nav::Pop));
            }
        });
        Nav::Stay
    }

    fn is_busy(&self) -> bool {
        self.judging.is_busy()
    }
}
