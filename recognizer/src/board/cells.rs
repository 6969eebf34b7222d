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
            let is_past = |&inward: &usize| self.is_beyond(after, inward, point);
            let lines_passed = (0..self.lines_along(after) - 1).filter(is_past).count();
            if self.is_beyond(before, 0, point) { 0 } else { 1 + lines_passed }
        };
        let is_on_board = point.is_finite() && SIDES.into_iter().all(is_within_reach);
        is_on_board.then(|| self.columns() * band(TOP, BOTTOM) + band(LEFT, RIGHT))
    }

    /// Whether `point` is outside the line that is `inward` lines in from `side`, as that line bows.
    fn is_beyond(&self, side: usize, inward: usize, point: Point) -> bool {
        let edge = if inward == 0 { self.edge(side) } else { self.line_in_from(side, inward) };
        let way = edge.segment.p1 - edge.segment.p0;
        let [first, last] = self.ends_of(side, inward).map(|index| self.ends[index]);
        let crossings = (0..self.lines_through(side)).map(|along| self.crossing_from(side, inward, along));
        // An end that stops short of its crossing says nothing of the line's course.
        let start = Some(first).filter(|&end| way.dot(end - edge.segment.p0) < 0.0);
        let end = Some(last).filter(|&end| way.dot(end - edge.segment.p1) > 0.0);
        let course = start.into_iter().chain(crossings).chain(end);
        let is_ahead = |at: &Point| way.dot(*at - point) > 0.0;
        let (behind, ahead) =
            (course.clone().take_while(|at| !is_ahead(at)).last(), course.clone().find(is_ahead));
        let abreast = match (behind, ahead) {
            (Some(from), Some(to)) => from.lerp(to, way.dot(point - from) / way.dot(to - from)),
            _ => behind.or(ahead).unwrap_or(edge.segment.p0),
        };
        edge.beyond(point) > edge.beyond(abreast)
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
