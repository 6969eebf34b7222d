//! Strokes that make no board yet, and wait for the rest of one.

use std::cmp::Reverse;
use std::rc::Rc;

use ink_recognizer::{Reading, Reason, missing_lines, read_grid};

use super::call::{Call, followed_by};
use super::places;
use crate::ink::{Ink, PAGE_SIDE, Stroke};
use crate::sheet::{Advice, InkState, Refusal, Sheet, Verdict};

/// The most that a pen's tap slides, in page units. It is no line, however straight.
const DOT: f64 = 5.0;

/// How many of the latest strokes are looked through for waiting lines, how many of those lines are
/// compared with a new one, and how many of the nearest in length are read with it: as many as the
/// recognizer takes. They bound the work of a ruling.
const LOOKED_THROUGH: usize = 4096;
const MOST_COMPARED: usize = 256;
const MOST_READ: usize = 31;

/// How much shorter and longer than a new stroke the other lines of its board can be.
const SHORTEST_FELLOW: f64 = 0.25;
const LONGEST_FELLOW: f64 = 10.0;

/// How far from a line the others of its board can be, in its lengths. On a board of 3 by 6 it is 1.33.
const FARTHEST_FELLOW: f64 = 1.5;

/// The shortest line that gets a hint about boards, in page units. Tallies and letters are shorter.
const SHORTEST_HINTED: f64 = PAGE_SIDE / 7.0;

/// Ink that completes nothing stays, and waits if it could be part of a board. `waiting` is from
/// [`waiting_near`].
pub(super) fn line_or_note(sheet: &Sheet, waiting: Option<&[Rc<Stroke>]>, stroke: &Rc<Stroke>) -> Call {
    let Some(waiting) = waiting else { return Call::on_one(stroke, Verdict::Note) };
    let hint = (stroke.extent() >= SHORTEST_HINTED).then(|| hint(sheet, &followed_by(waiting, stroke)));
    Call::on_one(stroke, Verdict::Line { hint: hint.flatten() })
}

/// What the lines still lack. A single line beside a game in progress is more likely an underline.
fn hint(sheet: &Sheet, ink: &[Rc<Stroke>]) -> Option<Advice> {
    let missing = match read_grid(&ink.shapes()) {
        Reading::Partial(Reason::TooFewLines) => missing_lines(&ink.shapes()),
        Reading::Partial(reason) => return Some(Advice::NoBoardYet(reason)),
        Reading::Whole { .. } | Reading::Refused(_) => return None,
    };
    (missing < 3 || places::open(sheet).next().is_none()).then_some(Advice::LinesMissing(missing))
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
    let latest = sheet.strokes().iter().rev().take(LOOKED_THROUGH);
    let nearby =
        latest.filter(|(other, _)| other.hand == stroke.hand && surroundings.overlaps(other.bounds()));
    let fellows =
        nearby.filter(|(other, state)| is_fellow(other, *state) && waits(*state)).take(MOST_COMPARED);
    let mut waiting: Vec<(usize, &Rc<Stroke>)> = fellows.map(|(other, _)| other).enumerate().collect();
    if waiting.len() > MOST_READ {
        let unlikeness = |other: &Stroke| f64::max(other.extent() / size, size / other.extent());
        waiting.sort_by(|(_, one), (_, other)| unlikeness(one).total_cmp(&unlikeness(other)));
        waiting.truncate(MOST_READ);
    }
    waiting.sort_by_key(|&(age, _)| Reverse(age));
    Some(waiting.into_iter().map(|(_, other)| other.clone()).collect())
}
