//! The one state that each stroke is in, and how it passes from one to another.
//!
//! ```text
//!            .--> Part ----.  the rest of the mark comes, or its wait ends
//!            |--> Lone ----|  a letter comes beside it, or its wait ends
//! Unread ----|--> Line ----|  the other lines come
//!            |--> Refused -|  it is completed or counted after all, or play moves on
//!            |             v
//!            '--> Note, Board, Mark, Claim, Strike, Swept or Gone
//! ```
//!
//! A ruling can put any stroke in any state, and [`rulings`](super::rulings) says which. The changes that
//! come about with no ruling on the stroke are the methods here.

use super::advice::Refusal;
use super::event::BoardNumber;
use crate::ink::{Ms, SheetTime};

/// How long refused ink stays visible, and so can be completed or counted anyway.
pub const REFUSED_INK_LASTS: Ms = 5000;

/// The order is that of an index, in which each hand's refusals lie together, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InkState {
    /// It awaits its first ruling.
    Unread,
    /// It waits for the rest of a mark.
    Part,
    /// A note that is a whole mark, and waits to see whether it stands alone.
    Lone,
    /// A note that waits, without limit, for the rest of a board.
    Line,
    /// One of the strokes of a mistake. `record` is the place in the log of its refusal, and `at` is when
    /// it began to fade.
    Refused {
        record: usize,
        kind: Refusal,
        at: SheetTime,
    },
    Note,
    Board(BoardNumber),
    /// A mark, or a touch-up of it.
    Mark(MoveName),
    /// The winner's own mark over a small board, which belongs to the move that won that.
    Claim(MoveName),
    /// The winner's own line, which belongs to the winning move.
    Strike(MoveName),
    /// It was waiting or refused when play moved on. It is gone, unless it proves to be part of a word.
    Swept,
    /// Undone, or rubbed out.
    Gone,
}

/// Names a move, so that its ink can come and go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveName {
    pub board: BoardNumber,
    /// The place in the log of its ruling.
    pub record: usize,
}

impl InkState {
    pub fn is_settled(self) -> bool {
        self >= Self::Note
    }

    /// The move that it comes and goes with.
    pub fn move_name(self) -> Option<MoveName> {
        let (Self::Mark(name) | Self::Claim(name) | Self::Strike(name)) = self else { return None };
        Some(name)
    }

    /// Whether it is no part of a game and was never rubbed out, so that later ink may give it another meaning.
    pub fn may_be_read_again(self) -> bool {
        self.is_note() || matches!(self, Self::Part | Self::Refused { .. } | Self::Swept)
    }

    /// Whether it is on the paper to stay, and no part of a game.
    pub fn is_note(self) -> bool {
        match self {
            Self::Note | Self::Line | Self::Lone => true,
            Self::Refused { kind, .. } => kind.ink_stays(),
            _ => false,
        }
    }

    /// Whether it is on the paper only for now.
    pub fn is_fleeting(self, now: SheetTime) -> bool {
        match self {
            Self::Unread | Self::Part => true,
            Self::Refused { kind, at, .. } => !kind.ink_stays() && now < at + REFUSED_INK_LASTS,
            _ => false,
        }
    }

    /// Once play has moved on, as it does with a move or a new board.
    pub(super) fn after_play_moved_on(self) -> Self {
        match self {
            Self::Part | Self::Lone | Self::Refused { .. } if self.is_note() => Self::Note,
            Self::Part | Self::Refused { .. } => Self::Swept,
            other => other,
        }
    }

    /// What a stroke that was in this state goes back to, if the ruling that changed it is undone. Undo
    /// takes a whole drawing, so no half of it is left waiting.
    pub(super) fn to_come_back_to(self) -> Self {
        match self.after_play_moved_on() {
            Self::Unread | Self::Swept => Self::Gone,
            other => other,
        }
    }

    /// Brought back by undo or redo at this time. Refused ink begins to fade afresh, and a note waits no more.
    pub(super) fn brought_back(self, at: SheetTime) -> Self {
        match self {
            Self::Refused { record, kind, .. } => Self::Refused { record, kind, at },
            Self::Lone => Self::Note,
            other => other,
        }
    }
}
