//! Many puzzles or games in a row, to be rated, filtered and sorted.

mod card;
mod grade;
mod headway;
mod query;
mod wins;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use card::{Card, unsaid_kind, with_kind};
pub use grade::{Grade, Thoroughness};
pub use headway::{Headway, HeadwayByPuzzle};
pub use query::{Query, SortKey};
pub use wins::{Kind, Time, Win, best_times, usual_level};

use crate::budget::Cancel;
use crate::input::{Input, bundled, load};
use crate::store::Store;

/// Cards are only ever added, so one thread can fill a shelf while others rate, sort and show it.
#[derive(Default)]
pub struct Shelf {
    cards: boxcar::Vec<Card>,
    /// How many cards have a grade.
    graded: AtomicUsize,
    /// How often a card's grade has changed.
    gradings: AtomicUsize,
}

impl Shelf {
    /// In the order of [`bundled::PUZZLES`].
    pub fn bundled() -> Self {
        let cards = |puzzle| {
            let read = load(&Input::Bundled(puzzle), Default::default()).take(1);
            read.map(|loaded| Card::of_puzzle(loaded).named(puzzle.name))
        };
        Self { cards: bundled::PUZZLES.iter().flat_map(cards).collect(), ..Self::default() }
    }

    /// Every saved game, the one that was last played first. Files that cannot be read come last.
    pub fn saved(store: &Store, cancel: &Cancel) -> Self {
        let games = store.games(None).take_while(|_| !cancel.is_raised());
        let mut cards: Vec<_> = games.map(Card::of_game).collect();
        cards.sort_by_key(|card| Reverse(card.saved().map(|saved| saved.game.last_played)));
        Self { cards: cards.into_iter().collect(), ..Self::default() }
    }

    /// Only one thread at a time may add cards, or else the shelf could have gaps.
    pub fn push(&self, card: Card) {
        self.cards.push(card);
    }

    pub fn len(&self) -> usize {
        self.cards.count()
    }

    pub fn get(&self, index: usize) -> Option<&Card> {
        self.cards.get(index)
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        (0..self.len()).map_while(|index| self.get(index))
    }

    pub fn graded(&self) -> usize {
        self.graded.load(Ordering::Relaxed)
    }

    /// It grows whenever a grade changes.
    pub fn gradings(&self) -> usize {
        self.gradings.load(Ordering::Relaxed)
    }

    /// Grades one of its cards, unless that has been done thoroughly enough already.
    pub fn grade(&self, card: &Card, thoroughness: Thoroughness, cancel: &Cancel) {
        if !card.needs_grade(thoroughness) {
            return;
        }
        if let Ok(puzzle) = card.puzzle()
            && let Some(grade) = Grade::of(puzzle, thoroughness, cancel)
        {
            let is_first = card.set_grade(grade).is_none();
            self.graded.fetch_add(is_first.into(), Ordering::Relaxed);
            self.gradings.fetch_add(1, Ordering::Relaxed);
        }
    }
}
