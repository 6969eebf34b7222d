//! Files in a numbered series, so that a new one never replaces an old one.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Creates the first file after the given number that doesn't exist yet. `create` must fail on one
/// that does.
pub fn first_free(
    after: u64,
    path_of: impl Fn(u64) -> PathBuf,
    create: impl Fn(&Path) -> io::Result<File>,
) -> io::Result<(PathBuf, File)> {
    let mut number = after;
    loop {
        number += 1;
        match create(&path_of(number)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((path_of(number), created?)),
        }
    }
}
