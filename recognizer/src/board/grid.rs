//! A board of any size: where its lines cross, and where they end.

use kurbo::Point;

use super::edge::{Edge, SIDES};
use crate::path::clockwise;

/// The fewest lines that run one way.
pub(super) const FEWEST_LINES: usize = 2;

/// The lines of the smallest board.
pub(super) const LINES_NEEDED: usize = 2 * FEWEST_LINES;

/// The most lines that run one way.
const MOST_LINES: usize = 14;

/// A board of 3 to 15 rows and 3 to 15 columns. Its cells are numbered from 0, row by row as seen on screen.
///
/// Each line runs from one of its ends, through its crossings, to the other, so it may bow.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    rows: usize,
    columns: usize,
    crossings: Vec<Point>,
    pub(super) ends: Vec<Point>,
    /// The outermost line on each side, which nearly every question about the grid begins with.
    pub(super) edges: [Edge; 4],
}

impl Grid {
    /// A board from its whole geometry, as given by [`crossings`](Self::crossings) and [`ends`](Self::ends).
    ///
    /// `None` if a side is not 3 to 15 cells, there are too many or too few points, one is not finite, or the
    /// crossings don't make convex cells in the right order.
    pub fn new(rows: usize, columns: usize, crossings: Vec<Point>, ends: Vec<Point>) -> Option<Grid> {
        Self::of_any_size(rows, columns, crossings, ends).filter(|grid| !grid.has_too_many_lines())
    }

    /// As [`new`](Self::new), but a side may have more than 15 cells.
    pub(super) fn of_any_size(
        rows: usize,
        columns: usize,
        crossings: Vec<Point>,
        ends: Vec<Point>,
    ) -> Option<Grid> {
        let lines =
            |cells: usize| cells.checked_sub(1).filter(|lines| (FEWEST_LINES..ends.len()).contains(lines));
        let (level, upright) = (lines(rows)?, lines(columns)?);
        let grid = Grid { rows, columns, crossings, ends, edges: [Edge::NONE; 4] };
        let is_sound = grid.crossings.len() == level * upright
            && grid.ends.len() == 2 * (level + upright)
            && grid.ends.iter().all(|end| end.is_finite())
            && (1..level)
                .all(|row| (1..upright).all(|column| grid.is_convex([row - 1, row], [column - 1, column])))
            && (1..level).all(|row| grid.is_convex([row - 1, row], [0, upright - 1]))
            && (1..upright).all(|column| grid.is_convex([0, level - 1], [column - 1, column]));
        is_sound.then(|| Grid { edges: SIDES.map(|side| grid.line_in_from(side, 0)), ..grid })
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

    pub(super) fn has_too_many_lines(&self) -> bool {
        self.rows.max(self.columns) > MOST_LINES + 1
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
