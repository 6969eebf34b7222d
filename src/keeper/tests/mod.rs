//! The keeper on a real folder. A sheet's text means nothing to either, so these use a few letters.
//! `app/tests/mishaps.rs` has each operation of a whole sitting go wrong.

mod backup;
mod changed_files;
mod failures;
mod pad;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use tempfile::TempDir;

use super::*;
use crate::disk::{Folder, Paths};
use crate::rig::store::{Medium, Mishap, Store};

const FIRST: &str = "game-00001.ttt";
const SECOND: &str = "game-00002.ttt";

/// A user's folders.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A pad of these sheets, with no memo of the latest.
    fn with(sheets: &[(&str, &str)]) -> Self {
        let home = Self::new();
        fs::create_dir_all(home.path("data/games")).unwrap();
        sheets.iter().for_each(|(name, text)| fs::write(home.sheet(name), text).unwrap());
        home
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    fn sheet(&self, name: &str) -> PathBuf {
        self.path("data/games").join(name)
    }

    fn paths(&self) -> Paths {
        Paths {
            data: Some(self.path("data")),
            settings: Some(self.path("config/settings.txt")),
            ..Paths::default()
        }
    }

    pub fn open(&self) -> Window {
        Window::on(Folder::of_pad(self.paths()), Naming::by_date(rand::random()))
    }

    /// What the pad's files hold, in the order of the texts.
    pub fn texts(&self) -> Vec<String> {
        let mut texts = texts_in(&self.path("data/games"));
        texts.sort();
        texts
    }

    /// The text that the next start finds.
    pub fn comes_back_to(&self) -> Option<String> {
        match self.open().ask(Keeper::find_home) {
            News::Home(super::Home::Saved(_, bytes) | super::Home::Unused(bytes)) => {
                String::from_utf8(bytes).ok()
            }
            _ => None,
        }
    }
}

/// What a folder's files hold, in the order of their names.
pub fn texts_in(folder: &Path) -> Vec<String> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files.iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn set_date(file: &Path, seconds: u64) {
    fs::File::options()
        .write(true)
        .open(file)
        .unwrap()
        .set_modified(UNIX_EPOCH + Duration::from_secs(seconds))
        .unwrap();
}

fn date(seconds: i64) -> Date {
    Date::from_timestamp(seconds, 0).unwrap()
}

/// One run of the app, as the keeper sees it.
pub struct Window {
    pub keeper: Keeper,
    store: Store,
    now: ShellTime,
}

impl Window {
    fn on(folder: Folder, naming: Naming) -> Self {
        Self { keeper: Keeper::new(naming), store: Store::on(Medium::Folder(folder)), now: ShellTime::START }
    }

    /// Creates a sheet, dated by its key, and makes it the one to come back to.
    pub fn begin(&mut self, key: SheetKey, text: &str) -> &mut Self {
        self.keeper.create(key, date(1_700_000_000 + 60 * key.cast_signed()), text.into(), None);
        self.keeper.come_back_to(self.name(key).into_bytes());
        self
    }

    pub fn append(&mut self, key: SheetKey, text: &str) -> &mut Self {
        self.keeper.append(key, text.as_bytes());
        self
    }

    fn name(&self, key: SheetKey) -> SheetName {
        self.keeper.name_of(key).unwrap().clone()
    }

    /// Lets the keeper and the store do all that they can without time passing.
    pub fn settle(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        loop {
            news.extend(self.keeper.advance(self.now));
            self.keeper.take_operations().into_iter().for_each(|operation| self.store.take(operation));
            match self.store.next_answer() {
                Some(answer) => self.keeper.hear(answer, self.now),
                None if self.keeper.deadline().is_some_and(|due| due <= self.now) => {}
                None => return news,
            }
        }
    }

    fn wait(&mut self, time: Ms) -> Vec<News> {
        self.now += time;
        self.settle()
    }

    /// The last news that comes of a request.
    fn ask(&mut self, request: impl FnOnce(&mut Keeper)) -> News {
        request(&mut self.keeper);
        self.settle().pop().unwrap()
    }

    fn listed(&mut self, shelf: Shelf) -> Vec<SavedSheet> {
        let News::Listed { sheets, .. } = self.ask(Keeper::list) else { panic!("no list") };
        sheets.into_iter().filter(|sheet| sheet.shelf == shelf).collect()
    }

    fn names(&mut self) -> Vec<SheetName> {
        self.listed(Shelf::Pad).into_iter().map(|sheet| sheet.name).collect()
    }

    pub fn close(mut self) {
        self.keeper.check();
        self.settle();
        assert!(self.keeper.is_all_saved() && self.keeper.deadline().is_none());
    }
}
