//! What the backtracking screen says, and which keys it offers.

use super::{SPEEDS, SearchScreen};
use crate::explain::{Diagram, Prose, Role, figure, prose};
use crate::search::backtracker::Event;
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::Action;
use crate::tui::page::{Page, Panel, Room};
use crate::tui::screens::Screen;
use crate::tui::session::Session;
use crate::tutor::Solutions;

impl SearchScreen {
    fn stack(&self, session: &Session) -> Panel {
        let search = self.replay.now();
        let symbols = session.subject.puzzle().symbols;
        let mut panel = Panel::titled(format!("Stack, depth {}", search.stack().len()));
        for (depth, frame) in search.stack().iter().enumerate() {
            let standing = search.grid()[frame.cell];
            let tried = frame.tried.iter().map(|digit| {
                let role = if standing == Some(digit) { Role::Assumed } else { Role::Cleared };
                role.tag(symbols.show(digit))
            });
            let tried =
                (!frame.tried.is_empty()).then(|| prose!(" tried " {Prose::join(tried, " ")}));
            let left = frame.left.iter().map(|digit| symbols.show(digit));
            let left = (!frame.left.is_empty()).then(|| prose!(" left " {Prose::join(left, " ")}));
            panel.add((depth + 1).to_string(), prose!({frame.cell} tried left));
        }
        panel.current = search.stack().len().checked_sub(1);
        panel
    }

    pub(super) fn describe(&self, session: &Session) -> Page {
        let search = self.replay.now();
        let board = self.replay.board();
        let mut page =
            Page { progress: format!("event {}", figure(search.events())), ..session.page() };
        page.facts = vec![search.strategy().name().to_lowercase()];
        if self.is_playing() {
            page.facts.push(format!("{} a second", figure(SPEEDS[self.speed] as u64)));
        }
        let diagram = Diagram {
            entries: self.entries,
            guesses: search.start().empty(),
            ..session.diagram(&board)
        };
        let explanation = self.replay.explain(&board, diagram.symbols);
        Bookmark::Overview.show(&explanation, diagram, session, &mut page);
        if search.event() == Event::Solved
            && session.subject.solutions() == Some(Solutions::Several)
        {
            page.panel.add(
                "Also",
                "It stops at its first solution. This puzzle has others: Esc, then d, shows one.",
            );
        }
        let effort = search.effort();
        page.panel.headline =
            format!("guesses {} · dead ends {}", figure(effort.guesses), figure(effort.dead_ends))
                .into();
        page.aside = Some(self.stack(session));
        page.room = Room::ForAside;
        page.keys = match self.playing {
            _ if self.is_busy() => vec![Action::Close],
            Some(_) => vec![Action::PlayPause, Action::Faster, Action::Close],
            None => vec![
                Action::Forward,
                Action::PlayPause,
                Action::Methods,
                Action::Compare,
                Action::Close,
                Action::SkipForward,
                Action::Accept,
            ],
        };
        if self.is_playing() {
            page.labels.push((Action::PlayPause, "pause"));
        }
        if self.is_busy() {
            page.labels.push((Action::Close, "stop"));
        }
        page
    }
}
