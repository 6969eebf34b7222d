//! The store on a real disk. A sheet's text means nothing to it, so these use a few letters.

mod changed_files;
mod failures;
mod pad;
mod recording;
mod single_files;
#[cfg(target_os = "linux")]
mod whole_process;

use std::fs;
use std::sync::mpsc::Receiver;

use tempfile::TempDir;

use super::*;
use crate::app::storage::{HOME_KEY, SheetKey};

const FIRST: &str = "game-00001.ttt";
const SECOND: &str = "game-00002.ttt";
const THIRD: &str = "game-00003.ttt";

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A user's folders.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A pad of these sheets, with no note of the latest.
    fn with(sheets: &[(&str, &str)]) -> Self {
        let home = Self::new();
        fs::create_dir_all(home.path("data/games")).unwrap();
        sheets.iter().for_each(|(name, text)| fs::write(home.sheet(name), text).unwrap());
        home
    }

    fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    fn sheet(&self, name: &str) -> PathBuf {
        self.path("data/games").join(name)
    }

    fn paths(&self) -> Paths {
        Paths {
            data: Some(self.path("data")),
            settings: Some(self.path("config/settings.txt")),
            pictures: None,
        }
    }

    fn open(&self) -> Window {
        Window::start(&self.paths(), None).unwrap()
    }

    fn record(&self, inside: &str) -> Result<Window, String> {
        Window::start(&self.paths(), Some(&self.path(inside)))
    }

    /// What each sheet's file holds, in the order of their names.
    fn texts(&self) -> Vec<String> {
        texts_in(&self.path("data/games"))
    }

    /// The text that the next start finds.
    fn comes_back_to(&self) -> Option<String> {
        self.open().found.home.map(text_of)
    }
}

fn texts_in(folder: &Path) -> Vec<String> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files.iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn text_of(taken: Taken) -> String {
    String::from_utf8(taken.bytes.unwrap()).unwrap()
}

/// One run of the app, as the store sees it.
struct Window {
    store: Store,
    found: Found,
    answers: Receiver<Answer>,
}

impl Window {
    fn start(paths: &Paths, record: Option<&Path>) -> Result<Self, String> {
        let (sender, answers) = mpsc::channel();
        let (store, found) = Store::start(paths, record, move |answer| drop(sender.send(answer)))?;
        Ok(Self { store, found, answers })
    }

    /// Creates a sheet and shows it.
    fn begin(&self, key: SheetKey, text: &str) -> &Self {
        self.send(Request::Create { key, text: text.into(), replaces: None }).send(Request::Show { key })
    }

    fn append(&self, key: SheetKey, text: &str) -> &Self {
        self.send(Request::Append { key, text: text.into() })
    }

    fn send(&self, request: Request) -> &Self {
        self.store.send(request);
        self
    }

    fn next_answer(&self) -> Answer {
        self.answers.recv_timeout(PATIENCE).unwrap()
    }

    /// Waits until all that was sent has been tried, and returns the answers so far. It asks for the list,
    /// which unlike a retry checks no file that the store would otherwise trust.
    fn settle(&self) -> Vec<Answer> {
        self.send(Request::List);
        std::iter::repeat_with(|| self.next_answer())
            .take_while(|it| !matches!(it, Answer::Listed(_)))
            .collect()
    }

    fn ask(&self, request: Request) -> Answer {
        self.settle();
        self.send(request).next_answer()
    }

    fn listed(&self) -> Vec<String> {
        let Answer::Listed(sheets) = self.ask(Request::List) else { panic!("no list") };
        sheets.into_iter().map(|sheet| sheet.name).collect()
    }

    fn take(&self, key: SheetKey, name: &str) -> Taken {
        let Answer::Taken(taken) = self.ask(Request::Take { key, name: name.into() }) else {
            panic!("not taken")
        };
        taken
    }

    fn close(self) {
        self.store.finish().unwrap();
    }
}
