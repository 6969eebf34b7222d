//! Has a folder work on a thread of its own, so that the disk never delays the ink.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::folder::Folder;
use crate::keeper::{Answer, Operation};

/// The most operations that share one wait for the disk. Each may keep a file open until then.
const MOST_AT_ONCE: usize = 64;

/// Nothing waits for its thread to end, since a disk may never answer.
pub struct Worker {
    operations: Sender<Vec<Operation>>,
    answers: Receiver<Vec<Answer>>,
}

impl Worker {
    /// `wake` is called on that thread whenever there are answers.
    pub fn start(mut folder: Folder, wake: impl Fn() + Send + 'static) -> Self {
        let ((operations, inbox), (outbox, answers)) = (mpsc::channel::<Vec<_>>(), mpsc::channel());
        thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let mut waiting = first.into_iter().chain(inbox.try_iter().flatten()).fuse().peekable();
                while waiting.peek().is_some() {
                    let _ = outbox.send(folder.carry_out(waiting.by_ref().take(MOST_AT_ONCE).collect()));
                    wake();
                }
            }
        });
        Self { operations, answers }
    }

    /// Returns at once. If the thread has died nothing is answered, which the keeper warns of.
    pub fn send(&self, operations: Vec<Operation>) {
        if !operations.is_empty() {
            let _ = self.operations.send(operations);
        }
    }

    /// The next few answers, or none if none come in this time.
    pub fn answers_within(&self, time: Duration) -> Vec<Answer> {
        self.answers.recv_timeout(time).unwrap_or_default()
    }
}
