//! What the screen of a running algorithm says, and which keys it offers.

use super::{SPEEDS, SearchScreen};
use crate::explain::{Diagram, Prose, Role, figure, prose};
use crate::grid::{Candidate, Symbols};
use crate::replay::{Run, SinglesLoop};
use crate::search::backtracker::{Backtracker, Event};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::Action;
use crate::tui::page::{Page, Panel};
use crate::tui::screens::Screen;
use crate::tui::session::Session;

impl SearchScreen {
    pub(super) fn describe(&self, session: &Session) -> Page {
        let run = self.replay.now();
        let board = self.replay.board();
        let symbols = session.subject.puzzle().symbols;
        let mut page = Page {
            progress: format!("event {}", figure(run.events())),
            facts: vec![run.algorithm().name().to_lowercase()],
            listing: Some(self.replay.listing(symbols)),
            ..session.page()
        };
        let mut diagram = Diagram { entries: self.entries, ..session.diagram(&board) };
        if let Run::Search(search) = run {
            diagram.guesses = search.start().empty();
        }
        Bookmark::Overview.show(&self.replay.explain(&board, symbols), diagram, session, &mut page);
        page.keys = vec![Action::Forward, Action::PlayPause, Action::Methods];
        match run {
            Run::Search(search) => describe_search(search, symbols, &mut page),
            Run::Loop(singles) => describe_loop(singles, symbols, &mut page),
        }
        if self.is_busy() {
            page.keys = vec![Action::Close];
            page.labels.push((Action::Close, "stop"));
        } else if self.is_playing() {
            page.facts.push(format!("{} a second", figure(SPEEDS[self.speed] as u64)));
            page.keys = vec![Action::PlayPause, Action::Faster, Action::Close];
            page.labels.push((Action::PlayPause, "pause"));
        }
        page
    }
}

fn describe_search(search: &Backtracker, symbols: Symbols, page: &mut Page) {
    let effort = search.effort();
    page.panel.headline =
        format!("guesses {} · dead ends {}", figure(effort.guesses), figure(effort.dead_ends))
            .into();
    if search.event() == Event::Solved {
        page.panel.add("Next", "→ or End goes on, to look for another solution.");
    }
    page.aside = Some(stack(search, symbols));
    page.keys.extend([Action::Compare, Action::Close, Action::SkipForward, Action::Accept]);
}

fn stack(search: &Backtracker, symbols: Symbols) -> Panel {
    let mut panel = Panel::titled(format!("Stack, depth {}", search.stack().len()));
    for (depth, frame) in search.stack().iter().enumerate() {
        let standing = search.grid()[frame.cell];
        let tried = frame.tried.iter().map(|digit| {
            let role = if standing == Some(digit) { Role::Assumed } else { Role::Cleared };
            role.tag(symbols.show(digit))
        });
        let tried = (!frame.tried.is_empty()).then(|| prose!(" tried " {Prose::join(tried, " ")}));
        let left = frame.left.iter().map(|digit| symbols.show(digit));
        let left = (!frame.left.is_empty()).then(|| prose!(" left " {Prose::join(left, " ")}));
        panel.add((depth + 1).to_string(), prose!({frame.cell} tried left));
    }
    panel.current = search.stack().len().checked_sub(1);
    panel
}

fn describe_loop(singles: &SinglesLoop, symbols: Symbols, page: &mut Page) {
    let mut filled = Panel::titled("Filled so far");
    for (index, filling) in singles.fillings().iter().enumerate() {
        let Candidate { cell, digit } = filling.placed;
        let method = filling.method().to_lowercase();
        let text = prose!(cell " is " {symbols.show(digit)} ", " method ", pass " {filling.pass});
        filled.add((index + 1).to_string(), text);
    }
    filled.current = singles.fillings().len().checked_sub(1);
    page.aside = Some(filled);
    if singles.is_stuck() {
        page.panel.add("Next", "Press b to watch backtracking take over from here.");
        page.keys.insert(1, Action::Backtrack);
    }
    page.keys.extend([Action::SkipForward, Action::Close, Action::Accept]);
    page.labels.extend([(Action::SkipForward, "next digit"), (Action::Accept, "end of pass")]);
}
