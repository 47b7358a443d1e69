//! The user's choice between pixels and characters.

use super::graphics::GridStyle;
use super::session::Session;

/// Pixels are insisted on only where they have to be, since the choice goes to other terminals.
pub fn toggle(session: &mut Session) {
    let style = match session.host.theme.graphics {
        _ if session.theme().graphics.is_some() => GridStyle::Characters,
        Some(graphics) if !graphics.is_trusted => GridStyle::Pixels,
        _ => GridStyle::Auto,
    };
    choose(style, session);
}

/// Remembers the style, and says what comes of it in this terminal.
pub fn choose(style: GridStyle, session: &mut Session) {
    session.choose(|settings| settings.grid = style);
    let theme = session.theme();
    let outcome = match session.host.theme.graphics {
        _ if theme.graphics.is_some() => "Grid: pixels, where the window has room.",
        _ if style == GridStyle::Characters => "Grid: characters.",
        None => "This terminal has not said that it can show pictures.",
        Some(_) if !theme.can_tint() => "Pixels need the dark or the light theme.",
        Some(_) => "Grid: characters, as this terminal's pictures may not work.",
    };
    session.outbox.say_if_silent(outcome);
}
