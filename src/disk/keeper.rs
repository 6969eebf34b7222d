//! Carries out the requests: which sheets are held, which comes back next time, and what is unsaved.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use super::files::{self, MOST_BYTES, about};
use super::folder::Folder;
use super::held::Held;
use super::place::Place;
use crate::app::storage::{Answer, HOME_KEY, Request, SheetKey, SheetName, Taken};

pub struct Keeper {
    place: Place,
    /// In the order they came, so that their files are numbered in it.
    sheets: Vec<Held>,
    /// The sheet to come back to.
    shown: Option<SheetKey>,
    /// Why the last save left something unsaved.
    failure: Option<String>,
    settings_path: Option<PathBuf>,
    unsaved_settings: Option<String>,
    answer: Box<dyn FnMut(Answer) + Send>,
}

impl Keeper {
    pub fn new(place: Place, settings_path: Option<PathBuf>, answer: Box<dyn FnMut(Answer) + Send>) -> Self {
        Self {
            place,
            sheets: Vec::new(),
            shown: None,
            failure: None,
            settings_path,
            unsaved_settings: None,
            answer,
        }
    }

    /// Takes the sheet to come back to, unless another window has it.
    pub fn take_latest(&mut self) -> Option<Taken> {
        let pad = self.place.pad()?;
        let name = pad.latest()?;
        drop(pad.lock(&name)?);
        Some(self.take(HOME_KEY, name))
    }

