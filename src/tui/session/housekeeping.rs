//! Renaming and deleting saved games, and rescuing work that cannot be saved where it should be.

use std::mem;
use std::path::Path;

use super::{Session, Welcome};
use crate::format::clean;
use crate::store::{Fault, Saved, Store};

pub fn rename(saved: &Saved, name: &str, session: &mut Session) {
    if session.game.is(saved) {
        session.game.rename(name);
    } else {
        note_change(saved, saved.rename(name), session);
    }
}

/// If it is the open game, its puzzle is back at the start.
pub fn delete(saved: &Saved, session: &mut Session) {
    let deleted = if session.game.is(saved) {
        let fresh = session.game.afresh(session.subject.puzzle());
        mem::replace(&mut session.game, fresh).remove_file()
    } else {
        saved.delete()
    };
    session.say(format!("Deleted {}.", saved.name));
    note_change(saved, deleted, session);
}

/// Tells of a change that failed, and keeps the offer from going stale.
fn note_change(saved: &Saved, outcome: Result<(), Fault>, session: &mut Session) {
    let Session { welcome, keeper, outbox, .. } = session;
    outbox.report(outcome);
    if welcome.offer().is_some_and(|offer| saved.is_in(&offer.slot())) {
        *welcome = Welcome::back_to(&saved.game.puzzle, keeper.store(), outbox);
    }
}

/// Saves in another folder from now on, if all that is owed can be saved there. Says how it went.
pub fn save_in(folder: &Path, session: &mut Session) -> bool {
    let usual = mem::replace(&mut session.keeper.store, Store::at(folder));
    session.flush();
    if let Some(trouble) = session.keeper.trouble() {
        session.outbox.say(trouble);
        session.keeper.store = usual;
        return false;
    }
    let folder = clean(&folder.to_string_lossy());
    session.say(format!("Saved in {folder}. To go on with a game, open its file there."));
    true
}

/// Why the tutor should not end without asking, if it should not.
pub fn reason_to_stay(session: &mut Session) -> Option<String> {
    session.game.stop_clock();
    session.flush();
    session.keeper.trouble().filter(|_| !session.keeper.is_given_up).map(String::from)
}

/// The last save. A tutor that is ended from outside cannot ask where else to save, so it turns to
/// the temporary folder, and returns what to tell the user.
pub fn close(session: &mut Session) -> Option<String> {
    let trouble = reason_to_stay(session)?;
    if let Ok(folder) = tempfile::TempDir::with_prefix("sudoku-tutor-")
        && save_in(folder.path(), session)
    {
        let _ = folder.keep();
        return session.outbox.notice.take();
    }
    Some(trouble)
}
