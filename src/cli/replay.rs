//! The `replay` command.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::chosen::Chosen;
use super::suggest::Suggest;
use super::{report, transcript};
use crate::desktop::complain;
use crate::disk;
use crate::formats::{Problem, about};
use crate::play::replay::{self, Replayed, Rulings};
use crate::sheet::Pile;

#[derive(clap::Args)]
pub struct Replay {
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Rule on the players' ink afresh, and report each difference from the stored rulings
    #[arg(long)]
    check: bool,
    /// Print every ruling, with its strokes and the recognizer's measures of them
    #[arg(long, conflicts_with = "json")]
    measures: bool,
    /// Describe this game of each file, counting from 1 [default: the one in play]
    #[arg(long, value_name = "N", value_parser = super::chosen::game_number)]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    suggest: Suggest,
    /// Recordings or InkML files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Replay {
    pub fn run(&self) -> Result<ExitCode, String> {
        let mut status = ExitCode::SUCCESS;
        super::print(|out| {
            self.files.iter().try_for_each(|path| {
                self.print(path, &mut status, out)?;
                out.flush()
            })
        })?;
        Ok(status)
    }

    fn print(&self, path: &Path, status: &mut ExitCode, out: &mut impl Write) -> io::Result<()> {
        let printed =
            file(path, if self.check { Rulings::Checked } else { Rulings::Trusted }).and_then(|replayed| {
                let chosen = Chosen::among(&replayed.pile, self.game)?;
                if !replayed.differences.is_empty() {
                    *status = ExitCode::FAILURE;
                }
                let suggestion = self.suggest.for_game(chosen);
                Ok(match self.json {
                    true => {
                        writeln!(out, "{}", report::json(path, &replayed, chosen, self.check, suggestion))
                    }
                    false => {
                        transcript::write(path, &replayed, chosen, self.check, self.measures, suggestion, out)
                    }
                })
            });
        printed.unwrap_or_else(|problem| {
            *status = ExitCode::FAILURE;
            if self.json {
                return writeln!(out, "{}", report::failure_json(path, &problem));
            }
            complain(&about(path, problem));
            Ok(())
        })
    }
}

/// A file's sheets, or a message that names it.
pub fn sheets_in(path: &Path) -> Result<Pile, String> {
    Ok(file(path, Rulings::Trusted).map_err(|why| about(path, why))?.pile)
}

/// Plays a file until time has run out.
fn file(path: &Path, rulings: Rulings) -> Result<Replayed, Problem> {
    let bytes = disk::read_bounded(path).map_err(Problem::new)?;
    replay::to_the_end(&path.to_string_lossy(), &bytes, rulings)
}
