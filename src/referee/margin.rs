//! Ink that is on no board: the lines of the next one, or a note.

use std::rc::Rc;

use ink_recognizer::Due;

use super::call::Call;
use super::letters::{self, GAP_IN_THE_MARGIN};
use super::{boards, cells, faint_board, mistakes, reading, waiting_lines};
use crate::ink::{Hand, PAGE_SIDE, Stroke};
use crate::sheet::{Advice, Refusal, Sheet, Verdict};

/// On a sheet with no board, ink up to this size is writing, and anything larger a try at a board.
const LARGEST_WRITING: f64 = PAGE_SIDE / 3.0;

/// How far past the ends of a board's lines a mark was still meant for it, in cells.
const NEAR_MISS: f64 = 1.0;

pub(super) fn rule(sheet: &Sheet, stroke: &Rc<Stroke>) -> Call {
    let waiting = waiting_lines::waiting_near(sheet, stroke);
    let call = cells::completed_from_margin(sheet, stroke)
        .or_else(|| boards::completed(sheet, waiting.as_deref()?, stroke))
        .or_else(|| faint_board::rule(sheet, stroke))
        .or_else(|| not_a_board(sheet, stroke))
        .or_else(|| beside_board(sheet, stroke));
    call.unwrap_or_else(|| waiting_lines::line_or_note(sheet, waiting.as_deref(), stroke))
}

/// Rules on the mark beside the board, whose wait is over. With other ink next to it, it is a letter.
pub(super) fn end_wait(sheet: &Sheet, hand: Hand) -> Call {
    let unsettled = sheet.unsettled(hand);
    let ink = &unsettled.lone();
    let mut in_time =
        unsettled.unread().take(1).filter(|next| Some(next.start()) < unsettled.lone_wait_ends());
    let is_beside = letters::beside(ink, GAP_IN_THE_MARGIN);
    match letters::has_neighbour(sheet, ink, GAP_IN_THE_MARGIN) || in_time.any(|next| is_beside(next)) {
        true => Call::on(ink, Verdict::Note),
        false => {
            Call::on(ink, Verdict::Refused { kind: Refusal::OffBoard, advice: Advice::OffBoard, on: None })
        }
    }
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

/// The mover's own mark, alone and just off the board in play.
fn beside_board(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let round = sheet.round().filter(|round| round.is_open())?;
    let found = reading::clear_mark(sheet, stroke, round.board.cell_size(), GAP_IN_THE_MARGIN)?;
    let is_movers = round.game().due().is_none_or(|due| due == found.mark);
    let is_near = round.board.cells_past_ends(found.centre) <= NEAR_MISS;
    (is_movers && is_near).then(|| Call::on(&found.ink, Verdict::Lone))
}
