//! Reading and writing single files, without trusting their size or the room on the disk.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::formats::about;
use crate::formats::limits::BYTES;
use crate::keeper;

/// A file's bytes, but at most one past the size limit: enough for a reader to see that it is over.
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(BYTES.most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// As [`read_bounded`], for a file that may also be a backup, whose limit is another.
pub fn read_chosen(path: &Path) -> Result<Vec<u8>, String> {
    let read = || {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        Read::by_ref(&mut file).take(2).read_to_end(&mut bytes)?;
        let size = file.metadata()?.len();
        let most = keeper::bytes_to_read(&bytes, size).map_err(io::Error::other)?;
        bytes.try_reserve_exact(size.min(most) as usize)?;
        file.take(most - bytes.len() as u64).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|why| in_words(&why))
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

/// Saves as `STEM-1.EXTENSION` in the folder, or under the first number that is free. An error
/// names the folder.
pub fn save_numbered(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, String> {
    let numbered = |number| folder.join(format!("{stem}-{number}.{extension}"));
    fs::create_dir_all(folder)
        .and_then(|()| write_new(numbered, bytes))
        .map_err(|why| about(folder, in_words(&why)))
}

/// Writes the first file of a series that doesn't exist yet, and leaves nothing behind if that fails.
fn write_new(numbered: impl Fn(u64) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut number = 1;
    let (path, mut file) = loop {
        match File::create_new(numbered(number)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => break (numbered(number), created?),
        }
    };
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    drop(file);
    written.inspect_err(|_| remove_quietly(&path))?;
    Ok(path)
}

/// For tidying up, where a file that stays does no harm.
fn remove_quietly(path: &Path) {
    let _ = fs::remove_file(path);
}

/// Makes a write past `ulimit -f` fail as on a full disk, where it would end the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// An error as part of a sentence, without the system's number for it.
pub fn in_words(error: &io::Error) -> String {
    let text = error.to_string();
    let mut letters = text.split(" (os error").next().unwrap_or_default().trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// A path's last part.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}
