//! Finds out what the terminal can show.

use std::env;

use ratatui::layout::Size;

use super::graphics::{Graphics, Protocol};
use super::theme::{Charset, ColourDepth, Palette, Theme};
use crate::render::drawing::Rgb;
use crate::render::locale;

/// Terminals that have sixels or the like, but do not clear or place them rightly, by the start of
/// the name that they give.
const UNTRUSTED: [&str; 8] =
    ["alacritty", "contour", "ctx", "konsole", "screen", "tmux", "warp", "zellij"];
/// Terminals that do best with iTerm2's protocol, for which there is no question.
const LIKE_ITERM2: [&str; 3] = ["iterm", "rio", "wezterm"];
/// The terminals of these names have 256 colours, though `TERM` does not say so.
const RICH: [&str; 4] = ["foot", "ghostty", "kitty", "wezterm"];
/// The colours that a sixel picture may need.
const SIXEL_COLOURS: u16 = 256;
/// The most pixels of a character that are believed.
const LARGEST_CHARACTER: u16 = 200;

/// What the terminal has said about itself.
#[derive(Default)]
pub struct Answers {
    /// Its colour, after the palette that suits it.
    pub background: Option<(Palette, Rgb)>,
    pub name: String,
    /// In pixels.
    pub character: Option<Size>,
    pub has_fine_mouse: bool,
    pub has_kitty: bool,
    pub has_sixel: bool,
    pub sixel_colours: Option<u16>,
    pub largest_sixel: Option<Size>,
    /// Whether they all came before the user had got used to the screen.
    pub were_timely: bool,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether the user sits at another computer.
pub fn is_remote() -> bool {
    variable("SSH_CONNECTION").or_else(|| variable("SSH_TTY")).is_some()
}

/// Whether another program stands between the tutor and the terminal.
pub fn is_multiplexed() -> bool {
    has_multiplexer(variable)
}

fn has_multiplexer(variable: impl Fn(&str) -> Option<String>) -> bool {
    let term = variable("TERM").unwrap_or_default();
    term.starts_with("screen")
        || term.starts_with("tmux")
        || ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| variable(name).is_some())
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
        let is_rich = cfg!(windows)
            || promise.is_some()
            || ["256", "direct"].iter().chain(&RICH).any(|word| term.contains(word));
        let depth = if is_exact && !is_screen { ColourDepth::Exact } else { ColourDepth::Indexed };
        Self { depth: (is_rich && !is_console).then_some(depth), has_glyphs: !is_console }
    }
}

/// Whether the terminal has the colours for the dark and the light theme, and may use them.
pub fn background_matters() -> bool {
    Abilities::told_by(variable).depth.is_some() && variable("NO_COLOR").is_none()
}

impl Graphics {
    /// `window` is the size of a character by the window's own measures.
    fn told_by(
        answers: &Answers,
        window: Option<Size>,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Option<Self> {
        // A variable may have been inherited from another terminal, so a name that is given counts.
        let name = Some(answers.name.clone()).filter(|name| !name.is_empty());
        let konsole = || variable("KONSOLE_VERSION").map(|_| "konsole".into());
        let name = name
            .or_else(konsole)
            .or_else(|| ["TERM_PROGRAM", "LC_TERMINAL", "TERM"].into_iter().find_map(&variable));
        let name = name.unwrap_or_default().to_lowercase();
        let is_among = |names: &[&str]| names.iter().any(|known| name.starts_with(known));
        let is_multiplexed = has_multiplexer(&variable);
        let has_sixel = answers.has_sixel
            && answers.sixel_colours.is_none_or(|colours| colours >= SIXEL_COLOURS);
        let protocol = if is_among(&LIKE_ITERM2) && !is_multiplexed {
            Protocol::Iterm2
        } else if answers.has_kitty {
            Protocol::Kitty
        } else if has_sixel && name.starts_with("xterm(") {
            Protocol::WholeSixel
        } else {
            has_sixel.then_some(Protocol::Sixel)?
        };
        // On a dense screen iTerm2 may answer in points, and only the window tells the pixels.
        let is_iterm2 = name.starts_with("iterm");
        let sizes =
            if is_iterm2 { [window, answers.character] } else { [answers.character, window] };
        let is_credible = |size: &Size| {
            [size.width, size.height].iter().all(|pixels| (1..=LARGEST_CHARACTER).contains(pixels))
        };
        Some(Self {
            protocol,
            character: sizes.into_iter().flatten().find(is_credible)?,
            largest: answers
                .largest_sixel
                .filter(|_| protocol == Protocol::WholeSixel)
                .unwrap_or(Size::MAX),
            has_fine_mouse: answers.has_fine_mouse && !is_iterm2,
            is_trusted: answers.were_timely && !is_multiplexed && !is_among(&UNTRUSTED),
        })
    }
}

fn character_in_window() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    Some(Size::new(
        window.width.checked_div(window.columns)?,
        window.height.checked_div(window.rows)?,
    ))
}

