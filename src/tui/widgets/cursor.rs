//! The cell that the user is pointing at.

use crate::grid::{Board, Cell, Shape};
use crate::tui::keymap::{Action, Direction};

#[derive(Clone, Copy)]
pub struct GridCursor {
    pub cell: Cell,
    shape: Shape,
}

impl GridCursor {
    pub fn top_left(shape: Shape) -> Self {
        Self { cell: Cell::new(0, 0), shape }
    }

    /// At the top left if the board is full.
    pub fn first_empty(board: &Board) -> Self {
        Self { cell: board.empty().first().unwrap_or(Cell::new(0, 0)), shape: board.shape() }
    }

    /// At this cell, if there is one.
    pub fn at(self, cell: Option<Cell>) -> Self {
        Self { cell: cell.unwrap_or(self.cell), ..self }
    }

    /// Follows an arrow or a click, and ignores other actions. Past one edge comes the opposite one.
    pub fn follow(&mut self, action: Action) {
        let side = self.shape.side();
        let (row, col) = (self.cell.row(), self.cell.col());
        let before = |line: usize| (line + side - 1) % side;
        let after = |line: usize| (line + 1) % side;
        self.cell = match action {
            Action::Point(cell) => cell,
            Action::Move(Direction::Left) => Cell::new(row, before(col)),
            Action::Move(Direction::Right) => Cell::new(row, after(col)),
            Action::Move(Direction::Up) => Cell::new(before(row), col),
            Action::Move(Direction::Down) => Cell::new(after(row), col),
            _ => self.cell,
        };
    }

    /// Moves to the next cell in reading order, if there is one.
    pub fn advance(&mut self) {
        *self = self.at(self.shape.cells().iter().find(|&cell| cell > self.cell));
    }

    /// Moves to the previous cell in reading order, if there is one.
    pub fn retreat(&mut self) {
        *self = self.at(self.shape.cells().iter().take_while(|&cell| cell < self.cell).last());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_wrap_round_the_edges() {
        let mut cursor = GridCursor::top_left(Shape::USUAL);
        for (direction, expected) in [
            (Direction::Left, "r1c9"),
            (Direction::Up, "r9c9"),
            (Direction::Right, "r9c1"),
            (Direction::Down, "r1c1"),
        ] {
            cursor.follow(Action::Move(direction));
            assert_eq!(cursor.cell.to_string(), expected);
        }
    }

    #[test]
    fn reading_order_crosses_rows_and_stops_at_the_corners() {
        let mut cursor = GridCursor::top_left(Shape::USUAL);
        cursor.retreat();
        assert_eq!(cursor.cell, Cell::new(0, 0));
        cursor.follow(Action::Point(Cell::new(0, 8)));
        cursor.advance();
        assert_eq!(cursor.cell, Cell::new(1, 0));
        cursor.retreat();
        assert_eq!(cursor.cell, Cell::new(0, 8));
        cursor.follow(Action::Point(Cell::new(8, 8)));
        cursor.advance();
        assert_eq!(cursor.cell, Cell::new(8, 8));
    }
}
