//! The two marks, and which of them is due.

use kurbo::Point;

use crate::measure::Tolerance;

/// A player's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A cross.
    X,
    /// A ring.
    O,
}

/// A mark, and where it was drawn.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedMark {
    /// Which mark it is.
    pub mark: Mark,
    /// The centre of mass of its ink, weighted by length.
    pub centre: Point,
    /// How untidy it is, from 0 to 1 at the limit. Few real marks have over 0.7, and most glyphs that pass for one do.
    pub fault: f64,
}

/// Which marks would be a move where the ink lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// No mark belongs there, as in a margin or a filled cell. Only a clear X or O is read.
    Neither,
    /// Either mark may open the game.
    Either,
    /// It is this mark's turn. A clear drawing of the other is still read as the other.
    Only(Mark),
}

impl Due {
    /// How untidy `mark` may be.
    pub(super) fn tolerance(self, mark: Mark) -> Tolerance {
        match self {
            Self::Neither => Tolerance::Strict,
            Self::Only(due) if due != mark => Tolerance::OutOfTurn,
            Self::Only(_) | Self::Either => Tolerance::Due,
        }
    }

    pub(super) fn is_a_move(self) -> bool {
        self != Self::Neither
    }
}
