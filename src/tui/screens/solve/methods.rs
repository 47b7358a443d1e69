//! The menu that limits which methods the tutor may use.

use itertools::Itertools;

use crate::grid::Rules;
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

/// The limits that differ under these rules, the strictest first.
fn limits(rules: &Rules) -> impl Iterator<Item = MethodLimit> {
    let limit = |repertoire, name, adds| MethodLimit { repertoire, name, adds };
    let elimination = Repertoire::only(Technique::elimination());
    let basics = [
        limit(elimination, "elimination", "Only cells with one mark left"),
        limit(Repertoire::singles(), "singles", "Elimination and singleton"),
    ];
    let levels = Level::ALL.map(|level| match level {
        Level::Easy => limit(Repertoire::up_to(level), "easy", "Also combinations and the 45 rule"),
        _ => limit(Repertoire::up_to(level), level.name(), level.about()),
    });
    basics.into_iter().chain(levels).dedup_by(|a, b| is_same(a.repertoire, b.repertoire, rules))
}

fn is_same(a: Repertoire, b: Repertoire, rules: &Rules) -> bool {
    [a, b].map(|it| it.keeping(|technique| technique.suits(rules))).iter().all_equal()
}

/// What the header calls a repertoire.
pub fn name(repertoire: Repertoire, rules: &Rules) -> &'static str {
    limits(rules)
        .find(|limit| is_same(limit.repertoire, repertoire, rules))
        .map_or("chosen methods", |limit| limit.name)
}

/// While the grid is `unfinished`, it also leads to the methods that can be watched as code.
pub fn menu(unfinished: bool, session: &Session) -> Menu {
    let mut menu = Menu::new("Which methods may the tutor use?");
    let rules = session.subject.puzzle().rules();
    for MethodLimit { repertoire, name, adds } in limits(rules) {
        menu.add(name, adds, move |session| {
            session.settings.repertoire = repertoire;
            Nav::Pop
        });
        if is_same(repertoire, session.settings.repertoire, rules) {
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
