//! A puzzle with no solution or several: the proof, where solutions differ, and the repairs.

use itertools::Itertools;

use super::Nav;
use super::dialogs::{Menu, StatusLine, Tour, Waiting};
use super::open::editor::{self, Answer, Draft};
use crate::budget::Cancel;
use crate::diagnose::{self, Diagnosis, Evidence, OtherRules, Repair, Total, differences};
use crate::explain::{Diagram, Highlight, Prose, Role, counted};
use crate::grid::{Board, CellSet, Grid, Puzzle, Rule};
use crate::search::LongSearch;
use crate::solve::{Solutions, commentary};
use crate::tui::session::Session;

/// What is examined.
struct Case {
    /// It is shown with the player's entries and no more, so that nothing is spoilt unasked.
    draft: Draft,
    /// The heading of the editor that is underneath, unless this is the open puzzle.
    editor: Option<String>,
}

pub fn open(session: &Session) -> Nav {
    let case = Case { draft: Draft::of(&session.game.snapshot()), editor: None };
    examine(session.subject.puzzle().clone(), case, session)
}

/// A repair goes back to the editor, and so does Esc.
pub fn draft(draft: &Draft, heading: String, session: &Session) -> Nav {
    let puzzle = Puzzle { progress: None, ..draft.typed() };
    examine(puzzle, Case { draft: draft.clone(), editor: Some(heading) }, session)
}

fn examine(puzzle: Puzzle, case: Case, session: &Session) -> Nav {
    let (diagram, heading, status) =
        (case.draft.diagram(), case.editor.clone(), StatusLine::default());
    let told = status.clone();
    let work = move |cancel: &Cancel| {
        let tell = |text: String| told.set(Prose::sentences(text + ".").plain());
        let watcher = |news| tell(commentary::long_search(news));
        // Work that is cancelled has no screen left to hear that it gave up.
        let Some(outcome) = diagnose::count(&puzzle, cancel, &watcher) else { return Some(None) };
        let count = diagnose::count_in_words(outcome.count);
        tell(format!("it has {count}. Now looking for the reason, and for repairs"));
        Diagnosis::of(&puzzle, outcome, cancel).map(Some)
    };
    let done = move |diagnosis: Option<Diagnosis>, session: &mut Session| {
        session.say(match diagnosis {
            None => Prose::sentences(commentary::long_search(LongSearch::GaveUp) + ".").plain(),
            Some(diagnosis) if diagnosis.count != 1 => {
                return Nav::replace(menu(&diagnosis, &case));
            }
            Some(_) => "Nothing is wrong with this puzzle: it has exactly one solution.".into(),
        });
        Nav::Pop
    };
    let waiting = Waiting::new("Examining the puzzle…", session, work, done);
    let waiting = heading.into_iter().fold(waiting, Waiting::headed);
    Nav::push(waiting.over(diagram).showing(status))
}

fn menu(diagnosis: &Diagnosis, case: &Case) -> Menu {
    let count = diagnose::count_in_words(diagnosis.count);
    let (puzzle, is_open) = (case.draft.typed(), case.editor.is_none());
    let mut menu = Menu::new(format!("This puzzle has {count}"));
    let total = Total::if_wrong(puzzle.rules()).map(|total| format!("{total}."));
    let check = (diagnosis.suspects().len() > 1).then(|| "Check the lit cells.".into());
    let words =
        [total, Some(diagnosis.repairs_in_words()), check, diagnosis.doubt().map(Into::into)];
    menu.intro = Some(Prose::sentences(words.into_iter().flatten().join(" ")));
    menu.heading = case.editor.clone();
    if let Some(other) = diagnosis.other_rules.clone() {
        menu = Menu::new(question(&other));
        let intro =
            format!("As such it has exactly one solution. By the classic rules it has {count}.");
        menu.intro = Some(intro.into());
        let text = format!("Open it so: {} hold each digit once", other.houses());
        let diagram = Draft::of(&puzzle.under(&other.0)).diagram();
        menu.add("Yes", text, move |session| adopt(&other, session))
            .preview(move |_| diagram.clone());
    }
    for repair in &diagnosis.repairs {
        let label = if repair.restores_symmetry() { "Likely" } else { "Repair" };
        add_repair(&mut menu, label, repair, diagnosis.suspects(), case);
    }
    if let Some(repair) = diagnosis.long_settlement() {
        add_repair(&mut menu, "Settle", repair, CellSet::EMPTY, case);
    }
    let mut add = |label: &str, text: Prose, choose: Box<dyn Fn(&mut Session) -> Nav>| {
        let diagram = case.draft.diagram();
        menu.add(label, text, choose).preview(move |_| diagram.clone());
    };
    let clues = if puzzle.rules().has(Rule::Killer) { "cages" } else { "givens" };
    let edit = move |session: &mut Session| match is_open {
        true => Nav::replace(editor::edit(session)),
        false => Nav::Pop,
    };
    add("Edit", format!("Correct the {clues} yourself").into(), Box::new(edit));
    if is_open && diagnosis.count == 0 && !puzzle.givens.filled().is_empty() {
        add("Yours", editor::POINT_OUT_ENTRIES.into(), Box::new(sort_out_entries));
    }
    match &diagnosis.finding {
        Evidence::Proper | Evidence::WrongTotal(_) => {}
        Evidence::Impossible(None) => {
            let text = commentary::proof_by_search(diagnosis.effort);
            add("Proof", text.into(), Box::new(|_| Nav::Stay));
        }
        Evidence::Impossible(Some(proof)) => {
            let slides = proof.slides(Solutions::None, puzzle.symbols);
            let text = match proof.steps().len() {
                0 => slides[slides.len() - 1].explanation.opening(),
                steps => format!("See the {} to a contradiction", counted(steps, "step")).into(),
            };
            let tour =
                move || Tour::new("Proof that there is no solution", &puzzle, slides.clone());
            add("Proof", text, Box::new(move |_| Nav::push(tour())));
        }
        Evidence::Ambiguous { solutions, .. } => {
            let (cells, solutions) =
                (counted(differences(solutions).len(), "cell"), solutions.clone());
            let text = format!("Two solutions, in the {cells} where they differ");
            add("See", text.into(), Box::new(move |_| Nav::push(compare(&solutions, &puzzle))));
        }
    }
    menu
}

