//! Digits and marks, each in the shape that says what it is to the argument.

use zeno::Point;

use super::figure::{Room, circle, rectangle, through};
use super::{Brief, Figure, Pen, Rgb, Typeface};
use crate::explain::{Face, Glyph, Ink, Origin, Role, Shape, Sign};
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
    shape: Shape,
    /// Whether a square points it out as a part of the pattern, as only colour does on a screen.
    is_framed: bool,
    pub at: Point,
    /// The height of its symbol.
    height: f32,
    /// The radius of a disc round it.
    reach: f32,
}

pub fn place(brief: Brief) -> Vec<PlacedGlyph> {
    let in_cell = |(cell, face): (Cell, &Face)| {
        // A digit that the step places is as large as it is about to be.
        let placed = face.marks.iter().find(|mark| mark.ink == Ink::Latest(Role::Placed));
        // Without colour, a large mark that has no shape would pass for a digit.
        let is_solo = brief.scene.solo.is_some()
            && matches!(face.marks[..], [mark] if mark.ink.is_discussed() || !brief.scheme.is_paper());
        let (glyphs, stature) = match (face.value, placed) {
            // A digit that is pencilled in stays small beside the marks that have just gone for it.
            (Some(value), _) if value.ink.is_discussed() && !face.marks.is_empty() => {
                let others = face.marks.iter().copied().filter(|mark| mark.digit != value.digit);
                (others.chain([value]).collect(), Stature::Mark)
            }
            (Some(value), _) => (vec![value], Stature::Value(face.origin)),
            (None, Some(&mark)) => (vec![mark], Stature::Value(Origin::Deduced)),
            (None, None) => {
                (face.marks.clone(), if is_solo { Stature::Solo } else { Stature::Mark })
            }
        };
        glyphs.into_iter().map(move |glyph| PlacedGlyph::new(cell, glyph, stature, brief))
    };
    brief.scene.faces().flat_map(in_cell).collect()
}

impl PlacedGlyph {
    fn new(cell: Cell, glyph: Glyph, stature: Stature, brief: Brief) -> Self {
        let Brief { scene, measures, scheme } = brief;
        let (pitch, slot, centre) = (measures.pitch, measures.slot(), measures.focus(cell));
        let (at, height, reach) = match stature {
            Stature::Mark => {
                let share = if glyph.ink.is_discussed() { 0.68 } else { 0.61 };
                (measures.mark(Candidate::new(cell, glyph.digit)), slot * share, slot * 0.57)
            }
            Stature::Solo => (centre, pitch * 0.28, pitch * 0.26),
            Stature::Value(_) if scene.tracing.is_some() => {
                (centre + (pitch * 0.25).round().into(), pitch * 0.31, pitch * 0.22)
            }
            Stature::Value(_) if measures.is_caged => (centre, pitch * 0.38, pitch * 0.3),
            Stature::Value(_) => (centre, pitch * 0.41, pitch * 0.36),
        };
        let height = (height * measures.symbol_scale()).round();
        // Text starts on a whole pixel, and its shape has to have the same middle.
        let at = at - Point::new(0.0, height % 2.0 / 2.0);
        // Only one of two digits that clash need be wrong, and their cells are outlined.
        let face = scene.face(cell);
        let clashes = face.value.is_some()
            && face.sign == Some(Sign::Conflict)
            && glyph.ink.shape() == Shape::Cross;
        let shape = if clashes { Shape::Plain } else { glyph.ink.shape() };
        let is_framed = scheme.is_paper()
            && matches!(glyph.ink, Ink::Latest(Role::Pattern | Role::Group(_) | Role::Blocker));
        Self { cell, glyph, stature, shape, is_framed, at, height, reach }
    }

    pub fn is_value(&self) -> bool {
        matches!(self.stature, Stature::Value(_))
    }

    /// Half the side of a box round it.
    fn box_reach(&self) -> f32 {
        self.reach.min(self.height * 0.76)
    }

    pub fn room(&self) -> Room {
        let radius = match self.shape {
            Shape::Plain if !self.is_framed => self.height * 0.66,
            Shape::Stroke | Shape::Cross => self.height * 0.76,
            Shape::Disc | Shape::Ring => self.reach,
            Shape::Plain | Shape::Box | Shape::StruckBox => self.box_reach() * 1.1,
        };
        Room { at: self.at, radius }
    }

    /// The weight and the colour of its symbol, where that has no shape behind it.
    fn lettering(&self, Brief { scene, scheme, .. }: Brief) -> (u16, Rgb) {
        let weight_of = |origin| if origin == Origin::Given { 620 } else { 400 };
        match (self.glyph.ink, self.stature) {
            (Ink::Earlier(role), _) => (600, scheme.faded(scheme.ink(role), 0.78)),
            (Ink::Latest(Role::Cleared), _) => (500, scheme.faded(scheme.ink(Role::Cleared), 0.8)),
            (Ink::Latest(role), _) if role.shape().is_struck() => (580, scheme.ink(role)),
            (Ink::Latest(role), _) => (700, scheme.ink(role)),
            (Ink::Receded, Stature::Value(origin)) => {
                let strength = if scene.solo.is_some() { 0.45 } else { 0.54 };
                let muted = scheme.value(origin).mixed(scheme.value(Origin::Given), 0.35);
                (weight_of(origin), scheme.faded(muted, strength))
            }
            (_, Stature::Value(origin)) => (weight_of(origin), scheme.value(origin)),
            (Ink::Lit, _) => (750, scheme.grey(1.0)),
            (Ink::Receded, _) => (480, scheme.grey(0.46)),
            (Ink::Plain, Stature::Solo) => (420, scheme.grey(0.8)),
            (Ink::Plain, _) => (480, scheme.grey(0.72)),
        }
    }

    pub fn draw(&self, brief: Brief) -> Vec<Figure> {
        let Self { at, reach, height, glyph: Glyph { digit, .. }, .. } = *self;
        let (weight, colour) = self.lettering(brief);
        let symbol = |colour| {
            let typeface = Typeface { height: height as u16, weight };
            Figure::text(brief.scene.symbols.show(digit), typeface, at, colour)
        };
        let pen = Pen::solid((height / 9.0).max(1.15));
        let stroke = |right: f32, down: f32| {
            Figure::stroked(through(at, Point::new(right, down)), pen, brief.scheme.strike(colour))
        };
        // Strokes lie behind a stronger symbol, which keeps it legible.
        let over_strokes = symbol(colour.mixed(brief.scheme.grey(1.0), 0.72));
        let on_solid = symbol(brief.scheme.ground);
        let (arm, side) = (height * 0.62, self.box_reach());
        let square = |reach: f32| rectangle(at, reach.into());
        let frame = || Figure::stroked(square(side - pen.width / 2.0), pen, colour);
        let ring = || Figure::stroked(circle(at, reach - pen.width / 2.0), pen, colour);
        match self.shape {
            Shape::Plain if self.is_framed => vec![frame(), over_strokes],
            Shape::Plain => vec![symbol(colour)],
            Shape::Disc => vec![Figure::filled(circle(at, reach), colour), on_solid],
            Shape::Ring => vec![ring(), symbol(colour)],
            Shape::Box => vec![Figure::filled(square(side), colour), on_solid],
            // A lone stroke falls, because one that rose would hide in a 7 or a 2.
            Shape::Stroke => vec![stroke(arm, arm), over_strokes],
            Shape::StruckBox => vec![frame(), stroke(side * 1.15, side * 1.15), over_strokes],
            Shape::Cross => vec![stroke(arm, arm), stroke(arm, -arm), over_strokes],
        }
    }
}
