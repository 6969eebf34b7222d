//! Version 1 as it was written. It is only read, and [`upgrade`](crate::formats::upgrade) gives its records
//! their old meaning.

use std::rc::Rc;

use serde::Deserialize;

use super::fields::{self, Pair, WrittenStroke};
use super::names::Named;
use super::people::ScoreByMark;
use crate::board::Board;
use crate::formats::file::{PageAction, Record};
use crate::game::{Mark, Opponent, Rules};
use crate::ink::{Hand, Ms, SheetTime, StrokeId};
use crate::sheet::{Advice, By, Event, Players, Refusal, Ruling, Verdict};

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
        #[serde(default)]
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
        count: ScoreByMark,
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
    let action = |at, action| Ok(Record::OnPage(SheetTime(at), action));
    Ok(Record::Event(match serde_json::from_str(line)? {
        Written::Stroke(stroke) => Event::Stroke(stroke.read()?),
        Written::Click { at, position } => {
            Event::Click { at: SheetTime(at), hand: Hand::HOST, position: position.into() }
        }
        Written::Ruling { at, by: Named(by), strokes, verdict } => match verdict.read()? {
            Some(verdict) => Event::Ruling(Ruling { by, ..Ruling::by_app(SheetTime(at), strokes, verdict) }),
            None => return action(at, PageAction::Sweep),
        },
        Written::Undo { at } => return action(at, PageAction::Undo),
        Written::Redo { at } => return action(at, PageAction::Redo),
        Written::NewGame { at } => return action(at, PageAction::NewGame),
        Written::Players { at, opponent: Named(opponent), computer_starts } => {
            Event::Players { at: SheetTime(at), players: Players { opponent, computer_starts } }
        }
        Written::Tally { at, count } => Event::Score { at: SheetTime(at), score: Box::new(count.into()) },
    }))
}

impl WrittenVerdict {
    /// The verdict under today's name, or `None` for a sweep. A page had one board, which is board 0.
    fn read(self) -> serde_json::Result<Option<Verdict>> {
        Ok(Some(match self {
            Self::Line { hint } => Verdict::Line { hint: hint.map(Advice::Words) },
            Self::Board(board) => {
                Verdict::Board { rules: Rules::ThreeInARow, layout: board.read()?, replaces: Vec::new() }
            }
            Self::MoreBoard(board) => Verdict::MoreBoard {
                board: 0,
                rules: Rules::ThreeInARow,
                layout: board.read()?,
                releases: Vec::new(),
            },
            Self::Part { hint } => Verdict::Part { hint: hint.map(Advice::Words), on: None },
            Self::Move { mark: Named(mark), cell } => Verdict::Move { board: 0, mark, cell },
            Self::TouchUp { cell } => Verdict::TouchUp { cell },
            Self::Strike => Verdict::Strike,
            Self::Doodle => Verdict::Note,
            Self::Refused { kind: Named(kind), message } => {
                Verdict::Refused { kind, advice: Advice::Words(message), on: None }
            }
            Self::AlsoRefused => Verdict::AlsoRefused,
            Self::TakeBack => Verdict::TakeBack,
            Self::Cleared { message } => Verdict::Cleared { advice: message.map(Advice::Words) },
            Self::Swept => return Ok(None),
        }))
    }
}

impl WrittenBoard {
    fn read(self) -> serde_json::Result<Rc<Board>> {
        let [top_left, top_right, bottom_right, bottom_left] = self.corners;
        fields::board(3, 3, &[top_left, top_right, bottom_left, bottom_right], &self.ends)
    }
}
