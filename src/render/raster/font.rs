//! Sets short texts in Inter, which is built in so that a grid looks the same everywhere.

use std::collections::HashMap;

use ttf_parser::{Face, OutlineBuilder, Tag};
use zeno::{Command, PathBuilder, Point};

use super::stencil::Stencil;
use crate::render::drawing::Typeface;

/// A window that is being resized would otherwise leave texts of every size behind.
const MOST_KEPT: usize = 1024;

/// It keeps what it has set, since a grid has the same few texts in every frame.
#[derive(Default)]
pub struct Font {
    stencils: HashMap<(String, Typeface), Stencil>,
}

impl Font {
    /// The middle of the text's baseline is at the origin.
    pub(super) fn set(&mut self, text: &str, typeface: Typeface) -> &Stencil {
        if self.stencils.len() > MOST_KEPT {
            self.stencils.clear();
        }
        self.stencils
            .entry((text.into(), typeface))
            .or_insert_with(|| Stencil::new(&outline(text, typeface), None))
    }
}

fn outline(text: &str, Typeface { height, weight }: Typeface) -> Vec<Command> {
    let mut face =
        Face::parse(damascene_fonts_inter::INTER_VARIABLE, 0).expect("the font is built in");
    face.set_variation(Tag::from_bytes(b"wght"), weight.into());
    let scale = f32::from(height) / f32::from(face.capital_height().expect("the font gives it"));
    let glyphs = text.chars().filter_map(|character| face.glyph_index(character));
    let advance = |glyph| f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    let left = -glyphs.clone().map(advance).sum::<f32>() / 2.0;
    let mut tracer = Tracer { path: Vec::new(), left, scale };
    for glyph in glyphs {
        face.outline_glyph(glyph, &mut tracer);
        tracer.left += advance(glyph);
    }
    tracer.path
}

/// Takes outlines from the font's units, in which y runs upwards, to pixels.
struct Tracer {
    path: Vec<Command>,
    /// Where the glyph starts, in the font's units.
    left: f32,
    scale: f32,
}

impl Tracer {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(self.left + x, -y) * self.scale
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(x1, y1), self.point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.curve_to(self.point(x1, y1), self.point(x2, y2), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close();
    }
}
