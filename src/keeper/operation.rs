//! The few plain operations that a store carries out. It answers each one once, in the order they came.

use chrono::{DateTime, Utc};

pub type Date = DateTime<Utc>;

/// What a store files a sheet under: a file's name, or a key in the browser's database.
pub type SheetName = String;

/// Where in a store a sheet lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shelf {
    Pad,
    Bin,
    /// Out of sight and untouched, since a copy in today's format has taken its place.
    Replaced,
}

/// A sheet as it is listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SavedSheet {
    pub shelf: Shelf,
    pub name: SheetName,
    pub date: Date,
}

/// A small text that is kept beside the sheets, and is always written whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Memo {
    /// What to come back to: a sheet's name, or the recording of one that nobody has used yet.
    Latest,
    Settings,
}

/// Stands for some bytes, so that a store can tell whether it has just those. Stored data depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum {
    pub length: usize,
    pub crc: u32,
}

impl Checksum {
    pub fn of(bytes: &[u8]) -> Self {
        Self::default().then(bytes)
    }

    /// That of the same bytes, with more after them.
    pub fn then(self, more: &[u8]) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.crc);
        hasher.update(more);
        Self { length: self.length + more.len(), crc: hasher.finalize() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Every sheet on every shelf, in any order.
    List,
    Read(Shelf, SheetName),
    /// Adds to a sheet of the pad, or begins one, if it holds just the bytes of `after`. It is answered
    /// once the bytes would outlast the program. The date is for a store to list the sheet with.
    Append {
        name: SheetName,
        date: Date,
        after: Checksum,
        bytes: Vec<u8>,
    },
    /// It never overwrites a sheet.
    Move {
        name: SheetName,
        from: Shelf,
        to: Shelf,
    },
    /// Removes a sheet from the bin, for good.
    Remove(SheetName),
    ReadMemo(Memo),
    WriteMemo(Memo, Vec<u8>),
}

pub type Answer = Result<Reply, Failure>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Done,
    Bytes(Vec<u8>),
    Sheets(Vec<SavedSheet>),
}

/// After a [`Failure::Other`], any part of the operation may have been done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("it is no longer there")]
    Missing,
    /// What is under the name is not what was expected, or is not to be written to.
    #[error("something else has taken its place")]
    Changed,
    /// The cause, in words for the player.
    #[error("{0}")]
    Other(String),
}

impl Reply {
    pub(super) fn into_bytes(self) -> Vec<u8> {
        if let Self::Bytes(bytes) = self { bytes } else { Vec::new() }
    }

    pub(super) fn into_sheets(self) -> Vec<SavedSheet> {
        if let Self::Sheets(sheets) = self { sheets } else { Vec::new() }
    }
}

/// The bytes that a read gave, which are none for something that isn't there.
pub(super) fn bytes_or_none(answer: Answer) -> Result<Vec<u8>, Failure> {
    match answer {
        Err(Failure::Missing) => Ok(Vec::new()),
        answer => answer.map(Reply::into_bytes),
    }
}
