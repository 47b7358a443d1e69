//! The walkthrough: one deduction at a time.

use super::finish::Finish;
use super::{Nav, Screen};
use crate::grid::{Board, CellSet};
use crate::logic::{Explanation, Step};
use crate::tui::desk::Desk;
use crate::tui::keymap::{Action, Mode, SYMBOLS};
use crate::tui::page::{Filter, Page, Panel, Scene};
use crate::tui::reading::Reading;
use crate::tui::task::Task;
use crate::tutor::{Ending, Walker, Walkthrough, commentary};

/// Steps listed on each side of the current one: more than any window shows.
const LISTED: usize = 100;

pub struct Watch {
    walk: Walkthrough,
    /// Finds the rest of the steps.
    task: Option<Task<Result<Step, Ending>>>,
    /// 0 is the opening, then come the steps, and anything further is the ending.
    at: usize,
    reading: Reading,
}

impl Watch {
    pub fn new(desk: &Desk) -> Self {
        let walk = Walkthrough::starting(desk.subject.puzzle.position());
        let mut watch = Self { walk, task: None, at: 0, reading: Reading::Overview };
        watch.find_steps(desk);
        watch
    }

    fn find_steps(&mut self, desk: &Desk) {
        let (subject, repertoire) = (desk.subject.clone(), desk.repertoire);
        let from = self.walk.last_board().clone();
        self.task = Some(Task::spawn(&desk.waker, move |emit, cancel| {
            let Some(verdict) = subject.verdict(cancel) else { return };
            let mut walker =
                Walker::new(&subject.puzzle, verdict.solutions(), &from, repertoire, cancel);
            loop {
                let next = walker.advance();
                let last = next.is_err() || cancel.is_raised();
                emit(next);
                if last {
                    break;
                }
            }
        }));
    }

    fn end(&self) -> usize {
        self.walk.steps().len() + 1
    }

    /// How many steps lie behind the board on screen.
    fn done(&self) -> usize {
        self.at.clamp(1, self.end()) - 1
    }

    fn board(&self) -> &Board {
        self.walk.board(self.done())
    }

    fn explanation(&self, desk: &Desk) -> Explanation {
        let symbols = desk.subject.puzzle.symbols;
        match self.walk.ending {
            Some(ending @ Ending::Clash(_)) => {
                commentary::ending(&self.walk, ending, None, symbols)
            }
            _ if self.at == 0 => commentary::opening(self.board(), symbols)
                .section("Next", "Press → for the first deduction, or s to finish at once."),
            _ if self.at < self.end() => self.walk.explain(self.at - 1, symbols),
            None => Explanation::titled("Looking for the next step…").section(
                "Next",
                "It appears when it is found. Esc stops looking; s finishes by backtracking.",
            ),
            Some(ending) => {
                let told =
                    commentary::ending(&self.walk, ending, desk.subject.solutions(), symbols);
                match ending {
                    Ending::Stuck | Ending::GaveUp => {
                        told.section("Next", "Press s to finish by backtracking.")
                    }
                    _ => told,
                }
            }
        }
    }

    fn go(&mut self, at: usize) -> Nav {
        if at.min(self.end()) == self.at.min(self.end()) {
            return Nav::Unchanged;
        }
        (self.at, self.reading) = (at, Reading::Overview);
        Nav::Stay
    }

    fn read(&mut self, reading: Option<Reading>, or_go: usize) -> Nav {
        let Some(reading) = reading else { return self.go(or_go) };
        self.reading = reading;
        Nav::Stay
    }

    fn step_list(&self, desk: &Desk) -> Panel {
        let mut panel = Panel::titled("Steps");
        let first = self.done().saturating_sub(LISTED);
        for (index, step) in self.walk.steps().iter().enumerate().skip(first).take(2 * LISTED) {
            let summary = step.summary(self.walk.board(index), desk.subject.puzzle.symbols);
            panel.add((index + 1).to_string(), summary);
        }
        let last = self.walk.steps().len().saturating_sub(1);
        panel.current = (self.at > 0).then(|| self.done().min(last) - first);
        panel
    }
}

