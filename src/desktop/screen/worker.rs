//! A thread that calls a GPU's driver.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// How long to wait for the thread to end. A driver may itself be waiting for a compositor's callback, which
/// never comes for a hidden window.
const PATIENCE: Duration = Duration::from_secs(3);

/// Dropping it waits for the thread, because a driver may crash if the process exits in the middle of a call.
pub struct Worker {
    /// Closed when the work has ended.
    ended: Receiver<()>,
}

impl Worker {
    pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Option<Self> {
        let (running, ended) = mpsc::channel();
        let run = move || {
            work();
            drop(running);
        };
        thread::Builder::new().name(name.into()).spawn(run).ok()?;
        Some(Self { ended })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Windows and macOS may need this thread to finish the other's frame, so waiting could stall both.
        if cfg!(target_os = "linux") {
            let _ = self.ended.recv_timeout(PATIENCE);
        }
    }
}
