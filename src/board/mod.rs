//! Where a board's cells lie on the page. It knows nothing of marks or turns.

use ink_recognizer::Grid;
use kurbo::{Line, Point, Rect, Vec2};

use crate::ink::{PAGE_SIDE, as_stored, bounds_of};

/// The share of the paper's shorter side that a ready board takes up.
const READY_SHARE: f64 = 0.8;

/// A board's geometry, rounded as a recording stores it, so that a replay finds the very same cells.
/// They are numbered from 0, row by row as seen on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    grid: Grid,
}

impl Board {
    /// The board with these [crossings](Grid::crossings) and [ends](Grid::ends), if they make one.
    pub fn new(rows: usize, columns: usize, crossings: &[Point], ends: &[Point]) -> Option<Self> {
        let rounded = |points: &[Point]| points.iter().copied().map(as_stored).collect();
        Grid::new(rows, columns, rounded(crossings), rounded(ends)).map(|grid| Self { grid })
    }

    /// The board that the recognizer read. `None` if it is so small that rounding spoils it.
    pub fn of(grid: &Grid) -> Option<Self> {
        Self::new(grid.rows(), grid.columns(), grid.crossings(), grid.ends())
    }

    /// The board that a sheet with none shows faintly.
    pub fn faint() -> Self {
        Self::ready(3, 3)
    }

    /// A centred board of square cells. It panics unless a [`Grid`] may have so many rows and columns.
    pub fn ready(rows: usize, columns: usize) -> Self {
        let cell = READY_SHARE * PAGE_SIDE / rows.max(columns) as f64;
        let from_middle = |index: usize, count: usize| cell * (index as f64 - count as f64 / 2.0);
        let point = |(row, column)| Point::new(from_middle(column, columns), from_middle(row, rows));
        let crossings = (1..rows).flat_map(|row| (1..columns).map(move |column| (row, column)));
        let top = (1..columns).map(|column| (0, column));
        let right = (1..rows).map(|row| (row, columns));
        let bottom = (1..columns).rev().map(|column| (rows, column));
        let left = (1..rows).rev().map(|row| (row, 0));
        let ends: Vec<Point> = top.chain(right).chain(bottom).chain(left).map(point).collect();
        Self::new(rows, columns, &Vec::from_iter(crossings.map(point)), &ends)
            .expect("square cells make a board")
    }

    /// What the recognizer is asked about, and a recording stores.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cell that holds a point. An outer cell reaches a little past the ends of its lines.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        self.grid.cell_at(point)
    }

    /// How far a point is beyond the ends of the lines, in cells. Between them it is 0 or less.
    pub fn cells_past_ends(&self, point: Point) -> f64 {
        self.grid.cells_past_ends(point)
    }

    /// A cell's corners, clockwise from its top left.
    pub fn cell_outline(&self, cell: usize) -> [Point; 4] {
        self.grid.cell_outline(cell)
    }

    pub fn cell_centre(&self, cell: usize) -> Point {
        (self.cell_outline(cell).into_iter().map(Point::to_vec2).sum::<Vec2>() / 4.0).to_point()
    }

    /// A typical cell's width.
    pub fn cell_size(&self) -> f64 {
        self.grid.cell_size()
    }

    /// The upright lines, and then the level ones.
    pub fn lines(&self) -> Vec<Line> {
        self.grid.lines()
    }

    /// The rectangle around its lines.
    pub fn bounds(&self) -> Rect {
        bounds_of(self.grid.ends().iter().copied()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ready_board_is_centred_and_four_fifths_of_the_paper_across() {
        assert_eq!(Board::faint().bounds(), Rect::new(-400.0, -400.0, 400.0, 400.0));
        let wide = Board::ready(4, 5);
        assert_eq!(wide.bounds(), Rect::new(-400.0, -320.0, 400.0, 320.0));
        assert!(wide.cell_centre(19).distance(Point::new(320.0, 240.0)) < 0.1);
    }
}
