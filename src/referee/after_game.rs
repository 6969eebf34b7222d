//! Ink on a finished board: the next board, the winner's own line, a late mark, or a note.

use std::rc::Rc;

use super::call::Call;
use super::places::BoardCell;
use super::reading::FoundMark;
use super::{boards, claims, latest_mark, reading, waiting_lines, winners_line, writing};
use crate::ink::{Ink, Stroke};
use crate::sheet::Verdict;

/// The smallest mark that was meant for a cell, in cells. Smaller ones are letters.
const SMALLEST_LATE_MARK: f64 = 0.3;

pub(super) fn rule(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Call {
    let sheet = place.sheet;
    let waiting = waiting_lines::waiting_near(sheet, stroke);
    let line_or_note = || waiting_lines::line_or_note(sheet, waiting.as_deref(), stroke);
    let new_board = waiting.as_deref().and_then(|lines| boards::completed(sheet, lines, stroke));
    let of_the_game = || strike(place, stroke).or_else(|| latest_mark::scratched_out(sheet, stroke));
    if let Some(call) = new_board.or_else(of_the_game).or_else(|| claims::rule(place, stroke)) {
        return call;
    }
    let mark = reading::clear_mark(sheet, stroke);
    if let Some(call) = mark.as_ref().and_then(|mark| boards::begun_by(sheet, mark)) {
        return call;
    }
    match writing::rule(sheet, stroke, mark.as_ref()) {
        Some(call) if call.strokes.len() == 1 => line_or_note(),
        Some(call) => call,
        None => mark
            .and_then(|mark| late_mark(place, &mark))
            .or_else(|| touch_up(place, stroke))
            .unwrap_or_else(line_or_note),
    }
}

fn strike(place: BoardCell<'_>, stroke: &Stroke) -> Option<Call> {
    let is_strike =
        place.sheet.in_play() == Some(place.number) && winners_line::strikes_through(place.round, stroke);
    is_strike.then(|| Call::on_one(stroke, Verdict::Strike))
}

/// A mark that comes after the end. Two lines that are refused so still wait to be part of the next board.
fn late_mark(place: BoardCell<'_>, found: &FoundMark) -> Option<Call> {
    let is_cell_sized =
        found.fits(place.cell_size()) && found.ink.extent() >= SMALLEST_LATE_MARK * place.cell_size();
    (is_cell_sized && !found.is_plus()).then(|| Call::on(&found.ink, place.play(found.mark)))
}

/// A straight stroke is never a touch-up here, since it must wait as a line.
fn touch_up(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    let may_be = latest_mark::is_in(place) && stroke.shape().as_line().is_none();
    let cell = may_be.then(|| latest_mark::touched_up(place.sheet, std::slice::from_ref(stroke)))??;
    Some(Call::on_one(stroke, Verdict::TouchUp { cell }))
}
