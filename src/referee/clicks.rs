//! A click, once there is a board.

use kurbo::Point;

use super::{Call, Referee};
use crate::ink::Ink;
use crate::session::Verdict;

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
