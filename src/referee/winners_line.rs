//! The line that a winner draws through their row.

use kurbo::{ParamCurveNearest, Point};

use crate::game::Outcome;
use crate::ink::{Ink, Stroke, layout};
use crate::sheet::Board;

/// How far the winner's line may pass from the middle of each winning mark, in cells. The board's own
/// lines pass at 0.5.
const STRIKE_MISS: f64 = 0.33;

/// How much longer than the winning row a winner's flourish gets, in cells.
const LONGEST_FLOURISH: f64 = 1.5;

/// Whether a stroke runs along a board's winning row: through their cells' middles, or their ink's.
pub(super) fn strikes_through(board: &Board, stroke: &Stroke) -> bool {
    let (Outcome::Won { line: row, .. }, Some(line)) = (board.game().outcome(), stroke.shape().as_line())
    else {
        return false;
    };
    let miss = STRIKE_MISS * board.grid.cell_size();
    let passes = |point: Point| line.nearest(point, 0.0).distance_sq < miss * miss;
    let mut winners = row.cells().filter_map(|cell| board.move_in(cell));
    winners.all(|played| passes(played.ink.centre()) || passes(layout::cell_centre(&board.grid, played.cell)))
}

/// Whether a stroke may be the winner's line and no more. One that runs on much further was drawn for
/// the next board.
pub(super) fn may_be_no_more(board: &Board, stroke: &Stroke) -> bool {
    let longest = (board.game().size().run() as f64 + LONGEST_FLOURISH) * board.grid.cell_size();
    stroke.extent() <= longest && strikes_through(board, stroke)
}
