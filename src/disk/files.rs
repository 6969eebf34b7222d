//! Reading and writing single files, without trusting their size or the room on the disk.

use std::fmt::Display;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// The size of the largest file that the app opens.
pub(super) const MOST_BYTES: u64 = 64 << 20;

/// A file's bytes, but at most one past the size limit: enough for a reader to see that it is over.
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// As [`read_bounded`], for a file that the player didn't name. Opening a pipe could wait for ever.
pub(super) fn read_regular(path: &Path) -> io::Result<Vec<u8>> {
    if fs::metadata(path)?.is_file() { read_bounded(path) } else { Err(io::Error::other("it is not a file")) }
}

/// Writes a file whole or not at all: if it fails, an older file of that name is untouched.
///
/// A link is followed, and an older file's permissions are kept.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let older = fs::metadata(path).ok();
    let target = match &older {
        // A pipe or a device has nothing to lose, and must not be replaced.
        Some(older) if !older.is_file() => return fs::write(path, bytes),
        Some(_) => {
            // Renaming would get past a file's write protection, so ask for leave to write first.
            OpenOptions::new().append(true).open(path)?;
            fs::canonicalize(path)?
        }
        None => path.to_owned(),
    };
    let draft_numbered = |number| target.with_file_name(format!(".ink-tac-toe-{number}.tmp"));
    let draft = write_new(draft_numbered, bytes)?;
    older
        .map_or(Ok(()), |older| fs::set_permissions(&draft, older.permissions()))
        .and_then(|()| fs::rename(&draft, &target))
        .inspect_err(|_| remove_quietly(&draft))
}

/// Saves as `ink-tac-toe-1.EXTENSION` in the folder, or under the first number that is free. An error
/// names the folder.
pub fn save_numbered(folder: &Path, extension: &str, bytes: &[u8]) -> Result<PathBuf, String> {
    let numbered = |number| folder.join(format!("ink-tac-toe-{number}.{extension}"));
    fs::create_dir_all(folder).and_then(|()| write_new(numbered, bytes)).map_err(|why| about(folder, why))
}

/// Writes the first file of a series that doesn't exist yet, and leaves nothing behind if that fails.
fn write_new(numbered: impl Fn(u64) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    let (path, mut file) =
        first_free(1, |number| File::create_new(numbered(number)).map(|file| (numbered(number), file)))?;
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    drop(file);
    written.inspect_err(|_| remove_quietly(&path))?;
    Ok(path)
}

/// Counts up from `first` until `create` gives anything but "already exists".
pub(super) fn first_free<T>(first: u64, create: impl Fn(u64) -> io::Result<T>) -> io::Result<T> {
    let mut number = first;
    loop {
        match create(number) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created,
        }
    }
}

/// For tidying up, where a file that stays does no harm.
pub(super) fn remove_quietly(path: &Path) {
    let _ = fs::remove_file(path);
}

/// A message that names the file or folder it is about.
pub(super) fn about(path: &Path, why: impl Display) -> String {
    format!("{}: {why}", path.display())
}

/// A path's last part.
pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}
