//! The data folder, which holds the pad.
//!
//! | In it | What it is |
//! |---|---|
//! | `games/` | A recording for each sheet. All else can be lost without losing a game. |
//! | `latest` | The name of the sheet to come back to. |
//! | `discarded/` | Sheets that were thrown away. |
//! | `replaced/` | An empty file for each sheet that carries on in another, and so isn't listed. |
//! | `locks/` | An empty file for each sheet that a window has. |

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Datelike, Local, Timelike};

use super::files::{self, first_free};
use super::lock::Lock;
use crate::app::storage::{Date, Listing, SheetName};

pub const EXTENSION: &str = "ttt";

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn at(path: PathBuf) -> Self {
        Self(path)
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn sheets(&self) -> PathBuf {
        self.0.join("games")
    }

    /// A sheet's file. A name that could lead out of the folder is an error.
    pub fn path_of(&self, name: &str) -> io::Result<PathBuf> {
        if Path::new(name).file_name().is_some_and(|last_part| last_part == name) {
            Ok(self.sheets().join(name))
        } else {
            Err(io::Error::new(ErrorKind::InvalidInput, "no sheet has such a name"))
        }
    }

    /// `None` if another window has the sheet.
    pub fn lock(&self, name: &str) -> Option<Lock> {
        Lock::take(self.0.join("locks").join(format!("{name}.lock")))
    }

    /// The sheet to come back to. Only if the note fails to name one are the sheets looked through.
    pub fn latest(&self) -> Option<SheetName> {
        let exists = |name: &String| self.path_of(name).is_ok_and(|path| path.is_file());
        // Copying a backup may give the files any dates, but their numbers keep the order.
        let highest =
            || self.list().into_iter().map(|it| it.name).min_by_key(|name| Reverse(number_of(name)));
        self.noted().filter(exists).or_else(highest)
    }

    pub fn set_latest(&self, name: &str) -> io::Result<()> {
        if self.noted().is_some_and(|noted| noted == name) {
            return Ok(());
        }
        files::write_whole(&self.0.join("latest"), name.as_bytes())
    }

    fn noted(&self) -> Option<SheetName> {
        let note = files::read_regular(&self.0.join("latest")).ok()?;
        Some(str::from_utf8(&note).ok()?.trim().to_owned())
    }

    /// Creates and locks an empty file, numbered above every sheet there is, discarded ones included.
    pub fn create(&self) -> io::Result<(PathBuf, Lock)> {
        fs::create_dir_all(self.sheets())?;
        let names = names_in(&self.sheets()).chain(names_in(&self.discarded()));
        let highest = names.filter_map(|name| number_of(&name)).max().unwrap_or(0);
        first_free(u64::from(highest) + 1, |number| {
            let name = format!("game-{number:05}.{EXTENSION}");
            // A window whose file was deleted still has the lock, and will write the file again.
            let lock = self.lock(&name).ok_or(ErrorKind::AlreadyExists)?;
            let path = self.sheets().join(name);
            File::create_new(&path).map(|_| (path, lock))
        })
    }

    /// The sheets, newest first. It opens none of them.
    pub fn list(&self) -> Vec<Listing> {
        let replaced: HashSet<String> = names_in(&self.replaced()).collect();
        let sheets = self.sheets();
        let listed = |name: SheetName| {
            let file = fs::metadata(sheets.join(&name)).ok().filter(fs::Metadata::is_file)?;
            let changed = seconds_of(file.modified().unwrap_or(UNIX_EPOCH));
            (!replaced.contains(&replaced_note(&name, file.len()))).then_some((changed, name))
        };
        let mut found: Vec<_> =
            names_in(&sheets).filter(|name| is_recording(name)).filter_map(listed).collect();
        // Within a minute the numbers decide, so that a folder that was just copied keeps its order.
        found.sort_by_cached_key(|(changed, name)| Reverse((changed / 60, number_of(name), name.clone())));
        found.into_iter().map(|(changed, name)| Listing { name, changed: local_date(changed) }).collect()
    }

    /// Leaves a sheet out of the list, or puts it back. One that is gone needs neither.
    pub fn set_replaced(&self, name: &str, is_replaced: bool) -> io::Result<()> {
        let Ok(file) = self.path_of(name).and_then(fs::metadata) else { return Ok(()) };
        let note = self.replaced().join(replaced_note(name, file.len()));
        if is_replaced {
            fs::create_dir_all(self.replaced())?;
            File::create(note)?;
        } else {
            files::remove_quietly(&note);
        }
        Ok(())
    }

    /// Moves a sheet to `discarded/`. An older one of the same name there gets a number after its name.
    pub fn discard(&self, name: &str) -> io::Result<()> {
        let (from, to) = (self.path_of(name)?, self.discarded().join(name));
        fs::metadata(&from)?;
        fs::create_dir_all(self.discarded())?;
        if to.exists() {
            let aside = |number| self.discarded().join(format!("{name}.{number}"));
            fs::rename(&to, first_free(1, |number| File::create_new(aside(number)).map(|_| aside(number)))?)?;
        }
        fs::rename(from, to)
    }

    /// Moves a discarded sheet back, under a new name if its own has been taken.
    pub fn restore(&self, name: &str) -> io::Result<()> {
        let (own, from) = (self.path_of(name)?, self.discarded().join(name));
        fs::metadata(&from)?;
        fs::create_dir_all(self.sheets())?;
        fs::rename(from, if own.exists() { self.create()?.0 } else { own })
    }

    fn discarded(&self) -> PathBuf {
        self.0.join("discarded")
    }

    fn replaced(&self) -> PathBuf {
        self.0.join("replaced")
    }
}

/// The note holds the length too, so a sheet that someone has since mended or played on is listed again.
fn replaced_note(name: &str, length: u64) -> String {
    format!("{name}.{length}")
}

/// A folder that can't be read has no names.
fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).into_iter().flatten().filter_map(|entry| entry.ok()?.file_name().into_string().ok())
}

/// Hidden files are passed over: they are the drafts and side files of other programs.
pub fn is_recording(name: &str) -> bool {
    !name.starts_with('.') && Path::new(name).extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
}

/// 12 for `game-00012.ttt`.
fn number_of(name: &str) -> Option<u32> {
    name.strip_prefix("game-")?.strip_suffix(EXTENSION)?.strip_suffix('.')?.parse().ok()
}

/// Seconds since 1970, held within the years that have four digits.
fn seconds_of(time: SystemTime) -> i64 {
    const START_OF_9999: u64 = 253_370_764_800;
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs().min(START_OF_9999) as i64)
}

fn local_date(seconds: i64) -> Date {
    let time = DateTime::from_timestamp(seconds, 0).unwrap_or_default().with_timezone(&Local);
    Date {
        year: time.year(),
        month: time.month() as u8,
        day: time.day() as u8,
        hour: time.hour() as u8,
        minute: time.minute() as u8,
    }
}
