//! Saving on the desktop: carries out the app's storage requests on a thread, so that the disk never
//! delays the ink.
//!
//! [`keeper`] answers the requests, [`held`] keeps one sheet's file equal to its text, and [`place`]
//! says where new files go: the [`folder`] of the pad, or the series that `--record` names.

mod files;
mod folder;
mod held;
mod keeper;
mod lock;
mod place;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub use files::{read_bounded, save_numbered, write_whole};

use crate::app::storage::{Answer, Request, Taken};
use folder::Folder;
use keeper::Keeper;
use place::Place;

/// The pause between tries while something is unsaved.
const RETRY_EVERY: Duration = Duration::from_secs(2);

/// Where a user's things are kept. Each is `None` if the user has no home.
#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// The folder that holds the pad.
    pub data: Option<PathBuf>,
    /// The settings file.
    pub settings: Option<PathBuf>,
    /// The folder that exports are saved in.
    pub pictures: Option<PathBuf>,
}

impl Paths {
    /// The platform's own places.
    pub fn usual() -> Self {
        let (base, user) = (directories::BaseDirs::new(), directories::UserDirs::new());
        Self {
            data: base.as_ref().map(|dirs| dirs.data_dir().join("ink-tac-toe")),
            settings: base.map(|dirs| dirs.config_dir().join("ink-tac-toe").join("settings.txt")),
            pictures: user.map(|dirs| {
                dirs.picture_dir().filter(|it| it.is_dir()).unwrap_or(dirs.home_dir()).to_owned()
            }),
        }
    }

    /// The folder of the sheets' own files.
    pub fn sheets(&self) -> Option<PathBuf> {
        self.data.clone().map(|data| Folder::at(data).sheets())
    }
}

/// What the app needs before its first frame.
#[derive(Debug, Default)]
pub struct Found {
    /// The sheet to come back to, unless there is none or another window has it.
    pub home: Option<Taken>,
    pub settings: Option<String>,
}

/// The running store. Dropping it is [`Store::finish`] without the verdict.
#[derive(Debug)]
pub struct Store {
    running: Option<Running>,
}

#[derive(Debug)]
struct Running {
    requests: Sender<Request>,
    /// It ends once `requests` is dropped, with the outcome of its last try.
    thread: JoinHandle<Result<(), String>>,
}

impl Store {
    /// Starts saving: to the pad, or to `record` and nothing in the pad. `answer` is called on the
    /// store's own thread.
    ///
    /// It fails only if the recording can't be created, which includes a file that exists.
    pub fn start(
        paths: &Paths,
        record: Option<&Path>,
        answer: impl FnMut(Answer) + Send + 'static,
    ) -> Result<(Self, Found), String> {
        let folder = paths.data.clone().map(Folder::at);
        let place = match record {
            Some(path) => Place::recording(path, folder).map_err(|why| files::about(path, why))?,
            None => folder.map_or(Place::Nowhere, Place::Pad),
        };
        let mut keeper = Keeper::new(place, paths.settings.clone(), Box::new(answer));
        let found = Found { home: keeper.take_latest(), settings: keeper.read_settings() };
        let (requests, inbox) = mpsc::channel();
        let thread = thread::spawn(move || serve(keeper, &inbox));
        Ok((Self { running: Some(Running { requests, thread }) }, found))
    }

    /// Returns at once. Requests are carried out in order.
    pub fn send(&self, request: Request) {
        if let Some(Running { requests, .. }) = &self.running {
            // If the thread has died, `finish` reports it.
            let _ = requests.send(request);
        }
    }

    /// Checks every file, makes a last try at what is unsaved, and stops. An error says why something
    /// was lost.
    pub fn finish(mut self) -> Result<(), String> {
        self.stop()
    }

    fn stop(&mut self) -> Result<(), String> {
        let Some(Running { requests, thread }) = self.running.take() else { return Ok(()) };
        drop(requests);
        thread.join().unwrap_or_else(|_| Err("saving stopped on an internal error".to_owned()))
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

/// The thread's whole life. With everything saved it sleeps until the next request.
fn serve(mut keeper: Keeper, inbox: &Receiver<Request>) -> Result<(), String> {
    loop {
        let first = if keeper.is_failing() {
            inbox.recv_timeout(RETRY_EVERY)
        } else {
            inbox.recv().map_err(RecvTimeoutError::from)
        };
        if first == Err(RecvTimeoutError::Disconnected) {
            return keeper.finish();
        }
        // Requests that came while the disk was busy share one write.
        first.into_iter().chain(inbox.try_iter()).for_each(|request| keeper.handle(request));
        keeper.save();
    }
}
