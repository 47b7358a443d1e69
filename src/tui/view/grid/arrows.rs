//! Draws a scene's edges as lines with arrowheads. A line passes behind digits, and hides none.

use std::collections::HashSet;

use itertools::Itertools;
use ratatui::layout::{Direction, Rect};

use super::canvas::{Canvas, Ground};
use super::cells::Anchors;
use super::routing::{self, Heading, LinePiece, Manner};
use super::{GridLayout, MarkLayout};
use crate::explain::{Arrow, EdgeKind, Ink, Scene};
use crate::grid::Candidate;
use crate::tui::theme::{Charset, Theme};

/// An arrow to a removed mark may go round only once the direct ones have their lines.
#[derive(Clone, Copy)]
enum Try {
    First,
    Second,
}

pub fn draw(
    scene: &Scene,
    grid: &GridLayout,
    anchors: &Anchors,
    theme: Theme,
    canvas: &mut Canvas,
) -> Vec<Arrow> {
    let anchor = |end: Candidate| -> Option<Rect> {
        anchors[end.cell.row() * scene.geometry.side() + end.cell.col()].or_else(|| grid.mark(end))
    };
    // The legend may lie on the bottom rule.
    let inside = grid.inside();
    let field = Rect { height: inside.height - u16::from(grid.bottom_rule().is_some()), ..inside };
    let (mut joined, mut drawn) = (Vec::new(), Vec::new());
    // The latest arrows are drawn over those of earlier moves.
    let mut faded = HashSet::new();
    // A link inside a box can go more than one way, so it leaves the straight ones their lines.
    let is_oblique = |Arrow { from, to, .. }: &Arrow| {
        from.cell.row() != to.cell.row() && from.cell.col() != to.cell.col()
    };
    let arrows = scene.arrows.iter().sorted_by_key(|arrow| (arrow.removes(), is_oblique(arrow)));
    // Marks that stand in place hem each other in, but their cells have room for a way round.
    let retried =
        arrows.clone().filter(|arrow| arrow.removes() && grid.cells == MarkLayout::InPlace);
    let tries = arrows.map(|arrow| (arrow, Try::First));
    for (arrow, attempt) in tries.chain(retried.map(|arrow| (arrow, Try::Second))) {
        let ends = anchor(arrow.from).zip(anchor(arrow.to));
        // Where a cell's marks share one anchor, two edges can come to the same line.
        let Some((from, to)) = ends.filter(|ends| !joined.contains(ends)) else { continue };
        let is_latest = matches!(arrow.ink, Ink::Latest(_));
        let Some(pieces) = way(scene, arrow, attempt, [from, to], grid, field, canvas) else {
            continue;
        };
        joined.push((from, to));
        drawn.push(*arrow);
        for (&LinePiece { at, heading }, next) in pieces.iter().tuple_windows() {
            if to.contains(next.at) {
                canvas.put(at, head(heading, next.heading), theme.line(arrow.ink), Ground::Subject);
            } else if is_seen(canvas.ground(at), heading) || (is_latest && faded.contains(&at)) {
                let is_level =
                    heading == next.heading && heading.direction() == Direction::Horizontal;
                let glyph = match is_level && canvas.beside(at).contains(&Ground::Digit) {
                    true => ' ',
                    false => stroke(arrow.kind, heading, next.heading, theme.charset),
                };
                canvas.put(at, glyph, theme.line(arrow.ink), Ground::Line(heading.direction()));
            } else {
                continue;
            }
            _ = if is_latest { faded.remove(&at) } else { faded.insert(at) };
        }
    }
    drawn
}

/// Where two lines cross, the upright one shows, as it has fewer pieces to spare.
fn is_seen(ground: Ground, heading: Heading) -> bool {
    let is_upright = heading.direction() == Direction::Vertical;
    ground.is_open() || (is_upright && ground == Ground::Line(Direction::Horizontal))
}

