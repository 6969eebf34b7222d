//! The records of a sheet's log: everything that can happen on it.

use std::rc::Rc;

use ink_recognizer::Grid;
use kurbo::Point;

use super::{Advice, Refusal, Score};
use crate::game::{Cell, Mark, Opponent};
use crate::ink::{Ms, Stroke, StrokeId};

/// A board's place among those of its sheet, from 0, in the order they were drawn.
pub type BoardNumber = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Every log's first record, and no other.
    Begin(Opening),
    Stroke(Rc<Stroke>),
    Click {
        at: Ms,
        position: Point,
    },
    Ruling(Ruling),
    /// Takes back the latest ruling whose last stroke is this one, or the stroke itself if it has none.
    Undo {
        at: Ms,
        stroke: StrokeId,
    },
    /// Brings back what the latest undo took, which named the same stroke.
    Redo {
        at: Ms,
        stroke: StrokeId,
    },
    Players {
        at: Ms,
        players: Players,
    },
    /// Sets the score. Games that are over by now count no more.
    Score {
        at: Ms,
        score: Score,
    },
}

impl Event {
    /// When it began and ended. Only a stroke takes time.
    pub fn span(&self) -> (Ms, Ms) {
        match *self {
            Self::Begin(_) => (0, 0),
            Self::Stroke(ref stroke) => (stroke.start(), stroke.end()),
            Self::Ruling(Ruling { at, .. })
            | Self::Click { at, .. }
            | Self::Undo { at, .. }
            | Self::Redo { at, .. }
            | Self::Players { at, .. }
            | Self::Score { at, .. } => (at, at),
        }
    }
}

/// What a sheet starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub players: Players,
    pub score: Score,
    /// False for ink that was drawn in another program, which showed no faint board.
    pub has_faint_board: bool,
}

impl Default for Opening {
    fn default() -> Self {
        Self { players: Players::default(), score: Score::default(), has_faint_board: true }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Players {
    pub opponent: Opponent,
    pub computer_starts: bool,
}

impl Players {
    /// Whether the computer makes each game's first move.
    pub fn has_computer_opening(self) -> bool {
        self.computer_starts && self.opponent != Opponent::Human
    }
}

/// A decision on some strokes, or on a click.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub at: Ms,
    pub by: By,
    pub strokes: Vec<StrokeId>,
    pub verdict: Verdict,
}

/// How a ruling came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// The referee read a player's ink.
    Ink,
    /// The referee answered the oldest waiting click. Any strokes are what the app drew for it.
    Click,
    /// The referee counted unread ink as a move, because the other player answered it.
    PlayingOn,
    Computer,
    /// A player overruled the referee, with "Count it anyway".
    Overrule,
    /// The app laid out a ready board, or brought an older recording up to date.
    App,
}

impl By {
    /// Whether the referee gave the ruling, and so could be asked again.
    pub fn is_referee(self) -> bool {
        matches!(self, Self::Ink | Self::Click | Self::PlayingOn)
    }
}

/// What a ruling's strokes are.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Ink that stays and plays no part.
    Note,
    /// A note that may be a line of a board to come.
    Line {
        hint: Option<Advice>,
    },
    /// A note that is the mover's mark, just off the board. It is refused unless ink comes beside it.
    BesideBoard,
    /// A board, which begins a game. The ink of the boards that it replaces is gone.
    Board {
        grid: Rc<Grid>,
        replaces: Vec<BoardNumber>,
    },
    /// More of a board, which now has this grid. Its size can change only until its first mark. The
    /// strokes that it releases were taken for its lines by mistake, and are again what they were before.
    MoreBoard {
        board: BoardNumber,
        grid: Rc<Grid>,
        releases: Vec<StrokeId>,
    },
    /// The last board is gone, with these strokes. Only recordings of version 1 lead to this.
    NoBoard,
    /// Perhaps part of a mark. The hint is absent for what will otherwise be a touch-up.
    Part {
        hint: Option<Advice>,
    },
    Move {
        board: BoardNumber,
        mark: Mark,
        cell: Cell,
    },
    /// More of a mark in the game in play.
    TouchUp {
        cell: Cell,
    },
    /// The winner's own line through their row.
    Strike,
    Refused {
        kind: Refusal,
        advice: Advice,
    },
    /// Another stroke of the mistake that was just refused.
    AlsoRefused,
    /// The strokes are gone, and so is the latest mark, with any reply by the computer.
    TakeBack,
    /// The strokes or the click are gone, and were no mistake.
    Cleared {
        advice: Option<Advice>,
    },
}

impl Verdict {
    /// What it tells the players, if anything.
    pub fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Refused { advice, .. } => Some(advice),
            Self::Line { hint: advice } | Self::Part { hint: advice } | Self::Cleared { advice } => {
                advice.as_ref()
            }
            _ => None,
        }
    }
}
