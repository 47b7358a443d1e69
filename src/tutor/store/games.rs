//! Saved games: one file each, named after its puzzle.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::save_format::GameFile;
use super::{Fault, Store, lock_file, parse, read, write};
use crate::grid::Puzzle;
use crate::tutor::Game;

const FOLDER: &str = "games";

/// A game that was read from the store.
#[derive(Clone)]
pub struct Saved {
    /// Its puzzle's file name.
    pub name: String,
    pub game: Game,
    path: PathBuf,
    bytes: Vec<u8>,
}

/// Where one game is saved.
#[derive(Default)]
pub enum Slot {
    #[default]
    Unchosen,
    /// The file that the game came from, and what that held then.
    Resumed(PathBuf, Vec<u8>),
    /// No other tutor writes to it while the lock is held.
    Held { path: PathBuf, _lock: File },
}

impl Saved {
    pub fn slot(&self) -> Slot {
        Slot::Resumed(self.path.clone(), self.bytes.clone())
    }
}

fn stem(puzzle: &Puzzle) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(puzzle.givens.line().as_bytes());
    format!("{:016x}", hasher.finish())
}

fn load(path: PathBuf) -> Result<Saved, Fault> {
    let bytes = read(&path)?;
    let file: GameFile = parse(&path, &bytes)?;
    let game = file.game().ok_or_else(|| Fault::Damaged(path.clone()))?;
    Ok(Saved { name: crate::format::clean(&file.name), game, path, bytes })
}

fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let lock = lock_file(path)?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

impl Store {
    /// The saved games of one puzzle, or of all, the latest first. Each is read when it is reached.
    pub fn games(&self, of: Option<&Puzzle>) -> impl Iterator<Item = Result<Saved, Fault>> {
        let prefix = of.map(stem).unwrap_or_default();
        let entries = self
            .folder
            .iter()
            .flat_map(|folder| fs::read_dir(folder.join(FOLDER)))
            .flatten()
            .flatten();
        let wanted = |entry: &fs::DirEntry| {
            entry
                .file_name()
                .to_str()
                .is_some_and(|name| name.starts_with(&prefix) && name.ends_with(".json"))
        };
        let latest_first = entries.filter(wanted).sorted_by_cached_key(|entry| {
            Reverse(entry.metadata().and_then(|m| m.modified()).ok())
        });
        latest_first.map(|entry| load(entry.path())).filter_ok(move |saved| {
            of.is_none_or(|puzzle| saved.game.puzzle.start() == puzzle.start())
        })
    }

    pub fn save(&self, name: &str, game: &Game, slot: &mut Slot) -> Result<(), Fault> {
        let path = match slot {
            Slot::Held { path, .. } => path.clone(),
            _ => {
                let (path, lock) = self.claim(&game.puzzle, slot)?;
                *slot = Slot::Held { path: path.clone(), _lock: lock };
                path
            }
        };
        Ok(write(&path, GameFile::new(name, game))?)
    }

    /// The file that the game came from, unless another tutor has it or has changed it. Then the
    /// game gets a file of its own.
    fn claim(&self, puzzle: &Puzzle, slot: &Slot) -> io::Result<(PathBuf, File)> {
        let folder = self.prepare(FOLDER)?;
        if let Slot::Resumed(path, bytes) = slot
            && let Some(lock) = try_lock(path)?
            && fs::read(path).is_ok_and(|now| now == *bytes)
        {
            return Ok((path.clone(), lock));
        }
        let mut number = 1;
        loop {
            let path = folder.join(format!("{}-{number}.json", stem(puzzle)));
            if let Some(lock) = try_lock(&path)?.filter(|_| !path.exists()) {
                return Ok((path, lock));
            }
            number += 1;
        }
    }
}
