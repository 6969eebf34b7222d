//! Reading an X or an O from the strokes so far.

mod arms;
mod attempt;
mod bowed;
mod crossed;
mod explain;
mod form;
mod ring;
mod slashed;
mod traced;

use kurbo::Point;

use crate::measure::Room;
use crate::{Reading, Reason, Stroke, passes};
use attempt::{Attempt, attempts, ends_in_a_dot, least_fault};
pub use explain::{Explanation, explain, measures};

/// The most fault in ink that was nearly a mark that was due. Higher, and a 2 or a 3 was nearly an O.
const NEARLY: f64 = 2.0;

/// The longest that a curly diagonal gets, over its size. A straight one has 1, and a circle 2.2.
/// Longer ink is refused without waiting, unless it is an open loop.
const MAX_DIAGONAL_LENGTH: f64 = 2.1;

/// A player's mark.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A cross.
    X,
    /// A ring.
    O,
}

/// A mark, and where it was drawn.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedMark {
    /// Which mark it is.
    pub mark: Mark,
    /// The centre of mass of its ink, weighted by length.
    pub centre: Point,
}

/// Which marks would be a move where the ink lies.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// No mark belongs there, as in a margin or a filled cell. Only a clear X or O is read.
    Neither,
    /// Either mark may open the game.
    Either,
    /// It is this mark's turn. A clear drawing of the other is still read as the other.
    Only(Mark),
}

/// How untidy each mark may be.
#[derive(Clone, Copy)]
struct Rooms {
    x: Room,
    o: Room,
}

impl Rooms {
    fn new(room_for: impl Fn(Mark) -> Room) -> Self {
        Self { x: room_for(Mark::X), o: room_for(Mark::O) }
    }

    fn of(self, mark: Mark) -> Room {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    fn is_move_due(self) -> bool {
        self.x == Room::Due || self.o == Room::Due
    }
}

impl From<Due> for Rooms {
    fn from(due: Due) -> Self {
        Self::new(|mark| match due {
            Due::Neither => Room::Strict,
            Due::Only(other) if other != mark => Room::OutOfTurn,
            Due::Only(_) | Due::Either => Room::Due,
        })
    }
}

/// Reads the last of `strokes` as a mark, alone or with earlier ones.
///
/// Call it after each stroke, with the earlier ones that are not yet part of a mark; only the latest five
/// are considered. A stroke that is a mark alone is read alone. A whole mark's strokes include any specks on
/// it, and earlier tries at a diagonal or an arc. The mark that is `due` gets the benefit of the doubt.
/// An empty slice is refused.
pub fn read_mark(strokes: &[&Stroke], due: Option<Mark>) -> Reading<PlacedMark> {
    let rooms = Rooms::new(|mark| if due == Some(mark) { Room::Doubt } else { Room::Strict });
    find(strokes, rooms).unwrap_or_else(|tried| refuse(strokes, &tried, Due::Neither.into()))
}

/// Reads the last of `strokes` as [`read_mark`] does, but with much more room for a mark that is `due`.
///
/// An O that is due may have a long tail, wind like a spiral or be open by a quarter turn. An X may lack an
/// arm, or be joined up like `)(`. So that a whole mark can be played at once, a stroke that looks like the
/// first bow of `)(`, or like the dot of an i, is not read as an O.
pub fn read_move(strokes: &[&Stroke], due: Due) -> Reading<PlacedMark> {
    // Ink waits, or gets advice, for the same fault whichever mark is due.
    let for_advice = if due == Due::Neither { due } else { Due::Either };
    find(strokes, due.into()).unwrap_or_else(|tried| refuse(strokes, &tried, for_advice.into()))
}

/// Whether all of `strokes` together came close to `mark`, and closer than to the other one.
///
/// Specks are left out. Ink of more than four other strokes is near to nothing.
pub fn is_nearly(strokes: &[&Stroke], mark: Mark) -> bool {
    least_fault(strokes).is_some_and(|(nearest, fault)| nearest == mark && fault <= NEARLY)
}

/// The first whole mark that the last stroke completes, or else every attempt that failed.
fn find(strokes: &[&Stroke], rooms: Rooms) -> Result<Reading<PlacedMark>, Vec<Attempt>> {
    let mut tried = Vec::new();
    for attempt in attempts(strokes, rooms) {
        if attempt.fault(rooms) <= 1.0 {
            return Ok(attempt.into_whole(strokes));
        }
        tried.push(attempt);
    }
    Err(tried)
}

/// Whether ink that is no mark may yet become one, and what is wrong with it.
fn refuse(strokes: &[&Stroke], tried: &[Attempt], rooms: Rooms) -> Reading<PlacedMark> {
    let Some(last) = strokes.last() else { return Reading::Refused(Reason::OnlyADot) };
    if ends_in_a_dot(strokes, rooms) {
        return Reading::Partial(Reason::OnlyADot);
    }
    if last.passes >= passes::IN_A_SCRIBBLE {
        return Reading::Refused(Reason::Scribble);
    }
    let reason = explain::reason(strokes, tried, rooms);
    let may_be_a_diagonal = last.as_line().is_some() || last.length <= MAX_DIAGONAL_LENGTH * last.size();
    if may_be_a_diagonal || reason == Reason::LoopTooOpen {
        Reading::Partial(reason)
    } else {
        Reading::Refused(reason)
    }
}
