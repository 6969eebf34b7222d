//! Which way a straight stroke runs, and what it passes.

use kurbo::{Line, ParamCurveNearest, Point};

use crate::board::Grid;
use crate::line::{self, MAX_VEER};
use crate::stroke::Stroke;

/// The shortest line that crosses a board, as a share of one of the board's own. A diagonal of an X has
/// at most 0.5.
const SHORTEST_CROSSING: f64 = 0.6;

impl Stroke {
    /// Whether it is a straight line within 20 degrees of level or upright, as those of a + are.
    pub fn is_level_or_upright(&self) -> bool {
        let axes = [(1.0, 0.0), (0.0, 1.0)].map(|end| Line::new(Point::ORIGIN, end));
        self.as_line().is_some_and(|line| axes.into_iter().any(|axis| line::is_within(MAX_VEER, line, axis)))
    }

    /// Whether it is a straight line that misses a point by less than some distance.
    pub fn is_a_line_through(&self, point: Point, miss: f64) -> bool {
        self.as_line().is_some_and(|line| line.nearest(point, 0.0).distance_sq < miss * miss)
    }
}

impl Grid {
    /// Whether a stroke of any shape is large enough to be one of its lines, and so is no part of a mark.
    pub fn could_have_as_a_line(&self, stroke: &Stroke) -> bool {
        self.lines().iter().any(|own| stroke.size() >= SHORTEST_CROSSING * own.length())
    }

    /// Whether a stroke is straight, and runs the same way as one of its lines for most of that one's length.
    pub fn has_a_line_like(&self, stroke: &Stroke) -> bool {
        let is_like = |line: Line, own: &Line| {
            line.length() >= SHORTEST_CROSSING * own.length() && line::is_within(MAX_VEER, line, *own)
        };
        stroke.as_line().is_some_and(|line| self.lines().iter().any(|own| is_like(line, own)))
    }
}
