//! One sheet's text, and what is known of how much of it the store has.

use super::operation::{
    Answer, Checksum, Date, Failure, Operation, SavedSheet, SheetName, Shelf, bytes_or_none,
};
use super::text::Text;
use crate::ink::Ms;
use crate::input::ShellTime;

/// The pause between tries while something is unsaved.
pub const RETRY_EVERY: Ms = 2000;

/// Tells the sheets of one run apart. The app picks it.
pub type SheetKey = u64;

#[derive(Debug)]
pub struct Held {
    pub key: SheetKey,
    pub name: SheetName,
    pub date: Date,
    /// All of it, so that it can be written again if the store loses it.
    pub text: Text,
    /// The sheet that this one is to take the place of, once it is whole in the store.
    pub replaces: Option<SheetName>,
    /// Whether the app has forgotten it, so that it is held only until it is saved.
    pub is_released: bool,
    /// Whether it has moved to leave someone else's version alone, and the player is yet to be told.
    pub is_beside_another: bool,
    /// Why it is unsaved, from the first failure until all of it is saved.
    pub failure: Option<String>,
    stored: Stored,
    /// How many of its bytes the store has said that it has.
    confirmed: usize,
    /// How many writes in a row were answered with [`Failure::Changed`].
    refusals: u8,
    next_try: ShellTime,
}

/// What the store has under the sheet's name.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stored {
    /// This much, once the writes under way have ended. More is sent without waiting for them, since a page
    /// that is closing gets no further turn.
    Sent(Checksum),
    /// It must be read before any more is written.
    Unknown,
    BeingRead,
    /// All so many bytes of the text. Another window has added to them, so any more of ours must go elsewhere.
    Overtaken(usize),
}

/// What a read has shown of a sheet's name.
#[derive(Debug, PartialEq)]
pub enum Finding {
    Ours,
    /// It holds something else, which must be left alone.
    Theirs,
    /// It holds the start of our text, and can't be added to.
    Protected,
}

impl Held {
    /// The store has the first `stored` bytes of the text.
    pub fn new(key: SheetKey, name: SheetName, date: Date, text: Vec<u8>, stored: usize) -> Self {
        Self {
            key,
            name,
            date,
            stored: Stored::Sent(Checksum::of(&text[..stored])),
            text: Text::new(text),
            replaces: None,
            is_released: false,
            is_beside_another: false,
            failure: None,
            confirmed: stored,
            refusals: 0,
            next_try: ShellTime::START,
        }
    }

    pub fn as_listed(&self) -> SavedSheet {
        SavedSheet { shelf: Shelf::Pad, name: self.name.clone(), date: self.date }
    }

    pub fn is_saved(&self) -> bool {
        self.confirmed == self.text.len()
    }

    /// Whether the store has ever had any of it under its name.
    pub fn is_begun(&self) -> bool {
        self.confirmed > 0
    }

    /// Whether nothing is left to do for it.
    pub fn is_done_with(&self) -> bool {
        self.is_released && self.is_saved() && self.stored != Stored::BeingRead
    }

    /// When it is next to be tried, if it is waiting to be.
    pub fn deadline(&self) -> Option<ShellTime> {
        (self.stored == Stored::Unknown).then_some(self.next_try)
    }

    /// Has it compared with the store at once, since anyone may have changed that.
    pub fn doubt(&mut self) {
        if self.stored != Stored::BeingRead {
            (self.stored, self.next_try) = (Stored::Unknown, ShellTime::START);
        }
    }

    /// Begins again under another name.
    pub fn move_to(&mut self, name: SheetName) {
        (self.name, self.stored) = (name, Stored::Sent(Checksum::default()));
        (self.confirmed, self.refusals) = (0, 0);
    }

    /// The read or the write that is due.
    pub fn next_operation(&mut self, now: ShellTime) -> Option<Operation> {
        match self.stored {
            Stored::Sent(after) if after.length < self.text.len() => {
                let bytes = self.text.after(after.length);
                self.stored = Stored::Sent(after.then(&bytes));
                return Some(Operation::Append { name: self.name.clone(), date: self.date, after, bytes });
            }
            Stored::Overtaken(length) if length < self.text.len() => {}
            // Ink that the player has had no warning about never waits.
            Stored::Unknown if self.next_try <= now || (self.failure.is_none() && !self.is_saved()) => {}
            _ => return None,
        }
        self.stored = Stored::BeingRead;
        Some(Operation::Read(Shelf::Pad, self.name.clone()))
    }

    /// Takes the answer to a write of its first `length` bytes. One that followed a failure proves nothing.
    pub fn hear_of_write(&mut self, length: usize, answer: Answer, now: ShellTime) {
        match answer {
            _ if !matches!(self.stored, Stored::Sent(_)) => {}
            Ok(_) => {
                self.refusals = 0;
                self.confirm(length);
            }
            Err(Failure::Missing | Failure::Changed) => {
                self.refusals += 1;
                self.doubt();
            }
            Err(Failure::Other(why)) => self.fail(why, now),
        }
    }

    /// Takes the answer to a read. Unless the name is still ours, [`Self::move_to`] must follow.
    pub fn hear_of_read(&mut self, answer: Answer, now: ShellTime) -> Finding {
        let ours = self.text.whole();
        match bytes_or_none(answer) {
            _ if self.stored != Stored::BeingRead => {}
            Err(Failure::Other(why)) => self.fail(why, now),
            Ok(found) if ours.starts_with(&found) && self.refusals > 1 => return Finding::Protected,
            Ok(found) if ours.starts_with(&found) => {
                self.stored = Stored::Sent(Checksum::of(&found));
                self.confirm(found.len());
            }
            Ok(found) if found.starts_with(&ours) && self.is_begun() => {
                self.stored = Stored::Overtaken(self.text.len());
                self.confirm(self.text.len());
            }
            Ok(_) | Err(_) => return Finding::Theirs,
        }
        Finding::Ours
    }

    fn confirm(&mut self, length: usize) {
        self.confirmed = length;
        if self.is_saved() {
            self.failure = None;
        }
    }

    fn fail(&mut self, why: String, now: ShellTime) {
        (self.stored, self.next_try) = (Stored::Unknown, now + RETRY_EVERY);
        self.failure = (!self.is_saved()).then_some(why);
    }
}
