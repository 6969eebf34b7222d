//! Version 2 as it is written. The names in this folder are the format, and must never change.

mod verdict;

use serde::{Deserialize, Serialize};

use super::fields::{Pair, WrittenScore, WrittenStroke, by_ink, is_by_ink};
use super::names::Named;
use crate::formats::Record;
use crate::game::Opponent;
use crate::ink::{Ms, StrokeId};
use crate::sheet::{By, Event, Opening, Players, Ruling, SheetNumber};
use verdict::WrittenVerdict;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case", deny_unknown_fields)]
pub enum Written {
    Begin { opponent: Named<Opponent>, computer_starts: bool, score: WrittenScore, faint_board: bool },
    Stroke(WrittenStroke),
    Click { at: Ms, position: Pair },
    Ruling(WrittenRuling),
    Undo { at: Ms, stroke: StrokeId },
    Redo { at: Ms, stroke: StrokeId },
    Players { at: Ms, opponent: Named<Opponent>, computer_starts: bool },
    Score { at: Ms, count: WrittenScore },
    Sheet { number: SheetNumber },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenRuling {
    at: Ms,
    #[serde(default = "by_ink", skip_serializing_if = "is_by_ink")]
    by: Named<By>,
    strokes: Vec<StrokeId>,
    verdict: WrittenVerdict,
}

impl From<&Ruling> for WrittenRuling {
    fn from(Ruling { at, by, strokes, verdict }: &Ruling) -> Self {
        Self { at: *at, by: Named(*by), strokes: strokes.clone(), verdict: verdict.into() }
    }
}

impl From<&Event> for Written {
    fn from(event: &Event) -> Self {
        match *event {
            Event::Begin(Opening { players, score, has_faint_board }) => Self::Begin {
                opponent: Named(players.opponent),
                computer_starts: players.computer_starts,
                score: score.into(),
                faint_board: has_faint_board,
            },
            Event::Stroke(ref stroke) => Self::Stroke(stroke.as_ref().into()),
            Event::Click { at, position } => Self::Click { at, position: position.into() },
            Event::Ruling(ref ruling) => Self::Ruling(ruling.into()),
            Event::Undo { at, stroke } => Self::Undo { at, stroke },
            Event::Redo { at, stroke } => Self::Redo { at, stroke },
            Event::Players { at, players: Players { opponent, computer_starts } } => {
                Self::Players { at, opponent: Named(opponent), computer_starts }
            }
            Event::Score { at, score } => Self::Score { at, count: score.into() },
        }
    }
}

pub fn parse(line: &str) -> serde_json::Result<Record> {
    Ok(Record::Event(match serde_json::from_str(line)? {
        Written::Sheet { number } => return Ok(Record::TurnTo(number)),
        Written::Begin { opponent: Named(opponent), computer_starts, score, faint_board } => {
            let players = Players { opponent, computer_starts };
            Event::Begin(Opening { players, score: score.into(), has_faint_board: faint_board })
        }
        Written::Stroke(stroke) => Event::Stroke(stroke.read()?),
        Written::Click { at, position } => Event::Click { at, position: position.into() },
        Written::Ruling(WrittenRuling { at, by: Named(by), strokes, verdict }) => {
            Event::Ruling(Ruling { at, by, strokes, verdict: verdict.read()? })
        }
        Written::Undo { at, stroke } => Event::Undo { at, stroke },
        Written::Redo { at, stroke } => Event::Redo { at, stroke },
        Written::Players { at, opponent: Named(opponent), computer_starts } => {
            Event::Players { at, players: Players { opponent, computer_starts } }
        }
        Written::Score { at, count } => Event::Score { at, score: count.into() },
    }))
}
