//! Asks the recognizer for a mark, and holds the answer against the size of a cell.

use std::rc::Rc;

use ink_recognizer::{Due, Reading, Reason, read_move};
use kurbo::Point;

use super::call::{followed_by, picked};
use super::{letters, places};
use crate::game::{Game, Mark};
use crate::ink::{Ink, Stroke};
use crate::sheet::{Advice, Sheet, Verdict};

/// The most earlier strokes that a new one is read with. An O in four arcs is the most a person needs.
pub(super) const MOST_PARTS: usize = 4;

/// The smallest mark, in cells. Below it lies a dot, whose jitter can take any shape.
pub(super) const SMALLEST_MARK: f64 = 0.05;

/// The largest mark, in cells. Beyond it nobody could say which cell was meant.
const LARGEST_MARK: f64 = 2.4;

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
    /// Whether it is two lines that cross like a +, as the first two of a small board do.
    fn is_plus(&self) -> bool {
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
        Found::Mark(FoundMark { mark: as_played(shape.mark), centre: shape.centre, ink })
    }
}

/// The mark that a stroke completes where none is expected: on the faint board, on a finished one, or in
/// the margin. It gets no benefit of the doubt, and must be neither a + nor a letter with a neighbour
/// within `letter_gap`.
pub(super) fn clear_mark(
    sheet: &Sheet,
    stroke: &Rc<Stroke>,
    cell_size: f64,
    letter_gap: f64,
) -> Option<FoundMark> {
    let ink = followed_by(note_before(sheet, stroke).as_slice(), stroke);
    let found = read(&ink, Due::Neither, cell_size).mark();
    found.filter(|found| !found.is_plus() && !letters::has_neighbour(sheet, &found.ink, letter_gap))
}

/// The move that the first one or two of the app's own strokes make, for a recording that has lost its ruling.
pub fn drawn_move(sheet: &Sheet, drawn: &[Rc<Stroke>]) -> Option<Verdict> {
    (1..=drawn.len().min(2)).find_map(|count| {
        let place = places::open_at(sheet, drawn[..count].centre())?;
        let found = read(&drawn[..count], due_in(place.game()), place.cell_size()).mark()?;
        Some(place.play(found.mark)).filter(|verdict| matches!(verdict, Verdict::Move { .. }))
    })
}

/// The stroke just before this one, if it became a note and touches it. It may have been the first half of a mark.
pub(super) fn note_before(sheet: &Sheet, stroke: &Stroke) -> Option<Rc<Stroke>> {
    let latest = sheet.strokes().iter().rev().take(2 * MOST_PARTS + 2);
    let earlier = latest.filter(|(other, _)| other.hand == stroke.hand);
    let (note, state) = earlier.skip_while(|(other, _)| other.id != stroke.id).nth(1)?;
    (state.is_note() && note.bounds().overlaps(stroke.bounds())).then(|| note.clone())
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
