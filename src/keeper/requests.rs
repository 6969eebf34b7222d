//! What the app can ask of the keeper. Whatever has an outcome is answered by the [`News`] of a like name.

use super::held::{Held, SheetKey};
use super::news::{Backup, Home, News};
use super::operation::{Date, Memo, Operation, Reply, SavedSheet, SheetName, Shelf};
use super::settings::Change;
use super::{Asker, Keeper, backup, shelves};
use crate::formats::text_of;

impl Keeper {
    pub fn read_settings(&mut self) {
        self.begin(async |line| {
            let bytes = line.ask(Operation::ReadMemo(Memo::Settings)).await.map(Reply::into_bytes);
            News::Settings(text_of(&bytes.unwrap_or_default()).into_owned())
        });
    }

    pub fn change_settings(&mut self, changes: Vec<Change>) {
        self.settings.extend(changes);
        self.have_memos_failed = false;
    }

    pub fn find_home(&mut self) {
        self.begin(async |line| {
            News::Home(shelves::find_home(line).await.unwrap_or_else(|why| Home::Unreadable(why.to_string())))
        });
    }

    /// Sets what the next start finds: a sheet's name, or the recording of one that nobody has used.
    pub fn come_back_to(&mut self, latest: Vec<u8>) {
        if self.latest.as_ref() != Some(&latest) {
            (self.latest, self.is_latest_due, self.have_memos_failed) = (Some(latest), true, false);
        }
    }

    /// Saves a new sheet. Once it is whole in the store, any sheet that it `replaces` is no longer listed.
    pub fn create(&mut self, key: SheetKey, date: Date, text: Vec<u8>, replaces: Option<SheetName>) {
        let mut sheet = Held::new(key, self.naming.next(date), date, text, 0);
        sheet.replaces = replaces;
        self.sheets.push(sheet);
    }

    /// Holds a sheet that was just read, so that it can be added to.
    pub fn adopt(&mut self, key: SheetKey, name: SheetName, date: Date, text: Vec<u8>) {
        match self.sheets.iter_mut().find(|sheet| sheet.name == name && sheet.text.whole() == text) {
            Some(sheet) => {
                for asker in &mut self.askers {
                    if let Asker::Write(former, _) | Asker::Read(former) = asker
                        && *former == sheet.key
                    {
                        *former = key;
                    }
                }
                (sheet.key, sheet.is_released) = (key, false);
            }
            None => {
                let stored = text.len();
                self.sheets.push(Held::new(key, name, date, text, stored));
            }
        }
    }

    /// The sheet must be held.
    pub fn append(&mut self, key: SheetKey, text: &[u8]) {
        self.sheets.iter_mut().filter(|sheet| sheet.key == key).for_each(|sheet| sheet.text.append(text));
    }

    /// The name of a sheet that is held. It changes if the sheet has to move.
    pub fn name_of(&self, key: SheetKey) -> Option<&SheetName> {
        self.sheets.iter().find(|sheet| sheet.key == key).map(|sheet| &sheet.name)
    }

    /// Lets a sheet go, once it is known to be whole in the store.
    pub fn release(&mut self, key: SheetKey) {
        for sheet in self.sheets.iter_mut().filter(|sheet| sheet.key == key) {
            sheet.is_released = true;
            sheet.doubt();
        }
    }

    /// Compares every sheet with the store, and writes whatever is missing, without waiting for the next try.
    pub fn check(&mut self) {
        self.sheets.iter_mut().for_each(Held::doubt);
        (self.is_latest_due, self.have_memos_failed) = (true, false);
    }

    pub fn list(&mut self) {
        let unsaved = self.unsaved().map(Held::as_listed).collect();
        self.begin(async move |line| {
            let (sheets, failure) = shelves::list(line, unsaved).await;
            News::Listed { sheets, failure }
        });
    }

    /// A sheet that is unsaved is read from here, with all its ink.
    pub fn read(&mut self, sheet: SavedSheet) {
        let held = self.unsaved().find(|it| (Shelf::Pad, &it.name) == (sheet.shelf, &sheet.name));
        let held = held.map(|it| it.text.whole());
        self.begin(async move |line| {
            let bytes = match held {
                Some(text) => Ok(text),
                None => {
                    line.ask(Operation::Read(sheet.shelf, sheet.name.clone())).await.map(Reply::into_bytes)
                }
            };
            News::Read(sheet, bytes.map_err(|why| why.to_string()))
        });
    }

    pub fn throw_away(&mut self, sheet: SavedSheet) {
        let held = self.sheets.iter().find(|it| it.name == sheet.name).map(|it| it.text.whole());
        self.begin(async move |line| {
            let outcome = shelves::throw_away(line, sheet.name.clone(), held).await;
            News::ThrownAway(sheet, outcome)
        });
    }

    pub fn bring_back(&mut self, sheet: SavedSheet) {
        self.begin(async move |line| {
            let outcome = shelves::move_sheet(line, sheet.name.clone(), Shelf::Bin, Shelf::Pad).await;
            News::BroughtBack(SavedSheet { shelf: Shelf::Pad, ..sheet }, outcome)
        });
    }

    /// Removes just these sheets, which are those that the player was shown.
    pub fn empty_bin(&mut self, names: Vec<SheetName>) {
        self.begin(async move |line| News::BinEmptied(shelves::remove_from_bin(line, names).await));
    }

    pub fn back_up(&mut self) {
        let unsaved = self.unsaved_texts();
        self.begin(async move |line| News::BackedUp(backup::back_up(line, unsaved).await));
    }

    pub fn restore(&mut self, zip: Vec<u8>) {
        let naming = self.naming.branch();
        self.begin(async move |line| News::Restored(backup::restore(line, zip, naming).await));
    }

    /// A backup of just the sheets that are unsaved. It needs no store.
    pub fn pack_unsaved(&self) -> Result<Backup, String> {
        backup::pack(&self.unsaved_texts())
    }

    fn unsaved(&self) -> impl Iterator<Item = &Held> {
        self.sheets.iter().filter(|sheet| !sheet.is_saved())
    }

    fn unsaved_texts(&self) -> Vec<(SavedSheet, Vec<u8>)> {
        self.unsaved().map(|sheet| (sheet.as_listed(), sheet.text.whole())).collect()
    }
}
