//! The keys of the screen underneath, and what the styles mean.

use crate::explain::{Prose, Role};
use crate::tui::keymap::{Action, Binding, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;

pub struct Help(Mode);

impl Help {
    pub fn new(mode: Mode) -> Self {
        Self(mode)
    }
}

impl Screen for Help {
    fn mode(&self) -> Mode {
        Mode::Help
    }

    fn page(&self, _session: &Session) -> Page {
        let mut panel = Panel::titled("Keys");
        for command in self.0.bindings().flat_map(Binding::commands) {
            panel.add(command.key(), command.help);
        }
        panel.add("", "");
        panel.add("r2c7", "The cell in row 2, column 7. Boxes count left to right, then down.");
        panel.add("Digits", "[5] given   (5) deduced   {5} found by guessing   <5> yours\n15 pencil marks   … more marks than fit   × blocked");
        panel.add("▁▃▆█", "In the header: how hard the steps are, from the first to the last.");
        let roles = [
            (Role::Pattern, "pattern"),
            (Role::Assumed, "supposed"),
            (Role::Denied, "then false"),
            (Role::Follows, "then true, or placed"),
            (Role::Removed, "removed"),
        ];
        panel.add("Colours", Prose::join(roles.map(|(role, meaning)| role.tag(meaning)), "; "));
        Page {
            heading: "Help".into(),
            panel,
            keys: vec![Action::Close, Action::ReadOn],
            ..Page::default()
        }
    }

    fn act(&mut self, action: Action, _session: &mut Session) -> Nav {
        match action {
            Action::Close | Action::Help => Nav::Pop,
            Action::Find => Nav::Pass(action),
            _ => Nav::Unchanged,
        }
    }
}
