//! A puzzle with no solution or several: the proof, where solutions differ, and the repairs.

use super::Nav;
use super::dialogs::{Menu, StatusLine, Tour, Waiting};
use super::open::editor;
use crate::budget::Cancel;
use crate::diagnose::{self, Diagnosis, Evidence, OtherRules, Repair, differences};
use crate::explain::{Diagram, Highlight, Picture, Prose, Role, counted};
use crate::grid::{Board, CellSet, Grid, Puzzle};
use crate::search::LongSearch;
use crate::solve::{Solutions, commentary};
use crate::tui::session::Session;

/// More cells to check than this are first shown all at once.
const FEW_SUSPECTS: usize = 4;

pub fn open(session: &Session) -> Nav {
    Nav::push(examination(session))
}

pub fn examination(session: &Session) -> Waiting<Option<Diagnosis>> {
    let start = session.subject.start.clone();
    let diagram = session.diagram(start.board());
    let status = StatusLine::default();
    let told = status.clone();
    let work = move |cancel: &Cancel| {
        let tell = |text: String| told.set(Prose::sentences(text + ".").plain());
        let watcher = |news| tell(commentary::long_search(news));
        // Work that is cancelled has no screen left to hear that it gave up.
        let Some(outcome) = diagnose::count(start.puzzle(), cancel, &watcher) else {
            return Some(None);
        };
        let count = diagnose::count_in_words(outcome.count);
        tell(format!("it has {count}. Now looking for the reason, and for repairs"));
        Diagnosis::of(start.puzzle(), outcome, cancel).map(Some)
    };
    let done = |diagnosis: Option<Diagnosis>, session: &mut Session| match diagnosis {
        Some(diagnosis) => menu(&diagnosis, session),
        None => {
            session
                .say(Prose::sentences(commentary::long_search(LongSearch::GaveUp) + ".").plain());
            Nav::Pop
        }
    };
    Waiting::new("Examining the puzzle…", session, work, done).over(diagram).showing(status)
}

fn menu(diagnosis: &Diagnosis, session: &mut Session) -> Nav {
    let count = diagnose::count_in_words(diagnosis.count);
    let mut menu = Menu::new(format!("This puzzle has {count}"));
    let doubt = diagnosis.doubt().map(|doubt| format!("{doubt} ")).unwrap_or_default();
    menu.intro = Some((doubt + &diagnosis.repairs_in_words()).into());
    if let Some(other) = &diagnosis.other_rules {
        menu = Menu::new(question(other));
        menu.intro = Some(
            format!("As such it has exactly one solution. By the classic rules it has {count}.")
                .into(),
        );
        add_other_rules(&mut menu, other.clone());
    }
    match &diagnosis.finding {
        Evidence::Proper => {
            session.say("Nothing is wrong with this puzzle: it has exactly one solution.");
            return Nav::Pop;
        }
        Evidence::Impossible(None) => {
            menu.add("Proof", commentary::proof_by_search(diagnosis.effort), |_| Nav::Stay)
                .preview(as_set);
        }
        Evidence::Impossible(Some(proof)) => {
            let slides = proof.slides(Solutions::None, session.subject.puzzle().symbols);
            let last = slides[slides.len() - 1].clone();
            let text = match proof.steps().len() {
                0 => last.explanation.opening(),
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
                session.diagram(&last.board).showing(&last.explanation.picture)
            });
        }
        Evidence::WrongTotal(total) => {
            menu.add("Proof", Prose::sentences(total.to_string()), |_| Nav::Stay).preview(as_set);
        }
        Evidence::Ambiguous { .. } => {}
    }
    if diagnosis.suspects().len() > FEW_SUSPECTS {
        add_suspects(&mut menu, diagnosis.suspects());
    }
    if let Evidence::Ambiguous { solutions, .. } = &diagnosis.finding {
        add_solutions(&mut menu, solutions, &session.subject.puzzle().givens);
    }
    for repair in &diagnosis.repairs {
        let label = if repair.restores_symmetry() { "Likely" } else { "Repair" };
        add_repair(&mut menu, label, repair.clone());
    }
    if let Some(repair) = diagnosis.long_settlement() {
        add_repair(&mut menu, "Settle", repair.clone());
    }
    let has_givens = !session.subject.puzzle().givens.filled().is_empty();
    if matches!(diagnosis.finding, Evidence::Impossible(_)) && has_givens {
        let sort_out = |session: &mut Session| Nav::replace(editor::sort_out_entries(session));
        menu.add("Yours?", editor::ASK_ABOUT_ENTRIES, sort_out)
            .preview(|session| session.diagram(&session.subject.puzzle().start()));
    }
    Nav::replace(menu)
}

