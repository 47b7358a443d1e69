//! The user's choices: those of the moment, and those that are remembered from run to run.

use std::mem;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::explain::{Filter, Overlay};
use crate::logic::Repertoire;
use crate::store::{Fault, Store};
use crate::tui::graphics::GridStyle;
use crate::tui::theme::{DigitSizes, Palette, Theme};

const FILE: &str = "settings.json";

/// What is remembered can be read freely, but changed only by `Session::choose`.
pub struct Settings {
    /// It begins as it is remembered, and screens change it to suit the moment.
    pub overlay: Overlay,
    /// The methods that are allowed.
    pub repertoire: Repertoire,
    remembered: Choices,
    /// Whether the latest change could not be stored.
    is_unsaved: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// `None` follows the terminal.
    #[serde(rename = "theme")]
    pub palette: Option<Palette>,
    pub digits: DigitSizes,
    pub grid: GridStyle,
    pub marks_hidden: bool,
    pub two_mark_cells: bool,
    /// Whether a step also shows its forum notation.
    pub notation: bool,
    /// Whether mistakes are shown as they are made.
    pub checking: bool,
    pub first_marks: FirstMarks,
    /// The same for a killer, once the player has chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub killer_marks: Option<FirstMarks>,
    pub clock_hidden: bool,
}

/// The pencil marks that a new game starts with.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstMarks {
    /// The tutor keeps them.
    #[default]
    Automatic,
    /// The player jots their own.
    Blank,
    /// The player is given them all, and goes on by hand.
    AllCandidates,
}

impl Deref for Settings {
    type Target = Choices;

    fn deref(&self) -> &Choices {
        &self.remembered
    }
}

impl Settings {
    pub(super) fn new(remembered: Choices) -> Self {
        let filter = remembered.two_mark_cells.then_some(Filter::Pairs);
        let overlay = Overlay { marks: !remembered.marks_hidden, filter };
        Self { overlay, repertoire: Repertoire::all(), remembered, is_unsaved: false }
    }

    pub(super) fn choose(
        &mut self,
        change: impl FnOnce(&mut Choices),
        store: &Store,
    ) -> Result<(), Fault> {
        change(&mut self.remembered);
        let saved = store.update(FILE, |file| *file = self.remembered);
        // A setting is no work, so a failure is told only once.
        if mem::replace(&mut self.is_unsaved, saved.is_err()) { Ok(()) } else { saved }
    }
}

impl Choices {
    pub(super) fn load(store: &Store) -> Result<Self, Fault> {
        store.load(FILE)
    }

    pub(super) fn applied_to(&self, native: Theme) -> Theme {
        let theme = Theme { digits: self.digits, ..native };
        let theme = self.palette.map_or(theme, |palette| theme.with(palette));
        let is_wanted = |&graphics: &_| theme.can_tint() && self.grid.allows(graphics);
        Theme { graphics: theme.graphics.filter(is_wanted), ..theme }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1");
        let read = Choices::load(&Store::at(folder.as_ref())).unwrap();
        assert_eq!(read.palette, Some(Palette::Light));
        assert!(read.marks_hidden && read.notation && !read.checking);
    }
}
