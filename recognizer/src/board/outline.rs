//! The shape of each cell, including the outer ones that no line closes.

use kurbo::{Point, Vec2};

use super::edge::{BOTTOM, LEFT, RIGHT, TOP};
use super::grid::Grid;
use crate::path::least;

/// Where two lines converge, an outline stops when it has narrowed to this share of the inner cell.
const MIN_OUTLINE_WIDTH: f64 = 0.4;

/// A line that sticks out by this many cells shows which way its outer cells lie. Beyond a shorter one they
/// carry straight on.
const MIN_GUIDING_OVERHANG: f64 = 0.3;

impl Grid {
    /// A cell as drawn, clockwise from its top left. An outer cell has a usable size even if its lines are
    /// short. A number past the last cell's is taken as the last.
    pub fn cell_outline(&self, cell: usize) -> [Point; 4] {
        let cell = cell.min(self.rows() * self.columns() - 1);
        let (row, column) = (cell / self.columns(), cell % self.columns());
        [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
            .map(|(row, column)| self.cell_corner(row, column))
    }

    /// The top left corner of a cell, which may be one row or column past the last.
    fn cell_corner(&self, row: usize, column: usize) -> Point {
        let (lowest, rightmost) = (self.rows() - 2, self.columns() - 2);
        let (level, upright) = (row.saturating_sub(1).min(lowest), column.saturating_sub(1).min(rightmost));
        let outward = [
            (row == 0, TOP, upright),
            (row == self.rows(), BOTTOM, rightmost - upright),
            (column == 0, LEFT, lowest - level),
            (column == self.columns(), RIGHT, level),
        ];
        let outward = outward.into_iter().filter(|&(is_on_side, ..)| is_on_side);
        outward.fold(self.crossing(level, upright), |corner, (_, side, along)| {
            corner + self.outward(side, along)
        })
    }

    /// From a crossing on a side's outermost line to the far edge of the outer cells.
    fn outward(&self, side: usize, along: usize) -> Vec2 {
        let edge = self.edge(side);
        let crossing = |along| self.crossing_from(side, 0, along);
        let way_out = |along| {
            let (at, end) = (crossing(along), self.ends[self.ends_through(side)][along]);
            let is_long = edge.beyond(end) - edge.beyond(at) > MIN_GUIDING_OVERHANG * edge.depth;
            let guide = if is_long { end } else { self.crossing_from(side, 1, along) };
            (guide - at) / (edge.beyond(guide) - edge.beyond(at))
        };
        let room = |along: usize| {
            let width = crossing(along) - crossing(along - 1);
            let narrowing = (way_out(along - 1) - way_out(along)).dot(width) / width.hypot2();
            if narrowing > 0.0 { (1.0 - MIN_OUTLINE_WIDTH) / narrowing } else { f64::INFINITY }
        };
        way_out(along) * self.outer_depth(side).min(least((1..self.lines_through(side)).map(room)))
    }
}
