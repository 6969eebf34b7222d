//! Which cell a point is in.

use kurbo::Point;

use super::edge::{BOTTOM, LEFT, RIGHT, SIDES, TOP};
use super::grid::Grid;
use crate::path::greatest;

/// How far an outer cell reaches past the ends of its lines, in cells.
const REACH_PAST_ENDS: f64 = 0.5;

impl Grid {
    /// The cell that holds `point`; `None` in the margin, or if the point is not finite.
    ///
    /// An outer cell reaches half a cell past the ends of its lines, and is at least as wide as the inner one
    /// beside it. A point exactly on an outermost line belongs to the inner row or column.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let is_within_reach = |side| {
            let edge = self.edge(side);
            let reach = edge.depth.max(greatest(self.overhangs(side)) + REACH_PAST_ENDS * edge.depth);
            edge.beyond(point) <= reach
        };
        let band = |before: usize, after: usize| {
            let is_past = |&inward: &usize| self.line_in_from(after, inward).beyond(point) > 0.0;
            let lines_passed = (0..self.lines_along(after) - 1).filter(is_past).count();
            if self.edge(before).beyond(point) > 0.0 { 0 } else { 1 + lines_passed }
        };
        let is_on_board = point.is_finite() && SIDES.into_iter().all(is_within_reach);
        is_on_board.then(|| self.columns() * band(TOP, BOTTOM) + band(LEFT, RIGHT))
    }

    /// How far `point` is past the end of the longest line that leads its way, in cells. It is 0 or less
    /// within the lines' ends, and infinite if the point is not finite.
    pub fn cells_past_ends(&self, point: Point) -> f64 {
        let past = |side| {
            let edge = self.edge(side);
            (edge.beyond(point) - greatest(self.overhangs(side))) / edge.depth
        };
        if point.is_finite() { SIDES.map(past).into_iter().fold(f64::MIN, f64::max) } else { f64::INFINITY }
    }

    /// A typical cell's width: the mean length of the inner cells' sides along the outermost lines.
    pub fn cell_size(&self) -> f64 {
        let perimeter: f64 = SIDES.into_iter().map(|side| self.edge(side).segment.length()).sum();
        perimeter / (2 * (self.rows() - 2 + self.columns() - 2)) as f64
    }
}
