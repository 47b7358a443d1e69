//! A sheet of positions in which one technique is to be found, and their worked answers.

use std::num::NonZeroUsize;

use itertools::Itertools;
use maud::{Markup, html};

use super::sheet::{self, SheetOptions, Tile};
use super::worked::{self, diagram};
use crate::budget::uncancelled;
use crate::course::Exercise;
use crate::course::practice::gives_a_digit;
use crate::explain::outcome;
use crate::grid::{Board, CellSet};
use crate::logic::{Step, Technique};
use crate::render::svg;

const PER_PAGE: usize = 4;
/// The most other right answers that are spelled out.
const MOST_OTHERS: usize = 12;

pub fn sheet(
    technique: &'static Technique,
    exercises: &[Exercise],
    options: SheetOptions,
) -> String {
    let name = format!("{} exercises", technique.short_name());
    let title = options.title.unwrap_or(&name);
    let places = exercises.iter().any(|exercise| exercise.step.conclusion.placed().is_some());
    let removes = exercises.iter().any(|exercise| exercise.step.conclusion.placed().is_none());
    let then = match (places, removes) {
        _ if technique.is_opening() => "pencil its digits in",
        (true, true) => "write in the digit or cross out the marks that it settles",
        (true, false) => "write in the digit that it gives",
        (false, _) => "cross out the pencil marks that it removes",
    };
    let gist = technique.gist();
    let task = format!("{}: {gist} Find one in each grid, and {then}.", technique.short_name());

    let tile = |(number, Exercise { position, .. }): (usize, &Exercise)| {
        let marks = options.marks || needs_marks(technique, position.board());
        let mut diagram = diagram(position.puzzle(), position.board(), marks);
        if !technique.is_opening() {
            // On paper no cursor can bring out the marks that a killer leaves unwritten.
            diagram.unmarked = CellSet::EMPTY;
        }
        Tile {
            number,
            title: None,
            note: technique.level.to_string(),
            diagram,
            per_page: options.per_page.map_or(PER_PAGE, NonZeroUsize::get),
        }
    };
    let tiles = (1..).zip(exercises).map(tile).collect_vec();
    let mut parts = sheet::pages(|tiles| sheet::heading(title, &task, tiles), &tiles, svg::NAMED);
    parts.push(html! {
        article.handout {
            (sheet::key_heading(title))
            @for (number, exercise) in (1..).zip(exercises) { "\n" (answer(number, exercise)) }
        }
    });
    super::document(title, &parts)
}

fn needs_marks(technique: &Technique, board: &Board) -> bool {
    !gives_a_digit(technique) || (technique.is_single() && sheet::needs_marks(board))
}

fn answer(number: usize, exercise: &Exercise) -> Markup {
    let Exercise { position, step, .. } = exercise;
    let (puzzle, board) = (position.puzzle(), position.board());
    let explanation = step.explain(board, puzzle.symbols, &[]);
    let title = format!("{number}. {}", explanation.title);
    worked::section(&title, &explanation, diagram(puzzle, board, true), other_answers(exercise))
}

/// A student may well find another instance, and whoever marks the sheet has to know it.
fn other_answers(Exercise { position, step, .. }: &Exercise) -> Markup {
    let all = uncancelled(|cancel| position.all_steps(cancel)).unwrap_or_default();
    let others = all.iter().filter(|other| other.conclusion != step.conclusion).collect_vec();
    let headline =
        |other: &&Step| outcome::headline(&other.conclusion, position.puzzle().symbols).plain();
    html! {
        @if !others.is_empty() {
            p {
                b.label { "Also right" } " " (others.iter().take(MOST_OTHERS).map(headline).join(" · "))
                @if others.len() > MOST_OTHERS { " · and " (others.len() - MOST_OTHERS) " more" }
            }
        }
    }
}
