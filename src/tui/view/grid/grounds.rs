//! What lies behind the cells, and behind the rules between cells that belong together.

use itertools::Itertools;
use ratatui::style::Style;

use super::Brief;
use super::canvas::Canvas;
use crate::explain::{Arrow, EdgeKind, Tint};
use crate::grid::{Cell, CellSet, Rule};
use crate::render::hues;

pub fn draw(brief @ Brief { scene, grid, theme }: Brief, canvas: &mut Canvas) {
    let loose = scene.loose();
    for (cell, face) in scene.faces() {
        let ground = match face.tint {
            None if scene.arrows.iter().any(|arrow| is_ray(arrow, cell)) => theme.wash(hues::RAY),
            None => base(brief, loose, cell),
            tint => theme.tint(tint),
        };
        canvas.buffer.set_style(grid.cell(cell), ground);
    }
    for (at, cells) in scene.is_variant().then(|| grid.seams()).into_iter().flatten() {
        canvas.buffer[at].set_style(between(brief, loose, &cells));
    }
}

/// The topmost ground that they share, so that a house or a cage is one patch.
fn between(brief @ Brief { scene, theme, .. }: Brief, loose: CellSet, cells: &[Cell]) -> Style {
    let cells = || cells.iter().copied();
    let cage = cells().map(|cell| scene.cage_at(cell)).all_equal_value().ok().flatten();
    let is_beam = |cell| matches!(scene.face(cell).tint, Some(Tint::Beam | Tint::Cursor));
    theme.tint(Some(match cage.and_then(|cage| cage.role) {
        _ if cells().all(|cell| scene.face(cell).tint == Some(Tint::Selected)) => Tint::Selected,
        Some(role) => Tint::Cage(role),
        None if cells().all(|cell| scene.shaded.contains(cell)) => Tint::House,
        None if cells().all(is_beam) => Tint::Beam,
        None => {
            return cells().map(|it| base(brief, loose, it)).all_equal_value().unwrap_or_default();
        }
    }))
}

/// What a cell has before anything is highlighted.
fn base(Brief { scene, grid, theme }: Brief, loose: CellSet, cell: Cell) -> Style {
    if !scene.is_variant() {
        let is_odd = grid.runs_together(scene) && (cell.row() + cell.col()) % 2 == 1;
        return theme.wash(if is_odd { hues::ODD_CELL } else { hues::EVEN_CELL });
    }
    let (rows, cols) = (scene.shape.box_rows(), scene.shape.box_cols());
    let is_odd_box = (cell.row() / rows + cell.col() / cols) % 2 == 1;
    let is_plain_killer = scene.variant.rules().eq([Rule::Killer]);
    match loose.is_empty() {
        _ if scene.is_decorated(cell) => theme.wash(hues::EXTRA_HOUSE),
        // Lines alone cannot tell a cage from a gap between cages.
        false if !loose.contains(cell) => theme.wash(hues::PATCH),
        // Most lines of a killer are those of its cages, so its boxes are chequered.
        true if is_plain_killer && is_odd_box => theme.wash(hues::PATCH),
        _ => Style::new(),
    }
}

/// Several rays drawn as lines would be a tangle at this scale, so the cells on the way are tinted.
fn is_ray(&Arrow { kind, from, to }: &Arrow, through: Cell) -> bool {
    let cells = [from.cell, through, to.cell];
    let in_line = [Cell::row, Cell::col].iter().any(|line| cells.map(line).iter().all_equal());
    kind == EdgeKind::Ray && in_line && (from.cell < through) == (through < to.cell)
}
