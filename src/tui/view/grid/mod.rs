//! Draws a scene in characters: grounds and rules, then cells, then the lines between them.

mod arrows;
mod canvas;
mod cells;
mod decorations;
mod grounds;
mod large;
mod layout;
mod marks;
mod routing;
mod rules;
mod sums;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;

pub use layout::{GridLayout, MarkLayout, Rules, needs_walls};
pub use marks::{crowded_marks, mark_at};

use crate::explain::Scene;
use crate::tui::theme::Theme;
use canvas::Canvas;

pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(grid.area, buffer);
    grounds::draw(scene, grid, theme, &mut canvas);
    rules::draw(scene, grid, theme, &mut canvas);
    decorations::draw(scene, grid, theme, &mut canvas);
    let anchors = cells::draw(scene, grid, theme, &mut canvas);
    sums::draw(scene, grid, theme, &mut canvas);
    arrows::draw(scene, grid, &anchors, theme, &mut canvas);
    cells::draw_corner_tags(scene, grid, theme, &mut canvas);
    rules::underline(scene, grid, theme, &mut canvas);
}
