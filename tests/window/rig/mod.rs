//! Displays and devices to run the game on, and ways to watch it from outside.

pub mod bus;
pub mod compositor;
pub mod desk;
pub mod game;
pub mod guest;
pub mod picture;
pub mod sketch;
pub mod sway;
pub mod tablet;

use std::process::Child;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

/// How long a condition may take. Only a failing test waits this long, so it can suit the busiest machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks `probe` until it has an answer. Panics, naming `what`, if it never does.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(50)),
        );
    }
}

/// Waits until `holds` does.
#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// Says that a test is skipped for want of `package`. In CI that is a failure.
pub fn skip<T>(package: &str) -> Option<T> {
    assert!(std::env::var_os("CI").is_none(), "{package} is not installed");
    // Unlike `eprintln!`, this gets past the harness's capture.
    let notice = format!("skipping a window test: {package} is not installed\n");
    std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
    None
}

/// A child process that doesn't outlive its test.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, signal: Signal) {
        let _ = kill_process(Pid::from_child(&self.0), signal);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked to end, rather than killed, an X server removes its socket.
        if let Ok(None) = self.0.try_wait() {
            self.signal(Signal::TERM);
            self.signal(Signal::CONT);
            let _ = self.0.wait();
        }
    }
}
