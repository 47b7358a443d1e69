//! The one next thing for someone who comes back.

use std::time::{Duration, SystemTime};

use chrono::{DateTime, Local, NaiveDate};

use super::Session;
use crate::budget::uncancelled;
use crate::course::chapters::Track;
use crate::logic::Level;
use crate::play::Game;
use crate::shelf::{Kind, Win, usual_level};

/// Only so many of the latest games are read, so that years of them do not slow the start.
const RECENT_GAMES: usize = 40;
/// So many of the latest wins tell the player's level.
const RECENT_WINS: usize = 5;
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Clone, Copy)]
pub enum Greeting {
    /// The game that is on offer.
    Game,
    /// The track on which they begin.
    Reviews(Track),
    Daily(Daily),
}

/// Today's puzzle. Its date and its level settle which puzzle it is.
#[derive(Clone, Copy)]
pub struct Daily {
    pub date: NaiveDate,
    pub level: Level,
    pub is_solved: bool,
}

impl Daily {
    /// What its game is listed as.
    pub fn name(self) -> String {
        format!("daily {}", self.date.format("%-d %b %Y"))
    }
}

fn day_of(time: SystemTime) -> NaiveDate {
    DateTime::<Local>::from(time).date_naive()
}

/// Whether a game that was solved later shows that the player will not come back to this one.
fn is_given_up(game: &Game, solved: &Game) -> bool {
    let dates = game.last_played.zip(solved.last_played);
    game.puzzle.start() == solved.puzzle.start()
        || dates.is_some_and(|(left, later)| left + WEEK < later)
}

impl Session {
    /// Greets whoever has played, or has begun the course.
    pub fn greet(&mut self) {
        let store = self.store().clone();
        let mut solved = Vec::new();
        self.offer = None;
        for saved in store.games(None) {
            match self.report(saved) {
                Some(saved) if saved.game.is_solved() => solved.push(saved.game),
                Some(saved) if !solved.iter().any(|later| is_given_up(&saved.game, later)) => {
                    self.offer = Some(saved);
                }
                _ => {}
            }
            if self.offer.is_some() || solved.len() == RECENT_GAMES {
                break;
            }
        }
        let is_back = self.offer.is_some() || !solved.is_empty() || self.skills.course.has_begun();
        self.greeting = is_back.then(|| self.next_thing());
    }

    /// It lasts until the user plays, or opens another puzzle.
    pub fn greeting(&self) -> Option<Greeting> {
        self.greeting
    }

    /// Moves the greeting on, in case what it offered has been done.
    pub fn renew_greeting(&mut self) {
        self.greeting = self.greeting.map(|_| self.next_thing());
    }

    fn next_thing(&self) -> Greeting {
        match self.track_to_review() {
            _ if self.offer.is_some() => Greeting::Game,
            Some(track) => Greeting::Reviews(track),
            None => Greeting::Daily(self.daily()),
        }
    }

    pub fn daily(&self) -> Daily {
        let date = day_of((self.now)());
        let recent: Vec<_> = self.store().games(None).flatten().take(RECENT_GAMES).collect();
        // Today's own games do not count, or the puzzle would change in the course of the day.
        let earlier = recent.iter().map(|saved| &saved.game).filter(|game| {
            game.last_played.is_some_and(|played| day_of(played) < date)
                && Kind::of(&game.puzzle) == Kind::USUAL
                && self.skills.course.chapter_of(&game.puzzle).is_none()
        });
        let wins = earlier.filter_map(|game| uncancelled(|cancel| Some(Win::of(game, cancel))));
        let played = usual_level(wins.take(RECENT_WINS)).unwrap_or(Level::Easy);
        // An extreme puzzle is a study, and not a day's play.
        let level = played.max(self.level_learned()).min(Level::Expert);
        let daily = Daily { date, level, is_solved: false };
        let mut todays = recent.iter().filter(|saved| saved.name == daily.name());
        Daily { is_solved: todays.any(|saved| saved.game.is_solved()), ..daily }
    }

    /// The highest level at which a puzzle needs nothing that the course has not taught yet.
    fn level_learned(&self) -> Level {
        let learned = self.skills.course.learned(Track::Full);
        let is_known = |&level: &Level| {
            let mut needed = Track::Full.techniques().filter(|technique| technique.level == level);
            needed.all(|technique| learned.iter().any(|known| known.id == technique.id))
        };
        Level::ALL.into_iter().rfind(is_known).unwrap_or(Level::Easy)
    }
}
