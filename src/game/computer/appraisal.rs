//! What a search makes of a position.

use crate::game::size::Cell;

/// How a game ends for one player if both play their best. The better for that player is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum Fate {
    Loss,
    Tie,
    Win,
}

impl Fate {
    /// The same end, for the other player.
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Tie => Self::Tie,
            Self::Win => Self::Loss,
        }
    }
}

/// An unfinished position, for the player to move.
#[derive(Debug)]
pub(in crate::game) struct Appraisal {
    /// The moves that look best, ascending. There is at least one.
    pub best: Vec<Cell>,
    /// Only what the search has proved.
    pub fate: Option<Fate>,
    /// A guess, from -100 for a loss to 100 for a win.
    pub outlook: i32,
}
