//! The `export` command.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::chosen::Chosen;
use super::replay::sheets_in;
use crate::export::{self, Locale};
use crate::formats::about;
use crate::ui::Format;
use crate::{desktop, disk};

#[derive(clap::Args)]
pub struct Export {
    /// Write only this game of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = super::chosen::game_number)]
    game: Option<NonZeroUsize>,
    /// Keep that game's notes, mistakes and undos, and rule on them afresh, as for a fixture
    #[arg(long, requires = "game")]
    as_played: bool,
    /// A recording or InkML file
    file: PathBuf,
    /// Its extension picks the format: .png, .svg, .pdf, .inkml or .ttt
    #[arg(value_parser = PathBufValueParser::new().try_map(with_format), value_hint = ValueHint::FilePath)]
    out: (PathBuf, Format),
}

fn with_format(path: PathBuf) -> Result<(PathBuf, Format), &'static str> {
    let format = export::format_of(&path).ok_or("the name must end in .png, .svg, .pdf, .inkml or .ttt")?;
    Ok((path, format))
}

impl Export {
    pub fn run(&self) -> Result<(), String> {
        let (file, (out, format)) = (&self.file, &self.out);
        let pile = sheets_in(file)?;
        if out.exists()
            && (*format == Format::Recording || out.canonicalize().ok() == file.canonicalize().ok())
        {
            return Err(about(out, "a game is already there. Choose another name"));
        }
        let locale = Locale { local_time: Some(desktop::local_time), ..Locale::default() };
        let rendered = match Chosen::among(&pile, self.game).map_err(|why| about(file, why))? {
            Chosen { sheet, board: Some(board), asked: Some(_), .. } => {
                let render = if self.as_played { export::render_as_played } else { export::render_game };
                render(*format, sheet, board, locale)
            }
            _ => export::render_all(*format, &pile, locale),
        };
        disk::write_whole(out, &rendered.map_err(|why| about(file, why))?).map_err(|why| about(out, why))
    }
}