/// An arrow stands for a house that its ends share, so it keeps to that house if it can. A link that
/// would be hidden there goes round. An arrow to a removed mark, or a ray among letters, is left out
/// rather than drawn through another part of the argument.
fn way(
    scene: &Scene,
    arrow: &Arrow,
    attempt: Try,
    [from, to]: [Rect; 2],
    grid: &GridLayout,
    field: Rect,
    canvas: &Canvas,
) -> Option<Vec<LinePiece>> {
    let is_ray = arrow.kind == EdgeKind::Ray;
    let manner = if is_ray && !scene.has_letters() { Manner::Straight } else { Manner::Dodging };
    let route =
        |within: Rect, manner| routing::route(canvas, within.intersection(field), from, to, manner);
    let area = |house| {
        let cells = grid.geometry.cells_in(house).iter().map(|cell| grid.cell(cell));
        cells.reduce(Rect::union).unwrap_or_default()
    };
    let inside = |manner| {
        let houses = grid.geometry.houses_holding([arrow.from.cell, arrow.to.cell]);
        houses.filter_map(move |house| route(area(house), manner))
    };
    if arrow.removes() {
        let is_plain = |pieces: &[LinePiece]| match attempt {
            Try::First => routing::bends(pieces) <= 1,
            Try::Second => routing::bends(pieces) <= 2 && routing::is_apart(canvas, pieces),
        };
        return [Manner::Dodging, Manner::Straight].into_iter().flat_map(inside).find(|pieces| {
            is_plain(pieces) && routing::is_clear(canvas, pieces) && !routing::is_stub(pieces)
        });
    }
    let pieces = inside(manner)
        .find(|pieces| is_ray || routing::is_distinct(canvas, pieces))
        .or_else(|| route(field, manner))?;
    let is_hidden = manner == Manner::Dodging && !routing::is_clear(canvas, &pieces);
    let misleads = is_ray && (is_hidden || routing::is_stub(&pieces));
    (!misleads).then_some(pieces)
}

/// A short stretch of line, for the legend.
pub fn sample(kind: EdgeKind, charset: Charset) -> String {
    [stroke(kind, Heading::Right, Heading::Right, charset), head(Heading::Right, Heading::Right)]
        .iter()
        .collect()
}

/// A head that turns the corner itself shows where its line has come from.
fn head(entering: Heading, leaving: Heading) -> char {
    use Heading::{Down, Left, Right, Up};
    match (entering, leaving) {
        (Down, Left) => '↲',
        (Down, Right) => '↳',
        (Up, Left) => '↰',
        (Up, Right) => '↱',
        (_, Left) => '◀',
        (_, Right) => '▶',
        (_, Up) => '▲',
        (_, Down) => '▼',
    }
}

/// Solid for "one of these is true", and dashed for "not both".
fn stroke(kind: EdgeKind, entering: Heading, leaving: Heading, charset: Charset) -> char {
    use Heading::{Down, Left, Right, Up};
    let [level, upright, down_right, down_left, up_right, up_left] = match (kind, charset) {
        (EdgeKind::Strong, Charset::Unicode) => ['━', '┃', '┏', '┓', '┗', '┛'],
        (EdgeKind::Strong, Charset::Ascii) => ['=', '#', '+', '+', '+', '+'],
        (EdgeKind::Weak | EdgeKind::Ray, Charset::Unicode) => ['╌', '╎', '╭', '╮', '╰', '╯'],
        (EdgeKind::Weak | EdgeKind::Ray, Charset::Ascii) => ['~', ':', '+', '+', '+', '+'],
    };
    match (entering, leaving) {
        (Left, Down) | (Up, Right) => down_right,
        (Right, Down) | (Up, Left) => down_left,
        (Left, Up) | (Down, Right) => up_right,
        (Right, Up) | (Down, Left) => up_left,
        _ if entering.direction() == Direction::Horizontal => level,
        _ => upright,
    }
}
