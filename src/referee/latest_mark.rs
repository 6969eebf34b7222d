//! Ink on the latest mark: a scribble takes it back, a touch-up joins it, and a second bow makes it an X.

use std::rc::Rc;

use ink_recognizer::{Due, Reading, Spacing, read_move, spacing};

use super::call::{Call, followed_by};
use super::mistakes;
use super::places::BoardCell;
use super::reading::{as_played, as_recognized};
use crate::game::{Cell, Mark};
use crate::ink::{Ink, Ms, Stroke};
use crate::sheet::{Advice, By, Move, Refusal, Sheet, Verdict};

/// The largest touch-up that need not retrace its mark, as a share of that mark.
const SMALL_TOUCH_UP: f64 = 0.5;

/// The largest scribble that keeps to one mark, in cells.
const LARGEST_TAKE_BACK: f64 = 1.5;

/// How soon after an X its writer may still be finishing it, unaware that it was read already.
const FOLLOW_THROUGH: Ms = 1500;

/// Whether the latest mark is in this cell.
pub(super) fn is_in(place: BoardCell<'_>) -> bool {
    place.sheet.in_play() == Some(place.number)
        && place.sheet.latest_moves().iter().any(|latest| latest.cell == place.cell)
}

/// Where other ink is a note, only a scribble that keeps to the latest mark takes it back.
pub(super) fn scratched_out(sheet: &Sheet, stroke: &Stroke) -> Option<Call> {
    let (board, centre) = (&sheet.round()?.board, stroke.shape().centre_of_mass());
    let is_on = |latest: &Rc<Move>| {
        board.cell_at(centre) == Some(latest.cell) && latest.ink.bounds().overlaps(stroke.bounds())
    };
    let keeps_to_it =
        stroke.extent() <= LARGEST_TAKE_BACK * board.cell_size() && sheet.latest_moves().iter().any(is_on);
    (keeps_to_it && stroke.shape().is_scratch()).then(|| Call::on_one(stroke, Verdict::TakeBack))
}

/// The ruling on a scribble over a mark. A short one will do for the latest, and only that is taken back.
pub(super) fn scribble(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    if is_in(place) {
        return stroke.shape().is_scratch().then(|| Call::on_one(stroke, Verdict::TakeBack));
    }
    (!place.is_free() && stroke.shape().is_scribble()).then(|| {
        let ink = followed_by(&place.sheet.unsettled(stroke.hand).part(), stroke);
        mistakes::refuse_unreadable(place.sheet, &ink, Refusal::Unrecognized, Advice::OnlyLatestMark)
    })
}

/// Withdraws an O that this stroke shows to have been the first bow of a `)(`. The stroke is ruled on next.
pub(super) fn first_bow(sheet: &Sheet, stroke: &Stroke) -> Option<Call> {
    let latest = sheet.latest_moves().first().filter(|it| it.mark == Mark::O && it.by == By::Ink)?;
    let [bow] = &latest.ink[..] else { return None };
    let follows = bow.hand == stroke.hand
        && stroke.start() < bow.end() + FOLLOW_THROUGH
        && sheet.round()?.board.cell_at(stroke.shape().centre_of_mass()) == Some(latest.cell)
        && matches!(spacing(&[bow.shape()], &[stroke.shape()]), Spacing::SideBySide(_));
    let makes_an_x = || {
        let reading = read_move(&[bow.shape(), stroke.shape()], Due::Either);
        matches!(reading, Reading::Whole { shape, strokes } if as_played(shape.mark) == Mark::X && strokes.len() == 2)
    };
    (follows && makes_an_x()).then(|| Call {
        withdraws: vec![bow.id],
        ..Call::on_one(bow, Verdict::Part { hint: None, on: None })
    })
}

/// The cell of the latest mark, if all of this ink only touches it up.
pub(super) fn touched_up(sheet: &Sheet, ink: &[Rc<Stroke>]) -> Option<Cell> {
    let board = &sheet.round()?.board;
    let touches_up = |latest: &Move, stroke: &Stroke| {
        let shape = stroke.shape();
        let in_its_cell = board.cell_at(shape.centre_of_mass()) == Some(latest.cell);
        let is_small = stroke.extent() <= SMALL_TOUCH_UP * latest.ink.extent();
        (in_its_cell && (is_small || follows_through(latest, stroke))) || shape.retraces(&latest.ink.shapes())
    };
    let mut latest = sheet.latest_moves().iter();
    latest.find(|latest| ink.iter().all(|stroke| touches_up(latest, stroke))).map(|latest| latest.cell)
}

/// Whether a stroke finishes a mark that was accepted without it: an O's last arc, or an X's second diagonal.
fn follows_through(latest: &Move, stroke: &Stroke) -> bool {
    let earlier = match (latest.mark, latest.ink.as_slice()) {
        (Mark::O, ink) => ink,
        (Mark::X, ink @ [.., last]) if stroke.start() < last.end() + FOLLOW_THROUGH => &ink[ink.len() - 1..],
        (Mark::X, _) => return false,
    };
    let (mark, ink) = (as_recognized(latest.mark), [earlier.shapes(), vec![stroke.shape()]].concat());
    let reading = read_move(&ink, Due::Only(mark));
    matches!(reading, Reading::Whole { shape, strokes } if shape.mark == mark && strokes.len() > 1)
}
