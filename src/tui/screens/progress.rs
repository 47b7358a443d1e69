//! One page of progress: what is learned, what is due, and the best times.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::dialogs::Waiting;
use super::learn::course;
use super::play::clock_face;
use super::{Nav, Screen};
use crate::budget::Cancel;
use crate::course::chapters::Track;
use crate::explain::{Prose, Role, counted, prose};
use crate::grid::Rule;
use crate::logic::Level;
use crate::shelf::{Kind, Time, Win, best_times};
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel, Weight};
use crate::tui::session::Session;

/// The width of each level's column.
const COLUMN: usize = 10;
/// Further techniques that are due are only counted.
const MOST_NAMED: usize = 5;

struct ProgressScreen {
    best: BTreeMap<Kind, BTreeMap<Level, Time>>,
}

/// The times are read off the saved games, each of which has to be rated for that.
pub fn open(session: &mut Session) -> Nav {
    session.game.stop_clock();
    session.flush();
    let store = session.keeper.store().clone();
    let work = move |cancel: &Cancel| {
        let games = store.games(None).flatten().take_while(|_| !cancel.is_raised());
        Some(games.filter_map(|saved| Win::of(&saved.game, cancel)).collect_vec())
    };
    Nav::push(Waiting::new("Going through your games…", session, work, |mut wins, session| {
        // A chapter's puzzle has further givens, which make it quicker than its level.
        wins.retain(|win| session.skills.course.lesson_of(&win.puzzle).is_none());
        Nav::replace(ProgressScreen { best: best_times(wins.into_iter()) })
    }))
}

/// A cell for each level. A narrow window breaks the row only between cells.
fn row(cell: impl Fn(Level) -> (String, Option<Role>)) -> Prose {
    let cells = Level::ALL.map(cell).map(|(text, role)| {
        let text = format!("{text:COLUMN$}").replace(' ', "\u{a0}");
        match role {
            Some(role) => prose!({ role.tag(text) }),
            None => prose!(text),
        }
    });
    Prose::join(cells, " ")
}

fn add_heading(panel: &mut Panel, label: &str) {
    panel.add(label, row(|level| (level.name().into(), None))).weight = Weight::Faint;
}

/// The classic course, and each other track of which something is learned.
fn add_learned(panel: &mut Panel, session: &Session) {
    add_heading(panel, "Learned");
    for track in [Track::Full].into_iter().chain(Rule::ALL.map(Track::Rule)) {
        let learned = session.skills.course.learned(track);
        if learned.is_empty() && track != Track::Full {
            continue;
        }
        let share = |level| {
            let known = learned.iter().filter(|technique| technique.level == level).count();
            match track.techniques().filter(|technique| technique.level == level).count() {
                0 => (String::new(), None),
                all => (format!("{known} of {all}"), (known == all).then_some(Role::Placed)),
            }
        };
        panel.add(format!("  {}", track.rule().map_or("classic", Rule::name)), row(share));
    }
}

fn due(session: &Session) -> String {
    let due = session.skills.reviews_due();
    let names = due.iter().take(MOST_NAMED).map(|technique| technique.short_name()).join(", ");
    match due.len() {
        0 => "Nothing is due for review.".into(),
        1..=MOST_NAMED => format!("{names}."),
        all => format!("{names}, and {}.", counted(all - MOST_NAMED, "other")),
    }
}

impl ProgressScreen {
    fn add_times(&self, panel: &mut Panel) {
        if self.best.is_empty() {
            let rule = "A puzzle sets one if you solve it from its givens, without s.";
            panel.add("Best times", format!("None yet. {rule} The course's puzzles set none."));
            return;
        }
        add_heading(panel, "Best times");
        for (kind, times) in &self.best {
            let time = |level| match times.get(&level) {
                Some(time) if time.is_hinted => (clock_face(time.taken) + "*", None),
                Some(time) => (clock_face(time.taken), None),
                None => ("·".into(), None),
            };
            panel.add(format!("  {}", kind.name()), row(time));
        }
        if self.best.values().flat_map(BTreeMap::values).any(|time| time.is_hinted) {
            panel.add("", "* with hints").weight = Weight::Faint;
        }
    }
}

impl Screen for ProgressScreen {
    fn mode(&self) -> Mode {
        Mode::Progress
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel { is_table: true, ..Panel::titled("Your progress") };
        panel.add("", "");
        add_learned(&mut panel, session);
        panel.add("", "");
        panel.add("Due", due(session));
        panel.add("", "");
        self.add_times(&mut panel);
        let keys = [Action::Accept, Action::Close];
        let keys = keys.into_iter().filter(|&key| self.applies(key, session)).collect();
        Page { heading: env!("CARGO_PKG_NAME").into(), panel, keys, ..Page::default() }
    }

    fn applies(&self, action: Action, session: &Session) -> bool {
        action != Action::Accept || session.skills.track_to_review().is_some()
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match (action, session.skills.track_to_review()) {
            (Action::Accept, Some(track)) => Nav::Push(course::next(track, session)),
            (Action::Accept | Action::Close, _) => Nav::Pop,
            _ => Nav::Unchanged,
        }
    }
}
