//! The walkthrough's two menus: which methods to use, and which of the available steps to take.

use std::rc::Rc;

use super::menu::Menu;
use super::waiting::wait;
use super::{Nav, Reply};
use crate::logic::{Level, Repertoire, Step, Technique, counted};
use crate::tui::page::Scene;
use crate::tui::session::Session;
use crate::tutor::Walker;

/// The limits on offer, each with its name and what it adds.
pub fn limits() -> impl Iterator<Item = (Repertoire, &'static str, &'static str)> {
    let elimination =
        (Repertoire::only(&Technique::all()[0]), "elimination", "Only cells with one mark left");
    let name = |level: Level| if level == Level::Easy { "singles" } else { level.name() };
    [elimination]
        .into_iter()
        .chain(Level::ALL.map(|level| (Repertoire::up_to(level), name(level), level.about())))
}

pub fn methods(session: &Session) -> Nav {
    let mut menu = Menu::new("Which methods may the tutor use?");
    for (repertoire, name, adds) in limits() {
        let choose = move |session: &mut Session| {
            session.repertoire = repertoire;
            Nav::Pop
        };
        menu.add(name, adds, choose);
        if repertoire == session.repertoire {
            menu.point_at_last();
        }
    }
    Nav::push(menu)
}

pub fn steps(scene: Scene, session: &Session) -> Nav {
    let (subject, board, repertoire) =
        (session.subject.clone(), scene.board.clone(), session.repertoire);
    let find = move |cancel: &_, _: &dyn Fn(_)| {
        let walker = Walker::new(
            &subject.puzzle,
            subject.verdict(cancel)?.solutions(),
            &board,
            repertoire,
            cancel,
        );
        let summarised = |step: Step| (step.summary(&board, subject.puzzle.symbols), step);
        Some(walker.choices().into_iter().flatten().map(summarised).collect::<Vec<_>>())
    };
    wait(session, "Finding every step…", Some(scene.clone()), find, |steps, session| {
        if steps.is_empty() {
            session.say("No step is available here.");
            return Nav::Stay;
        }
        let (mut menu, scene) = (Menu::new("Steps available here"), Rc::new(scene));
        menu.headline = format!("{}, simplest first", counted(steps.len(), "step")).into();
        for (summary, step) in steps {
            let (scene, shown) = (scene.clone(), step.clone());
            let item = menu.add(step.technique.level.name(), summary, move |_| {
                Nav::Reply(Reply::Step(step.clone()))
            });
            item.preview(move |_| {
                Scene::clone(&scene).illustrating(&shown.explain(&scene.board, scene.symbols, &[]))
            });
        }
        Nav::push(menu)
    })
}
