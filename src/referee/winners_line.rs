//! The line that a winner draws through their row.

use crate::game::Outcome;
use crate::ink::Stroke;
use crate::sheet::Round;

/// How far the winner's line may pass from the middle of each winning mark, in cells. The board's own
/// lines pass at 0.5.
const STRIKE_MISS: f64 = 0.33;

/// How much longer than the winning row a winner's flourish gets, in cells.
const LONGEST_FLOURISH: f64 = 1.5;

/// Whether a stroke runs along a board's winning row: through their cells' middles, or their ink's.
pub(super) fn strikes_through(round: &Round, stroke: &Stroke) -> bool {
    let Outcome::Won { line: row, .. } = round.game().outcome() else { return false };
    let miss = STRIKE_MISS * round.board.grid().cell_size();
    let passes = |point| stroke.shape().is_a_line_through(point, miss);
    let passes_its_cell = |cell| row.small_boards().next().is_none() && passes(round.board.cell_centre(cell));
    round
        .winning_points()
        .into_iter()
        .zip(row.cells())
        .all(|(point, cell)| passes(point) || passes_its_cell(cell))
}

/// Whether a stroke may be the winner's line and no more. One that runs on much further was drawn for
/// the next board.
pub(super) fn may_be_no_more(round: &Round, stroke: &Stroke) -> bool {
    let longest = (round.game().rules().run() as f64 + LONGEST_FLOURISH) * round.board.grid().cell_size();
    stroke.extent() <= longest && strikes_through(round, stroke)
}
