//! What is said about a wrong call.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ContextKind;
use clap::{Command, Parser, Subcommand};

use super::{Call, Task};
use crate::formats::printable;

/// Reads the arguments, of which the first is the program's name.
pub fn parse(arguments: &[OsString]) -> Result<Call, clap::Error> {
    if let Some(error) = arguments.get(1).and_then(|first| mistyped_subcommand(first.to_str()?)) {
        return Err(error);
    }
    Call::try_parse_from(arguments).map_err(|error| {
        // clap quotes the argument that is wrong, so it is asked again about a harmless copy.
        let harmless = arguments.iter().map(|argument| printable(&argument.to_string_lossy()));
        Call::try_parse_from(harmless).err().unwrap_or(error)
    })
}

/// A plain word that names no file, and is close to a subcommand, was meant for that.
fn mistyped_subcommand(word: &str) -> Option<clap::Error> {
    if !word.chars().all(char::is_alphabetic) || Path::new(word).exists() {
        return None;
    }
    let only_subcommands = Task::augment_subcommands(Command::new(env!("CARGO_PKG_NAME")));
    let error = only_subcommands.try_get_matches_from([env!("CARGO_PKG_NAME"), word]).err()?;
    error.get(ContextKind::SuggestedSubcommand).is_some().then_some(error)
}
