//! What outlasts any one screen: the open puzzle, the player's game, and their choices.

mod autosave;
mod collection;
mod game;
mod games;
mod greeting;
mod learning;
mod saving;
mod settings;
mod stopwatch;

use std::mem;
use std::path::Path;
use std::time::SystemTime;

pub use collection::Collection;
use game::OpenGame;
pub use greeting::Greeting;
use learning::Record;
use saving::Keeper;
pub use settings::FirstMarks;
use settings::Settings;
use stopwatch::Stopwatch;

use super::page::Page;
use super::theme::Theme;
use super::widgets::Waker;
use crate::course::Lesson;
use crate::explain::Diagram;
use crate::generate::{self, Random};
use crate::grid::{Board, Puzzle};
use crate::logic::Repertoire;
use crate::play::Game;
use crate::search::LongSearch;
use crate::solve::{Position, Solutions};
use crate::store::{self, Draft, Fault, Saved, Store};

/// The open puzzle.
pub struct Subject {
    pub name: String,
    /// The puzzle as it was set. Positions that are made from this one share its verdict.
    pub start: Position,
    /// Whether its solution has been shown, which goes for any game of it that is played next.
    solution_shown: bool,
}

impl Subject {
    fn new(name: &str, puzzle: Puzzle) -> Self {
        Self { name: name.into(), start: Position::bounded(puzzle), solution_shown: false }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.start.puzzle()
    }

    /// `None` until a worker has found out.
    pub fn solutions(&self) -> Option<Solutions> {
        self.start.known_solutions()
    }
}

/// The game, the drafts and the record each keep track of their own changes, which `save` collects.
pub struct Session {
    /// The file that the subject came from, if it did.
    pub collection: Option<Collection>,
    pub subject: Subject,
    /// The player's game of the subject. It is saved only once they have made a move.
    pub game: OpenGame,
    pub stopwatch: Stopwatch,
    offer: Option<Saved>,
    greeting: Option<Greeting>,
    /// The puzzle that is being typed in.
    pub typing: Draft,
    /// Changes to the subject's givens that have not been accepted yet.
    pub corrections: Draft,
    pub repertoire: Repertoire,
    pub settings: Settings,
    pub skills: Record,
    keeper: Keeper,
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
            game: OpenGame::new(String::new(), Game::new(puzzle)),
            stopwatch: Stopwatch::new(),
            offer: None,
            greeting: None,
            typing: Draft::of_new_puzzle(),
            corrections: Draft::correcting(puzzle),
            repertoire: Repertoire::all(),
            settings: Settings::default(),
            skills: Record::default(),
            keeper: Keeper::new(store),
            native_theme,
            waker,
            random: generate::random(generate::fresh_seed(), 0),
            now: SystemTime::now,
            notice: None,
            copied: None,
        };
        session.settings = session.report(Settings::load(session.store())).unwrap_or_default();
        session.skills = session.report(Record::load(session.store())).unwrap_or_default();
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

    /// Shows a fault of the store.
    fn report<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.say(fault)).ok()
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
        self.notice = self.notice.take().or_else(|| collection.remark().map(String::from));
        self.collection = Some(collection);
    }

    pub fn open(&mut self, name: &str, puzzle: Puzzle) {
        self.change_game(OpenGame::new(games::first_name(name), Game::new(&puzzle)));
        self.collection = None;
        self.greeting = None;
        self.resume_corrections();
        // Marks that came with a puzzle are there to be seen.
        self.settings.overlay.marks |= puzzle.excluded.is_some() || puzzle.progress.is_some();
        self.subject = Subject::new(name, puzzle);
        self.settings.overlay.forget_digit();
        let start = self.subject.start.clone();
        self.offer_latest(start.puzzle());
    }

    /// Whether the subject came from a file that has other puzzles.
    pub fn has_more_puzzles(&self) -> bool {
        self.collection.as_ref().is_some_and(|collection| collection.place().is_some())
    }

    /// The position of the player's game, with the methods that are allowed.
    pub fn game_position(&self) -> Position {
        // Hints in a chapter's puzzle keep to what the course has taught.
        let repertoire = self.chapter().map_or(self.repertoire, Lesson::taught);
        self.game.position(&self.subject.start).allowing(repertoire)
    }

    /// The position at any board of the open puzzle, with the methods that are allowed.
    pub fn position_at(&self, board: &Board) -> Position {
        self.subject.start.at(board).allowing(self.repertoire)
    }

    /// Takes up the latest puzzle that was left half typed, unless one is in hand.
    pub fn resume_typing(&mut self) {
        let resumed = self.typing.resume(self.keeper.store());
        self.report(resumed);
    }

    fn resume_corrections(&mut self) {
        let earlier = mem::replace(&mut self.corrections, Draft::correcting(&self.game.puzzle));
        self.keeper.put_away_draft(earlier);
        let resumed = self.corrections.resume(self.keeper.store());
        if self.corrections.puzzle().is_some() {
            self.say("You had begun to correct these givens. Press e to go on.");
        }
        self.report(resumed);
    }

    /// Changes a setting, here and in the store.
    pub fn choose(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        let saved = self.settings.save(self.keeper.store());
        // A setting is no work, so a failure is told only once.
        if !mem::replace(&mut self.settings.is_unsaved, saved.is_err()) {
            self.report(saved);
        }
    }

    /// An empty page under the open puzzle's name.
    pub fn page(&self) -> Page {
        let name = &self.subject.name;
        let improper = self.subject.solutions().filter(|&solutions| solutions != Solutions::One);
        let size = Some(self.subject.puzzle().shape()).filter(|size| size.side() != 9);
        let mut facts = Vec::from_iter(size.map(|size| size.to_string()));
        let kind = self.subject.puzzle().rules().variant().name();
        facts.extend(kind.filter(|kind| !name.to_lowercase().starts_with(kind)));
        facts.extend(improper.map(|solutions| solutions.to_string()));
        facts.extend(self.subject.start.long_search().map(|news| match news {
            LongSearch::Going { percent } => format!("searching: {percent}% of its limit"),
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
