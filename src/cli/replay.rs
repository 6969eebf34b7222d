//! The `replay` command.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{report, transcript};
use crate::formats::{Problem, about};
use crate::play::replay::{self, Replayed, Rulings};
use crate::window::{complain, store};

#[derive(clap::Args)]
pub struct Replay {
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Rule on the players' ink afresh, and report each difference from the stored rulings
    #[arg(long)]
    check: bool,
    /// Recordings or InkML files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Replay {
    pub fn run(&self) -> Result<ExitCode, String> {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut status = ExitCode::SUCCESS;
        let printed = self.files.iter().try_for_each(|path| {
            let replayed = file(path, if self.check { Rulings::Checked } else { Rulings::Trusted });
            if !replayed.as_ref().is_ok_and(|replayed| replayed.differences.is_empty()) {
                status = ExitCode::FAILURE;
            }
            self.print(path, replayed, &mut out)?;
            out.flush()
        });
        match printed {
            // Whoever reads our output, as `head` does, has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("can't print: {error}")),
            _ => Ok(status),
        }
    }

    fn print(
        &self,
        path: &Path,
        replayed: Result<Replayed, Problem>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        match (replayed, self.json) {
            (Ok(replayed), true) => writeln!(out, "{}", report::json(path, &replayed, self.check)),
            (Ok(replayed), false) => transcript::write(path, &replayed, self.check, out),
            (Err(problem), true) => writeln!(out, "{}", report::failure_json(path, &problem)),
            (Err(problem), false) => {
                complain(&about(path, problem));
                Ok(())
            }
        }
    }
}

/// Plays a file until time has run out.
pub fn file(path: &Path, rulings: Rulings) -> Result<Replayed, Problem> {
    let bytes = store::read_bounded(path).map_err(Problem::new)?;
    replay::to_the_end(&path.to_string_lossy(), &bytes, rulings)
}
