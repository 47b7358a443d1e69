//! What someone who comes back is offered. It lasts until they play, or open another puzzle.

use std::time::Duration;

use super::{Daily, Outbox, Session};
use crate::course::chapters::Track;
use crate::grid::Puzzle;
use crate::play::Game;
use crate::store::{Saved, Store};

/// Only so many of the latest games are read, so that years of them do not slow the start.
pub(super) const RECENT_GAMES: usize = 40;
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Default)]
pub struct Welcome {
    pub(super) offer: Option<Saved>,
    greeting: Option<Greeting>,
}

/// The one next thing.
#[derive(Clone, Copy)]
pub enum Greeting {
    /// The game that is on offer.
    Game,
    /// The track on which they begin.
    Reviews(Track),
    Daily(Daily),
}

impl Welcome {
    /// Offers the latest unfinished game of a puzzle.
    pub(super) fn back_to(puzzle: &Puzzle, store: &Store, outbox: &mut Outbox) -> Self {
        let mut games = store.games(Some(puzzle)).filter_map(|saved| outbox.report(saved));
        Self { offer: games.find(|saved| !saved.game.is_solved()), greeting: None }
    }

    /// A saved game that the user can take up again.
    pub fn offer(&self) -> Option<&Saved> {
        self.offer.as_ref()
    }

    /// The same, if it is a game of this puzzle.
    pub fn offer_of(&self, puzzle: &Puzzle) -> Option<&Saved> {
        self.offer().filter(|saved| saved.is_of(puzzle))
    }

    pub fn greeting(&self) -> Option<Greeting> {
        self.greeting
    }
}

impl Greeting {
    /// Greets whoever has played, or has begun the course.
    pub fn give(session: &mut Session) {
        let mut solved = Vec::new();
        let mut offer = None;
        for saved in session.keeper.store().games(None) {
            match session.outbox.report(saved) {
                Some(saved) if saved.game.is_solved() => solved.push(saved.game),
                Some(saved) if !solved.iter().any(|later| is_given_up(&saved.game, later)) => {
                    offer = Some(saved);
                }
                _ => {}
            }
            if offer.is_some() || solved.len() == RECENT_GAMES {
                break;
            }
        }
        let is_back = offer.is_some() || !solved.is_empty() || session.skills.course.has_begun();
        session.welcome.offer = offer;
        session.welcome.greeting = is_back.then(|| Self::next(session));
    }

    /// Moves any greeting on, in case what it offered has been done.
    pub fn renew(session: &mut Session) {
        session.welcome.greeting = session.welcome.greeting.map(|_| Self::next(session));
    }

    fn next(session: &Session) -> Self {
        match session.skills.track_to_review() {
            _ if session.welcome.offer.is_some() => Self::Game,
            Some(track) => Self::Reviews(track),
            None => Self::Daily(Daily::of(session)),
        }
    }
}

/// Whether a game that was solved later shows that the player will not come back to this one.
fn is_given_up(game: &Game, solved: &Game) -> bool {
    let dates = game.last_played.zip(solved.last_played);
    game.puzzle.start() == solved.puzzle.start()
        || dates.is_some_and(|(left, later)| left + WEEK < later)
}
