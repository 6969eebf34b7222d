//! The rig's store: a real folder or one in memory, on which any operation can be made to go wrong.

use std::collections::{BTreeMap, HashMap, VecDeque};

use crate::disk::Folder;
use crate::keeper::{Answer, Checksum, Date, Failure, Memo, Operation, Reply, SavedSheet, SheetName, Shelf};

pub(crate) const FULL: &str = "the disk is full";

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(test), allow(dead_code))]
pub(crate) enum Mishap {
    Fails,
    /// Half of a write's bytes are stored. Any other operation is done, and is still said to have failed.
    FailsHalfWay,
    FailsOnceDone,
    /// Neither it nor any after it is answered until [`Store::is_hung`] is cleared.
    Hangs,
}

pub(crate) type Mishaps = Box<dyn FnMut(&Operation) -> Option<Mishap>>;

pub(crate) struct Store {
    pub medium: Medium,
    /// It is asked once about each operation.
    pub mishaps: Mishaps,
    pub is_hung: bool,
    /// Each operation that is yet to be answered, and whether it has hung already.
    waiting: VecDeque<(Operation, bool)>,
}

pub(crate) enum Medium {
    Folder(Folder),
    Memory(Memory),
}

#[derive(Clone, Default)]
pub(crate) struct Memory {
    sheets: BTreeMap<SheetName, Stored>,
    memos: HashMap<Memo, Vec<u8>>,
}

#[derive(Clone)]
struct Stored {
    shelf: Shelf,
    date: Date,
    sum: Checksum,
    bytes: Vec<u8>,
}

impl Store {
    pub fn on(medium: Medium) -> Self {
        Self { medium, mishaps: Box::new(|_| None), is_hung: false, waiting: VecDeque::new() }
    }

    pub fn take(&mut self, operation: Operation) {
        self.waiting.push_back((operation, false));
    }

    pub fn next_answer(&mut self) -> Option<Answer> {
        let (mut operation, has_hung) = self.waiting.pop_front_if(|_| !self.is_hung)?;
        match if has_hung { None } else { (self.mishaps)(&operation) } {
            None => return Some(self.medium.carry_out(operation)),
            Some(Mishap::Hangs) => {
                self.is_hung = true;
                self.waiting.push_front((operation, true));
                return None;
            }
            Some(Mishap::Fails) => {}
            Some(mishap) => {
                if let (Operation::Append { bytes, .. }, Mishap::FailsHalfWay) = (&mut operation, mishap) {
                    bytes.truncate(bytes.len() / 2);
                }
                let _ = self.medium.carry_out(operation);
            }
        }
        Some(Err(Failure::Other(FULL.to_owned())))
    }
}

impl Medium {
    pub fn carry_out(&mut self, operation: Operation) -> Answer {
        match self {
            Self::Folder(folder) => folder.carry_out(vec![operation]).remove(0),
            Self::Memory(memory) => memory.carry_out(operation),
        }
    }
}

impl Memory {
    fn carry_out(&mut self, operation: Operation) -> Answer {
        match operation {
            Operation::List => {
                let listed = |(name, &Stored { shelf, date, .. }): (&SheetName, _)| SavedSheet {
                    shelf,
                    name: name.clone(),
                    date,
                };
                return Ok(Reply::Sheets(self.sheets.iter().map(listed).collect()));
            }
            Operation::Read(shelf, name) => return Ok(Reply::Bytes(self.on(shelf, &name)?.bytes.clone())),
            Operation::ReadMemo(memo) => {
                return self.memos.get(&memo).cloned().map(Reply::Bytes).ok_or(Failure::Missing);
            }
            Operation::Append { name, date, after, bytes } => {
                if after.length == 0 {
                    self.sheets.entry(name.clone()).or_insert(Stored {
                        shelf: Shelf::Pad,
                        date,
                        sum: after,
                        bytes: Vec::new(),
                    });
                }
                let sheet = self
                    .on(Shelf::Pad, &name)
                    .ok()
                    .filter(|sheet| sheet.sum == after)
                    .ok_or(Failure::Changed)?;
                sheet.sum = after.then(&bytes);
                sheet.bytes.extend(bytes);
            }
            Operation::Move { name, from, to } => self.on(from, &name)?.shelf = to,
            Operation::Remove(name) => {
                self.on(Shelf::Bin, &name)?;
                self.sheets.remove(&name);
            }
            Operation::WriteMemo(memo, bytes) => drop(self.memos.insert(memo, bytes)),
        }
        Ok(Reply::Done)
    }

    fn on(&mut self, shelf: Shelf, name: &str) -> Result<&mut Stored, Failure> {
        self.sheets.get_mut(name).filter(|sheet| sheet.shelf == shelf).ok_or(Failure::Missing)
    }
}
