//! Finds the way for a line between two things on the grid: short, straight, and in plain sight.

use pathfinding::directed::astar::astar;
use ratatui::layout::{Direction, Margin, Offset, Position, Rect};

use super::canvas::{Canvas, Ground};

/// A character is about twice as tall as it is wide.
const STEP_ACROSS: u32 = 2;
const STEP_DOWN: u32 = 4;
const BEND: u32 = 14;
/// An arrowhead that turns the corner itself is not quite joined to its line.
const TURNED_HEAD: u32 = 26;
/// An upright arrowhead lies in the neighbouring cell, and seems to point at a digit that it touches.
const CROWDED_HEAD: u32 = 10;
/// A line starts behind a part of the argument, such as an arrowhead, only if it has no other way.
const BLOCKED_START: u32 = 200;
/// The further costs of a step, as multiples of the step.
const BEHIND_BYSTANDER: u32 = 2;
const BEHIND_SUBJECT: u32 = 14;
const BEHIND_IF_STRAIGHT: u32 = 1;
const ALONG_RULE: u32 = 2;
const ACROSS_LINE: u32 = 2;
const ALONG_LINE: u32 = 10;
/// How far a line may stray from the rectangle around its ends.
const DETOUR: Margin = Margin::new(4, 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Heading {
    const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn direction(self) -> Direction {
        match self {
            Self::Left | Self::Right => Direction::Horizontal,
            Self::Up | Self::Down => Direction::Vertical,
        }
    }

    fn from(self, at: Position) -> Position {
        at.offset(match self {
            Self::Left => Offset::new(-1, 0),
            Self::Right => Offset::new(1, 0),
            Self::Up => Offset::new(0, -1),
            Self::Down => Offset::new(0, 1),
        })
    }

    fn cost(self) -> u32 {
        if self.direction() == Direction::Horizontal { STEP_ACROSS } else { STEP_DOWN }
    }
}

/// How a line treats what lies in its way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Like a ruler laid across the grid.
    Straight,
    Dodging,
}

/// One character of a line, and the way in which the line enters it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinePiece {
    pub at: Position,
    pub heading: Heading,
}

/// The pieces from just outside `from` to just inside `to`. The last but one holds the arrowhead.
pub fn route(
    canvas: &Canvas,
    within: Rect,
    from: Rect,
    to: Rect,
    manner: Manner,
) -> Option<Vec<LinePiece>> {
    let obstacles = Obstacles {
        canvas,
        area: from.union(to).outer(DETOUR).intersection(within),
        from,
        to,
        manner,
    };
    let next = |piece: &Option<LinePiece>| {
        piece.map_or_else(|| obstacles.departures(), |piece| obstacles.onward(piece))
    };
    let estimate =
        |piece: &Option<LinePiece>| piece.map_or(0, |piece| obstacles.distance(piece.at));
    let arrived = |piece: &Option<LinePiece>| piece.is_some_and(|piece| to.contains(piece.at));
    let (pieces, _) = astar(&None, next, estimate, arrived)?;
    Some(pieces.into_iter().flatten().collect())
}

/// Whether a line can be told from those that are there already.
pub fn is_distinct(canvas: &Canvas, pieces: &[LinePiece]) -> bool {
    let is_hidden =
        |piece: &&LinePiece| canvas.ground(piece.at) == Ground::Line(piece.heading.direction());
    2 * pieces.iter().filter(is_hidden).count() < pieces.len()
}

/// Whether a line passes behind no other part of the argument, at which it would seem to start.
pub fn is_clear(canvas: &Canvas, pieces: &[LinePiece]) -> bool {
    pieces.iter().rev().skip(1).all(|piece| canvas.ground(piece.at) != Ground::Subject)
}

/// Whether a line neither crosses nor runs beside one that is there already.
pub fn is_apart(canvas: &Canvas, pieces: &[LinePiece]) -> bool {
    let near = |piece: &LinePiece| canvas.beside(piece.at).chain([canvas.ground(piece.at)]);
    !pieces.iter().flat_map(near).any(|ground| matches!(ground, Ground::Line(_)))
}

