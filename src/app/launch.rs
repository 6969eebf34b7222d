//! Which game the app begins with: a file, a fresh recording, or the game that was left.

use std::path::{Path, PathBuf};

use super::files::{SetAside, name_of, opened_notice};
use super::{App, Sitting, Waker};
use crate::autosave::{self, Destination, Folder, Plan};
use crate::file::about;
use crate::game::Opponent;
use crate::playback::{self, Played, Rulings};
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
            return Err(about(record, "the file exists. Record under another name"));
        }
        let open = |path: &PathBuf| playback::session_of(path).map_err(|why| about(path, why));
        Ok(Self { opened: options.file.as_ref().map(open).transpose()?, options })
    }

    pub fn start(self, waker: Waker) -> Result<App, String> {
        let Self { options, opened } = self;
        let latest = options.folder.as_ref().and_then(Folder::latest);
        let (sitting, set_aside, notice) = match (&options.record, opened) {
            (Some(path), _) => {
                let file = autosave::create(path).map_err(|why| about(path, why))?;
                let destination = Destination { folder: None, first: Some((path.clone(), file)) };
                (
                    Sitting::new(Session::default(), Plan::Record, destination, options.seed, &waker),
                    None,
                    None,
                )
            }
            (None, Some(opened)) => {
                let notice = options.file.as_deref().map(|file| opened_notice(file, latest.is_some()));
                (only_opened(opened, &options, &waker), latest.map(SetAside::Saved), notice)
            }
            (None, None) => {
                let (sitting, notice) = resumed(latest.as_deref(), &options, &waker);
                (sitting, None, notice)
            }
        };
        Ok(App::new(sitting, set_aside, options, waker, notice))
    }
}

/// A sitting at a file's game, which saves a copy once it is played on.
pub(super) fn only_opened(session: Session, options: &Options, waker: &Waker) -> Sitting {
    let destination = Destination { folder: options.folder.clone(), first: None };
    let mut sitting = Sitting::new(session, Plan::Copy, destination, options.seed, waker);
    sitting.is_only_opened = true;
    sitting
}

/// A sitting at a saved game, or else at a fresh page, with what was wrong with that game.
pub(super) fn resumed(game: Option<&Path>, options: &Options, waker: &Waker) -> (Sitting, Option<String>) {
    let left = game.map(left_game).transpose().inspect_err(|why| crate::stderr::complain(why));
    let notice = left.as_ref().err().cloned();
    let (session, first) = left.ok().flatten().unwrap_or_default();
    let plan = if first.is_some() { Plan::Resume } else { Plan::Copy };
    let destination = Destination { folder: options.folder.clone(), first };
    (Sitting::new(session, plan, destination, options.seed, waker), notice)
}

/// The game that was left, with its file if play can go on in it. A file that was cut off stays as
/// it is, and play goes on in a copy.
fn left_game(path: &Path) -> Result<(Session, Option<(PathBuf, std::fs::File)>), String> {
    let locked = match autosave::reopen(path) {
        Err(error) if autosave::is_out_of_reach(&error) => return Ok(Default::default()),
        locked => locked.ok(),
    };
    let kept = |why| format!("Left {} as it is, and began afresh: {why}", name_of(path));
    let Played { session, can_grow, .. } = playback::open(path, Rulings::Trusted).map_err(kept)?;
    Ok((session, locked.filter(|_| can_grow).map(|locked| (path.to_owned(), locked))))
}
