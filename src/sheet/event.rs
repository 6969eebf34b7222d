//! The records of a sheet's log: everything that can happen on it.

use std::rc::Rc;

use chrono::{DateTime, Utc};
use kurbo::Point;

use super::advice::{Advice, Refusal};
use super::seats::{Name, Player, Players, Score, Seating};
use crate::board::Board;
use crate::game::{Cell, Mark, Rules};
use crate::ink::{Hand, SheetTime, Stroke, StrokeId};

/// A board's place among those of its sheet, from 0, in the order they were drawn.
pub type BoardNumber = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Every log's first record, and no other.
    Begin(Box<Opening>),
    Stroke(Rc<Stroke>),
    Click {
        at: SheetTime,
        hand: Hand,
        position: Point,
    },
    Ruling(Ruling),
    /// Takes back the latest ruling whose last stroke is this one, and all that followed it, apart from
    /// what other hands did that doesn't rest on it. With no stroke, it takes back a reset of the score.
    Undo {
        at: SheetTime,
        stroke: Option<StrokeId>,
    },
    /// Brings back what the latest undo took, which named the same.
    Redo {
        at: SheetTime,
        stroke: Option<StrokeId>,
    },
    Players {
        at: SheetTime,
        players: Players,
    },
    /// It holds for the rest of this sheet, and is not handed on to the next.
    Seating {
        at: SheetTime,
        seating: Seating,
    },
    /// Offers a player the first move of the next game.
    Opener {
        at: SheetTime,
        player: Player,
    },
    /// Sets the score. Games that are over by now count no more.
    Score {
        at: SheetTime,
        score: Box<Score>,
    },
    Name {
        at: SheetTime,
        player: Player,
        name: Rc<Name>,
    },
}

impl Event {
    /// When it began and ended. Only a stroke takes time.
    pub fn span(&self) -> (SheetTime, SheetTime) {
        match *self {
            Self::Begin(_) => (SheetTime::START, SheetTime::START),
            Self::Stroke(ref stroke) => (stroke.start(), stroke.end()),
            Self::Ruling(Ruling { at, .. })
            | Self::Click { at, .. }
            | Self::Undo { at, .. }
            | Self::Redo { at, .. }
            | Self::Players { at, .. }
            | Self::Seating { at, .. }
            | Self::Opener { at, .. }
            | Self::Score { at, .. }
            | Self::Name { at, .. } => (at, at),
        }
    }
}

/// What a sheet starts with.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// When it was begun, if that is known.
    pub date: Option<DateTime<Utc>>,
    pub players: Players,
    pub names: [Option<Rc<Name>>; 2],
    pub score: Score,
    /// Who is offered its first move.
    pub opener: Player,
    /// False for ink that was drawn in another program, which showed no faint board.
    pub has_faint_board: bool,
}

impl Default for Opening {
    fn default() -> Self {
        let (players, names, score) = Default::default();
        Self { date: None, players, names, score, opener: Player::One, has_faint_board: true }
    }
}

/// A decision on some of one hand's strokes, or on its click.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub at: SheetTime,
    pub hand: Hand,
    pub by: By,
    /// The stroke that called for the ruling comes last.
    pub strokes: Vec<StrokeId>,
    pub verdict: Verdict,
    /// Strokes of moves and boards that were none after all, and are taken off the sheet first. Later moves
    /// go with a move. Only the last board can go, and then the one before it.
    pub withdraws: Vec<StrokeId>,
    /// Whether the ink only just passed for what it was read as, so that the players are told.
    pub is_unsure: bool,
}

impl Ruling {
    /// A ruling that is nobody's reading of ink.
    pub fn by_app(at: SheetTime, strokes: Vec<StrokeId>, verdict: Verdict) -> Self {
        Self { at, hand: Hand::HOST, by: By::App, strokes, verdict, withdraws: Vec::new(), is_unsure: false }
    }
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
    /// A player overruled the referee, as with "Count it anyway".
    Overrule,
    /// The app laid out a ready board or a small one, or copied ink whose part was settled already.
    App,
}

impl By {
    /// Whether the referee gave the ruling, and so could be asked again.
    pub fn is_referee(self) -> bool {
        matches!(self, Self::Ink | Self::Click | Self::PlayingOn)
    }
}

/// What a ruling's strokes are. An `on` is the board whose game the advice is about, where that is not
/// the one in play.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Ink that stays and plays no part.
    Note,
    /// A note that may be a line of a board to come.
    Line {
        hint: Option<Advice>,
    },
    /// A note that is a whole mark, and waits to see whether it stands alone or is a letter.
    Lone,
    /// A board, which begins a game. The ink of the boards that it replaces is gone.
    Board {
        rules: Rules,
        layout: Rc<Board>,
        replaces: Vec<BoardNumber>,
    },
    /// More of a board, which now has this layout. If its size or rules change, its marks are
    /// withdrawn. The strokes that it releases were taken for its lines by mistake, and are again what they were.
    MoreBoard {
        board: BoardNumber,
        rules: Rules,
        layout: Rc<Board>,
        releases: Vec<StrokeId>,
    },
    /// Perhaps part of a mark. The hint is absent for what will otherwise be a touch-up.
    Part {
        hint: Option<Advice>,
        on: Option<BoardNumber>,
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
    /// The winner's own large mark over the small board that the mark in this cell won.
    Claim {
        cell: Cell,
    },
    /// The winner's own line through their row.
    Strike,
    Refused {
        kind: Refusal,
        advice: Advice,
        on: Option<BoardNumber>,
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
            Self::Line { hint: advice } | Self::Part { hint: advice, .. } | Self::Cleared { advice } => {
                advice.as_ref()
            }
            _ => None,
        }
    }
}
