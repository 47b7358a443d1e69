//! Draws a scene's links as lines with heads. A line passes behind digits, and hides none.

use itertools::Itertools;
use ratatui::layout::{Direction, Margin, Position, Rect};

use super::GridLayout;
use super::canvas::{Canvas, Ground, Terrain};
use super::cells::Anchors;
use super::routing::{Course, Heading, LinePiece, departures};
use crate::explain::{Arrow, EdgeKind, Scene};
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

struct Router<'a> {
    scene: &'a Scene,
    grid: &'a GridLayout,
    theme: Theme,
}

/// Draws them all or, where one has no way, none. A missing arrow would look like a mistake, and
/// the letters give the order of the links anyway.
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
    let links = arrows.map(|&arrow| Link { arrow, from: anchor(arrow.from), to: anchor(arrow.to) });
    // Where a cell's marks share one anchor, two arrows can come to the same line.
    let links = links.unique_by(|link| [link.from, link.to]).collect();
    let lines = Router { scene, grid, theme }.lines(links, &canvas.terrain);
    for (LinePiece { at, heading }, glyph) in lines.into_iter().flatten() {
        // A level line that touched a digit would seem to strike it out.
        let is_level = matches!(glyph, '─' | '━' | '╌' | '~' | '=');
        let touches = is_level && canvas.terrain.beside(at).contains(&Ground::Digit);
        let glyph = if touches { ' ' } else { glyph };
        canvas.put(at, glyph, theme.line(), Ground::Line(heading.direction()));
    }
}

impl Router<'_> {
    /// A link whose way the others have blocked goes first at the next try.
    fn lines(&self, mut links: Vec<Link>, terrain: &Terrain) -> Option<Vec<(LinePiece, char)>> {
        for _ in 0..links.len() {
            let (mut ground, mut lines) = (terrain.clone(), Vec::new());
            let mut lay = |link| self.lay(link, &mut ground).map(|line| lines.extend(line));
            match links.iter().position(|link| lay(link).is_none()) {
                None => return Some(lines),
                Some(0) => break,
                Some(blocked) => links[..=blocked].rotate_right(1),
            }
        }
        None
    }

    /// The characters of a link that can be seen. They take their places on the ground.
    fn lay(&self, link: &Link, ground: &mut Terrain) -> Option<Vec<(LinePiece, char)>> {
        let line = |pieces: Vec<_>| strokes(&pieces, link.arrow.kind, self.theme).collect_vec();
        let (near, far) = self.areas(link);
        let mut pieces = (self.route(link, ground, &near, 2).map(line))
            .or_else(|| Some(vec![stub(link, ground)?]))
            .or_else(|| self.route(link, ground, &[far], MOST_BENDS).map(line))?;
        pieces.retain(|(piece, _)| ground.shows_line(piece.at, piece.heading.direction()));
        for (piece, _) in &pieces {
            ground.occupy(piece.area(), Ground::Line(piece.heading.direction()));
        }
        ground.occupy(pieces.last()?.0.area(), Ground::Subject);
        Some(pieces)
    }

    /// An arrow stands for a house that its ends share, so it keeps to that house if it can, or to
    /// its fringe. Failing those it has the whole grid.
    fn areas(&self, Link { arrow, .. }: &Link) -> (Vec<Rect>, Rect) {
        let Self { scene, grid, .. } = *self;
        let area = |house| {
            let cells = scene.rules.cells_in(house).iter().map(|cell| grid.cell(cell));
            cells.reduce(Rect::union).unwrap_or_default()
        };
        let houses = || scene.rules.houses_holding([arrow.from.cell, arrow.to.cell]).map(area);
        let fringed = |area: Rect| {
            area.outer(Margin::new(1, 1)).intersection(grid.inside().inner(Margin::new(1, 1)))
        };
        (houses().chain(houses().map(fringed)).collect(), grid.inside())
    }

    /// The way through the first of the areas that has one.
    fn route(
        &self,
        &Link { arrow, from, to }: &Link,
        ground: &Terrain,
        areas: &[Rect],
        most_bends: u8,
    ) -> Option<Vec<LinePiece>> {
        let ends = [arrow.from.cell, arrow.to.cell];
        let others =
            self.scene.faces().filter(|(cell, face)| face.is_subject() && !ends.contains(cell));
        let barred = &others.map(|(cell, _)| self.grid.cell(cell)).collect_vec();
        areas
            .iter()
            .find_map(|&within| Course { ground, within, barred, from, to, most_bends }.route())
    }
}

/// A whole arrow in one character, for ends that have only that much room between them.
fn stub(&Link { from, to, .. }: &Link, ground: &Terrain) -> Option<(LinePiece, char)> {
    let lies_between = |piece: &LinePiece| {
        ground.at(piece.at).is_open() && to.contains(piece.next(piece.heading).at)
    };
    let piece = departures(from).find(lies_between)?;
    Some((piece, ['←', '→', '↑', '↓'][piece.heading as usize]))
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
