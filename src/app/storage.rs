//! What the app asks of the place where sheets are kept, and what it hears back.
//!
//! This is plain data. The desktop carries the requests out on files, and a browser on its database.
//! Both take them in order, and know nothing of a sheet but its text.

pub use crate::ui::Date;

/// Tells the sheets of one run apart. The app picks it.
pub type SheetKey = u64;

/// A saved sheet's name where it is kept: a file's name, or a key in the browser's database.
pub type SheetName = String;

/// The key of the sheet that is read at start-up.
pub const HOME_KEY: SheetKey = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Saves a new sheet, and lets go of whatever had the key before. Answered by [`Answer::Created`].
    ///
    /// `replaces` names a saved sheet that this one carries on because it can't be added to. That one
    /// stays untouched, but is no longer listed.
    Create {
        key: SheetKey,
        text: String,
        replaces: Option<SheetName>,
    },
    /// Adds to a sheet that was created or taken.
    Append {
        key: SheetKey,
        text: String,
    },
    /// Makes this the sheet to come back to at the next start.
    Show {
        key: SheetKey,
    },
    /// The app has forgotten the sheet. Once all of it is written, another window may take it.
    Release {
        key: SheetKey,
    },
    /// Removes an unused sheet that this run created. Any other sheet is only released.
    Delete {
        key: SheetKey,
    },
    /// Reads a saved sheet to play on it. Answered by [`Answer::Taken`].
    Take {
        key: SheetKey,
        name: SheetName,
    },
    /// Answered by [`Answer::Listed`].
    List,
    /// Reads a saved sheet only to look at it. Answered by [`Answer::Peeked`].
    Peek {
        name: SheetName,
    },
    /// Takes a sheet out of the pad, in a way that can be undone.
    Discard {
        name: SheetName,
    },
    /// Undoes a [`Request::Discard`].
    Restore {
        name: SheetName,
    },
    SaveSettings {
        text: String,
    },
    /// Tries whatever is unsaved now. Always answered, by [`Answer::Saved`] or [`Answer::Failed`].
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The sheet has this name from now on. It comes again if the sheet has to move.
    Created {
        key: SheetKey,
        name: SheetName,
    },
    Taken(Taken),
    /// Every sheet in the pad, newest first.
    Listed(Vec<Listing>),
    Peeked {
        name: SheetName,
        bytes: Result<Vec<u8>, String>,
    },
    /// Something is unsaved. It is tried again every few seconds, and at exit.
    Failed {
        why: String,
    },
    /// All is written. It follows a [`Request::Retry`], and the end of a failure.
    Saved,
    /// Someone else changed a sheet's file. Theirs is left alone, and ours carries on under this name.
    KeptBoth {
        name: SheetName,
    },
}

/// A saved sheet that was read to be played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    pub key: SheetKey,
    pub name: SheetName,
    /// What it holds, or why it can't be read.
    pub bytes: Result<Vec<u8>, String>,
    /// False if another window has it or it is read-only, so that play must go on in a copy.
    pub is_ours: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: SheetName,
    pub changed: Date,
}
