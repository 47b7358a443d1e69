//! The player's own game: entries, pencil marks, hints and mistakes.

mod page;

use super::ask::Ask;
use super::finish::Finish;
use super::tour::Tour;
use super::waiting::wait;
use super::{Nav, Reply, Screen, diagnose, editor, lessons, share};
use crate::budget::Budget;
use crate::grid::{Candidate, Cell};
use crate::logic::counted;
use crate::tui::desk::Desk;
use crate::tui::keymap::{Action, Mode, SYMBOLS};
use crate::tui::page::Page;
use crate::tui::task::Task;
use crate::tutor::game::Marking;
use crate::tutor::mistakes::{self, Claim};
use crate::tutor::{Advice, Game, Lesson, Remedy, Walkthrough};

/// What a digit's key writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Pencil,
}

impl Tool {
    pub fn other(self) -> Self {
        if self == Self::Pen { Self::Pencil } else { Self::Pen }
    }

    /// What the footer calls the digits' keys, and the key that changes tools.
    pub fn labels(self) -> [(Action, &'static str); 2] {
        match self {
            Self::Pen => [(SYMBOLS, "write"), (Action::Pencil, "pencil")],
            Self::Pencil => [(SYMBOLS, "mark"), (Action::Pencil, "pen")],
        }
    }
}

enum Hint {
    None,
    Coming(Task<Advice>),
    /// With the nudge that is on show.
    Given(Advice, usize),
}

pub struct Play {
    cursor: Cell,
    tool: Tool,
    hint: Hint,
    /// The mistakes on show, when they are checked for as they are made.
    wrong: Vec<Claim>,
    checking: Option<Task<Vec<Claim>>>,
}

impl Play {
    pub fn new(desk: &Desk) -> Self {
        let cursor = desk.game.board().empty().first().unwrap_or(Cell::new(0, 0));
        let mut play =
            Self { cursor, tool: Tool::Pen, hint: Hint::None, wrong: Vec::new(), checking: None };
        play.moved(desk);
        play
    }

    /// Drops what was known about the position before.
    fn moved(&mut self, desk: &Desk) -> Nav {
        let (subject, progress) = (desk.subject.clone(), desk.game.progress.clone());
        (self.hint, self.wrong) = (Hint::None, Vec::new());
        self.checking = desk.settings.checking.then(|| {
            Task::once(&desk.waker, move |cancel| {
                mistakes::find(
                    &subject.puzzle,
                    subject.verdict(cancel)?,
                    &progress,
                    &Budget::until(cancel),
                )
            })
        });
        Nav::Stay
    }

    fn write(&mut self, key: char, desk: &mut Desk) -> Nav {
        let (cell, puzzle) = (self.cursor, &desk.game.puzzle);
        let digit = puzzle.symbols.typed(key, puzzle.geometry());
        if puzzle.givens[cell].is_some() {
            desk.say(format!("{cell} is a given. To correct a given, press e."));
            return Nav::Stay;
        }
        let progress = &desk.game.progress;
        match (digit.map(|digit| Candidate::new(cell, digit)), self.tool) {
            (None, _) if key == '0' => desk.play().erase(cell),
            (None, _) => return Nav::Unchanged,
            (Some(entry), Tool::Pen) => desk.play().enter(entry),
            (Some(_), Tool::Pencil) if progress.entries[cell].is_some() => {
                desk.say(format!("{cell} is filled. Del empties it."))
            }
            (Some(mark), Tool::Pencil) => {
                let blocked =
                    !desk.game.board().has(mark) && !progress.crossed[cell].contains(mark.digit);
                if blocked && desk.game.marking == Marking::Automatic {
                    desk.say(format!(
                        "That digit is already ruled out in {cell}. Press w to ask why."
                    ));
                } else {
                    desk.play().toggle_mark(mark);
                }
            }
        }
        self.moved(desk)
    }

    /// The next stage of the hint.
    fn hint(&mut self, desk: &mut Desk) -> Nav {
        match &mut self.hint {
            Hint::None if desk.game.is_solved() => {}
            Hint::None => {
                let (subject, game, repertoire) =
                    (desk.subject.clone(), desk.game.clone(), desk.repertoire);
                desk.game.hints = desk.game.hints.saturating_add(1);
                self.hint = Hint::Coming(Task::once(&desk.waker, move |cancel| {
                    Advice::for_game(&game, subject.verdict(cancel)?, repertoire, cancel)
                }));
            }
            Hint::Coming(_) => {}
            Hint::Given(advice, nudge) if *nudge + 1 < advice.nudges.len() => *nudge += 1,
            Hint::Given(advice, _) => {
                let Advice { slides, remedy, .. } = advice.clone();
                let tour = Tour::over(&self.scene(desk), "Hint", desk, slides);
                return Nav::push(match remedy {
                    Some(Remedy::Take(_)) => {
                        tour.then(Action::Hint, "apply it", |_| Nav::Reply(Reply::Accepted))
                    }
                    Some(Remedy::Retract(_)) => {
                        tour.then(Action::Hint, "mend it", |_| Nav::Reply(Reply::Accepted))
                    }
                    None => tour,
                });
            }
        }
        Nav::Stay
    }

