//! Ink on a finished board: the next board, the winner's own line, a late mark, or a note.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::letters::{self, GAP_ON_A_BOARD};
use super::places::Spot;
use super::{Call, boards, latest_mark, reading, waiting_lines, winners_line};
use crate::ink::{Ink, Stroke};
use crate::sheet::{Refusal, Sheet, Verdict, wait_ends};

/// The sizes of a mark that was meant for a cell, in cells. Others are letters, or rings round the winner.
const CELL_SIZED: RangeInclusive<f64> = 0.3..=1.25;

/// The largest scribble that keeps to one mark, in cells.
const LARGEST_TAKE_BACK: f64 = 1.5;

pub(super) fn rule(spot: Spot<'_>, stroke: &Rc<Stroke>) -> Call {
    let sheet = spot.sheet;
    let waiting = waiting_lines::waiting_near(sheet, stroke);
    let new_board = waiting.as_deref().and_then(|lines| boards::completed(sheet, lines, stroke));
    let call = new_board
        .or_else(|| strike(spot, stroke))
        .or_else(|| take_back(spot, stroke))
        .or_else(|| late_mark(spot, stroke))
        .or_else(|| first_letter(sheet, stroke))
        .or_else(|| touch_up(spot, stroke));
    call.unwrap_or_else(|| waiting_lines::line_or_note(sheet, waiting.as_deref(), stroke))
}

fn strike(spot: Spot<'_>, stroke: &Stroke) -> Option<Call> {
    let is_strike =
        spot.sheet.in_play() == Some(spot.number) && winners_line::strikes_through(spot.board, stroke);
    is_strike.then(|| Call::on_one(stroke, Verdict::Strike))
}

fn take_back(spot: Spot<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    let keeps_to_it = latest_mark::is_in(spot) && stroke.extent() <= LARGEST_TAKE_BACK * spot.cell_size();
    keeps_to_it.then(|| latest_mark::scribble(spot, stroke))?
}

/// A mark that comes after the end. Two lines that are refused so still wait to be part of the next board.
fn late_mark(spot: Spot<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    let found = reading::clear_mark(spot.sheet, stroke, spot.cell_size(), GAP_ON_A_BOARD)?;
    let is_cell_sized = CELL_SIZED.contains(&(found.ink.extent() / spot.cell_size()));
    is_cell_sized.then(|| Call::on(&found.ink, spot.play(found.mark)))
}

/// A mark that was just refused was the first letter of a word, if other writing follows beside it. The
/// stroke stays unread, and is ruled on next.
fn first_letter(sheet: &Sheet, stroke: &Stroke) -> Option<Call> {
    let refused = sheet.pending().refused.as_ref().filter(|refused| refused.kind == Refusal::GameOver)?;
    let is_next_letter = Some(stroke.start()) < wait_ends(&refused.ink)
        && letters::beside(&refused.ink, GAP_ON_A_BOARD)(stroke);
    is_next_letter.then(|| Call::on(&refused.ink, Verdict::Note))
}

/// A straight stroke is never a touch-up here, since it must wait as a line.
fn touch_up(spot: Spot<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    let may_be = latest_mark::is_in(spot) && stroke.shape().as_line().is_none();
    let cell = may_be.then(|| latest_mark::touched_up(spot.sheet, std::slice::from_ref(stroke)))??;
    Some(Call::on_one(stroke, Verdict::TouchUp { cell }))
}
