//! Scratching out: ink that goes to and fro, and is no mark.

use crate::{Due, Reading, Stroke, mark, passes, read_move};

/// The fewest passes in a scratch. A Z has 3 and a W 4.
const PASSES_IN_A_SCRATCH: usize = 4;

impl Stroke {
    /// Whether this is a scratch-out: five or more passes to and fro that are not an X or an O.
    pub fn is_scribble(&self) -> bool {
        self.passes >= passes::IN_A_SCRIBBLE && !mark::is_whole(self)
    }

    /// Whether this is a scribble, or a shorter scratch-out of four passes that is no X or O either.
    ///
    /// A W is one, so ask this only where scratching out is likely, such as on the latest mark.
    pub fn is_scratch(&self) -> bool {
        let is_a_mark = || matches!(read_move(&[self], Due::Either), Reading::Whole { .. });
        self.is_scribble() || self.passes >= PASSES_IN_A_SCRATCH && !is_a_mark()
    }
}
