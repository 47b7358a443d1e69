//! The walkthrough's two menus: which methods to use, and which of the available steps to take.

use std::rc::Rc;

use super::menu::Menu;
use super::waiting::wait;
use super::{Nav, Reply};
use crate::logic::{Level, Repertoire, Step, Technique, counted};
use crate::tui::desk::Desk;
use crate::tui::page::Scene;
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

pub fn methods(desk: &Desk) -> Nav {
    let mut menu = Menu::new("Which methods may the tutor use?");
    for (repertoire, name, adds) in limits() {
        let choose = move |desk: &mut Desk| {
            desk.repertoire = repertoire;
            Nav::Pop
        };
        menu.add(name, adds, choose);
        if repertoire == desk.repertoire {
            menu.point_at_last();
        }
    }
    Nav::push(menu)
}

pub fn steps(scene: Scene, desk: &Desk) -> Nav {
    let (subject, board, repertoire) = (desk.subject.clone(), scene.board.clone(), desk.repertoire);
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
    wait(desk, "Finding every step…", Some(scene.clone()), find, |steps, desk| {
        if steps.is_empty() {
            desk.say("No step is available here.");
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
