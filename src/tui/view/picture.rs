//! Where a grid in pixels lies among the characters. It serves both drawing and the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use zeno::Point;

use crate::explain::{Diagram, Scene};
use crate::grid::{Cell, Digit};
use crate::render::drawing::{Axes, Drawing, Measures};
use crate::tui::graphics::{Graphics, Plate};
use crate::tui::theme::Theme;

/// Marks can be read if they are this many pixels apart. On a dense screen, they also need this
/// share of a line's height.
const CLOSEST_MARKS: f32 = 10.0;
const CLOSEST_MARKS_IN_LINES: f32 = 0.5;
/// The digits of a preview can be read in cells of this many pixels.
const SMALLEST_PREVIEW_CELL: u16 = 14;
/// In lines. Taller cells would dwarf the words beside them.
const TALLEST_CELL: u16 = 5;
/// With this many lines there is room for larger names of rows and columns.
const ROOMY: u16 = 30;
/// The pixels at the bottom that a sixel picture may have to leave out.
const FOOT: u16 = 5;

pub struct PictureLayout {
    pub area: Rect,
    measures: Measures,
    graphics: Graphics,
}

/// Where the mouse is.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub position: Position,
    /// The pixel of the window, if the terminal tells it.
    pixel: Option<Position>,
}

impl Pointer {
    pub fn new(reported: Position, graphics: Option<Graphics>) -> Self {
        let character = graphics.filter(|it| it.has_fine_mouse).map(|it| it.character);
        let Size { width, height } = character.unwrap_or(Size::new(1, 1));
        let position = Position::new(reported.x / width, reported.y / height);
        Self { position, pixel: character.and(Some(reported)) }
    }
}

impl PictureLayout {
    /// The largest that fits, if its marks can be read. Where it will be clicked and the mouse
    /// is told only in characters, its rows are whole lines, so that no line lies in two of them.
    pub fn new(
        diagram: &Diagram,
        room: Size,
        graphics: Graphics,
        is_clicked: bool,
    ) -> Option<Self> {
        let line = graphics.character.height;
        let names = (f32::from(line) * if room.height < ROOMY { 0.42 } else { 0.5 }).round() as u16;
        let longest_name = if diagram.board.shape().side() > 9 { 3 } else { 2 };
        let (top, step) =
            if is_clicked && !graphics.has_fine_mouse { (line, line) } else { (names * 7 / 4, 1) };
        let origin = [names * longest_name + 1, top];
        let layout = Self::largest(diagram, room, graphics, origin, Axes::Named(names), step)?;
        let closest = CLOSEST_MARKS.max(f32::from(line) * CLOSEST_MARKS_IN_LINES);
        (layout.measures.slot() >= closest).then_some(layout)
    }

    /// A small grid without marks, and without names for its rows and columns.
    pub fn preview(diagram: &Diagram, room: Rect, graphics: Graphics) -> Option<Self> {
        let mut layout = Self::largest(diagram, room.as_size(), graphics, [1, 1], Axes::Bare, 1)?;
        (layout.area.x, layout.area.y) = (room.x, room.y);
        (layout.pitch() >= SMALLEST_PREVIEW_CELL).then_some(layout)
    }

    /// The side of its cells is a multiple of `step`.
    fn largest(
        diagram: &Diagram,
        room: Size,
        graphics: Graphics,
        origin: [u16; 2],
        axes: Axes,
        step: u16,
    ) -> Option<Self> {
        let Graphics { character, largest, .. } = graphics;
        let (shape, variant) = (diagram.board.shape(), diagram.variant());
        let at_pitch = |pitch| {
            let measures =
                Measures::new(shape, diagram.symbols, origin, pitch, axes).under(variant);
            let [width, height] = measures.size();
            let (columns, lines) =
                (width.div_ceil(character.width), (height + FOOT).div_ceil(character.height));
            Self { area: Rect::new(0, 0, columns, lines), measures, graphics }
        };
        let columns = room.width.min(largest.width / character.width);
        let lines = room.height.min(largest.height / character.height);
        let pitches = (step..=TALLEST_CELL * character.height).step_by(step.into());
        pitches.rev().map(at_pitch).find(|it| it.area.width <= columns && it.area.height <= lines)
    }

    /// The pixels of a cell's side.
    pub fn pitch(&self) -> u16 {
        self.measures.pitch as u16
    }

    /// Keeps text out of the picture's area, and returns what is to be shown there.
    pub fn draw(&self, scene: &Scene, theme: Theme, buffer: &mut Buffer) -> Plate {
        // These blanks differ from all others, so they are written again when the picture goes,
        // and that erases it.
        buffer.set_style(self.area, Style::new().hidden());
        let drawing = Drawing::new(scene, &self.measures, &theme.scheme());
        Plate { area: self.area, drawing, graphics: self.graphics }
    }

    /// The cell under the pointer, and the mark whose place that is. A character is too coarse to
    /// tell one mark from the next, and counts as its middle.
    pub fn aim(&self, scene: &Scene, pointer: Pointer) -> Option<(Cell, Option<Digit>)> {
        let point = |at: Position| Point::new(at.x.into(), at.y.into());
        let Size { width, height } = self.graphics.character;
        let character = Point::new(width.into(), height.into());
        let middle = (point(pointer.position) + 0.5.into()) * character;
        let point =
            pointer.pixel.map_or(middle, point) - point(self.area.as_position()) * character;
        let cell = self.measures.cell_at(point)?;
        let has_places = scene.face(cell).value.is_none() && scene.solo.is_none();
        Some((cell, self.measures.mark_at(point).filter(|_| has_places && pointer.pixel.is_some())))
    }

    /// The character in the middle of a cell.
    pub fn position_of(&self, cell: Cell) -> Position {
        let (middle, character) = (self.measures.centre(cell), self.graphics.character);
        Position::new(
            self.area.x + middle.x as u16 / character.width,
            self.area.y + middle.y as u16 / character.height,
        )
    }
}
