//! Finds out what the terminal can show.

use std::env;

use super::theme::{Charset, ColourDepth, Palette, Theme};
use crate::render::locale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Dark,
    #[cfg_attr(windows, expect(dead_code, reason = "the console is not asked"))]
    Light,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Windows Terminal shows exact colours without saying so.
fn depth() -> ColourDepth {
    let said = variable("COLORTERM").is_some_and(|kind| kind == "truecolor" || kind == "24bit");
    if said || variable("WT_SESSION").is_some() { ColourDepth::Exact } else { ColourDepth::Indexed }
}

/// Whether the terminal has the colours for the dark and the light theme, and may use them.
pub fn background_matters() -> bool {
    let rich = cfg!(windows)
        || variable("COLORTERM").is_some()
        || variable("TERM").is_some_and(|term| term.contains("256") || term.contains("direct"));
    rich && variable("NO_COLOR").is_none()
}

impl Theme {
    /// The theme that suits the terminal, as far as its background is known.
    pub fn detect(background: Option<Background>) -> Self {
        let palette = if variable("NO_COLOR").is_some() {
            Palette::Mono
        } else {
            match background.filter(|_| background_matters()) {
                Some(Background::Dark) => Palette::Dark,
                Some(Background::Light) => Palette::Light,
                None => Palette::Basic,
            }
        };
        let charset = if locale::is_unicode() { Charset::Unicode } else { Charset::Ascii };
        Self { depth: depth(), ..Self::new(palette, charset) }
    }
}
