//! The letters of cells and groups, and the other small signs, each where it covers no mark.

use itertools::Itertools;
use zeno::Point;

use super::figure::rectangle;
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

struct Placer<'a> {
    brief: Brief<'a>,
    glyphs: &'a [PlacedGlyph],
    letters: Vec<PlacedLetter>,
}

pub fn place(brief: Brief, glyphs: &[PlacedGlyph]) -> Vec<PlacedLetter> {
    let Brief { scene, scheme, .. } = brief;
    let mut placer = Placer { brief, glyphs, letters: Vec::new() };
    for (cell, face) in scene.faces() {
        let (text, colour) = match face.sign {
            Some(Sign::Was(digit)) => (format!("{}→", scene.symbols.show(digit)), scheme.grey(0.9)),
            Some(Sign::Coloured(colour)) => (colour.sign().into(), scheme.ink(Role::Group(colour))),
            Some(Sign::Conflict) => ("!".into(), scheme.ink(Role::Conflict)),
            Some(Sign::Key(key)) => {
                placer.letters.push(PlacedLetter::key(key, cell, brief));
                continue;
            }
            _ => continue,
        };
        placer.add(text, colour, cell.into());
    }
    for group in cells::groups(scene) {
        for piece in pieces(group.cells) {
            placer.add(group.letter.to_string(), scheme.ink(group.role), piece);
        }
    }
    placer.letters
}

impl Placer<'_> {
    /// Writes it once, in whichever of the cells has the best place.
    fn add(&mut self, text: String, colour: Rgb, cells: CellSet) {
        let Some(first) = cells.first() else { return };
        let Brief { measures, scheme, .. } = self.brief;
        let (tab, colour) = (scheme.tab(colour), colour.mixed(scheme.grey(1.0), 0.5));
        let height = (measures.pitch * 0.19).max(measures.slot() * 0.7).round();
        let letter = PlacedLetter { text, colour, tab, height, at: Point::ZERO };
        let edge =
            Point::from((measures.pitch / 2.0).floor() - measures.hairline()) - letter.reach();
        let free = (PLACES.into_iter().cartesian_product(cells))
            .map(|(place, cell)| (cell, measures.centre(cell) + Point::from(place) * edge))
            .find(|&(cell, at)| self.is_free(cell, at, letter.radius()));
        self.letters.push(match free {
            Some((_, at)) => PlacedLetter { at, ..letter },
            None => PlacedLetter { at: self.on_the_line(first), ..letter },
        });
    }

    /// The next place on the line above a cell that has no room inside.
    fn on_the_line(&self, cell: Cell) -> Point {
        let measures = self.brief.measures;
        let corner = measures.corner(cell.row(), cell.col());
        let is_there = |other: &&PlacedLetter| {
            other.at.y == corner.y && (0.0..measures.pitch).contains(&(other.at.x - corner.x))
        };
        let taken = self.letters.iter().filter(is_there).map(|other| 2.0 * other.radius());
        corner + Point::new(taken.sum(), 0.0)
    }

    fn is_free(&self, cell: Cell, at: Point, radius: f32) -> bool {
        // A tab may overlap the shape round a large digit, but never reaches the digit.
        let glyphs = self.glyphs.iter().filter(|glyph| glyph.cell == cell && !glyph.is_value());
        let glyphs = glyphs.map(|glyph| (glyph.at, glyph.radius()));
        let letters = self.letters.iter().map(|letter| (letter.at, letter.radius()));
        let sums = cages::captions(self.brief).map(|sum| (sum.at, sum.radius()));
        glyphs
            .chain(letters)
            .chain(sums)
            .all(|(other, room)| at.distance_to(other) >= 0.85 * (radius + room))
    }
}

impl PlacedLetter {
    /// It covers marks, because in a corner it could be taken for a neighbour's.
    fn key(key: char, cell: Cell, Brief { measures, scheme, .. }: Brief) -> Self {
        Self {
            text: key.into(),
            colour: scheme.ground,
            tab: scheme.ink(Role::Pattern),
            height: (measures.pitch * 0.26).round(),
            at: measures.centre(cell),
        }
    }

    /// Half the width and half the height of its tab.
    fn reach(&self) -> Point {
        let further = self.text.chars().count() as f32 - 1.0;
        Point::new(0.75 + 0.45 * further, 0.75) * self.height
    }

    /// How far from its middle other things have to stay.
    pub fn radius(&self) -> f32 {
        self.reach().x * 1.15
    }

    pub fn draw(&self) -> [Figure; 2] {
        let typeface = Typeface { height: self.height as u16, weight: 700 };
        [
            Figure::filled(rectangle(self.at, self.reach()), self.tab),
            Figure::text(&self.text, typeface, self.at, self.colour),
        ]
    }
}
