//! Keeps two windows off one sheet.
//!
//! The lock is on an empty file of its own, never on the sheet's. So it outlasts an editor that replaces
//! the sheet, and on Windows it shuts out neither that editor nor `replay`.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::files::remove_quietly;

/// Held until it is dropped, or the process ends. The default one guards nothing.
#[derive(Debug, Default)]
pub struct Lock(Option<(PathBuf, File)>);

impl Lock {
    /// `None` if someone else holds it.
    ///
    /// A full disk has no room for the file, and some network file systems have no locks. Saving then
    /// goes on unguarded, which loses nothing: a sheet that another window changed is kept as well.
    pub fn take(path: PathBuf) -> Option<Self> {
        let folder_made = path.parent().map_or(Ok(()), fs::create_dir_all);
        let Ok(file) = folder_made.and_then(|()| File::create(&path)) else { return Some(Self::default()) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            Ok(()) | Err(TryLockError::Error(_)) => Some(Self(Some((path, file)))),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            remove_quietly(path);
        }
    }
}
