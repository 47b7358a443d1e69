//! The short route from the board on screen, shown in place of the plain walkthrough.

use std::mem;

use super::{Stop, WalkthroughScreen};
use crate::budget::Cancel;
use crate::explain::{Explanation, counted, list, prose};
use crate::solve::{SolveStatus, Walkthrough, route};
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::{Nav, Reply};
use crate::tui::session::Session;

/// The most techniques that the route's opening names.
const MOST_NAMED: usize = 4;

pub struct ShortRoute {
    route: Walkthrough,
    /// What is said before its first step.
    opening: Explanation,
}

/// Where the reader left the plain walkthrough.
pub struct Departure {
    walk: Walkthrough,
    stage: Stop,
    pub opening: Explanation,
}

impl WalkthroughScreen {
    /// Has the short route found, or goes back from it to the plain walkthrough.
    pub(super) fn toggle_route(&mut self, session: &mut Session) -> Nav {
        if let Some(departure) = self.departure.take() {
            self.walk = departure.walk;
            self.show(departure.stage);
            if self.walk.ending.is_none() {
                self.find_steps(session);
            }
            return Nav::Stay;
        }
        // At the end nothing is left to shorten, so the route is that of the whole walkthrough.
        let is_over = self.page_at(self.stage) == Stop::Ending && self.walk.ending.is_some();
        let position = session.position_at(if is_over { self.walk.board(0) } else { self.board() });
        let work = move |cancel: &Cancel| {
            let walk = position.walkthrough(cancel)?;
            let route = route::short(&position, &walk, cancel)?;
            Some(ShortRoute { opening: opening(&route, &walk), route })
        };
        let waiting = Waiting::new("Finding the short route…", session, work, |route, _| {
            Nav::Reply(Reply::Route(Box::new(route)))
        });
        Nav::push(waiting.over(self.diagram(session)))
    }

    pub(super) fn show_route(&mut self, ShortRoute { route, opening }: ShortRoute) {
        self.hunt.stop();
        let walk = mem::replace(&mut self.walk, route);
        self.departure = Some(Departure { walk, stage: self.stage, opening });
        self.show(Stop::Opening);
    }
}

/// What a walkthrough asks of its reader apart from singles: steps, and their premises.
fn workload(walk: &Walkthrough) -> (usize, usize) {
    let sizes = walk.beyond_singles().map(|index| walk.steps()[index].premises.len());
    (walk.beyond_singles().count(), sizes.sum())
}

fn opening(route: &Walkthrough, plain: &Walkthrough) -> Explanation {
    let (count, facts) = workload(route);
    let steps = counted(count, "step");
    let saved = match workload(plain) {
        (0, _) => "There is no step beyond singles from here, so there is nothing to save.".into(),
        same if same == (count, facts) => {
            format!("No shorter way was found than the plain one, with {steps} beyond singles.")
        }
        (count, more) => format!(
            "It takes {steps} beyond singles in place of {count}, with {facts} facts to check in place of {more}."
        ),
    };
    let mut opening = Explanation::titled("The short route").line("Look", saved);
    let used = route.techniques().filter(|(technique, _)| !technique.is_single());
    let names: Vec<_> = used.map(|(technique, _)| technique.short_name()).collect();
    if (1..=MOST_NAMED).contains(&names.len()) {
        opening = opening.line("Uses", prose!("It uses: " {list(names, "and")} "."));
    }
    if route.status() == SolveStatus::Stuck {
        let left = counted(route.last_board().empty().len(), "empty cell");
        opening = opening.line("But", format!("Like the plain way, it ends stuck, with {left}."));
    }
    opening.line("Next", "Press → to follow it, PgDn to skip singles, or r for the plain way.")
}
