//! How a game stands, and the line that decided it.

use super::mark::Mark;
use super::size::{Cell, Size};
use super::squares::Squares;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nobody has won, and a cell may be played.
    Playing,
    /// A move that completes two lines is given the first of them.
    Won {
        /// The winner's.
        mark: Mark,
        /// The cells that decided it.
        line: WinningLine,
    },
    /// No cell is left to play, and nobody has won.
    Tie,
}

/// The cells in a row that decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningLine {
    pub(super) size: Size,
    pub(super) squares: Squares,
    /// A bit for each, from the lowest.
    pub(super) small_boards: u16,
}

impl WinningLine {
    /// Ascending. In Ultimate they are the three rows that won [`Self::small_boards`].
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells_of(self.squares)
    }

    /// The three small boards in a row, ascending. Only Ultimate has any.
    pub fn small_boards(self) -> impl Iterator<Item = usize> + Clone {
        (0..9).filter(move |small_board| self.small_boards >> small_board & 1 == 1)
    }
}
