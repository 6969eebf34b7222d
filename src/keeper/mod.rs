//! Decides when to write, retry, copy, throw away and warn, for every kind of store. It does no I/O.
//!
//! It asks a store for [`Operation`]s, hears the answers, and has [`News`] for the app. A sheet is only text to
//! it. [`held`] keeps one sheet saved, and all other work is an [`errand`].

mod backup;
mod errand;
mod held;
pub mod names;
mod news;
mod operation;
mod requests;
mod settings;
mod shelves;
#[cfg(test)]
pub mod tests;
mod text;

use std::collections::VecDeque;

pub use backup::{bytes_to_read, is_backup};
pub use held::SheetKey;
pub use names::Naming;
pub use news::{Backup, Home, News, Progress, Restored};
pub use operation::{Answer, Checksum, Date, Failure, Memo, Operation, Reply, SavedSheet, SheetName, Shelf};
pub use settings::{Change, settings_in};

use crate::ink::Ms;
use crate::input::ShellTime;
use errand::{Errand, Line};
use held::{Finding, Held};

/// How long the store may take over an operation before the player is warned. It is still waited for.
pub const PATIENCE: Ms = 5000;

pub const NO_ANSWER: &str = "the storage doesn't answer";

pub struct Keeper {
    sheets: Vec<Held>,
    errands: Vec<Errand>,
    naming: Naming,
    /// What [`Memo::Latest`] is to hold, and whether that is yet to be sent.
    latest: Option<Vec<u8>>,
    is_latest_due: bool,
    /// The changes that are not known to be saved, and how many of them an errand is saving.
    settings: Vec<Change>,
    settings_under_way: usize,
    /// Whether memos wait for a better time. No ink depends on them, so no timer is set for them.
    have_memos_failed: bool,
    unsent: Vec<Operation>,
    /// Who is waiting for each answer that is to come, and since when the first of them has been.
    askers: VecDeque<Asker>,
    waiting_since: ShellTime,
    is_stuck: bool,
    news: Vec<News>,
}

enum Asker {
    /// A sheet, which wrote up to this length.
    Write(SheetKey, usize),
    Read(SheetKey),
    Errand(Line),
    Latest,
    Nobody,
}

impl Keeper {
    pub fn new(naming: Naming) -> Self {
        Self {
            sheets: Vec::new(),
            errands: Vec::new(),
            naming,
            latest: None,
            is_latest_due: false,
            settings: Vec::new(),
            settings_under_way: 0,
            have_memos_failed: false,
            unsent: Vec::new(),
            askers: VecDeque::new(),
            waiting_since: ShellTime::START,
            is_stuck: false,
            news: Vec::new(),
        }
    }

    /// Takes the answer to the oldest operation that has none. [`Self::advance`] must follow.
    pub fn hear(&mut self, answer: Answer, now: ShellTime) {
        self.waiting_since = now;
        match self.askers.pop_front() {
            Some(Asker::Write(key, length)) => self.hear_of_write(key, length, answer, now),
            Some(Asker::Read(key)) => self.hear_of_read(key, answer, now),
            Some(Asker::Errand(line)) => line.answer(answer),
            Some(Asker::Latest) if answer.is_err() => {
                (self.is_latest_due, self.have_memos_failed) = (true, true);
            }
            Some(Asker::Latest | Asker::Nobody) | None => {}
        }
    }

    /// Does all that is due, and returns what has come of it. It is to follow every other call.
    pub fn advance(&mut self, now: ShellTime) -> Vec<News> {
        if self.askers.is_empty() {
            self.waiting_since = now;
        }
        self.is_stuck = now.since(self.waiting_since) >= PATIENCE;
        self.advance_sheets(now);
        for mut errand in std::mem::take(&mut self.errands) {
            match if errand.can_go_on() { errand.go_on() } else { Err(Vec::new()) } {
                Ok(news) => self.end_errand(news),
                Err(operations) => {
                    operations.into_iter().for_each(|it| self.send(it, Asker::Errand(errand.line.clone())));
                    self.errands.push(errand);
                }
            }
        }
        self.advance_memos();
        std::mem::take(&mut self.news)
    }

    /// What the store is to do, in order.
    pub fn take_operations(&mut self) -> Vec<Operation> {
        std::mem::take(&mut self.unsent)
    }

    /// When [`Self::advance`] is next due. `None` at rest.
    pub fn deadline(&self) -> Option<ShellTime> {
        let patience = (!self.askers.is_empty() && !self.is_stuck).then(|| self.waiting_since + PATIENCE);
        let at_once = self.errands.iter().any(Errand::can_go_on).then_some(ShellTime::START);
        self.sheets.iter().filter_map(Held::deadline).chain(patience).chain(at_once).min()
    }

