//! The `backup` and `restore` commands.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::desktop::complain;
use crate::disk::{self, Folder, Paths};
use crate::formats::about;
use crate::input::ShellTime;
use crate::keeper::{Keeper, Naming, News};
use crate::ui::notices;

#[derive(clap::Args)]
pub struct Backup {
    /// The .zip file to write. An older one is replaced only once the new one is whole
    #[arg(value_name = "OUT.zip", value_parser = PathBufValueParser::new().try_map(zip_file), value_hint = ValueHint::FilePath)]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct Restore {
    /// A .zip file of recordings
    file: PathBuf,
}

/// So a slip of the hand never replaces a game.
fn zip_file(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    if is_zip { Ok(path) } else { Err("the name must end in .zip") }
}

impl Backup {
    pub fn run(&self) -> Result<(), String> {
        let backup =
            on_the_pad(Keeper::back_up, |news| if let News::BackedUp(it) = news { Some(it) } else { None });
        let backup = backup.map_err(|why| format!("no backup was made: {why}"))?;
        disk::write_whole(&self.out, &backup.zip).map_err(|why| about(&self.out, why))?;
        report(&self.out, &notices::backed_up(backup.sheets).to_string())?;
        backup.left_out.iter().for_each(|(name, why)| complain(&format!("{name}: {why}")));
        if backup.left_out.is_empty() {
            Ok(())
        } else {
            Err(notices::left_out(backup.left_out.len()).to_string())
        }
    }
}

impl Restore {
    pub fn run(&self) -> Result<(), String> {
        let zip = disk::read_chosen(&self.file).map_err(|why| about(&self.file, why))?;
        let restored = on_the_pad(
            |keeper| keeper.restore(zip),
            |news| if let News::Restored(it) = news { Some(it) } else { None },
        );
        let words = notices::restored(&restored).text.to_string();
        if restored.failure.is_none() { report(&self.file, &words) } else { Err(about(&self.file, words)) }
    }
}

fn report(file: &Path, words: &str) -> Result<(), String> {
    super::print(|out| writeln!(out, "{}", crate::formats::printable(&about(file, words))))
}

/// Has a keeper run one errand on the user's pad, until there is the news that ends it. A terminal is shown how
/// far it has got.
fn on_the_pad<Ending>(begin: impl FnOnce(&mut Keeper), ending: fn(News) -> Option<Ending>) -> Ending {
    let (mut keeper, mut folder) =
        (Keeper::new(Naming::by_date(rand::random())), Folder::of_pad(Paths::usual()));
    let show = |words: &str| io::stderr().is_terminal().then(|| write!(io::stderr(), "\r{words:40}\r"));
    begin(&mut keeper);
    loop {
        if let Some(ending) = keeper.advance(ShellTime::START).into_iter().find_map(ending) {
            show("");
            return ending;
        }
        show(&keeper.progress().map(|it| notices::progress(it).text.to_string()).unwrap_or_default());
        let answers = folder.carry_out(keeper.take_operations());
        answers.into_iter().for_each(|answer| keeper.hear(answer, ShellTime::START));
    }
}
