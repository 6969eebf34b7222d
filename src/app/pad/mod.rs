//! The player's sheets: the one on top, and those that undo, redo or "go back" would turn to.
//!
//! Turning to another sheet writes nothing into the one that is left.

mod open_sheet;
mod saver;
mod turning;

use super::storage::{HOME_KEY, Request, SheetKey, SheetName, Taken};
use crate::formats::Problem;
use crate::ink::SheetTime;
use crate::input::ShellTime;
use crate::play::Play;
use crate::play::replay::{self, Replayed, Rulings};
use crate::sheet::{Pile, REFUSED_INK_LASTS, Sheet};
use open_sheet::{File, OpenSheet};
use saver::Saver;
use turning::Trail;

#[derive(Debug)]
pub struct Pad {
    top: OpenSheet,
    trail: Trail,
    /// The sheet that was on top when another was opened.
    set_aside: Option<OpenSheet>,
    play: Play,
    saver: Saver,
    last_key: SheetKey,
    /// One moment, by the shell's clock and by the top sheet's own.
    clocks: (ShellTime, SheetTime),
}

impl Pad {
    /// Begins with a blank sheet. Unless it is recorded, it gets no file until it is used.
    pub fn new(seed: u64, is_recording: bool, now: ShellTime) -> Self {
        let (sheet, key) = (Sheet::default(), HOME_KEY + 1);
        let top = if is_recording {
            OpenSheet::new(sheet, key, File::Due)
        } else {
            OpenSheet::unsaved(sheet, key, None)
        };
        let (play, saver) = (Play::new(seed), Saver::new(is_recording));
        Self {
            top,
            trail: Trail::default(),
            set_aside: None,
            play,
            saver,
            last_key: key,
            clocks: (now, SheetTime::START),
        }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.top.sheet
    }

    /// Changes whenever another sheet comes on top.
    pub fn key(&self) -> SheetKey {
        self.top.key
    }

    /// The top sheet's name in the pad, if it has one yet.
    pub fn name(&self) -> Option<&SheetName> {
        self.top.name.as_ref()
    }

