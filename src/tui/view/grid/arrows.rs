//! Draws a scene's links as lines with heads. A line passes behind digits, and hides none.

use itertools::Itertools;
use ratatui::layout::{Direction, Margin, Position, Rect};

use super::canvas::{Canvas, Ground};
use super::cells::Anchors;
use super::routing::{Course, Heading, LinePiece};
use super::{GridLayout, MarkLayout};
use crate::explain::{Arrow, EdgeKind, Scene};
use crate::grid::{Candidate, Cell};
use crate::tui::theme::{Charset, Palette, Theme};

/// Draws them all or, where one has no clean way, none. A missing arrow would look like a mistake,
/// and the letters give the order of the links anyway.
pub fn draw(
    scene: &Scene,
    grid: &GridLayout,
    anchors: &Anchors,
    theme: Theme,
    canvas: &mut Canvas,
) {
    let anchor = |end: Candidate| {
        let own = anchors[end.cell.row() * scene.shape.side() + end.cell.col()];
        // A mark in its place may have a sign on each side.
        let with_signs = |mut place: Rect| {
            let is_signed = |x| canvas.terrain.at(Position::new(x, place.y)) == Ground::Subject;
            let [left, right] = [place.x - 1, place.right()].map(|x| u16::from(is_signed(x)));
            (place.x, place.width) = (place.x - left, place.width + left + right);
            place
        };
        own.or_else(|| grid.mark(end).map(with_signs)).unwrap_or_else(|| grid.centre(end.cell, 1))
    };
    // A link inside a box can go more than one way, so it leaves the straight ones their lines.
    let is_oblique = |Arrow { from, to, .. }: &&Arrow| {
        from.cell.row() != to.cell.row() && from.cell.col() != to.cell.col()
    };
    let arrows =
        scene.arrows.iter().filter(|arrow| arrow.kind != EdgeKind::Ray).sorted_by_key(is_oblique);
    let (mut ground, mut lines) = (canvas.terrain.clone(), Vec::new());
    // Where a cell's marks share one anchor, two arrows can come to the same line.
    for arrow in arrows.unique_by(|arrow| [anchor(arrow.from), anchor(arrow.to)]) {
        let ends = [arrow.from.cell, arrow.to.cell];
        let others = scene.faces().filter(|(cell, face)| face.is_subject() && !ends.contains(cell));
        let barred = others.map(|(cell, _)| grid.cell(cell)).collect_vec();
        let (from, to) = (anchor(arrow.from), anchor(arrow.to));
        // Among cells of one line, several small hooks make a tangle.
        let is_cramped = grid.cells != MarkLayout::InPlace && scene.arrows.len() > 1;
        let most_bends =
            match [Cell::row, Cell::col].map(|line| line(ends[0]).abs_diff(line(ends[1]))) {
                [0..=2, 0..=1] if is_cramped => 0,
                [0..=2, 2] if is_cramped => 1,
                _ => 2,
            };
        let route = |within| {
            Course { ground: &ground, within, barred: &barred, from, to, most_bends }.route()
        };
        // An arrow stands for a house that its ends share, so it keeps to that house if it can.
        let area = |house| {
            let cells = scene.rules.cells_in(house).iter().map(|cell| grid.cell(cell));
            cells.reduce(Rect::union).unwrap_or_default()
        };
        let houses = || scene.rules.houses_holding(ends).map(area);
        let fringed = |area: Rect| {
            area.outer(Margin::new(1, 1)).intersection(grid.inside().inner(Margin::new(1, 1)))
        };
        let mut areas = houses().chain(houses().map(fringed));
        let Some(pieces) = areas.find_map(route) else { return };
        let visible = strokes(&pieces, arrow.kind, theme)
            .filter(|(piece, _)| ground.shows_line(piece.at, piece.heading.direction()))
            .collect_vec();
        for (piece, _) in &visible {
            ground.occupy(piece.area(), Ground::Line(piece.heading.direction()));
        }
        pieces.last().into_iter().for_each(|head| ground.occupy(head.area(), Ground::Subject));
        lines.extend(visible);
    }
    for (LinePiece { at, heading }, glyph) in lines {
        // A level line that touched a digit would seem to strike it out.
        let is_level = matches!(glyph, '─' | '━' | '╌' | '~' | '=');
        let touches = is_level && canvas.terrain.beside(at).contains(&Ground::Digit);
        let glyph = if touches { ' ' } else { glyph };
        canvas.put(at, glyph, theme.line(), Ground::Line(heading.direction()));
    }
}

/// Each piece with its character. The last is the head.
fn strokes(
    pieces: &[LinePiece],
    kind: EdgeKind,
    theme: Theme,
) -> impl Iterator<Item = (LinePiece, char)> {
    let shaft = pieces.iter().tuple_windows();
    let shaft =
        shaft.map(move |(piece, next)| (*piece, stroke(kind, piece.heading, next.heading, theme)));
    shaft.chain(pieces.last().map(|&last| (last, head(last.heading))))
}

fn head(heading: Heading) -> char {
    match heading {
        Heading::Left => '◀',
        Heading::Right => '▶',
        Heading::Up => '▲',
        Heading::Down => '▼',
    }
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
