//! Ink beyond the board's outer cells.

use std::rc::Rc;

use super::marks::Found;
use super::{Call, Referee, WAIT, followed_by, messages};
use crate::ink::Stroke;
use crate::session::{Refusal, Verdict};

impl Referee<'_> {
    /// It is a doodle, unless it is the mover's own mark, alone or with the doodle just before it.
    pub(super) fn in_margin(self, stroke: &Rc<Stroke>) -> Call {
        let before = self.page.board.as_ref().and_then(|board| board.doodles.last());
        let before = before.filter(|doodle| stroke.start() < doodle.end() + WAIT).cloned();
        let opponents = self.page.game().due().map(|due| due.other());
        match self.read(&followed_by(before.as_slice(), stroke)) {
            Found::Mark { mark, ink, .. } if self.page.is_in_play() && Some(mark) != opponents => {
                Call::on(&ink, self.off_board())
            }
            _ => Call::on_one(stroke, Verdict::Doodle),
        }
    }

    pub(super) fn off_board(self) -> Verdict {
        Verdict::Refused { kind: Refusal::OffBoard, message: messages::off_board(self.page.game()) }
    }
}
