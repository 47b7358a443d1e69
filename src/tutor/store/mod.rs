//! What the tutor keeps between runs: games, learning progress and settings.
//!
//! Every file is versioned JSON, and is replaced atomically. A file that cannot be understood is
//! reported and never written over.

mod draft;
mod games;
mod save_format;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use games::{Saved, Slot};

use crate::format::clean;

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{} is damaged, and was left as it is.", shown(.0))]
    Damaged(PathBuf),
    #[error("{} is from a newer version, and was left as it is.", shown(.0))]
    Newer(PathBuf),
    #[error("{} cannot be read: {}.", shown(.0), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("Your work is not being saved: {0}. You can go on all the same.")]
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

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self { folder: Some(folder.into()) }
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
        let lock = lock_file(&path)?;
        lock.lock()?;
        let mut content = self.load(name)?;
        change(&mut content);
        Ok(write(&path, &content)?)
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

/// The file itself cannot carry the lock, because each save replaces it.
fn lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).open(path.with_extension("lock"))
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

/// Call it with the file's lock held: the draft's name is fixed, so that crashes leave no litter.
fn write(path: &Path, content: impl Serialize) -> io::Result<()> {
    let draft = path.with_extension("draft");
    let mut file = File::create(&draft)?;
    file.write_all(&serde_json::to_vec(&Versioned { version: VERSION, content })?)?;
    file.sync_data()?;
    fs::rename(draft, path)
}
