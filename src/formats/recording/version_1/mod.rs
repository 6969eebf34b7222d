//! Version 1 as it was written. It is only read, and [`Migration`] gives its records their old meaning.

mod migration;
mod undo;

use std::rc::Rc;

use ink_recognizer::Grid;
use serde::Deserialize;

pub use migration::Migration;

use super::fields::{self, Pair, WrittenScore, WrittenStroke, by_ink};
use super::names::Named;
use crate::formats::Record;
use crate::game::{Mark, Opponent};
use crate::ink::{Ms, StrokeId};
use crate::sheet::{Advice, By, Event, Players, Refusal, Ruling, Verdict};

pub(super) const HEADER: &str = "{\"format\":\"ink-tac-toe\",\"version\":1}\n";

/// A record that has no like in a sheet's log.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    pub at: Ms,
    kind: ActionKind,
}

impl Action {
    /// Whether it clears unread ink away in place of a ruling on it.
    pub fn is_sweep(self) -> bool {
        matches!(self.kind, ActionKind::Sweep)
    }
}

#[derive(Clone, Copy, Debug)]
enum ActionKind {
    Undo,
    Redo,
    NewGame,
    /// All ink and clicks that were unread, waiting or refused are gone.
    Sweep,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case", deny_unknown_fields)]
enum Written {
    Stroke(WrittenStroke),
    Click {
        at: Ms,
        position: Pair,
    },
    Ruling {
        at: Ms,
        #[serde(default = "by_ink")]
        by: Named<By>,
        strokes: Vec<StrokeId>,
        verdict: Box<WrittenVerdict>,
    },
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
        opponent: Named<Opponent>,
        computer_starts: bool,
    },
    Tally {
        at: Ms,
        count: WrittenScore,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum WrittenVerdict {
    Line { hint: Option<String> },
    Board(WrittenBoard),
    MoreBoard(WrittenBoard),
    Part { hint: Option<String> },
    Move { mark: Named<Mark>, cell: usize },
    TouchUp { cell: usize },
    Strike,
    Doodle,
    Refused { kind: Named<Refusal>, message: String },
    AlsoRefused,
    TakeBack,
    Cleared { message: Option<String> },
    Swept,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenBoard {
    /// Clockwise from the top left.
    corners: [Pair; 4],
    ends: [Pair; 8],
}

pub(super) fn parse(line: &str) -> serde_json::Result<Record> {
    let action = |at, kind| Ok(Record::Version1(Action { at, kind }));
    Ok(Record::Event(match serde_json::from_str(line)? {
        Written::Stroke(stroke) => Event::Stroke(stroke.read()?),
        Written::Click { at, position } => Event::Click { at, position: position.into() },
        Written::Ruling { at, by: Named(by), strokes, verdict } => match verdict.read()? {
            Some(verdict) => Event::Ruling(Ruling { at, by, strokes, verdict }),
            None => return action(at, ActionKind::Sweep),
        },
        Written::Undo { at } => return action(at, ActionKind::Undo),
        Written::Redo { at } => return action(at, ActionKind::Redo),
        Written::NewGame { at } => return action(at, ActionKind::NewGame),
        Written::Players { at, opponent: Named(opponent), computer_starts } => {
            Event::Players { at, players: Players { opponent, computer_starts } }
        }
        Written::Tally { at, count } => Event::Score { at, score: count.into() },
    }))
}

impl WrittenVerdict {
    /// The verdict under today's name, or `None` for a sweep. A page had one board, which is board 0.
    fn read(self) -> serde_json::Result<Option<Verdict>> {
        Ok(Some(match self {
            Self::Line { hint } => Verdict::Line { hint: hint.map(Advice::Words) },
            Self::Board(board) => Verdict::Board { grid: board.read()?, replaces: Vec::new() },
            Self::MoreBoard(board) => {
                Verdict::MoreBoard { board: 0, grid: board.read()?, releases: Vec::new() }
            }
            Self::Part { hint } => Verdict::Part { hint: hint.map(Advice::Words) },
            Self::Move { mark: Named(mark), cell } => Verdict::Move { board: 0, mark, cell },
            Self::TouchUp { cell } => Verdict::TouchUp { cell },
            Self::Strike => Verdict::Strike,
            Self::Doodle => Verdict::Note,
            Self::Refused { kind: Named(kind), message } => {
                Verdict::Refused { kind, advice: Advice::Words(message) }
            }
            Self::AlsoRefused => Verdict::AlsoRefused,
            Self::TakeBack => Verdict::TakeBack,
            Self::Cleared { message } => Verdict::Cleared { advice: message.map(Advice::Words) },
            Self::Swept => return Ok(None),
        }))
    }
}

impl WrittenBoard {
    fn read(self) -> serde_json::Result<Rc<Grid>> {
        let [top_left, top_right, bottom_right, bottom_left] = self.corners;
        fields::grid(3, 3, &[top_left, top_right, bottom_left, bottom_right], &self.ends)
    }
}
