//! Ink between the lines of a board that takes moves: a mark, part of one, writing, or a mistake.

use std::rc::Rc;

use ink_recognizer::Due;

use super::call::{Call, followed_by};
use super::places::{self, BoardCell};
use super::reading::{self, Found, FoundMark, MOST_PARTS};
use super::{latest_mark, mistakes, playing_on, writing};
use crate::ink::{Hand, Ink, Ms, SheetTime, Stroke};
use crate::sheet::{Advice, InkState, Refusal, Sheet, Unsettled, Verdict};

/// How long part of a mark waits for the rest, from its last lift.
const PART_WAITS: Ms = 3000;

/// The largest speck beside a mark, as a share of that mark.
const SPECK: f64 = 0.25;

/// How many of a sheet's latest strokes are looked at for writing in a board.
const LOOKED_AT: usize = 256;

pub(super) fn rule(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Call {
    let (sheet, found) = (place.sheet, read(place, stroke));
    let mark = if let Found::Mark(mark) = &found { Some(mark) } else { None };
    if let Some(call) = latest_mark::first_bow(sheet, stroke).or_else(|| writing::rule(sheet, stroke, mark)) {
        return call;
    }
    let part = &sheet.unsettled(stroke.hand).part();
    // The strokes of a mark that spills over a line may have their centres in different cells.
    if !part.is_empty() && !place.holds(part.centre()) && !mark.is_some_and(|mark| mark.completes(part)) {
        return end_wait(sheet, stroke.hand);
    }
    if let Some(call) = latest_mark::scribble(place, stroke) {
        return call;
    }
    let so_far = followed_by(part, stroke);
    match found {
        Found::Mark(found) => match places::open_at(sheet, found.centre) {
            Some(place) if place.is_between_lines => play(place, &with_specks(found, part)),
            _ => Call::on(&found.ink, Verdict::Lone),
        },
        Found::Part(reason) if part.len() < MOST_PARTS => {
            let is_touch_up = latest_mark::touched_up(sheet, &so_far).is_some();
            let hint = (!is_touch_up).then(|| advice_on(sheet, &so_far, Advice::NoMark(Some(reason))));
            Call::on_one(stroke, Verdict::Part { hint, on: place.other_game() })
        }
        Found::Part(reason) => no_mark(sheet, &so_far, Advice::NoMark(Some(reason))),
        Found::Nothing(advice) => no_mark(sheet, &so_far, advice),
    }
}

/// When a hand's part of a mark will be ruled on as it stands.
pub(super) fn wait_ends(unsettled: Unsettled<'_>) -> Option<SheetTime> {
    unsettled.part().last().map(|last| last.end() + PART_WAITS)
}

/// Rules on the waiting part of a mark as it stands.
pub(super) fn end_wait(sheet: &Sheet, hand: Hand) -> Call {
    let hint = sheet.remarks(hand).find(|remark| remark.ink_state() == Some(InkState::Part));
    no_mark(sheet, &sheet.unsettled(hand).part(), hint.map_or(Advice::NoMark(None), |it| it.advice.clone()))
}

/// Reads a stroke with the ink that it may complete.
pub(super) fn read(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Found {
    let unsettled = place.sheet.unsettled(stroke.hand);
    let refused = unsettled.refusals().pop().filter(|refused| {
        refused.kind == Refusal::Unrecognized
            && refused.is_fading(stroke.start())
            && mistakes::is_near(refused.ink.bounds(), stroke.bounds())
    });
    let unread = refused.into_iter().flat_map(|refused| refused.ink).chain(unsettled.part());
    let mut earlier = Vec::from_iter(unread.chain(reading::notes_before(place.sheet, stroke)));
    earlier.sort_by_key(|other| other.start());
    reading::read(&followed_by(&earlier, stroke), due_at(place, stroke.hand), place.cell_size())
}

/// The mark that is due gets the benefit of the doubt, and so does the other one if it would answer ink
/// that went unread.
pub(super) fn due_at(place: BoardCell<'_>, hand: Hand) -> Due {
    if playing_on::may_answer(place, hand) { Due::Either } else { reading::due_in(place.game()) }
}

/// The move of a whole mark, its refusal, or the late move that it answers.
pub(super) fn play(place: BoardCell<'_>, found: &FoundMark) -> Call {
    playing_on::late_move(place, found).unwrap_or_else(|| {
        let verdict = place.play(found.mark);
        let is_unsure = found.is_unsure && matches!(verdict, Verdict::Move { .. });
        Call { is_unsure, ..Call::on(&found.ink, verdict) }
    })
}

/// A mark with the waiting specks that the pen left as it came down. They are no mistake, so they stay.
fn with_specks(mut found: FoundMark, part: &[Rc<Stroke>]) -> FoundMark {
    let is_speck = |stroke: &&Rc<Stroke>| {
        stroke.extent() < SPECK * found.ink.extent() && !found.ink.ids().contains(&stroke.id)
    };
    found.ink = part.iter().filter(is_speck).chain(&found.ink).cloned().collect();
    found
}

fn no_mark(sheet: &Sheet, ink: &[Rc<Stroke>], about_shape: Advice) -> Call {
    match latest_mark::touched_up(sheet, ink) {
        Some(cell) => Call::on(ink, Verdict::TouchUp { cell }),
        None if places::open_at(sheet, ink.centre()).is_some_and(is_a_table) => Call::on(ink, Verdict::Note),
        None => {
            mistakes::refuse_unreadable(sheet, ink, Refusal::Unrecognized, advice_on(sheet, ink, about_shape))
        }
    }
}

/// Whether a board has been written in and never played on, as a table for the score has.
fn is_a_table(place: BoardCell<'_>) -> bool {
    let is_written_in_it = |(note, state): &(Rc<Stroke>, InkState)| {
        *state == InkState::Note
            && note.start() > place.round.at
            && place.round.board.cells_past_ends(note.bounds().center()) <= 0.0
    };
    place.round.may_grow() && place.sheet.strokes().iter().rev().take(LOOKED_AT).any(is_written_in_it)
}

/// What to say of ink that is no mark. In a filled cell its shape is beside the point.
fn advice_on(sheet: &Sheet, ink: &[Rc<Stroke>], about_shape: Advice) -> Advice {
    match places::open_at(sheet, ink.centre()) {
        Some(place) if latest_mark::is_in(place) => Advice::OnLatestMark,
        Some(place) if !place.is_free() => Advice::Occupied,
        _ => about_shape,
    }
}
