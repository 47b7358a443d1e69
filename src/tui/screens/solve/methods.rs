//! The menu that limits which methods the tutor may use.

use crate::logic::{Level, Repertoire, Technique};
use crate::tui::keymap::Action;
use crate::tui::screens::Nav;
use crate::tui::screens::dialogs::Menu;
use crate::tui::session::Session;

struct MethodLimit {
    repertoire: Repertoire,
    name: &'static str,
    /// What it allows beyond the limit before it.
    adds: &'static str,
}

/// The limits on offer, the strictest first.
fn limits() -> impl Iterator<Item = MethodLimit> {
    let elimination = MethodLimit {
        repertoire: Repertoire::only(Technique::elimination()),
        name: "elimination",
        adds: "Only cells with one mark left",
    };
    let levels = Level::ALL.map(|level| MethodLimit {
        repertoire: Repertoire::up_to(level),
        name: if level == Level::Easy { "singles" } else { level.name() },
        adds: level.about(),
    });
    std::iter::once(elimination).chain(levels)
}

/// What the header calls a repertoire.
pub fn name(repertoire: Repertoire) -> &'static str {
    limits()
        .find(|limit| limit.repertoire == repertoire)
        .map_or("chosen methods", |limit| limit.name)
}

/// While the grid is `unfinished`, it also leads to the methods that can be watched as code.
pub fn menu(unfinished: bool, session: &Session) -> Menu {
    let mut menu = Menu::new("Which methods may the tutor use?");
    for MethodLimit { repertoire, name, adds } in limits() {
        menu.add(name, adds, move |session| {
            session.repertoire = repertoire;
            Nav::Pop
        });
        if repertoire == session.repertoire {
            menu.point_at_last();
        }
    }
    if unfinished {
        menu.add("loop", "Watch singles being found, as code", |_| Nav::Pass(Action::SinglesLoop));
        menu.add("backtracking", "Watch it guess and undo, as code (b)", |_| {
            Nav::Pass(Action::Backtrack)
        });
    }
    menu
}
