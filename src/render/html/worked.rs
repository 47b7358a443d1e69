//! An explanation beside its picture.

use maud::{Markup, html};

use crate::explain::{
    Diagram, Entry, Explanation, Highlight, Overlay, Part, Picture, Prose, Role, Scene, Span, Term,
};
use crate::grid::{Board, Puzzle};
use crate::render::drawing::Scheme;
use crate::render::svg;

/// An explanation with more moves than this may run on to the next page.
const MOST_MOVES_TOGETHER: usize = 14;

/// The board as it stands, with its pencil marks or without.
pub fn diagram(puzzle: &Puzzle, board: &Board, marks: bool) -> Diagram {
    Diagram::new(puzzle, board, Overlay { marks, filter: None })
}

/// The diagram with named rows and columns.
pub fn figure(diagram: &Diagram, description: &str) -> Markup {
    html! { figure { (svg::draw(&Scene::new(diagram), svg::NAMED, description)) } }
}

/// A picture, with a heading and words beside it. It is larger where marks are removed, because
/// the reader then has to follow an argument among them.
pub fn illustrated(
    diagram: &Diagram,
    title: &str,
    headline: Markup,
    words: Markup,
    long: bool,
) -> Markup {
    let size = match diagram.board.geometry().side() {
        ..=6 => "small",
        7..=9 => "medium",
        _ => "large",
    };
    let removes = |shown: &Highlight| matches!(shown, Highlight::Mark(_, Role::Removed));
    let is_detailed = diagram.picture.highlights.iter().any(removes);
    html! {
        section.worked.(size).detailed[is_detailed].long[long] {
            h2 { (title) " " span.headline { (headline) } }
            (figure(diagram, title))
            div.words { (words) }
        }
    }
}

/// The whole explanation under this title, and then `more`.
pub fn section(title: &str, explanation: &Explanation, diagram: Diagram, more: Markup) -> Markup {
    let diagram = diagram.illustrating(explanation);
    let say = |text: &Prose| words(text, &explanation.picture);
    let long = explanation.frames() > MOST_MOVES_TOGETHER;
    let text = html! {
        @for Entry { passage, part, depth } in explanation.entries() {
            @match part {
                Part::Key => {}
                Part::Summary if !long => {}
                Part::Paragraph | Part::Summary => {
                    p { b.label { (passage.label) } " " (say(&passage.text)) }
                }
                Part::Frame(_) => {
                    p.move style=[(depth > 0).then(|| format!("--depth:{depth}"))] { (say(&passage.text)) }
                }
            }
        }
        (more)
    };
    illustrated(&diagram, title, say(&explanation.headline), text, long)
}

/// Prose in its roles' colours, to be read beside the picture.
pub fn words(text: &Prose, picture: &Picture) -> Markup {
    html! {
        @for run in text.spans().chunk_by(|a, b| a.role == b.role) {
            @let said: String = run.iter().map(|span| spelled(span, picture)).collect();
            @if let Some(role) = run[0].role { b style={ "color:" (Scheme::PAPER.ink(role)) } { (said) } } @else { (said) }
        }
    }
}

/// The tutor draws a picture for each move, but paper has only one. So a cell goes by its letter
/// only if that picture shows it.
fn spelled(span: &Span, picture: &Picture) -> String {
    let said = span.beside_grid();
    let shows = |letter, cell| {
        picture.labels.iter().any(|label| label.letter == letter && label.cells.contains(cell))
    };
    match span.term {
        Term::Alias(letter, cell) if !said.is_empty() && !shows(letter, cell) => cell.to_string(),
        Term::House(_) => said.replace(' ', "\u{a0}"),
        _ => said,
    }
}
