//! One sheet's text, and the file that is kept equal to it.
//!
//! The file is open only while it is written, so other programs may read, replace or delete it at any
//! time. Nothing is added to it before it is known to hold just what was written so far.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::{about, name_of, remove_quietly};
use super::lock::Lock;
use super::place::Place;
use crate::app::storage::{Answer, SheetKey, SheetName};

#[derive(Debug)]
pub struct Held {
    pub key: SheetKey,
    /// The name it was last saved or read under.
    pub name: Option<SheetName>,
    /// The sheet that this one carries on.
    pub replaces: Option<SheetName>,
    /// Whether that sheet has been taken off the list.
    pub has_replaced: bool,
    /// Whether this run began it.
    pub is_new: bool,
    /// Whether it is kept only until it is written.
    pub is_released: bool,
    /// Whether the file needs writing or checking.
    pub is_due: bool,
    /// All of it, so that it can be written again if the file is lost.
    text: Vec<u8>,
    file: Option<OwnFile>,
    /// False while a sheet with no file of its own is just as it was read or discarded.
    needs_a_file: bool,
}

#[derive(Debug)]
struct OwnFile {
    path: PathBuf,
    _lock: Lock,
    /// How many bytes of the text it holds. After a failure, the next try goes on from here.
    written: usize,
    /// Its date when we last wrote. While that and the length stay the same, it needn't be read.
    modified: Option<SystemTime>,
}

impl Held {
    pub fn new(key: SheetKey, text: Vec<u8>, replaces: Option<SheetName>) -> Self {
        Self {
            key,
            name: None,
            replaces,
            has_replaced: false,
            needs_a_file: true,
            is_new: true,
            is_released: false,
            is_due: true,
            text,
            file: None,
        }
    }

    /// A sheet that was read from `path`. Without the lock that file is never written to, and anything
    /// added goes to a new one.
    pub fn read_from(key: SheetKey, text: Vec<u8>, path: PathBuf, lock: Option<Lock>) -> Self {
        let name = Some(name_of(&path));
        let file = lock.map(|lock| OwnFile { path, _lock: lock, written: text.len(), modified: None });
        Self { name, file, is_new: false, is_due: false, needs_a_file: false, ..Self::new(key, text, None) }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn append(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
        (self.is_due, self.needs_a_file) = (true, true);
    }

    /// Has the next save compare the file's every byte, since an edit can keep its length and date.
    pub fn distrust_file(&mut self) {
        if let Some(file) = &mut self.file {
            file.modified = None;
            self.is_due = true;
        }
    }

    /// Leaves the file to its fate. The sheet gets a new one only if it is added to.
    pub fn leave_file(&mut self) {
        (self.file, self.name, self.needs_a_file) = (None, None, false);
    }

    /// Removes the file, unless someone else has changed it.
    pub fn remove_file(self) {
        if let Some(file) = &self.file
            && holds(&file.path, &self.text[..file.written]).unwrap_or(false)
        {
            remove_quietly(&file.path);
        }
    }

    /// Brings the file up to date, moving to a new one if it has changed hands. An error names the file.
    pub fn save(&mut self, place: &mut Place, answer: &mut dyn FnMut(Answer)) -> Result<(), String> {
        let is_ours = match &mut self.file {
            Some(file) => file.is_still_ours(&self.text).map_err(|why| about(&file.path, why))?,
            None if self.needs_a_file => false,
            None => return Ok(()),
        };
        let file = match &mut self.file {
            Some(file) if is_ours => file,
            former => {
                let (path, lock) = place.new_file()?;
                let name = self.name.insert(name_of(&path));
                answer(Answer::Created { key: self.key, name: name.clone() });
                if former.is_some() {
                    answer(Answer::KeptBoth { name: name.clone() });
                }
                former.insert(OwnFile { path, _lock: lock, written: 0, modified: None })
            }
        };
        file.write_rest(&self.text).map_err(|why| about(&file.path, why))
    }
}

impl OwnFile {
    /// Whether the rest of the text may be added to it. A file that has gone is begun again, empty.
    fn is_still_ours(&mut self, text: &[u8]) -> io::Result<bool> {
        let found = match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return self.begin_again(),
            found => found?,
        };
        let is_protected = found.permissions().readonly() && self.written < text.len();
        if !found.is_file() || found.len() != self.written as u64 || is_protected {
            return Ok(false);
        }
        let is_untouched = self.modified.is_some() && self.modified == found.modified().ok();
        Ok(is_untouched || holds(&self.path, &text[..self.written])?)
    }

    fn begin_again(&mut self) -> io::Result<bool> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        match File::create_new(&self.path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            created => created?,
        };
        self.written = 0;
        Ok(true)
    }

    /// Like `write_all`, but it keeps count of how far it got.
    fn write_rest(&mut self, text: &[u8]) -> io::Result<()> {
        if self.written == text.len() {
            return Ok(());
        }
        self.modified = None;
        let mut file = OpenOptions::new().append(true).open(&self.path)?;
        while self.written < text.len() {
            match file.write(&text[self.written..]) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => self.written += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        // The date is read before the slow sync, so that an edit made meanwhile doesn't pass for ours.
        let modified = file.metadata()?.modified().ok();
        file.sync_data()?;
        self.modified = modified;
        Ok(())
    }
}

/// Whether a file has exactly these bytes.
fn holds(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    let mut found = Vec::with_capacity(bytes.len() + 1);
    File::open(path)?.take(bytes.len() as u64 + 1).read_to_end(&mut found)?;
    Ok(found == bytes)
}
