//! A killer's cages: a dashed line inside their cells, which opens at the corner for the sum.

use itertools::Itertools;
use zeno::{Command, Point};

use super::figure::{Room, polygon, rectangle};
use super::{Brief, Figure, Measures, Pen, Typeface, outline};
use crate::explain::{CagePiece, Tint};

/// Lower figures cannot be read, so a small preview has bare outlines.
const LOWEST_SUM: f32 = 5.0;
/// The width of a figure, as a share of its height.
const FIGURE_WIDTH: f32 = 0.84;

/// The room that a cage's sum takes.
#[derive(Clone, Copy)]
pub struct Caption {
    pub at: Point,
    /// Half its width and half its height.
    pub reach: Point,
}

impl Caption {
    pub fn of(piece: &CagePiece, measures: &Measures) -> Option<Self> {
        let (cell, height) = (piece.first(), measures.sum_height());
        let reach = Point::new(FIGURE_WIDTH * piece.caption.len() as f32, 1.0) * height / 2.0;
        let margin = (measures.cage_inset() * 0.75).round();
        let at = measures.corner(cell.row(), cell.col()) + margin.into() + reach;
        (height >= LOWEST_SUM).then_some(Self { at, reach })
    }
}

pub fn rooms(Brief { scene, measures, .. }: Brief) -> impl Iterator<Item = Room> {
    let captions = scene.cages.iter().filter_map(|piece| Caption::of(piece, measures));
    captions.map(|Caption { at, reach }| Room { at, radius: reach.x.max(reach.y) })
}

/// The corners of each loop of an outline. The first is the one at which the sum stands.
fn loops(piece: &CagePiece, measures: &Measures) -> Vec<Vec<Point>> {
    // A thin line is sharp only along the middle of a row of pixels.
    let nudge = Point::from(measures.hairline() % 2.0 / 2.0);
    let mut loops = outline::loops(piece.cells, measures.cage_inset(), measures);
    loops.iter_mut().flatten().for_each(|corner| *corner = *corner + nudge);
    loops[0].rotate_right(1);
    loops
}

/// A tint stops at the outline, so cages side by side stay apart, and a house shows round them.
pub fn washes(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let wash = |piece: &CagePiece| {
        let path = loops(piece, measures).iter().flat_map(|corners| polygon(corners)).collect();
        Some(Figure::filled(path, scheme.wash(Tint::Cage(piece.role?))))
    };
    scene.cages.iter().filter_map(wash).collect()
}

/// That of a cage under discussion is unbroken, which shows in black and white too.
pub fn outlines(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let draw = |piece: &CagePiece| {
        let mut loops = loops(piece, measures);
        for corners in &mut loops {
            corners.push(corners[0]);
        }
        if let (Some(Caption { at, reach }), None) = (Caption::of(piece, measures), piece.role) {
            let clear = at + reach + (measures.sum_height() * 0.3).into();
            let last = loops[0].len() - 1;
            loops[0][0].x = (clear.x.floor() + 0.5).min(loops[0][1].x);
            loops[0][last].y = clear.y.floor() + 0.5;
        }
        // Each side starts its own dashes, which keeps them on whole pixels.
        let side = |(&from, &to)| [Command::MoveTo(from), Command::LineTo(to)];
        let sides = loops.iter().flat_map(|corners| corners.iter().tuple_windows().flat_map(side));
        let (width, dash) = (measures.hairline(), (measures.pitch / 20.0).round());
        let (dashes, colour) = match piece.role {
            Some(role) => (None, scheme.ink(role)),
            None => (Some([dash, dash + width]), scheme.cage()),
        };
        Figure::stroked(sides.collect(), Pen { width, dashes }, colour)
    };
    scene.cages.iter().map(draw).collect()
}

/// That of a cage under discussion stands on a tab, or it would pass for one of the cage's marks.
pub fn sums(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let write = |piece: &CagePiece| {
        let Caption { at, reach } = Caption::of(piece, measures)?;
        // A tab is larger than the figures, and has to clear the first row of marks.
        let at = at - Point::new(0.0, piece.role.map_or(0.0, |_| measures.hairline()));
        let text = |weight, colour| {
            let typeface = Typeface { height: measures.sum_height() as u16, weight };
            Figure::text(&piece.caption, typeface, at, colour)
        };
        let tab = rectangle(at, reach + Point::new(0.25, 0.2) * measures.sum_height());
        Some(match piece.role {
            Some(role) => vec![Figure::filled(tab, scheme.ink(role)), text(750, scheme.ground)],
            None => vec![text(600, scheme.sum())],
        })
    };
    scene.cages.iter().filter_map(write).flatten().collect()
}
