//! Which phrase is said when. The words themselves are in `assets/words/`.

mod advice;
pub(super) mod coaching;
pub(super) mod commentary;
pub mod notices;
pub(super) mod speech;

use chrono::{Datelike, NaiveDateTime, Timelike};

pub use advice::advice;
pub(super) use advice::reason;
pub use commentary::score_with_marks;

use super::language::{Phrase, phrase};
use crate::game::{Outcome, Rules};
use crate::sheet::{BoardNumber, Sheet};

/// The status label.
pub fn status(sheet: &Sheet) -> Phrase {
    status_on(sheet, sheet.in_play())
}

/// The status of the game on one of a sheet's boards, or on none.
pub fn status_on(sheet: &Sheet, board: Option<BoardNumber>) -> Phrase {
    let (game, lineup) = (sheet.game_on(board), sheet.lineup_on(board));
    match game.outcome() {
        _ if board.is_none() => phrase!("status-no-board"),
        Outcome::Playing => phrase!("status-move", player = lineup.player_of(game.mover()).number()),
        Outcome::Won { mark, .. } => phrase!("status-won", player = lineup.player_of(mark).number()),
        Outcome::Tie => phrase!("status-tied"),
    }
}

/// The window's title, and a picture's.
pub fn title(sheet: &Sheet) -> Phrase {
    phrase!("window-title", status = status(sheet))
}

/// What it takes to win.
pub fn rule(rules: Rules) -> Phrase {
    match rules {
        Rules::Ultimate => phrase!("rule-ultimate"),
        _ => phrase!("rule-in-a-row", run = rules.run()),
    }
}

/// One of the places of a 3 by 3, counted from 0 in reading order.
pub fn place(place: usize) -> Phrase {
    phrase!("place-name", place)
}

pub fn date(date: NaiveDateTime) -> Phrase {
    let time = format!("{:02}:{:02}", date.hour(), date.minute());
    phrase!("date-and-time", day = date.day(), month = date.month(), year = date.year().to_string(), time)
}
