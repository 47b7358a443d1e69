//! Today's puzzle, which is made from the date.

use chrono::Datelike;

use super::Nav;
use super::dialogs::Waiting;
use super::open::saved;
use crate::budget::Cancel;
use crate::format::RuleList;
use crate::generate::{self, PuzzleRequest};
use crate::grid::Shape;
use crate::tui::session::{Daily, Session};

/// Plays it, from where the player left it if they have begun.
pub fn open(session: &Session) -> Nav {
    let daily = Daily::of(session);
    let request = PuzzleRequest::for_playing(Shape::USUAL, RuleList::default(), daily.level);
    let day = daily.date.num_days_from_ce().unsigned_abs();
    let mut random = generate::random(day.into(), daily.level as u64);
    let work = move |cancel: &Cancel| request.generate(&mut random, cancel, &|_| {}).ok();
    Nav::push(Waiting::new("Making today's puzzle…", session, work, move |puzzle, session| {
        session.open(&daily.name(), puzzle);
        match session.welcome.offer().cloned() {
            Some(game) => saved::resume(game, session),
            None => Nav::playing(session),
        }
    }))
}
