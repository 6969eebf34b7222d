//! What the app itself has to say, about files and saving.

use std::fmt::Display;

use super::commentary;
use crate::sheet::{Event, Sheet};
use crate::ui::command::Command;
use crate::ui::situation::Notice;
use crate::ui::widgets::lettering::can_show;

pub fn opened(name: &str, can_go_back: bool) -> Notice {
    let text = format!("Opened {}. Playing on saves a copy.", called(name));
    Notice { button: can_go_back.then_some(("Back to my sheet", Command::GoBack)), ..plain(text) }
}

pub fn cannot_open(name: &str, why: impl Display) -> Notice {
    warning(format!("Can't open {}: {why}", called(name)))
}

pub fn began_afresh(name: &str, why: impl Display) -> Notice {
    warning(format!("Left {} as it is, and began afresh: {why}", called(name)))
}

pub fn no_file_chosen() -> Notice {
    plain("No file was chosen. If no dialog opened, drop one here or name it on the command line.".to_owned())
}

/// A place that the font can't show is named by its last part, or failing that by its kind.
pub fn exported(place: &str) -> Notice {
    let name = place.rsplit(['/', '\\']).next().unwrap_or(place);
    plain(match can_show(place) {
        true => format!("Saved as {place}"),
        false => format!("Saved as {} in your pictures folder.", called(name)),
    })
}

pub fn cannot_export(why: impl Display) -> Notice {
    warning(format!("The sheet can't be saved: {why}"))
}

pub fn cannot_save(why: &str) -> Notice {
    warning(format!("The sheet can't be saved just now: {why}. Play on, and it will be tried again."))
}

pub fn saved_after_all() -> Notice {
    plain("Everything is saved now.".to_owned())
}

pub fn kept_both(name: &str) -> Notice {
    warning(format!(
        "Something else changed this sheet's file. Both are kept, and yours is {}.",
        called(name)
    ))
}

pub fn recording_goes_on(name: &str) -> Notice {
    plain(format!("The recording was full, and goes on in {}.", called(name)))
}

pub fn sheet_is_full() -> Notice {
    let text = "This sheet is full, and takes no more ink. All that is on it is kept.".to_owned();
    Notice { button: Some(("Fresh sheet", Command::NewGame)), ..warning(text) }
}

/// Only the score on show is reset, so it says whose.
pub fn score_reset(sheet: &Sheet) -> Notice {
    let name = commentary::opponent_in_a_sentence(sheet.players().opponent, sheet.game().size());
    let can_undo = matches!(sheet.undo_record(sheet.latest()), Some(Event::Undo { stroke: None, .. }));
    Notice {
        button: can_undo.then_some(("Undo", Command::Undo)),
        ..plain(format!("The score against {name} is reset."))
    }
}

pub fn notes_left_behind() -> Notice {
    plain("A fresh sheet. The last one, with your notes, is under Earlier sheets.".to_owned())
}

pub fn discarded(name: String) -> Notice {
    Notice {
        button: Some(("Undo", Command::RestoreSheet(name))),
        ..plain("The sheet is thrown away.".to_owned())
    }
}

fn called(name: &str) -> &str {
    if can_show(name) { name } else { "the file" }
}

fn plain(text: String) -> Notice {
    Notice { text, is_warning: false, button: None }
}

fn warning(text: String) -> Notice {
    Notice { is_warning: true, ..plain(text) }
}
