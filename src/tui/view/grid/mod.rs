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
use cells::Painter;

/// What all parts of a grid are drawn from.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub scene: &'a Scene,
    pub grid: &'a GridLayout,
    pub theme: Theme,
}

pub fn draw(brief: Brief, buffer: &mut Buffer) {
    let canvas = &mut Canvas::new(brief.grid.area, buffer);
    grounds::draw(brief, canvas);
    rules::draw(brief, canvas);
    decorations::draw(brief, canvas);
    let anchors: Vec<_> = Painter::all(brief).map(|cell| cell.draw(canvas)).collect();
    sums::draw(brief, canvas);
    arrows::draw(brief, &anchors, canvas);
    Painter::all(brief).for_each(|cell| cell.corner_tags(canvas));
    rules::underline(brief, canvas);
}
