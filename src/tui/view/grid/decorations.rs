//! The signs of diagonals and windows. They lie at the edges of cells, and marks may cover them.

use itertools::iproduct;
use ratatui::layout::{Position, Rect};

use super::Brief;
use super::canvas::{Canvas, Ground};
use crate::explain::Role;
use crate::grid::Decoration;

const ROOM_FOR_TWO: u16 = 7;

pub fn draw(Brief { scene, grid, theme }: Brief, canvas: &mut Canvas) {
    for &decoration in &scene.decorations {
        let is_named = scene.is_named(decoration);
        let area = grid.around(decoration.cells());
        let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
        // A narrow cell has room for one sign of a diagonal.
        let count = if grid.cell_size.width < ROOM_FOR_TWO { 1 } else { 2 };
        let signs = match decoration {
            Decoration::Falling(_) => [(left, top, '╲'), (right, bottom, '╲')][..count].into(),
            Decoration::Rising(_) => [(right, top, '╱'), (left, bottom, '╱')][..count].into(),
            // Brackets would add to the lines of a walled grid, so a tint is better alone.
            Decoration::Window(_) if grid.is_walled && theme.can_tint() => Vec::new(),
            Decoration::Window(_) => brackets(area, is_named),
        };
        let style = match decoration {
            _ if !is_named && theme.can_tint() => theme.frame(),
            _ if !is_named => theme.wall(),
            Decoration::Window(_) => theme.stress(Role::House),
            Decoration::Falling(_) | Decoration::Rising(_) => theme.axis(Role::House),
        };
        for (x, y, sign) in signs {
            // A straight rule is still seen to go on behind a bracket, but a wall is not.
            let at = Position::new(x, y);
            if canvas.terrain.at(at) == Ground::Free || !grid.is_walled {
                canvas.put(at, sign, style, Ground::Free);
            }
        }
    }
}

/// A tall bracket at each side of a window.
fn brackets(area: Rect, is_named: bool) -> Vec<(u16, u16, char)> {
    let [upright, level, corners @ ..] = if is_named {
        ['┃', '━', '┏', '┓', '┗', '┛']
    } else {
        ['╎', '╌', '╭', '╮', '╰', '╯']
    };
    let (left, right, ends) = (area.x, area.right() - 1, [area.y, area.bottom() - 1]);
    let sides = iproduct!(area.y + 1..area.bottom() - 1, [left, right]).map(|at| (at, upright));
    let arms = iproduct!(ends, [left + 1, right - 1]).map(|at| (at, level));
    let corners = iproduct!(ends, [left, right]).zip(corners);
    sides.chain(arms).chain(corners).map(|((y, x), sign)| (x, y, sign)).collect()
}
