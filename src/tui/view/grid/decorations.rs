//! The signs of diagonals and windows. They lie at the edges of cells, and marks may cover them.

use ratatui::layout::{Position, Rect};

use super::GridLayout;
use super::canvas::{Canvas, Ground};
use crate::explain::{Role, Scene};
use crate::grid::Decoration;
use crate::tui::theme::Theme;

pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, canvas: &mut Canvas) {
    for &decoration in &scene.decorations {
        let style =
            if scene.is_named(decoration) { theme.axis(Role::House) } else { theme.frame() };
        let cells = decoration.cells().iter().map(|cell| grid.cell(cell));
        let area = cells.reduce(Rect::union).unwrap_or_default();
        let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
        let signs = match decoration {
            Decoration::Falling(_) => vec![(left, top, '╲'), (right, bottom, '╲')],
            Decoration::Rising(_) => vec![(right, top, '╱'), (left, bottom, '╱')],
            Decoration::Window(_) => {
                let sides = (top + 1..bottom).flat_map(|y| [(left, y, '╎'), (right, y, '╎')]);
                let corners = [
                    (left, top, '╭'),
                    (right, top, '╮'),
                    (left, bottom, '╰'),
                    (right, bottom, '╯'),
                ];
                sides.chain(corners).collect()
            }
        };
        for (x, y, sign) in signs {
            if canvas.terrain.at(Position::new(x, y)) == Ground::Free {
                canvas.put(Position::new(x, y), sign, style, Ground::Free);
            }
        }
    }
}
