//! The choices that are remembered from one run to the next.

use serde::{Deserialize, Serialize};

use crate::explain::{Filter, Overlay};
use crate::store::{Fault, Store};
use crate::tui::graphics::GridStyle;
use crate::tui::theme::{DigitSizes, Palette};

const FILE: &str = "settings.json";

#[derive(Clone, Copy, Default)]
pub struct Settings {
    /// `None` follows the terminal.
    pub palette: Option<Palette>,
    pub digits: DigitSizes,
    pub grid: GridStyle,
    pub overlay: Overlay,
    /// Whether a step also shows its forum notation.
    pub notation: bool,
    /// Whether mistakes are shown as they are made.
    pub checking: bool,
    pub first_marks: FirstMarks,
    /// The same for a killer, once the player has chosen.
    pub killer_marks: Option<FirstMarks>,
    pub clock_hidden: bool,
    /// Whether the latest change could not be stored.
    pub(super) is_unsaved: bool,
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

/// The stored form. One digit's overlay belongs to the moment, so it is left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SettingsFile {
    theme: Option<Palette>,
    digits: DigitSizes,
    grid: GridStyle,
    marks_hidden: bool,
    two_mark_cells: bool,
    notation: bool,
    checking: bool,
    first_marks: FirstMarks,
    #[serde(skip_serializing_if = "Option::is_none")]
    killer_marks: Option<FirstMarks>,
    clock_hidden: bool,
}

impl Settings {
    pub fn load(store: &Store) -> Result<Self, Fault> {
        let file: SettingsFile = store.load(FILE)?;
        let filter = file.two_mark_cells.then_some(Filter::Pairs);
        Ok(Self {
            palette: file.theme,
            digits: file.digits,
            grid: file.grid,
            overlay: Overlay { marks: !file.marks_hidden, filter },
            notation: file.notation,
            checking: file.checking,
            first_marks: file.first_marks,
            killer_marks: file.killer_marks,
            clock_hidden: file.clock_hidden,
            is_unsaved: false,
        })
    }

    pub fn save(self, store: &Store) -> Result<(), Fault> {
        store.update(FILE, |file| {
            *file = SettingsFile {
                theme: self.palette,
                digits: self.digits,
                grid: self.grid,
                marks_hidden: !self.overlay.marks,
                two_mark_cells: self.overlay.filter == Some(Filter::Pairs),
                notation: self.notation,
                checking: self.checking,
                first_marks: self.first_marks,
                killer_marks: self.killer_marks,
                clock_hidden: self.clock_hidden,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let store =
            Store::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1").as_ref());
        let Settings { palette, overlay, notation, checking, .. } = Settings::load(&store).unwrap();
        assert_eq!(
            (palette, overlay.marks, notation, checking),
            (Some(Palette::Light), false, true, false)
        );
    }
}
