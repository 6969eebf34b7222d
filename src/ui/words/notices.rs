//! What the app itself has to say, about files and saving.

use super::commentary;
use crate::keeper::{Progress, Restored};
use crate::sheet::{Event, Sheet};
use crate::ui::command::Command;
use crate::ui::invitation::Visitor;
use crate::ui::language::{Phrase, phrase};
use crate::ui::settings::Typo;
use crate::ui::situation::{Delivery, Notice};
use crate::ui::widgets::lettering::can_show;

/// The most letters of a mistyped setting that are quoted.
const LONGEST_QUOTE: usize = 30;

/// `cut_off_at` is the line where the file breaks off.
pub fn opened(name: &str, cut_off_at: Option<usize>, can_keep: bool, can_go_back: bool) -> Notice {
    let notice = match cut_off_at {
        Some(line) => warning(phrase!("notice-opened-cut-off", name = called(name), line)),
        None => plain(phrase!("notice-opened", name = called(name))),
    };
    let buttons = [
        can_keep.then_some(("offer-keep", Command::KeepFile)),
        can_go_back.then_some(("files-go-back", Command::GoBack)),
    ];
    Notice { buttons: buttons.into_iter().flatten().collect(), ..notice }
}

pub fn sheet_breaks_off(line: usize) -> Notice {
    warning(phrase!("notice-sheet-cut-off", line))
}

pub fn of_guest(guest: Visitor) -> Notice {
    plain(guest.described())
}

pub fn has_nothing(name: &str) -> Notice {
    warning(phrase!("notice-has-nothing", name = called(name)))
}

pub fn cannot_open(name: &str, why: &str) -> Notice {
    failure(phrase!("notice-cannot-open", name = called(name)), why)
}

pub fn cannot_read_sheet(why: &str) -> Notice {
    failure("notice-cannot-read-sheet", why)
}

pub fn began_afresh(why: &str) -> Notice {
    failure("notice-began-afresh", why)
}

pub fn file_kept(sheets: usize) -> Notice {
    plain(phrase!("notice-kept", sheets = count_of(sheets)))
}

pub fn no_file_chosen() -> Notice {
    plain("notice-no-file")
}

pub fn exported(delivery: &Delivery) -> Notice {
    plain(match delivery {
        Delivery::Saved(path) => phrase!("notice-saved-as", path = legible(path)),
        Delivery::Download { name, is_secure: true } => phrase!("notice-downloaded", name = name.as_str()),
        Delivery::Download { name, .. } => phrase!("notice-maybe-downloaded", name = name.as_str()),
    })
}

pub fn cannot_export(why: &str) -> Notice {
    failure("notice-cannot-export", why)
}

pub fn cannot_save(why: &str) -> Notice {
    Notice {
        buttons: vec![("unsaved-save-copy", Command::SaveUnsaved)],
        ..failure("notice-cannot-save", why)
    }
}

pub fn saved_after_all() -> Notice {
    plain("notice-all-saved")
}

pub fn kept_both() -> Notice {
    warning("notice-kept-both")
}

pub fn recording_goes_on(name: &str) -> Notice {
    plain(phrase!("notice-recording-moved", name = legible(name)))
}

pub fn typos(&Typo { line, ref word, ref setting }: &Typo, count: usize) -> Notice {
    let (word, more) = (String::from_iter(legible(word).chars().take(LONGEST_QUOTE)), count - 1);
    warning(match setting.as_deref() {
        Some(name) => phrase!("notice-no-such-value", line, more, word, name),
        None => phrase!("notice-no-such-setting", line, more, word),
    })
}

pub fn cannot_save_settings(why: &str) -> Notice {
    failure("notice-cannot-save-settings", why)
}

/// It moves in steps, since a screen reader says each one.
pub fn progress(progress: Progress) -> Notice {
    let (key, percent) = match progress {
        Progress::BackingUp(percent) => ("notice-backing-up", percent),
        Progress::Restoring(percent) => ("notice-restoring", percent),
    };
    plain(phrase!(key, percent = percent / 5 * 5))
}

