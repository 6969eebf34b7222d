//! The boards that the app lays out itself, and places on any board.

use ink_recognizer::Grid;
use kurbo::{Point, Rect, Vec2};

use super::{PAGE_SIDE, as_stored, bounds_of};

/// The share of the paper's shorter side that a ready board takes up.
const READY_SHARE: f64 = 0.8;

/// The board that a sheet with none shows faintly.
pub fn faint_board() -> Grid {
    ready_board(3, 3)
}

/// A centred board of square cells. Rows and columns are from 3 to 6.
pub fn ready_board(rows: usize, columns: usize) -> Grid {
    let cell = READY_SHARE * PAGE_SIDE / rows.max(columns) as f64;
    let from_middle = |index: usize, count: usize| cell * (index as f64 - count as f64 / 2.0);
    let point = |(row, column): (usize, usize)| {
        as_stored(Point::new(from_middle(column, columns), from_middle(row, rows)))
    };
    let crossings = (1..rows).flat_map(|row| (1..columns).map(move |column| (row, column)));
    let top = (1..columns).map(|column| (0, column));
    let right = (1..rows).map(|row| (row, columns));
    let bottom = (1..columns).rev().map(|column| (rows, column));
    let left = (1..rows).rev().map(|row| (row, 0));
    let ends = top.chain(right).chain(bottom).chain(left);
    Grid::new(rows, columns, crossings.map(point).collect(), ends.map(point).collect())
        .expect("square cells make a board")
}

/// A board as a recording stores it, so that a replay finds the very same cells. `None` if it is so
/// small that rounding spoils it.
pub fn stored(grid: &Grid) -> Option<Grid> {
    let rounded = |points: &[Point]| points.iter().copied().map(as_stored).collect();
    Grid::new(grid.rows(), grid.columns(), rounded(grid.crossings()), rounded(grid.ends()))
}

/// The middle of a cell as it was drawn.
pub fn cell_centre(grid: &Grid, cell: usize) -> Point {
    (grid.cell_outline(cell).into_iter().map(Point::to_vec2).sum::<Vec2>() / 4.0).to_point()
}

/// The rectangle around a board's lines.
pub fn bounds(grid: &Grid) -> Rect {
    bounds_of(grid.ends().iter().copied()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ready_board_is_centred_and_four_fifths_of_the_paper_across() {
        assert_eq!(bounds(&faint_board()), Rect::new(-400.0, -400.0, 400.0, 400.0));
        let wide = ready_board(4, 5);
        assert_eq!(bounds(&wide), Rect::new(-400.0, -320.0, 400.0, 320.0));
        assert!(cell_centre(&wide, 19).distance(Point::new(320.0, 240.0)) < 0.1);
    }
}
