//! The records as they are written. Their names and those of their fields are the format.
//!
//! Version 2 had the same records, less the fields that may be left out, with another `Count` for a score.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fields::{Pair, WrittenStroke, is_default};
use super::names::Named;
use super::people::{WrittenName, WrittenScore};
use super::verdict::WrittenVerdict;
use crate::formats::file::Record;
use crate::game::Opponent;
use crate::ink::{Hand, Ms, SheetTime, StrokeId};
use crate::sheet::{By, Event, Opening, Player, Players, Ruling, Score, Seating, SheetNumber};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case", deny_unknown_fields)]
pub enum Written<Count = WrittenScore> {
    Begin {
        #[serde(default, skip_serializing_if = "is_default")]
        date: Option<chrono::DateTime<chrono::Utc>>,
        opponent: Named<Opponent>,
        computer_starts: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        names: [Option<WrittenName>; 2],
        score: Count,
        #[serde(default, skip_serializing_if = "is_default")]
        opener: Option<Named<Player>>,
        faint_board: bool,
    },
    Stroke(WrittenStroke),
    Click {
        at: Ms,
        #[serde(default, skip_serializing_if = "is_default")]
        hand: u8,
        position: Pair,
    },
    Ruling(WrittenRuling),
    Undo {
        at: Ms,
        stroke: Option<StrokeId>,
    },
    Redo {
        at: Ms,
        stroke: Option<StrokeId>,
    },
    Players {
        at: Ms,
        opponent: Named<Opponent>,
        computer_starts: bool,
    },
    Seating {
        at: Ms,
        hands: [Option<u8>; 2],
    },
    Opener {
        at: Ms,
        player: Named<Player>,
    },
    Score {
        at: Ms,
        count: Count,
    },
    Name {
        at: Ms,
        player: Named<Player>,
        name: WrittenName,
    },
    Sheet {
        number: SheetNumber,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenRuling {
    at: Ms,
    #[serde(default, skip_serializing_if = "is_default")]
    hand: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    by: Named<By>,
    strokes: Vec<StrokeId>,
    verdict: WrittenVerdict,
    #[serde(default, skip_serializing_if = "is_default")]
    withdraws: Vec<StrokeId>,
    #[serde(default, skip_serializing_if = "is_default")]
    unsure: bool,
}

impl From<&Ruling> for WrittenRuling {
    fn from(Ruling { at, hand, by, strokes, verdict, withdraws, is_unsure }: &Ruling) -> Self {
        Self {
            at: at.0,
            hand: hand.0,
            by: Named(*by),
            strokes: strokes.clone(),
            verdict: verdict.into(),
            withdraws: withdraws.clone(),
            unsure: *is_unsure,
        }
    }
}

impl From<&Event> for Written {
    fn from(event: &Event) -> Self {
        let at = event.span().0.0;
        match *event {
            Event::Begin(ref opening) => Self::Begin {
                date: opening.date,
                opponent: Named(opening.players.opponent),
                computer_starts: opening.players.computer_starts,
                names: opening.names.each_ref().map(|name| name.as_deref().map(WrittenName::from)),
                score: opening.score.into(),
                opener: (opening.opener != Player::One).then_some(Named(opening.opener)),
                faint_board: opening.has_faint_board,
            },
            Event::Stroke(ref stroke) => Self::Stroke(stroke.as_ref().into()),
            Event::Click { hand, position, .. } => {
                Self::Click { at, hand: hand.0, position: position.into() }
            }
            Event::Ruling(ref ruling) => Self::Ruling(ruling.into()),
            Event::Undo { stroke, .. } => Self::Undo { at, stroke },
            Event::Redo { stroke, .. } => Self::Redo { at, stroke },
            Event::Players { players: Players { opponent, computer_starts }, .. } => {
                Self::Players { at, opponent: Named(opponent), computer_starts }
            }
            Event::Seating { seating, .. } => Self::Seating { at, hands: seating.0.map(|it| Some(it?.0)) },
            Event::Opener { player, .. } => Self::Opener { at, player: Named(player) },
            Event::Score { ref score, .. } => Self::Score { at, count: (**score).into() },
            Event::Name { player, ref name, .. } => {
                Self::Name { at, player: Named(player), name: name.as_ref().into() }
            }
        }
    }
}

pub fn parse<Count: DeserializeOwned + Into<Score>>(line: &str) -> serde_json::Result<Record> {
    Ok(Record::Event(match serde_json::from_str::<Written<Count>>(line)? {
        Written::Sheet { number } => return Ok(Record::TurnTo(number)),
        Written::Begin {
            date,
            opponent: Named(opponent),
            computer_starts,
            names,
            score,
            opener,
            faint_board,
        } => {
            let [first, second] = names.map(|name| name.map(WrittenName::read).transpose());
            Event::Begin(Box::new(Opening {
                date,
                players: Players { opponent, computer_starts },
                names: [first?, second?],
                score: score.into(),
                opener: opener.map_or(Player::One, |opener| opener.0),
                has_faint_board: faint_board,
            }))
        }
        Written::Stroke(stroke) => Event::Stroke(stroke.read()?),
        Written::Click { at, hand, position } => {
            Event::Click { at: SheetTime(at), hand: Hand(hand), position: position.into() }
        }
        Written::Ruling(WrittenRuling { at, hand, by: Named(by), strokes, verdict, withdraws, unsure }) => {
            let withdraws =
                if matches!(verdict, WrittenVerdict::NoBoard) { strokes.clone() } else { withdraws };
            Event::Ruling(Ruling {
                at: SheetTime(at),
                hand: Hand(hand),
                by,
                strokes,
                verdict: verdict.read()?,
                withdraws,
                is_unsure: unsure,
            })
        }
        Written::Undo { at, stroke } => Event::Undo { at: SheetTime(at), stroke },
        Written::Redo { at, stroke } => Event::Redo { at: SheetTime(at), stroke },
        Written::Players { at, opponent: Named(opponent), computer_starts } => {
            Event::Players { at: SheetTime(at), players: Players { opponent, computer_starts } }
        }
        Written::Seating { at, hands } => {
            Event::Seating { at: SheetTime(at), seating: Seating(hands.map(|it| it.map(Hand))) }
        }
        Written::Opener { at, player: Named(player) } => Event::Opener { at: SheetTime(at), player },
        Written::Score { at, count } => Event::Score { at: SheetTime(at), score: Box::new(count.into()) },
        Written::Name { at, player: Named(player), name } => {
            Event::Name { at: SheetTime(at), player, name: name.read()? }
        }
    }))
}
