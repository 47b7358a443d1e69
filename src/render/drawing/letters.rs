//! The letters of cells and groups, and the other small signs, each where it covers no mark.

use itertools::iproduct;
use zeno::Point;

use super::figure::{Room, rectangle};
use super::glyphs::PlacedGlyph;
use super::{Brief, Figure, Rgb, Typeface, cages, cells};
use crate::explain::{Role, Sign, pieces};
use crate::grid::{Cell, CellSet};

/// The places in a cell, the best first: its corners, and then the middles of its sides.
const PLACES: [(i32, i32); 8] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1)];

/// It stands on a tab, which tells it from the marks.
pub struct PlacedLetter {
    text: String,
    colour: Rgb,
    tab: Rgb,
    height: f32,
    pub at: Point,
}

pub fn place(brief: Brief, glyphs: &[PlacedGlyph]) -> Vec<PlacedLetter> {
    let Brief { scene, scheme, .. } = brief;
    let mut letters = Vec::new();
    for (cell, face) in scene.faces() {
        let beside = |text, colour| {
            PlacedLetter::new(text, colour, brief).among(cell.into(), brief, glyphs, &letters)
        };
        letters.push(match face.sign {
            Some(Sign::Was(digit)) => {
                beside(format!("{}→", scene.symbols.show(digit)), scheme.grey(0.9))
            }
            Some(Sign::Coloured(it)) => beside(it.sign().into(), scheme.ink(Role::Group(it))),
            Some(Sign::Conflict) => beside("!".into(), scheme.ink(Role::Conflict)),
            Some(Sign::Key(key)) => PlacedLetter::key(key, cell, brief),
            Some(Sign::Blocked) | None => continue,
        });
    }
    for group in cells::groups(scene) {
        for piece in pieces(group.cells) {
            let letter = PlacedLetter::new(group.letter.to_string(), scheme.ink(group.role), brief);
            letters.push(letter.among(piece, brief, glyphs, &letters));
        }
    }
    letters
}

impl PlacedLetter {
    fn new(text: String, colour: Rgb, Brief { measures, scheme, .. }: Brief) -> Self {
        let (tab, colour) = (scheme.tab(colour), colour.mixed(scheme.grey(1.0), 0.5));
        let height = (measures.pitch * 0.19).max(measures.slot() * 0.7).round();
        Self { text, colour, tab, height, at: Point::ZERO }
    }

    /// It covers marks, because in a corner it could be taken for a neighbour's.
    fn key(key: char, cell: Cell, Brief { measures, scheme, .. }: Brief) -> Self {
        let (height, at) = ((measures.pitch * 0.26).round(), measures.centre(cell));
        Self { text: key.into(), colour: scheme.ground, tab: scheme.ink(Role::Pattern), height, at }
    }

    /// Moves it to the best free place of these cells, or else to the line above the first.
    fn among(self, cells: CellSet, brief: Brief, glyphs: &[PlacedGlyph], others: &[Self]) -> Self {
        let (measures, radius) = (brief.measures, self.room().radius);
        let is_free = |&(cell, at): &(Cell, Point)| {
            // A tab may overlap the shape round a large digit, but never reaches the digit.
            let marks = glyphs.iter().filter(|glyph| glyph.cell == cell && !glyph.is_value());
            let rooms = marks.map(PlacedGlyph::room).chain(others.iter().map(Self::room));
            let is_clear = |it: Room| at.distance_to(it.at) >= 0.85 * (radius + it.radius);
            rooms.chain(cages::rooms(brief)).all(is_clear)
        };
        let edge = Point::from((measures.pitch / 2.0).floor() - measures.hairline()) - self.reach();
        let mut places = iproduct!(PLACES, cells)
            .map(|(place, cell)| (cell, measures.centre(cell) + Point::from(place) * edge));
        let on_the_line = cells.first().map(|cell| {
            let corner = measures.corner(cell.row(), cell.col());
            let is_there = |Room { at, .. }: &Room| {
                at.y == corner.y && (0.0..measures.pitch).contains(&(at.x - corner.x))
            };
            let taken = others.iter().map(Self::room).filter(is_there).map(|it| 2.0 * it.radius);
            corner + Point::new(taken.sum(), 0.0)
        });
        Self { at: places.find(is_free).map(|it| it.1).or(on_the_line).unwrap_or_default(), ..self }
    }

    /// Half the width and half the height of its tab.
    fn reach(&self) -> Point {
        let further = self.text.chars().count() as f32 - 1.0;
        Point::new(0.75 + 0.45 * further, 0.75) * self.height
    }

    pub fn room(&self) -> Room {
        Room { at: self.at, radius: self.reach().x * 1.15 }
    }

    pub fn draw(&self) -> [Figure; 2] {
        let typeface = Typeface { height: self.height as u16, weight: 700 };
        [
            Figure::filled(rectangle(self.at, self.reach()), self.tab),
            Figure::text(&self.text, typeface, self.at, self.colour),
        ]
    }
}
