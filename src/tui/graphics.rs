//! Whether the grid is shown in pixels, and what the terminal needs for that.

use ratatui::layout::{Rect, Size};
use serde::{Deserialize, Serialize};

use crate::render::drawing::Drawing;

/// What the user wants the grid to be drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GridStyle {
    /// Pixels, where they are known to work.
    #[default]
    Auto,
    /// Pixels, wherever the terminal says that it can show them.
    Pixels,
    Characters,
}

impl GridStyle {
    pub fn allows(self, graphics: Graphics) -> bool {
        self == Self::Pixels || (self == Self::Auto && graphics.is_trusted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Iterm2,
    Sixel,
    /// xterm keeps only 16 pictures, and draws the window again from those.
    WholeSixel,
}

/// How a terminal shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// The pixels of one character.
    pub character: Size,
    /// The pixels of the largest picture.
    pub largest: Size,
    /// Whether the mouse is reported in pixels, and not in characters.
    pub has_fine_mouse: bool,
    /// Whether its pictures are used without being asked for.
    pub is_trusted: bool,
}

/// A drawing, and the characters that it covers.
#[derive(Clone, Debug, PartialEq)]
pub struct Plate {
    pub area: Rect,
    pub drawing: Drawing,
    pub graphics: Graphics,
}
