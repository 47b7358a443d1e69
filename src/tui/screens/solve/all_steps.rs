//! The list of every step that is available in a position, to choose the next one from.

use std::rc::Rc;

use crate::budget::Cancel;
use crate::explain::{Diagram, counted};
use crate::logic::Step;
use crate::tui::screens::dialogs::{Menu, Waiting};
use crate::tui::screens::{Nav, Reply};
use crate::tui::session::Session;

/// A step with its line in the list, which the worker writes because there can be thousands.
struct ListedStep {
    step: Step,
    summary: String,
}

pub fn open(diagram: Diagram, session: &Session) -> Nav {
    let position = session.position_at(&diagram.board);
    let symbols = diagram.symbols;
    let work = move |cancel: &Cancel| {
        let steps = position.all_steps(cancel)?;
        let listed =
            |step: Step| ListedStep { summary: step.summary(position.board(), symbols), step };
        Some(steps.unwrap_or_default().into_iter().map(listed).collect::<Vec<_>>())
    };
    let shared = Rc::new(diagram.clone());
    let waiting = Waiting::new("Finding every step…", session, work, move |steps, session| {
        if steps.is_empty() {
            session.say("No step is available here.");
            return Nav::Pop;
        }
        Nav::replace(menu(steps, &shared))
    });
    Nav::push(waiting.over(diagram))
}

fn menu(steps: Vec<ListedStep>, diagram: &Rc<Diagram>) -> Menu {
    let mut menu = Menu::new("Steps available here");
    menu.headline = format!("{}, simplest first", counted(steps.len(), "step")).into();
    for ListedStep { step, summary } in steps {
        let diagram = diagram.clone();
        let chosen = step.clone();
        let item = menu.add(step.technique.level.name(), summary, move |_| {
            Nav::Reply(Reply::Step(chosen.clone()))
        });
        item.preview(move |_| {
            Diagram::clone(&diagram).illustrating(&step.explain(
                &diagram.board,
                diagram.symbols,
                &[],
            ))
        });
    }
    menu
}
