//! The status, and the referee's advice in words. Advice says what was wrong, then what to do.

pub(super) mod coaching;
pub(super) mod commentary;
pub mod notices;

use std::fmt::Display;

use ink_recognizer::Reason;

use crate::game::{Game, Mark, Outcome, Rules};
use crate::sheet::{Advice, BoardNumber, Deed, Remark, Sheet};

/// The places of a 3 by 3, in reading order.
pub const PLACES: [&str; 9] =
    ["top left", "top", "top right", "left", "middle", "right", "bottom left", "bottom", "bottom right"];

/// The status label. Scripts and the window's title depend on these very words.
pub fn status(sheet: &Sheet) -> String {
    status_on(sheet, sheet.in_play())
}

/// The status of the game on one of a sheet's boards, or on none.
pub fn status_on(sheet: &Sheet, board: Option<BoardNumber>) -> String {
    let (game, lineup) = (sheet.game_on(board), sheet.lineup_on(board));
    match game.outcome() {
        _ if board.is_none() => "Draw a board: two lines down, two across.".to_owned(),
        Outcome::Playing => format!("Player {}'s move:", lineup.player_of(game.mover()).number()),
        Outcome::Won { mark, .. } => format!("Player {} won!", lineup.player_of(mark).number()),
        Outcome::Tie => "Game tied!".to_owned(),
    }
}

/// What it takes to win.
pub fn rule(rules: Rules) -> String {
    match rules {
        Rules::Ultimate => "3 small boards in a row win".to_owned(),
        _ => format!("{} in a row wins", rules.run()),
    }
}

/// Why the next mark must go in this small board.
pub fn rule_of_ultimate(small: usize) -> String {
    format!("That mark is in a {0} square, so the next goes in the {0} board.", PLACES[small])
}

/// The window's title, and a picture's.
pub fn title(sheet: &Sheet) -> String {
    format!("Ink Tac Toe - {}", status(sheet))
}

/// Words the referee's advice for the players of the game that it is about.
pub fn advice(remark: &Remark) -> String {
    let (game, mover) = (remark.game, remark.game.mover());
    match &remark.advice {
        Advice::NotALine => {
            "That line is not straight enough. First draw a board: four straight lines.".to_owned()
        }
        Advice::BoardFirst => {
            "The board comes first. Trace the four faint lines, or draw your own.".to_owned()
        }
        Advice::LinesMissing(count) => format!("A board takes four lines. {} to go.", in_letters(*count)),
        Advice::NoBoardYet(reason @ Reason::TooManyLines) => reason.to_string(),
        Advice::NoBoardYet(reason) => format!("No board yet. {reason}"),
        Advice::NoMark(Some(reason)) => unread(*reason, game),
        Advice::NoMark(None) => try_again("That is neither an X nor an O.", game),
        Advice::TooLarge => try_again("That is too big for one square.", game),
        Advice::Occupied => format!("That square is taken. Put your {mover} in an empty one."),
        Advice::OnLatestMark => {
            "That square is taken. To take its mark back, scribble it out or undo.".to_owned()
        }
        Advice::OnlyLatestMark => "Only the latest move can be taken back. Undo goes further.".to_owned(),
        Advice::WrongTurn => {
            format!(
                "It is {mover}'s turn. Player {}, draw an {mover}.",
                remark.lineup.player_of(mover).number()
            )
        }
        Advice::WrongBoard => match game.named_small_board() {
            Some(small) => {
                format!("The last mark sends you to the {} board. Draw your {mover} there.", PLACES[small])
            }
            None => format!("That small board is finished. Draw your {mover} in one that is lit."),
        },
        Advice::OffBoard => format!("That is off the board. Draw {} inside a square.", wanted(game)),
        Advice::GameOver => "The game is over. Draw a new board, or press New game.".to_owned(),
        Advice::PlayElsewhere => "That game is over. Play on a board that is still open.".to_owned(),
        Advice::MarkToBegin => "To play on this small board, draw a mark in it.".to_owned(),
        Advice::Done(deed) => match deed {
            Deed::CountedLate => format!("You played on, so the unclear mark before counts as an {mover}."),
            Deed::TookBack => "The last move is taken back.".to_owned(),
            Deed::Replaced => "This board replaces the finished game, which still counts.".to_owned(),
            Deed::Withdrew => "That looks like writing, so it is no move.".to_owned(),
            Deed::ReadMark => format!("That was hard to read, and counts as an {}.", mover.other()),
            Deed::ReadBoard => {
                format!("This board has {} rows and {} columns.", game.size().rows(), game.size().columns())
            }
        },
        Advice::Words(words) => words.clone(),
    }
}

fn unread(reason: Reason, game: Game) -> String {
    let may_be = |mark| game.due().is_none_or(|due| due == mark);
    match reason {
        Reason::LoopTooOpen if may_be(Mark::O) => format!("{reason} Join the ends to make an O."),
        Reason::LoneLine if may_be(Mark::X) => format!("{reason} Cross two lines to make an X."),
        Reason::LoopTooOpen | Reason::LoopTooFlat | Reason::LoopNotRound | Reason::LoopHasTail
            if !may_be(Mark::O) =>
        {
            try_again("That doesn't look like an X.", game)
        }
        _ => try_again(reason, game),
    }
}

fn try_again(fault: impl Display, game: Game) -> String {
    format!("{fault} Draw {} in an empty square.", wanted(game))
}

fn wanted(game: Game) -> String {
    game.due().map_or("an O or an X".to_owned(), |due| format!("an {due}"))
}

fn in_letters(count: usize) -> &'static str {
    match count {
        ..=1 => "One",
        2 => "Two",
        3 => "Three",
        _ => "Four",
    }
}
