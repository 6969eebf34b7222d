//! Scratching out: ink that goes to and fro, and is no mark.

use crate::mark::{Due, read_move};
use crate::passes;
use crate::reading::Reading;
use crate::stroke::Stroke;

/// The fewest sweeps from side to side in a zigzag too short to be a scribble. A Z has 3 and a W 4.
const SWEEPS_IN_A_ZIGZAG: usize = 4;

/// The least share of a zigzag's length that goes to or fro. Lower, and an o with a flourish is a zigzag.
const ZIGZAG_ALIGNMENT: f64 = 0.84;

/// Ink of more passes is a mark only if it is a clear one. An O gone round twice has 5.
/// Higher, and scribbling round and round is an O that spirals.
const MOST_PASSES_IN_AN_UNTIDY_MARK: usize = 6;

impl Stroke {
    /// Whether this is a scratch-out: five or more passes to and fro that are not an X or an O.
    pub fn is_scribble(&self) -> bool {
        self.passes >= passes::IN_A_SCRIBBLE && !self.may_be_a_move()
    }

    /// Whether this scratches out the mark that it is drawn on: a zigzag of four or five passes, or any
    /// ink of more, that is not an X or an O.
    ///
    /// A W is one, so ask this only where scratching out is likely, such as on the latest mark.
    pub fn is_scratch(&self) -> bool {
        (self.passes > passes::IN_A_SCRIBBLE || self.is_zigzag()) && !self.may_be_a_move()
    }

    fn is_zigzag(&self) -> bool {
        let is_long_enough = self.passes >= passes::IN_A_SCRIBBLE
            || passes::count_sweeps(&self.path, self.size()) >= SWEEPS_IN_A_ZIGZAG;
        is_long_enough && passes::alignment(&self.path) >= ZIGZAG_ALIGNMENT
    }

    fn may_be_a_move(&self) -> bool {
        let due = if self.passes <= MOST_PASSES_IN_AN_UNTIDY_MARK { Due::Either } else { Due::Neither };
        matches!(read_move(&[self], due), Reading::Whole { .. })
    }
}
