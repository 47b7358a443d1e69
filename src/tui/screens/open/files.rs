//! Picking a file, and paging through its puzzles.

use std::path::{Path, PathBuf};

use super::read;
use crate::format::clean;
use crate::input::Input;
use crate::tui::screens::Nav;
use crate::tui::screens::dialogs::{Menu, PathPrompt};
use crate::tui::session::Session;

/// Lists a folder: its parent, its folders, then its files.
pub fn folder(path: &Path, session: &mut Session) -> Menu {
    let mut menu = Menu::new(clean(&path.to_string_lossy()));
    menu.add("", "Type a path…", |_| Nav::push(PathPrompt::new("Open which file?", enter)));
    if let Some(parent) = path.parent() {
        add_path(&mut menu, "..".into(), parent.to_owned());
    }
    let mut paths: Vec<_> = match path.read_dir() {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error) => {
            session.say(format!("This folder cannot be read: {error}."));
            Vec::new()
        }
    };
    paths.retain(|path| !name(path).starts_with('.') && (path.is_dir() || path.is_file()));
    paths.sort_by_cached_key(|path| (path.is_file(), name(path).to_lowercase()));
    for path in paths {
        add_path(&mut menu, name(&path), path);
    }
    menu
}

fn name(path: &Path) -> String {
    clean(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn add_path(menu: &mut Menu, name: String, path: PathBuf) {
    let slash = if path.is_dir() { "/" } else { "" };
    menu.add("", name + slash, move |session| enter(path.clone(), session));
}

fn enter(path: PathBuf, session: &mut Session) -> Nav {
    if path.is_dir() {
        Nav::replace(folder(&path, session))
    } else {
        read(Input::File(path), None, session)
    }
}

/// Goes to the open file's next puzzle, or to its previous one if `by` is negative.
pub fn turn(by: isize, session: &mut Session) -> Nav {
    let Some(mut collection) = session.subject.file.take() else { return Nav::Unchanged };
    let turn = collection.turn(by);
    if turn.moved {
        session.open_collection(collection);
    } else {
        session.subject.file = Some(collection);
        session.say("The file has no more puzzles that way.");
    }
    if let Some(damage) = turn.damage {
        session.say(damage);
    }
    if turn.moved { Nav::Restart } else { Nav::Unchanged }
}
