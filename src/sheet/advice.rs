//! What the referee has to say. `ui` puts it into words.

use ink_recognizer::Reason;

use crate::game::Mark;

/// The kinds of mistake. None costs a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    NotABoard,
    OffBoard,
    Unrecognized,
    Occupied,
    WrongTurn,
    WrongBoard,
    GameOver,
}

impl Refusal {
    /// Only a mistake made on a board fades. Elsewhere its ink stays, as a note.
    pub fn ink_stays(self) -> bool {
        matches!(self, Self::NotABoard | Self::OffBoard)
    }
}

/// What the referee may do unasked. It says so, and undo takes it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Unread ink was counted, because the other player answered it.
    CountedLate,
    /// A move was scratched or rubbed out.
    TookBack,
    /// A new board took the place of a finished one.
    Replaced,
    /// What was taken for a move was the first letter of a word.
    Withdrew,
    /// Ink that only just passed for a mark was played.
    ReadMark,
    /// Lines that might be counted otherwise were read as a board.
    ReadBoard,
}

/// What was wrong with some ink, or what it still lacks.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// A large stroke on a sheet with no board can't be part of one.
    NotALine,
    /// A large mark was drawn on a sheet with no board.
    BoardFirst,
    /// A board needs so many more lines.
    LinesMissing(usize),
    /// There are lines enough, but they make no board.
    NoBoardYet(Reason),
    /// Ink in a free cell is no mark, for this reason if one stands out.
    NoMark(Option<Reason>),
    TooLarge,
    Occupied,
    /// Ink on the latest mark is neither a scribble nor a touch-up.
    OnLatestMark,
    /// An earlier mark was scribbled on or rubbed.
    OnlyLatestMark,
    WrongTurn,
    /// The mark is that of a seat which the hand may not play.
    OthersMark(Mark),
    /// A guest tried to take back what is not theirs, or has been answered.
    OthersInk,
    WrongBoard,
    OffBoard,
    GameOver,
    /// That game is over, and another is not.
    PlayElsewhere,
    /// A tiny board is a note until it has a mark.
    MarkToBegin,
    /// The referee did something that nobody drew.
    Done(Deed),
    /// Words that a recording gives in full.
    Words(String),
}
