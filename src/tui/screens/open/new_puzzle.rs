//! Having a puzzle made, by level or by technique.

use rand::RngExt;

use super::editor;
use crate::budget::Cancel;
use crate::explain::{Prose, counted};
use crate::generate::{self, PuzzleRequest};
use crate::grid::Shape;
use crate::logic::{Level, Technique};
use crate::tui::screens::Nav;
use crate::tui::screens::dialogs::{Menu, StatusLine, Waiting};
use crate::tui::session::Session;

pub fn menu(shape: Shape) -> Menu {
    let mut menu = Menu::new(format!("A new {shape} puzzle"));
    for level in Level::ALL {
        if PuzzleRequest::new(shape, level).check().is_ok() {
            menu.add(level.name(), level.about(), move |session| {
                generate(PuzzleRequest::for_playing(shape, level), session)
            });
        }
    }
    menu.add("technique", "One that needs a technique of your choice…", move |_| {
        Nav::push(techniques(shape))
    });
    menu.add("size", "Another size…", |_| Nav::push(sizes()));
    menu
}

fn techniques(shape: Shape) -> Menu {
    let mut menu = Menu::new("Which technique?");
    for technique in Technique::classic() {
        menu.add(technique.level.name(), technique.name, move |session| {
            generate(PuzzleRequest::teaching(shape, technique), session)
        });
    }
    menu
}

fn sizes() -> Menu {
    let mut sizes = Menu::picker("Which size?");
    for shape in editor::shapes() {
        sizes.add(shape.to_string(), editor::boxes(shape), move |_| Nav::replace(menu(shape)));
    }
    sizes
}

fn generate(request: PuzzleRequest, session: &mut Session) -> Nav {
    let mut random = generate::random(session.random.random(), 0);
    let status = StatusLine::default();
    let shown = status.clone();
    let work = move |cancel: &Cancel| {
        let report = |tries| status.set(format!("Tried {} so far.", counted(tries, "puzzle")));
        Some(request.generate(&mut random, cancel, &report))
    };
    let waiting = Waiting::new("Making a puzzle…", session, work, |made, session| match made {
        Ok(puzzle) => {
            session.open("new puzzle", puzzle);
            Nav::Restart
        }
        Err(error) => {
            session.say(Prose::sentences(format!("{error}.")).plain());
            Nav::Pop
        }
    });
    Nav::push(waiting.showing(shown))
}
