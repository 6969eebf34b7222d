//! Ink in a cell of a board that takes moves: a mark, part of one, or a mistake.

use std::rc::Rc;

use super::call::{Call, followed_by};
use super::places::{self, BoardCell};
use super::reading::{self, Found, FoundMark, MOST_PARTS};
use super::{latest_mark, mistakes, playing_on};
use crate::ink::{Hand, Ink, Stroke};
use crate::sheet::{Advice, InkState, Refusal, Sheet, Verdict};

/// The largest speck beside a mark, as a share of that mark.
const SPECK: f64 = 0.25;

pub(super) fn rule(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Call {
    let sheet = place.sheet;
    let part = &sheet.unsettled(stroke.hand).part();
    let waits_elsewhere = !part.is_empty() && !place.holds(part.centre());
    if let Some(call) = latest_mark::scribble(place, stroke) {
        return if waits_elsewhere { end_wait(sheet, stroke.hand) } else { call };
    }
    let found = read(place, stroke);
    // The strokes of a mark that spills over a line may have their centres in different cells.
    if waits_elsewhere && !matches!(&found, Found::Mark(found) if completes(found, part)) {
        return end_wait(sheet, stroke.hand);
    }
    let so_far = followed_by(part, stroke);
    match found {
        Found::Mark(found) => play(sheet, &with_specks(found, part)),
        Found::Part(reason) if part.len() < MOST_PARTS => {
            let is_touch_up = latest_mark::touched_up(sheet, &so_far).is_some();
            let hint = (!is_touch_up).then(|| advice_on(sheet, &so_far, Advice::NoMark(Some(reason))));
            Call::on_one(stroke, Verdict::Part { hint, on: place.other_game() })
        }
        Found::Part(reason) => no_mark(sheet, &so_far, Advice::NoMark(Some(reason))),
        Found::Nothing(advice) => no_mark(sheet, &so_far, advice),
    }
}

/// The mark that a stroke in the margin completes, where the rest of it waits in an outer cell.
pub(super) fn completed_from_margin(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let part = &Some(sheet.unsettled(stroke.hand).part()).filter(|part| !part.is_empty())?;
    let found = read(places::open_at(sheet, part.centre())?, stroke).mark()?;
    completes(&found, part).then(|| play(sheet, &found))
}

/// Rules on the waiting part of a mark as it stands.
pub(super) fn end_wait(sheet: &Sheet, hand: Hand) -> Call {
    let hint = sheet.remarks(hand).find(|remark| remark.ink_state() == Some(InkState::Part));
    no_mark(sheet, &sheet.unsettled(hand).part(), hint.map_or(Advice::NoMark(None), |it| it.advice.clone()))
}

/// Reads a stroke with the ink that it may complete. The mark that is due gets the benefit of the
/// doubt, and so does the other one if it would answer ink that went unread.
fn read(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Found {
    let unsettled = place.sheet.unsettled(stroke.hand);
    let refused = unsettled.refusals().pop().filter(|refused| {
        refused.kind == Refusal::Unrecognized
            && refused.is_fading(stroke.start())
            && mistakes::is_near(refused.ink.bounds(), stroke.bounds())
    });
    let unread = refused.into_iter().flat_map(|refused| refused.ink).chain(unsettled.part());
    let earlier: Vec<_> = unread.chain(reading::note_before(place.sheet, stroke)).collect();
    let due = match playing_on::may_answer(place, stroke.hand) {
        true => ink_recognizer::Due::Either,
        false => reading::due_in(place.game()),
    };
    reading::read(&followed_by(&earlier, stroke), due, place.cell_size())
}

/// A mark with the waiting specks that the pen left as it came down. They are no mistake, so they stay.
fn with_specks(mut found: FoundMark, part: &[Rc<Stroke>]) -> FoundMark {
    let is_speck = |stroke: &&Rc<Stroke>| {
        stroke.extent() < SPECK * found.ink.extent() && !found.ink.ids().contains(&stroke.id)
    };
    found.ink = part.iter().filter(is_speck).chain(&found.ink).cloned().collect();
    found
}

fn completes(found: &FoundMark, part: &[Rc<Stroke>]) -> bool {
    found.ink.iter().any(|stroke| part.ids().contains(&stroke.id))
}

fn play(sheet: &Sheet, found: &FoundMark) -> Call {
    match places::open_at(sheet, found.centre) {
        Some(place) => playing_on::late_move(place, found)
            .unwrap_or_else(|| Call::on(&found.ink, place.play(found.mark))),
        None => Call::on(&found.ink, Verdict::Lone),
    }
}

fn no_mark(sheet: &Sheet, ink: &[Rc<Stroke>], about_shape: Advice) -> Call {
    match latest_mark::touched_up(sheet, ink) {
        Some(cell) => Call::on(ink, Verdict::TouchUp { cell }),
        None => {
            mistakes::refuse_unreadable(sheet, ink, Refusal::Unrecognized, advice_on(sheet, ink, about_shape))
        }
    }
}

/// What to say of ink that is no mark. In a filled cell its shape is beside the point.
fn advice_on(sheet: &Sheet, ink: &[Rc<Stroke>], about_shape: Advice) -> Advice {
    match places::open_at(sheet, ink.centre()) {
        Some(place) if latest_mark::is_in(place) => Advice::OnLatestMark,
        Some(place) if !place.is_free() => Advice::Occupied,
        _ => about_shape,
    }
}
