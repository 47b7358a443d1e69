//! Copies a puzzle or a position, or writes it to a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Nav;
use super::dialogs::{Menu, PathPrompt};
use crate::format::{self, Format, clean};
use crate::grid::{Geometry, Puzzle};
use crate::tui::session::Session;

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
    for (form, what) in [
        (Format::Pretty, "The givens, as a grid"),
        (Format::Json, "The position with its entries and marks, as JSON"),
        (Format::Marks, "The position, as a grid of pencil marks"),
    ] {
        if let Ok(text) = format::write(&puzzle, form) {
            menu.add("Save", what, move |_| {
                let text = text.clone();
                let on_path =
                    move |path: PathBuf, session: &mut Session| save(&path, &text, session);
                Nav::replace(PathPrompt::new("Save to which file?", on_path))
            });
        }
    }
    menu
}

fn save(path: &Path, text: &str, session: &mut Session) -> Nav {
    let created = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    if created.is_err() && path.is_file() {
        let mut menu = Menu::picker(format!("{} is there already", clean(&path.to_string_lossy())));
        let path = path.to_owned();
        let text = text.to_owned();
        menu.add("Keep", "Leave it, and choose another name", |_| Nav::Stay);
        menu.add("Replace", "Write over it", move |session| {
            report(&path, replace(&path, &text), session)
        });
        return Nav::push(menu);
    }
    report(path, created, session)
}

/// The old file stays whole until the new one is.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Closes the prompt if the file was written, and otherwise leaves it for another try.
fn report(path: &Path, written: io::Result<()>, session: &mut Session) -> Nav {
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
