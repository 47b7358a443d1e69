//! Writes the open puzzle as a page to print: a sheet, or its walkthrough.

use std::path::Path;

use super::dialogs::{Menu, Waiting};
use super::{Nav, export};
use crate::budget::Cancel;
use crate::grid::Puzzle;
use crate::render::html::handout::{Handout, handouts};
use crate::render::html::sheet::{Problem, SheetOptions, sheet};
use crate::solve::Position;
use crate::tui::session::Session;

/// The most characters of a puzzle's name that go into a file's.
const LONGEST_STEM: usize = 40;

/// Adds both pages to the menu of exports.
pub fn offer(menu: &mut Menu, puzzle: &Puzzle) {
    let start = Position::new(puzzle.clone());
    let puzzle = puzzle.clone();
    menu.add("Print", "A sheet with the puzzle and its answer, as HTML", move |session| {
        let puzzle = puzzle.clone();
        save_as("sheet", session, move |cancel| {
            let options = SheetOptions { answers: true, ..SheetOptions::default() };
            Some(sheet(&[Problem::new(&puzzle, cancel)?], options))
        })
    });
    menu.add("Print", "The walkthrough with its pictures, as HTML", move |session| {
        let (start, name) =
            (start.allowing(session.settings.repertoire), session.subject.name.clone());
        save_as("walkthrough", session, move |cancel| {
            let (solutions, walk) = (start.solutions(cancel)?, start.walkthrough(cancel)?);
            Some(handouts(&[Handout::new(&name, start.puzzle(), solutions, &walk)]))
        })
    });
}

fn save_as(
    kind: &str,
    session: &Session,
    make: impl FnOnce(&Cancel) -> Option<String> + Send + 'static,
) -> Nav {
    let name = file_name(&session.subject.name, kind);
    let ask = move |page: String, _: &mut Session| export::ask_where(page, &name);
    Nav::replace(Waiting::new("Drawing the page…", session, make, ask))
}

/// Such as `evening-sheet.html`, in characters that every system allows.
fn file_name(puzzle_name: &str, kind: &str) -> String {
    let stem = Path::new(puzzle_name).file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().take(LONGEST_STEM).collect();
    let words = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    itertools::join(words.chain([kind]), "-") + ".html"
}
