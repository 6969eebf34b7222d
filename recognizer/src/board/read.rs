//! Reading a board of any size from among other ink.

use kurbo::Line;

use super::drawn::{self, DrawnLine};
use super::grid::{Grid, LINES_NEEDED};
use super::search::Neighbours;
use super::{bows, frame, pair};
use crate::reading::{Reading, Reason};
use crate::stroke::Stroke;

/// How many of the latest strokes are considered, of those that are not too small. It bounds the work.
const MAX_STROKES: usize = 64;

/// How many lines are taken from them, latest first. A boxed board of 15 by 15 has 32.
const MAX_LINES: usize = 64;

/// The size of the smallest stroke that is considered, as a share of the last one's. A board of 3 by 15 has 0.2,
/// and writing beside a small board about 0.1. Higher, and a line's shorter piece is lost.
const MIN_SIZE: f64 = 0.15;

impl Stroke {
    /// Whether this could be part of a board: a line, two lines joined as a U, an N or a Z, or part of a box.
    /// [`read_grid`] refuses any stroke that could not.
    pub fn may_be_of_a_board(&self) -> bool {
        self.length > 0.0 && (lines_of(self).next().is_some() || frame::is_box(self))
    }
}

/// Reads the last of `strokes` as part of a board of 3 to 15 rows and 3 to 15 columns.
///
/// Call it after each stroke, with the earlier ones near it, oldest first. They may include other ink, such as
/// writing and stray lines; of those that are not much smaller than the last, the latest 64 are considered.
/// The lines may come in any order, direction and angle, and two may be one stroke.
///
/// The reading is whole if the last stroke belongs to the best board around it. That board's strokes include
/// lines drawn twice or in pieces, and a box around it. A large board passes through smaller ones as it is
/// drawn, so pass a board's strokes again for as long as it may grow. Boards whose lines don't meet are separate,
/// however close. A grid of more than 15 rows or columns is refused.
pub fn read_grid(strokes: &[&Stroke]) -> Reading<Grid> {
    let Some(last) = strokes.last().filter(|last| last.length > 0.0) else {
        return Reading::Refused(Reason::OnlyADot);
    };
    if !last.may_be_of_a_board() {
        return Reading::Refused(Reason::LineNotStraight);
    }
    let considered = considered(strokes);
    let lines = drawn_lines(strokes, &considered);
    let found = Neighbours::of_latest(&lines).ok_or(Reason::TooFewLines).and_then(|near| near.best_board());
    let (grid, mut own) = match found {
        Ok(found) => found,
        Err(Reason::TooManyLines) => return Reading::Refused(Reason::TooManyLines),
        Err(reason) => return Reading::Partial(reason),
    };
    let inner = own.len();
    own.extend(lines.iter().filter(|drawn| grid.is_closed_by(drawn.line)));
    let (shape, members) = drawn::with_members(grid, &own, strokes, considered.into_iter());
    if members.last() != Some(&(strokes.len() - 1)) {
        Reading::Partial(Reason::TooFewLines)
    } else if shape.has_too_many_lines() {
        Reading::Refused(Reason::TooManyLines)
    } else {
        Reading::Whole { shape: bows::followed(shape, &own[..inner], strokes), strokes: members }
    }
}

/// How many more lines are needed by the board that the last of `strokes` is part of, from 0 to 4.
///
/// It takes the same strokes as [`read_grid`], and is 0 just when that reads a whole board. A U, an N or a Z
/// counts as two lines, and a line drawn again as one. A box, or a third line one way, counts as none.
pub fn missing_lines(strokes: &[&Stroke]) -> usize {
    match read_grid(strokes) {
        Reading::Whole { .. } => 0,
        Reading::Refused(_) => LINES_NEEDED,
        Reading::Partial(_) => {
            let lines = drawn_lines(strokes, &considered(strokes));
            let drawn = Neighbours::of_latest(&lines).map_or(0, |near| near.useful_lines());
            (LINES_NEEDED - drawn).max(1)
        }
    }
}

/// The indices of the strokes that may be of one board with the last, ascending.
fn considered(strokes: &[&Stroke]) -> Vec<usize> {
    let smallest = strokes.last().map_or(0.0, |last| MIN_SIZE * last.size());
    let large = (0..strokes.len()).rev().filter(|&index| strokes[index].size() >= smallest);
    let mut considered: Vec<usize> = large.take(MAX_STROKES).collect();
    considered.reverse();
    considered
}

fn drawn_lines(strokes: &[&Stroke], considered: &[usize]) -> Vec<DrawnLine> {
    let pieces =
        considered.iter().rev().flat_map(|&index| lines_of(strokes[index]).map(move |line| (index, line)));
    let mut latest: Vec<(usize, Line)> = pieces.take(MAX_LINES).collect();
    latest.reverse();
    DrawnLine::merge(&latest)
}

/// The one line or two that a stroke draws, or none.
fn lines_of(stroke: &Stroke) -> impl Iterator<Item = Line> {
    let legs = if stroke.as_line().is_some() { None } else { pair::legs(&stroke.path) };
    stroke.as_line().into_iter().chain(legs.into_iter().flatten())
}
