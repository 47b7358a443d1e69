//! The grid's lines and decorations, and the names of its rows and columns.

use itertools::Itertools;
use zeno::{Command, Point};

use super::{Axes, Bounds, Brief, Figure, Pen, Typeface};
use crate::grid::{Cell, Decoration, House, HouseKind};

/// Thin lines between all cells, and heavy ones along the borders.
pub fn rules(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let side = scene.shape.side();
    let (mut thin, mut heavy) = (Vec::new(), Vec::new());
    for (kind, line) in [HouseKind::Row, HouseKind::Column].into_iter().cartesian_product(0..=side)
    {
        let turned =
            |line, along| if kind == HouseKind::Row { (line, along) } else { (along, line) };
        let stretch = |ends: [usize; 2], width: f32, colour| {
            let [from, to] =
                ends.map(|along| turned(line, along)).map(|(row, col)| measures.corner(row, col));
            let before = (width / 2.0).floor();
            Figure::block(
                Bounds::between(from - before.into(), to + (width - before).into()),
                colour,
            )
        };
        let parts = |along| scene.borders.at(kind, line, along);
        let mut from = 0;
        for (length, is_border) in (0..side).map(parts).dedup_with_count() {
            let ends = [from, from + length];
            if is_border {
                heavy.push(stretch(ends, measures.border(), scheme.border()));
            } else {
                thin.push(stretch(ends, measures.hairline(), scheme.grey(0.14)));
            }
            from += length;
        }
    }
    thin.into_iter().chain(heavy).collect()
}

/// They are as faint as the thin lines, since digits are written over them.
pub fn decorations(Brief { scene, measures, scheme }: Brief) -> Vec<Figure> {
    let draw = |&decoration| {
        let (cell, left, right) = match decoration {
            Decoration::Falling(cell) => (cell, 0, 1),
            Decoration::Rising(cell) => (cell, 1, 0),
            Decoration::Window(_) => return None,
        };
        let from = measures.corner(cell.row() + left, cell.col());
        let to = measures.corner(cell.row() + right, cell.col() + 1);
        let path = vec![Command::MoveTo(from), Command::LineTo(to)];
        Some(Figure::stroked(path, Pen::solid(measures.border()), scheme.grey(0.14)))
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
