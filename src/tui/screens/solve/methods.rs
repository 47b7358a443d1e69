//! The menu that limits which methods the tutor may use.

use itertools::Itertools;

use crate::grid::Rules;
use crate::logic::{Level, Repertoire, Technique};
use crate::tui::keymap::Action;
use crate::tui::screens::Nav;
use crate::tui::screens::dialogs::Menu;
use crate::tui::session::Session;

/// The limits that differ under these rules, the strictest first. Each has a name, and says what it
/// allows beyond the one before.
fn limits(rules: &Rules) -> impl Iterator<Item = (Repertoire, &'static str, &'static str)> {
    let basics = [
        (
            Repertoire::only(Technique::elimination()),
            "elimination",
            "Only cells with one mark left",
        ),
        (Repertoire::singles(), "singles", "Elimination and singleton"),
    ];
    let levels = Level::ALL.map(|level| match level {
        Level::Easy => (Repertoire::up_to(level), "easy", "Also combinations and the 45 rule"),
        _ => (Repertoire::up_to(level), level.name(), level.about()),
    });
    basics.into_iter().chain(levels).dedup_by(|a, b| is_same(a.0, b.0, rules))
}

fn is_same(a: Repertoire, b: Repertoire, rules: &Rules) -> bool {
    [a, b].map(|it| it.keeping(|technique| technique.suits(rules))).iter().all_equal()
}

/// What the header calls a limit.
pub fn name(repertoire: Repertoire, rules: &Rules) -> String {
    match limits(rules).find(|&(limit, ..)| is_same(limit, repertoire, rules)) {
        Some((_, name @ ("elimination" | "singles" | "easy"), _)) => format!("{name} only"),
        Some((_, level, _)) => format!("up to {level}"),
        None => "chosen methods only".into(),
    }
}

/// It also leads to the methods that can be watched as code.
pub fn menu(session: &Session) -> Menu {
    let mut menu = Menu::new("Limit the tutor's methods, or watch one as code");
    let rules = session.subject.puzzle().rules();
    for (repertoire, name, adds) in limits(rules) {
        menu.add(name, adds, move |session| {
            session.settings.repertoire = repertoire;
            Nav::Pop
        });
        if is_same(repertoire, session.settings.repertoire, rules) {
            menu.point_at_last();
        }
    }
    menu.add("watch", "The loop that finds singles", |_| Nav::Pass(Action::SinglesLoop));
    menu.add("watch", "Backtracking, which guesses and undoes", |_| Nav::Pass(Action::Backtrack));
    menu
}
