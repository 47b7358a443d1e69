//! Every action that applies on the screen underneath, to search and to choose from.

use itertools::Itertools;

use crate::explain::prose;
use crate::tui::keymap::{Action, Command, KeyGroup, MOVE, Mode};
use crate::tui::page::{Page, Panel, Weight};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::{ChoiceList, LineInput};

pub struct ActionMenu {
    commands: Vec<Command>,
    /// The digits' keys of the grid underneath, such as `1-6`.
    digits: Option<String>,
    /// That of the screen underneath.
    heading: String,
    search: LineInput,
    found: ChoiceList<Command>,
}

impl ActionMenu {
    pub fn over(screen: &dyn Screen, session: &Session) -> Self {
        let mut commands = screen.commands(session);
        commands.retain(|command| command.action != Action::Find);
        // What has no key can be found nowhere else, and how to move is seldom looked up.
        commands.sort_by_key(|command| {
            let purpose = command.binding.purpose;
            (command.binding.has_key(), matches!(purpose, KeyGroup::Move | KeyGroup::Program))
        });
        let page = screen.page(session);
        Self {
            found: commands.iter().copied().collect(),
            commands,
            digits: page.digit_keys(),
            heading: page.heading,
            search: LineInput::default(),
        }
    }

    fn key(&self, command: Command) -> String {
        self.digits
            .clone()
            .filter(|_| command.binding.is_of_digits())
            .unwrap_or_else(|| command.key())
    }

    fn find(&mut self) {
        let fit = |command: &Command| command.fit(self.search.text());
        let found = self.commands.iter().copied().filter(|command| fit(command).is_some());
        self.found = found.sorted_by_key(fit).collect();
    }

    fn choose(&self, session: &mut Session) -> Nav {
        match self.found.current() {
            None => Nav::Unchanged,
            Some(&command) if command.needs_its_key() => {
                session.say(format!("{}: {}.", self.key(command), command.help));
                Nav::Pop
            }
            Some(command) => Nav::Pass(command.action),
        }
    }
}

impl Screen for ActionMenu {
    fn mode(&self) -> Mode {
        Mode::Find
    }

    fn page(&self, _session: &Session) -> Page {
        let mut panel = Panel::titled("What would you like to do?");
        panel.intro = Some(prose!("Type to search: " {self.search.with_caret()}));
        panel.current = self.found.current().map(|_| self.found.index());
        for (index, &command) in self.found.nearby(self.found.len()) {
            panel.add(self.key(command), command.help).weight =
                if index == self.found.index() { Weight::Normal } else { Weight::Faint };
        }
        if panel.paragraphs.is_empty() {
            panel.add("", "No action of this screen has those words.");
        }
        let keys = vec![MOVE, Action::Accept, Action::Close];
        Page { heading: self.heading.clone(), panel, keys, ..Page::default() }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Accept => return self.choose(session),
            Action::Close => return Nav::Pop,
            Action::Symbol(_) | Action::EditLine(_) => {
                self.search.follow(action);
                self.find();
            }
            _ => _ = self.found.follow(action),
        }
        Nav::Stay
    }
}
