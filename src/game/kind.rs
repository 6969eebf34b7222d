//! What sets one kind of game apart from another: its boards, the cells that may be played, and how it is won.

use super::mark::Mark;
use super::outcome::WinningLine;
use super::size::{Cell, Size};
use super::squares::Squares;

/// The rules of one kind of game. The first mark goes anywhere, and the marks then take turns until one has a
/// winning line or no cell is allowed. `marks` are the squares of each mark, by its discriminant.
pub(super) trait Kind {
    /// How many marks make a row.
    fn run(&self) -> usize;

    /// Whether it can be played on a board.
    fn suits(&self, size: Size) -> bool;

    /// The line with which these squares have won the game.
    fn winning_line(&self, size: Size, own: Squares) -> Option<WinningLine>;

    /// Where the next mark may go, after a move to `cell` that didn't win.
    fn allowed_after(&self, size: Size, marks: [Squares; 2], cell: Cell) -> Squares;

    /// The squares that would each make a row with these. Some may be taken, or off the board.
    fn completions(&self, own: Squares) -> Squares;

    /// The parts of the board that have been won, ascending, each with its winner's mark.
    fn claims(&self, _marks: [Squares; 2]) -> Vec<(usize, Mark)> {
        Vec::new()
    }
}
