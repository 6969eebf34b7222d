//! So many in a row on a plain grid, where any free cell may be played.

use super::kind::Kind;
use super::outcome::WinningLine;
use super::size::{Cell, Size};
use super::squares::{STEPS, Squares};

/// With how many in a row win. A longer row wins too.
pub(super) struct InARow(pub usize);

/// How many in a row win on a plain grid.
pub(super) fn run_for(size: Size) -> usize {
    match size.rows().min(size.columns()) {
        ..=3 => 3,
        4..=6 => 4,
        _ => 5,
    }
}

impl Kind for InARow {
    fn run(&self) -> usize {
        self.0
    }

    fn suits(&self, size: Size) -> bool {
        self.0 == run_for(size)
    }

    /// Of several, it is the one that starts first, and then the first in the order of `STEPS`.
    /// On 3x3 that order alone decides, as stored results expect.
    fn winning_line(&self, size: Size, own: Squares) -> Option<WinningLine> {
        let mut lines = STEPS.into_iter().filter_map(|step| own.first_whole_run(step, self.0));
        let line = if size == Size::default() { lines.next() } else { lines.min_by_key(|line| line.first()) };
        line.map(|squares| WinningLine { size, squares, small_boards: 0 })
    }

    fn allowed_after(&self, size: Size, [x, o]: [Squares; 2], _: Cell) -> Squares {
        size.squares() - x - o
    }

    fn completions(&self, own: Squares) -> Squares {
        own.completions(self.0)
    }
}
