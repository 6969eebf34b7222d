//! The `replay` command.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::report::Report;
use crate::file::{Problem, about};
use crate::playback::{self, Played, Rulings};
use crate::stderr::complain;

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
            let report = self.report(path);
            if !report.as_ref().is_ok_and(|report| report.differences.iter().flatten().next().is_none()) {
                status = ExitCode::FAILURE;
            }
            self.print(path, report, &mut out)?;
            out.flush()
        });
        match printed {
            // Whoever reads our output, as `head` does, has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("can't print: {error}")),
            _ => Ok(status),
        }
    }

    fn report(&self, path: &Path) -> Result<Report, Problem> {
        let rulings = if self.check { Rulings::Checked } else { Rulings::Trusted };
        let Played { session, as_written, differences, .. } = playback::open(path, rulings)?.run_out();
        Ok(Report {
            name: path.display().to_string(),
            session,
            as_written,
            differences: self.check.then_some(differences),
        })
    }

    fn print(&self, path: &Path, report: Result<Report, Problem>, out: &mut impl Write) -> io::Result<()> {
        match (report, self.json) {
            (Ok(report), true) => writeln!(out, "{}", report.json()),
            (Ok(report), false) => report.write_transcript(out),
            (Err(problem), true) => writeln!(out, "{}", Report::failure_json(path, &problem)),
            (Err(problem), false) => {
                complain(&about(path, problem));
                Ok(())
            }
        }
    }
}
