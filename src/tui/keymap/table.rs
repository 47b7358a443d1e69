//! The one table of keys. It drives dispatch, the footer, the help and the menu of actions.

use crossterm::event::KeyCode;

use super::{Action, Binding, Direction, KeyGroup, MOVE, Mode, SYMBOLS, Shortcut};

/// Under its purpose, each row reads
/// `[modes] key => action, …; "keys as shown" "footer label" "line of help" …`.
///
/// A row has a line of help for each action that the menu is to list, in the order of its keys.
/// The menu is searched by those lines, so they hold the words that people would type.
/// A rare action needs no key, and is then reached through the menu: `[modes] => action; "" …`.
macro_rules! bindings {
    (@key) => { None };
    (@key $key:expr) => { Some($key) };
    ($($purpose:ident {$(
        [$($mode:ident)*] $($($key:expr)? => $action:expr),+;
        $shown:literal $label:literal $($help:literal)+
    )*})*) => {{
        use {Action::*, Direction as D, KeyCode as K, KeyCode::Char};
        &[$($(Binding {
            purpose: KeyGroup::$purpose,
            modes: &[$(Mode::$mode),*],
            shortcuts: &[$(Shortcut { key: bindings!(@key $($key)?), action: $action }),+],
            shown: $shown,
            label: $label,
            help: &[$($help),+],
        },)*)*]
    }};
}

