//! The app as a player meets it, by scripted input.

mod coaching;
mod files;
mod guests;
mod keyboard;
mod larger_games;
mod mishaps;
mod monkey;
mod moving;
mod names;
mod pad;
mod people;
mod pointing;
mod recording;
mod released;
mod saving;
mod screen;
mod thinking;
mod turning;
mod watching;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::game::Opponent;
use crate::ink::{Stroke, Tool};
use crate::input::{Key, Phase, Pointer};
use crate::keeper::{Operation, Reply, Shelf};
use crate::play::replay::{self, Rulings};
use crate::rig::store::{FULL, Medium, Mishap};
use crate::rig::*;
use crate::sheet::{Event, Pile, Refusal};

/// A rig, and the folder it saves in.
struct Player {
    rig: Rig,
    folder: TempDir,
}

impl std::ops::Deref for Player {
    type Target = Rig;

    fn deref(&self) -> &Rig {
        &self.rig
    }
}

impl std::ops::DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Rig {
        &mut self.rig
    }
}

fn on_a_board() -> Rig {
    let mut rig = Rig::default();
    rig.draw(&board());
    rig
}

/// A file as the app would come back to it.
fn opened(path: &Path) -> Pile {
    replay::replay(&fs::read(path).unwrap(), Rulings::Trusted).unwrap().pile
}

/// The cells of the game in play on each sheet of a recording.
fn cells_in(recording: &[u8]) -> Vec<String> {
    replay::replay(recording, Rulings::Trusted)
        .unwrap()
        .pile
        .sheets()
        .iter()
        .map(scripted_sheet::cells)
        .collect()
}

impl Player {
    fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    fn in_folder(folder: TempDir) -> Self {
        Self { rig: Rig::saving_in(folder.path()), folder }
    }

    /// Closes the app, and gives back its folder.
    fn closed(self) -> TempDir {
        self.folder
    }

    fn restarted(self) -> Self {
        Self::in_folder(self.closed())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn saved_sheets(&self) -> Vec<PathBuf> {
        saved_sheets(self.folder.path())
    }
}

fn saved_sheets(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder.join("games")).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut sheets: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "ttt")).collect();
    sheets.sort();
    sheets
}

impl Rig {
    fn sheet(&self) -> &Sheet {
        self.app.pad.sheet()
    }

    fn cells(&self) -> String {
        scripted_sheet::cells(self.sheet())
    }

    fn marks(&self) -> usize {
        self.sheet().round().map_or(0, |round| round.moves.len())
    }

    fn refusals(&self) -> Vec<Refusal> {
        scripted_sheet::refusals(self.sheet())
    }

    /// The players' own strokes, whether they show or not.
    fn strokes(&self) -> Vec<&Stroke> {
        self.sheet()
            .strokes()
            .iter()
            .map(|(stroke, _)| &**stroke)
            .filter(|stroke| stroke.tool != Tool::App)
            .collect()
    }

    /// The app's notice, or else the referee's message.
    fn message(&self) -> String {
        let situation = self.app.situation();
        situation
            .notice
            .map(|it| it.text.clone())
            .or(situation.remark().map(words::advice))
            .map(|phrase| phrase.to_string())
            .unwrap_or_default()
    }

    fn click(&mut self, at: (f64, f64)) {
        self.stroke(&[at]);
        self.wait(150);
    }

    /// Clicks the button whose label begins so, and waits until a next click is no double one.
    fn choose(&mut self, label: &str) {
        let found = self.app.layout().exposed().find(|it| it.label.starts_with(label) && it.can_be_pressed());
        self.click(found.unwrap_or_else(|| panic!("there is no button {label}")).rect.center().into());
        self.wait(400);
    }

    fn type_keys(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.type_key(letter));
    }

    /// As if a button for it had been pressed.
    fn obey(&mut self, command: Command) {
        let sheet_before = self.app.pad.key();
        self.app.obey(command);
        if self.app.pad.key() != sheet_before {
            self.app.display.fit(self.app.pad.sheet());
        }
        self.tell(Message::Tick);
    }

    /// Has every operation of the store fail from now on, or work again.
    fn let_store_fail(&mut self, fails: bool) {
        self.store.mishaps = Box::new(move |_| fails.then_some(Mishap::Fails));
    }

    fn shows(&self, label: &str) -> bool {
        self.app.layout().exposed().any(|widget| widget.label == label)
    }

    /// The texts of the sheets that the store has on a shelf.
    fn stored(&mut self, shelf: Shelf) -> Vec<Vec<u8>> {
        let Ok(Reply::Sheets(sheets)) = self.store.medium.carry_out(Operation::List) else {
            panic!("no list")
        };
        let read = |name| match self.store.medium.carry_out(Operation::Read(shelf, name)) {
            Ok(Reply::Bytes(bytes)) => bytes,
            answer => panic!("{answer:?}"),
        };
        sheets.into_iter().filter(|sheet| sheet.shelf == shelf).map(|sheet| sheet.name).map(read).collect()
    }

    fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.tell(Message::FileChosen { name: name.to_owned(), bytes: Ok(bytes.into()) });
        self.wait(20);
    }

    /// The file that the app last asked to have saved.
    fn exported(&mut self) -> Vec<u8> {
        match self.effects.pop() {
            Some(Effect::Export { bytes, .. } | Effect::SaveBackup(bytes)) => bytes,
            other => panic!("{other:?}"),
        }
    }

    fn undo(&mut self) {
        self.key(Key::Char('z'), true);
    }

    fn redo(&mut self) {
        self.key(Key::Char('y'), true);
    }

    /// The middle of the button with this label.
    fn button(&self, label: &str) -> (f64, f64) {
        let widget =
            self.app.layout().exposed().find(|widget| widget.label == label && widget.can_be_pressed());
        widget.unwrap_or_else(|| panic!("there is no button {label}")).rect.center().into()
    }

    /// Whether the pixel at a position is clearly darker than the paper.
    fn is_inked(&mut self, (x, y): (f64, f64)) -> bool {
        self.app.frame(self.now).unwrap().pixmap.pixel(x as u32, y as u32).unwrap().green() < 180
    }
}
