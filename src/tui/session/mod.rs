//! What outlasts any one screen: the open puzzle, the player's game, and their choices.

mod collection;
mod games;
mod learning;
mod settings;
mod stopwatch;

use std::path::Path;
use std::time::SystemTime;

pub use collection::Collection;
pub use settings::FirstMarks;
use settings::Settings;
use stopwatch::Stopwatch;

use super::page::Page;
use super::theme::Theme;
use super::widgets::Waker;
use crate::explain::{Diagram, counted};

use crate::grid::{Board, Puzzle};
use crate::logic::Repertoire;
use crate::search::LongSearch;
use crate::tutor::generate::{self, Random};
use crate::tutor::skills::Skills;
use crate::tutor::store::{Draft, Fault, Saved, Slot, Store};
use crate::tutor::{Game, Lesson, Position, Solutions};

/// The open puzzle.
pub struct Subject {
    pub name: String,
    /// The puzzle as it was set. Positions that are made from this one share its verdict.
    pub start: Position,
}

impl Subject {
    fn new(name: &str, puzzle: Puzzle) -> Self {
        Self { name: name.into(), start: Position::bounded(puzzle) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.start.puzzle()
    }

    /// `None` until a worker has found out.
    pub fn solutions(&self) -> Option<Solutions> {
        self.start.known_solutions()
    }
}

pub struct Session {
    /// The file that the subject came from, if it did.
    pub collection: Option<Collection>,
    pub subject: Subject,
    /// The player's game of the subject. It is saved only once they have made a move.
    pub game: Game,
    /// What the game is listed as among the saved ones.
    game_name: String,
    slot: Slot,
    unsaved: bool,
    /// Whether the game has been changed since it was opened.
    has_moved: bool,
    pub stopwatch: Stopwatch,
    /// A saved game that the user can take up again.
    pub offer: Option<Saved>,
    /// The puzzle that is being typed in.
    pub typing: Draft,
    /// Changes to the subject's givens that have not been accepted yet.
    pub corrections: Draft,
    pub repertoire: Repertoire,
    pub settings: Settings,
    pub skills: Skills,
    pub store: Store,
    /// Whether the user has been told that the store cannot be written.
    warned: bool,
    /// The theme that suits the terminal, whatever the user has chosen.
    pub native_theme: Theme,
    pub waker: Waker,
    pub random: Random,
    /// Tells the date and time, so that tests can set them.
    pub now: fn() -> SystemTime,
    /// A message that stays until the next key.
    pub notice: Option<String>,
    /// Text on its way to the clipboard.
    pub copied: Option<String>,
}

impl Session {
    pub fn new(collection: Collection, store: Store, native_theme: Theme, waker: Waker) -> Self {
        let puzzle = &collection.puzzle();
        let mut session = Self {
            collection: None,
            subject: Subject::new("", puzzle.clone()),
            game: Game::new(puzzle),
            game_name: String::new(),
            slot: Slot::default(),
            unsaved: false,
            has_moved: false,
            stopwatch: Stopwatch::new(),
            offer: None,
            typing: Draft::of_new_puzzle(),
            corrections: Draft::correcting(puzzle),
            repertoire: Repertoire::all(),
            settings: Settings::default(),
            skills: Skills::default(),
            store,
            warned: false,
            native_theme,
            waker,
            random: generate::random(generate::fresh_seed(), 0),
            now: SystemTime::now,
            notice: None,
            copied: None,
        };
        session.settings = session.report(Settings::load(&session.store)).unwrap_or_default();
        session.skills = session.report(Skills::load(&session.store)).unwrap_or_default();
        session.resume_typing();
        session.open_collection(collection);
        session
    }

    pub fn theme(&self) -> Theme {
        let theme = Theme { digits: self.settings.digits, ..self.native_theme };
        let theme = self.settings.palette.map_or(theme, |palette| theme.with(palette));
        let is_wanted = |&graphics: &_| theme.can_tint() && self.settings.grid.allows(graphics);
        Theme { graphics: theme.graphics.filter(is_wanted), ..theme }
    }

    pub fn say(&mut self, notice: impl ToString) {
        self.notice = Some(notice.to_string());
    }

    /// Shows a fault of the store. A disk that cannot be written is mentioned only once.
    pub fn report<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        if let Err(fault) = &result {
            let unwritable = matches!(fault, Fault::Unwritable(_));
            if !(unwritable && self.warned) {
                self.say(fault);
            }
            self.warned |= unwritable;
        }
        result.ok()
    }

    pub fn open_collection(&mut self, collection: Collection) {
        if let Some(damage) = collection.skipped() {
            self.say(damage);
        }
        let file = Path::new(&*collection.source).file_name().unwrap_or_default().to_string_lossy();
        self.open(&file, collection.puzzle());
        if collection.index() > 0 {
            self.game_name += &format!(" #{}", collection.index() + 1);
        }
        self.notice = self.notice.take().or_else(|| collection.remark().map(String::from));
        self.collection = Some(collection);
    }

