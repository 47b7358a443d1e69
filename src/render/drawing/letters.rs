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
        for piece in outline::pieces(group.cells) {
            placer.add(group.letter.to_string(), scheme.ink(group.role), piece);
        }
    }
    placer.letters
}

impl Placer<'_> {
    /// Writes it once, in whichever of the cells has the best place.
    fn add(&mut self, text: String, colour: Rgb, cells: CellSet) {
        let Some(first) = cells.first() else { return };
        let measures = self.brief.measures;
        let height = (measures.pitch * 0.19).max(measures.slot() * 0.7).round();
        let letter = PlacedLetter { text, colour, backing: Backing::Cell, height, at: Point::ZERO };
        let edge = Point::from(measures.pitch * 0.43) - letter.reach();
        let free = (PLACES.into_iter().cartesian_product(cells))
            .map(|(place, cell)| (cell, measures.centre(cell) + Point::from(place) * edge))
            .find(|&(cell, at)| self.is_free(cell, at, letter.radius()));
        self.letters.push(match free {
            Some((_, at)) => PlacedLetter { at, ..letter },
            None => PlacedLetter { at: self.on_the_line(first), backing: Backing::Patch, ..letter },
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
        let glyphs = self.glyphs.iter().filter(|glyph| glyph.cell == cell);
        let glyphs = glyphs.map(|glyph| (glyph.at, glyph.radius()));
        let letters = self.letters.iter().map(|letter| (letter.at, letter.radius()));
        glyphs.chain(letters).all(|(other, room)| at.distance_to(other) >= 0.85 * (radius + room))
    }
}

impl PlacedLetter {
    /// It covers marks, because in a corner it could be taken for a neighbour's.
    fn key(key: char, cell: Cell, Brief { measures, scheme, .. }: Brief) -> Self {
        Self {
            text: key.into(),
            colour: scheme.ink(Role::Pattern),
            backing: Backing::Key,
            height: (measures.pitch * 0.26).round(),
            at: measures.centre(cell),
        }
    }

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
                Figure::filled(square(self.at, self.height * 0.9), self.colour),
                text(scheme.ground),
            ],
        }
    }
}
