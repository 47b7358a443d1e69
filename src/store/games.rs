//! Saved games: one file each, named after its puzzle.

use std::fs::File;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::save_format::GameFile;
use super::{Fault, Slot, Store, encode, modified, parse, read, write_atomically};
use crate::grid::{Cell, Progress, Puzzle};
use crate::play::Game;

pub(super) const FOLDER: &str = "games";
/// Two different puzzles differ in more cells than they have givens, so this is far from chance.
const GIVENS_PER_CORRECTION: usize = 4;

/// A game that was read from the store.
#[derive(Clone)]
pub struct Saved {
    /// What the game is listed as.
    pub name: String,
    pub game: Game,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Saved {
    pub fn slot(&self) -> Slot {
        Slot::resumed(self.path.clone(), self.bytes.clone())
    }

    /// The slot in which to go on with it. No other tutor can rename or delete it meanwhile.
    pub fn take_up(&self) -> Slot {
        let mut slot = self.slot();
        slot.claim();
        slot
    }

    pub fn is_of(&self, puzzle: &Puzzle) -> bool {
        self.game.puzzle.start() == puzzle.start()
    }

    /// Whether it has all the entries that came with the puzzle, or began with them. A few givens
    /// may differ, as they do once the reading of a picture has been corrected.
    pub fn goes_on_from(&self, puzzle: &Puzzle) -> bool {
        let (own, givens) = (&self.game.puzzle.givens, &puzzle.givens);
        let is_corrected = |&cell: &Cell| own[cell] != givens[cell];
        let corrections = puzzle.shape().cells().iter().filter(is_corrected).count();
        let entries = || puzzle.progress.iter().flat_map(|progress| progress.entries.placed());
        let has_all = |game: &Progress| {
            entries().all(|it| is_corrected(&it.cell) || game.entries[it.cell] == Some(it.digit))
        };
        corrections * GIVENS_PER_CORRECTION <= givens.filled().len()
            && (has_all(&self.game.progress) || has_all(&self.game.beginning()))
    }

    /// Whether the slot saves to this game's file.
    pub fn is_in(&self, slot: &Slot) -> bool {
        slot.path() == Some(&self.path)
    }

    /// The file keeps its date, by which the latest game is found.
    pub fn rename(&self, name: &str) -> Result<(), Fault> {
        let _claimed = self.claim()?;
        let date = self.path.metadata()?.modified()?;
        write_atomically(&self.path, &encode(GameFile::new(name, &self.game))?)?;
        Ok(File::options().write(true).open(&self.path)?.set_modified(date)?)
    }

    pub fn delete(&self) -> Result<(), Fault> {
        Ok(self.claim()?.remove()?)
    }

    /// Keeps other tutors from the file, unless one has it already.
    fn claim(&self) -> Result<Slot, Fault> {
        let mut slot = self.slot();
        if slot.claim() { Ok(slot) } else { Err(Fault::Taken(self.name.clone())) }
    }
}

pub(super) fn stem(puzzle: &Puzzle) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(puzzle.givens.line().as_bytes());
    hasher.write(puzzle.rules().signature().as_bytes());
    format!("{:016x}", hasher.finish())
}

fn load(path: PathBuf) -> Result<Saved, Fault> {
    let bytes = read(&path)?;
    let file: GameFile = parse(&path, &bytes)?;
    let mut game = file.game().ok_or_else(|| Fault::Damaged(path.clone()))?;
    // Version 1 kept no date.
    game.last_played = game.last_played.or_else(|| modified(&path));
    Ok(Saved { name: crate::format::clean(&file.name), game, path, bytes })
}

/// The whole game, with its history and its trial, if the puzzle was read from a saved game's file.
pub fn game_in_file(path: &Path, puzzle: &Puzzle) -> Option<Game> {
    let is_json = path.extension().is_some_and(|extension| extension == "json");
    let progress = puzzle.progress.as_deref().filter(|_| is_json && path.is_file())?;
    let game = load(path.into()).ok()?.game;
    (game.puzzle.start() == puzzle.start() && game.progress == *progress).then_some(game)
}

impl Store {
    /// The saved games of one puzzle, or of all, the latest first. Each is read when it is reached.
    pub fn games(&self, of: Option<&Puzzle>) -> impl Iterator<Item = Result<Saved, Fault>> {
        let prefix = of.map(stem).unwrap_or_default();
        self.latest_first(FOLDER, &prefix)
            .into_iter()
            .map(load)
            .filter_ok(move |saved| of.is_none_or(|puzzle| saved.is_of(puzzle)))
    }

    pub fn save(&self, name: &str, game: &Game, slot: &mut Slot) -> Result<(), Fault> {
        let folder = self.prepare(FOLDER)?;
        let numbered = |number| folder.join(format!("{}-{number}.json", stem(&game.puzzle)));
        Ok(slot.write(encode(GameFile::new(name, game))?, numbered)?)
    }
}