    pub fn open(&mut self, name: &str, puzzle: Puzzle) {
        self.stop_clock();
        self.save();
        self.has_moved = false;
        self.collection = None;
        self.game = Game::new(&puzzle);
        self.game_name = games::first_name(name);
        self.slot = Slot::default();
        self.resume_corrections();
        // Marks that came with a puzzle are there to be seen.
        self.settings.overlay.marks |= puzzle.excluded.is_some() || puzzle.progress.is_some();
        self.subject = Subject::new(name, puzzle);
        self.settings.overlay.forget_digit();
        let start = self.subject.start.clone();
        self.offer_latest(Some(start.puzzle()));
    }

    /// Whether the subject came from a file that has other puzzles.
    pub fn has_more_puzzles(&self) -> bool {
        self.collection.as_ref().is_some_and(|collection| collection.place().is_some())
    }

    /// Offers the latest unfinished game of a puzzle, or of any.
    pub fn offer_latest(&mut self, of: Option<&Puzzle>) {
        let store = self.store.clone();
        self.offer = store
            .games(of)
            .filter_map(|saved| self.report(saved))
            .find(|saved| !saved.game.is_solved());
    }

    pub fn offer_is_for_subject(&self) -> bool {
        self.offer
            .as_ref()
            .is_some_and(|saved| saved.game.puzzle.start() == self.subject.puzzle().start())
    }

    /// Takes a saved game up again. Its puzzle becomes the subject, unless it is that already.
    pub fn resume(&mut self, saved: Saved) {
        if saved.game.puzzle.start() != self.subject.puzzle().start() {
            self.open(&saved.name, saved.game.puzzle.clone());
        }
        self.has_moved = false;
        self.slot = saved.slot();
        self.game_name = saved.name;
        self.game = saved.game;
        self.offer = None;
    }

    /// The position of the player's game, with the methods that are allowed.
    pub fn game_position(&self) -> Position {
        // Hints in a chapter's puzzle keep to what the course has taught.
        let repertoire = self.chapter().map_or(self.repertoire, Lesson::taught);
        self.subject.start.after(&self.game.claims()).allowing(repertoire)
    }

    /// The position at any board of the open puzzle, with the methods that are allowed.
    pub fn position_at(&self, board: &Board) -> Position {
        self.subject.start.at(board).allowing(self.repertoire)
    }

    /// The game, for a change that is to be saved.
    pub fn play(&mut self) -> &mut Game {
        self.unsaved = true;
        self.has_moved = true;
        self.offer = None;
        self.game.date((self.now)());
        &mut self.game
    }

    /// Writes the game if it has changed. The event loop calls this after drawing, so that no key
    /// waits for the disk.
    pub fn save(&mut self) {
        if std::mem::take(&mut self.unsaved) {
            let saved = self.store.save(&self.game_name, &self.game, &mut self.slot);
            self.report(saved);
            self.credit_chapter();
        }
        let saved = self.typing.save(&self.store).and(self.corrections.save(&self.store));
        self.report(saved);
    }

    /// Takes up the latest puzzle that was left half typed, unless one is in hand.
    pub fn resume_typing(&mut self) {
        let resumed = self.typing.resume(&self.store);
        self.report(resumed);
    }

    fn resume_corrections(&mut self) {
        self.corrections = Draft::correcting(&self.game.puzzle);
        let resumed = self.corrections.resume(&self.store);
        if self.corrections.puzzle().is_some() {
            self.say("You had begun to correct these givens. Press e to go on.");
        }
        self.report(resumed);
    }

    /// Changes a setting, here and in the store.
    pub fn choose(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.report(self.settings.save(&self.store));
    }

    /// An empty page under the open puzzle's name.
    pub fn page(&self) -> Page {
        let name = &self.subject.name;
        let mut facts = vec![self.subject.puzzle().geometry().to_string()];
        facts.extend(self.subject.solutions().map(|solutions| solutions.to_string()));
        facts.extend(self.subject.start.long_search().map(|news| match news {
            LongSearch::Going { dead_ends } => {
                format!("searching: {}", counted(dead_ends, "dead end"))
            }
            LongSearch::GaveUp => "the search gave up".into(),
        }));
        let place = self.collection.as_ref().and_then(Collection::place);
        let heading = place.map_or_else(|| name.clone(), |place| format!("{name} {place}"));
        Page { heading, facts, ..Page::default() }
    }

    /// A board of the open puzzle, with nothing highlighted.
    pub fn diagram(&self, board: &Board) -> Diagram {
        Diagram::new(self.subject.puzzle(), board, self.settings.overlay)
    }
}
