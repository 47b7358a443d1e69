//! Draws a scene's links as lines with heads. A line passes behind digits, and hides none.

use itertools::Itertools;
use ratatui::layout::{Direction, Margin, Position, Rect};

use super::Brief;
use super::canvas::{Canvas, Ground, Terrain};
use super::routing::{Course, Heading, LinePiece, departures};
use crate::explain::{Arrow, EdgeKind};
use crate::grid::Candidate;
use crate::tui::theme::{Charset, Palette, Theme};

/// A line with more bends is hard to follow.
const MOST_BENDS: u8 = 3;

/// An arrow, with the stretches of the screen that it joins.
#[derive(Clone, Copy)]
struct Link {
    arrow: Arrow,
    from: Rect,
    to: Rect,
}

/// The pieces of some lines, each with its character.
type Strokes = Vec<(LinePiece, char)>;

/// Draws them all or, where one has no way, none. A missing arrow would look like a mistake, and
/// the letters give the order of the links anyway. Each cell has an anchor, unless its marks do.
pub fn draw(brief: Brief, anchors: &[Option<Rect>], canvas: &mut Canvas) {
    let Brief { scene, grid, theme } = brief;
    let anchor = |end: Candidate| {
        anchors[end.cell.row() * scene.shape.side() + end.cell.col()].unwrap_or_else(|| {
            // A mark in its place may have a sign on each side.
            let place = grid.mark(end);
            let is_signed = |x| canvas.terrain.at(Position::new(x, place.y)) == Ground::Subject;
            let [left, right] = [place.x - 1, place.right()].map(|x| u16::from(is_signed(x)));
            Rect { x: place.x - left, width: place.width + left + right, ..place }
        })
    };
    // A link inside a box can go more than one way, so it leaves the straight ones their lines.
    let is_oblique = |Arrow { from, to, .. }: &&Arrow| {
        from.cell.row() != to.cell.row() && from.cell.col() != to.cell.col()
    };
    let arrows =
        scene.arrows.iter().filter(|arrow| arrow.kind != EdgeKind::Ray).sorted_by_key(is_oblique);
    let links = arrows.map(|&arrow| Link { arrow, from: anchor(arrow.from), to: anchor(arrow.to) });
    // Where a cell's marks share one anchor, two arrows can come to the same line.
    let links = links.unique_by(|link| [link.from, link.to]).collect();
    for (LinePiece { at, heading }, glyph) in lay_all(brief, links, &canvas.terrain) {
        // A level line that touched a digit would seem to strike it out.
        let is_level = matches!(glyph, '─' | '━' | '╌' | '~' | '=');
        let touches = is_level && canvas.terrain.beside(at).contains(&Ground::Digit);
        let glyph = if touches { ' ' } else { glyph };
        canvas.put(at, glyph, theme.line(), Ground::Line(heading.direction()));
    }
}

/// A link whose way the others have blocked goes first at the next try.
fn lay_all(brief: Brief, mut links: Vec<Link>, terrain: &Terrain) -> Strokes {
    for _ in 0..links.len() {
        let (mut ground, mut lines) = (terrain.clone(), Vec::new());
        let mut lay = |&link| lay(brief, link, &mut ground).map(|line| lines.extend(line));
        match links.iter().position(|link| lay(link).is_none()) {
            None => return lines,
            Some(0) => break,
            Some(blocked) => links[..=blocked].rotate_right(1),
        }
    }
    Vec::new()
}

/// The characters of a link that can be seen. They take their places on the ground.
fn lay(Brief { scene, grid, theme }: Brief, link: Link, ground: &mut Terrain) -> Option<Strokes> {
    let (Link { arrow, from, to }, ends) = (link, [link.arrow.from.cell, link.arrow.to.cell]);
    let others = scene.faces().filter(|(cell, face)| face.is_subject() && !ends.contains(cell));
    let barred = &others.map(|(cell, _)| grid.cell(cell)).collect_vec();
    let route = |within, most_bends| {
        let pieces = Course { ground, within, barred, from, to, most_bends }.route()?;
        Some(strokes(&pieces, arrow.kind, theme))
    };
    // An arrow stands for a house that its ends share, so it keeps to that house if it can, or to
    // its fringe. Failing those it has the whole grid.
    let houses =
        || scene.rules.houses_holding(ends).map(|it| grid.around(scene.rules.cells_in(it)));
    let one = Margin::new(1, 1);
    let fringed = houses().map(|area| area.outer(one).intersection(grid.inside().inner(one)));
    let mut pieces = (houses().chain(fringed).find_map(|within| route(within, 2)))
        .or_else(|| Some(vec![stub(&link, ground)?]))
        .or_else(|| route(grid.inside(), MOST_BENDS))?;
    pieces.retain(|(piece, _)| ground.shows_line(piece.at, piece.heading.direction()));
    for (piece, _) in &pieces {
        ground.occupy(piece.at, Ground::Line(piece.heading.direction()));
    }
    ground.occupy(pieces.last()?.0.at, Ground::Subject);
    Some(pieces)
}

/// A whole arrow in one character, for ends that have only that much room between them.
fn stub(&Link { from, to, .. }: &Link, ground: &Terrain) -> Option<(LinePiece, char)> {
    let lies_between = |piece: &LinePiece| {
        ground.at(piece.at).is_open() && to.contains(piece.next(piece.heading).at)
    };
    let piece = departures(from).find(lies_between)?;
    Some((piece, ['←', '→', '↑', '↓'][piece.heading as usize]))
}

/// The last is the head.
fn strokes(pieces: &[LinePiece], kind: EdgeKind, theme: Theme) -> Strokes {
    let shaft = pieces.iter().tuple_windows();
    let shaft = shaft.map(|(&it, next)| (it, stroke(kind, it.heading, next.heading, theme)));
    let head = pieces.last().map(|&last| (last, ['◀', '▶', '▲', '▼'][last.heading as usize]));
    shaft.chain(head).collect()
}

/// Heavy for "one of these is true", and light for "not both".
fn stroke(kind: EdgeKind, entering: Heading, leaving: Heading, theme: Theme) -> char {
    use Heading::{Down, Left, Right, Up};
    let [level, upright, down_right, down_left, up_right, up_left] = match (kind, theme.charset) {
        (EdgeKind::Strong, Charset::Ascii) => ['=', '#', '+', '+', '+', '+'],
        (_, Charset::Ascii) => ['~', ':', '+', '+', '+', '+'],
        (EdgeKind::Strong, _) => ['━', '┃', '┏', '┓', '┗', '┛'],
        // Without colour a light line would pass for a rule.
        _ if theme.palette == Palette::Mono => ['╌', '╎', '╭', '╮', '╰', '╯'],
        _ => ['─', '│', '╭', '╮', '╰', '╯'],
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
