//! The two marks.

use std::fmt;

/// What a player puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The cross.
    X,
    /// The ring.
    O,
}

impl Mark {
    /// In the order of their discriminants.
    pub(super) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent's mark.
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
