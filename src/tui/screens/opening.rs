//! The ways to another puzzle: a file, a bundled one, a saved game, a paste, or a new one.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rand::RngExt;

use super::menu::Menu;
use super::play::Play;
use super::waiting::wait;
use super::{Nav, editor, prompt};
use crate::format::clean;
use crate::grid::Geometry;
use crate::logic::{Level, Prose, Technique, counted};
use crate::tui::Collection;
use crate::tui::session::Session;
use crate::tutor::generator::{self, Request};
use crate::tutor::store::Saved;
use crate::tutor::{Input, bundled, load};

/// The most saved games that are listed.
const RECENT: usize = 100;

pub fn menu() -> Nav {
    let mut menu = Menu::new("Open");
    menu.intro = Some("You can also paste a puzzle at any time.".into());
    menu.add("Bundled", "A puzzle that comes with the tutor", |_| bundled());
    menu.add("File", "A file on this computer", |session| {
        folder(&std::env::current_dir().unwrap_or_default(), session)
    });
    menu.add("Saved", "One of your own games", saved_games);
    menu.add("Type", "Type one in from paper", |session| editor::type_in(session));
    menu.add("New", "Have one made", |session| new_puzzle(session.subject.puzzle.geometry()));
    Nav::push(menu)
}

fn read(input: Input, name: Option<&'static str>, session: &Session) -> Nav {
    let work = move |_: &_, _: &dyn Fn(_)| {
        let renamed = load(&input, Default::default()).map_ok(move |mut loaded| {
            loaded.source = name.map_or(loaded.source, Into::into);
            loaded
        });
        Some(Collection::open(Box::new(renamed)))
    };
    wait(session, "Reading…", None, work, |opened, session| match opened {
        Ok(collection) => {
            session.open_collection(collection);
            Nav::Restart
        }
        Err(error) => {
            session.say(error.brief());
            Nav::Stay
        }
    })
}

pub fn paste(text: String, session: &Session) -> Nav {
    read(Input::Text(text), Some("pasted puzzle"), session)
}

/// Pages through the open file.
pub fn turn(by: isize, session: &mut Session) -> Nav {
    let Some(mut collection) = session.collection.take() else { return Nav::Unchanged };
    let (moved, damaged) = collection.turn(by);
    if moved {
        session.open_collection(collection);
    } else {
        session.collection = Some(collection);
        session.say("The file has no more puzzles that way.");
    }
    damaged.into_iter().for_each(|error| session.say(error.brief()));
    if moved { Nav::Restart } else { Nav::Unchanged }
}

fn bundled() -> Nav {
    let mut menu = Menu::new("Bundled puzzles");
    for puzzle in bundled::PUZZLES {
        menu.add(puzzle.name, puzzle.about(), |session| {
            read(Input::Bundled(puzzle), None, session)
        });
    }
    Nav::push(menu)
}

fn folder(path: &Path, session: &mut Session) -> Nav {
    let mut menu = Menu::new(clean(&path.to_string_lossy()));
    menu.add("", "Type a path…", |_| prompt::path("Open which file?", enter));
    let entries = path
        .read_dir()
        .inspect_err(|error| session.say(format!("This folder cannot be read: {error}.")));
    let names = entries
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| (clean(&entry.file_name().to_string_lossy()), entry.path()));
    let shown =
        names.filter(|(name, path)| !name.starts_with('.') && (path.is_dir() || path.is_file()));
    let parent = path.parent().map(|parent| ("..".to_string(), parent.to_owned()));
    for (name, path) in parent
        .into_iter()
        .chain(shown.sorted_by_cached_key(|(name, path)| (path.is_file(), name.to_lowercase())))
    {
        menu.add("", name + if path.is_dir() { "/" } else { "" }, move |session| {
            enter(path.clone(), session)
        });
    }
    Nav::push(menu)
}

fn enter(path: PathBuf, session: &mut Session) -> Nav {
    if path.is_dir() {
        folder(&path, session).instead()
    } else {
        read(Input::File(path), None, session)
    }
}

pub fn resume(saved: Saved, session: &mut Session) -> Nav {
    session.resume(saved);
    Nav::RestartWith(Box::new(Play::new(session)))
}

/// Such as `evening.txt, with 12 cells to go`.
pub fn describe(saved: &Saved) -> String {
    match saved.game.is_solved() {
        true => format!("{}, solved", saved.name),
        false => format!(
            "{}, with {} to go",
            saved.name,
            counted(saved.game.board().empty().len(), "cell")
        ),
    }
}

fn saved_games(session: &mut Session) -> Nav {
    let mut menu = Menu::new("Saved games");
    menu.headline = "the latest first".into();
    menu.intro = Some("A game is saved as soon as you make a move in it, or type it in.".into());
    for saved in
        session.store.clone().games(None).take(RECENT).filter_map(|saved| session.report(saved))
    {
        let text =
            format!("{}, after {}", describe(&saved), counted(saved.game.undo.len(), "move"));
        menu.add(saved.game.puzzle.geometry().to_string(), text, move |session| {
            resume(saved.clone(), session)
        });
    }
    Nav::push(menu)
}

pub fn new_puzzle(geometry: Geometry) -> Nav {
    let mut menu = Menu::new(format!("A new {geometry} puzzle"));
    for level in
        Level::ALL.into_iter().filter(|&level| Request::new(geometry, level).check().is_ok())
    {
        menu.add(level.name(), level.about(), move |session| {
            generate(Request::new(geometry, level), session)
        });
    }
    menu.add("technique", "One that needs a technique of your choice…", move |_| {
        let mut menu = Menu::new("Which technique?");
        for technique in Technique::all() {
            menu.add(technique.level.name(), technique.name, move |session| {
                generate(Request::teaching(geometry, technique), session)
            });
        }
        Nav::push(menu)
    });
    menu.add("size", "Another size…", |_| {
        let mut menu = Menu::new("Which size?");
        for geometry in editor::shapes() {
            menu.add(geometry.to_string(), editor::boxes(geometry), move |_| {
                new_puzzle(geometry).instead().instead()
            });
        }
        Nav::push(menu)
    });
    Nav::push(menu)
}

fn generate(request: Request, session: &mut Session) -> Nav {
    let mut random = generator::random(session.random.random(), 0);
    let work = move |cancel: &_, progress: &dyn Fn(_)| {
        Some(request.generate(&mut random, cancel, &|tries| {
            progress(format!("Tried {} so far.", counted(tries, "puzzle")))
        }))
    };
    wait(session, "Making a puzzle…", None, work, |made, session| match made {
        Ok(puzzle) => {
            session.open("new puzzle", puzzle);
            Nav::Restart
        }
        Err(error) => {
            session.say(Prose::sentences(format!("{error}.")));
            Nav::Stay
        }
    })
}
