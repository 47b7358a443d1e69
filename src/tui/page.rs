//! What a screen shows, before it is fitted to a window.

use super::keymap::Action;
use crate::explain::{Diagram, Prose};
use crate::replay::Listing;

#[derive(Default)]
pub struct Page {
    pub heading: String,
    /// Short notes beside the heading. The last ones go first when room is short.
    pub facts: Vec<String>,
    /// Where the user is, such as `step 3 of 40`.
    pub progress: String,
    pub diagram: Option<Diagram>,
    /// Shown above the panel.
    pub buttons: Vec<Button>,
    pub panel: Panel,
    /// A list that is shown when there is room for it.
    pub aside: Option<Panel>,
    /// Pseudocode, which stands over that list. The grid gives up room for both.
    pub listing: Option<Listing>,
    /// It takes the place of the grid, and the panel becomes the caption of its preview.
    pub catalogue: Option<Catalogue>,
    /// Other names for some of the keys, where the usual one would mislead. The last one counts.
    pub labels: Vec<(Action, &'static str)>,
    /// The keys that matter now, the most important first.
    pub keys: Vec<Action>,
}

impl Page {
    /// The keys of the grid's digits, such as `1-6`.
    pub fn digit_keys(&self) -> Option<String> {
        self.diagram.as_ref().map(|diagram| diagram.symbols.keys(diagram.board.shape()))
    }
}

/// Words that do something when they are clicked.
#[derive(Clone)]
pub struct Button {
    pub label: Prose,
    pub action: Action,
}

/// A table of puzzles and games.
pub struct Catalogue {
    pub tabs: Vec<String>,
    /// The index of the tab that is open.
    pub tab: Option<usize>,
    pub search: Prose,
    /// How the rows are sorted.
    pub order: &'static str,
    /// A line under the search.
    pub note: &'static str,
    /// Those around the current one.
    pub rows: Vec<CatalogueRow>,
    pub current: Option<usize>,
    pub preview: Option<Diagram>,
}

pub struct CatalogueRow {
    pub is_solved: bool,
    pub name: String,
    pub level: &'static str,
    pub rating: String,
    pub time: String,
    pub done: String,
    pub date: String,
}

/// Text, or a list to choose from.
#[derive(Clone, Default)]
pub struct Panel {
    pub title: String,
    pub headline: Prose,
    /// A note under the title. It does not scroll.
    pub intro: Option<Prose>,
    pub paragraphs: Vec<Paragraph>,
    /// The paragraph that is pointed at, and kept in view.
    pub current: Option<usize>,
    /// Whether its paragraphs are rows, which get no empty lines between them.
    pub is_table: bool,
    /// Says that a key has more to show.
    pub more: Option<&'static str>,
}

#[derive(Clone, Default)]
pub struct Paragraph {
    pub label: String,
    pub text: Prose,
    pub weight: Weight,
    /// They stand side by side under its text. One paragraph of a panel may have some.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Weight {
    #[default]
    Normal,
    Faint,
}

impl Panel {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn add(&mut self, label: impl Into<String>, text: impl Into<Prose>) -> &mut Paragraph {
        self.paragraphs.push_mut(Paragraph {
            label: label.into(),
            text: text.into(),
            ..Paragraph::default()
        })
    }
}
