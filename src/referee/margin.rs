//! Ink that is between no board's lines: the lines of the next one, a mark that may yet play, or a note.

use std::rc::Rc;

use ink_recognizer::Due;

use super::call::Call;
use super::reading::FoundMark;
use super::{boards, cells, faint_board, latest_mark, mistakes, places, reading, waiting_lines, writing};
use crate::ink::{Ink, PAGE_SIDE, Stroke};
use crate::sheet::{Advice, Refusal, Sheet, Verdict};

/// On a sheet with no board, ink up to this size is writing, and anything larger a try at a board.
const LARGEST_WRITING: f64 = PAGE_SIDE / 3.0;

/// How far past the ends of a board's lines a mark was still meant for it, in cells.
const NEAR_MISS: f64 = 1.0;

pub(super) fn rule(sheet: &Sheet, stroke: &Rc<Stroke>) -> Call {
    let waiting = waiting_lines::waiting_near(sheet, stroke);
    let line_or_note = || waiting_lines::line_or_note(sheet, waiting.as_deref(), stroke);
    let mark = mark_completed_by(sheet, stroke);
    let new_board = waiting.as_deref().and_then(|lines| boards::completed(sheet, lines, stroke));
    if let Some(call) = new_board.or_else(|| boards::begun_by(sheet, mark.as_ref()?)) {
        return call;
    }
    match writing::rule(sheet, stroke, mark.as_ref()) {
        // Two lines of a board look just like two bars of a tally, so a stroke that is all the news still waits.
        Some(call) if call.strokes.len() == 1 && call.withdraws.is_empty() => line_or_note(),
        Some(call) => call,
        None => mark
            .and_then(|mark| rule_on_mark(sheet, &mark))
            .or_else(|| latest_mark::scratched_out(sheet, stroke))
            .or_else(|| not_a_board(sheet, stroke))
            .unwrap_or_else(line_or_note),
    }
}

/// In an outer cell, or with the rest of it waiting in one, the mark that is due gets the benefit of the doubt.
fn mark_completed_by(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<FoundMark> {
    let part = sheet.unsettled(stroke.hand).part();
    let read_at = |point| cells::read(places::open_at(sheet, point)?, stroke).mark();
    read_at(stroke.shape().centre_of_mass())
        .or_else(|| {
            (!part.is_empty()).then(|| read_at(part.centre()))?.filter(|found| found.completes(&part))
        })
        .or_else(|| reading::clear_mark(sheet, stroke))
}

fn rule_on_mark(sheet: &Sheet, found: &FoundMark) -> Option<Call> {
    match places::open_at(sheet, found.centre) {
        Some(place) if boards::is_dwarfed(place.round, &found.ink[0]) => None,
        Some(place) if place.is_between_lines => Some(cells::play(place, found)),
        _ if found.is_plus() => None,
        Some(place) => found.fits(place.cell_size()).then(|| Call::on(&found.ink, Verdict::Lone)),
        None => faint_board::rule(sheet, found).or_else(|| beside_board(sheet, found)),
    }
}

/// The mover's own mark, just off the board in play.
fn beside_board(sheet: &Sheet, found: &FoundMark) -> Option<Call> {
    let round = sheet.round().filter(|round| round.is_open() && found.fits(round.board.cell_size()))?;
    let is_movers = round.game().due().is_none_or(|due| due == found.mark);
    let is_near = round.board.cells_past_ends(found.centre) <= NEAR_MISS;
    (is_movers && is_near).then(|| Call::on(&found.ink, Verdict::Lone))
}

fn not_a_board(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let is_a_try = sheet.rounds().is_empty() && stroke.extent() > LARGEST_WRITING;
    (is_a_try && !stroke.shape().may_be_of_a_board()).then(|| {
        let ink = std::slice::from_ref(stroke);
        let is_mark = reading::read(ink, Due::Neither, stroke.extent()).mark().is_some();
        let advice = if is_mark { Advice::BoardFirst } else { Advice::NotALine };
        mistakes::refuse_unreadable(sheet, ink, Refusal::NotABoard, advice)
    })
}
