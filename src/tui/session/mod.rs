//! What outlasts any one screen. Each part owns its data, and `Session` has what joins several.

mod autosave;
mod collection;
mod drafts;
mod game;
mod host;
pub mod housekeeping;
mod keeper;
mod outbox;
mod record;
mod settings;
mod stopwatch;
mod subject;
mod welcome;

use std::mem;
use std::path::Path;

pub use collection::Collection;
use drafts::Drafts;
use game::OpenGame;
pub use host::Host;
use keeper::Keeper;
use outbox::Outbox;
use record::Record;
pub use settings::FirstMarks;
use settings::{Choices, Settings};
use subject::Subject;
use welcome::Welcome;

use super::page::Page;
use super::theme::Theme;
use super::widgets::Waker;
use crate::course::Lesson;
use crate::explain::Diagram;
use crate::grid::{Board, Grid, Marks, Progress, Puzzle};
use crate::play::Game;
use crate::play::game::Marking;
use crate::solve::{Position, Solutions};
use crate::store::{self, Fault, Saved, Store};

/// The game, the drafts and the record each keep track of their own changes, which `save` collects.
pub struct Session {
    pub subject: Subject,
    /// The player's game of the subject. It is saved only once they have made a move.
    pub game: OpenGame,
    pub drafts: Drafts,
    pub skills: Record,
    pub settings: Settings,
    pub welcome: Welcome,
    pub keeper: Keeper,
    pub outbox: Outbox,
    pub host: Host,
    pub waker: Waker,
}

impl Session {
    pub fn new(collection: Collection, store: Store, host: Host, waker: Waker) -> Self {
        let puzzle = collection.puzzle();
        let mut outbox = Outbox::default();
        let choices = outbox.report(Choices::load(&store)).unwrap_or_default();
        let mut session = Self {
            game: OpenGame::new("", &puzzle, &host.clock),
            drafts: Drafts::new(&puzzle),
            subject: Subject::new("", puzzle),
            skills: Record::load(&store, &host.clock, &mut outbox),
            settings: Settings::new(choices),
            welcome: Welcome::default(),
            keeper: Keeper::new(store),
            outbox,
            host,
            waker,
        };
        session.resume_typing();
        session.open_collection(collection);
        session
    }

    pub fn say(&mut self, notice: impl ToString) {
        self.outbox.say(notice);
    }

    pub fn theme(&self) -> Theme {
        self.settings.applied_to(self.host.theme)
    }

    /// An empty page under the open puzzle's name.
    pub fn page(&self) -> Page {
        Page { heading: self.subject.heading(), facts: self.subject.facts(), ..Page::default() }
    }

    /// A board of the open puzzle, with nothing highlighted.
    pub fn diagram(&self, board: &Board) -> Diagram {
        Diagram::new(self.subject.puzzle(), board, self.settings.overlay)
    }

    /// The lesson whose whole puzzle is open, if one is.
    pub fn lesson(&self) -> Option<Lesson> {
        self.skills.course.lesson_of(self.subject.puzzle())
    }

    /// The position of the player's game, with the methods that are allowed.
    pub fn game_position(&self) -> Position {
        // Hints in a lesson's puzzle keep to what the course has taught.
        let repertoire = self.lesson().map_or(self.settings.repertoire, Lesson::taught);
        self.game.position(&self.subject.start).allowing(repertoire)
    }

    /// The position at any board of the open puzzle, with the methods that are allowed.
    pub fn position_at(&self, board: &Board) -> Position {
        self.subject.start.at(board).allowing(self.settings.repertoire)
    }

    pub fn open_collection(&mut self, collection: Collection) {
        if let Some(damage) = collection.skipped() {
            self.say(damage);
        }
        let path = Path::new(&*collection.source);
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        self.open(&file, collection.puzzle());
        if collection.index() > 0 {
            self.game.rename(&format!("{} #{}", self.game.name(), collection.index() + 1));
        } else if let Some(game) = store::game_in_file(path, self.subject.puzzle()) {
            *self.game.change() = game;
        }
        if let Some(remark) = collection.remark() {
            self.outbox.say_if_silent(remark);
        }
        self.subject.file = Some(collection);
    }

    pub fn open(&mut self, name: &str, puzzle: Puzzle) {
        self.change_game(OpenGame::new(name, &puzzle, &self.host.clock));
        let store = self.keeper.store();
        self.drafts.turn_to(&puzzle, store, &mut self.outbox);
        self.welcome = Welcome::back_to(&puzzle, store, &mut self.outbox);
        // Marks that came with a puzzle are there to be seen.
        self.settings.overlay.marks =
            !self.settings.marks_hidden || puzzle.excluded.is_some() || puzzle.progress.is_some();
        self.settings.overlay.forget_digit();
        self.subject = Subject::new(name, puzzle);
    }

    /// Puts a corrected puzzle in the subject's place, under the same name and from the same file.
    pub fn reopen_as(&mut self, puzzle: Puzzle) {
        let (file, is_from_paper) = (self.subject.file.take(), self.subject.is_from_paper);
        self.open(&self.subject.name.clone(), puzzle);
        (self.subject.file, self.subject.is_from_paper) = (file, is_from_paper);
    }

