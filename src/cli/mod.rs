//! The command line.

mod replay;
mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::app::{Launch, Options};
use crate::autosave::Folder;
use crate::export::Format;
use crate::file::about;
use crate::game::Opponent;
use crate::playback;
use crate::stderr::complain;
use crate::window::{self, Renderer};

const EXAMPLES: &str = "\
Examples:
  ink-tac-toe                            Carry on where you left off
  ink-tac-toe --opponent perfect         Play against the computer
  ink-tac-toe --record game.ttt          Play a fresh game, and record it there
  ink-tac-toe game.ttt                   Open a game, to watch it or play on
  ink-tac-toe replay --json game.ttt     Print how it went
  ink-tac-toe export game.ttt game.png   Make a picture of it

Exit status: 0; 1 if a file can't be read or written, or --check finds a difference; 2 for a wrong call.";

/// Tic-tac-toe as on paper: draw the board and the marks, and the app referees.
#[derive(Parser)]
#[command(name = "ink-tac-toe", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Call {
    #[command(flatten)]
    play: Play,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Play {
    /// A recording or InkML file to open. It is never changed
    file: Option<PathBuf>,
    /// Who to play against [default: as in the saved game, or else human]
    #[arg(long)]
    opponent: Option<Opponent>,
    /// Make the computer's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play a fresh page and record it in this new file, in place of saving to the data folder
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    record: Option<PathBuf>,
    /// How frames reach the screen
    #[arg(long, default_value = "auto")]
    renderer: Renderer,
}

#[derive(Subcommand)]
enum Command {
    /// Play files without a window, and print how each game went
    Replay(replay::Replay),
    /// Write a file's last game as a picture or as InkML, or the whole file as a recording
    Export {
        /// A recording or InkML file
        file: PathBuf,
        /// Its extension picks the format: .png, .svg, .inkml or .ttt
        #[arg(value_parser = with_format)]
        out: (PathBuf, Format),
    },
}

fn with_format(name: &str) -> Result<(PathBuf, Format), &'static str> {
    let format = Format::of(Path::new(name)).ok_or("the name must end in .png, .svg, .inkml or .ttt")?;
    Ok((name.into(), format))
}

/// Runs the program as its command line asks, and returns its exit status.
pub fn run() -> ExitCode {
    window::attach_console();
    let call = Call::parse();
    let ran = match call.command {
        None => play(call.play).map(|()| ExitCode::SUCCESS),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Export { file, out: (out, format) }) => {
            export(&file, &out, format).map(|()| ExitCode::SUCCESS)
        }
    };
    ran.unwrap_or_else(|message| {
        complain(&message);
        ExitCode::FAILURE
    })
}

fn play(Play { file, opponent, seed, record, renderer }: Play) -> Result<(), String> {
    let seed = seed.unwrap_or_else(rand::random);
    let pictures = directories::UserDirs::new().map(|dirs| {
        dirs.picture_dir().filter(|folder| folder.is_dir()).unwrap_or(dirs.home_dir()).to_owned()
    });
    let options = Options { file, opponent, seed, record, folder: Folder::usual(), pictures };
    // A file that won't do is reported before a window flashes up, and even where none could.
    let launch = Launch::check(options)?;
    window::run(renderer, |waker| launch.start(waker))
}

fn export(file: &Path, out: &Path, format: Format) -> Result<(), String> {
    let session = playback::session_of(file).map_err(|why| about(file, why))?;
    if out.exists() && (format == Format::Recording || out.canonicalize().ok() == file.canonicalize().ok()) {
        return Err(about(out, "a game is already there. Choose another name"));
    }
    let bytes = format.render(&session).map_err(|why| about(file, why))?;
    std::fs::write(out, bytes).map_err(|why| about(out, why))
}
