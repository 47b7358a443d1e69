//! Finds out what the terminal can show.

use std::env;

use terminal_colorsaurus::{QueryOptions, ThemeMode};

use super::theme::{Charset, Depth, Palette, Theme};

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Windows Terminal shows exact colours without saying so.
fn depth() -> Depth {
    let said = variable("COLORTERM").is_some_and(|kind| kind == "truecolor" || kind == "24bit");
    if said || variable("WT_SESSION").is_some() { Depth::Exact } else { Depth::Indexed }
}

impl Theme {
    /// Asks the terminal for its background, so call it before anything else reads input.
    pub fn detect() -> Self {
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
        let unicode = cfg!(windows) || locale.to_lowercase().replace('-', "").contains("utf8");
        let rich = cfg!(windows)
            || variable("COLORTERM").is_some()
            || variable("TERM").is_some_and(|term| term.contains("256") || term.contains("direct"));
        let palette = if variable("NO_COLOR").is_some() {
            Palette::Mono
        } else {
            match rich.then(|| terminal_colorsaurus::theme_mode(QueryOptions::default())) {
                Some(Ok(ThemeMode::Dark)) => Palette::Dark,
                Some(Ok(ThemeMode::Light)) => Palette::Light,
                Some(Err(_)) | None => Palette::Basic,
            }
        };
        let charset = if unicode { Charset::Unicode } else { Charset::Ascii };
        Self { depth: depth(), ..Self::new(palette, charset) }
    }
}