    fn last_right(&self, desk: &Desk) -> Nav {
        let (subject, game) = (desk.subject.clone(), desk.game.clone());
        let work = move |cancel: &_, _: &dyn Fn(_)| {
            mistakes::last_right(game, subject.verdict(cancel)?, &Budget::until(cancel))
        };
        wait(
            desk,
            "Looking for the last right position…",
            Some(self.scene(desk)),
            work,
            |game, desk| {
                desk.say(match desk.game.undo.len().checked_sub(game.undo.len()) {
                    Some(0) => "There is no mistake so far.".into(),
                    Some(undone) => {
                        format!("Back {}, to the last right position.", counted(undone, "move"))
                    }
                    None => "No earlier position was right, so the mistakes are taken out.".into(),
                });
                *desk.play() = game;
                Nav::Tell(Reply::Played)
            },
        )
    }

    fn retrace(&mut self, change: fn(&mut Game) -> Option<Cell>, desk: &mut Desk) -> Nav {
        let mut game = desk.game.clone();
        match change(&mut game) {
            Some(cell) => (self.cursor, *desk.play()) = (cell, game),
            None => desk.say("There is no move that way."),
        }
        self.moved(desk)
    }
}

impl Screen for Play {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn page(&self, desk: &Desk) -> Page {
        self.describe(desk)
    }

    fn act(&mut self, action: Action, desk: &mut Desk) -> Nav {
        match action {
            Action::Symbol(key) => self.write(key, desk),
            Action::Erase | Action::Backspace => {
                desk.play().erase(self.cursor);
                self.moved(desk)
            }
            Action::Undo => self.retrace(Game::undo, desk),
            Action::Redo => self.retrace(Game::redo, desk),
            Action::Pencil => {
                self.tool = self.tool.other();
                desk.settings.overlay.marks |= self.tool == Tool::Pencil;
                Nav::Stay
            }
            Action::ByHand => {
                let by_hand = desk.game.marking == Marking::Automatic;
                desk.play().marking = if by_hand { Marking::ByHand } else { Marking::Automatic };
                desk.say(if by_hand {
                    "The marks are now yours to write, with p."
                } else {
                    "The marks are kept for you again."
                });
                Nav::Stay
            }
            Action::Checking => {
                desk.say(if desk.settings.checking {
                    "Mistakes now show only when you ask."
                } else {
                    "Mistakes now show as you make them."
                });
                desk.choose(|settings| settings.checking ^= true);
                self.moved(desk)
            }
            Action::Hint => self.hint(desk),
            Action::LastRight => {
                self.hint = Hint::None;
                self.wrong.clear();
                self.last_right(desk)
            }
            Action::Close if !matches!(self.hint, Hint::None) => self.moved(desk),
            Action::Close | Action::Switch => Nav::Reply(Reply::Played),
            Action::Why => {
                Nav::push(Ask::new(self.scene(desk), Walkthrough::starting(desk.game.board())))
            }
            Action::Solve => {
                Nav::push(Finish::new(&desk.game.board(), self.scene(desk).entries, desk))
            }
            Action::Lesson => {
                let hinted = if let Hint::Given(advice, 1..) = &self.hint {
                    advice.slides[0].technique
                } else {
                    None
                };
                lessons::open_or_list(hinted.map(Lesson::Technique), desk)
            }
            Action::Diagnose => diagnose::open(desk),
            Action::Edit => editor::edit(desk),
            Action::Share => share::menu(desk.game.snapshot()),
            _ => {
                self.cursor = action.moves(self.cursor, desk.game.puzzle.geometry());
                Nav::Unchanged
            }
        }
    }

    fn resume(&mut self, reply: Reply, desk: &mut Desk) -> Nav {
        match (reply, &self.hint) {
            (Reply::Accepted, Hint::Given(Advice { remedy: Some(remedy), .. }, _)) => {
                remedy.apply(desk.play());
                self.cursor = remedy.cell().unwrap_or(self.cursor);
                self.moved(desk)
            }
            (_, Hint::Given(advice, _)) if advice.nudges.is_empty() => self.moved(desk),
            (_, Hint::None) => self.moved(desk),
            _ => Nav::Stay,
        }
    }

    fn poll(&mut self, desk: &mut Desk) -> Nav {
        if let Some(wrong) = self.checking.as_mut().and_then(Task::take) {
            (self.wrong, self.checking) = (wrong, None);
        }
        let Hint::Coming(task) = &mut self.hint else { return Nav::Unchanged };
        let Some(advice) = task.take() else { return Nav::Unchanged };
        let at_once = advice.nudges.is_empty();
        self.hint = Hint::Given(advice, 0);
        if at_once { self.hint(desk) } else { Nav::Stay }
    }

    fn is_busy(&self) -> bool {
        self.checking.is_some() || matches!(self.hint, Hint::Coming(_))
    }
}
