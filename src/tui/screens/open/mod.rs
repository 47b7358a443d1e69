//! The ways to another puzzle: a file, a bundled one, a saved game, a paste, a picture, or a new one.

mod browser;
pub mod editor;
pub mod files;
pub mod new_puzzle;
pub mod saved;

use itertools::Itertools;

use browser::{Browser, Source};

use super::Nav;
use super::dialogs::{Menu, Waiting};
use crate::budget::Cancel;
use crate::input::{Input, Proofreader, Puzzles, load_for, load_picture};
use crate::photo::PictureSource;
use crate::tui::path;
use crate::tui::session::{Collection, Session};
use crate::tui::terminal::copied_picture;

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
    menu.add("File", "A file on this computer", |session| {
        Nav::push(files::folder(&std::env::current_dir().unwrap_or_default(), session))
    });
    menu.add("Saved", "One of your own games", browse(Source::Saved));
    menu.add("Picture", "A screenshot on the clipboard", |session| paste_picture(session));
    menu.add("Type", "Type one in from paper", |session| Nav::push(editor::type_in(session)));
    menu.add("New", "Have one made", |session| Nav::push(new_puzzle::menu(session)));
    menu
}

/// Opens the file that pasted text names, or else the puzzles that it holds.
pub fn paste(text: String, session: &Session) -> Nav {
    match path::dropped_file(&text) {
        Some(path) => read(Input::File(path), None, session),
        None => read(Input::Text(text), Some("pasted puzzle"), session),
    }
}

/// Opens the input, under `name` if that is not to be its own.
fn read(input: Input, name: Option<&'static str>, session: &Session) -> Nav {
    open_when_read(session, move || {
        let puzzles = load_for(&input, Default::default(), Proofreader::Person);
        let renamed = puzzles.map_ok(move |mut loaded| {
            loaded.source = name.map_or(loaded.source, Into::into);
            loaded
        });
        Ok(Box::new(renamed))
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
            session.open_collection(collection);
            editor::proofread(session)
                .map_or(Nav::Restart, |editor| Nav::RestartWith(Box::new(editor)))
        }
        Err(cause) => {
            session.say(cause);
            Nav::Pop
        }
    }))
}