    /// The top sheet, after any others of the file that it was opened from.
    pub fn sheets_to_watch(&self) -> impl Iterator<Item = &Sheet> {
        self.top.others_in_file.iter().chain([self.sheet()])
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The means to play on the top sheet.
    pub fn play_on_top(&mut self) -> (&mut Play, &mut Sheet) {
        (&mut self.play, &mut self.top.sheet)
    }

    /// The top sheet's name, if it has a file and nobody has drawn on it. Such a file goes when it is left.
    pub fn unused_name(&self) -> Option<&SheetName> {
        self.top.name.as_ref().filter(|_| self.top.is_unused())
    }

    pub fn is_full(&self) -> bool {
        self.top.is_full()
    }

    /// A moment of the shell's clock on the top sheet's.
    pub fn sheet_time(&self, shell_time: ShellTime) -> SheetTime {
        self.clocks.1 + shell_time.since(self.clocks.0)
    }

    pub fn shell_time(&self, sheet_time: SheetTime) -> ShellTime {
        self.clocks.0 + sheet_time.since(self.clocks.1)
    }

    /// Stores whatever has happened on the top sheet since the last call, and says whether anything has.
    pub fn save(&mut self) -> bool {
        let has_news = self.top.measure();
        if has_news {
            self.drop_outdated_redo();
        }
        self.saver.save(&mut self.top);
        has_news
    }

    /// Makes the top sheet the one that the app comes back to, or else the one that was set aside for it.
    pub fn keep_place(&mut self) {
        let is_outside_pad = self.top.name.is_none() && self.top.is_only_looked_at();
        self.saver.show(self.set_aside.as_mut().filter(|_| is_outside_pad).unwrap_or(&mut self.top));
    }

    pub fn request(&mut self, request: Request) {
        self.saver.request(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.saver.take_requests()
    }

    /// Notes the name that a file was given. Returns whether it carries on a recording that was full.
    pub fn note_name(&mut self, key: SheetKey, name: &SheetName) -> bool {
        let open = [&mut self.top].into_iter().chain(&mut self.set_aside).chain(self.trail.sheets_mut());
        for sheet in open.filter(|sheet| sheet.key == key && matches!(sheet.file, File::Own { .. })) {
            sheet.name = Some(name.clone());
        }
        self.saver.continues_recording(key)
    }

    /// Asks for a saved sheet, unless it is on top already.
    pub fn take(&mut self, name: SheetName) {
        if self.name() != Some(&name) {
            self.forget_named(&name);
            let key = self.new_key();
            self.request(Request::Take { key, name });
        }
    }

    /// Puts a saved sheet on top. If it can't be read, nothing changes.
    pub fn open_saved(
        &mut self,
        Taken { key, name, bytes, is_ours }: Taken,
        now: ShellTime,
    ) -> Result<(), Problem> {
        let replayed = bytes.map_err(Problem::new).and_then(|bytes| replay::replay(&bytes, Rulings::Trusted));
        let Replayed { pile, can_grow, .. } =
            replayed.inspect_err(|_| self.request(Request::Release { key }))?;
        let (sheet, others_in_file) = pile.into_top_and_rest();
        let mut opened = if can_grow && is_ours {
            let records = sheet.log().len();
            OpenSheet::new(sheet, key, File::Own { records, is_new: false })
        } else {
            // The copy takes the original's place in the pad only if it holds all of the original's ink.
            let is_whole = is_ours && others_in_file.iter().all(|other| other.ink().next().is_none());
            OpenSheet::unsaved(sheet, key, is_whole.then(|| name.clone()))
        };
        (opened.name, opened.others_in_file) = (Some(name), others_in_file);
        self.open(opened, now);
        Ok(())
    }

    /// Puts the top sheet of a file from elsewhere on top. Playing on it saves a copy in the pad.
    pub fn open_file(&mut self, pile: Pile, now: ShellTime) {
        let (sheet, others_in_file) = pile.into_top_and_rest();
        let mut opened = OpenSheet::unsaved(sheet, self.new_key(), None);
        opened.others_in_file = others_in_file;
        self.open(opened, now);
    }

    pub fn can_go_back(&self) -> bool {
        self.set_aside.is_some()
    }

    pub fn go_back(&mut self, now: ShellTime) {
        if let Some(sheet) = self.set_aside.take() {
            self.forget_trail();
            let left = self.put_on_top(sheet, now);
            self.saver.forget(left);
        }
    }

    /// Throws a saved sheet away. If it is on top, a fresh one takes its place.
    pub fn discard(&mut self, name: SheetName, now: ShellTime) {
        self.forget_named(&name);
        if self.name() == Some(&name) {
            self.forget_trail();
            let fresh = OpenSheet::unsaved(Sheet::new(self.sheet().next_opening()), self.new_key(), None);
            let left = self.put_on_top(fresh, now);
            self.saver.forget(left);
        }
        self.request(Request::Discard { name });
    }

    /// The sheet that is left is set aside, unless there is nothing on it to come back to, or it was
    /// itself only opened and looked at.
    fn open(&mut self, opened: OpenSheet, now: ShellTime) {
        self.forget_trail();
        let left = self.put_on_top(opened, now);
        let is_not_needed = left.is_only_looked_at() && (self.set_aside.is_some() || left.name.is_none());
        let forgotten = if is_not_needed { Some(left) } else { self.set_aside.replace(left) };
        forgotten.into_iter().for_each(|sheet| self.saver.forget(sheet));
    }

    /// Returns the sheet that was there. The new one's clock starts so far past its last record that
    /// all on it has come to rest.
    fn put_on_top(&mut self, sheet: OpenSheet, now: ShellTime) -> OpenSheet {
        self.save();
        let mut left = std::mem::replace(&mut self.top, sheet);
        let rested = if self.sheet().log().len() > 1 {
            self.sheet().latest() + REFUSED_INK_LASTS
        } else {
            SheetTime::START
        };
        self.clocks = (now, rested);
        self.play.drop_reply();
        self.saver.show(&mut self.top);
        self.saver.leave(&mut left);
        left
    }

    fn forget_named(&mut self, name: &SheetName) {
        let is_it = |sheet: &OpenSheet| sheet.name.as_ref() == Some(name);
        if self.trail.sheets_mut().any(|sheet| is_it(sheet)) {
            self.forget_trail();
        }
        self.set_aside.take_if(|sheet| is_it(sheet)).into_iter().for_each(|sheet| self.saver.forget(sheet));
    }

    fn new_key(&mut self) -> SheetKey {
        self.last_key += 1;
        self.last_key
    }
}
