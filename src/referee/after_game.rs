//! Ink on a finished game: the winner's own line, and the next board.

use std::rc::Rc;

use kurbo::{Line, ParamCurve, ParamCurveNearest, Point};

use super::{Call, Referee, boards};
use crate::board::{self, cell_centre};
use crate::game::Outcome;
use crate::ink::{Ink, Stroke};
use crate::session::Verdict;

/// The length, in cells, beyond which a stroke is too long to be part of a mark.
const LONG: f64 = 1.5;

/// How far the winner's line may pass from the middle of each of the three, in cells. The board's
/// own lines pass at 0.5, so a new board drawn over the old one is not mistaken for it.
const STRIKE_MISS: f64 = 0.33;

impl Referee<'_> {
    pub(super) fn after_game(self, stroke: &Rc<Stroke>) -> Call {
        let line = stroke.shape().as_line();
        let size = line.map_or(stroke.bounds().size().max_side(), |line| line.length());
        let long = size > LONG * self.board.cell_size();
        // Once two lines of a new board stand, a third that runs along the old three is another.
        let under_way = self.loose.lines.len() >= 2;
        if !under_way && line.is_some_and(|line| self.strikes_through(line)) {
            return Call::on_one(stroke, Verdict::Strike);
        }
        let may_be_next_board = match line {
            Some(line) => long || under_way || self.is_clear_of_board(line),
            // A box or a crooked line may join a board, but a ring around the winners begins none.
            None => long && !self.loose.lines.is_empty(),
        };
        if may_be_next_board && let Ok(call) = boards::toward_board(self.loose, stroke) {
            return if self.loose.part.is_empty() { call } else { self.end_wait() };
        }
        if long && !stroke.shape().is_scribble() {
            return Call::on_one(stroke, Verdict::Doodle);
        }
        self.mark_or_margin(stroke)
    }

    /// Whether a line runs along the winning three: through their cells' middles, or their ink's.
    fn strikes_through(self, line: Line) -> bool {
        let Outcome::Won { line: cells, .. } = self.page.game().outcome() else { return false };
        let miss = STRIKE_MISS * self.board.cell_size();
        let passes = |point: Point| line.nearest(point, 0.0).distance_sq.sqrt() < miss;
        let struck = cells.into_iter().filter_map(|cell| self.page.move_in(cell));
        struck
            .map(|played| [played.ink.centre(), cell_centre(self.board, played.cell)])
            .all(|middles| middles.into_iter().any(passes))
    }

    /// Whether a line keeps out of the cells as they were drawn.
    fn is_clear_of_board(self, line: Line) -> bool {
        let drawn = board::bounds(self.board);
        let on_board = |point: Point| drawn.contains(point) && self.board.cell_at(point).is_some();
        !(0..=4).any(|quarter| on_board(line.eval(f64::from(quarter) / 4.0)))
    }
}
