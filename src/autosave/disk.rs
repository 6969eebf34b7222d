//! Keeps a sitting's files on disk up to date with their text.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::folder::{self, Folder};

/// Tells one of a sitting's files from another.
pub type FileKey = usize;

/// Where a sitting is saved.
#[derive(Debug)]
pub struct Destination {
    /// Where further files are made, and the latest is noted. `--record` has none.
    pub folder: Option<Folder>,
    /// File 0, if it is open already.
    pub first: Option<(PathBuf, File)>,
}

/// A file's whole text is kept, so that it can be written again if the file goes missing.
#[derive(Default)]
struct Saved {
    path: Option<PathBuf>,
    text: String,
    /// How many bytes of the text the file holds. After a failure, the next try goes on from here.
    written: usize,
}

pub struct Disk {
    folder: Option<Folder>,
    files: HashMap<FileKey, Saved>,
    behind: BTreeSet<FileKey>,
    /// The file that was last added to, which is the game on the page.
    current: FileKey,
    /// Only one file is kept open, and so locked.
    open: Option<(FileKey, File)>,
}

impl Disk {
    /// `held` is what file 0 amounts to so far.
    pub fn new(Destination { folder, first }: Destination, held: String) -> Self {
        let (path, open) = first.map(|(path, file)| (path, (0, file))).unzip();
        let files = HashMap::from([(0, Saved { path, written: held.len(), text: held })]);
        Self { folder, files, behind: BTreeSet::new(), current: 0, open }
    }

    pub fn append(&mut self, key: FileKey, text: &str) {
        self.files.entry(key).or_default().text.push_str(text);
        self.behind.insert(key);
        self.current = key;
    }

    /// Writes what is missing. A file that fails holds up no other, and is tried again next time.
    pub fn save(&mut self) -> io::Result<()> {
        let mut keys = Vec::from_iter(self.behind.iter().copied());
        // Files are made in the order of their games, and the current one is left open.
        keys.extend(keys.last().filter(|last| **last != self.current).map(|_| self.current));
        let outcomes: Vec<io::Result<()>> = keys.into_iter().map(|key| self.catch_up(key)).collect();
        outcomes.into_iter().collect()
    }

    fn catch_up(&mut self, key: FileKey) -> io::Result<()> {
        let saved = self.files.entry(key).or_default();
        let open = self.open.take().and_then(|(its_key, file)| (its_key == key).then_some(file));
        let (_, file) = self.open.insert((key, saved.file(open, self.folder.as_ref())?));
        write_rest(file, saved.text.as_bytes(), &mut saved.written)?;
        if let (Some(folder), Some(path), true) = (&self.folder, &saved.path, key == self.current) {
            folder.set_latest(path)?;
        }
        self.behind.remove(&key);
        file.sync_data()
    }
}

impl Saved {
    /// Its file. One that has been deleted, or taken by another window, is begun again.
    fn file(&mut self, open: Option<File>, folder: Option<&Folder>) -> io::Result<File> {
        let own = match (&self.path, open) {
            (Some(path), Some(file)) if folder.is_none() || path.exists() => Ok(file),
            (Some(path), _) => folder::reopen(path),
            (None, _) => Err(io::Error::new(ErrorKind::NotFound, "there is no data folder")),
        };
        match (own, folder) {
            (Err(error), Some(folder)) if folder::is_out_of_reach(&error) => {
                let (path, file) = folder.new_game()?;
                (self.path, self.written) = (Some(path), 0);
                Ok(file)
            }
            (own, _) => own,
        }
    }
}

/// Like `write_all`, but it keeps count of how far it got.
fn write_rest(file: &mut impl Write, bytes: &[u8], written: &mut usize) -> io::Result<()> {
    while *written < bytes.len() {
        match file.write(&bytes[*written..]) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(count) => *written += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_fills_at_any_byte_loses_and_repeats_nothing() {
        for room in 0..10 {
            let (mut disk, mut written) = ([0; 10], 0);
            let (mut before, mut after) = disk.split_at_mut(room);
            assert!(write_rest(&mut before, b"0123456789", &mut written).is_err());
            write_rest(&mut after, b"0123456789", &mut written).unwrap();
            assert_eq!(&disk, b"0123456789");
        }
    }
}
