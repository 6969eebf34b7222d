//! Ink on a finished board: the next board, the winner's own line, a late mark, or a note.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::call::Call;
use super::letters::{self, GAP_ON_A_BOARD};
use super::places::BoardCell;
use super::{boards, latest_mark, reading, waiting_lines, winners_line};
use crate::ink::{Ink, Ms, Stroke};
use crate::sheet::{Refusal, Sheet, Verdict};

/// The sizes of a mark that was meant for a cell, in cells. Others are letters, or rings round the winner.
const CELL_SIZED: RangeInclusive<f64> = 0.3..=1.25;

/// The largest scribble that keeps to one mark, in cells.
const LARGEST_TAKE_BACK: f64 = 1.5;

/// The longest pause between two letters of a word.
const NEXT_LETTER: Ms = 3000;

pub(super) fn rule(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Call {
    let sheet = place.sheet;
    let waiting = waiting_lines::waiting_near(sheet, stroke);
    let new_board = waiting.as_deref().and_then(|lines| boards::completed(sheet, lines, stroke));
    let call = new_board
        .or_else(|| strike(place, stroke))
        .or_else(|| take_back(place, stroke))
        .or_else(|| late_mark(place, stroke))
        .or_else(|| first_letter(sheet, stroke))
        .or_else(|| touch_up(place, stroke));
    call.unwrap_or_else(|| waiting_lines::line_or_note(sheet, waiting.as_deref(), stroke))
}

fn strike(place: BoardCell<'_>, stroke: &Stroke) -> Option<Call> {
    let is_strike =
        place.sheet.in_play() == Some(place.number) && winners_line::strikes_through(place.round, stroke);
    is_strike.then(|| Call::on_one(stroke, Verdict::Strike))
}

fn take_back(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    let keeps_to_it = latest_mark::is_in(place) && stroke.extent() <= LARGEST_TAKE_BACK * place.cell_size();
    keeps_to_it.then(|| latest_mark::scribble(place, stroke))?
}

/// A mark that comes after the end. Two lines that are refused so still wait to be part of the next board.
fn late_mark(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    let found = reading::clear_mark(place.sheet, stroke, place.cell_size(), GAP_ON_A_BOARD)?;
    let is_cell_sized = CELL_SIZED.contains(&(found.ink.extent() / place.cell_size()));
    is_cell_sized.then(|| Call::on(&found.ink, place.play(found.mark)))
}

/// A mark that was just refused was the first letter of a word, if other writing follows beside it. The
/// stroke stays unread, and is ruled on next.
fn first_letter(sheet: &Sheet, stroke: &Stroke) -> Option<Call> {
    let refused = sheet.unsettled(stroke.hand).refusals().pop().filter(|it| it.kind == Refusal::GameOver)?;
    let is_next_letter =
        stroke.start() < refused.at + NEXT_LETTER && letters::beside(&refused.ink, GAP_ON_A_BOARD)(stroke);
    is_next_letter.then(|| Call::on(&refused.ink, Verdict::Note))
}

/// A straight stroke is never a touch-up here, since it must wait as a line.
fn touch_up(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    let may_be = latest_mark::is_in(place) && stroke.shape().as_line().is_none();
    let cell = may_be.then(|| latest_mark::touched_up(place.sheet, std::slice::from_ref(stroke)))??;
    Some(Call::on_one(stroke, Verdict::TouchUp { cell }))
}
