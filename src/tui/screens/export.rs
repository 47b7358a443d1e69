//! Copies a puzzle or a position, or writes it to a file.

use std::path::{Path, PathBuf};

use super::dialogs::{Menu, PathPrompt};
use super::{Nav, print};
use crate::format::{self, Format, clean};
use crate::grid::{Geometry, Puzzle};
use crate::tui::session::Session;
use crate::tutor::store::write_atomically;

pub fn menu(puzzle: Puzzle) -> Menu {
    let one_line =
        if puzzle.geometry() == Geometry::classic() { Format::Library } else { Format::Sukaku };
    let mut menu = Menu::new("Export");

    for (form, what) in [
        (Format::Line, "The givens, as one line"),
        (one_line, "The position with its marks, as one line"),
        (Format::Marks, "The position, as a grid of pencil marks for a forum"),
    ] {
        if let Ok(text) = format::write(&puzzle, form) {
            menu.add("Copy", what, move |session| {
                session.copied = Some(text.clone());
                session.say("Copied, if this terminal lets programs use the clipboard.");
                Nav::Pop
            });
        }
    }
    print::offer(&mut menu, puzzle.clone());
    for (form, what) in [
        (Format::Pretty, "The givens, as a grid"),
        (Format::Json, "The position with its entries and marks, as JSON"),
        (Format::Marks, "The position, as a grid of pencil marks"),
    ] {
        if let Ok(text) = format::write(&puzzle, form) {
            menu.add("Save", what, move |_| ask_where(text.clone(), ""));
        }
    }
    menu
}

/// Asks for a file's name, starting from `suggested`, and writes the text there.
pub(super) fn ask_where(text: String, suggested: &str) -> Nav {
    let on_path = move |path: PathBuf, session: &mut Session| save(&path, &text, session);
    Nav::replace(PathPrompt::new("Save to which file?", on_path).suggesting(suggested))
}

fn save(path: &Path, text: &str, session: &mut Session) -> Nav {
    if path.is_file() {
        let mut menu = Menu::picker(format!("{} is there already", clean(&path.to_string_lossy())));
        let path = path.to_owned();
        let text = text.to_owned();
        menu.add("Keep", "Leave it, and choose another name", |_| Nav::Stay);
        menu.add("Replace", "Write over it", move |session| write(&path, &text, session));
        return Nav::push(menu);
    }
    write(path, text, session)
}

/// Closes the prompt if the file was written, and otherwise leaves it for another try.
fn write(path: &Path, text: &str, session: &mut Session) -> Nav {
    let written = write_atomically(path, text.as_bytes());
    let path = clean(&path.to_string_lossy());
    match written {
        Ok(()) => {
            session.say(format!("Saved {path}."));
            Nav::Pop
        }
        Err(error) => {
            session.say(format!("{path} cannot be written: {error}."));
            Nav::Stay
        }
    }
}
