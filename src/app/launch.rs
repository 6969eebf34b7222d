//! Which game the app begins with: a file, a fresh recording, or the game that was left.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{App, Sitting, Waker};
use crate::autosave::{self, Destination, Folder, Plan};
use crate::file::GameFile;
use crate::game::Opponent;
use crate::session::Session;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub file: Option<PathBuf>,
    /// `None` keeps the saved game's opponent.
    pub opponent: Option<Opponent>,
    pub seed: u64,
    pub record: Option<PathBuf>,
    pub folder: Option<Folder>,
    /// Where the buttons save pictures.
    pub pictures: Option<PathBuf>,
}

/// Options whose files are in order.
pub struct Launch {
    options: Options,
    opened: Option<Session>,
}

impl Launch {
    /// Reads the file to open, and refuses to record over one that exists. It writes nothing.
    pub fn check(options: Options) -> Result<Self, String> {
        if let Some(record) = options.record.as_ref().filter(|record| record.exists()) {
            return Err(format!("{}: the file exists. Record under another name", record.display()));
        }
        let open = |path: &PathBuf| {
            GameFile::open(path)
                .and_then(|file| file.played_out())
                .map_err(|why| format!("{}: {why}", path.display()))
        };
        Ok(Self { opened: options.file.as_ref().map(open).transpose()?, options })
    }

    pub fn start(self, waker: Waker) -> Result<App, String> {
        let Self { options, opened } = self;
        let mut notice = options.file.as_deref().map(opened_notice);
        let folder = options.folder.clone();
        let (session, plan, destination) = match (&options.record, opened) {
            (Some(path), opened) => {
                let file = autosave::create(path).map_err(|why| format!("{}: {why}", path.display()))?;
                (
                    opened.unwrap_or_default(),
                    Plan::Record,
                    Destination { folder: None, first: Some((path.clone(), file)) },
                )
            }
            (None, Some(opened)) => (opened, Plan::Copy, Destination { folder, first: None }),
            (None, None) => {
                let left = folder.as_ref().and_then(Folder::latest).map(|path| left_game(&path));
                let left = left.transpose().unwrap_or_else(|why| {
                    crate::cli::complain(&why);
                    notice = Some(why);
                    None
                });
                let (session, first) = left.unwrap_or_default();
                (
                    session,
                    if first.is_some() { Plan::Resume } else { Plan::Copy },
                    Destination { folder, first },
                )
            }
        };
        let mut sitting = Sitting::new(session, plan, destination, options.seed, waker.clone());
        sitting.is_opened = options.file.is_some();
        Ok(App::new(sitting, options, waker, notice))
    }
}

pub(super) fn opened_notice(path: &Path) -> String {
    format!("Opened {}. Press W to watch it being drawn.", name_of(path))
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// The game that was left, with its file if play can go on in it. A file that was cut off stays as
/// it is, and play goes on in a copy.
fn left_game(path: &Path) -> Result<(Session, Option<(PathBuf, std::fs::File)>), String> {
    let locked = match autosave::reopen(path) {
        // The player has deleted the game, or is playing it in another window.
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ResourceBusy) => {
            return Ok(Default::default());
        }
        locked => locked.ok(),
    };
    let kept = |why| format!("Left {} as it is, and began afresh: {why}", name_of(path));
    let file = GameFile::open(path).map_err(kept)?;
    Ok((
        file.as_left().map_err(kept)?,
        locked.filter(|_| file.can_grow).map(|locked| (path.to_owned(), locked)),
    ))
}
