//! Gives each tutor files of its own, so that none writes over another's work.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::write_atomically;

/// Where one game or draft is saved. The default has no file yet.
#[derive(Default)]
pub struct Slot(Option<OwnFile>);

struct OwnFile {
    path: PathBuf,
    /// What this tutor last read or wrote there. Where there are no locks, only a change to that
    /// shows that another tutor has taken the file.
    content: Option<Vec<u8>>,
    /// A file that is only listed or offered is not locked.
    lock: Option<Lock>,
}

impl OwnFile {
    /// Takes the file, unless another tutor has it or has changed it.
    fn claim(&mut self) -> bool {
        if self.lock.is_none() {
            self.lock = Lock::try_take(&self.path);
        }
        let is_unchanged = match &self.content {
            Some(content) => fs::read(&self.path).is_ok_and(|now| now == *content),
            None => !self.path.exists(),
        };
        self.lock.is_some() && is_unchanged
    }
}

impl Slot {
    /// The file that something was read from, and what it held then.
    pub(super) fn resumed(path: PathBuf, content: Vec<u8>) -> Self {
        Self(Some(OwnFile { path, content: Some(content), lock: None }))
    }

    pub(super) fn path(&self) -> Option<&PathBuf> {
        self.0.as_ref().map(|file| &file.path)
    }

    /// Whether anything has been read from it or saved in it.
    pub fn has_file(&self) -> bool {
        self.0.as_ref().is_some_and(|file| file.content.is_some())
    }

    /// Whether its file has been removed from under it, as it can be where there are no locks.
    pub fn is_gone(&self) -> bool {
        self.has_file() && self.path().is_some_and(|path| !path.exists())
    }

    /// Takes the slot's file, unless another tutor has it or has changed it.
    pub(super) fn claim(&mut self) -> bool {
        self.0.as_mut().is_some_and(OwnFile::claim)
    }

    /// Writes to the slot's file if that is still its own, and else to the first free one of the
    /// paths that `numbered` gives, counting from 1. A file in another folder than those is left.
    pub(super) fn write(
        &mut self,
        content: Vec<u8>,
        numbered: impl Fn(usize) -> PathBuf,
    ) -> io::Result<()> {
        let fresh =
            (1..).map(|number| OwnFile { path: numbered(number), content: None, lock: None });
        let own = self.0.take().filter(|file| file.path.parent() == numbered(1).parent());
        let mut files = own.into_iter().chain(fresh);
        let file = files.find_map(|mut file| file.claim().then_some(file));
        let file = self.0.insert(file.expect("the numbers never run out"));
        write_atomically(&file.path, &content)?;
        file.content = Some(content);
        Ok(())
    }

    /// Removes the slot's file, if that is still its own.
    pub fn remove(&mut self) -> io::Result<()> {
        if let Some(mut file) = self.0.take()
            && file.claim()
            && file.content.is_some()
        {
            fs::remove_file(&file.path)?;
            let _ = fs::remove_file(file.path.with_extension("lock"));
        }
        Ok(())
    }
}

/// Keeps other tutors from a file until it is dropped. Some network homes have no locks. There it
/// keeps nobody out, and the file is written all the same.
pub(super) struct Lock {
    _file: Option<File>,
}

impl Lock {
    pub fn wait_for(path: &Path) -> Self {
        Self { _file: lock_file(path).ok().filter(|file| file.lock().is_ok()) }
    }

    /// `None` if another tutor has it.
    fn try_take(path: &Path) -> Option<Self> {
        let file = lock_file(path).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file }),
        }
    }
}

/// The file itself cannot carry the lock, because each save replaces it. Windows cannot lock a file
/// that is open only for appending.
fn lock_file(path: &Path) -> io::Result<File> {
    let path = path.with_extension("lock");
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn the_lock_file_is_open_in_a_way_that_windows_can_lock() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = lock_file(&folder.path().join("a.json")).unwrap();
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
    }
}
