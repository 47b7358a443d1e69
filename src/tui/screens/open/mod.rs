//! The ways to another puzzle: a file, a bundled one, a saved game, a paste, a picture, or a new one.

mod browser;
pub mod editor;
pub mod files;
pub mod new_puzzle;
pub mod saved;

use browser::{Browser, Source};
use files::FileList;

use super::daily::RECENT_GAMES;
use super::dialogs::{Menu, Waiting};
use super::{Greeting, Nav, Screen};
use crate::budget::Cancel;
use crate::input::{Input, Loaded, Proofreader, Puzzles, load_for, load_picture};
use crate::photo::PictureSource;
use crate::store::Saved;
use crate::tui::path;
use crate::tui::session::{Collection, Session};
use crate::tui::terminal::copied_picture;

const PASTED: &str = "pasted puzzle";

/// The browser, at the open file if that has several puzzles, and else at the saved games.
pub fn browse(session: &mut Session) -> Nav {
    let source = if session.subject.has_more_puzzles() { Source::File } else { Source::Saved };
    Nav::push(Browser::new(source, session))
}

pub fn menu(session: &Session) -> Menu {
    let browse = |source| move |session: &mut Session| Nav::push(Browser::new(source, session));
    let mut menu = Menu::new("Open");
    menu.intro = Some("You can also paste a puzzle, or drop a photo on the window.".into());
    if session.subject.has_more_puzzles() {
        menu.add("Browse", "Another puzzle of this file", browse(Source::File));
    }
    menu.add("Bundled", "A puzzle that comes with the tutor", browse(Source::Bundled));
    menu.add("File", "A photo, a screenshot or a file of puzzles", |session| {
        Nav::push(FileList::new(std::env::current_dir().unwrap_or_default(), session))
    });
    menu.add("Saved", "One of your own games", browse(Source::Saved));
    menu.add("Clipboard", "A screenshot that you have just copied", |session| {
        paste_picture(session)
    });
    menu.add("Type", "Type one in: classic, killer, jigsaw or another kind", |session| {
        Nav::push(editor::type_in(session))
    });
    menu.add("New", "Have one made", |session| Nav::push(new_puzzle::menu(session)));
    menu
}

/// Opens the file that pasted text names, or else the puzzles that it holds.
pub fn paste(text: String, session: &Session) -> Nav {
    read(path::dropped_file(&text).map_or(Input::Text(text), Input::File), session)
}

fn read(input: Input, session: &Session) -> Nav {
    open_when_read(session, move || {
        let puzzles = load_for(&input, Default::default(), Proofreader::Person);
        match &input {
            Input::File(path) if matches!(path.try_exists(), Ok(false)) => {
                Err(format!("There is no such file: {}", input.name()))
            }
            Input::Text(_) => Ok(Box::new(puzzles.map(|read| match read {
                Ok(loaded) => Ok(Loaded { source: PASTED.into(), ..loaded }),
                Err(error) => Err(error.within(PASTED)),
            }))),
            _ => Ok(puzzles),
        }
    })
}

/// Opens the picture on the system's clipboard, which no terminal can paste.
fn paste_picture(session: &Session) -> Nav {
    open_when_read(session, || {
        let picture = PictureSource::Pixmap(copied_picture()?);
        Ok(load_picture(picture, "pasted picture", Proofreader::Person))
    })
}

fn open_when_read(
    session: &Session,
    read: impl FnOnce() -> Result<Puzzles, String> + Send + 'static,
) -> Nav {
    let open = |puzzles| Collection::open(puzzles).map_err(|error| error.brief());
    let work = move |_: &Cancel| Some(read().and_then(open));
    Nav::push(Waiting::new("Reading…", session, work, |opened, session| match opened {
        Ok(collection) => {
            if session.subject.has_more_puzzles() {
                session.say(format!("Closed {}.", session.subject.heading()));
            }
            session.open_collection(collection);
            arrival(session).map_or(Nav::Restart, Nav::RestartWith)
        }
        Err(cause) => {
            session.say(cause);
            Nav::Pop
        }
    }))
}

/// What comes before the walkthrough of a picture or a position: the game that has been played on
/// from it, or else a picture's proofreading.
pub fn arrival(session: &mut Session) -> Option<Box<dyn Screen>> {
    let is_picture = session.subject.file.as_ref()?.transcript().is_some();
    if is_picture && session.welcome.offer().is_none() {
        recall_corrections(session);
    }
    match session.welcome.offer() {
        Some(game) if is_picture || session.subject.puzzle().progress.is_some() => {
            Some(Box::new(Greeting::Game(game.clone().into())))
        }
        _ => Some(Box::new(editor::proofread(session)?)),
    }
}

/// Puts the puzzle of a game that was played from this picture in place of its faulty reading.
fn recall_corrections(session: &mut Session) {
    let (name, read) = (&session.subject.name, session.subject.puzzle());
    let is_its =
        |saved: &Saved| saved.name == *name && !saved.game.is_solved() && saved.goes_on_from(read);
    let found = session.keeper.store().games(None).flatten().take(RECENT_GAMES).find(is_its);
    if let Some(saved) = found {
        session.reopen_as(saved.game.puzzle.clone());
        session.welcome.offer = Some(saved);
    }
}