impl Screen for Watch {
    fn mode(&self) -> Mode {
        Mode::Watch
    }

    fn page(&self, desk: &Desk) -> Page {
        let mut page = desk.page();
        let explanation = self.explanation(desk);
        let scene = Scene::new(&desk.subject.puzzle, self.board(), desk.overlay);
        self.reading.show(&explanation, scene, &mut page);
        if self.walk.ending == Some(Ending::Solved) {
            page.facts.insert(1, self.walk.level().to_string());
        }
        let total = format!("{}{}", self.walk.steps().len(), if self.is_busy() { "+" } else { "" });
        page.progress = match self.at {
            0 => format!("{total} steps"),
            at if at < self.end() => format!("step {at} of {total}"),
            _ => format!("after {total} steps"),
        };
        page.aside = Some(self.step_list(desk));
        page.keys = vec![Action::Forward];
        page.keys.extend((!explanation.links.is_empty()).then_some(Action::ReadOn));
        page.keys.extend((!self.board().empty().is_empty()).then_some(Action::Solve));
        page.keys.extend(desk.collection.position().map(|_| Action::NextPuzzle));
        page.keys.extend([Action::ToggleMarks, SYMBOLS]);
        page
    }

    fn act(&mut self, action: Action, desk: &mut Desk) -> Nav {
        let here = self.at.min(self.end());
        let (next, previous) = ((here + 1).min(self.end()), here.saturating_sub(1));
        let beyond_singles = |at: &usize| !self.walk.steps()[at - 1].technique.is_single();
        match action {
            Action::Forward => self.go(next),
            Action::Back => self.go(previous),
            Action::ReadOn => {
                self.read(self.reading.next(self.explanation(desk).links.len()), next)
            }
            Action::ReadBack => {
                self.read(self.reading.previous(self.explanation(desk).links.len()), previous)
            }
            Action::SkipForward => {
                self.go((here + 1..self.end()).find(beyond_singles).unwrap_or(self.end()))
            }
            Action::SkipBack => self.go((1..here).rev().find(beyond_singles).unwrap_or(0)),
            Action::Start => self.go(0),
            // Past any step that is still to be found.
            Action::End => self.go(usize::MAX),
            Action::Solve if !self.board().empty().is_empty() => {
                Nav::push(Finish::new(self.board(), CellSet::EMPTY, desk))
            }
            Action::Symbol(key) => {
                let puzzle = &desk.subject.puzzle;
                if let Some(digit) = puzzle.symbols.typed(key, puzzle.geometry()) {
                    desk.overlay.toggle(Filter::Digit(digit));
                }
                Nav::Unchanged
            }
            Action::NextPuzzle => turn(desk, 1),
            Action::PreviousPuzzle => turn(desk, -1),
            Action::Close => {
                if desk.overlay.filter.take().is_none() && self.task.take().is_some() {
                    self.walk.extend(Err(Ending::GaveUp));
                }
                Nav::Unchanged
            }
            _ => Nav::Unchanged,
        }
    }

    fn poll(&mut self, _desk: &mut Desk) -> Nav {
        while let Some(next) = self.task.as_mut().and_then(Task::take) {
            self.walk.extend(next);
        }
        self.task.take_if(|task| !task.is_running() || self.walk.ending.is_some());
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.task.is_some()
    }
}

/// Pages through the open file.
fn turn(desk: &mut Desk, by: isize) -> Nav {
    let (moved, damaged) = desk.collection.turn(by);
    match damaged {
        Some(error) => desk.say(error),
        None if !moved => desk.say("The file has no more puzzles that way."),
        None => {}
    }
    if !moved {
        return Nav::Unchanged;
    }
    desk.take_current();
    Nav::Restart
}
