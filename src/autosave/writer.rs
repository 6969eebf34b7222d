//! The thread that writes to disk, so that saving never delays the ink.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::disk::{Disk, FileKey};

/// Called from the thread when there is a failure to be fetched.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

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
    pub fn start(mut disk: Disk, waker: Waker) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (report, failures) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let mut receipts = Vec::new();
                for job in std::iter::once(first).chain(inbox.try_iter()) {
                    match job {
                        Job::Append(key, text) => disk.append(key, &text),
                        Job::Receipt(receipt) => receipts.push(receipt),
                    }
                }
                if let Err(error) = disk.save()
                    && report.send(error).is_ok()
                {
                    waker();
                }
            }
            // The window is closing: a last try for what could not be saved.
            if let Err(error) = disk.save() {
                crate::stderr::complain(&format!("the game could not be saved: {error}"));
            }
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

    pub fn failure(&self) -> Option<io::Error> {
        self.failures.try_iter().last()
    }

    fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            // The thread ends only once this sender is dropped.
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Writer {
    /// Waits until all is written.
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}
