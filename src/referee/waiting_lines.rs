//! Strokes that make no board yet, and wait for the rest of one.

use std::cmp::Reverse;
use std::rc::Rc;

use ink_recognizer::{Reading, Reason, missing_lines, read_grid};

use super::call::{Call, followed_by, oldest_first};
use super::reading::{self, DOT};
use crate::ink::{Ink, PAGE_SIDE, Stroke};
use crate::sheet::{Advice, InkState, Refusal, Sheet, Verdict};

/// How many of the latest strokes are looked through for waiting lines, how many of those lines are
/// compared with a new one, and how many of the nearest in length are read with it: enough for all that
/// run one way on the largest board, and the two that cross them. They bound the work of a ruling.
const LOOKED_THROUGH: usize = 1024;
const MOST_COMPARED: usize = 256;
const MOST_READ: usize = 21;

/// How much shorter and longer than a new stroke the other lines of its board can be.
const SHORTEST_FELLOW: f64 = 0.18;
const LONGEST_FELLOW: f64 = 10.0;

/// How far from a line the others of its board can be, in its lengths. On a board of 3 by 6 it is 1.33.
const FARTHEST_FELLOW: f64 = 1.5;

/// The same for the lines of a board and a mark in it.
const SHORTEST_AROUND: f64 = 1.8;
const LONGEST_AROUND: f64 = 20.0;

/// The largest cells of a tiny board, as a share of the last board's.
const TINY: f64 = 0.25;

/// The lines of the smallest board.
const LINES_NEEDED: usize = 4;

/// The shortest line that gets a hint about boards, in page units. Tallies and letters are shorter.
const SHORTEST_HINTED: f64 = PAGE_SIDE / 7.0;

/// Ink that completes nothing stays, and waits if it could be part of a board. `waiting` is from
/// [`waiting_near`].
pub(super) fn line_or_note(sheet: &Sheet, waiting: Option<&[Rc<Stroke>]>, stroke: &Rc<Stroke>) -> Call {
    let Some(waiting) = waiting else { return Call::on_one(stroke, Verdict::Note) };
    let is_underline = waiting.is_empty() && !reading::notes_before(sheet, stroke).is_empty();
    let is_hinted = stroke.extent() >= SHORTEST_HINTED && !is_underline;
    Call::on_one(
        stroke,
        Verdict::Line { hint: is_hinted.then(|| hint(sheet, &followed_by(waiting, stroke))).flatten() },
    )
}

/// What the lines still lack, where they can only be meant for a plain board. Beside a game one or two are
/// more likely underlines, and more than four are on their way to a larger board.
fn hint(sheet: &Sheet, ink: &[Rc<Stroke>]) -> Option<Advice> {
    match (ink.len() <= 2 * LINES_NEEDED).then(|| read_grid(&ink.shapes()))? {
        Reading::Whole { shape, .. } => is_tiny(sheet, shape.cell_size()).then_some(Advice::MarkToBegin),
        Reading::Partial(Reason::TooFewLines) => {
            let missing = missing_lines(&ink.shapes());
            let is_plain = ink.len() + missing <= LINES_NEEDED && (missing == 1 || sheet.rounds().is_empty());
            is_plain.then_some(Advice::LinesMissing(missing))
        }
        Reading::Partial(reason) => (ink.len() == LINES_NEEDED).then_some(Advice::NoBoardYet(reason)),
        Reading::Refused(_) => None,
    }
}

/// Whether a board with cells of this size may be only the sign in "#2".
pub(super) fn is_tiny(sheet: &Sheet, cell_size: f64) -> bool {
    sheet.rounds().last().is_some_and(|last| cell_size < TINY * last.board.cell_size())
}

/// The notes that could be the lines of a tiny board round a mark, oldest first.
pub(super) fn waiting_around(sheet: &Sheet, mark: &[Rc<Stroke>]) -> Vec<Rc<Stroke>> {
    let (size, centre) = (mark.extent(), mark.centre());
    let is_around = |line: &Stroke| {
        (SHORTEST_AROUND * size..LONGEST_AROUND * size).contains(&line.extent())
            && line.bounds().inflate(line.extent(), line.extent()).contains(centre)
            && line.shape().may_be_of_a_board()
    };
    let latest = sheet.strokes().iter().rev().take(LOOKED_THROUGH);
    oldest_first(latest.filter(|(line, state)| state.is_note() && is_around(line)).take(MOST_READ))
}

/// The earlier strokes that could be lines of one board with this one, oldest first. `None` if it can't
/// be part of a board itself.
pub(super) fn waiting_near(sheet: &Sheet, stroke: &Stroke) -> Option<Vec<Rc<Stroke>>> {
    let size = stroke.extent();
    if size < DOT || !stroke.shape().may_be_of_a_board() {
        return None;
    }
    let waits = |state: InkState| match state {
        // It vanishes with the game that the next board replaces, but may still be one of that board's lines.
        InkState::Strike(won) => sheet.lasts(state) || sheet.in_play() == Some(won.board + 1),
        InkState::Refused { kind: Refusal::GameOver, .. } => true,
        _ => state.is_note(),
    };
    let area_for_fellow = |extent: f64| {
        let reach = FARTHEST_FELLOW * size.max(extent / 2.0);
        stroke.bounds().inflate(reach, reach)
    };
    let is_fellow = |other: &Stroke, state: InkState| {
        area_for_fellow(other.extent()).overlaps(other.bounds())
            && (SHORTEST_FELLOW * size..LONGEST_FELLOW * size).contains(&other.extent())
            && (state == InkState::Line || other.shape().may_be_of_a_board())
    };
    // Most of a crowded sheet is out of any fellow's reach, which is quick to tell.
    let surroundings = area_for_fellow(LONGEST_FELLOW * size);
    let latest = sheet.strokes().iter().rev().take(LOOKED_THROUGH).filter(|(_, state)| waits(*state));
    let nearby =
        latest.filter(|(other, _)| other.hand == stroke.hand && surroundings.overlaps(other.bounds()));
    let fellows = nearby.filter(|(other, state)| is_fellow(other, *state)).take(MOST_COMPARED);
    let mut waiting: Vec<(usize, &Rc<Stroke>)> = fellows.map(|(other, _)| other).enumerate().collect();
    if waiting.len() > MOST_READ {
        let unlikeness = |other: &Stroke| f64::max(other.extent() / size, size / other.extent());
        waiting.sort_by(|(_, one), (_, other)| unlikeness(one).total_cmp(&unlikeness(other)));
        waiting.truncate(MOST_READ);
    }
    waiting.sort_by_key(|&(age, _)| Reverse(age));
    Some(waiting.into_iter().map(|(_, other)| other.clone()).collect())
}
