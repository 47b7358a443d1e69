//! What a key or a click asks for.

use crate::grid::{Cell, Geometry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Back,
    /// On through the text and the links of an explanation.
    ReadOn,
    ReadBack,
    SkipForward,
    SkipBack,
    Start,
    End,
    Move(Direction),
    /// A click on a cell.
    Point(Cell),
    /// A digit's key: `0`-`9` or a capital. In a line of text, any character.
    Symbol(char),
    Accept,
    Erase,
    Backspace,
    Blank,

    Solve,
    Backtrack,
    Switch,
    Methods,
    All,
    ShortRoute,
    Diagnose,
    Why,
    Quiz,
    Lesson,
    Lessons,

    Hint,
    Pencil,
    ByHand,
    Checking,
    Undo,
    Redo,
    LastRight,

    PlayPause,
    Faster,
    Slower,
    /// Time has passed.
    Tick,

    ToggleMarks,
    NextDigit,
    PreviousDigit,
    TogglePairs,
    Notation,
    Theme,

    NextPuzzle,
    PreviousPuzzle,
    Open,
    New,
    TypeIn,
    Edit,
    Share,
    Help,
    Close,
    Quit,
}

impl Action {
    /// Where it takes a cursor. Past one edge comes the opposite one.
    pub fn moves(self, cursor: Cell, geometry: Geometry) -> Cell {
        let side = geometry.side();
        match self {
            Self::Point(cell) => cell,
            Self::Move(direction) => {
                let (rows, cols) =
                    [(0, side - 1), (0, 1), (side - 1, 0), (1, 0)][direction as usize];
                Cell::new((cursor.row() + rows) % side, (cursor.col() + cols) % side)
            }
            _ => cursor,
        }
    }
}

/// Stands for every digit's key.
pub const SYMBOLS: Action = Action::Symbol('1');
/// Stands for the arrows that move a cursor.
pub const MOVE: Action = Action::Move(Direction::Down);
