//! Being told to stop: by `kill`, Ctrl+C, a closed terminal or a logout.

use std::io;

/// Calls back, on a thread of its own, when the process gets SIGTERM, SIGINT or SIGHUP. The thread sleeps
/// until then. If the process is still running ten seconds later, the signal ends it after all.
#[cfg(unix)]
pub fn on_termination(call_back: impl FnOnce() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // A logout sends several signals at once, so a second one must not cut the saving short.
    const TIME_TO_SAVE: std::time::Duration = std::time::Duration::from_secs(10);

    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            call_back();
            std::thread::sleep(TIME_TO_SAVE);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// Windows has no such signals: it asks the window to close.
#[cfg(not(unix))]
pub fn on_termination(_call_back: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}
