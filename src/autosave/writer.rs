//! The thread that writes to disk, so that saving never delays the ink.

use std::collections::{HashMap, VecDeque};
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::folder::{self, Folder};
use crate::app::Waker;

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

enum Job {
    Append(FileKey, String),
    /// Dropped once all that came before has been tried.
    Receipt(Sender<()>),
}

#[derive(Debug)]
pub struct Writer {
    jobs: Option<Sender<Job>>,
    failures: Receiver<io::Error>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(destination: Destination, waker: Waker) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (report, failures) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut disk = Disk::new(destination);
            while let Ok(first) = inbox.recv() {
                let mut receipts = Vec::new();
                for job in std::iter::once(first).chain(inbox.try_iter()) {
                    match job {
                        Job::Append(key, text) => disk.unsaved.push_back((key, text.into_bytes())),
                        Job::Receipt(receipt) => receipts.push(receipt),
                    }
                }
                if let Err(error) = disk.save()
                    && report.send(error).is_ok()
                {
                    waker();
                }
            }
            // The window is closing: a last try for what could not be saved, with nobody left to tell.
            let _ = disk.save();
        });
        Self { jobs: Some(jobs), failures, thread: Some(thread) }
    }

    pub fn append(&self, key: FileKey, text: String) {
        self.send(Job::Append(key, text));
    }

    /// Waits until all that was appended has been tried.
    pub fn flush(&self) {
        let (receipt, done) = mpsc::channel();
        self.send(Job::Receipt(receipt));
        let _ = done.recv();
    }

    fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            // The thread ends only once this sender is dropped.
            let _ = jobs.send(job);
        }
    }

    pub fn failure(&self) -> Option<io::Error> {
        self.failures.try_iter().last()
    }
}

impl Drop for Writer {
    /// Waits until all is written.
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

struct Disk {
    folder: Option<Folder>,
    paths: HashMap<FileKey, PathBuf>,
    /// Only the game on the page is kept open, and so locked.
    open: Option<(FileKey, File)>,
    /// After a failure this holds the very bytes that are missing, for the next try.
    unsaved: VecDeque<(FileKey, Vec<u8>)>,
}

impl Disk {
    fn new(Destination { folder, first }: Destination) -> Self {
        let (path, open) = first.map(|(path, file)| ((0, path), (0, file))).unzip();
        Self { folder, paths: path.into_iter().collect(), open, unsaved: VecDeque::new() }
    }

    fn save(&mut self) -> io::Result<()> {
        let mut written = None;
        while let Some((key, mut bytes)) = self.unsaved.pop_front() {
            if let Err(error) = self.file(key).and_then(|file| drain_into(file, &mut bytes)) {
                self.unsaved.push_front((key, bytes));
                return Err(error);
            }
            written = Some(key);
        }
        let Some(key) = written else { return Ok(()) };
        if let Some(folder) = &self.folder {
            folder.set_latest(&self.paths[&key])?;
        }
        self.file(key)?.sync_data()
    }

    fn file(&mut self, key: FileKey) -> io::Result<&mut File> {
        let file = match (self.open.take(), self.paths.get(&key), &self.folder) {
            (Some((open, file)), ..) if open == key => file,
            (_, Some(path), _) => folder::reopen(path)?,
            (_, None, Some(folder)) => {
                let (path, file) = folder.new_game()?;
                self.paths.insert(key, path);
                file
            }
            (_, None, None) => return Err(io::Error::other("there is no data folder")),
        };
        Ok(&mut self.open.insert((key, file)).1)
    }
}

/// Like `write_all`, but what it could not write stays in `bytes`.
fn drain_into(file: &mut impl Write, bytes: &mut Vec<u8>) -> io::Result<()> {
    while !bytes.is_empty() {
        match file.write(bytes) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(count) => drop(bytes.drain(..count)),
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
            let (mut disk, mut unsaved) = ([0; 10], b"0123456789".to_vec());
            let (before, after) = disk.split_at_mut(room);
            assert!(drain_into(&mut &mut *before, &mut unsaved).is_err());
            drain_into(&mut &mut *after, &mut unsaved).unwrap();
            assert_eq!(&disk, b"0123456789");
        }
    }
}
