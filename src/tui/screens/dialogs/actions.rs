//! Every action that applies on the screen underneath, to search and to choose from.

use itertools::Itertools;

use crate::explain::prose;
use crate::tui::keymap::{Action, Command, KeyGroup, MOVE, Mode, SYMBOLS};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::{ChoiceList, LineInput};

/// What people come here for most, in the order in which it is listed.
const MOST_WANTED: [Action; 7] = {
    use Action::*;
    [Open, TypeIn, New, Lessons, Progress, StartAgain, Start]
};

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
        let page = screen.page(session);
        let mut commands = screen.commands(session);
        commands.retain(|it| it.action != Action::Find && it.binding.purpose != KeyGroup::Move);
        commands.sort_by_key(|&Command { action, binding, .. }| {
            // If the footer sent the user here for an action, Enter takes it.
            let is_sent_for = !binding.has_key() && page.keys.contains(&action);
            (!is_sent_for, MOST_WANTED.iter().take_while(|&&wanted| wanted != action).count())
        });
        Self {
            found: commands.iter().copied().collect(),
            commands,
            digits: page.digit_keys(),
            heading: page.heading,
            search: LineInput::default(),
        }
    }

    fn find(&mut self) {
        let fit = |command: &Command| command.fit(self.search.text());
        let found = self.commands.iter().copied().filter(|command| fit(command).is_some());
        self.found = found.sorted_by_key(fit).collect();
    }

    fn choose(&self, session: &mut Session) -> Nav {
        match self.found.current() {
            None => Nav::Unchanged,
            // Choosing the digits' line does not say which digit is meant.
            Some(command) if command.action == SYMBOLS => {
                session.say(format!("{}: {}.", command.key(self.digits.as_deref()), command.help));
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
        self.found.show(&mut panel, |it| (it.key(self.digits.as_deref()), it.help.into()));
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
