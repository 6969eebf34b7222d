//! What sheets are called, and the order that they are listed in.

use std::cmp::Reverse;

use chrono::{Datelike, NaiveDateTime};
use rand::prelude::*;

use super::operation::{Date, SavedSheet, SheetName};

pub const SUFFIX: &str = ".ttt";

/// How the name of a sheet with a date begins.
const DATED: &str = "sheet-%Y%m%d-%H%M%S%3f-";

/// How new sheets are named.
#[derive(Debug)]
pub enum Naming {
    /// As in `sheet-20261231-063215042-9f3a61c0.ttt`: the sheet's date in UTC, and digits that no other pad
    /// will pick. So a folder can be copied into another, and is listed without opening a file.
    ByDate(Box<StdRng>),
    /// For `--record`: this name, then `NAME-2.ttt` and so on.
    Series { first: SheetName, given: u32 },
}

impl Naming {
    /// The seed must differ from run to run.
    pub fn by_date(seed: u64) -> Self {
        Self::ByDate(Box::new(StdRng::seed_from_u64(seed)))
    }

    pub(super) fn next(&mut self, date: Date) -> SheetName {
        match self {
            Self::ByDate(chance) => format!("{}{:08x}{SUFFIX}", date.format(DATED), chance.random::<u32>()),
            Self::Series { first, given } => {
                *given += 1;
                if *given == 1 { first.clone() } else { numbered(first, *given) }
            }
        }
    }

    /// Names for another to give out, which none of these will collide with.
    pub(super) fn branch(&mut self) -> Self {
        Self::by_date(if let Self::ByDate(chance) = self { chance.random() } else { 0 })
    }
}

/// `game-2.ttt` for `game.ttt`.
pub fn numbered(name: &str, number: u32) -> SheetName {
    format!("{}-{number}{SUFFIX}", name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

/// Hidden files are no sheets: they are the drafts and side files of other programs.
pub fn is_recording(name: &str) -> bool {
    !name.starts_with('.') && name.to_ascii_lowercase().ends_with(SUFFIX)
}

/// Whether a name is of a kind that the game gives, and so is safe for a file on any system.
pub(super) fn is_our_kind(name: &str) -> bool {
    let middle =
        name.strip_prefix("sheet-").or(name.strip_prefix("game-")).and_then(|it| it.strip_suffix(SUFFIX));
    middle.is_some_and(|it| {
        it.len() < 64 && it.chars().all(|letter| letter.is_ascii_hexdigit() || letter == '-')
    })
}

/// A file can claim any date, and systems can't all work with those that are far off.
pub fn if_likely(date: Date) -> Option<Date> {
    (1970..9999).contains(&date.year()).then_some(date)
}

/// Gives each sheet the date in its name, if it has one, and puts the newest first.
pub(super) fn put_in_order(sheets: &mut [SavedSheet]) {
    sheets
        .iter_mut()
        .for_each(|sheet| sheet.date = date_in(&sheet.name).or(if_likely(sheet.date)).unwrap_or_default());
    sheets.sort_by_cached_key(|sheet| Reverse((sheet.date.timestamp() / 60, place_by_name(sheet))));
}

/// Later for a later sheet, even in a folder whose files were given fresh dates by being copied.
pub(super) fn place_by_name(sheet: &SavedSheet) -> (Option<Date>, Option<u32>, Date) {
    let number = sheet.name.strip_prefix("game-").and_then(|rest| rest.strip_suffix(SUFFIX)?.parse().ok());
    (date_in(&sheet.name), number, sheet.date)
}

pub(super) fn date_in(name: &str) -> Option<Date> {
    NaiveDateTime::parse_and_remainder(name, DATED).ok().and_then(|(time, _)| if_likely(time.and_utc()))
}