pub fn question(other: &OtherRules) -> String {
    format!("Is this {}?", other.name())
}

/// Opens the puzzle again under the other rules, with any game that has been played on it.
pub fn adopt(other: &OtherRules, session: &mut Session) -> Nav {
    let puzzle = Puzzle { progress: None, ..session.subject.puzzle().under(&other.0) };
    session.correct(puzzle, None);
    session.say(format!("It is now {}. The file is unchanged; x saves the puzzle.", other.name()));
    Nav::Reopen
}

fn add_other_rules(menu: &mut Menu, other: OtherRules) {
    let text = format!("Open it so: {} hold each digit once", other.houses());
    let rules = other.0.clone();
    menu.add("Yes", text, move |session| adopt(&other, session))
        .preview(move |session| session.diagram(&session.subject.puzzle().under(&rules).start()));
}

fn as_set(session: &Session) -> Diagram {
    session.diagram(session.subject.start.board())
}

/// Shows a long list at a glance, to be compared with the original.
fn add_suspects(menu: &mut Menu, suspects: CellSet) {
    let text = format!("The {} to check against the original", counted(suspects.len(), "cell"));
    menu.add("See", text, |_| Nav::Stay).preview(move |session| {
        let picture = suspects.iter().map(|cell| Highlight::Cell(cell, Role::Pattern)).collect();
        Diagram { picture, ..as_set(session) }
    });
}

/// Moving between the two items flips between the two solutions. Only the cells in which they differ
/// are filled, because the rest would spoil a puzzle that was merely miscopied.
fn add_solutions(menu: &mut Menu, solutions: &[Grid; 2], givens: &Grid) {
    let differing = differences(solutions);
    let texts = [
        format!(
            "One way to fill {} in which two solutions differ",
            counted(differing.len(), "cell")
        ),
        "The other way".into(),
    ];
    for ((grid, role), text) in solutions.iter().zip([Role::Pattern, Role::Follows]).zip(texts) {
        let mut shown = givens.clone();
        differing.iter().for_each(|cell| shown[cell] = grid[cell]);
        let board = Board::new(&shown);
        let picture: Picture = differing.iter().map(|cell| Highlight::Cell(cell, role)).collect();
        let diagram = move |session: &Session| Diagram {
            picture: picture.clone(),
            guesses: differing,
            marks: Default::default(),
            ..session.diagram(&board)
        };
        menu.add("See", text, |_| Nav::Stay).preview(diagram);
    }
}

fn add_repair(menu: &mut Menu, label: &str, repair: Repair) {
    let reason = if repair.restores_symmetry() { ", which makes the givens symmetric" } else { "" };
    let text = Prose::sentences(repair.describe() + reason);
    let shown = repair.clone();
    let accept = move |session: &mut Session| {
        let done = repair.describe();
        session.correct(repair.puzzle.clone(), None);
        session.say(format!("Done: {done}. The file is unchanged; x saves the puzzle."));
        Nav::Reopen
    };
    menu.add(label, text, accept).preview(move |session| {
        let removed = shown.is_removal();
        let puzzle = if removed { session.subject.puzzle() } else { &shown.puzzle };
        let role = if removed { Role::Removed } else { Role::Placed };
        let highlight = |cell| match puzzle.rules().cage_of(cell) {
            Some(cage) if shown.is_of_sums() => Highlight::Cage(cage, role),
            _ => Highlight::Cell(cell, role),
        };
        let picture = shown.cells().iter().map(highlight).collect();
        Diagram { picture, givens: puzzle.givens.filled(), ..session.diagram(&puzzle.start()) }
    });
}