    /// Whether the store is at work, and has not been silent for too long.
    pub fn is_busy(&self) -> bool {
        !self.is_stuck && (!self.askers.is_empty() || !self.errands.is_empty())
    }

    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    /// Why some ink is unsaved: from a failure, or a silence, until the store has said that it has it all.
    pub fn why_unsaved(&self) -> Option<&str> {
        self.sheets.iter().find_map(|sheet| sheet.failure.as_deref())
    }

    /// Whether the store has said that it has all the ink. A write that is under way is not enough.
    pub fn is_all_saved(&self) -> bool {
        self.sheets.iter().all(Held::is_saved)
    }

    pub fn progress(&self) -> Option<Progress> {
        self.errands.iter().find_map(Errand::progress)
    }

    fn advance_sheets(&mut self, now: ShellTime) {
        let mut due = Vec::new();
        for sheet in &mut self.sheets {
            due.extend(sheet.next_operation(now).map(|operation| match operation {
                Operation::Append { .. } => (operation, Asker::Write(sheet.key, sheet.text.len())),
                _ => (operation, Asker::Read(sheet.key)),
            }));
            if sheet.is_saved() {
                let hide =
                    |name| (Operation::Move { name, from: Shelf::Pad, to: Shelf::Replaced }, Asker::Nobody);
                due.extend(sheet.replaces.take().map(hide));
                self.news.extend(std::mem::take(&mut sheet.is_beside_another).then_some(News::KeptBoth));
            } else if self.is_stuck {
                sheet.failure = Some(NO_ANSWER.to_owned());
            }
        }
        self.sheets.retain(|sheet| !sheet.is_done_with());
        due.into_iter().for_each(|(operation, asker)| self.send(operation, asker));
    }

    fn advance_memos(&mut self) {
        if self.have_memos_failed {
            return;
        }
        // Until a copy is whole, a start after a crash must find the sheet that it was copied from.
        let is_copying = self.sheets.iter().any(|it| it.replaces.is_some() && self.is_latest(&it.name));
        if let Some(latest) = self.latest.as_ref().filter(|_| self.is_latest_due && !is_copying) {
            self.send(Operation::WriteMemo(Memo::Latest, latest.clone()), Asker::Latest);
            self.is_latest_due = false;
        }
        if self.settings_under_way == 0 && !self.settings.is_empty() {
            let changes = self.settings.clone();
            self.settings_under_way = changes.len();
            self.begin(async move |line| {
                News::SettingsSaved(settings::save(line, changes).await.map_err(|why| why.to_string()))
            });
        }
    }

    fn hear_of_write(&mut self, key: SheetKey, length: usize, answer: Answer, now: ShellTime) {
        let Some(sheet) = self.sheets.iter_mut().find(|sheet| sheet.key == key) else { return };
        let was_begun = sheet.is_begun();
        self.have_memos_failed &= answer.is_err();
        sheet.hear_of_write(length, answer, now);
        let is_later_file = matches!(&self.naming, Naming::Series { first, .. } if *first != sheet.name);
        if is_later_file && sheet.is_begun() && !was_begun {
            sheet.is_beside_another = false;
            self.news.push(News::RecordingMoved(sheet.name.clone()));
        }
    }

    fn hear_of_read(&mut self, key: SheetKey, answer: Answer, now: ShellTime) {
        let Some(sheet) = self.sheets.iter_mut().find(|sheet| sheet.key == key) else { return };
        let finding = sheet.hear_of_read(answer, now);
        if finding == Finding::Ours {
            return;
        }
        sheet.is_beside_another |= finding == Finding::Theirs && sheet.is_begun();
        let former = sheet.name.clone();
        sheet.move_to(self.naming.next(sheet.date));
        let name = sheet.name.clone();
        if self.is_latest(&former) {
            self.come_back_to(name.into_bytes());
        }
    }

    fn end_errand(&mut self, news: News) {
        match &news {
            // Ink that came while it was on its way to the bin is written again, with all before it.
            News::ThrownAway(gone, Ok(())) => self.sheets.retain(|it| it.name != gone.name || !it.is_saved()),
            News::SettingsSaved(outcome) => {
                let count = std::mem::take(&mut self.settings_under_way);
                match outcome {
                    Ok(()) => drop(self.settings.drain(..count)),
                    Err(_) => self.have_memos_failed = true,
                }
            }
            _ => {}
        }
        self.news.push(news);
    }

    fn is_latest(&self, name: &str) -> bool {
        self.latest.as_deref() == Some(name.as_bytes())
    }

    fn begin(&mut self, work: impl AsyncFnOnce(&Line) -> News + 'static) {
        self.errands.push(Errand::new(work));
    }

    fn send(&mut self, operation: Operation, asker: Asker) {
        self.unsent.push(operation);
        self.askers.push_back(asker);
    }
}
