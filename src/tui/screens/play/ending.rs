//! What the screen says and offers once the puzzle is solved.

use std::time::Duration;

use crate::explain::{Explanation, counted};
use crate::tui::keymap::Action;
use crate::tui::page::Page;
use crate::tui::session::Session;

/// Such as `4:05`, or `1:04:05`.
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Puts the keys that lead on from a solved game on the page, and returns the words.
pub fn congratulate(session: &Session, page: &mut Page) -> Explanation {
    let game = &session.game;
    page.keys = vec![Action::Accept, Action::New, Action::Open, Action::Undo];
    page.buttons.clear();
    let cells = counted(game.progress.entries.filled().len(), "cell");
    let summary = match game.undo.len() {
        0 => format!("You filled {cells}, and the whole grid is right."),
        moves => {
            let (moves, hints) = (counted(moves, "move"), counted(game.hints, "hint"));
            format!("You filled {cells} in {moves}, with {hints}.")
        }
    };
    page.labels.push((Action::Accept, "review"));
    let next = match session.lesson() {
        Some(lesson) if session.skills.course.awaits_unnamed_find(lesson) => format!(
            "Press Enter to review your game and go on. To pass {}, find it again when it comes back later.",
            lesson.title()
        ),
        Some(_) => "Press Enter to review your game and go on.".into(),
        None => "Press Enter to review your game, or n for a new puzzle.".into(),
    };
    Explanation::titled("Solved. Well done!").section("Done", summary).section("Next", next)
}
