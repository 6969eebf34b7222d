//! Where a user's things are kept.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, UserDirs};

/// Each is `None` if the user has no home.
#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// The folder that holds the pad.
    pub data: Option<PathBuf>,
    /// The settings file.
    pub settings: Option<PathBuf>,
    /// The folders that the window saves exports and backups in.
    pub pictures: Option<PathBuf>,
    pub documents: Option<PathBuf>,
}

impl Paths {
    /// The platform's own places.
    pub fn usual() -> Self {
        let (base, user) = (BaseDirs::new(), UserDirs::new());
        let or_home = |folder: fn(&UserDirs) -> Option<&Path>| {
            user.as_ref()
                .map(|dirs| folder(dirs).filter(|it| it.is_dir()).unwrap_or(dirs.home_dir()).to_owned())
        };
        Self {
            data: base.as_ref().map(|dirs| dirs.data_dir().join("ink-tac-toe")),
            settings: base.map(|dirs| dirs.config_dir().join("ink-tac-toe").join("settings.txt")),
            pictures: or_home(UserDirs::picture_dir),
            documents: or_home(UserDirs::document_dir),
        }
    }

    /// The folder of the sheets' own files.
    pub fn sheets(&self) -> Option<PathBuf> {
        self.data.as_ref().map(|data| data.join("games"))
    }
}
