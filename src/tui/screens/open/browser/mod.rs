//! One list for the open file's puzzles, the bundled ones and the saved games.

mod housekeeping;
mod page;
mod selection;

use std::sync::Arc;

use selection::Shortlist;

use super::{read, saved};
use crate::input::{Input, bundled};
use crate::shelf::{Card, HeadwayByPuzzle, Query, Shelf, SortKey};
use crate::store::Saved;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::{Nav, Reply, Screen};
use crate::tui::session::{Collection, Session};
use crate::tui::widgets::{Job, LineInput};

/// Which shelf is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File,
    Bundled,
    Saved,
}

impl Source {
    /// The shelves that there are, from left to right.
    pub fn all(session: &Session) -> &'static [Self] {
        let all = &[Self::File, Self::Bundled, Self::Saved];
        if session.subject.has_more_puzzles() { all } else { &all[1..] }
    }
}

pub struct Browser {
    source: Source,
    bundled: Arc<Shelf>,
    /// `None` until they have been read.
    games: Option<Games>,
    reading_games: Job<Games>,
    is_reading_file: bool,
    search: LineInput,
    order: SortKey,
    selection: Shortlist,
}

struct Games {
    shelf: Arc<Shelf>,
    headway: Arc<HeadwayByPuzzle>,
}

impl Browser {
    pub fn new(source: Source, session: &mut Session) -> Self {
        let mut browser = Self {
            source,
            bundled: Arc::new(Shelf::bundled()),
            games: None,
            reading_games: Job::idle(),
            is_reading_file: false,
            search: LineInput::default(),
            order: SortKey::default(),
            selection: Shortlist::default(),
        };
        browser.read_games(session);
        browser.show(source, session);
        browser
    }

    fn read_games(&mut self, session: &mut Session) {
        session.flush();
        let store = session.keeper.store().clone();
        self.reading_games = Job::once(&session.waker, move |cancel| {
            let shelf = Shelf::saved(&store, cancel);
            Some(Games { headway: Arc::new(HeadwayByPuzzle::new(&shelf)), shelf: Arc::new(shelf) })
        });
    }

    fn show(&mut self, source: Source, session: &mut Session) {
        self.source = source;
        self.search = LineInput::default();
        self.selection = Shortlist::default();
        self.restock(session);
        self.ask();
        if let Some(collection) = session.subject.file.as_ref().filter(|_| source == Source::File) {
            self.selection.point_at(collection.index());
        }
    }

    fn restock(&mut self, session: &mut Session) {
        let shelf = match self.source {
            Source::File => session.subject.file.as_mut().map(Collection::browse),
            Source::Bundled => Some(self.bundled.clone()),
            Source::Saved => self.games.as_ref().map(|games| games.shelf.clone()),
        };
        let headway = self.games.as_ref().map(|games| games.headway.clone());
        self.selection.stock(shelf.unwrap_or_default(), headway.unwrap_or_default());
    }

    /// The number of the file's puzzle that a word asks for.
    fn number_in(&self, word: &str) -> Option<usize> {
        let digits = word.trim_start_matches('#').replace(',', "");
        let is_number = self.source == Source::File && digits.chars().all(|c| c.is_ascii_digit());
        is_number.then(|| if digits.is_empty() { 0 } else { digits.parse().unwrap_or(usize::MAX) })
    }

    /// In a file a number jumps to that puzzle. All other words filter.
    fn ask(&mut self) {
        let words = self.search.text().split_whitespace();
        let keywords = words.clone().filter(|word| self.number_in(word).is_none());
        let number = words.filter_map(|word| self.number_in(word)).next_back();
        self.selection.ask(Query::new(keywords, self.order));
        if let Some(number) = number {
            self.selection.point_at(number.saturating_sub(1));
        }
    }

    fn turn(&mut self, by: isize, session: &mut Session) {
        let sources = Source::all(session);
        let at = sources.iter().position(|&source| source == self.source).unwrap_or(0);
        let next = (at as isize + by).rem_euclid(sources.len() as isize);
        self.show(sources[next as usize], session);
    }

    fn game(&self) -> Option<&Saved> {
        self.selection.current().and_then(|(_, card)| Card::saved(card))
    }

    fn open(&self, session: &mut Session) -> Nav {
        let Some((index, card)) = self.selection.current() else { return Nav::Unchanged };
        if let Some(damage) = card.damage() {
            session.say(damage);
            return Nav::Unchanged;
        }
        if let Some(game) = card.saved() {
            return saved::resume(game.clone(), session);
        }
        match session.subject.file.take_if(|_| self.source == Source::File) {
            Some(mut collection) => {
                collection.go_to(index);
                session.open_collection(collection);
                Nav::Restart
            }
            None => read(Input::Bundled(&bundled::PUZZLES[index]), session),
        }
    }
}

impl Screen for Browser {
    fn mode(&self) -> Mode {
        Mode::Browse
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn applies(&self, action: Action, _session: &Session) -> bool {
        !matches!(action, Action::Rename | Action::Erase) || self.game().is_some()
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        self.selection.catch_up(action);
        match (action, self.game()) {
            (Action::Rename, Some(game)) => return Nav::push(housekeeping::rename(game)),
            (Action::Erase, Some(game)) => return Nav::push(housekeeping::delete(game, session)),
            (Action::Accept, _) => return self.open(session),
            (Action::Close, _) if self.search.text().is_empty() => return Nav::Pop,
            (Action::Close, _) => {
                let pointed = self.selection.current().map(|(index, _)| index);
                self.search = LineInput::default();
                self.ask();
                self.selection.point_at(pointed.unwrap_or(0));
            }
            (Action::Symbol(_) | Action::EditLine(_), _) => {
                self.search.follow(action);
                self.ask();
            }
            (Action::Switch, _) => {
                self.order = self.order.next();
                self.ask();
            }
            (Action::Forward, _) => self.turn(1, session),
            (Action::Back, _) => self.turn(-1, session),
            _ => self.selection.follow(action),
        }
        Nav::Unchanged
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        if let Reply::Accepted = reply {
            self.read_games(session);
        }
        Nav::Stay
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        if let Some(games) = self.reading_games.take() {
            self.games = Some(games);
            self.restock(session);
        }
        self.is_reading_file = self.source == Source::File
            && session.subject.file.as_ref().is_some_and(Collection::is_reading);
        self.selection.poll(self.is_reading_file, &session.waker);
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.reading_games.is_busy() || self.is_reading_file || self.selection.is_busy()
    }
}
