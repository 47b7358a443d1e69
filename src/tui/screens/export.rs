//! Copies a puzzle, a position, a step or a link, or writes a file.

use std::path::{Path, PathBuf};

use super::dialogs::{Menu, PathPrompt};
use super::{Nav, print};
use crate::explain::Explanation;
use crate::export::export;
use crate::format::{self, Format, Site, clean};
use crate::grid::{Classic, Puzzle, Shape};
use crate::render::forum;
use crate::store::{sweep, write_atomically};
use crate::tui::session::Session;

/// `step` is the one that is on show at this position, if there is one.
pub fn menu(puzzle: Puzzle, step: Option<&Explanation>) -> Menu {
    let one_line = match puzzle.rules().as_classic().map(Classic::shape) {
        Some(Shape::USUAL) => Format::Library,
        Some(_) => Format::Sukaku,
        None => Format::Json,
    };
    let [as_line, as_grid] = match puzzle.rules().as_classic() {
        Some(_) => ["The givens, as one line", "The givens, as a grid"],
        None => ["The puzzle with its rules, as one line", "The puzzle with its rules, as text"],
    };
    let written = |form| export(&puzzle, form, None).ok();
    let post = step.filter(|step| !step.notation.is_empty()).map(|step| forum::post(&puzzle, step));
    let link = |site| format::link(&puzzle, site);
    let copied = [
        (post, "This step, as a forum post"),
        (written(Format::Compact), as_line),
        (written(one_line), "The position with its marks, as one line"),
        (written(Format::Marks), "The position, as a grid of pencil marks for a forum"),
        (link(Site::SudokuWiki), "A SudokuWiki link to the position"),
        (link(Site::SudokuExchange), "A Sudoku Exchange link to the puzzle"),
        (link(Site::SudokuPad), "A SudokuPad link to the puzzle"),
    ];
    let saved = [
        (written(Format::Pretty), as_grid),
        (written(Format::Json), "The position with its entries and marks, as JSON"),
    ];
    let mut menu = Menu::new("Export");
    for (text, what) in copied.clone() {
        let Some(text) = text else { continue };
        menu.add("Copy", what, move |session| {
            session.outbox.copied = Some(text.clone());
            Nav::Pop
        });
    }
    print::offer(&mut menu, &puzzle);
    menu.add("Save", "To a file, in any of these forms and more…", move |_| {
        let mut files = Menu::new("Save what?");
        for (text, what) in copied.iter().chain(&saved).cloned() {
            let Some(text) = text else { continue };
            files.add("", what, move |_| ask_where(text.clone(), ""));
        }
        Nav::replace(files)
    });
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
    if let Some(folder) = std::path::absolute(path).ok().as_deref().and_then(Path::parent) {
        sweep(folder);
    }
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
