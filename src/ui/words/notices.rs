//! What the app itself has to say, about files and saving.

use super::commentary;
use crate::keeper::{Progress, Restored};
use crate::sheet::{Event, Sheet};
use crate::ui::command::Command;
use crate::ui::settings::Typo;
use crate::ui::situation::{Delivery, Notice};
use crate::ui::widgets::lettering::can_show;

/// `cut_off_at` is the line where the file breaks off.
pub fn opened(name: &str, cut_off_at: Option<usize>, can_keep: bool, can_go_back: bool) -> Notice {
    let notice = match cut_off_at {
        Some(line) => warning(format!("Opened {}, but {}.", called(name), breaks_off(line))),
        None => plain(format!("Opened {}. Playing on saves a copy.", called(name))),
    };
    let buttons = [
        can_keep.then_some(("Keep", Command::KeepFile)),
        can_go_back.then_some(("Back to my sheet", Command::GoBack)),
    ];
    Notice { buttons: buttons.into_iter().flatten().collect(), ..notice }
}

pub fn sheet_breaks_off(line: usize) -> Notice {
    warning(format!("This sheet is not whole: {}.", breaks_off(line)))
}

fn breaks_off(line: usize) -> String {
    format!("it breaks off at line {line}, and whatever came after that is missing")
}

pub fn has_nothing(name: &str) -> Notice {
    cannot_open(name, "it is empty, or was cut off before its first stroke")
}

pub fn cannot_open(name: &str, why: &str) -> Notice {
    failure(&format!("Can't open {}", called(name)), why)
}

pub fn cannot_read_sheet(why: &str) -> Notice {
    failure("That sheet can't be opened", why)
}

pub fn began_afresh(why: &str) -> Notice {
    failure("Your last sheet is left as it is, and this is a fresh one", why)
}

pub fn file_kept(sheets: usize) -> Notice {
    plain(format!("Kept {} in the pad.", count_of(sheets)))
}

pub fn no_file_chosen() -> Notice {
    plain("No file was chosen. If no dialog opened, drop one here or name it on the command line.".to_owned())
}

pub fn exported(delivery: &Delivery) -> Notice {
    plain(match delivery {
        Delivery::Saved(path) => format!("Saved as {}", legible(path)),
        Delivery::Download { name, is_secure: true } => format!("Look for {name} in your downloads."),
        Delivery::Download { name, .. } => {
            format!("Look for {name} in your downloads. If it is blocked, choose Keep there.")
        }
    })
}

pub fn cannot_export(why: &str) -> Notice {
    failure("The file can't be saved", why)
}

pub fn cannot_save(why: &str) -> Notice {
    let text = format!("{} Play on, and it will be tried again.", unsaved(why));
    Notice { buttons: vec![("Save a copy", Command::SaveUnsaved)], ..warning(text) }
}

pub fn unsaved(why: &str) -> String {
    failure("Your latest ink is not saved", why).text
}

pub fn saved_after_all() -> Notice {
    plain("Everything is saved now.".to_owned())
}

pub fn kept_both() -> Notice {
    warning("Another window or program changed a sheet of yours. Both versions are in the pad.".to_owned())
}

pub fn recording_goes_on(name: &str) -> Notice {
    plain(format!("The recording goes on in {}.", legible(name)))
}

pub fn typos(first: &Typo, count: usize) -> Notice {
    let Typo { line, word, setting } = first;
    let fault = setting.as_ref().map_or("is no setting".to_owned(), |name| format!("is no value for {name}"));
    let more = if count > 1 { format!(", with {} more", count - 1) } else { String::new() };
    warning(format!("Line {line} of the settings is passed over{more}: \"{:.30}\" {fault}.", legible(word)))
}

pub fn cannot_save_settings(why: &str) -> Notice {
    failure("The settings are not saved", why)
}

/// It moves in steps, since a screen reader says each one.
pub fn progress(progress: Progress) -> Notice {
    let (doing, percent) = match progress {
        Progress::BackingUp(percent) => ("Backing up the pad", percent),
        Progress::Restoring(percent) => ("Restoring", percent),
    };
    plain(format!("{doing}: {}%", percent / 5 * 5))
}

