//! Ink that belongs to a board already drawn: a line again, a longer line, a box around it.

use kurbo::{Line, Point};

use super::Board;
use crate::Stroke;
use crate::path::{Spread, greatest};

/// How far a line drawn again may be from the first, as a share of its own length.
/// An X's diagonal at 45 degrees has 0.35 or more. Higher, and an X on a turned board mends a line.
const REDRAWN_OFFSET: f64 = 0.11;

/// The same limit at most, in cells. A line through a row of marks has 0.5.
const MAX_REDRAWN_OFFSET: f64 = 0.3;

/// The same limit for a stroke that leads on past the line's end, where no mark lies along the line.
const LENGTHENED_OFFSET: f64 = 0.3;

/// The widest break between a line and its lengthening, in cells. Higher, and lines in the margin join it.
const MAX_BREAK: f64 = 0.4;

/// A box keeps outside this share of the lines' overhang. A line through a row of marks has 0.5.
const BOX_INSIDE: f64 = 0.72;

/// A box keeps within this many cells of the lines' ends. Higher, and the next board's lines are a box.
const BOX_OUTSIDE: f64 = 0.8;

/// The least span of a side of a box, in cells. A whole side has 3, and a large X's diagonal 1.4.
const MIN_BOX_SPAN: f64 = 1.9;

impl Board {
    /// The board with `stroke` added, if that stroke belongs to it: a line drawn again or lengthened, or a
    /// box around the board, whole or in part. `None` for anything else, such as a mark or part of one.
    ///
    /// The corners never move. Only a longer line moves an end.
    pub fn amended_by(&self, stroke: &Stroke) -> Option<Board> {
        let redrawn = stroke.as_line().and_then(|line| (0..4).find_map(|side| self.redrawn(side, line)));
        redrawn.or_else(|| self.is_boxed_by(stroke).then(|| self.clone()))
    }

    /// The board with `stroke` merged into the line along `side`, if it runs along that line.
    fn redrawn(&self, side: usize, stroke: Line) -> Option<Board> {
        let (first, last) = ((2 * side + 7) % 8, (2 * side + 2) % 8);
        let way = (self.corner(side + 1) - self.corner(side)).normalize();
        let along = |point: Point| way.dot(point - self.corner(side));
        let stroke = if along(stroke.p0) < along(stroke.p1) { stroke } else { stroke.reversed() };
        let gain = [along(self.ends[first]) - along(stroke.p0), along(stroke.p1) - along(self.ends[last])];

        let (cell, length) = (self.depth(side), stroke.length());
        let leads_on = greatest(gain) > length / 2.0;
        let allowed = length * if leads_on { LENGTHENED_OFFSET } else { REDRAWN_OFFSET };
        let offset = greatest([stroke.p0, stroke.p1].map(|end| self.beyond(side, end).abs()));
        let is_joined = greatest(gain) - length < MAX_BREAK * cell;
        (is_joined && offset < allowed.min(MAX_REDRAWN_OFFSET * cell)).then(|| {
            let mut board = self.clone();
            board.ends[first] -= way * gain[0].max(0.0);
            board.ends[last] += way * gain[1].max(0.0);
            board
        })
    }

    /// Whether `stroke` is longer than any mark, and keeps to the band where the lines end.
    fn is_boxed_by(&self, stroke: &Stroke) -> bool {
        let bands = [0, 1, 2, 3].map(|side| {
            let [a, b] = self.overhangs(side);
            (BOX_INSIDE * (a + b) / 2.0, a.max(b) + BOX_OUTSIDE * self.depth(side))
        });
        let is_in_band = |&point: &Point| {
            let beyond = [0, 1, 2, 3].map(|side| self.beyond(side, point));
            (0..4).any(|side| beyond[side] > bands[side].0) && (0..4).all(|side| beyond[side] < bands[side].1)
        };
        // Points spread evenly along a line have a deviation of its length over the root of 12.
        stroke.path.iter().all(is_in_band)
            && Spread::of(&stroke.path).along * 12f64.sqrt() > MIN_BOX_SPAN * self.cell_size()
    }
}
