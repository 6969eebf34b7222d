//! Ink in a free cell that went unread, but that the players took for a move.

use std::rc::Rc;

use ink_recognizer::is_nearly;

use super::Call;
use super::places::{self, Spot};
use super::reading::{FoundMark, SMALLEST_MARK, as_recognized};
use crate::game::Opponent;
use crate::ink::{Ink, Ms, Stroke};
use crate::sheet::{By, Refusal, Ruling, Sheet, Verdict};

/// The smallest unread ink that the other player's answer makes a move, in cells.
const SMALLEST_ANSWERED: f64 = 0.25;

/// The ruling that "Count it anyway" would give, while the refusal of unread ink shows.
pub fn countable(sheet: &Sheet, now: Ms) -> Option<Ruling> {
    sheet.pending().showing(now).filter(|refused| refused.kind == Refusal::Unrecognized)?;
    let (spot, ink) = misread(sheet, SMALLEST_MARK).filter(|_| !sheet.is_computers_turn())?;
    Some(Ruling { at: now, by: By::Overrule, strokes: ink.ids(), verdict: spot.play(spot.game().mover()) })
}

/// Whether a mark drawn here could be the other player's answer to unread ink.
pub(super) fn may_answer(spot: Spot<'_>) -> bool {
    answerable_from(spot).is_some()
}

/// Counts the unread ink as a move, if this mark is the other player's answer to it.
pub(super) fn late_move(spot: Spot<'_>, answer: &FoundMark) -> Option<Call> {
    let (earlier, ink) = answerable_from(spot)?;
    let mark = answer.mark.other();
    // On a first move, the same player may be trying again elsewhere.
    let was_that_mark = spot.game().due().is_some() || is_nearly(&ink.shapes(), as_recognized(mark));
    // Nobody answers a move that ended the game.
    let both_fit =
        spot.game().after(mark, earlier.cell).and_then(|game| game.after(answer.mark, spot.cell)).is_ok();
    let is_apart = !answer.ink.iter().any(|stroke| ink.ids().contains(&stroke.id));
    (was_that_mark && both_fit && is_apart).then(|| Call {
        by: By::PlayingOn,
        strokes: ink.ids(),
        verdict: Verdict::Move { board: spot.number, mark, cell: earlier.cell },
    })
}

/// The unread ink that a mark in this cell could answer. The computer never plays on.
fn answerable_from(spot: Spot<'_>) -> Option<(Spot<'_>, &[Rc<Stroke>])> {
    let is_between_people = spot.sheet.players().opponent == Opponent::Human;
    misread(spot.sheet, SMALLEST_ANSWERED).filter(|(earlier, _)| {
        is_between_people && spot.is_free() && earlier.number == spot.number && earlier.cell != spot.cell
    })
}

/// The latest unread ink since the last move, if it is in a free cell and so many cells across.
fn misread(sheet: &Sheet, smallest: f64) -> Option<(Spot<'_>, &[Rc<Stroke>])> {
    let ink = Some(sheet.pending().misread.as_slice()).filter(|ink| !ink.is_empty())?;
    let spot = places::open_at(sheet, ink.centre())?;
    (spot.is_free() && ink.extent() >= smallest * spot.cell_size()).then_some((spot, ink))
}
