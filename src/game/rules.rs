//! What sets one kind of game apart from another: the boards that it is played on, and how it ends.

use super::mark::Mark;
use super::size::{Size, WinningLine};
use super::squares::Squares;

/// A kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// On a board with a side of three.
    ThreeInARow,
    /// On any larger board.
    FourInARow,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nobody has won, and a cell is free.
    Playing,
    /// A move that completes two lines is given the first of them.
    Won {
        /// The winner's.
        mark: Mark,
        /// The cells that decided it.
        line: WinningLine,
    },
    /// The board is full, and nobody has won.
    Tie,
}

impl Rules {
    /// What is played on a plain grid of this size, unless the players ask for something else.
    pub fn usual_for(size: Size) -> Self {
        if size.rows().min(size.columns()) == 3 { Self::ThreeInARow } else { Self::FourInARow }
    }

    /// How many marks in a row end the game.
    pub fn run(self) -> usize {
        match self {
            Self::ThreeInARow => 3,
            Self::FourInARow => 4,
        }
    }

    pub(super) fn suit(self, size: Size) -> bool {
        self.run() == Self::usual_for(size).run()
    }

    /// How a game stands in which X and O have these squares.
    pub(super) fn outcome(self, size: Size, [x, o]: [Squares; 2]) -> Outcome {
        let won = [(Mark::X, x), (Mark::O, o)].into_iter().find_map(|(mark, squares)| {
            size.winning_line(squares, self.run()).map(|line| Outcome::Won { mark, line })
        });
        won.unwrap_or(if x | o == size.squares() { Outcome::Tie } else { Outcome::Playing })
    }
}
