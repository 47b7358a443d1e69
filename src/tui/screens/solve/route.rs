//! The short route, shown in place of the whole walkthrough.

use super::{Stage, WalkthroughScreen};
use crate::budget::Cancel;
use crate::explain::Explanation;
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::{Nav, Reply, Screen};
use crate::tui::session::Session;
use crate::tutor::Walkthrough;

impl WalkthroughScreen {
    /// Has the short route found, or goes back from it to all the steps.
    pub(super) fn toggle_route(&mut self, session: &mut Session) -> Nav {
        if let Some(full) = self.full.take() {
            self.walk = full;
            self.show(Stage::Opening);
            return Nav::Stay;
        }
        if self.is_busy() {
            session.say("The short route can be found once all the steps are.");
            return Nav::Stay;
        }
        let walk = self.walk.clone();
        let position = session.position_at(walk.board(0));
        let work = move |cancel: &Cancel| position.short_route(&walk, cancel);
        let waiting = Waiting::new("Finding the short route…", session, work, |route, _| {
            Nav::Reply(Reply::Route(route))
        });
        Nav::push(waiting.over(self.diagram(session)))
    }

    pub(super) fn show_route(&mut self, route: Walkthrough) {
        self.full = Some(std::mem::replace(&mut self.walk, route));
        self.show(Stage::Opening);
    }

    /// What is said before the route's first step.
    pub(super) fn route_opening(&self, full: &Walkthrough) -> Explanation {
        let kept = self.walk.steps().len();
        let all = full.steps().len();
        let look = format!(
            "Only the steps that a later one depends on are kept: {kept} of {all}, with {} beyond singles in place of {}.",
            beyond_singles(&self.walk),
            beyond_singles(full)
        );
        Explanation::titled("The short route")
            .section("Look", look)
            .section("Next", "Press → to follow it, or r for all the steps again.")
    }
}

fn beyond_singles(walk: &Walkthrough) -> usize {
    walk.steps().iter().filter(|step| !step.technique.is_single()).count()
}
