//! The clipboard of the computer at which the user sits.

use std::io::{self, stdout};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use crate::photo::Pixmap;
use crate::tui::detect;

#[derive(Default)]
pub struct Clipboard {
    /// Opened at the first use, and then kept: under X11 the text is there only while this is.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    /// Copies the text, and returns what to tell the user.
    pub fn copy(&mut self, text: &str) -> io::Result<&'static str> {
        if self.system().is_some_and(|system| system.set_text(text).is_ok()) {
            return Ok("Copied.");
        }
        // OSC 52 crosses ssh, but some terminals ignore it, and none says whether it obeyed.
        execute!(stdout(), CopyToClipboard::to_clipboard_from(text))?;
        Ok("Copied, if this terminal allows it. If not, x can save it.")
    }

    /// `None` if there is none, or if it is that of a computer far from the user.
    fn system(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.system.is_none() && !detect::is_remote() {
            self.system = arboard::Clipboard::new().ok();
        }
        self.system.as_mut()
    }
}

/// The picture on the clipboard, or what to tell the user.
pub fn copied_picture() -> Result<Pixmap, &'static str> {
    let mut clipboard = Clipboard::default();
    let out_of_reach = "The clipboard is out of reach here. Save the picture, and open its file.";
    match clipboard.system().ok_or(out_of_reach)?.get_image() {
        Ok(arboard::ImageData { width, height, bytes }) => {
            Ok(Pixmap { width, height, bytes: bytes.into() })
        }
        Err(arboard::Error::ContentNotAvailable) => {
            Err("The clipboard has no picture. Copy one, or drop its file on this window.")
        }
        Err(_) => Err(out_of_reach),
    }
}
