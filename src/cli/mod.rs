//! The command line.

mod backup;
mod chosen;
mod export;
mod generate;
mod mistakes;
mod replay;
mod report;
mod suggest;
mod transcript;

use std::io::{self, BufWriter, StdoutLock, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::app::{Opened, Start};
use crate::desktop::{self, Launch, Place, Renderer, complain};
use crate::disk;
use crate::formats::about;
use crate::game::Opponent;
use generate::Generated;

const EXAMPLES: &str = "  ink-tac-toe                            Carry on where you left off
  ink-tac-toe --opponent perfect         Play against the computer
  ink-tac-toe --invite                   Let a phone or tablet on your network draw
  ink-tac-toe --record game.ttt          Play a fresh game, and record it there
  ink-tac-toe game.ttt                   Open a game, to watch it or play on
  ink-tac-toe replay --json game.ttt     Print how it went
  ink-tac-toe export game.ttt game.png   Make a picture of it
  ink-tac-toe backup pad.zip             Back up every sheet of the pad";

const EXIT_STATUS: &str =
    "0; 1 if a file can't be read or written, or --check finds a difference; 2 for a wrong call.";

/// Tic-tac-toe as on paper: draw the board and the marks, and the app referees.
#[derive(Parser)]
#[command(name = "ink-tac-toe", version, args_conflicts_with_subcommands = true)]
#[command(after_help = format!("Examples:\n{EXAMPLES}\n\nExit status: {EXIT_STATUS}"))]
struct Call {
    #[command(flatten)]
    play: Play,
    /// Print the manual page, or a shell's completions
    #[arg(long, value_name = "WHAT", exclusive = true)]
    generate: Option<Generated>,
    #[command(subcommand)]
    command: Option<Task>,
}

#[derive(Args)]
struct Play {
    /// A recording, an InkML file or a backup to open. It is never changed
    file: Option<PathBuf>,
    /// Who to play against [default: as in the saved game, or else human]
    #[arg(long)]
    opponent: Option<OpponentName>,
    /// Make the computer's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play on a fresh sheet and record it in this new file, in place of saving to the data folder
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    record: Option<PathBuf>,
    /// Start with an invitation open, and print its link [default: this machine's private address]
    #[arg(long, value_name = "ADDRESS:PORT", require_equals = true, value_parser = one_address)]
    invite: Option<Option<SocketAddr>>,
    /// How frames reach the screen
    #[arg(long, default_value = "auto")]
    renderer: Renderer,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OpponentName {
    /// A second person
    Human,
    /// Never blocks, and overlooks half of its own wins
    Easy,
    /// Wins if it can, else blocks, and looks no further
    Classic,
    /// Looks a little way ahead, and can be tricked
    Clever,
    /// Never loses on 3x3, and searches ahead on larger boards
    Perfect,
}

impl From<OpponentName> for Opponent {
    fn from(name: OpponentName) -> Self {
        match name {
            OpponentName::Human => Self::Human,
            OpponentName::Easy => Self::Easy,
            OpponentName::Classic => Self::Classic,
            OpponentName::Clever => Self::Clever,
            OpponentName::Perfect => Self::Perfect,
        }
    }
}

#[derive(Subcommand)]
enum Task {
    /// Play files without a window, and print how each game went
    Replay(replay::Replay),
    /// Write a file's last sheet as a picture or as InkML, or the whole file as a recording
    Export(export::Export),
    /// Write every sheet of the pad into one .zip file
    Backup(backup::Backup),
    /// Add to the pad the sheets of a backup that it lacks, and change none
    Restore(backup::Restore),
}

/// Runs the program as its command line asks, and returns its exit status.
pub fn run() -> ExitCode {
    disk::survive_size_limit();
    let call = desktop::parse_arguments(mistakes::parse);
    let ran = match (call.command, call.generate) {
        (Some(Task::Replay(replay)), _) => replay.run(),
        (Some(Task::Export(export)), _) => export.run().map(|()| ExitCode::SUCCESS),
        (Some(Task::Backup(backup)), _) => backup.run().map(|()| ExitCode::SUCCESS),
        (Some(Task::Restore(restore)), _) => restore.run().map(|()| ExitCode::SUCCESS),
        (None, Some(what)) => print(|out| what.write(Call::command(), out)).map(|()| ExitCode::SUCCESS),
        (None, None) => play(call.play).map(|()| ExitCode::SUCCESS),
    };
    ran.unwrap_or_else(|message| {
        complain(&message);
        desktop::show_failure(&message);
        ExitCode::FAILURE
    })
}

/// A file that won't do is reported before a window flashes up, and even where none could.
fn play(Play { file, opponent, seed, record, invite, renderer }: Play) -> Result<(), String> {
    if let Some(record) = record.as_ref().filter(|record| record.exists()) {
        return Err(about(record, "the file exists. Record under another name"));
    }
    let opened = file.as_deref().map(open).transpose()?;
    let (opponent, seed) = (opponent.map(Opponent::from), seed.unwrap_or_else(rand::random));
    let invite = invite.map(|address| address.map_or(Place::Usual, Place::Exactly));
    desktop::run(
        renderer,
        Launch { start: Start { opened, opponent, seed, ..Start::default() }, record, invite },
    )
}

/// The link must name an address that a guest can open, so "all of them" won't do.
fn one_address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.parse().ok().filter(|address: &SocketAddr| !address.ip().is_unspecified());
    address.ok_or("give one address of this machine and a port, such as 192.168.1.20:7333")
}

fn open(path: &Path) -> Result<Opened, String> {
    let bytes = disk::read_chosen(path).map_err(|why| about(path, why))?;
    Opened::read(disk::name_of(path), bytes).map_err(|why| about(path, why))
}

/// Writes to standard output. It is no failure if whoever reads that, as `head` does, has seen enough.
fn print(write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>) -> Result<(), String> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("can't print: {error}")),
        _ => Ok(()),
    }
}
