//! Finds the way for a line between two things on the grid: short, straight, and in plain sight.

use pathfinding::directed::astar::astar;
use ratatui::layout::{Direction, Margin, Offset, Position, Rect};

use super::canvas::{Ground, Terrain};

/// A character is about twice as tall as it is wide.
const STEP_ACROSS: u32 = 2;
const STEP_DOWN: u32 = 4;
const BEND: u32 = 14;
/// An upright arrowhead lies in the neighbouring cell, and seems to point at a digit that it touches.
const CROWDED_HEAD: u32 = 10;
/// The further costs of a step, as multiples of the step.
const BEHIND_BYSTANDER: u32 = 1;
const ALONG_RULE: u32 = 2;
const ACROSS_LINE: u32 = 2;
/// How far a line may stray from the rectangle around its ends.
const DETOUR: Margin = Margin::new(8, 3);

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

    fn cost(self) -> u32 {
        if self.direction() == Direction::Horizontal { STEP_ACROSS } else { STEP_DOWN }
    }
}

/// One character of a line, and the way in which the line enters it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinePiece {
    pub at: Position,
    pub heading: Heading,
}

impl LinePiece {
    pub fn next(self, heading: Heading) -> Self {
        let (x, y) = [(-1, 0), (1, 0), (0, -1), (0, 1)][heading as usize];
        Self { at: self.at.offset(Offset::new(x, y)), heading }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Start,
    /// With the bends so far.
    Shaft(LinePiece, u8),
    Head(LinePiece),
}

/// The two ends of a line, and what lies in its way.
pub struct Course<'a> {
    pub ground: &'a Terrain,
    pub within: Rect,
    /// The other cells of the argument, at which the line would seem to end.
    pub barred: &'a [Rect],
    pub from: Rect,
    pub to: Rect,
    pub most_bends: u8,
}

impl Course<'_> {
    /// The pieces from just outside `from` to the head, just outside `to`. The first and the last
    /// two are in sight, so the line is seen to leave, and the head is never alone.
    pub fn route(&self) -> Option<Vec<LinePiece>> {
        let next = |stage: &Stage| match *stage {
            Stage::Start => self.departures(),
            Stage::Shaft(piece, bends) => self.onward(piece, bends),
            Stage::Head(_) => Vec::new(),
        };
        let estimate = |stage: &Stage| match stage {
            Stage::Shaft(piece, _) => self.distance(piece.at).saturating_sub(STEP_DOWN),
            Stage::Start | Stage::Head(_) => 0,
        };
        let (stages, _) = astar(&Stage::Start, next, estimate, |at| matches!(at, Stage::Head(_)))?;
        let piece = |stage| match stage {
            Stage::Start => None,
            Stage::Shaft(piece, _) | Stage::Head(piece) => Some(piece),
        };
        Some(stages.into_iter().filter_map(piece).collect())
    }

    /// A line looks best leaving from the middle of a side.
    fn departures(&self) -> Vec<(Stage, u32)> {
        let departure = |piece| {
            let cost = self.entering(piece)? + off_centre(piece, self.from);
            self.ground.at(piece.at).is_open().then_some((Stage::Shaft(piece, 0), cost))
        };
        departures(self.from).filter_map(departure).collect()
    }

    fn onward(&self, here: LinePiece, bends: u8) -> Vec<(Stage, u32)> {
        let is_visible = self.ground.at(here.at).is_open();
        let mut onward = Vec::new();
        for heading in Heading::ALL {
            let turns = heading != here.heading;
            let can_turn = is_visible && bends < self.most_bends;
            if turns && (!can_turn || heading.direction() == here.heading.direction()) {
                continue;
            }
            let piece = here.next(heading);
            let Some(cost) = self.entering(piece) else { continue };
            let cost = cost + if turns { BEND } else { 0 };
            onward.push((Stage::Shaft(piece, bends + u8::from(turns)), cost));
            if is_visible
                && self.ground.at(piece.at).is_open()
                && self.to.contains(piece.next(heading).at)
            {
                let is_crowded = heading.direction() == Direction::Vertical
                    && self.ground.beside(piece.at).any(Ground::is_written);
                let crowding = if is_crowded { CROWDED_HEAD } else { 0 };
                onward.push((Stage::Head(piece), cost + off_centre(piece, self.to) + crowding));
            }
        }
        onward
    }

    fn entering(&self, LinePiece { at, heading }: LinePiece) -> Option<u32> {
        let area = self.from.union(self.to).outer(DETOUR).intersection(self.within);
        let mut closed = self.barred.iter().chain([&self.from, &self.to]);
        if !area.contains(at) || closed.any(|rect| rect.contains(at)) {
            return None;
        }
        let further = match self.ground.at(at) {
            Ground::Subject => return None,
            Ground::Line(direction) if direction == heading.direction() => return None,
            Ground::Line(_) => ACROSS_LINE,
            Ground::Rule(direction) if direction == heading.direction() => ALONG_RULE,
            Ground::Free | Ground::Rule(_) => 0,
            Ground::Bystander | Ground::Digit => BEHIND_BYSTANDER,
        };
        Some(heading.cost() * (1 + further))
    }

    fn distance(&self, at: Position) -> u32 {
        let across = at.x.abs_diff(at.x.clamp(self.to.x, self.to.right() - 1));
        let down = at.y.abs_diff(at.y.clamp(self.to.y, self.to.bottom() - 1));
        u32::from(across) * STEP_ACROSS + u32::from(down) * STEP_DOWN
    }
}

/// The pieces with which a line may leave one of these characters.
pub fn departures(from: Rect) -> impl Iterator<Item = LinePiece> {
    let leave = |at| Heading::ALL.map(|heading| LinePiece { at, heading }.next(heading));
    from.positions().flat_map(leave)
}

/// How far from the middle of a large digit a level line meets it.
fn off_centre(piece: LinePiece, end: Rect) -> u32 {
    match piece.heading.direction() {
        Direction::Horizontal => STEP_DOWN * u32::from(piece.at.y.abs_diff(end.y + end.height / 2)),
        Direction::Vertical => 0,
    }
}
