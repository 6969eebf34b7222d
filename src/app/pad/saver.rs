//! Gives the keeper each sheet's new records as text. It writes the log and nothing else.

use chrono::SubsecRound;

use super::open_sheet::{File, OpenSheet};
use crate::formats::limits::Usage;
use crate::formats::recording;
use crate::keeper::{Date, Keeper, Naming, SheetKey, SheetName, names};
use crate::sheet::{FIRST_SHEET, Sheet, SheetNumber};

pub struct Saver {
    pub keeper: Keeper,
    /// The date that a sheet is given as it is first stored.
    pub date: Date,
    /// Present if all sheets go into one recording, and absent if each has a file in the pad.
    recording: Option<Recording>,
}

/// The file that a whole sitting is recorded in. When it is full the next is begun.
#[derive(Debug, Default)]
struct Recording {
    /// 0 until the first file is begun, and then counted from 1.
    key: SheetKey,
    usage: Usage,
    last_number: SheetNumber,
    /// The sheet that its next records would belong to.
    on_top: SheetNumber,
}

impl Saver {
    pub fn new(recording: Option<SheetName>, seed: u64, date: Date) -> Self {
        let naming =
            recording.clone().map_or(Naming::by_date(seed), |first| Naming::Series { first, given: 0 });
        Self { keeper: Keeper::new(naming), date, recording: recording.map(|_| Recording::default()) }
    }

    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    /// A sheet's name in the pad, if it has one.
    pub fn name_of<'a>(&'a self, sheet: &'a OpenSheet) -> Option<&'a SheetName> {
        self.keeper.name_of(sheet.key).filter(|_| !self.is_recording()).or(sheet.original.as_ref())
    }

    /// Stores what is new on the top sheet.
    pub fn save(&mut self, top: &mut OpenSheet) {
        let log = top.sheet.log();
        match (&mut self.recording, &mut top.file) {
            (Some(recording), _) => {
                if !top.is_only_looked_at() {
                    recording.add(top, &mut self.keeper, self.date);
                }
            }
            (None, File::Own { records }) if *records == log.len() => {}
            // The keeper lets go of a sheet that is thrown away, and one that is played on even so begins again.
            (None, File::Own { records }) if self.keeper.name_of(top.key).is_some() => {
                let news = &log[std::mem::replace(records, log.len())..];
                self.keeper.append(top.key, recording::lines(news).as_bytes());
            }
            (None, _) => {
                if !top.is_only_looked_at() && !top.is_unused() {
                    self.create(top);
                }
            }
        }
    }

    /// Gives a sheet a file of its own in the pad.
    pub fn create(&mut self, open: &mut OpenSheet) {
        let replaces_original = matches!(open.file, File::DueOnceUsed { replaces_original: true, .. });
        let (replaces, date) =
            (open.original.take().filter(|_| replaces_original), dated(&mut open.sheet, self.date));
        open.file = File::Own { records: open.sheet.log().len() };
        self.keeper.create(open.key, date, recording::write(&open.sheet).into_bytes(), replaces);
    }

    /// Gives a file to a sheet that is not open.
    pub fn create_and_release(&mut self, key: SheetKey, sheet: &mut Sheet) {
        let date = dated(sheet, self.date);
        self.keeper.create(key, date, recording::write(sheet).into_bytes(), None);
        self.keeper.release(key);
    }

    /// Makes a sheet the one to come back to, unless it is only a file that was opened. One that nobody has used is kept
    /// whole as the memo, so that blank sheets never pile up in the pad.
    pub fn come_back_to(&mut self, open: &OpenSheet) {
        let is_memo = matches!(open.file, File::Due | File::DueOnceUsed { .. }) && !open.is_only_looked_at();
        let latest = match self.is_recording() {
            true => None,
            false if is_memo => Some(recording::write(&open.sheet)),
            false => self.name_of(open).cloned(),
        };
        latest.into_iter().for_each(|latest| self.keeper.come_back_to(latest.into_bytes()));
    }

    pub fn forget(&mut self, sheet: OpenSheet) {
        if !self.is_recording() {
            self.keeper.release(sheet.key);
        }
    }
}

/// A sheet's date, which is now if it had none.
fn dated(sheet: &mut Sheet, now: Date) -> Date {
    sheet.date().map(|own| names::if_likely(own).unwrap_or(now)).unwrap_or_else(|| {
        sheet.set_date(now.trunc_subsecs(0));
        now
    })
}

impl Recording {
    /// Brings the file up to date with the top sheet, and has it say that this one is on top.
    fn add(&mut self, top: &mut OpenSheet, keeper: &mut Keeper, now: Date) {
        dated(&mut top.sheet, now);
        let log = top.sheet.log();
        let (number, news) = match top.file {
            File::InRecording { records, recording, number } if recording == self.key => {
                (number, &log[records..])
            }
            _ => (self.last_number + 1, log),
        };
        let turns = number != self.on_top;
        // The record that turns to a sheet is no longer than the one that begins it.
        let usage = self.usage.with(log.iter().take(usize::from(turns)).chain(news));
        if self.key == 0 || usage.share() > 1.0 {
            // Each file stands alone, so it begins with the whole of the sheet that is on top.
            keeper.release(self.key);
            let usage = Usage::default().with(log);
            *self = Self { key: self.key + 1, usage, last_number: FIRST_SHEET, on_top: FIRST_SHEET };
            keeper.create(self.key, now, recording::write(&top.sheet).into_bytes(), None);
        } else {
            (self.usage, self.on_top, self.last_number) = (usage, number, self.last_number.max(number));
            let turn = if turns { recording::turn_to(number) } else { String::new() };
            keeper.append(self.key, (turn + &recording::lines(news)).as_bytes());
        }
        top.file = File::InRecording { records: log.len(), recording: self.key, number: self.on_top };
    }
}
