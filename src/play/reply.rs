//! The computer's turn: it thinks, draws its mark stroke by stroke, and then the move is played.

use rand::Rng;

use super::app_ink::drawing_for;
use crate::game::{Cell, Thinking};
use crate::ink::{Ms, Sample, SheetTime};
use crate::sheet::{Sheet, Verdict};

/// The least time that the computer seems to think before it draws.
const THINKING: Ms = 450;

/// How long it waits before it opens on a board that a player drew, which may still grow.
const ROOM_TO_GROW: Ms = 2000;

/// How far the computer has got with its move.
#[derive(Debug)]
pub(super) enum Turn {
    /// With the earliest time at which it may begin to draw.
    Thinking(Thinking<Cell>, SheetTime),
    Drawing(Reply),
}

/// The computer's move, while it is being drawn.
#[derive(Debug)]
pub struct Reply {
    pub(super) verdict: Verdict,
    pub strokes: Vec<Vec<Sample>>,
    pub begins: SheetTime,
    pub ends: SheetTime,
}

impl Turn {
    /// `None` unless it is the computer's turn.
    pub fn begin(sheet: &Sheet, now: SheetTime, choices: &mut impl Rng) -> Option<Self> {
        let round = sheet.round().filter(|_| sheet.is_computers_turn())?;
        let thinking = sheet.players().opponent.think(sheet.game(), choices)?;
        Some(Self::Thinking(thinking, now + if round.may_grow() { ROOM_TO_GROW } else { THINKING }))
    }

    /// After one more slice of thought, if it needs any. The sheet's game must be the one that it began on.
    pub fn thought_on(self, sheet: &Sheet, now: SheetTime, pen: &mut impl Rng) -> Option<Self> {
        let Self::Thinking(thinking, earliest) = self else { return Some(self) };
        let cell = match thinking.step() {
            Ok(cell) => cell,
            Err(rest) => return Some(Self::Thinking(rest, earliest)),
        };
        let verdict = Verdict::Move { board: sheet.in_play()?, mark: sheet.game().mover(), cell };
        let (drawing, begins) = (drawing_for(sheet, &verdict, pen), earliest.max(now));
        let ends = begins + drawing.duration();
        Some(Self::Drawing(Reply { verdict, begins, ends, strokes: drawing.begun_at(begins) }))
    }

    pub fn reply(&self) -> Option<&Reply> {
        match self {
            Self::Thinking(..) => None,
            Self::Drawing(reply) => Some(reply),
        }
    }
}
