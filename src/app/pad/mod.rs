//! The player's sheets: the one on top, and those that undo, redo or "go back" would turn to.
//!
//! Turning to another sheet writes nothing into the one that is left.

mod open_sheet;
mod saver;
mod turning;

use super::message::Start;
use crate::formats::Problem;
use crate::ink::SheetTime;
use crate::input::ShellTime;
use crate::keeper::{Date, Keeper, SheetKey, SheetName, names};
use crate::play::Play;
use crate::play::replay::{self, Replayed, Rulings};
use crate::sheet::{Pile, REFUSED_INK_LASTS, Sheet};
use open_sheet::{File, OpenSheet, is_used};
use saver::Saver;
use turning::Trail;

const FIRST_KEY: SheetKey = 1;

pub struct Pad {
    top: OpenSheet,
    trail: Trail,
    /// The sheet that was on top when another was opened.
    set_aside: Option<OpenSheet>,
    play: Play,
    saver: Saver,
    /// Whether there are guests from whom the top sheet is kept.
    pub is_private: bool,
    last_key: SheetKey,
    /// One moment, by the shell's clock and by the top sheet's own.
    clocks: (ShellTime, SheetTime),
}

impl Pad {
    /// Begins with a blank sheet. Unless it is recorded, it gets no file until it is used.
    pub fn new(start: &Start) -> Self {
        let top = match start.recording {
            Some(_) => OpenSheet::new(Sheet::default(), FIRST_KEY, File::Due),
            None => OpenSheet::unsaved(Pile::default(), FIRST_KEY, false),
        };
        Self {
            top,
            trail: Trail::default(),
            set_aside: None,
            play: Play::new(start.seed),
            saver: Saver::new(start.recording.clone(), start.seed_of_names, start.date),
            is_private: false,
            last_key: FIRST_KEY,
            clocks: (start.now, SheetTime::START),
        }
    }

    pub fn keeper_mut(&mut self) -> &mut Keeper {
        &mut self.saver.keeper
    }

    pub fn keeper(&self) -> &Keeper {
        &self.saver.keeper
    }

    pub fn set_date(&mut self, date: Date) {
        self.saver.date = date;
    }

    pub fn is_recording(&self) -> bool {
        self.saver.is_recording()
    }

    /// Whether nothing has been done since the app began.
    pub fn is_untouched(&self) -> bool {
        self.last_key == FIRST_KEY && self.top.is_only_looked_at()
    }

    pub fn sheet(&self) -> &Sheet {
        &self.top.sheet
    }

    /// Changes whenever another sheet comes on top.
    pub fn key(&self) -> SheetKey {
        self.top.key
    }

    /// No sheet so far has a higher key.
    pub fn newest_key(&self) -> SheetKey {
        self.last_key
    }

    /// Whether the top sheet was begun here, and has nobody's ink or moves.
    pub fn is_fresh(&self) -> bool {
        matches!(self.top.file, File::Due | File::InRecording { .. })
            && self.top.is_unused()
            && self.sheet().rounds().iter().all(|round| round.moves.is_empty())
    }

    /// The top sheet's name in the pad, if it has one yet.
    pub fn name(&self) -> Option<&SheetName> {
        self.saver.name_of(&self.top)
    }

