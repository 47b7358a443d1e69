//! The one way in which files are written: whole, or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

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
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        // Some file systems have no permissions, and refuse to set any.
        let _ = new.as_file().set_permissions(permissions);
    }
    fill(new.as_file_mut())?;
    new.as_file().sync_data()?;
    new.persist(&path).map(drop).map_err(|failure| failure.error)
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
