//! Turns a scene into shapes and text, which [`super::svg`] writes for paper and
//! [`super::raster`] paints for a terminal. Whatever is drawn here appears on both.
//!
//! Each role has a shape as well as a colour, so that a drawing keeps its meaning in black and
//! white.

mod arrows;
mod cages;
mod cells;
mod figure;
mod glyphs;
mod letters;
mod lines;
mod measures;
mod outline;
mod scheme;
#[cfg(test)]
mod tests;

pub use figure::{Bounds, Figure, Form, Pen, Typeface};
pub use measures::{Axes, Measures};
pub use scheme::{Rgb, Scheme};

use crate::explain::Scene;
use letters::PlacedLetter;

/// Opaque figures on a ground, the lowest first. Lengths are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub ground: Rgb,
    pub figures: Vec<Figure>,
}

/// What all parts of a drawing are made from.
#[derive(Clone, Copy)]
struct Brief<'a> {
    scene: &'a Scene,
    measures: &'a Measures,
    scheme: &'a Scheme,
}

impl Drawing {
    pub fn new(scene: &Scene, measures: &Measures, scheme: &Scheme) -> Self {
        let brief = Brief { scene, measures, scheme };
        let glyphs = glyphs::place(brief);
        let letters = letters::place(brief, &glyphs);
        let layers = [
            cells::washes(brief),
            cells::hatching(brief),
            cells::tracings(brief),
            lines::diagonals(brief, &glyphs),
            lines::rules(brief),
            lines::axes(brief),
            Vec::from_iter(cells::house_outline(brief)),
            cages::outlines(brief),
            cells::outlines(brief),
            arrows::draw(brief, &glyphs, &letters),
            cells::crosses(brief),
            glyphs.iter().flat_map(|glyph| glyph.draw(brief)).collect(),
            cages::sums(brief),
            letters.iter().flat_map(PlacedLetter::draw).collect(),
        ];
        Self { ground: scheme.ground, figures: layers.into_iter().flatten().collect() }
    }

    /// The figures that may show in a part of the drawing, each with its index.
    pub fn within(&self, part: Bounds) -> impl Iterator<Item = (usize, &Figure)> {
        self.figures.iter().enumerate().filter(move |(_, figure)| figure.bounds.meets(part))
    }

    pub fn looks_like(&self, other: &Self, part: Bounds) -> bool {
        let [ours, theirs] = [self, other].map(|both| both.within(part).map(|(_, figure)| figure));
        self.ground == other.ground && ours.eq(theirs)
    }
}