    /// The top sheet among any others of the file that it was opened from, and its place there.
    pub fn sheets_of_file(&self) -> (Vec<&Sheet>, usize) {
        let mut sheets = Vec::from_iter(&self.top.others_in_file);
        sheets.insert(self.top.place_in_file, self.sheet());
        (sheets, self.top.place_in_file)
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The means to play on the top sheet.
    pub fn play_on_top(&mut self) -> (&mut Play, &mut Sheet) {
        (&mut self.play, &mut self.top.sheet)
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
        if has_news {
            self.saver.come_back_to(&self.top);
        }
        has_news
    }

    /// Puts a saved sheet on top, and returns the line at which it breaks off if it does. If it can't be read,
    /// nothing changes.
    pub fn open_saved(
        &mut self,
        name: SheetName,
        bytes: Vec<u8>,
        now: ShellTime,
    ) -> Result<Option<usize>, Problem> {
        if self.name() == Some(&name) {
            return Ok(None);
        }
        let Replayed { pile, can_grow, cut_off_at, .. } = replay::replay(&bytes, Rulings::Trusted)?;
        self.forget_named(&name);
        // A copy takes the original's place in the pad only if it holds all of the original's ink.
        let has_all_ink =
            |(place, sheet): (usize, &Sheet)| place == pile.top_place() || sheet.ink().next().is_none();
        let is_whole = pile.sheets().iter().enumerate().all(has_all_ink);
        let mut opened = OpenSheet::unsaved(pile, self.new_key(), is_whole);
        if can_grow {
            opened.file = File::Own { records: opened.sheet.log().len() };
            let date = opened.sheet.date().and_then(names::if_likely).unwrap_or(self.saver.date);
            self.saver.keeper.adopt(opened.key, name, date, bytes);
        } else {
            opened.original = Some(name);
        }
        self.open(opened, now);
        Ok(cut_off_at)
    }

    /// Puts the sheet on top that was left unused last time. If its text is damaged, no ink is lost with it.
    pub fn open_unused(&mut self, text: &[u8], now: ShellTime) {
        if let Ok(Replayed { pile, .. }) = replay::replay(text, Rulings::Trusted) {
            let opened = OpenSheet::new(pile.into_top_and_rest().0, self.new_key(), File::Due);
            self.open(opened, now);
        }
    }

    /// Puts the top sheet of a file from elsewhere on top. Playing on it saves a copy in the pad.
    pub fn open_file(&mut self, pile: Pile, now: ShellTime) {
        let mut opened = OpenSheet::unsaved(pile, self.new_key(), false);
        opened.is_from_elsewhere = true;
        self.open(opened, now);
    }

    pub fn can_keep_file(&self) -> bool {
        let has_more = self.top.is_only_looked_at() || !self.top.others_in_file.is_empty();
        self.top.is_from_elsewhere && has_more && !self.is_recording()
    }

    /// Saves each sheet of the opened file that has been used as a sheet of the pad, and returns how many they are.
    pub fn keep_file(&mut self) -> Option<usize> {
        self.can_keep_file().then(|| {
            let mut count = 1;
            for sheet in self.top.others_in_file.iter_mut().filter(|sheet| is_used(sheet)) {
                (self.last_key, count) = (self.last_key + 1, count + 1);
                self.saver.create_and_release(self.last_key, sheet);
            }
            if self.name().is_none() {
                self.saver.create(&mut self.top);
            }
            self.top.is_from_elsewhere = false;
            self.saver.come_back_to(&self.top);
            count
        })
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

    /// Turns from the top sheet, which is in the bin, to a fresh one. Returns false, and stays, if the sheet was
    /// played on meanwhile and so is in the pad again.
    pub fn leave_thrown_away(&mut self, now: ShellTime) -> bool {
        let is_gone = self.saver.keeper.name_of(self.top.key).is_none();
        if is_gone {
            self.forget_trail();
            let fresh = OpenSheet::new(Sheet::new(self.next_opening()), self.new_key(), File::Due);
            self.put_on_top(fresh, now);
        }
        is_gone
    }

    /// The sheet that is left is set aside, unless there is nothing on it to come back to, or it was
    /// itself only opened and looked at.
    fn open(&mut self, opened: OpenSheet, now: ShellTime) {
        self.forget_trail();
        let left = self.put_on_top(opened, now);
        let is_not_needed =
            left.is_only_looked_at() && (self.set_aside.is_some() || self.saver.name_of(&left).is_none());
        let forgotten = if is_not_needed { Some(left) } else { self.set_aside.replace(left) };
        forgotten.into_iter().for_each(|sheet| self.saver.forget(sheet));
    }

    /// Returns the sheet that was there. The new one's clock starts so far past its last record that
    /// all on it has come to rest.
    fn put_on_top(&mut self, sheet: OpenSheet, now: ShellTime) -> OpenSheet {
        self.save();
        let left = std::mem::replace(&mut self.top, sheet);
        let rested = if self.sheet().log().len() > 1 {
            self.sheet().latest() + REFUSED_INK_LASTS
        } else {
            SheetTime::START
        };
        self.clocks = (now, rested);
        self.play.drop_reply();
        self.play.pens_down.clear();
        self.saver.save(&mut self.top);
        self.saver.come_back_to(&self.top);
        left
    }

    /// Makes sure that neither undo nor "go back" turns to a saved sheet.
    pub fn forget_named(&mut self, name: &SheetName) {
        let is_it = |sheet: &OpenSheet| self.saver.name_of(sheet) == Some(name);
        let (is_on_trail, is_set_aside) = (self.trail.sheets().any(is_it), self.set_aside.iter().any(is_it));
        if is_on_trail {
            self.forget_trail();
        }
        self.set_aside.take_if(|_| is_set_aside).into_iter().for_each(|sheet| self.saver.forget(sheet));
    }

    fn new_key(&mut self) -> SheetKey {
        self.last_key += 1;
        self.last_key
    }
}