pub fn backed_up(sheets: usize) -> String {
    format!("Backed up {}.", count_of(sheets))
}

pub fn left_out(sheets: usize) -> String {
    format!("The backup lacks {} that could not be read.", count_of(sheets))
}

pub fn backup_delivered(sheets: usize, lacking: usize, delivery: &Delivery) -> Notice {
    let text = match delivery {
        Delivery::Saved(_) => format!("{} {}", backed_up(sheets), exported(delivery).text),
        Delivery::Download { .. } => format!("Packed {}. {}", count_of(sheets), exported(delivery).text),
    };
    if lacking == 0 { plain(text) } else { warning(format!("{} {text}", left_out(lacking))) }
}

pub fn cannot_back_up(why: &str) -> Notice {
    failure("No backup was made", why)
}

pub fn restored(Restored { added, already_there, failure: why }: &Restored) -> Notice {
    match (why, already_there) {
        (Some(why), 0) if *added == 0 => failure("Nothing was restored", why),
        (Some(why), _) => failure(&format!("Restoring stopped after {}", count_of(*added)), why),
        (None, 0) => plain(format!("Added {} to the pad.", count_of(*added))),
        (None, there) => plain(format!("Added {} to the pad, which had {there} already.", count_of(*added))),
    }
}

pub fn cannot_restore_now() -> Notice {
    failure("Nothing was restored", "this window is recording, or is busy with another backup")
}

pub fn sheet_is_full() -> Notice {
    let text = "This sheet is full, and takes no more ink. All that is on it is kept.".to_owned();
    Notice { buttons: vec![("Fresh sheet", Command::NewGame)], ..warning(text) }
}

/// Only the score on show is reset, so it says whose.
pub fn score_reset(sheet: &Sheet) -> Notice {
    let name = commentary::opponent_in_a_sentence(sheet.players().opponent, sheet.game().size());
    let can_undo = matches!(sheet.undo_record(sheet.latest()), Some(Event::Undo { stroke: None, .. }));
    Notice {
        buttons: Vec::from_iter(can_undo.then_some(("Undo", Command::Undo))),
        ..plain(format!("The score against {name} is reset."))
    }
}

pub fn notes_left_behind() -> Notice {
    plain("A fresh sheet. The last one, with your notes, is under Earlier sheets.".to_owned())
}

pub fn thrown_away() -> Notice {
    Notice { buttons: vec![("Undo", Command::UndoThrowAway)], ..plain("The sheet is in the bin.".to_owned()) }
}

pub fn played_on_meanwhile() -> Notice {
    plain("The sheet was played on meanwhile, so it is still in the pad.".to_owned())
}

pub fn cannot_throw_away(why: &str) -> Notice {
    failure("The sheet is not thrown away", why)
}

pub fn brought_back(outcome: &Result<(), String>) -> Notice {
    match outcome {
        Ok(()) => plain("The sheet is back in the pad.".to_owned()),
        Err(why) => failure("The sheet can't be brought back", why),
    }
}

pub fn bin_emptied(outcome: &Result<(), String>) -> Notice {
    match outcome {
        Ok(()) => plain("The bin is emptied.".to_owned()),
        Err(why) => failure("The bin can't be emptied", why),
    }
}

pub fn count_of(sheets: usize) -> String {
    format!("{sheets} {}", if sheets == 1 { "sheet" } else { "sheets" })
}

/// A path, with an ellipsis for each part that the font can't show.
pub fn legible(path: &str) -> String {
    let part = |part: &str| {
        if can_show(part) {
            part.to_owned()
        } else {
            format!("…{}", part.trim_start_matches(|it| !"/\\".contains(it)))
        }
    };
    path.split_inclusive(['/', '\\']).map(part).collect()
}

fn failure(what: &str, why: &str) -> Notice {
    warning(format!("{what}: {}.", why.trim_end_matches('.')))
}

fn called(name: &str) -> &str {
    if can_show(name) { name } else { "the file" }
}

fn plain(text: String) -> Notice {
    Notice { text, is_warning: false, buttons: Vec::new() }
}

fn warning(text: String) -> Notice {
    Notice { is_warning: true, ..plain(text) }
}
