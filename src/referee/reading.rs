//! Asks the recognizer for a mark, and holds the answer against the size of a cell.

use std::rc::Rc;

use ink_recognizer::{Due, Reading, Reason, read_move};
use kurbo::Point;

use super::call::{followed_by, oldest_first, picked};
use super::{mistakes, places};
use crate::game::{Game, Mark};
use crate::ink::{Ink, Stroke, Tool};
use crate::sheet::{Advice, InkState, Sheet, Verdict};

/// The most earlier strokes that a new one is read with. An O in four arcs is the most a person needs.
pub(super) const MOST_PARTS: usize = 4;

/// The smallest mark, in cells. Below it lies a dot, whose jitter can take any shape.
pub(super) const SMALLEST_MARK: f64 = 0.05;

/// The largest mark, in cells. Beyond it nobody could say which cell was meant.
const LARGEST_MARK: f64 = 2.4;

/// The same where a mark is no move for certain. Larger ones are rings round a winner, or a board's lines.
const LARGEST_IN_DOUBT: f64 = 1.25;

/// The greatest fault of a mark that is played without a word. Most glyphs that pass for one have more.
const SURE: f64 = 0.7;

/// The most that a pen's tap slides, in page units. It is no line and no mark, whatever its shape.
pub(super) const DOT: f64 = 5.0;

/// How many times as large as a mark's last stroke an earlier one can be. A board's line is larger.
const LONGEST_PART: f64 = 3.0;

/// What some ink is, once its size is taken into account.
pub(super) enum Found {
    Mark(FoundMark),
    Part(Reason),
    Nothing(Advice),
}

pub(super) struct FoundMark {
    pub mark: Mark,
    pub centre: Point,
    pub ink: Vec<Rc<Stroke>>,
    pub is_unsure: bool,
}

impl Found {
    pub fn mark(self) -> Option<FoundMark> {
        match self {
            Self::Mark(found) => Some(found),
            Self::Part(_) | Self::Nothing(_) => None,
        }
    }
}

impl FoundMark {
    /// Whether it is of a size to have been meant for one cell, where that is in doubt.
    pub fn fits(&self, cell_size: f64) -> bool {
        (SMALLEST_MARK..=LARGEST_IN_DOUBT).contains(&(self.ink.extent() / cell_size))
    }

    /// Whether any of some waiting strokes are part of it.
    pub fn completes(&self, part: &[Rc<Stroke>]) -> bool {
        self.ink.iter().any(|stroke| part.ids().contains(&stroke.id))
    }

    /// Whether it is two lines that cross like a +, as the first two of a small board do.
    pub fn is_plus(&self) -> bool {
        self.mark == Mark::X && self.ink.iter().all(|stroke| stroke.shape().is_level_or_upright())
    }
}

/// Reads the last stroke of some ink, with those before it.
pub(super) fn read(ink: &[Rc<Stroke>], due: Due, cell_size: f64) -> Found {
    let is_dot = |ink: &[Rc<Stroke>]| ink.extent() < SMALLEST_MARK * cell_size;
    let ink = &ink[ink.len().saturating_sub(MOST_PARTS + 1)..];
    if is_dot(ink) {
        return Found::Part(Reason::OnlyADot);
    }
    let (shape, ink) = match read_move(&ink.shapes(), due) {
        Reading::Whole { shape, strokes } => (shape, picked(ink, &strokes)),
        Reading::Partial(reason) => return Found::Part(reason),
        Reading::Refused(reason) => return Found::Nothing(Advice::NoMark(Some(reason))),
    };
    // The mark may be only some of the strokes, so it is sized again.
    if is_dot(&ink) {
        Found::Part(Reason::OnlyADot)
    } else if ink.extent() >= LARGEST_MARK * cell_size {
        Found::Nothing(Advice::TooLarge)
    } else {
        let (mark, is_unsure) = (as_played(shape.mark), shape.fault > SURE);
        Found::Mark(FoundMark { mark, centre: shape.centre, ink, is_unsure })
    }
}

/// The mark of any size that a stroke completes where none is due. It gets no benefit of the doubt.
pub(super) fn clear_mark(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<FoundMark> {
    let ink = followed_by(&notes_before(sheet, stroke), stroke);
    read(&ink, Due::Neither, ink.extent()).mark().filter(|found| found.ink.extent() > DOT)
}

/// The move that the first one or two of the app's own strokes make, for a recording that has lost its ruling.
pub fn drawn_move(sheet: &Sheet, drawn: &[Rc<Stroke>]) -> Option<Verdict> {
    (1..=drawn.len().min(2)).find_map(|count| {
        let place = places::open_at(sheet, drawn[..count].centre())?;
        let found = read(&drawn[..count], due_in(place.game()), place.cell_size()).mark()?;
        Some(place.play(found.mark)).filter(|verdict| matches!(verdict, Verdict::Move { .. }))
    })
}

/// The hand's strokes just before this one that became notes and touch it, oldest first. They may have
/// been the first parts of a mark.
pub(super) fn notes_before(sheet: &Sheet, stroke: &Stroke) -> Vec<Rc<Stroke>> {
    let latest = sheet.strokes().iter().rev().take(4 * MOST_PARTS);
    let own = latest.filter(|(other, state)| {
        other.hand == stroke.hand && other.tool != Tool::App && *state != InkState::Unread
    });
    let is_near = |note: &Stroke| {
        mistakes::is_near(note.bounds(), stroke.bounds()) && note.extent() < LONGEST_PART * stroke.extent()
    };
    let settled = own.take(MOST_PARTS).filter(|(_, state)| *state != InkState::Part);
    oldest_first(settled.take_while(|(note, state)| state.is_note() && is_near(note)))
}

pub(super) fn due_in(game: Game) -> Due {
    game.due().map_or(Due::Either, |mark| Due::Only(as_recognized(mark)))
}

/// The mark that the recognizer names so.
pub(super) fn as_played(mark: ink_recognizer::Mark) -> Mark {
    match mark {
        ink_recognizer::Mark::X => Mark::X,
        ink_recognizer::Mark::O => Mark::O,
    }
}

/// A mark as the recognizer names it.
pub(super) fn as_recognized(mark: Mark) -> ink_recognizer::Mark {
    match mark {
        Mark::X => ink_recognizer::Mark::X,
        Mark::O => ink_recognizer::Mark::O,
    }
}
