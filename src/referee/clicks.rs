//! Clicks, and the board that the app draws for them.

use ink_recognizer::Board;
use kurbo::{Point, Vec2};

use super::{Call, Referee};
use crate::game::Cell;
use crate::ink::{Ink, PAGE_SIDE, on_page};
use crate::session::Verdict;

/// The board that an empty page hints at: centred, and four fifths of the paper across.
pub fn ready_board() -> Board {
    let (far, near) = (0.4 * PAGE_SIDE, 0.4 * PAGE_SIDE / 3.0);
    let corners = [(-near, -near), (near, -near), (near, near), (-near, near)];
    let ends = [
        (-near, -far),
        (near, -far),
        (far, -near),
        (far, near),
        (near, far),
        (-near, far),
        (-far, near),
        (-far, -near),
    ];
    let point = |at: (f64, f64)| on_page(at.into());
    Board::new(corners.map(point), ends.map(point)).expect("a square board is a board")
}

/// The middle of a cell as it was drawn.
pub fn cell_centre(board: &Board, cell: Cell) -> Point {
    (board.cell_outline(cell).into_iter().map(Point::to_vec2).sum::<Vec2>() / 4.0).to_point()
}

impl Referee<'_> {
    pub(super) fn click(self, position: Point) -> Call {
        let Some(cell) = self.board.cell_at(position) else {
            return Call::on_click(Verdict::Cleared { message: None });
        };
        if !self.loose.part.is_empty() && self.board.cell_at(self.loose.part.centre()) != Some(cell) {
            return self.end_wait();
        }
        Call::on_click(self.play(self.page.game().mover(), cell))
    }
}
