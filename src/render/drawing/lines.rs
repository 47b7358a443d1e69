//! The grid's lines and diagonals, and the names of its rows and columns.

use itertools::Itertools;
use zeno::{Command, Point};

use super::glyphs::PlacedGlyph;
use super::{Axes, Bounds, Brief, Figure, Pen, Typeface, cages};
use crate::grid::{Cell, Decoration, House, HouseKind, Rule};

/// Thin lines between all cells, and heavy ones along the borders.
pub fn rules(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let side = scene.shape.side();
    let border = if scene.variant.has(Rule::Jigsaw) { scheme.region() } else { scheme.border() };
    let (mut thin, mut heavy) = (Vec::new(), Vec::new());
    for (kind, line) in [HouseKind::Row, HouseKind::Column].into_iter().cartesian_product(0..=side)
    {
        let turned =
            |line, along| if kind == HouseKind::Row { (line, along) } else { (along, line) };
        let stretch = |ends: [usize; 2], width: f32, colour| {
            let [from, to] =
                ends.map(|along| turned(line, along)).map(|(row, col)| measures.corner(row, col));
            let before = (width / 2.0).floor();
            let bounds = Bounds::between(from - before.into(), to + (width - before).into());
            Figure::block(bounds, colour)
        };
        let parts = |along| scene.borders.at(kind, line, along);
        let mut from = 0;
        for (length, is_border) in (0..side).map(parts).dedup_with_count() {
            let ends = [from, from + length];
            if is_border {
                heavy.push(stretch(ends, measures.wall(), border));
            } else {
                thin.push(stretch(ends, measures.hairline(), scheme.grey(0.14)));
            }
            from += length;
        }
    }
    thin.into_iter().chain(heavy).collect()
}

/// The lines of the diagonals. They stop short of what is written, or they would strike it out.
pub fn diagonals(brief: Brief, glyphs: &[PlacedGlyph]) -> Vec<Figure> {
    const STEPS: u8 = 24;
    let Brief { scene, measures, scheme } = brief;
    let draw = |&decoration| {
        let (cell, left, right) = match decoration {
            Decoration::Falling(cell) => (cell, 0, 1),
            Decoration::Rising(cell) => (cell, 1, 0),
            Decoration::Window(_) => return None,
        };
        let from = measures.corner(cell.row() + left, cell.col());
        let way = measures.corner(cell.row() + right, cell.col() + 1) - from;
        let written = glyphs.iter().filter(|glyph| glyph.cell == cell);
        let rooms = written.map(PlacedGlyph::room).chain(cages::rooms(brief)).collect_vec();
        let is_taken = |&at: &Point| rooms.iter().any(|it| it.is_within(measures.stroke(), at));
        let points = (0..=STEPS).map(|step| from + way * (f32::from(step) / f32::from(STEPS)));
        let points = points.collect_vec();
        let stretches = points.split(is_taken).filter(|stretch| stretch.len() > 2);
        let line = |all: &[Point]| [Command::MoveTo(all[0]), Command::LineTo(all[all.len() - 1])];
        let colour = if scene.is_named(decoration) { scheme.house() } else { scheme.grey(0.26) };
        let path = stretches.flat_map(line).collect();
        Some(Figure::stroked(path, Pen::solid(measures.border() * 0.75), colour))
    };
    scene.decorations.iter().filter_map(draw).collect()
}

/// They are quiet, but for those of the houses that the picture is about.
pub fn axes(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let Axes::Named(height) = measures.axes else { return Vec::new() };
    let margin = measures.corner(0, 0) - measures.border().into();
    let name = |(kind, line): (HouseKind, usize)| {
        let middle = measures.centre(Cell::new(line, line));
        let (initial, at) = match kind {
            HouseKind::Row => ('r', Point::new(margin.x / 2.0, middle.y)),
            _ => ('c', Point::new(middle.x, margin.y / 2.0)),
        };
        let (weight, colour) = match scene.role_of(House::new(kind, line)) {
            Some(role) => (700, scheme.ink(role)),
            None => (450, scheme.grey(0.45)),
        };
        Figure::text(format!("{initial}{}", line + 1), Typeface { height, weight }, at, colour)
    };
    let kinds = [HouseKind::Row, HouseKind::Column].into_iter();
    kinds.cartesian_product(0..scene.shape.side()).map(name).collect()
}
