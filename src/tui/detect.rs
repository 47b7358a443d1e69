//! Finds out what the terminal can show.

use std::env;

use super::theme::{Charset, ColourDepth, Palette, Theme};
use crate::render::locale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Dark,
    Light,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether the user sits at another computer.
pub fn is_remote() -> bool {
    variable("SSH_CONNECTION").or_else(|| variable("SSH_TTY")).is_some()
}

#[cfg(windows)]
pub fn is_windows_terminal() -> bool {
    variable("WT_SESSION").is_some()
}

/// What a terminal can show, as far as its environment tells.
#[derive(Debug, PartialEq, Eq)]
struct Abilities {
    /// `None` if it has only 16 colours.
    depth: Option<ColourDepth>,
    /// Whether its font can be trusted to have raised figures and thin blocks.
    has_glyphs: bool,
}

impl Abilities {
    fn told_by(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        // GNU screen on the console calls itself `screen.linux`.
        let is_console = term.contains("linux");
        // GNU screen garbles exact colours, yet inherits the variables that promise them.
        let is_screen =
            variable("STY").is_some() || (term.starts_with("screen") && variable("TMUX").is_none());
        let promise = variable("COLORTERM");
        // Windows Terminal shows exact colours without saying so.
        let is_exact = matches!(promise.as_deref(), Some("truecolor" | "24bit"))
            || variable("WT_SESSION").is_some();
        let is_rich =
            cfg!(windows) || promise.is_some() || term.contains("256") || term.contains("direct");
        let depth = if is_exact && !is_screen { ColourDepth::Exact } else { ColourDepth::Indexed };
        Self { depth: (is_rich && !is_console).then_some(depth), has_glyphs: !is_console }
    }
}

/// Whether the terminal has the colours for the dark and the light theme, and may use them.
pub fn background_matters() -> bool {
    Abilities::told_by(variable).depth.is_some() && variable("NO_COLOR").is_none()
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
        let Abilities { depth, has_glyphs } = Abilities::told_by(variable);
        let charset =
            if has_glyphs && locale::is_unicode() { Charset::Unicode } else { Charset::Ascii };
        Self { depth: depth.unwrap_or_default(), ..Self::new(palette, charset) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_console_and_gnu_screen_get_only_what_they_can_show() {
        for (environment, depth, has_glyphs) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Some(ColourDepth::Exact), true),
            ("TERM=screen-256color COLORTERM=truecolor TMUX=1", Some(ColourDepth::Exact), true),
            ("TERM=screen-256color COLORTERM=truecolor", Some(ColourDepth::Indexed), true),
            ("TERM=xterm-256color COLORTERM=truecolor STY=1", Some(ColourDepth::Indexed), true),
            ("TERM=linux COLORTERM=truecolor", None, false),
            ("TERM=screen.linux STY=1", None, false),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_string())
            };
            assert_eq!(
                Abilities::told_by(variable),
                Abilities { depth, has_glyphs },
                "{environment}"
            );
        }
    }
}
