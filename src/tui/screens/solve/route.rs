//! The short route from the board on screen, shown in place of the plain walkthrough.

use std::mem;

use super::{Stop, WalkthroughScreen};
use crate::budget::Cancel;
use crate::explain::{Explanation, Prose, counted, list, prose};
use crate::solve::{SolveStatus, Walkthrough, route};
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::{Nav, Reply};
use crate::tui::session::Session;

/// The most techniques that the route's opening names.
const MOST_NAMED: usize = 4;

pub struct ShortRoute {
    route: Walkthrough,
    /// What the plain walkthrough asks from the same board.
    plain: Workload,
}

/// Where the reader left the plain walkthrough.
pub struct Departure {
    walk: Walkthrough,
    stage: Stop,
    plain: Workload,
}

/// What a walkthrough asks of its reader, apart from singles.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Workload {
    steps: usize,
    premises: usize,
}

impl Workload {
    fn of(walk: &Walkthrough) -> Self {
        let sizes = walk.beyond_singles().map(|index| walk.steps()[index].premises.len());
        Self { steps: walk.beyond_singles().count(), premises: sizes.sum() }
    }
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
            Some(ShortRoute {
                route: route::short(&position, &walk, cancel)?,
                plain: Workload::of(&walk),
            })
        };
        let waiting = Waiting::new("Finding the short route…", session, work, |route, _| {
            Nav::Reply(Reply::Route(Box::new(route)))
        });
        Nav::push(waiting.over(self.diagram(session)))
    }

    pub(super) fn show_route(&mut self, ShortRoute { route, plain }: ShortRoute) {
        self.hunt.stop();
        let walk = mem::replace(&mut self.walk, route);
        self.departure = Some(Departure { walk, stage: self.stage, plain });
        self.show(Stop::Opening);
    }

    /// What is said before the route's first step.
    pub(super) fn route_opening(&self, Departure { plain, .. }: &Departure) -> Explanation {
        let short = Workload::of(&self.walk);
        let steps = counted(short.steps, "step");
        let saved = if plain.steps == 0 {
            "There is no step beyond singles from here, so there is nothing to save.".into()
        } else if short == *plain {
            format!("No shorter way was found than the plain one, with {steps} beyond singles.")
        } else {
            format!(
                "It takes {steps} beyond singles in place of {}, with {} facts to check in place of {}.",
                plain.steps, short.premises, plain.premises
            )
        };
        let mut opening = Explanation::titled("The short route").line("Look", saved);
        let used = self.walk.techniques().filter(|(technique, _)| !technique.is_single());
        let names: Vec<_> =
            used.map(|(technique, _)| Prose::from(technique.short_name())).collect();
        if (1..=MOST_NAMED).contains(&names.len()) {
            opening = opening.line("Uses", prose!("It uses: " {list(names, "and")} "."));
        }
        if self.walk.status() == SolveStatus::Stuck {
            let left = counted(self.walk.last_board().empty().len(), "empty cell");
            opening =
                opening.line("But", format!("Like the plain way, it ends stuck, with {left}."));
        }
        opening.line("Next", "Press → to follow it, PgDn to skip singles, or r for the plain way.")
    }
}
