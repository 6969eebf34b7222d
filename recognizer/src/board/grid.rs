//! A board of any size: its geometry, and which cell a point is in.

use kurbo::{Line, Point};

use super::edge::{BOTTOM, LEFT, RIGHT, SIDES, TOP};
use crate::path::{clockwise, greatest, least};

/// The fewest lines that run one way.
pub(super) const FEWEST_LINES: usize = 2;

/// The most lines that run one way.
pub(super) const MOST_LINES: usize = 5;

/// How far an outer cell reaches past the ends of its lines, in cells.
const REACH_PAST_ENDS: f64 = 0.5;

/// A board of 3 to 6 rows and 3 to 6 columns. Its cells are numbered from 0, row by row as seen on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    rows: usize,
    columns: usize,
    crossings: Vec<Point>,
    pub(super) ends: Vec<Point>,
}

impl Grid {
    /// A board from its whole geometry, as given by [`crossings`](Self::crossings) and [`ends`](Self::ends).
    ///
    /// `None` if a side is not 3 to 6 cells, there are too many or too few points, one is not finite, or the
    /// crossings don't make convex cells in the right order.
    pub fn new(rows: usize, columns: usize, crossings: Vec<Point>, ends: Vec<Point>) -> Option<Grid> {
        let lines =
            |cells: usize| cells.checked_sub(1).filter(|lines| (FEWEST_LINES..=MOST_LINES).contains(lines));
        let (level, upright) = (lines(rows)?, lines(columns)?);
        let grid = Grid { rows, columns, crossings, ends };
        let is_sound = grid.crossings.len() == level * upright
            && grid.ends.len() == 2 * (level + upright)
            && grid.ends.iter().all(|end| end.is_finite())
            && (1..level)
                .all(|row| (1..upright).all(|column| grid.is_convex([row - 1, row], [column - 1, column])))
            && (1..level).all(|row| grid.is_convex([row - 1, row], [0, upright - 1]))
            && (1..upright).all(|column| grid.is_convex([0, level - 1], [column - 1, column]));
        is_sound.then_some(grid)
    }

    /// How many rows of cells there are.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns of cells there are.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Where the lines cross, row by row: `rows - 1` times `columns - 1` points.
    pub fn crossings(&self) -> &[Point] {
        &self.crossings
    }

    /// The lines' ends, two for each, clockwise from the top end of the leftmost upright line.
    pub fn ends(&self) -> &[Point] {
        &self.ends
    }

    /// The upright lines from left to right, each drawn downward; then the level ones from top to bottom,
    /// each drawn rightward.
    pub fn lines(&self) -> Vec<Line> {
        let [top, right, bottom, left] = SIDES.map(|side| &self.ends[self.ends_through(side)]);
        let upright = top.iter().zip(bottom.iter().rev());
        upright.chain(left.iter().rev().zip(right)).map(|(&from, &to)| Line::new(from, to)).collect()
    }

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
        is_on_board.then(|| self.columns * band(TOP, BOTTOM) + band(LEFT, RIGHT))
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
        perimeter / (2 * (self.rows - 2 + self.columns - 2)) as f64
    }

    /// How far the cells are from equal: 0 if they all are, and about 1 where some are twice the others.
    pub fn unevenness(&self) -> f64 {
        let lengths = SIDES.into_iter().flat_map(|side| {
            let crossing = move |along| self.crossing_from(side, 0, along);
            (1..self.lines_through(side)).map(move |along| crossing(along - 1).distance(crossing(along)))
        });
        self.overhang_error() + (1.0 - least(lengths.clone()) / greatest(lengths))
    }

    /// How far the lines' overhangs are from one cell, on average.
    pub(super) fn overhang_error(&self) -> f64 {
        let overhangs = SIDES.into_iter().flat_map(|side| self.overhangs_in_cells(side));
        overhangs.map(|overhang| (overhang - 1.0).abs()).sum::<f64>() / self.ends.len() as f64
    }

    /// The mean length of the inner cells along each outermost line: the least of the four over the greatest.
    pub(super) fn proportion(&self) -> f64 {
        let lengths =
            SIDES.map(|side| self.edge(side).segment.length() / (self.lines_through(side) - 1) as f64);
        least(lengths) / greatest(lengths)
    }

    /// Where a level line, counted from the top, crosses an upright one, counted from the left.
    pub(super) fn crossing(&self, level: usize, upright: usize) -> Point {
        self.crossings[level * (self.columns - 1) + upright]
    }

    /// Whether two level lines and two upright ones cross at corners that all turn clockwise.
    fn is_convex(&self, [top, bottom]: [usize; 2], [left, right]: [usize; 2]) -> bool {
        let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
        let corners = corners.map(|(level, upright)| self.crossing(level, upright));
        let turn = |at: usize| clockwise(corners[at], corners[(at + 1) % 4], corners[(at + 2) % 4]);
        (0..4).map(turn).all(|turn| turn > 0.0 && turn.is_normal())
    }
}
