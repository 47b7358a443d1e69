//! Going back in a game: by one move, to before its mistakes, or to its start.

use super::Hand;
use crate::budget::Cancel;
use crate::explain::{Diagram, counted};
use crate::grid::Cell;
use crate::play::Game;
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::{Nav, Reply};
use crate::tui::session::Session;

/// Undoes or redoes a move, and takes the cursor there.
pub fn retrace(change: fn(&mut Game) -> Option<Cell>, hand: &mut Hand, session: &mut Session) {
    match session.edit(change) {
        Some(cell) => hand.point_at(cell),
        None if session.game.trial.is_some() => {
            session.say("The trial has no move that way. Press t to keep it or drop it.")
        }
        None => session.say("There is no move that way."),
    }
}

/// `diagram` stays on screen meanwhile.
pub fn last_right(diagram: Diagram, session: &Session) -> Nav {
    let (position, game) = (session.game_position(), session.game.clone());
    let work = move |cancel: &Cancel| game.before_mistakes(&position, cancel);
    let go_back = |game: Game, session: &mut Session| {
        session.say(match session.game.undo.len().checked_sub(game.undo.len()) {
            Some(0) => "There is no mistake so far.".into(),
            Some(undone) => {
                format!("Back {}, to the last right position.", counted(undone, "move"))
            }
            None => "No earlier position was right, so the mistakes are taken out.".into(),
        });
        session.edit(|played| *played = game);
        Nav::Reply(Reply::Played)
    };
    Nav::push(
        Waiting::new("Looking for the last right position…", session, work, go_back).over(diagram),
    )
}

pub fn start_again(session: &mut Session) -> Nav {
    let has_earlier = session.game.last_played.is_some();
    session.start_again();
    if has_earlier {
        session.say("Started again. Your earlier game stays saved.");
    }
    Nav::Reopen
}