    /// Takes a saved game up again. Its puzzle becomes the subject, unless it is that already.
    pub fn resume(&mut self, saved: Saved) {
        if !saved.is_of(self.subject.puzzle()) {
            self.open(&saved.name, saved.game.puzzle.clone());
        }
        if !self.game.is(&saved) {
            self.change_game(OpenGame::resumed(saved, &self.host.clock));
        }
        self.welcome = Welcome::default();
    }

    /// Begins a new game of the same puzzle. The earlier one stays among the saved games, so the
    /// new one is saved at once, to be the latest.
    pub fn start_again(&mut self) {
        let was_saved = self.game.has_file();
        if is_begun(&self.game) {
            self.change_game(self.game.afresh(&self.game.puzzle));
        } else {
            *self.game.change() = Game::new(&self.game.puzzle);
        }
        if was_saved {
            self.play();
        }
    }

    fn change_game(&mut self, game: OpenGame) {
        self.skills.credit(&self.game);
        self.keeper.put_away(mem::replace(&mut self.game, game));
    }

    /// The game, for a move of the player's. From then on it is saved.
    pub fn play(&mut self) -> &mut Game {
        self.welcome = Welcome::default();
        let game = self.game.play();
        game.journal.solution_shown |= self.subject.solution_shown;
        game
    }

    /// Makes a move, in pencil if a trial is going on. One that changes nothing is no move.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game.in_hand();
        let mut after = before.clone();
        let outcome = change(&mut after);
        if after.journal.turns.len() != before.journal.turns.len()
            || after.marking != before.marking
        {
            *self.game.change().in_hand_mut() = after;
            self.play();
        }
        outcome
    }

    /// Play of a puzzle from paper begins without the tutor's marks, as lone ones give digits away.
    pub fn withhold_marks(&mut self) {
        let Game { marking, progress, puzzle, .. } = &*self.game;
        let has_own = *marking == Marking::ByHand
            || progress.crossed != Marks::default()
            || puzzle.excluded.is_some();
        self.settings.overlay.marks &= has_own || !self.subject.is_from_paper;
    }

    /// Its walkthrough has them as ever.
    pub fn restore_marks(&mut self) {
        self.settings.overlay.marks |= self.subject.is_from_paper && !self.settings.marks_hidden;
    }

    /// From now on, the game sets no best time.
    pub fn note_solution_shown(&mut self) {
        if !self.game.is_solved() {
            self.subject.solution_shown = true;
            self.game.change().journal.solution_shown = true;
        }
    }

    /// Opens the puzzle with corrected givens, and with other entries if they are given. The game
    /// moves over to it, and its old file goes once the new one is written.
    pub fn correct(&mut self, puzzle: Puzzle, entries: Option<Grid>) {
        let is_broken = self.subject.solutions().is_some_and(|count| count != Solutions::One);
        let offer = self.welcome.offer_of(self.subject.puzzle());
        let offer = offer.filter(|_| is_broken && !self.game.has_file()).cloned();
        let takes_offer = offer.is_some();
        if let Some(saved) = offer {
            self.resume(saved);
        }
        self.game.stop_clock();
        self.flush();
        let mut game = self.game.with_givens(&puzzle);
        if let Some(mut entries) = entries {
            // Entries that were only offered a moment ago were not in the editor, and stay.
            for offered in game.progress.entries.placed().filter(|_| takes_offer) {
                entries[offered.cell].get_or_insert(offered.digit);
            }
            game.retype_entries(&entries);
        }

        let fresh = self.game.afresh(&puzzle);
        let old = mem::replace(&mut self.game, fresh);
        self.reopen_as(puzzle);
        self.game.rename(old.name());
        if is_begun(&game) || (old.has_file() && self.welcome.offer().is_none()) {
            *self.game.change() = game;
            self.play();
            self.flush();
        }
        if self.game.has_file() || self.welcome.offer().is_some() {
            self.outbox.report(old.remove_file());
        }
    }

    /// Takes up the latest puzzle that was left half typed, unless one is in hand.
    pub fn resume_typing(&mut self) {
        self.outbox.report(self.drafts.typing.resume(self.keeper.store()));
    }

    /// Changes a setting, here and in the store.
    pub fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        self.outbox.report(self.settings.choose(change, self.keeper.store()));
    }

    /// Writes what has changed, and tries again what has failed. The event loop calls this after
    /// drawing, so that no key waits for the disk.
    pub fn save(&mut self) {
        let game = self.game.save(self.keeper.store(), &self.waker);
        self.save_the_rest(game);
    }

    /// The same, but it also waits for a long game.
    pub fn flush(&mut self) {
        let game = self.game.flush(self.keeper.store());
        self.save_the_rest(game);
    }

    fn save_the_rest(&mut self, game: Result<(), Fault>) {
        self.skills.credit(&self.game);
        let games = game.and(self.keeper.catch_up());
        let store = self.keeper.store();
        let outcome = games.and(self.drafts.save(store)).and(self.skills.save(store));
        self.keeper.note(outcome, &mut self.outbox);
    }
}

fn is_begun(game: &Game) -> bool {
    game.progress != Progress::none(game.puzzle.rules())
        || game.trial.is_some()
        || !game.journal.turns.is_empty()
}
