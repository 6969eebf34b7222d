//! The board that the app lays out itself, and places on any board.

use ink_recognizer::Board;
use kurbo::{Point, Rect, Vec2};

use crate::game::Cell;
use crate::ink::{PAGE_SIDE, bounds_of, on_page};

/// A board's lines, each as two of its [`Board::ends`]: the upright ones, then those across.
pub const LINES: [(usize, usize); 4] = [(0, 5), (1, 4), (7, 2), (6, 3)];

/// The board that an empty page hints at: centred, and four fifths of the paper across.
pub fn ready() -> Board {
    let half_cell = 0.8 * PAGE_SIDE / 6.0;
    let point = |(x, y): (i8, i8)| on_page(Point::new(half_cell * f64::from(x), half_cell * f64::from(y)));
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    let ends = [(-1, -3), (1, -3), (3, -1), (3, 1), (1, 3), (-1, 3), (-3, 1), (-3, -1)];
    Board::new(corners.map(point), ends.map(point)).expect("a square board is a board")
}

/// The middle of a cell as it was drawn.
pub fn cell_centre(board: &Board, cell: Cell) -> Point {
    (board.cell_outline(cell).into_iter().map(Point::to_vec2).sum::<Vec2>() / 4.0).to_point()
}

/// The rectangle around a board's lines.
pub fn bounds(board: &Board) -> Rect {
    bounds_of(board.ends()).unwrap_or_default()
}
