//! What a key or a click asks for.

use tui_input::InputRequest;

use crate::grid::{Cell, Combination, Digit, Rule, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// What the mouse does on the grid.
#[derive(Clone, Copy)]
pub struct Click {
    pub cell: Cell,
    /// The pencil mark under the pointer, or the one whose place that is.
    pub mark: Option<Digit>,
    pub gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Left,
    Right,
    /// The pointer moves with the left button down.
    Drag,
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
    /// Move the cursor, and select the cells on its way.
    Extend(Direction),
    /// A click on a cell.
    Point(Cell),
    /// The mouse has been dragged on to a cell.
    DragTo(Cell),
    /// A digit's key: `0`-`9` or a capital. In a line of text, any character.
    Symbol(char),
    /// A digit's key with Alt, which changes that digit's mark.
    Mark(char),
    Accept,
    Erase,
    Backspace,
    Blank,
    /// An editing key in a line of text.
    EditLine(InputRequest),
    /// Finish the path that is being typed.
    Complete,

    Solve,
    Backtrack,
    SinglesLoop,
    Switch,
    Methods,
    All,
    /// Race the methods of backtracking.
    Compare,
    ShortRoute,
    Diagnose,
    Why,
    Quiz,
    /// Go through the game so far.
    Review,
    /// Pick a cell as part of a pattern, or put it back.
    Pick,
    Lesson,
    Lessons,
    Progress,

    Hint,
    Pencil,
    ByHand,
    Checking,
    Undo,
    Redo,
    LastRight,
    GoTo,
    NextLit,
    PreviousLit,
    Light,
    Select,
    SelectLit,
    /// Select the cursor's cage, or one of its houses.
    SelectGroup,
    /// Work on the combinations of the cursor's cage.
    Combinations,
    /// A click on one of them.
    Strike(Combination),
    ToggleMark,
    ColourCells,
    ColourMarks,
    ClearColours,
    Trial,
    FillSingles,
    FillCandidates,
    Clock,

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
    ToggleDigitSizes,
    TogglePixels,

    NextPuzzle,
    PreviousPuzzle,
    Open,
    Browse,
    /// Rename a saved game.
    Rename,
    New,
    /// Play today's puzzle.
    Daily,
    TypeIn,
    Edit,
    /// Start typing again, at any size.
    Size,
    /// Start typing again, at this size.
    StartOn(Shape),
    /// Choose the rules of the puzzle that is being typed.
    Rules,
    /// Give it a rule, or go on drawing its regions or cages.
    AddRule(Rule),
    DropRule(Rule),
    /// Turn down the rules that it seems to have.
    Classic,
    /// Begin to trace a region or a cage with the arrows, or stop.
    Pen,
    /// Go to the next cell that was hard to read in a picture.
    NextDoubt,
    /// Drop the corrections, or begin the game anew.
    StartAgain,
    Export,
    /// Open the menu of actions.
    Find,
    Help,
    Close,
    Quit,
    /// A key that means nothing on this screen.
    Stray,
}

/// Stands for every digit's key.
pub const SYMBOLS: Action = Action::Symbol('1');
/// Stands for the arrows that move a cursor.
pub const MOVE: Action = Action::Move(Direction::Down);
