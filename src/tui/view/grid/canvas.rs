//! The grid's part of the screen, which remembers what lies where so that lines can find a way.

use ratatui::buffer::Buffer;
use ratatui::layout::{Direction, Offset, Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

/// What one character of the grid holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Free,
    /// A box's rule. A line may be drawn over it.
    Rule(Direction),
    /// A line that has been drawn already.
    Line(Direction),
    /// A mark that the step is not about. A line passes behind it.
    Bystander,
    /// The same for a filled cell's digit. A line that touched it would seem to strike it out.
    Digit,
    /// Part of the argument. No line passes behind it, as it would seem to end there.
    Subject,
}

impl Ground {
    /// Whether a line can be seen here.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Free | Self::Rule(_))
    }

    pub fn is_written(self) -> bool {
        matches!(self, Self::Bystander | Self::Digit | Self::Subject)
    }
}

/// What each character of the grid holds.
#[derive(Clone)]
pub struct Terrain {
    area: Rect,
    ground: Vec<Ground>,
}

impl Terrain {
    fn index(&self, at: Position) -> usize {
        usize::from(at.y - self.area.y) * usize::from(self.area.width)
            + usize::from(at.x - self.area.x)
    }

    pub fn at(&self, at: Position) -> Ground {
        self.ground[self.index(at)]
    }

    /// What lies just left and right of a position.
    pub fn beside(&self, at: Position) -> impl Iterator<Item = Ground> {
        let sides = [-1, 1].map(|across| at.offset(Offset::new(across, 0)));
        sides.into_iter().filter(|&at| self.area.contains(at)).map(|at| self.at(at))
    }

    /// Where two lines cross, the upright one shows, as it has fewer pieces to spare.
    pub fn shows_line(&self, at: Position, direction: Direction) -> bool {
        let crosses = self.at(at) == Ground::Line(Direction::Horizontal);
        self.at(at).is_open() || (crosses && direction == Direction::Vertical)
    }

    pub fn occupy(&mut self, at: Position, ground: Ground) {
        let index = self.index(at);
        self.ground[index] = ground;
    }
}

pub struct Canvas<'a> {
    pub terrain: Terrain,
    pub buffer: &'a mut Buffer,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, buffer: &'a mut Buffer) -> Self {
        Self { terrain: Terrain { area, ground: vec![Ground::Free; area.area() as usize] }, buffer }
    }

    /// Writes text over whatever is there but its tint, and returns the stretch that it covers.
    pub fn write(&mut self, at: Position, text: &str, style: Style, ground: Ground) -> Rect {
        let stretch = Rect::new(at.x, at.y, text.width() as u16, 1).intersection(self.terrain.area);
        for (at, character) in stretch.positions().zip(text.chars()) {
            let cell = &mut self.buffer[at];
            cell.modifier = Default::default();
            cell.set_char(character).set_style(style);
            self.terrain.occupy(at, ground);
        }
        stretch
    }

    pub fn put(&mut self, at: Position, character: char, style: Style, ground: Ground) {
        self.write(at, character.encode_utf8(&mut [0; 4]), style, ground);
    }
}
