//! What the keeper has to tell. Each piece comes only once the store has answered.

use super::operation::{SavedSheet, SheetName};

/// An error is its cause, in words for the player.
#[derive(Debug, PartialEq)]
pub enum News {
    /// The settings' text, at start-up.
    Settings(String),
    Home(Home),
    /// Newest first. Whatever failed, the sheets that are unsaved are among them.
    Listed {
        sheets: Vec<SavedSheet>,
        failure: Option<String>,
    },
    Read(SavedSheet, Result<Vec<u8>, String>),
    ThrownAway(SavedSheet, Result<(), String>),
    BroughtBack(SavedSheet, Result<(), String>),
    BinEmptied(Result<(), String>),
    SettingsSaved(Result<(), String>),
    BackedUp(Result<Backup, String>),
    Restored(Restored),
    /// Someone else changed a sheet. Theirs is left alone, and ours goes on beside it.
    KeptBoth,
    /// The recording can't go on in the file that it was in, and is now in this one.
    RecordingMoved(SheetName),
}

/// What there is to come back to at start-up.
#[derive(Debug, PartialEq)]
pub enum Home {
    Nothing,
    /// The recording of a sheet that nobody had used, and that is not in the pad.
    Unused(Vec<u8>),
    Saved(SheetName, Vec<u8>),
    Unreadable(String),
}

#[derive(Debug, PartialEq)]
pub struct Backup {
    pub zip: Vec<u8>,
    pub sheets: usize,
    /// Each sheet that could not be read and is left out, and why.
    pub left_out: Vec<(SheetName, String)>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub added: usize,
    pub already_there: usize,
    /// Why it stopped short, or never began.
    pub failure: Option<String>,
}

/// How far a long errand has got, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    BackingUp(usize),
    Restoring(usize),
}
