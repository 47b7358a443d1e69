//! The keys of the screen underneath by their purposes, and what the styles mean, on one screen.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::explain::{Prose, Role, prose};
use crate::tui::keymap::{Action, Binding, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme::{Palette, Theme};

/// The columns that a key and its label take. Three of them fit in an 80-column window.
const ENTRY_WIDTH: usize = 22;

pub struct Help {
    /// The rows of the key table that have a key and apply, in the table's order.
    bindings: Vec<&'static Binding>,
    /// The digits' keys of the grid underneath, such as `1-6`, if there is one.
    digits: Option<String>,
}

impl Help {
    pub fn over(screen: &dyn Screen, session: &Session) -> Self {
        let bindings = screen.commands(session).into_iter().map(|command| command.binding);
        let bindings = bindings.filter(|binding| binding.has_key());
        Self {
            bindings: bindings.dedup_by(|a, b| std::ptr::eq(*a, *b)).collect(),
            digits: screen.page(session).digit_keys(),
        }
    }

    /// A key and its label, which never part at the end of a line.
    fn entry(&self, binding: &'static Binding, theme: Theme) -> Prose {
        let keys =
            self.digits.as_deref().filter(|_| binding.is_of_digits()).unwrap_or(binding.keys());
        let room = ENTRY_WIDTH.saturating_sub(theme.spell(keys).width() + 1);
        let [keys, label] = [keys.into(), format!(" {:room$}", binding.label)]
            .map(|text| text.replace(' ', "\u{a0}"));
        prose!({Role::Possible.tag(keys)} label)
    }
}

fn add_legend(panel: &mut Panel, session: &Session) {
    let theme = session.theme();
    let digits = match theme.palette {
        Palette::Mono if theme.has_digit_sizes() => {
            "Bold: given. {5}: guessed. <5>: yours. Small: pencil marks."
        }
        Palette::Mono => "[5]: given. (5): deduced. {5}: guessed. <5>: yours. Bare: marks.",
        _ => "Bold: given. Blue: deduced. Purple: guessed. Teal: yours.",
    };
    let roles = [
        (Role::Pattern, "the pattern"),
        (Role::Assumed, "[5] supposed"),
        (Role::Denied, "✗5 then false"),
        (Role::Follows, "true"),
        (Role::Removed, "✗5 removed"),
    ];
    panel.add("", "");
    panel.add("Digits", digits);
    panel.add("Colours", Prose::join(roles.map(|(role, meaning)| role.tag(meaning)), "   "));
    panel.add("Signs", "⋯: more marks than fit. ›: the cursor.");
    let houses = session.subject.puzzle().rules().words().any_group.replace(" or ", " and ");
    panel.add("Names", format!("r2c7 is row 2, column 7. A cell sees its {houses}."));
}

impl Screen for Help {
    fn mode(&self) -> Mode {
        Mode::Help
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel::titled("Keys");
        panel.headline = "/ says more about each, and has the rarer actions".into();
        for group in self.bindings.chunk_by(|a, b| a.purpose == b.purpose) {
            let entries = group.iter().map(|binding| self.entry(binding, session.theme()));
            panel.add(group[0].purpose.name(), Prose::join(entries, " "));
        }
        if self.digits.is_some() {
            add_legend(&mut panel, session);
        }
        Page {
            heading: "Help".into(),
            panel,
            keys: vec![Action::Close, Action::Find],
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
