//! Who keeps the pencil marks. The choice is remembered for the next game.

use crate::grid::Rule;
use crate::play::Game;
use crate::play::game::Marking;
use crate::tui::session::{FirstMarks, Session};

/// Gives a game that has never been played the marks that the player chose last. A killer
/// starts with none, as on paper, since nearly every digit fits every cell.
pub fn begin_as_remembered(session: &mut Session) {
    let first_marks = match is_killer(session) {
        true => session.settings.killer_marks.unwrap_or(FirstMarks::Blank),
        false => session.settings.first_marks,
    };
    let game = &mut session.game;
    // A puzzle that was typed in or generated is saved before its first move.
    let is_new = game.last_played.is_none() || game.journal.turns.is_empty();
    if is_new && game.marking == Marking::Automatic {
        match first_marks {
            FirstMarks::Automatic => {}
            FirstMarks::Blank => game.change().go_by_hand(),
            FirstMarks::AllCandidates => game.change().fill_in_candidates(),
        }
    }
}

fn is_killer(session: &Session) -> bool {
    session.game.puzzle.rules().has(Rule::Killer)
}

pub fn change_marking(session: &mut Session) {
    if session.game.in_hand().marking == Marking::ByHand {
        session.edit(|game| game.marking = Marking::Automatic);
        return remember(FirstMarks::Automatic, "The marks are kept for you again.", session);
    }
    session.edit(|game| game.marking = Marking::ByHand);
    let notice = "The marks are yours to write, with p or -. To start from all: / candidates.";
    remember(FirstMarks::Blank, notice, session)
}

pub fn fill_in_candidates(session: &mut Session) {
    session.edit(Game::fill_in_candidates);
    let notice = "All candidates are filled in. From here on the marks are yours to keep.";
    remember(FirstMarks::AllCandidates, notice, session)
}

fn remember(first_marks: FirstMarks, notice: &str, session: &mut Session) {
    session.say(notice);
    let is_killer = is_killer(session);
    session.choose(|settings| {
        match is_killer {
            true => settings.killer_marks = Some(first_marks),
            false => settings.first_marks = first_marks,
        }
        settings.marks_hidden = false;
    });
    session.settings.overlay.marks = true;
}
