//! Ink in a free cell that went unread, but that the players took for a move.

use std::rc::Rc;

use ink_recognizer::{is_nearly, may_be_meant_as, nearest_mark};

use super::call::Call;
use super::places::{self, BoardCell};
use super::reading::{FoundMark, SMALLEST_MARK, as_played, as_recognized};
use crate::ink::{Hand, Ink, SheetTime, Stroke};
use crate::sheet::{By, Refusal, Ruling, Sheet, Verdict};

/// The smallest unread ink that the other player's answer makes a move, in cells.
const SMALLEST_ANSWERED: f64 = 0.25;

/// Unread ink under this share of the size of the unread ink before it is a speck, and doesn't take
/// that drawing's place as what may still be counted.
const SPECK: f64 = 0.3;

/// The ruling that "Count it anyway" would give, while the refusal of unread ink shows.
pub fn countable(sheet: &Sheet, hand: Hand, now: SheetTime) -> Option<Ruling> {
    sheet
        .unsettled(hand)
        .refusals()
        .pop()
        .filter(|it| it.kind == Refusal::Unrecognized && it.is_fading(now))?;
    let (place, ink) = misread(sheet, hand, SMALLEST_MARK).filter(|_| !sheet.is_computers_turn())?;
    let nearer = nearest_mark(&ink.shapes()).filter(|_| place.game().due().is_none());
    let verdict = place.play(nearer.map_or(place.mover(), as_played));
    matches!(verdict, Verdict::Move { board, mark, .. } if sheet.may_play(hand, Some(board), mark))
        .then(|| Call { by: By::Overrule, ..Call::on(&ink, verdict) }.given(hand, now))
}

/// Whether a mark drawn here could be the other player's answer to unread ink.
pub(super) fn may_answer(place: BoardCell<'_>, hand: Hand) -> bool {
    answerable_from(place, hand).is_some()
}

/// Counts the unread ink as a move, if this mark is the other player's answer to it.
pub(super) fn late_move(place: BoardCell<'_>, answer: &FoundMark) -> Option<Call> {
    let (earlier, ink) = answerable_from(place, answer.ink[0].hand)?;
    let mark = answer.mark.other();
    // On a first move, the same player may be trying again elsewhere.
    let is_like = if place.game().due().is_some() { may_be_meant_as } else { is_nearly };
    let was_that_mark = is_like(&ink.shapes(), as_recognized(mark));
    // Nobody answers a move that ended the game.
    let both_fit =
        place.game().after(mark, earlier.cell).and_then(|game| game.after(answer.mark, place.cell)).is_ok();
    let is_apart = !answer.ink.iter().any(|stroke| ink.ids().contains(&stroke.id));
    (was_that_mark && both_fit && is_apart).then(|| Call {
        by: By::PlayingOn,
        ..Call::on(&ink, Verdict::Move { board: place.number, mark, cell: earlier.cell })
    })
}

/// The unread ink that a mark in this cell could answer. It takes one hand that plays for both.
fn answerable_from(place: BoardCell<'_>, hand: Hand) -> Option<(BoardCell<'_>, Vec<Rc<Stroke>>)> {
    let plays_both = !place.sheet.players().opponent.is_computer() && place.sheet.seating().is_empty();
    misread(place.sheet, hand, SMALLEST_ANSWERED).filter(|(earlier, _)| {
        plays_both && place.is_free() && earlier.number == place.number && earlier.cell != place.cell
    })
}

/// The latest unread ink since the last move, if it is in a free cell and so many cells across.
fn misread(sheet: &Sheet, hand: Hand, smallest: f64) -> Option<(BoardCell<'_>, Vec<Rc<Stroke>>)> {
    let unread = sheet.unsettled(hand).refusals().into_iter().filter(|it| it.kind == Refusal::Unrecognized);
    let drawings = unread.map(|refused| refused.ink);
    let ink =
        drawings.reduce(|kept, next| if next.extent() < SPECK * kept.extent() { kept } else { next })?;
    let place = places::open_at(sheet, ink.centre())?;
    (place.is_free() && ink.extent() >= smallest * place.cell_size()).then_some((place, ink))
}
