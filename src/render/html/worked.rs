//! An explanation beside its picture.

use maud::{Markup, html};

use crate::explain::{
    Diagram, Entry, Explanation, Highlight, Overlay, Part, Prose, Role, Scene, Span, Term,
};
use crate::grid::{Board, Puzzle, Rule};
use crate::render::drawing::Scheme;
use crate::render::svg;

/// An argument of no more moves than this is carried by its overview.
const MOST_MOVES_SUMMED_UP: usize = 3;
/// An explanation with more moves than this may run on to the next page.
const MOST_MOVES_TOGETHER: usize = 14;

/// The board as it stands, with its pencil marks or without.
pub fn diagram(puzzle: &Puzzle, board: &Board, marks: bool) -> Diagram {
    Diagram::new(puzzle, board, Overlay { marks, filter: None })
}

/// A picture, with a heading and words beside it. It is larger where marks are removed, because
/// the reader then has to follow an argument among them, and where there are sums to read.
pub fn illustrated(
    diagram: &Diagram,
    title: &str,
    headline: Markup,
    words: Markup,
    long: bool,
) -> Markup {
    let size = match diagram.board.shape().side() {
        ..=6 => "small",
        7..=9 => "medium",
        _ => "large",
    };
    let removes = |shown: &Highlight| matches!(shown, Highlight::Mark(_, Role::Removed));
    let is_detailed =
        diagram.picture.highlights.iter().any(removes) || diagram.variant().has(Rule::Killer);
    html! {
        section.worked.(size).detailed[is_detailed].long[long] {
            h2 { (title) " " span.headline { (headline) } }
            figure { (svg::draw(&Scene::new(diagram), svg::NAMED, title)) }
            div.words { (words) }
        }
    }
}

/// The overview under this title, then the moves of a long argument, and then `more`. The moves
/// have no pictures of their own here, so they are worded as without a grid.
pub fn section(title: &str, explanation: &Explanation, diagram: Diagram, more: Markup) -> Markup {
    let moves: Vec<_> =
        explanation.without_grid().filter(|entry| entry.part == Part::Move).collect();
    let text = html! {
        @for Entry { passage, part, .. } in explanation.overview() {
            p {
                @if *part == Part::Paragraph { b.label { (passage.label) } " " }
                (words(&passage.text))
            }
        }
        @if moves.len() > MOST_MOVES_SUMMED_UP && explanation.picture.labels != explanation.labels() {
            @for key in explanation.without_grid().take(1) { p.move { (key.passage.text.plain()) } }
        }
        @for Entry { passage, depth, .. } in moves.iter().filter(|_| moves.len() > MOST_MOVES_SUMMED_UP) {
            p.move style=[(*depth > 0).then(|| format!("--depth:{depth}"))] { (passage.text.plain()) }
        }
        (more)
    };
    let diagram = diagram.showing(&explanation.picture);
    let long = moves.len() > MOST_MOVES_TOGETHER;
    illustrated(&diagram, title, words(&explanation.headline), text, long)
}

/// Prose in its roles' colours, to be read beside its picture.
pub fn words(text: &Prose) -> Markup {
    let spelled = |span: &Span| match span.term {
        Term::House(_) => span.beside_grid().replace(' ', "\u{a0}"),
        _ => span.beside_grid(),
    };
    html! {
        @for run in text.spans().collect::<Vec<_>>().chunk_by(|a, b| a.role == b.role) {
            @let said: String = run.iter().map(spelled).collect();
            @if let Some(role) = run[0].role { b style={ "color:" (Scheme::PAPER.ink(role)) } { (said) } } @else { (said) }
        }
    }
}
