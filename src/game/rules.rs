//! What sets one kind of game apart from another: its boards, the cells that may be played, and how it is won.

use super::in_a_row::{self, InARow};
use super::mark::Mark;
use super::outcome::WinningLine;
use super::size::{Cell, Size};
use super::squares::Squares;
use super::ultimate::Ultimate;

/// A kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// On a board whose shorter side is three.
    ThreeInARow,
    /// On one whose shorter side is four to six.
    FourInARow,
    /// On any larger board.
    FiveInARow,
    /// On nine small boards, which are [`Size::ULTIMATE`] together.
    Ultimate,
}

impl Rules {
    /// What is played on a plain grid of this size, unless the players ask for something else.
    pub fn usual_for(size: Size) -> Self {
        match in_a_row::run_for(size) {
            3 => Self::ThreeInARow,
            4 => Self::FourInARow,
            _ => Self::FiveInARow,
        }
    }

    /// How many marks make a row. In Ultimate that wins a small board, and as many of those win the game.
    pub fn run(self) -> usize {
        self.kind().run()
    }

    pub(super) fn kind(self) -> &'static dyn Kind {
        match self {
            Self::ThreeInARow => &InARow(3),
            Self::FourInARow => &InARow(4),
            Self::FiveInARow => &InARow(5),
            Self::Ultimate => &Ultimate,
        }
    }
}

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
