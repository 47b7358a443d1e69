//! What is being typed: a new puzzle with any entries, or corrections to another.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::games::stem;
use super::save_format::GameFile;
use super::{Fault, Slot, Store, encode, parse, read};
use crate::grid::Puzzle;
use crate::play::Game;

#[derive(Serialize, Deserialize)]
struct DraftFile {
    puzzle: Option<GameFile>,
}

/// Typing that has not been finished with Enter.
pub struct Draft {
    /// How the names of its files begin.
    stem: String,
    /// `None` if nothing has been begun.
    puzzle: Option<Puzzle>,
    slot: Slot,
    unsaved: bool,
}

impl Draft {
    pub fn of_new_puzzle() -> Self {
        Self::blank("typing".into())
    }

    pub fn correcting(puzzle: &Puzzle) -> Self {
        Self::blank(format!("correcting-{}", stem(puzzle)))
    }

    fn blank(stem: String) -> Self {
        Self { stem, puzzle: None, slot: Slot::default(), unsaved: false }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// Changes the draft, or ends it.
    pub fn keep(&mut self, puzzle: Option<Puzzle>) {
        self.puzzle = puzzle;
        self.unsaved = true;
    }

    /// Takes up the latest stored draft of this kind, unless one is in hand. A file that cannot be
    /// read is reported, and does not hide the others.
    pub fn resume(&mut self, store: &Store) -> Result<(), Fault> {
        // An ended draft whose file could not be removed must not come back.
        self.save(store)?;
        let mut outcome = Ok(());
        for path in store.latest_first("", &self.stem) {
            if self.puzzle.is_none() {
                outcome = outcome.and(self.load(path));
            }
        }
        outcome
    }

    fn load(&mut self, path: PathBuf) -> Result<(), Fault> {
        let bytes = read(&path)?;
        if let DraftFile { puzzle: Some(file) } = parse(&path, &bytes)? {
            self.puzzle = Some(file.game().ok_or_else(|| Fault::Damaged(path.clone()))?.snapshot());
        }
        self.slot = Slot::resumed(path, bytes);
        Ok(())
    }

    /// Writes the draft if it has changed, and removes its file once it has ended.
    pub fn save(&mut self, store: &Store) -> Result<(), Fault> {
        if self.unsaved {
            self.write(store)?;
            self.unsaved = false;
        }
        Ok(())
    }

    fn write(&mut self, store: &Store) -> Result<(), Fault> {
        let Some(puzzle) = &self.puzzle else { return Ok(self.slot.remove()?) };
        let folder = store.prepare("")?;
        let content = encode(DraftFile { puzzle: Some(GameFile::new("", &Game::new(puzzle))) })?;
        let numbered = |number| match number {
            1 => folder.join(format!("{}.json", self.stem)),
            _ => folder.join(format!("{}-{number}.json", self.stem)),
        };
        Ok(self.slot.write(content, numbered)?)
    }
}
