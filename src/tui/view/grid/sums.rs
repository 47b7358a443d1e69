//! The sums of a killer's cages.

use ratatui::layout::{Offset, Position};

use super::canvas::{Canvas, Ground};
use super::{Brief, GridLayout, large};
use crate::explain::{CagePiece, Scene};
use crate::grid::Cell;

/// Each stands on the rule above its cage, where it cannot be taken for a digit or a mark.
pub fn draw(Brief { scene, grid, theme }: Brief, canvas: &mut Canvas) {
    for piece in &scene.cages {
        let style = theme.sum(piece.role);
        if grid.has_headroom() {
            let at = grid.cell(piece.first()).as_position().offset(Offset::new(0, -1));
            canvas.write(at, &piece.caption, style, Ground::Bystander);
        } else if let Some(at) = place_inside(piece, scene, grid) {
            let small = theme.has_digit_sizes().then(|| large::small(&piece.caption));
            let (caption, width) = (small.as_ref().unwrap_or(&piece.caption), grid.cell_size.width);
            canvas.write(at, &format!("{caption:0$}", width.into()), style, Ground::Bystander);
        }
    }
}

/// Without that rule, a sum takes an empty cell of its cage. A full cage has no more use for it.
fn place_inside(piece: &CagePiece, scene: &Scene, grid: &GridLayout) -> Option<Position> {
    let empty = piece.cells.iter().filter(|&cell| scene.face(cell).value.is_none());
    let is_busy = |cell: &Cell| scene.face(*cell).is_subject();
    let unsigned = empty.filter(|&cell| scene.face(cell).sign.is_none());
    let cell =
        unsigned.min_by_key(is_busy).filter(|cell| piece.role.is_some() || !is_busy(cell))?;
    let area = grid.cell(cell);
    // A long one starts on the rule before the cell.
    let excess = (piece.caption.len() as u16).saturating_sub(area.width);
    Some(Position::new(area.x.saturating_sub(excess), area.y))
}
