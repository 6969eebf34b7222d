//! Ink that belongs to a board already drawn: a line again, a longer line, a box around it.

use kurbo::{Line, Point};

use super::Board;
use crate::path::{POINTS, Spread, greatest, least};
use crate::{Stroke, line};

/// How far from a line a long stroke may be and still go over it, in cells. A line through a row of marks
/// has 0.5. Lower, and a line redrawn in haste is refused.
const LONG_OFFSET: f64 = 0.3;

/// The same for a stroke short enough to be part of a mark. Higher, and an X on a turned board mends a line.
const SHORT_OFFSET: f64 = 0.07;

/// The longest that a mark's straight stroke gets, in cells. One from corner to corner of a cell has 1.41.
const LONGEST_IN_A_MARK: f64 = 1.6;

/// The same offset for a stroke that lengthens the line.
const LENGTHENED_OFFSET: f64 = 0.25;

/// How far past a line's end such a stroke leads, in cells. Lower, and a mark at the board's edge is one.
const MIN_GAIN: f64 = 0.35;

/// The sine of the widest angle between a line and more of it: 20 degrees. An X's diagonal is at 45.
const MAX_VEER: f64 = 0.34;

/// The widest break between a line and its lengthening, in cells. Higher, and lines in the margin join it.
const MAX_BREAK: f64 = 0.25;

/// How far out a box runs on average, as a share of the lines' overhang. One through their ends has 1, and a
/// line through a row of marks 0.5. Higher, and a box that the lines poke through is refused.
const BOX_MEAN_OUT: f64 = 0.8;

/// The same for its innermost point. Higher, and a box with round corners or bowed sides is refused.
const BOX_LEAST_OUT: f64 = 0.45;

/// A box keeps within this many cells of the lines' ends. Higher, and the next board's lines are a box.
const BOX_OUTSIDE: f64 = 0.8;

/// The least span of a side of a box, in cells. A whole side has 3, and a large X's diagonal 1.4.
const MIN_BOX_SPAN: f64 = 1.9;

impl Board {
    /// The board with `stroke` added, if that stroke belongs to it: a line drawn again or lengthened, or a
    /// box around the board, whole or in part. `None` for anything else, such as a mark or part of one.
    ///
    /// The corners never move. Only a longer line moves an end.
    pub fn amended_by(&self, stroke: &Stroke) -> Option<Board> {
        let redrawn = stroke.as_line().and_then(|line| (0..4).find_map(|side| self.redrawn(side, line)));
        redrawn.or_else(|| self.is_boxed_by(stroke).then(|| self.clone()))
    }

    /// The board with `stroke` merged into the line along `side`, if it runs along that line.
    fn redrawn(&self, side: usize, stroke: Line) -> Option<Board> {
        let (first, last) = ((2 * side + 7) % 8, (2 * side + 2) % 8);
        let way = (self.corner(side + 1) - self.corner(side)).normalize();
        let along = |point: Point| way.dot(point - self.corner(side));
        let stroke = line::pointing(stroke, way);
        let gain = [along(self.ends[first]) - along(stroke.p0), along(stroke.p1) - along(self.ends[last])];

        let (cell, length) = (self.depth(side), stroke.length());
        let allowed = if length > LONGEST_IN_A_MARK * cell {
            LONG_OFFSET
        } else if greatest(gain) > MIN_GAIN * cell {
            LENGTHENED_OFFSET
        } else {
            SHORT_OFFSET
        };
        let runs_along = way.cross(stroke.p1 - stroke.p0).abs() < MAX_VEER * length
            && [stroke.p0, stroke.p1].iter().all(|&end| self.beyond(side, end).abs() < allowed * cell)
            && greatest(gain) - length < MAX_BREAK * cell;
        runs_along.then(|| {
            let mut board = self.clone();
            board.ends[first] -= way * gain[0].max(0.0);
            board.ends[last] += way * gain[1].max(0.0);
            board
        })
    }

    /// Whether `stroke` is longer than any mark, and keeps to the band where the lines end.
    fn is_boxed_by(&self, stroke: &Stroke) -> bool {
        // Points spread evenly along a line deviate by its length over the root of 12.
        if Spread::of(&stroke.path).along * 12f64.sqrt() < MIN_BOX_SPAN * self.cell_size() {
            return false;
        }
        let mut outness = [0.0; POINTS];
        for side in 0..4 {
            let (overhang, limit) =
                (self.outer_depth(side), greatest(self.overhangs(side)) + BOX_OUTSIDE * self.depth(side));
            let beyond = stroke.path.map(|point| self.beyond(side, point));
            if greatest(beyond) > limit {
                return false;
            }
            outness = std::array::from_fn(|index| f64::max(outness[index], beyond[index] / overhang));
        }
        least(outness) > BOX_LEAST_OUT && outness.iter().sum::<f64>() > BOX_MEAN_OUT * POINTS as f64
    }
}
