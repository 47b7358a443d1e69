//! What the tutor keeps between runs: games, learning progress and settings.
//!
//! Every file is versioned JSON, and is replaced atomically. A file that cannot be understood is
//! reported and never written over.

mod atomic;
mod draft;
mod games;
mod save_format;
mod slot;
#[cfg(test)]
mod tests;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use atomic::{sweep, write_atomically};
pub use draft::Draft;
pub use games::{Saved, game_in_file};
use slot::Lock;
pub use slot::Slot;

use crate::format::{STORE_VERSION as VERSION, clean};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{} is damaged, and was left as it is.", shown(.0))]
    Damaged(PathBuf),
    #[error("{} is from a newer version, and was left as it is.", shown(.0))]
    Newer(PathBuf),
    #[error("{} cannot be read: {}.", shown(.0), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("Another tutor has {0} open, or has just changed it. It was left as it is.")]
    Taken(String),
    #[error("Your work is not being saved: {0}.")]
    Unwritable(#[from] io::Error),
}

fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy())
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// When each kind of work was last written.
pub struct LastSaved {
    pub game: Option<SystemTime>,
    pub typing: Option<SystemTime>,
    pub course: Option<SystemTime>,
}

#[derive(Clone)]
pub struct Store {
    /// `None` where the platform has no home folder.
    folder: Option<PathBuf>,
}

impl Store {
    /// In the platform's usual place. Nothing is created until something is saved.
    pub fn usual() -> Self {
        let places = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME"));
        Self { folder: places.map(|places| places.data_dir().into()) }
    }

    pub fn at(folder: &Path) -> Self {
        Self { folder: Some(folder.into()) }
    }

    /// Removes the files that killed tutors left half written.
    pub fn sweep(&self) {
        if let Some(folder) = &self.folder {
            sweep(folder);
            sweep(&folder.join(games::FOLDER));
        }
    }

    /// The content of a file, or the default if there is none yet.
    pub fn load<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, Fault> {
        match self.folder.as_ref().map(|folder| folder.join(name)).filter(|path| path.exists()) {
            Some(path) => parse(&path, &read(&path)?),
            None => Ok(T::default()),
        }
    }

    /// Changes a file under a lock, so that two tutors both get their changes in.
    pub fn update<T: Serialize + DeserializeOwned + Default>(
        &self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> Result<(), Fault> {
        let path = self.prepare("")?.join(name);
        let _lock = Lock::wait_for(&path);
        let mut content = self.load(name)?;
        change(&mut content);
        Ok(write_atomically(&path, &encode(&content)?)?)
    }

    pub fn last_saved(&self) -> LastSaved {
        let date = |subfolder, prefix| modified(self.latest_first(subfolder, prefix).first()?);
        LastSaved {
            game: date(games::FOLDER, ""),
            typing: date("", draft::TYPING),
            course: date("", "progress"),
        }
    }

    /// The files in a subfolder whose names begin with the prefix.
    fn latest_first(&self, subfolder: &str, prefix: &str) -> Vec<PathBuf> {
        let listings = self.folder.iter().flat_map(|folder| fs::read_dir(folder.join(subfolder)));
        let is_wanted = |name: &str| name.starts_with(prefix) && name.ends_with(".json");
        let entries = listings.flatten().flatten();
        let wanted = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_wanted));
        // Of two files of one puzzle that share a date, the higher number is the later.
        let paths = wanted.map(|entry| entry.path());
        paths.sorted_by_cached_key(|path| (modified(path), path.clone())).rev().collect()
    }

    fn prepare(&self, subfolder: &str) -> io::Result<PathBuf> {
        let folder = self
            .folder
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no home folder"))?
            .join(subfolder);
        fs::create_dir_all(&folder)?;
        Ok(folder)
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    fs::read(path).map_err(|error| Fault::Unreadable(path.into(), error))
}

fn parse<T: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<T, Fault> {
    let damaged = |_| Fault::Damaged(path.into());
    let header: Versioned<serde_json::Value> = serde_json::from_slice(bytes).map_err(damaged)?;
    if header.version > VERSION {
        return Err(Fault::Newer(path.into()));
    }
    serde_json::from_value(header.content).map_err(damaged)
}

fn encode(content: impl Serialize) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Versioned { version: VERSION, content })?)
}
