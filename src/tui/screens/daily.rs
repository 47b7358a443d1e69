//! Today's puzzle, which is made from the date and the player's level.

use std::time::SystemTime;

use chrono::{DateTime, Datelike, Local, NaiveDate};

use super::Nav;
use super::dialogs::Waiting;
use super::open::saved;
use crate::budget::{Cancel, uncancelled};
use crate::course::chapters::Track;
use crate::course::skills::Skills;
use crate::format::RuleList;
use crate::generate::{self, PuzzleRequest};
use crate::grid::Shape;
use crate::logic::Level;
use crate::shelf::{Kind, Win, usual_level};
use crate::tui::session::Session;

/// Only so many of the latest games are read, so that years of them do not slow the start.
pub const RECENT_GAMES: usize = 40;
/// So many of the latest wins tell the player's level.
const RECENT_WINS: usize = 5;

#[derive(Clone, Copy)]
pub struct Daily {
    date: NaiveDate,
    pub level: Level,
    pub is_solved: bool,
}

impl Daily {
    pub fn of(Session { keeper, skills, host, .. }: &Session) -> Self {
        let date = day_of(host.clock.now());
        let recent: Vec<_> = keeper.store().games(None).flatten().take(RECENT_GAMES).collect();
        // Today's own games do not count, or the puzzle would change in the course of the day.
        let earlier = recent.iter().map(|saved| &saved.game).filter(|game| {
            game.last_played.is_some_and(|played| day_of(played) < date)
                && Kind::of(&game.puzzle) == Kind::USUAL
                && skills.course.lesson_of(&game.puzzle).is_none()
        });
        let wins = earlier.filter_map(|game| uncancelled(|cancel| Some(Win::of(game, cancel))));
        let played = usual_level(wins.take(RECENT_WINS)).unwrap_or(Level::Easy);
        // An extreme puzzle is a study, and not a day's play.
        let level = played.max(level_learned(skills)).min(Level::Expert);
        let daily = Self { date, level, is_solved: false };
        let mut todays = recent.iter().filter(|saved| saved.name == daily.name());
        Self { is_solved: todays.any(|saved| saved.game.is_solved()), ..daily }
    }

    /// What its game is listed as.
    fn name(self) -> String {
        format!("daily {}", self.date.format("%-d %b %Y"))
    }
}

fn day_of(time: SystemTime) -> NaiveDate {
    DateTime::<Local>::from(time).date_naive()
}

/// The highest level at which a puzzle needs nothing that the course has not taught yet.
fn level_learned(skills: &Skills) -> Level {
    let learned = skills.course.learned(Track::Full);
    let is_known = |&level: &Level| {
        let mut needed = Track::Full.techniques().filter(|technique| technique.level == level);
        needed.all(|technique| learned.iter().any(|known| known.id == technique.id))
    };
    Level::ALL.into_iter().rfind(is_known).unwrap_or(Level::Easy)
}

/// Plays it, from where the player left it if they have begun.
pub fn open(session: &Session) -> Nav {
    let daily = Daily::of(session);
    let request = PuzzleRequest::for_playing(Shape::USUAL, RuleList::default(), daily.level);
    let day = daily.date.num_days_from_ce().unsigned_abs();
    let mut random = generate::random(day.into(), daily.level as u64);
    let work = move |cancel: &Cancel| request.generate(&mut random, cancel, &|_| {}).ok();
    Nav::push(Waiting::new("Making today's puzzle…", session, work, move |puzzle, session| {
        session.open(&daily.name(), puzzle);
        saved::go_on(session)
    }))
}