pub fn backed_up(sheets: usize) -> Phrase {
    phrase!("notice-backed-up", sheets = count_of(sheets))
}

pub fn left_out(sheets: usize) -> Phrase {
    phrase!("notice-left-out", sheets = count_of(sheets))
}

pub fn backup_delivered(sheets: usize, lacking: usize, delivery: &Delivery) -> Notice {
    let made = match delivery {
        Delivery::Saved(_) => backed_up(sheets),
        Delivery::Download { .. } => phrase!("notice-packed", sheets = count_of(sheets)),
    };
    let text = made.then(exported(delivery).text);
    if lacking == 0 { plain(text) } else { warning(left_out(lacking).then(text)) }
}

pub fn cannot_back_up(why: &str) -> Notice {
    failure("notice-cannot-back-up", why)
}

pub fn restored(&Restored { added, already_there: there, failure: ref why }: &Restored) -> Notice {
    match why {
        Some(why) if added + there == 0 => failure("notice-nothing-restored", why),
        Some(why) => failure(phrase!("notice-restoring-stopped", sheets = count_of(added)), why),
        None => plain(phrase!("notice-restored", sheets = count_of(added), there)),
    }
}

pub fn cannot_restore_now() -> Notice {
    warning("notice-cannot-restore-now")
}

pub fn sheet_is_full() -> Notice {
    Notice { buttons: vec![("offer-fresh-sheet", Command::NewGame)], ..warning("notice-sheet-full") }
}

/// Only the score on show is reset, so it says whose.
pub fn score_reset(sheet: &Sheet) -> Notice {
    let opponent = sheet.players().opponent;
    let text = match opponent.is_computer() {
        true => phrase!("notice-reset-level", level = commentary::level(opponent, sheet.game().size()).0),
        false => phrase!("notice-reset-friend"),
    };
    let can_undo = matches!(sheet.undo_record(sheet.latest()), Some(Event::Undo { stroke: None, .. }));
    Notice { buttons: Vec::from_iter(can_undo.then_some(("band-undo", Command::Undo))), ..plain(text) }
}

pub fn notes_left_behind() -> Notice {
    plain("notice-notes-behind")
}

pub fn thrown_away() -> Notice {
    Notice { buttons: vec![("band-undo", Command::UndoThrowAway)], ..plain("notice-thrown-away") }
}

pub fn played_on_meanwhile() -> Notice {
    plain("notice-played-on")
}

pub fn cannot_throw_away(why: &str) -> Notice {
    failure("notice-cannot-throw-away", why)
}

pub fn brought_back(outcome: &Result<(), String>) -> Notice {
    outcome
        .as_ref()
        .map_or_else(|why| failure("notice-cannot-bring-back", why), |()| plain("notice-brought-back"))
}

pub fn bin_emptied(outcome: &Result<(), String>) -> Notice {
    outcome
        .as_ref()
        .map_or_else(|why| failure("notice-cannot-empty-bin", why), |()| plain("notice-bin-emptied"))
}

/// A phrase with its cause, which the system or a file's reader gave in English.
pub fn because(what: impl Into<Phrase>, why: &str) -> Phrase {
    what.into().with("why", Phrase::of_english("cause", why.trim_end_matches('.')))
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

fn count_of(count: usize) -> Phrase {
    phrase!("count-sheets", count)
}

fn called(name: &str) -> Phrase {
    if can_show(name) { phrase!("as-given", text = name) } else { phrase!("the-file") }
}

fn failure(what: impl Into<Phrase>, why: &str) -> Notice {
    warning(because(what, why))
}

fn plain(text: impl Into<Phrase>) -> Notice {
    Notice { text: text.into(), is_warning: false, buttons: Vec::new() }
}

fn warning(text: impl Into<Phrase>) -> Notice {
    Notice { is_warning: true, ..plain(text) }
}