pub fn bends(pieces: &[LinePiece]) -> usize {
    pieces.windows(2).filter(|pair| pair[0].heading != pair[1].heading).count()
}

/// Whether a line is a lone arrowhead that turns, and so points from nowhere.
pub fn is_stub(pieces: &[LinePiece]) -> bool {
    matches!(pieces, [head, end] if head.heading != end.heading)
}

struct Obstacles<'a> {
    canvas: &'a Canvas<'a>,
    area: Rect,
    from: Rect,
    to: Rect,
    manner: Manner,
}

impl Obstacles<'_> {
    /// A line has to be seen to leave its start, and looks best leaving from the middle of a side.
    fn departures(&self) -> Vec<(Option<LinePiece>, u32)> {
        let pieces = self
            .from
            .positions()
            .flat_map(|at| Heading::ALL.map(|heading| LinePiece { at: heading.from(at), heading }));
        pieces
            .filter(|piece| self.area.contains(piece.at) && !self.to.contains(piece.at))
            .filter_map(|piece| {
                let hidden = match self.canvas.ground(piece.at) {
                    Ground::Subject => BLOCKED_START,
                    ground if ground.is_open() => 0,
                    _ => BEND,
                };
                Some((Some(piece), self.entering(piece)? + hidden + off_centre(piece, self.from)))
            })
            .collect()
    }

    fn onward(&self, here: LinePiece) -> Vec<(Option<LinePiece>, u32)> {
        let visible = self.canvas.ground(here.at).is_open();
        let onward = Heading::ALL.into_iter().filter_map(|heading| {
            let piece = LinePiece { at: heading.from(here.at), heading };
            let straight = heading == here.heading;
            let cost = match self.to.contains(piece.at) {
                _ if !straight && (!visible || heading.direction() == here.heading.direction()) => {
                    return None;
                }
                true if !visible => return None,
                true => {
                    heading.cost()
                        + off_centre(piece, self.to)
                        + if straight { 0 } else { TURNED_HEAD }
                        + if self.is_crowded(here.at, heading) { CROWDED_HEAD } else { 0 }
                }
                false => self.entering(piece)? + if straight { 0 } else { BEND },
            };
            Some((Some(piece), cost))
        });
        onward.collect()
    }

    fn is_crowded(&self, head: Position, heading: Heading) -> bool {
        heading.direction() == Direction::Vertical
            && self.canvas.beside(head).any(Ground::is_written)
    }

    fn entering(&self, LinePiece { at, heading }: LinePiece) -> Option<u32> {
        if !self.area.contains(at) || self.from.contains(at) {
            return None;
        }
        let further = match self.canvas.ground(at) {
            Ground::Free | Ground::Bead => 0,
            Ground::Rule(direction) if direction == heading.direction() => ALONG_RULE,
            Ground::Rule(_) => 0,
            Ground::Line(direction) if direction == heading.direction() => ALONG_LINE,
            Ground::Line(_) => ACROSS_LINE,
            Ground::Bystander | Ground::Digit | Ground::Subject
                if self.manner == Manner::Straight =>
            {
                BEHIND_IF_STRAIGHT
            }
            Ground::Bystander | Ground::Digit => BEHIND_BYSTANDER,
            Ground::Subject => BEHIND_SUBJECT,
        };
        Some(heading.cost() * (1 + further))
    }

    fn distance(&self, at: Position) -> u32 {
        let across = at.x.abs_diff(at.x.clamp(self.to.x, self.to.right() - 1));
        let down = at.y.abs_diff(at.y.clamp(self.to.y, self.to.bottom() - 1));
        u32::from(across) * STEP_ACROSS + u32::from(down) * STEP_DOWN
    }
}

/// How far from the middle of a large digit a level line meets it.
fn off_centre(piece: LinePiece, end: Rect) -> u32 {
    match piece.heading.direction() {
        Direction::Horizontal => STEP_DOWN * u32::from(piece.at.y.abs_diff(end.y + end.height / 2)),
        Direction::Vertical => 0,
    }
}
