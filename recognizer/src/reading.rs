//! What the recognizer answers.

use std::fmt;

/// The answer to "what is the last of these strokes?".
#[derive(Clone, Debug, PartialEq)]
pub enum Reading<T> {
    /// It completes a shape.
    Whole {
        /// What was drawn.
        shape: T,
        /// The indices of the strokes that the shape is made of, ascending. The last stroke is always one.
        strokes: Vec<usize>,
    },
    /// It may be part of a shape. The reason is what is wrong if nothing more comes.
    Partial(Reason),
    /// It cannot be part of a shape.
    Refused(Reason),
}

/// What is wrong with some ink. It displays as one plain ASCII sentence of at most 42 characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// There is no ink, or it has no extent.
    OnlyADot,
    /// The ink winds about, and is far from either mark.
    TooManyBends,
    /// The ink goes to and fro like a scratch-out.
    Scribble,
    /// An O's ends are too far apart.
    LoopTooOpen,
    /// An O is much longer than it is wide.
    LoopTooFlat,
    /// An O has sharp corners or a dent.
    LoopNotRound,
    /// An O has ink that leads away from it, or across it.
    LoopHasTail,
    /// One diagonal of an X, and no other.
    LoneLine,
    /// An X's strokes miss each other, or meet like a T or a V.
    StrokesDontCross,
    /// One of an X's strokes is much shorter than the other.
    StrokesUneven,
    /// An X's strokes curl or turn a corner.
    StrokesTooBent,
    /// An X's diagonals, or a board's two pairs of lines, run nearly the same way.
    TooNearlyParallel,
    /// A board is under way, with nothing wrong so far.
    TooFewLines,
    /// A stroke is neither a line of a board nor a box around one.
    LineNotStraight,
    /// A board's lines don't make two pairs that run side by side.
    LinesNotPaired,
    /// A board's lines don't reach past each other.
    LinesTooShort,
    /// Two of a board's lines leave no room between them.
    LinesTooClose,
    /// A grid has more than 15 rows or columns.
    TooManyLines,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OnlyADot => "That is only a dot.",
            Self::TooManyBends => "That has too many bends for an X or an O.",
            Self::Scribble => "That looks like a scribble.",
            Self::LoopTooOpen => "The loop is too open.",
            Self::LoopTooFlat => "The loop is too flat.",
            Self::LoopNotRound => "The loop is not round enough.",
            Self::LoopHasTail => "The loop has too long a tail.",
            Self::LoneLine => "That is only one line.",
            Self::StrokesDontCross => "The strokes don't cross.",
            Self::StrokesUneven => "One stroke is much too short.",
            Self::StrokesTooBent => "The strokes are too bent.",
            Self::TooNearlyParallel => "The lines are too nearly parallel.",
            Self::TooFewLines => "A board needs four lines.",
            Self::LineNotStraight => "That line is not straight enough.",
            Self::LinesNotPaired => "The lines don't run two each way.",
            Self::LinesTooShort => "The lines don't reach past each other.",
            Self::LinesTooClose => "Two lines are too close together.",
            Self::TooManyLines => "A board has at most 15 squares a side.",
        })
    }
}
