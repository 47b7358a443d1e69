//! A puzzle with no solution or several: the proof, where solutions differ, and the repairs.

use super::Nav;
use super::dialogs::{Menu, Tour, Waiting};
use super::open::editor;
use crate::budget::Cancel;
use crate::explain::{Diagram, Highlight, Picture, Prose, Role, counted};
use crate::grid::{Board, Grid};
use crate::tui::session::Session;
use crate::tutor::diagnose::{Diagnosis, Finding, Repair, differences};
use crate::tutor::{Solutions, commentary};

pub fn open(session: &Session) -> Nav {
    let start = session.subject.start.clone();
    let diagram = session.diagram(start.board());
    let work = move |cancel: &Cancel| Diagnosis::of(start.puzzle(), cancel);
    Nav::push(Waiting::new("Examining the puzzle…", session, work, menu).over(diagram))
}

fn menu(diagnosis: Diagnosis, session: &mut Session) -> Nav {
    let mut menu = Menu::new(format!("This puzzle has {}", diagnosis.count_in_words()));
    let advice = if diagnosis.repairs.is_empty() {
        ""
    } else {
        " If you copied it, check those cells against the original."
    };
    menu.intro = Some((diagnosis.repairs_in_words() + advice).into());
    match diagnosis.finding {
        Finding::Proper => {
            session.say("Nothing is wrong with this puzzle: it has exactly one solution.");
            return Nav::Pop;
        }
        Finding::Impossible(None) => {
            let plain = |session: &Session| session.diagram(&session.subject.puzzle().start());
            menu.add("Proof", commentary::proof_by_search(diagnosis.effort), |_| Nav::Stay)
                .preview(plain);
        }
        Finding::Impossible(Some(proof)) => {
            let slides = proof.slides(Solutions::None, session.subject.puzzle().symbols);
            let last = slides[slides.len() - 1].clone();
            let text = match proof.steps().len() {
                0 => last.explanation.entries()[0].passage.text.clone(),
                steps => {
                    format!("See the {} that lead to this contradiction", counted(steps, "step"))
                        .into()
                }
            };
            let tour = move |session: &mut Session| {
                Nav::push(Tour::new(
                    "Proof that there is no solution",
                    session.subject.puzzle(),
                    slides.clone(),
                ))
            };
            menu.add("Proof", text, tour).preview(move |session| {
                session.diagram(&last.board).illustrating(&last.explanation)
            });
        }
        Finding::Ambiguous { solutions, settlement } => {
            add_solutions(&mut menu, &solutions);
            if let Some(repair) = settlement {
                add_repair(&mut menu, "Settle", *repair, session);
            }
        }
    }
    for repair in diagnosis.repairs {
        add_repair(&mut menu, "Repair", repair, session);
    }
    Nav::replace(menu)
}

/// Moving between the two items flips between the two solutions.
fn add_solutions(menu: &mut Menu, solutions: &[Grid; 2]) {
    let differing = differences(solutions);
    let texts = [
        format!("One solution. Another differs in {}", counted(differing.len(), "cell")),
        "That other solution".into(),
    ];
    for ((grid, role), text) in solutions.iter().zip([Role::Pattern, Role::Follows]).zip(texts) {
        let board = Board::new(grid);
        let picture: Picture = differing.iter().map(|cell| Highlight::Cell(cell, role)).collect();
        let diagram = move |session: &Session| Diagram {
            picture: picture.clone(),
            guesses: differing,
            ..session.diagram(&board)
        };
        menu.add("See", text, |_| Nav::Stay).preview(diagram);
    }
}

fn add_repair(menu: &mut Menu, label: &str, repair: Repair, session: &Session) {
    let text = Prose::sentences(repair.describe(session.subject.puzzle()));
    let shown = repair.clone();
    let accept = move |session: &mut Session| {
        let done = repair.describe(session.subject.puzzle());
        let nav = editor::correct(repair.puzzle.clone(), session);
        session.say(format!("Done: {done}. The file is unchanged; x saves the puzzle."));
        nav
    };
    menu.add(label, text, accept).preview(move |session| {
        let removed = shown.is_removal();
        let puzzle = if removed { session.subject.puzzle() } else { &shown.puzzle };
        let role = if removed { Role::Removed } else { Role::Placed };
        let picture = shown.cells().map(|cell| Highlight::Cell(cell, role)).collect();
        Diagram { picture, givens: puzzle.givens.filled(), ..session.diagram(&puzzle.start()) }
    });
}
