//! Digits and marks, each in the shape that says what it is to the argument.

use zeno::Point;

use super::figure::{circle, square, through};
use super::{Brief, Figure, Pen, Rgb, Typeface, cells};
use crate::explain::{Face, Glyph, Ink, Origin, Role, Shape};
use crate::grid::{Candidate, Cell};

/// How large a glyph is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stature {
    /// In its own place among the cell's marks.
    Mark,
    /// In the middle of the cell, where only one digit's marks are shown.
    Solo,
    Value(Origin),
}

/// A glyph, where it stands.
pub struct PlacedGlyph {
    pub cell: Cell,
    pub glyph: Glyph,
    stature: Stature,
    pub at: Point,
    /// The height of its symbol.
    height: f32,
    /// How far a shape round it reaches.
    reach: f32,
}

pub fn place(brief: Brief) -> Vec<PlacedGlyph> {
    let in_cell = |(cell, face): (Cell, &Face)| {
        // A digit that the step places is as large as it is about to be.
        let placed = face.marks.iter().find(|mark| mark.ink == Ink::Latest(Role::Placed));
        let is_solo = brief.scene.solo.is_some() && face.marks.len() == 1;
        let (glyphs, stature) = match (&face.value, placed) {
            (Some(value), _) => (std::slice::from_ref(value), Stature::Value(face.origin)),
            (None, Some(mark)) => (std::slice::from_ref(mark), Stature::Value(Origin::Deduced)),
            (None, None) => (&face.marks[..], if is_solo { Stature::Solo } else { Stature::Mark }),
        };
        glyphs
            .iter()
            .map(|&glyph| PlacedGlyph::new(cell, glyph, stature, brief))
            .collect::<Vec<_>>()
    };
    brief.scene.faces().flat_map(in_cell).collect()
}

impl PlacedGlyph {
    fn new(cell: Cell, glyph: Glyph, stature: Stature, Brief { measures, .. }: Brief) -> Self {
        let (pitch, slot, centre) = (measures.pitch, measures.slot(), measures.centre(cell));
        let (at, height, reach) = match stature {
            Stature::Mark => {
                let share = if glyph.ink.is_discussed() { 0.68 } else { 0.61 };
                (measures.mark(Candidate::new(cell, glyph.digit)), slot * share, slot * 0.57)
            }
            Stature::Solo => (centre, pitch * 0.28, pitch * 0.26),
            Stature::Value(_) => (centre, pitch * 0.41, pitch * 0.37),
        };
        let height = (height * measures.symbol_scale()).round();
        // Text starts on a whole pixel, and its shape has to have the same middle.
        let at = at - Point::new(0.0, height % 2.0 / 2.0);
        Self { cell, glyph, stature, at, height, reach }
    }

    pub fn is_value(&self) -> bool {
        matches!(self.stature, Stature::Value(_))
    }

    fn shape(&self) -> Shape {
        self.glyph.ink.shape()
    }

    /// How far from its middle other things have to stay.
    pub fn radius(&self) -> f32 {
        match self.shape() {
            Shape::Plain | Shape::Stroke => self.height * 0.66,
            Shape::Disc | Shape::Cross => self.reach,
            Shape::Box | Shape::StruckBox => self.reach * 1.1,
        }
    }

    /// The weight and the colour of its symbol, where that has no shape behind it.
    fn lettering(&self, Brief { scene, scheme, .. }: Brief) -> (u16, Rgb) {
        let weight_of = |origin| if origin == Origin::Given { 620 } else { 400 };
        match (self.glyph.ink, self.stature) {
            (Ink::Earlier(role), _) => (600, scheme.faded(scheme.ink(role), 0.78)),
            (ink, _) if ink.role() == Some(Role::Cleared) => {
                (500, scheme.faded(scheme.ink(Role::Cleared), 0.8))
            }
            (Ink::Latest(role), _)
                if matches!(role.shape(), Shape::Stroke | Shape::StruckBox | Shape::Cross) =>
            {
                (580, scheme.ink(role))
            }
            (Ink::Latest(role), _) => (700, scheme.ink(role)),
            (Ink::Receded, Stature::Value(origin)) => {
                let strength = if scene.solo.is_some() { 0.36 } else { 0.52 };
                (weight_of(origin), scheme.faded(scheme.value(origin), strength))
            }
            (_, Stature::Value(origin)) => (weight_of(origin), scheme.value(origin)),
            (Ink::Lit, _) => (750, scheme.grey(1.0)),
            (Ink::Receded, _) => (480, scheme.grey(0.46)),
            (Ink::Plain, Stature::Solo) => (450, scheme.grey(0.85)),
            (_, _) => (480, scheme.grey(0.72)),
        }
    }

    pub fn draw(&self, brief: Brief) -> Vec<Figure> {
        let Self { at, reach, height, glyph: Glyph { digit, .. }, .. } = *self;
        let (weight, colour) = self.lettering(brief);
        let symbol = |colour| {
            let typeface = Typeface { height: height as u16, weight };
            Figure::text(brief.scene.symbols.show(digit), typeface, at, colour)
        };
        let pen = Pen::solid((height / 10.0).max(1.15));
        // A stroke that rose would hide in a 7 or a 2. It lies behind a stronger symbol.
        let struck = |reach: f32| {
            let stronger = colour.mixed(brief.scheme.grey(1.0), 0.6);
            vec![Figure::stroked(through(at, reach.into()), pen, colour), symbol(stronger)]
        };
        let solid = |path| vec![Figure::filled(path, colour), symbol(brief.scheme.ground)];
        let hollow = |path: Vec<_>, corner: f32| {
            let ground = Figure::filled(path.clone(), cells::ground(brief, self.cell));
            [vec![ground, Figure::stroked(path, pen, colour)], struck(corner)].concat()
        };
        let inner = reach - pen.width / 2.0;
        match self.shape() {
            Shape::Plain => vec![symbol(colour)],
            Shape::Disc => solid(circle(at, reach)),
            Shape::StruckBox => hollow(square(at, inner * 0.92), reach * 1.12),
            Shape::Box => solid(square(at, reach * 0.92)),
            Shape::Cross => hollow(circle(at, inner), reach * 0.92),
            Shape::Stroke => struck(height * 0.58),
        }
    }
}
