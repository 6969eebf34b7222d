//! What the coach draws on the board.

use crate::game::coach::Blunder;
use crate::game::{Cell, Mark};
use crate::ui::situation::{Coaching, Situation};

#[derive(Debug, Default)]
pub struct Chalk {
    /// A good cell to play.
    pub starred: Cell,
    /// The move that was a mistake.
    pub ringed: Option<Cell>,
    /// Moves that are shown faintly. If there are several, they are numbered.
    pub faint: Vec<(Mark, Cell)>,
    /// Rows that the last of those threatens, each by the cells at its ends.
    pub threats: Vec<[Cell; 2]>,
}

pub fn lay_out(situation: &Situation<'_>) -> Option<Chalk> {
    match situation.coaching? {
        Coaching::Hint(hint) => {
            let faint = vec![(situation.sheet.game().mover(), hint.cell)];
            Some(Chalk { starred: hint.cell, faint, ..Chalk::default() })
        }
        Coaching::Blunder(Blunder { played, better, sequel, threats, .. }) => Some(Chalk {
            starred: *better,
            ringed: Some(played.1),
            faint: sequel.clone(),
            threats: threats.clone(),
        }),
        Coaching::Thinking | Coaching::NoBlunder => None,
    }
}