pub static BINDINGS: &[Binding] = bindings! {
    Move {
        [Watch Search Tour Review Lesson] K::Left => Back, K::Right => Forward;
            "←/→" "step" "One step back or forward"
        [Finish] K::Left => Back, K::Enter => Close;
            "←" "take it back" "Take the solution back"
        [Finish] K::Right => Forward;
            "→" "next step" "Take it back, and go on step by step"
        [Watch Search Tour Lesson] K::Up => ReadBack, K::Down => ReadOn;
            "↑/↓" "bit by bit" "Through an explanation, picture by picture"
        [Finish Review Progress Wait Help] K::Up => ReadBack, K::Down => ReadOn, K::PageUp => ReadBack, K::PageDown => ReadOn;
            "↑/↓" "scroll" "Scroll the text"
        [Play Edit Regions Cages Ask Drill StepsAt] K::Down => MOVE, K::Up => Move(D::Up), K::Left => Move(D::Left), K::Right => Move(D::Right);
            "Arrows" "move" "Move the cursor; a click does too"
        [Menu Steps Browse Find] K::Down => MOVE, K::Up => Move(D::Up);
            "↑/↓" "move" "Move through the list"
        [Tour] K::PageDown => SkipForward;
            "PgDn" "skip the case" "Skip the rest of this case of a long proof"
        [Menu Steps Browse Find] K::PageUp => SkipBack, K::PageDown => SkipForward;
            "PgUp/PgDn" "page" "Ten lines up or down"
        [Play Edit Regions Cages Ask Drill] K::PageUp => ReadBack, K::PageDown => ReadOn;
            "PgUp/PgDn" "scroll" "Scroll the text"
        [Watch Finish Search Tour Review Lesson Menu Steps Browse] K::Home => Start, K::End => End;
            "Home/End" "ends" "To the start or the end"
        [Browse] K::Left => Back, K::Right => Forward;
            "←/→" "other lists" "This file, the bundled puzzles or the saved games"
        [Tour Menu Type Find] K::Enter => Accept;
            "Enter" "choose" "Choose this"
    }

    Write {
        [Play Edit Drill] Char('1') => SYMBOLS;
            "1-9" "write" "Write a digit, or change its mark"
        [Play Edit] K::Delete => Erase, K::Backspace => Backspace;
            "Del" "erase" "Erase, as Backspace and 0 do"
        [Play Edit Regions Cages] Char('u') => Undo, Char('y') => Redo;
            "u/y" "undo/redo" "Undo a move" "Redo a move"
        [Play Drill] Char('p') => Pencil;
            "p" "pencil" "Digits change pencil marks, or fill cells again"
        [Edit] Char(' ') => Blank, Char('.') => Blank;
            "Space" "blank" "Leave the cell blank and move on, as . and 0 do"
        [Edit] K::Enter => Accept;
            "Enter" "done" "Open the puzzle"
        [Edit] K::Tab => Switch;
            "Tab" "givens/entries" "Switch between the givens and your own entries"
        [Edit] Char('+') => NextDoubt;
            "+" "next doubt" "To the next cell that was hard to read in the picture"
        [Cages] Char('1') => SYMBOLS;
            "0-9" "sum" "Type the cage's sum; while tracing, the next cage's"
        [Regions Cages] Char(' ') => Pen;
            "Space" "trace" "Trace with the arrows from here, or stop; a drag does too"
        [Regions Cages] K::Backspace => Backspace;
            "Bksp" "take back" "Take back the last cell or figure"
        [Regions Cages] K::Delete => Erase;
            "Del" "take out" "Take the cell out; a right click does too"
        [Regions] K::Enter => Accept;
            "Enter" "done" "Check the regions, and go on to the digits"
        [Cages] K::Enter => Accept;
            "Enter" "done" "Open the puzzle"
        [Regions Cages] K::Tab => Switch;
            "Tab" "digits" "Go on to the digits"
        [Edit Regions Cages] Char('=') => Rules;
            "=" "rules" "Other rules: killer, jigsaw, diagonal or windoku"
        [Edit Regions Cages] => Size;
            "" "size" "Start again on an empty grid, of any size"
        [Edit Regions Cages] => StartAgain;
            "" "start again" "Start again: restart without your corrections"
        [Play] => Checking;
            "" "check" "Check: show mistakes as you make them, or stop"
        [Play] => ByHand;
            "" "jot marks" "Jot your own pencil marks, or have them kept for you"
        [Play] => FillCandidates;
            "" "candidates" "Fill in all candidates, and go on by hand"
        [Play] => StartAgain;
            "" "start again" "Start again: restart from the givens, as a new game"
        [Type] K::Tab => Complete;
            "Tab" "complete" "Complete the name of a file or folder"
    }

    Solve {
        [Watch Finish Play Edit Cages Drill Tour] Char('h') => Hint;
            "h" "hint" "A hint: the technique, where, the pattern, the move"
        [Watch Search Play Wait] Char('s') => Solve;
            "s" "solve" "Solve at once, and show the answer"
        [Watch Finish Search Lesson] Char('b') => Backtrack;
            "b" "watch backtracking" "Watch backtracking from here: the recursion as code"
        [Watch] => SinglesLoop;
            "" "watch the loop" "Watch the loop of elimination and singletons as code"
        [Watch] K::PageDown => SkipForward, K::PageUp => SkipBack;
            "PgDn/PgUp" "skip singles" "Skip singles, to the next harder step or the one before"
        [Search] K::PageDown => SkipForward;
            "PgDn" "dead end" "On to the next dead end, or the loop's next digit"
        [Search] Char(' ') => PlayPause;
            "Space" "play" "Play or pause"
        [Search] Char('-') => Slower, Char('+') => Faster, Char('=') => Faster;
            "-/+" "speed" "Slower" "Faster"
        [Search] K::Enter => Accept;
            "Enter" "skip" "Skip what follows from this guess, or the rest of the pass"
        [Watch Finish] K::Tab => Switch;
            "Tab" "play" "Play this position yourself"
        [Play] K::Tab => Switch;
            "Tab" "watch" "Watch the tutor go on from your position"
        [Watch Finish Play] Char('a') => All;
            "a" "all steps" "All steps that are available here, to choose from"
        [Play] Char('+') => SelectGroup;
            "+" "add up" "Killer: sum the cage; again for the 45 rule on box, row or column"
        [Play] Char('=') => Combinations;
            "=" "strike out" "Killer: strike out the cage's combinations; a click does too"
        [Steps] Char('a') => All;
            "a" "nets too" "List forcing chains and nets too"
        [Steps] K::Enter => Accept;
            "Enter" "take it" "Go on with this step"
        [StepsAt] K::Enter => Accept, K::Tab => Accept;
            "Enter" "to the list" "Keep this cell, and go to the list"
        [Steps] K::Right => Forward, K::Left => Forward;
            "←/→" "order" "Order by ease, or by what each step unlocks"
        [Steps StepsAt] Char('1') => SYMBOLS;
            "1-9" "digit" "Only the steps that change this digit; again for all"
        [Steps] K::Tab => Switch;
            "Tab" "cell" "Only the steps that change one cell"
        [Steps] Char('m') => Methods;
            "m" "method" "Only the steps of one technique"
        [Watch Finish] Char('m') => Methods;
            "m" "methods" "Limit the methods: elimination, singles or a level"
        [Search] Char('m') => Methods;
            "m" "method" "Another method: of choosing cells, or the loop of singles"
        [Search] => Compare;
            "" "compare" "Compare all three methods on this puzzle"
        [Watch Finish] Char('r') => ShortRoute;
            "r" "short route" "The short route from here: the least work to follow"
    }

    Show {
        [Watch Finish Search Play Ask Drill Tour Review Lesson Steps StepsAt] Char('c') => ToggleMarks;
            "c" "marks" "All pencil marks on or off"
        [Watch Search Tour Lesson] Char('1') => SYMBOLS;
            "1-9" "one digit" "Light one digit's marks; again to clear"
        [Play] => Clock;
            "" "clock" "Hide the clock, or show it"
        [Watch Tour Lesson] => Notation;
            "" "notation" "Forum notation (Eureka) on or off"
        [Watch Finish Search Play Edit Regions Cages Ask Drill Tour Review Lesson Menu Browse] => Theme;
            "" "theme" "Theme: change the colours"
        [Watch Finish Search Play Edit Regions Cages Ask Drill Tour Lesson] => ToggleDigitSizes;
            "" "digit sizes" "Digit sizes: large and small digits on or off"
        [Watch Finish Search Play Edit Regions Cages Ask Drill Tour Review Lesson Browse] => TogglePixels;
            "" "pixels" "Pixels: draw the grid as a picture, or in characters"
    }

    Learn {
        [Watch Finish Play] Char('w') => Why;
            "w" "ask why" "Ask why not this digit, or how to get this cell"
        [Ask] Char('1') => SYMBOLS;
            "1-9" "why not this digit?" "Why is this digit not in the cell?"
        [Ask] K::Enter => Accept;
            "Enter" "how do I get it?" "Only the steps that this cell depends on"
        [Watch Finish Search Play Drill Tour Review Lesson Steps] Char('l') => Lesson;
            "l" "lesson" "The lesson for this step, and back; else the course"
        [Lesson] K::Enter => Accept;
            "Enter" "next" "The next frame, and after the last the course goes on"
        [Drill] Char(' ') => Pick;
            "Space" "pick" "Pick this cell as part of the pattern, or put it back"
        [Drill] K::Backspace => Backspace;
            "Bksp" "take back" "Take back the last cell or link"
        [Drill] K::Enter => Accept;
            "Enter" "check" "Check the pattern"
        [Drill] Char('w') => Why;
            "w" "why not?" "Why is my answer not right?"
        [Play] => Review;
            "" "review" "Review your game: mistakes, guesses and where you were stuck"
        [Review] K::Enter => Accept;
            "Enter" "try it" "Look for the step that you missed, as a drill"
        [Review] Char('w') => Why;
            "w" "why" "Show why"
        [Watch Finish Play Lesson] => Lessons;
            "" "course" "The course, and all its lessons"
        [Watch Finish Play Lesson] => Progress;
            "" "progress" "Progress: what is learned, what is due, and best times"
        [Progress] K::Enter => Accept;
            "Enter" "review" "Begin the reviews that are due"
        [Watch] => Quiz;
            "" "quiz" "Quiz: try each step before it is shown, or end the quiz"
    }

    Puzzle {
        [Watch] K::Enter => Accept;
            "Enter" "take the offer" "Take what is offered: a game, reviews, today's puzzle, rules"
        [Watch Finish] Char('<') => PreviousPuzzle, Char('>') => NextPuzzle;
            "< >" "puzzle" "The file's previous puzzle" "The file's next puzzle"
        [Watch Finish Play] Char('o') => Open;
            "o" "open" "Open a file, a photo, a bundled puzzle or a saved game"
        [Watch Finish Play] => Browse;
            "" "browse" "Browse this file, the bundled puzzles and saved games"
        [Browse] Char('1') => SYMBOLS;
            "a-z" "filter" "Filter by name, level or size; a number jumps in a file"
        [Browse] K::Tab => Switch;
            "Tab" "sort" "Sort by difficulty, date, progress or name"
        [Browse] K::Enter => Accept;
            "Enter" "open" "Open this puzzle, or resume this game"
        [Browse] K::Delete => Erase;
            "Del" "delete" "Delete this game, after asking"
        [Browse] => Rename;
            "" "rename" "Rename this game"
        [Watch Finish Play] Char('n') => New;
            "n" "new puzzle" "New puzzle by level, technique or rules: killer, jigsaw and more"
        [Watch Finish] => Start;
            "" "start again" "Start again: restart the walkthrough"
        [Watch Finish Play] => Daily;
            "" "today" "Today's puzzle, at your level"
        [Watch Finish Play] => TypeIn;
            "" "type in" "Type in a puzzle from paper; pasting one works too"
        [Watch Finish Play] Char('e') => Edit;
            "e" "edit" "Edit the givens or the rules"
        [Watch Finish Play] Char('d') => Diagnose;
            "d" "diagnose" "Diagnose a puzzle with no solution or several"
        [Watch Play Edit Regions Cages Tour Lesson] Char('x') => Export;
            "x" "export" "Export or share: a position, a forum post or a link"
    }

    Rare {
        [Play Ask] Char('g') => GoTo;
            "g" "go to" "Go to a cell, by its letter or its row and column"
        [Play] K::Enter => Accept;
            "Enter" "next empty" "To the next empty cell"
        [Play] Char(',') => PreviousLit, Char('.') => NextLit;
            ", ." "next lit" "To the previous cell with a lit mark" "To the next cell with a lit mark"
        [Play] Char('-') => ToggleMark;
            "-" "one mark" "Change one mark: - then its digit, or Alt with the digit"
        [Play] Char(' ') => Select;
            "Space" "select" "Select a cell; Shift with arrows or a drag does too"
        [Play] => SelectLit;
            "" "select lit" "Select every cell with a lit mark"
        [Play] Char('k') => ColourCells;
            "k" "colour" "Colour the cell, or the selected cells"
        [Play] Char('j') => ColourMarks;
            "j" "colour a mark" "Colour a mark: j, its digit, then the colour"
        [Play] => ClearColours;
            "" "clear colours" "Clear all colours"
        [Play] Char('t') => Trial;
            "t" "try" "Try a line of play in pencil; again to keep or drop it"
        [Play] Char('i') => FillSingles;
            "i" "singles" "Fill in the remaining singles, as one move"
        [Play] Char('z') => LastRight;
            "z" "go back" "Go back to the last position without a mistake"
        [Play] Char('f') => Light;
            "f" "light" "Light a digit and its marks, without writing it"
        [Watch Search Play Ask Drill Tour Lesson] Char('[') => PreviousDigit, Char(']') => NextDigit;
            "[ ]" "digit by digit" "Light the previous digit's marks" "Light the next digit's marks"
        [Watch Search Play Ask Drill Tour Lesson] Char('v') => TogglePairs;
            "v" "two marks" "Light the cells with two marks"
    }

    Always {
        [Watch Finish Search Play Edit Regions Cages Ask Drill Tour Review Lesson Progress Menu Steps StepsAt Browse Wait Help] Char('/') => Find;
            "/" "find an action" "Find any action by its name"
        [Watch Finish Search Play Edit Regions Cages Ask Drill Tour Review Lesson Progress Menu Steps StepsAt Browse Wait Help] Char('?') => Help;
            "?" "help" "Help: the keys of this screen, and the colours"
        [Watch Finish Search Play Edit Regions Cages Ask Drill Tour Review Lesson Progress Menu Steps StepsAt Browse Type Find Wait Help] K::Esc => Close;
            "Esc" "back" "Close what is open, or stop slow work"
        [Watch Finish Search Play Edit Regions Cages Ask Drill Tour Review Lesson Progress Menu Steps StepsAt Wait Help] Char('q') => Quit;
            "q" "quit" "Quit, as Ctrl-C does"
    }
};
