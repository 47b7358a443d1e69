//! The sums of a killer's cages.

use ratatui::layout::{Offset, Position};

use super::canvas::{Canvas, Ground};
use super::{GridLayout, large};
use crate::explain::{CagePiece, Scene};
use crate::grid::Cell;
use crate::tui::theme::Theme;

/// Each stands on the rule above its cage, where it cannot be taken for a digit or a mark.
pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) {
    for piece in &scene.cages {
        let style = theme.sum(piece.role);
        if grid.has_headroom() {
            let at = grid.cell(piece.first()).as_position().offset(Offset::new(0, -1));
            canvas.write(at, &piece.caption, style, Ground::Bystander);
        } else if let Some(at) = place_inside(piece, scene, grid) {
            let small = theme.has_digit_sizes().then(|| large::small(&piece.caption));
            canvas.write(at, small.as_ref().unwrap_or(&piece.caption), style, Ground::Bystander);
        }
    }
}

/// Without that rule, a sum takes an empty cell of its cage. A full cage has no more use for it.
fn place_inside(piece: &CagePiece, scene: &Scene, grid: &GridLayout) -> Option<Position> {
    let empty = piece.cells.iter().filter(|&cell| scene.face(cell).value.is_none());
    let is_busy = |cell: &Cell| scene.face(*cell).is_subject();
    let cell = empty.min_by_key(is_busy).filter(|cell| piece.role.is_some() || !is_busy(cell))?;
    let area = grid.cell(cell);
    // A long one starts on the rule before the cell.
    let excess = (piece.caption.len() as u16).saturating_sub(area.width);
    (area.width > 1).then(|| Position::new(area.x - excess, area.y))
}
