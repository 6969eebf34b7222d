//! Everything that can happen in a session. The names here are the recording's format.

use std::fmt;
use std::rc::Rc;

use ink_recognizer::Board;
use kurbo::Point;
use serde::{Deserialize, Serialize};

use super::{Tally, fields};
use crate::game::{Cell, Mark, Opponent};
use crate::ink::{Ms, Stroke, StrokeId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case", deny_unknown_fields)]
pub enum Event {
    Stroke(#[serde(with = "fields::stroke")] Rc<Stroke>),
    Click {
        at: Ms,
        #[serde(with = "fields::point")]
        position: Point,
    },
    Ruling(Ruling),
    Undo {
        at: Ms,
    },
    Redo {
        at: Ms,
    },
    NewGame {
        at: Ms,
    },
    Players {
        at: Ms,
        opponent: Opponent,
        computer_starts: bool,
    },
    /// Sets the tally, as a reset or at the top of a game's own file.
    Tally {
        at: Ms,
        count: Tally,
    },
}

impl Event {
    /// When it began and ended. Only a stroke takes time.
    pub fn span(&self) -> (Ms, Ms) {
        match *self {
            Self::Stroke(ref stroke) => (stroke.start(), stroke.end()),
            Self::Ruling(Ruling { at, .. })
            | Self::Click { at, .. }
            | Self::Undo { at }
            | Self::Redo { at }
            | Self::NewGame { at }
            | Self::Players { at, .. }
            | Self::Tally { at, .. } => (at, at),
        }
    }
}

/// A decision on some strokes, or on a click.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruling {
    pub at: Ms,
    #[serde(default, skip_serializing_if = "By::is_ink")]
    pub by: By,
    pub strokes: Vec<StrokeId>,
    pub verdict: Verdict,
}

impl Ruling {
    /// The ruling that clears all loose ink off a page that is being left.
    pub fn sweep(at: Ms) -> Self {
        Self { at, by: By::App, strokes: Vec::new(), verdict: Verdict::Swept }
    }
}

/// How a ruling came about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum By {
    /// The referee read a player's ink.
    #[default]
    Ink,
    /// The referee answered a click. Any strokes are what the app drew for it.
    Click,
    Computer,
    /// A player overruled the referee, with "Count it anyway".
    Overrule,
    /// The app laid out a ready board, or swept the page.
    App,
}

impl By {
    /// Whether the referee gave the ruling, and so could be asked again.
    pub fn is_referee(self) -> bool {
        matches!(self, Self::Ink | Self::Click)
    }

    fn is_ink(&self) -> bool {
        *self == Self::Ink
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Verdict {
    /// A line of a board that isn't whole yet. It waits without limit.
    Line {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hint: Option<String>,
    },
    /// A board. Over an older one, it begins the next game.
    Board(#[serde(with = "fields::board")] Box<Board>),
    /// More of the accepted board: a line drawn again or lengthened, or a box around it.
    MoreBoard(#[serde(with = "fields::board")] Box<Board>),
    /// Perhaps part of a mark. The hint is absent for what will otherwise be a touch-up.
    Part {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hint: Option<String>,
    },
    Move {
        mark: Mark,
        cell: Cell,
    },
    TouchUp {
        cell: Cell,
    },
    /// The winner's own line through their three.
    Strike,
    /// Ink that stays on the page and plays no part.
    Doodle,
    Refused {
        kind: Refusal,
        message: String,
    },
    /// Another stroke of the mistake that was just refused.
    AlsoRefused,
    /// A scribble or an eraser took the latest mark back.
    TakeBack,
    /// The strokes or the click are gone, and were no mistake.
    Cleared {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        message: Option<String>,
    },
    /// All ink and clicks that were unread, waiting or refused are gone. It need name no strokes.
    Swept,
}

/// What a verdict decides, leaving out its wording and measurements.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line { .. } => write!(f, "a line of a board"),
            Self::Board(_) => write!(f, "a board"),
            Self::MoreBoard(_) => write!(f, "more of the board"),
            Self::Part { .. } => write!(f, "part of a mark"),
            Self::Move { mark, cell } => write!(f, "{mark} in cell {cell}"),
            Self::TouchUp { cell } => write!(f, "a touch-up in cell {cell}"),
            Self::Strike => write!(f, "the winner's line"),
            Self::Doodle => write!(f, "a doodle"),
            Self::Refused { kind, .. } => write!(f, "refused as {kind}"),
            Self::AlsoRefused => write!(f, "more of the same mistake"),
            Self::TakeBack => write!(f, "a take-back"),
            Self::Cleared { .. } => write!(f, "cleared"),
            Self::Swept => write!(f, "swept"),
        }
    }
}

/// The kinds of mistake. None costs a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    NotABoard,
    Unrecognized,
    Occupied,
    WrongTurn,
    OffBoard,
    GameOver,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
