//! Picking a file, and paging through its puzzles.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::read;
use crate::explain::prose;
use crate::format::clean;
use crate::input::Input;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::path;
use crate::tui::screens::dialogs::{Menu, PathPrompt};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::LineInput;

/// A folder's parent, its folders and then its files, as far as they fit what is typed.
pub struct FileList {
    folder: PathBuf,
    entries: Vec<(String, PathBuf)>,
    search: LineInput,
    menu: Menu,
}

impl FileList {
    pub fn new(folder: PathBuf, session: &mut Session) -> Self {
        let listing = folder.read_dir();
        if let Err(error) = &listing {
            session.say(format!("This folder cannot be read: {error}."));
        }
        let paths = listing.into_iter().flatten().flatten().map(|entry| entry.path());
        let own = paths
            .filter_map(|path| Some((listed_name(&path)?, path)))
            .sorted_by_cached_key(|(name, _)| (!name.ends_with('/'), name.to_lowercase()));
        let parent = folder.parent().map(|parent| ("../".into(), parent.into()));
        let entries = parent.into_iter().chain(own).collect();
        let mut list = Self { folder, entries, search: Default::default(), menu: Menu::new("") };
        list.find();
        list
    }

    fn find(&mut self) {
        let typed = self.search.text();
        let mut menu = Menu::new(clean(&self.folder.to_string_lossy()));
        menu.intro = Some(prose!("Find: " {self.search.with_caret()}));
        let sought = typed.trim().to_lowercase();
        let entries = self.entries.iter().filter(|(name, _)| name.to_lowercase().contains(&sought));
        let mut found = entries.cloned().collect_vec();
        if sought.is_empty() {
            menu.add("", "Type a path…", |_| {
                Nav::push(PathPrompt::new("Open which file?", enter))
            });
        } else if found.is_empty() && typed.contains(std::path::is_separator) {
            // A file that is dropped on the list arrives as typing.
            found.push(("Open this path".into(), self.folder.join(path::parse(typed))));
        } else if found.is_empty() {
            menu.add("", "Nothing fits. Esc clears the search.", |_| Nav::Unchanged);
        }
        for (name, path) in found {
            menu.add("", name, move |session| enter(path.clone(), session));
        }
        self.menu = menu;
    }
}

/// `None` for what is hidden, or is neither a file nor a folder.
fn listed_name(path: &Path) -> Option<String> {
    let name =
        Some(clean(&path.file_name()?.to_string_lossy())).filter(|it| !it.starts_with('.'))?;
    if path.is_dir() { Some(name + "/") } else { path.is_file().then_some(name) }
}

impl Screen for FileList {
    fn mode(&self) -> Mode {
        Mode::Find
    }

    fn page(&self, session: &Session) -> Page {
        self.menu.page(session)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Symbol(_) | Action::EditLine(_) => self.search.follow(action),
            Action::Close if !self.search.text().is_empty() => self.search.set(""),
            _ => return self.menu.act(action, session),
        }
        self.find();
        Nav::Stay
    }
}

fn enter(path: PathBuf, session: &mut Session) -> Nav {
    if path.is_dir() {
        Nav::replace(FileList::new(path, session))
    } else {
        read(Input::File(path), session)
    }
}

/// Goes to the open file's next puzzle, or to its previous one if `by` is negative.
pub fn turn(by: isize, session: &mut Session) -> Nav {
    let Some(mut file) = session.subject.file.take_if(|file| file.place().is_some()) else {
        session.say("No file of several puzzles is open. Press o to open one.");
        return Nav::Unchanged;
    };
    let (has_moved, damage) = file.turn(by);
    if has_moved {
        session.open_collection(file);
    } else {
        session.subject.file = Some(file);
        session.say("The file has no more puzzles that way.");
    }
    if let Some(damage) = damage {
        session.say(damage);
    }
    if has_moved { Nav::Restart } else { Nav::Unchanged }
}