impl Theme {
    /// The theme that suits the terminal, as far as its background is known.
    pub fn detect(answers: &Answers) -> Self {
        let (suited, ground) = answers.background.unzip();
        let palette = match variable("NO_COLOR") {
            Some(_) => Palette::Mono,
            None => suited.filter(|_| background_matters()).unwrap_or(Palette::Basic),
        };
        let Abilities { depth, has_glyphs } = Abilities::told_by(variable);
        let charset =
            if has_glyphs && locale::is_unicode() { Charset::Unicode } else { Charset::Ascii };
        let graphics = Graphics::told_by(answers, character_in_window(), variable);
        Self { depth: depth.unwrap_or_default(), ground, graphics, ..Self::new(palette, charset) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn variables(environment: &str) -> impl Fn(&str) -> Option<String> {
        |name| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_string())
        }
    }

    fn answering(name: &str, has_kitty: bool, has_sixel: bool) -> Answers {
        let (name, character) = (name.into(), Some(Size::new(9, 19)));
        Answers { name, has_kitty, has_sixel, character, were_timely: true, ..Answers::default() }
    }

    #[test]
    fn pictures_are_used_unasked_only_where_they_are_known_to_work() {
        use Protocol::{Iterm2, Kitty, Sixel, WholeSixel};
        let sixel = || answering("", false, true);
        for (answers, environment, expected) in [
            (
                answering("kitty(0.26.5)", true, false),
                "TERM_PROGRAM=iTerm.app",
                Some((Kitty, true)),
            ),
            (answering("WezTerm 2024", true, true), "", Some((Iterm2, true))),
            (answering("", false, false), "TERM_PROGRAM=iTerm.app", Some((Iterm2, true))),
            (answering("foot(1.16)", false, true), "", Some((Sixel, true))),
            (answering("XTerm(379)", false, true), "", Some((WholeSixel, true))),
            (answering("XTerm(379)", false, false), "", None),
            (answering("", false, false), "TERM=xterm-kitty", None),
            (answering("", false, false), "TERM=screen LC_TERMINAL=iTerm2", None),
            (answering("tmux 3.4", false, true), "", Some((Sixel, false))),
            (answering("", true, true), "KONSOLE_VERSION=240800", Some((Kitty, false))),
            (sixel(), "TERM=alacritty", Some((Sixel, false))),
            (Answers { were_timely: false, ..sixel() }, "", Some((Sixel, false))),
            (Answers { sixel_colours: Some(16), ..sixel() }, "", None),
            (Answers { character: Some(Size::ZERO), ..sixel() }, "", None),
        ] {
            let graphics = Graphics::told_by(&answers, None, variables(environment));
            let found = graphics.map(|graphics| (graphics.protocol, graphics.is_trusted));
            assert_eq!(found, expected, "{} {environment}", answers.name);
        }
    }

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
            let found = Abilities::told_by(variables(environment));
            assert_eq!(found, Abilities { depth, has_glyphs }, "{environment}");
        }
    }
}