    pub fn read_settings(&self) -> Option<String> {
        let bytes = files::read_regular(self.settings_path.as_ref()?).ok()?;
        Some(crate::formats::text_of(&bytes).into_owned())
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    #[cfg(test)]
    pub fn sheets_held(&self) -> usize {
        self.sheets.len()
    }

    /// Notes a request. What it leaves to be written waits for [`Self::save`].
    pub fn handle(&mut self, request: Request) {
        match request {
            Request::Create { key, text, replaces } => {
                self.release(key);
                self.sheets.push(Held::new(key, text.into_bytes(), replaces));
            }
            Request::Append { key, text } => self.held(key).into_iter().for_each(|sheet| sheet.append(&text)),
            Request::Show { key } => {
                self.shown = Some(key);
                self.distrust_files();
                self.held(key).into_iter().for_each(|sheet| sheet.is_due = true);
            }
            Request::Release { key } => self.release(key),
            Request::Delete { key } => self.delete(key),
            Request::Take { key, name } => {
                self.release(key);
                self.save();
                let taken = self.take(key, name);
                (self.answer)(Answer::Taken(taken));
            }
            Request::List => {
                self.save();
                (self.answer)(Answer::Listed(self.place.pad().map(Folder::list).unwrap_or_default()));
            }
            Request::Peek { name } => {
                self.save();
                let bytes = self.read(&name).map(|(_, bytes)| bytes);
                (self.answer)(Answer::Peeked { name, bytes });
            }
            Request::Discard { name } => self.discard(&name),
            Request::Restore { name } => {
                self.move_sheet(&name, Folder::restore);
            }
            Request::SaveSettings { text } => {
                self.unsaved_settings = Some(text);
                let _ = self.save_settings();
            }
            Request::Retry => {
                self.distrust_files();
                self.failure = self.write_all().err();
                self.report();
            }
        }
    }

    /// Writes what is due, and says so if that has begun or ceased to fail.
    pub fn save(&mut self) {
        let failure = self.write_all().err();
        if failure != self.failure {
            self.failure = failure;
            self.report();
        }
    }

    /// The last try. Settings that can't be kept are worth a word, but they are no lost game.
    pub fn finish(mut self) -> Result<(), String> {
        if let Err(why) = self.save_settings() {
            let _ = writeln!(io::stderr(), "ink-tac-toe: the settings could not be saved: {why}");
        }
        self.distrust_files();
        self.write_all()
    }

    fn report(&mut self) {
        (self.answer)(self.failure.clone().map_or(Answer::Saved, |why| Answer::Failed { why }));
    }

    /// A sheet that fails holds up no other. The error is the first one's.
    fn write_all(&mut self) -> Result<(), String> {
        let outcomes: Vec<_> = (0..self.sheets.len()).map(|index| self.write(index)).collect();
        self.sheets.retain(|sheet| sheet.is_due || !sheet.is_released);
        outcomes.into_iter().collect()
    }

    fn write(&mut self, index: usize) -> Result<(), String> {
        // A sheet that is waiting for the disk may have lost its key to a later one.
        let is_shown = self.sheets.iter().rposition(|sheet| Some(sheet.key) == self.shown) == Some(index);
        let sheet = &mut self.sheets[index];
        if !sheet.is_due {
            return Ok(());
        }
        sheet.save(&mut self.place, &mut self.answer)?;
        // The notes follow the sheet, so that a start after a crash never finds half of one in its place.
        if let (Some(pad), Some(name)) = (self.place.pad(), &sheet.name) {
            if is_shown {
                pad.set_latest(name).map_err(|why| about(pad.root(), why))?;
            }
            if let Some(older) = sheet.replaces.as_ref().filter(|_| !sheet.has_replaced) {
                pad.set_replaced(older, true).map_err(|why| about(pad.root(), why))?;
                sheet.has_replaced = true;
            }
        }
        sheet.is_due = false;
        Ok(())
    }

    fn held(&mut self, key: SheetKey) -> Option<&mut Held> {
        self.sheets.iter_mut().find(|sheet| sheet.key == key && !sheet.is_released)
    }

    fn distrust_files(&mut self) {
        self.sheets.iter_mut().for_each(Held::distrust_file);
    }

    fn release(&mut self, key: SheetKey) {
        if let Some(sheet) = self.held(key) {
            sheet.is_released = true;
            sheet.distrust_file();
        }
    }

    fn delete(&mut self, key: SheetKey) {
        let is_it = |sheet: &Held| sheet.key == key && sheet.is_new && !sheet.is_released;
        // A recording that was asked for by name stays, however empty.
        let (Some(index), Place::Pad(_) | Place::Nowhere) = (self.sheets.iter().position(is_it), &self.place)
        else {
            return self.release(key);
        };
        let sheet = self.sheets.remove(index);
        if let (Some(pad), Some(older)) = (self.place.pad(), &sheet.replaces) {
            let _ = pad.set_replaced(older, false);
        }
        sheet.remove_file();
    }

    fn take(&mut self, key: SheetKey, name: SheetName) -> Taken {
        // A sheet that was released and can't be written yet is newer here than in its file.
        let is_waiting = |sheet: &&mut Held| sheet.is_released && sheet.name.as_ref() == Some(&name);
        if let Some(sheet) = self.sheets.iter_mut().find(is_waiting) {
            (sheet.key, sheet.is_released, sheet.is_new) = (key, false, false);
            return Taken { key, name, bytes: Ok(sheet.text().to_owned()), is_ours: true };
        }
        // The lock comes first, so that no other window adds to the sheet after it has been read.
        let lock = self.place.pad().filter(|pad| pad.path_of(&name).is_ok()).and_then(|pad| pad.lock(&name));
        match self.read(&name) {
            Ok((path, bytes)) if bytes.len() as u64 <= MOST_BYTES => {
                let lock = lock.filter(|_| fs::metadata(&path).is_ok_and(|it| !it.permissions().readonly()));
                let is_ours = lock.is_some();
                self.sheets.push(Held::read_from(key, bytes.clone(), path, lock));
                Taken { key, name, bytes: Ok(bytes), is_ours }
            }
            unusable => Taken { key, name, bytes: unusable.map(|(_, bytes)| bytes), is_ours: false },
        }
    }

    fn read(&self, name: &str) -> Result<(PathBuf, Vec<u8>), String> {
        let path = self.place.pad().ok_or("there is no pad")?.path_of(name);
        path.and_then(|path| files::read_regular(&path).map(|bytes| (path, bytes)))
            .map_err(|why| why.to_string())
    }

    fn discard(&mut self, name: &str) {
        self.save();
        if self.move_sheet(name, Folder::discard) {
            self.sheets
                .iter_mut()
                .filter(|sheet| sheet.name.as_deref() == Some(name))
                .for_each(Held::leave_file);
        }
    }

    /// Whether it worked. If not, the sheet is where it was, as the next list shows.
    fn move_sheet(&self, name: &str, how: fn(&Folder, &str) -> io::Result<()>) -> bool {
        self.place.pad().is_some_and(|pad| how(pad, name).is_ok())
    }

    fn save_settings(&mut self) -> Result<(), String> {
        if let (Some(path), Some(text)) = (&self.settings_path, &self.unsaved_settings) {
            let folder_made = path.parent().map_or(Ok(()), fs::create_dir_all);
            folder_made
                .and_then(|()| files::write_whole(path, text.as_bytes()))
                .map_err(|why| about(path, why))?;
        }
        self.unsaved_settings = None;
        Ok(())
    }
}
