//! Messages for whoever started the program from a terminal.

use std::io::{self, Write};

use crate::formats::printable;

/// Prints one line, without control characters. Unlike `eprintln!`, it survives a closed pipe.
pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "ink-tac-toe: {}", printable(message));
}
