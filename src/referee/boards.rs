//! Ink that is to become a board.

use std::rc::Rc;

use ink_recognizer::{Board, Reading, Reason, read_board, read_mark};

use super::{Call, followed_by, messages, mistakes, picked};
use crate::ink::{Ink, Stroke, on_page};
use crate::session::{Loose, Refusal, Verdict};

/// The most that a pen's tap slides, in page units. With no board yet, only the page gives it a size.
const DOT: f64 = 5.0;

/// Rules on a stroke before any board exists.
pub(super) fn first_board(loose: &Loose, stroke: &Rc<Stroke>) -> Call {
    toward_board(loose, stroke).unwrap_or_else(|reason| {
        let message = match read_mark(&[stroke.shape()], None) {
            Reading::Whole { .. } if reason != Reason::OnlyADot => messages::BOARD_FIRST.to_owned(),
            _ => messages::not_a_board(reason, loose.lines.len()),
        };
        mistakes::refuse_unreadable(loose, std::slice::from_ref(stroke), Refusal::NotABoard, message)
    })
}

/// Reads a stroke with the lines that are waiting: it completes a board, waits too, or is no line.
pub(super) fn toward_board(loose: &Loose, stroke: &Rc<Stroke>) -> Result<Call, Reason> {
    if stroke.bounds().size().max_side() < DOT {
        return Err(Reason::OnlyADot);
    }
    let ink = followed_by(&loose.lines, stroke);
    let line = |hint: Option<String>| Call::on_one(stroke, Verdict::Line { hint });
    match read_board(&ink.shapes()) {
        Reading::Whole { shape, strokes } => Ok(match rounded(&shape) {
            Some(board) => Call::on(&picked(&ink, &strokes), Verdict::Board(Box::new(board))),
            None => line(Some(messages::BOARD_TOO_SMALL.to_owned())),
        }),
        Reading::Partial(Reason::TooFewLines) => Ok(line(None)),
        Reading::Partial(reason) => Ok(line(Some(messages::no_board_yet(reason)))),
        Reading::Refused(reason) => Err(reason),
    }
}

/// An amended board as a recording stores it, or the board as it was if rounding spoils it.
pub(super) fn as_stored(amended: &Board, before: &Board) -> Box<Board> {
    Box::new(rounded(amended).unwrap_or_else(|| before.clone()))
}

/// The board as a recording stores it, so that a replay finds the very same cells.
fn rounded(board: &Board) -> Option<Board> {
    Board::new(board.corners().map(on_page), board.ends().map(on_page))
}
