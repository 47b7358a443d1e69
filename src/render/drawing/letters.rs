//! The letters of cells and groups, and the other small signs, each where it covers no mark.

use itertools::Itertools;
use zeno::Point;

use super::figure::{circle, square};
use super::glyphs::PlacedGlyph;
use super::{Brief, Figure, Rgb, Typeface, cells, outline};
use crate::explain::{Role, Sign};
use crate::grid::{Cell, CellSet};

/// The places in a cell, the best first: its corners, and then the middles of its sides.
const PLACES: [(i32, i32); 8] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1)];

/// What lies behind a letter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Backing {
    Cell,
    /// A patch of the ground, where it has to stand on the grid's lines.
    Patch,
    Key,
}

pub struct PlacedLetter {
    text: String,
    colour: Rgb,
    backing: Backing,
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
        let (text, colour, backing) = match face.sign {
            Some(Sign::Was(digit)) => {
                (format!("{}→", scene.symbols.show(digit)), scheme.grey(0.9), Backing::Cell)
            }
            Some(Sign::Coloured(colour)) => {
                (colour.sign().into(), scheme.ink(Role::Group(colour)), Backing::Cell)
            }
            Some(Sign::Key(key)) => (key.into(), scheme.ink(Role::Pattern), Backing::Key),
            Some(Sign::Conflict) => ("!".into(), scheme.ink(Role::Conflict), Backing::Cell),
            _ => continue,
        };
        placer.add(text, colour, backing, cell.into());
    }
    for group in cells::groups(scene) {
        for piece in outline::pieces(group.cells) {
            placer.add(group.letter.to_string(), scheme.ink(group.role), Backing::Cell, piece);
        }
    }
    placer.letters
}

impl Placer<'_> {
    /// Writes it once, in whichever of the cells has the best place.
    fn add(&mut self, text: String, colour: Rgb, backing: Backing, cells: CellSet) {
        let measures = self.brief.measures;
        let height = (measures.pitch * 0.19).max(measures.slot() * 0.7).round();
        let mut letter = PlacedLetter { text, colour, backing, height, at: Point::ZERO };
        let edge = Point::from(measures.pitch * 0.44) - letter.reach();
        let places = PLACES.into_iter().cartesian_product(cells);
        let free = places
            .map(|(place, cell)| (cell, measures.centre(cell) + Point::from(place) * edge))
            .find(|&(cell, at)| self.is_free(cell, at, letter.radius()));
        letter.at = match (free, cells.first()) {
            (Some((_, at)), _) => at,
            (None, Some(cell)) => {
                letter.backing = if backing == Backing::Key { backing } else { Backing::Patch };
                let corner = measures.corner(cell.row(), cell.col());
                let taken = self.letters.iter().filter(|other| {
                    other.at.y == corner.y
                        && (0.0..measures.pitch).contains(&(other.at.x - corner.x))
                });
                corner + Point::new(taken.map(|other| 2.0 * other.radius()).sum(), 0.0)
            }
            (None, None) => return,
        };
        self.letters.push(letter);
    }

    fn is_free(&self, cell: Cell, at: Point, radius: f32) -> bool {
        let glyphs = self.glyphs.iter().filter(|glyph| glyph.cell == cell);
        let glyphs = glyphs.map(|glyph| (glyph.at, glyph.radius()));
        let letters = self.letters.iter().map(|letter| (letter.at, letter.radius()));
        glyphs.chain(letters).all(|(other, room)| at.distance_to(other) >= 0.85 * (radius + room))
    }
}

impl PlacedLetter {
    /// Half its width and half its height.
    fn reach(&self) -> Point {
        Point::new(0.48 * self.text.chars().count() as f32, 0.5) * self.height
    }

    /// How far from its middle other things have to stay.
    pub fn radius(&self) -> f32 {
        self.reach().length()
    }

    pub fn draw(&self, Brief { scheme, .. }: Brief) -> Vec<Figure> {
        let typeface = Typeface { height: self.height as u16, weight: 700 };
        let text = |colour| Figure::text(&self.text, typeface, self.at, colour);
        match self.backing {
            Backing::Cell => vec![text(self.colour)],
            Backing::Patch => vec![
                Figure::filled(circle(self.at, self.radius() * 1.1), scheme.ground),
                text(self.colour),
            ],
            Backing::Key => vec![
                Figure::filled(square(self.at, self.height * 0.85), self.colour),
                text(scheme.ground),
            ],
        }
    }
}
