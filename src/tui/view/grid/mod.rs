//! Draws a scene in characters: rules, then cells, then the lines between them.

mod arrows;
mod canvas;
mod cells;
mod large;
mod layout;
mod marks;
mod routing;
mod rules;

use ratatui::buffer::Buffer;

pub use layout::{GridLayout, MarkLayout, Rules};
pub use marks::{crowded_marks, mark_at};

use crate::explain::Scene;
use crate::tui::theme::Theme;
use canvas::Canvas;

pub fn draw(scene: &Scene, grid: &GridLayout, theme: Theme, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(grid.area, buffer);
    rules::draw(scene, grid, theme, &mut canvas);
    let anchors = cells::draw(scene, grid, theme, &mut canvas);
    arrows::draw(scene, grid, &anchors, theme, &mut canvas);
    cells::draw_corner_tags(scene, grid, theme, &mut canvas);
}
