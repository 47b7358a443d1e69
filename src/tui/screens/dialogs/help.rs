//! The keys of the screen underneath by their purposes, and what the styles mean, on one screen.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::refuse;
use crate::explain::{Prose, Role, prose};
use crate::tui::keymap::{Action, Binding, KeyGroup, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme::{Palette, Theme};

/// The columns that a key and its label take. Three of them fit in an 80-column window.
const ENTRY_WIDTH: usize = 22;

pub struct Help(Panel);

impl Help {
    pub fn over(screen: &dyn Screen, session: &Session) -> Self {
        let page = screen.page(session);
        let mut panel = Panel::titled("Keys");
        panel.headline = "/ says more about each, and has the rarer keys and actions".into();
        let bindings = screen.commands(session).into_iter().map(|command| command.binding);
        let bindings = bindings.filter(|it| it.has_key() && it.purpose != KeyGroup::Rare);
        let bindings = bindings.dedup_by(|a, b| std::ptr::eq(*a, *b));
        for (purpose, group) in &bindings.chunk_by(|binding| binding.purpose) {
            let entries = group.map(|binding| entry(binding, &page, session.theme()));
            panel.add(format!("{purpose:?}"), Prose::join(entries, " "));
        }
        if page.diagram.is_some() {
            add_legend(&mut panel, session);
        }
        Self(panel)
    }
}

/// A key and what the page's footer calls it, which never part at the end of a line.
fn entry(binding: &Binding, page: &Page, theme: Theme) -> Prose {
    let digits = page.digit_keys();
    let keys = binding.written(digits.as_deref());
    let own = page.labels.iter().rfind(|&&(action, _)| binding.has(action));
    let label = own.map_or(binding.label, |&(_, label)| label);
    let room = ENTRY_WIDTH.saturating_sub(theme.spell(keys).width() + 1);
    let [keys, label] =
        [keys.into(), format!(" {label:room$}")].map(|text| text.replace(' ', "\u{a0}"));
    prose!({Role::Possible.tag(keys)} label)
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
    panel.add("Signs", "·: marks not shown. ⋯: more marks than fit. ›: the cursor.");
    let houses = session.subject.puzzle().rules().words().any_group.replace(" or ", " and ");
    panel.add("Names", format!("r2c7 is row 2, column 7. A cell sees its {houses}."));
}

impl Screen for Help {
    fn mode(&self) -> Mode {
        Mode::Help
    }

    fn page(&self, _session: &Session) -> Page {
        let keys = vec![Action::Close, Action::Find];
        Page { heading: "Help".into(), panel: self.0.clone(), keys, ..Page::default() }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Close | Action::Help => Nav::Pop,
            Action::Find => Nav::Pass(action),
            _ => refuse(action, session),
        }
    }
}
