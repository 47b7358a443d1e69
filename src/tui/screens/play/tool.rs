//! The pen and the pencil.

use crate::tui::keymap::{Action, SYMBOLS};

/// What a digit's key writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Pencil,
}

impl Tool {
    pub fn other(self) -> Self {
        if self == Self::Pen { Self::Pencil } else { Self::Pen }
    }

    /// What the footer calls the digits' keys, and the key that changes tools.
    pub fn labels(self) -> [(Action, &'static str); 2] {
        match self {
            Self::Pen => [(SYMBOLS, "write"), (Action::Pencil, "pencil")],
            Self::Pencil => [(SYMBOLS, "mark"), (Action::Pencil, "pen")],
        }
    }
}
