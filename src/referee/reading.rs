//! Asks the recognizer for a mark, and holds the answer against the size of a cell.

use std::rc::Rc;

use ink_recognizer::{Due, Reading, Reason, read_move};
use kurbo::Point;

use super::{followed_by, letters, picked, places};
use crate::game::{Game, Mark};
use crate::ink::{Ink, Stroke};
use crate::sheet::{Advice, Role, Sheet, Verdict};

/// The most earlier strokes that a new one is read with. An O in four arcs is the most a person needs.
pub(super) const MOST_PARTS: usize = 4;

/// The smallest mark, in cells. Below it lies a dot, whose jitter can take any shape.
pub(super) const SMALLEST_MARK: f64 = 0.05;

/// The largest mark, in cells. Beyond it nobody could say which cell was meant.
const LARGEST_MARK: f64 = 2.4;

/// The most that each line of a + is off level or upright, as a sine: 20 degrees. An X's are at 45.
const PLUS_TILT: f64 = 0.34;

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
        let is_square = |stroke: &Rc<Stroke>| {
            let way = stroke.shape().as_line().map(|line| (line.p1 - line.p0).normalize());
            way.is_some_and(|way| way.x.abs().min(way.y.abs()) < PLUS_TILT)
        };
        self.mark == Mark::X && self.ink.iter().all(is_square)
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
    match [Mark::X, Mark::O].into_iter().find(|&mark| as_recognized(mark) == shape.mark) {
        None => Found::Nothing(Advice::NoMark(None)),
        // The mark may be only some of the strokes, so it is sized again.
        Some(_) if is_dot(&ink) => Found::Part(Reason::OnlyADot),
        Some(_) if ink.extent() >= LARGEST_MARK * cell_size => Found::Nothing(Advice::TooLarge),
        Some(mark) => Found::Mark(FoundMark { mark, centre: shape.centre, ink }),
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

/// The move that some of the app's own strokes make, for a recording that has lost its ruling.
pub fn drawn_move(sheet: &Sheet, ink: &[Rc<Stroke>]) -> Option<Verdict> {
    let spot = places::open_at(sheet, ink.centre())?;
    let found = read(ink, due_in(spot.game()), spot.cell_size()).mark()?;
    Some(spot.play(found.mark)).filter(|verdict| matches!(verdict, Verdict::Move { .. }))
}

/// The stroke just before this one, if it became a note and touches it. It may have been the first half of a mark.
pub(super) fn note_before(sheet: &Sheet, stroke: &Stroke) -> Option<Rc<Stroke>> {
    let earlier = sheet.strokes().iter().rev().take(2 * MOST_PARTS + 2);
    let (note, role) = earlier.skip_while(|(other, _)| other.id != stroke.id).nth(1)?;
    (matches!(role, Role::Note | Role::Line) && note.bounds().overlaps(stroke.bounds())).then(|| note.clone())
}

pub(super) fn due_in(game: Game) -> Due {
    game.due().map_or(Due::Either, |mark| Due::Only(as_recognized(mark)))
}

/// A mark as the recognizer names it.
pub(super) fn as_recognized(mark: Mark) -> ink_recognizer::Mark {
    match mark {
        Mark::X => ink_recognizer::Mark::X,
        Mark::O => ink_recognizer::Mark::O,
    }
}
