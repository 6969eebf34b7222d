//! A grid as seen from one of its four sides, so that each rule is written once for all of them.

use std::ops::Range;

use kurbo::{Line, Point};

use super::grid::Grid;
use crate::path::clockwise;

// The sides run clockwise.
pub(super) const TOP: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const BOTTOM: usize = 2;
pub(super) const LEFT: usize = 3;
pub(super) const SIDES: [usize; 4] = [TOP, RIGHT, BOTTOM, LEFT];

/// The least depth of an outer cell, in cells, so that a mark fits however short the lines are.
const MIN_OUTER_DEPTH: f64 = 0.7;

/// One of a grid's lines, which faces one of its sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Edge {
    /// From its first crossing to its last, clockwise round the board.
    pub segment: Line,
    /// How far it is from the next line inward.
    pub depth: f64,
    length: f64,
}

impl Edge {
    /// Stands in until a grid is known to be sound.
    pub const NONE: Self =
        Self { segment: Line { p0: Point::ZERO, p1: Point::ZERO }, depth: 0.0, length: 0.0 };

    /// How far `point` is outside this line; negative on its inner side.
    ///
    /// This is the CCW test: the segment and the point turn counter-clockwise just when the point is outside.
    pub fn beyond(&self, point: Point) -> f64 {
        -clockwise(self.segment.p0, self.segment.p1, point) / self.length
    }
}

impl Grid {
    /// The upright lines from left to right, each drawn downward; then the level ones from top to bottom,
    /// each drawn rightward. They run straight from end to end.
    pub fn lines(&self) -> Vec<Line> {
        let [top, right, bottom, left] = SIDES.map(|side| &self.ends[self.ends_through(side)]);
        let upright = top.iter().zip(bottom.iter().rev());
        upright.chain(left.iter().rev().zip(right)).map(|(&from, &to)| Line::new(from, to)).collect()
    }

    /// How many lines run parallel to a side.
    pub(super) fn lines_along(&self, side: usize) -> usize {
        if side == TOP || side == BOTTOM { self.rows() - 1 } else { self.columns() - 1 }
    }

    /// How many lines stick out through a side.
    pub(super) fn lines_through(&self, side: usize) -> usize {
        self.lines_along((side + 1) % 4)
    }

    /// Which of the ends stick out through a side.
    pub(super) fn ends_through(&self, side: usize) -> Range<usize> {
        let first = (0..side).map(|earlier| self.lines_through(earlier)).sum();
        first..first + self.lines_through(side)
    }

    /// Which ends are those of the line that is `inward` lines in from a side, clockwise round the board.
    pub(super) fn ends_of(&self, side: usize, inward: usize) -> [usize; 2] {
        [self.ends_through((side + 3) % 4).end - 1 - inward, self.ends_through((side + 1) % 4).start + inward]
    }

    /// The crossing that is `inward` lines in from a side, and `along` lines clockwise along it.
    pub(super) fn crossing_from(&self, side: usize, inward: usize, along: usize) -> Point {
        let (lowest, rightmost) = (self.rows() - 2, self.columns() - 2);
        match side {
            TOP => self.crossing(inward, along),
            RIGHT => self.crossing(along, rightmost - inward),
            BOTTOM => self.crossing(lowest - inward, rightmost - along),
            _ => self.crossing(lowest - along, inward),
        }
    }

    /// The outermost line on a side.
    pub(super) fn edge(&self, side: usize) -> Edge {
        self.edges[side]
    }

    /// The line that is `inward` lines in from a side. There must be another behind it.
    pub(super) fn line_in_from(&self, side: usize, inward: usize) -> Edge {
        let last = self.lines_through(side) - 1;
        let [segment, behind] = [inward, inward + 1].map(|inward| {
            Line::new(self.crossing_from(side, inward, 0), self.crossing_from(side, inward, last))
        });
        let length = segment.length();
        Edge { segment, length, depth: clockwise(segment.p0, segment.p1, behind.midpoint()) / length }
    }

    /// How far each line sticks out through a side; negative if it stops short.
    pub(super) fn overhangs(&self, side: usize) -> impl Iterator<Item = f64> {
        let edge = self.edge(side);
        self.ends[self.ends_through(side)].iter().map(move |&end| edge.beyond(end))
    }

    pub(super) fn overhangs_in_cells(&self, side: usize) -> impl Iterator<Item = f64> {
        let depth = self.edge(side).depth;
        self.overhangs(side).map(move |overhang| overhang / depth)
    }

    pub(super) fn mean_overhang(&self, side: usize) -> f64 {
        self.overhangs(side).sum::<f64>() / self.lines_through(side) as f64
    }

    /// How deep the inner cells are on average, from a side to the opposite one.
    pub(super) fn mean_depth(&self, side: usize) -> f64 {
        let opposite = self.edge((side + 2) % 4).segment.midpoint();
        -self.edge(side).beyond(opposite) / (self.lines_along(side) - 1) as f64
    }

    /// How deep the outer cells on a side were drawn.
    pub(super) fn outer_depth(&self, side: usize) -> f64 {
        f64::max(self.mean_overhang(side), MIN_OUTER_DEPTH * self.edge(side).depth)
    }
}
