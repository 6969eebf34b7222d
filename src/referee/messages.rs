//! The referee's words. Each says what was wrong, then what to do.

use std::fmt::Display;

use ink_recognizer::Reason;

use crate::game::{Game, Mark};
use crate::session::Page;

pub(super) const GAME_OVER: &str = "The game is over. Draw a new board, or press New game.";
pub(super) const ONLY_LATEST: &str = "Only the latest move can be taken back. Undo goes further.";
pub(super) const ON_LATEST: &str = "That square is taken. To take its mark back, scribble it out or undo.";
pub(super) const BOARD_FIRST: &str = "The board comes first. Trace the four faint lines, or draw your own.";
pub(super) const BOARD_TOO_SMALL: &str = "That board is too small to play on. Draw a bigger one.";

pub(super) fn not_a_board(reason: Reason, lines_so_far: usize) -> String {
    match lines_so_far {
        0 => format!("{reason} First draw a board: four straight lines."),
        _ => format!("{reason} Finish the board with straight lines."),
    }
}

pub(super) fn no_board_yet(reason: Reason) -> String {
    format!("{reason} Draw two down and two across, or undo.")
}

pub(super) fn unread(reason: Reason, page: &Page) -> String {
    let game = page.game();
    let may_be = |mark| !game.is_over() && game.due().is_none_or(|due| due == mark);
    match reason {
        Reason::LoopTooOpen if may_be(Mark::O) => format!("{reason} Join the ends to make an O."),
        Reason::LoneLine if may_be(Mark::X) => format!("{reason} Cross two lines to make an X."),
        _ => try_again(reason, page),
    }
}

pub(super) fn no_mark(page: &Page) -> String {
    try_again("That is neither an X nor an O.", page)
}

pub(super) fn too_large(page: &Page) -> String {
    try_again("That is too big for one square.", page)
}

pub(super) fn occupied(game: Game) -> String {
    format!("That square is taken. Put your {} in an empty one.", game.mover())
}

pub(super) fn wrong_turn(game: Game) -> String {
    let due = game.mover();
    format!("It is {due}'s turn. Player {}, draw an {due}.", game.player_of(due))
}

pub(super) fn off_board(game: Game) -> String {
    format!("That is off the board. Draw {} inside a square.", wanted(game))
}

fn try_again(fault: impl Display, page: &Page) -> String {
    match page.is_in_play() {
        true => format!("{fault} Draw {} in an empty square.", wanted(page.game())),
        false => GAME_OVER.to_owned(),
    }
}

fn wanted(game: Game) -> String {
    game.due().map_or("an O or an X".to_owned(), |due| format!("an {due}"))
}
