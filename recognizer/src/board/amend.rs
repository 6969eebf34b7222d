//! Ink that belongs to a board already drawn: a line again, a longer line, a box around it.

use kurbo::{Line, Point};

use super::edge::SIDES;
use super::grid::Grid;
use crate::line::{self, MAX_VEER};
use crate::path::{POINTS, Spread, greatest};
use crate::stroke::Stroke;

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

/// The widest break between a line and its lengthening, in cells. Higher, and lines in the margin join it.
const MAX_BREAK: f64 = 0.25;

/// The same for a stroke as long as a board's line. Higher, and the next board's line lengthens this one's.
const MAX_LONG_BREAK: f64 = 0.1;

/// How far out a box runs on average, as a share of the lines' overhang. One through their ends has 1, and a
/// line through a row of marks 0.5. Higher, and a box that the lines poke through is refused.
const BOX_MEAN_OUT: f64 = 0.8;

/// The same for its innermost point. Higher, and a box with round corners or bowed sides is refused.
const BOX_LEAST_OUT: f64 = 0.45;

/// A box keeps within this many cells of the lines' ends. Higher, and the next board's lines are a box.
const BOX_OUTSIDE: f64 = 0.8;

/// The least span of a side of a box, in cells. A whole side has 3 or more, and a large X's diagonal 1.4.
const MIN_BOX_SPAN: f64 = 1.9;

/// How far the lines may stick out through a side of their box, in cells. Those of an even board stick out
/// through its next line by 1. Lower, and a line that is too near their ends to add cells is left over.
const MAX_POKE: f64 = 0.45;

impl Grid {
    /// The board with `stroke` added, if that stroke belongs to it: a line drawn again or lengthened, or a
    /// box around the board, whole or in part. `None` for anything else, such as a mark or part of one.
    ///
    /// The crossings never move, and no cell is added. Only a longer line moves an end.
    pub fn amended_by(&self, stroke: &Stroke) -> Option<Grid> {
        // Each line is taken from the side that it is nearer to.
        let mut lines = SIDES
            .into_iter()
            .flat_map(|side| (0..self.lines_along(side).div_ceil(2)).map(move |inward| (side, inward)));
        let redrawn = stroke
            .as_line()
            .and_then(|line| lines.find_map(|(side, inward)| self.redrawn(side, inward, line)));
        redrawn.or_else(|| self.is_boxed_by(stroke).then(|| self.clone()))
    }

    /// The board with `stroke` merged into the line that is `inward` lines in from `side`, if it runs along it.
    fn redrawn(&self, side: usize, inward: usize, stroke: Line) -> Option<Grid> {
        let edge = self.line_in_from(side, inward);
        let offset = greatest([stroke.p0, stroke.p1].map(|end| edge.beyond(end).abs()));
        if offset >= LONG_OFFSET * edge.depth {
            return None;
        }
        let [first, last] = self.ends_of(side, inward);
        let way = (edge.segment.p1 - edge.segment.p0).normalize();
        let along = |point: Point| way.dot(point - edge.segment.p0);
        let stroke = line::pointing(stroke, way);
        let gain = [along(self.ends[first]) - along(stroke.p0), along(stroke.p1) - along(self.ends[last])];

        let (cell, length) = (edge.depth, stroke.length());
        let (allowed, max_break) = if length > LONGEST_IN_A_MARK * cell {
            (LONG_OFFSET, MAX_LONG_BREAK)
        } else if greatest(gain) > MIN_GAIN * cell {
            (LENGTHENED_OFFSET, MAX_BREAK)
        } else {
            (SHORT_OFFSET, MAX_BREAK)
        };
        let runs_along = way.cross(stroke.p1 - stroke.p0).abs() < MAX_VEER * length
            && offset < allowed * cell
            && greatest(gain) - length < max_break * cell;
        runs_along.then(|| {
            let mut grid = self.clone();
            grid.ends[first] -= way * gain[0].max(0.0);
            grid.ends[last] += way * gain[1].max(0.0);
            grid
        })
    }

    /// Whether `line` runs along the ends of the lines on one side, for most of that side's length.
    pub(super) fn is_closed_by(&self, line: Line) -> bool {
        let closes = |side: usize| {
            let edge = self.edge(side);
            let out = [line.p0, line.p1].map(|end| edge.beyond(end));
            let poke = (self.mean_overhang(side) - (out[0] + out[1]) / 2.0) / edge.depth;
            (-BOX_OUTSIDE..MAX_POKE).contains(&poke) && (out[0] - out[1]).abs() < MAX_VEER * line.length()
        };
        let is_near = |end: Point| self.cells_past_ends(end) < BOX_OUTSIDE;
        SIDES.into_iter().any(closes)
            && line.length() >= MIN_BOX_SPAN * self.cell_size()
            && is_near(line.p0)
            && is_near(line.p1)
    }

    /// Whether `stroke` is longer than any mark, and keeps to the band where the lines end.
    fn is_boxed_by(&self, stroke: &Stroke) -> bool {
        let bands = SIDES.map(|side| {
            let edge = self.edge(side);
            let limit = greatest(self.overhangs(side)) + BOX_OUTSIDE * edge.depth;
            (edge, self.outer_depth(side), limit)
        });
        let outness = |&point: &Point| {
            let outness = bands.iter().try_fold(0.0, |outness, (edge, overhang, limit)| {
                let beyond = edge.beyond(point);
                (beyond <= *limit).then(|| f64::max(outness, beyond / overhang))
            });
            outness.filter(|&outness| outness > BOX_LEAST_OUT)
        };
        let total: Option<f64> = stroke.path.iter().map(outness).sum();
        // Points spread evenly along a line deviate by its length over the root of 12.
        total.is_some_and(|total| total > BOX_MEAN_OUT * POINTS as f64)
            && Spread::of(&stroke.path).along * 12f64.sqrt() >= MIN_BOX_SPAN * self.cell_size()
    }
}
