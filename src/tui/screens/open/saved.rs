//! Taking a saved game up again.

use crate::explain::counted;
use crate::tui::screens::dialogs::Menu;
use crate::tui::screens::{Nav, Play};
use crate::tui::session::Session;
use crate::tutor::store::Saved;

/// The most saved games that are listed.
const RECENT: usize = 100;

pub fn menu(session: &mut Session) -> Menu {
    let mut menu = Menu::new("Saved games");
    menu.headline = "the latest first".into();
    menu.intro = Some("A game is saved as soon as you make a move in it, or type it in.".into());
    let store = session.store.clone();
    for saved in store.games(None).take(RECENT).filter_map(|saved| session.report(saved)) {
        let text =
            format!("{}, after {}", describe(&saved), counted(saved.game.undo.len(), "move"));
        menu.add(saved.game.puzzle.geometry().to_string(), text, move |session| {
            resume(saved.clone(), session)
        });
    }
    menu
}

pub fn resume(saved: Saved, session: &mut Session) -> Nav {
    session.resume(saved);
    Nav::RestartWith(Box::new(Play::new(session)))
}

/// Such as `evening.txt, with 12 cells to go`.
pub fn describe(saved: &Saved) -> String {
    if saved.game.is_solved() {
        return format!("{}, solved", saved.name);
    }
    format!("{}, with {} to go", saved.name, counted(saved.game.board().empty().len(), "cell"))
}
