//! The folder of saved games, and the note in it that names the latest.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::{numbered, recording};

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn at(path: PathBuf) -> Self {
        Self(path)
    }

    /// The platform's data folder, if the user has a home.
    pub fn usual() -> Option<Self> {
        directories::BaseDirs::new().map(|dirs| Self::at(dirs.data_dir().join("ink-tac-toe")))
    }

    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    /// The game to come back to. Reading one note keeps start-up the same however many games there are.
    pub fn latest(&self) -> Option<PathBuf> {
        Some(self.games().join(fs::read_to_string(self.note()).ok()?.trim()))
    }

    pub(super) fn set_latest(&self, game: &Path) -> io::Result<()> {
        if self.latest().is_some_and(|latest| latest == game) {
            return Ok(());
        }
        // Renaming replaces the note whole or not at all.
        let draft = self.0.join(format!("latest.{}", std::process::id()));
        fs::write(&draft, game.file_name().unwrap_or_default().as_encoded_bytes())?;
        fs::rename(draft, self.note())
    }

    /// Creates and locks a file for one more game.
    pub(super) fn new_game(&self) -> io::Result<(PathBuf, File)> {
        fs::create_dir_all(self.games())?;
        let number_of =
            |game: PathBuf| game.file_stem()?.to_str()?.strip_prefix("game-")?.parse::<u32>().ok();
        let after = self.latest().and_then(number_of).unwrap_or(0);
        let name = |number| self.games().join(format!("game-{number:05}.{}", recording::EXTENSION));
        numbered::first_free(after.into(), name, create)
    }

    fn note(&self) -> PathBuf {
        self.0.join("latest")
    }
}

/// Creates a file that must not exist, and locks it.
pub fn create(path: &Path) -> io::Result<File> {
    locked(OpenOptions::new().create_new(true), path)
}

/// Opens a file to add to, and locks it.
pub fn reopen(path: &Path) -> io::Result<File> {
    locked(&mut OpenOptions::new(), path)
}

#[cfg(not(windows))]
fn locked(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    let file = options.append(true).open(path)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(in_use()),
        // Some network file systems have no locks. Saving unlocked beats not saving.
        Ok(()) | Err(fs::TryLockError::Error(_)) => Ok(file),
    }
}

/// A lock on Windows would also shut out `replay`, so the file is shared for reading instead.
#[cfg(windows)]
fn locked(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let opened = options.append(true).share_mode(FILE_SHARE_READ).open(path);
    opened
        .map_err(|error| if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) { in_use() } else { error })
}

/// Whether [`reopen`] failed because the player has deleted the game, or has it in another window.
pub fn is_out_of_reach(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ResourceBusy)
}

fn in_use() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, "another window is using the file")
}