fn sort_out_entries(session: &mut Session) -> Nav {
    let mut editor = editor::edit(session);
    editor.sort_out_entries(session);
    Nav::replace(editor)
}

pub fn question(other: &OtherRules) -> String {
    format!("Is this {}?", other.name())
}

/// Opens the puzzle again under the other rules, with any game that has been played on it.
pub fn adopt(other: &OtherRules, session: &mut Session) -> Nav {
    let puzzle = Puzzle { progress: None, ..session.subject.puzzle().under(&other.0) };
    correct(puzzle, format!("It is now {}.", other.name()), session)
}

fn correct(puzzle: Puzzle, notice: String, session: &mut Session) -> Nav {
    session.correct(puzzle, None);
    session.say(notice + " To keep it in a file, press x.");
    Nav::Reopen
}

/// Moving between the two items flips between the two solutions. Only the cells in which they differ
/// are filled, because the rest would spoil a puzzle that was merely miscopied.
fn compare(solutions: &[Grid; 2], puzzle: &Puzzle) -> Menu {
    let (mut menu, guesses) = (Menu::new("Where two solutions differ"), differences(solutions));
    let ways = [("One way to fill these cells", Role::Pattern), ("The other way", Role::Follows)];
    for (grid, (text, role)) in solutions.iter().zip(ways) {
        let mut shown = puzzle.givens.clone();
        guesses.iter().for_each(|cell| shown[cell] = grid[cell]);
        let picture = guesses.iter().map(|cell| Highlight::Cell(cell, role)).collect();
        let plain = Diagram::new(puzzle, &Board::new(&shown), Default::default());
        let diagram = Diagram { picture, guesses, marks: Default::default(), ..plain };
        menu.add("See", text, |_| Nav::Stay).preview(move |_| diagram.clone());
    }
    menu
}

/// The other `suspects` are shaded, so that a long list can be checked against the original at a glance.
fn add_repair(menu: &mut Menu, label: &str, repair: &Repair, suspects: CellSet, case: &Case) {
    let reason = if repair.restores_symmetry() { ", which makes the givens symmetric" } else { "" };
    let text = Prose::sentences(repair.describe() + reason);
    let (chosen, is_open) = (repair.clone(), case.editor.is_none());
    let accept = move |session: &mut Session| match is_open {
        true => correct(chosen.puzzle.clone(), format!("Done: {}.", chosen.describe()), session),
        false => Answer::Repair(chosen.clone().into()).into(),
    };
    let (repair, draft) = (repair.clone(), case.draft.clone());
    menu.add(label, text, accept).preview(move |_| {
        let (diagram, role) = match repair.is_removal() {
            true => (draft.diagram(), Role::Removed),
            false => {
                (Draft::of(&repair.puzzle).with_entries(&draft.entries).diagram(), Role::Placed)
            }
        };
        let highlight = |cell| match diagram.board.rules().cage_of(cell) {
            Some(cage) if repair.is_of_sums() => Highlight::Cage(cage, role),
            _ => Highlight::Cell(cell, role),
        };
        let others =
            (suspects - repair.cells()).iter().map(|it| Highlight::Shade(it, Role::Pattern));
        Diagram { picture: others.chain(repair.cells().iter().map(highlight)).collect(), ..diagram }
    });
}
