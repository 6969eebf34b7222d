//! The command line's dealings with the system. Only Windows needs any.
//!
//! There the game is a console program, so that a shell waits for it, redirects it and gets its exit status.
//! Started from Explorer it has nobody to print to, so it closes its console and shows failures in a box.

/// Reads the command line, or says what is wrong with it and exits.
pub fn parse_arguments<Call>(parse: fn(&[std::ffi::OsString]) -> Result<Call, clap::Error>) -> Call {
    // Windows' shells leave `*.ttt` to the program.
    #[cfg(windows)]
    let arguments = wild::args_os();
    #[cfg(not(windows))]
    let arguments = std::env::args_os();
    parse(&Vec::from_iter(arguments)).unwrap_or_else(|error| {
        show_failure(&error.to_string());
        error.exit()
    })
}

/// Shows a message in a box if printing it would reach nobody, and waits for the box to be closed.
#[cfg_attr(not(windows), allow(unused_variables))]
pub fn show_failure(message: &str) {
    #[cfg(windows)]
    if super::win32::is_stderr_unread() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Ink Tac Toe").set_description(message).show();
    }
}

/// Gives up a console that nobody reads, before the window opens.
pub fn leave() {
    #[cfg(windows)]
    if super::win32::is_stderr_unread() {
        super::win32::close_console();
        // Other threads' failures are recovered from, or reported by this one.
        let main = std::thread::current().id();
        std::panic::set_hook(Box::new(move |panic| {
            if std::thread::current().id() == main {
                show_failure(&format!("The game has met a fault of its own, and must close.\n\n{panic}"));
            }
        }));
    }
}
