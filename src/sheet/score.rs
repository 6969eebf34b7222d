//! The score of a match.

use crate::game::{Mark, Outcome};

/// Games won and tied. Those between two people and those against the computer are counted apart,
/// so that changing the opponent loses neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub ties: u32,
    pub you: u32,
    pub computer: u32,
    pub computer_ties: u32,
}

impl Score {
    /// The score with one more game, in which the computer had the given mark, if any.
    pub fn with(mut self, outcome: Outcome, computer: Option<Mark>) -> Self {
        let count = match (outcome, computer) {
            (Outcome::Playing, _) => return self,
            (Outcome::Tie, None) => &mut self.ties,
            (Outcome::Tie, Some(_)) => &mut self.computer_ties,
            (Outcome::Won { mark: Mark::X, .. }, None) => &mut self.x,
            (Outcome::Won { mark: Mark::O, .. }, None) => &mut self.o,
            (Outcome::Won { mark, .. }, Some(its)) if mark == its => &mut self.computer,
            (Outcome::Won { .. }, Some(_)) => &mut self.you,
        };
        *count = count.saturating_add(1);
        self
    }
}
