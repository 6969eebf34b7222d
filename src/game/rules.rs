//! The kinds of game, by name.

use super::in_a_row::{self, InARow};
use super::kind::Kind;
use super::size::Size;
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
