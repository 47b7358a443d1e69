//! The one way in which files are written: whole, or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

/// How the name of a file begins until it is whole.
const UNFINISHED: &str = ".sudoku-tutor-";
/// No write takes this long.
const ABANDONED: Duration = Duration::from_secs(3600);

/// Makes or replaces a file. If that fails or is cut off, whatever was there stays as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fill_and_rename(path, |file| file.write_all(bytes))
}

fn fill_and_rename(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    // A link stays a link, and the file behind it is replaced.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let permissions = replaceable(&path)?;
    let folder = path.parent().unwrap_or(&path);
    // Unlike a plain temporary file, this one gets the permissions of any new file.
    let mut new = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| File::create_new(path))?;
    // The lock ends with the process, which shows a later one that the file is left over.
    let _ = new.as_file().try_lock();
    if let Some(permissions) = permissions {
        // Some file systems have no permissions, and refuse to set any.
        let _ = new.as_file().set_permissions(permissions);
    }
    fill(new.as_file_mut())?;
    sync(new.as_file())?;
    new.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Gets the file onto the disk, as far as its file system can tell.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_data();
    // On macOS that asks for more than an SMB share can do, though the share has a plain sync.
    #[cfg(unix)]
    let synced = synced.or_else(|error| {
        if is_unsupported(&error) { Ok(rustix::fs::fsync(file)?) } else { Err(error) }
    });
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY, Errno::INVAL];
    Errno::from_io_error(error).is_some_and(|code| refusals.contains(&code))
}

#[cfg(windows)]
fn is_unsupported(error: &io::Error) -> bool {
    const INVALID_FUNCTION: i32 = 1;
    const NOT_SUPPORTED: i32 = 50;
    matches!(error.raw_os_error(), Some(INVALID_FUNCTION | NOT_SUPPORTED))
}

/// Removes from a folder what killed tutors were writing there.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && is_left_over(&entry).unwrap_or(false)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// An empty file may be about to be locked, and some folders have no locks. There its age decides.
fn is_left_over(entry: &fs::DirEntry) -> io::Result<bool> {
    let facts = entry.metadata()?;
    let is_old = facts.modified()?.elapsed().is_ok_and(|age| age > ABANDONED);
    let is_free = || Ok::<_, io::Error>(File::open(entry.path())?.try_lock_shared().is_ok());
    Ok(facts.is_file() && (is_old || (facts.len() > 0 && is_free()?)))
}

/// The permissions of the file that is there, if any. Renaming would not respect them by itself.
fn replaceable(path: &Path) -> io::Result<Option<Permissions>> {
    let Ok(old) = fs::metadata(path) else { return Ok(None) };
    if !old.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if old.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    }
    // The file may be writable for its owner only.
    File::options().write(true).open(path)?;
    Ok(Some(old.permissions()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill_the_disk(file: &mut File) -> io::Result<()> {
        file.write_all(b"half")?;
        Err(io::ErrorKind::StorageFull.into())
    }

    #[test]
    fn a_write_that_fails_leaves_everything_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        assert!(fill_and_rename(&path, fill_the_disk).is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

        write_atomically(&path, b"whole").unwrap();
        assert!(fill_and_rename(&path, fill_the_disk).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"whole");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_sweep_removes_what_is_left_over_but_not_what_is_being_written() {
        let folder = tempfile::tempdir().unwrap();
        let [left, mine, new] =
            [".sudoku-tutor-abc123", "mine.txt", "new"].map(|name| folder.path().join(name));
        fs::write(&left, "half").unwrap();
        fs::write(&mine, "whole").unwrap();
        fill_and_rename(&new, |file| {
            sweep(folder.path());
            file.write_all(b"whole")?;
            sweep(folder.path());
            Ok(())
        })
        .unwrap();
        assert_eq!([left, mine, new].map(|path| path.exists()), [false, true, true]);
    }

    #[test]
    #[cfg(unix)]
    fn a_file_that_cannot_be_synced_counts_as_written_but_one_that_fails_does_not() {
        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_data().is_err() && sync(&pipe).is_ok());
        assert!(is_unsupported(&rustix::io::Errno::NOTSUP.into()));
        assert!(!is_unsupported(&rustix::io::Errno::IO.into()));
    }

    #[test]
    #[cfg(unix)]
    fn links_and_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [plain, file, link] = ["plain", "file", "link"].map(|name| folder.path().join(name));
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        write_atomically(&file, b"old").unwrap();
        assert_eq!(mode(&file), mode(&plain));

        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!((fs::read(&file).unwrap(), mode(&file)), (b"new".to_vec(), 0o640));
    }
}
