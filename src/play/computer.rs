//! The computer's turn: it seems to think, draws its mark stroke by stroke, and then the move is played.

use super::Play;
use crate::ink::{Ms, Sample};
use crate::sheet::{By, Ruling, Sheet, Verdict};

/// How long the computer seems to think before it draws.
const THINKING: Ms = 450;

/// How long it waits before it opens on a board that a player drew, which may still grow.
const ROOM_TO_GROW: Ms = 2000;

/// The computer's move, while it is being drawn.
#[derive(Debug)]
pub struct Reply {
    verdict: Verdict,
    pub strokes: Vec<Vec<Sample>>,
    pub begins: Ms,
    pub ends: Ms,
}

impl Play {
    pub fn reply(&self) -> Option<&Reply> {
        self.reply.as_ref()
    }

    /// Gives up a move that is under way. The computer begins it again when it is next allowed to.
    pub fn drop_reply(&mut self) {
        self.reply = None;
    }

    /// Lets the computer begin or finish its move. Returns whether it finished one.
    pub fn let_computer_move(&mut self, sheet: &mut Sheet, now: Ms) -> bool {
        if self.reply.is_none() {
            self.reply = self.plan_reply(sheet, now);
        }
        let Some(Reply { verdict, strokes, .. }) = self.reply.take_if(|reply| reply.ends <= now) else {
            return false;
        };
        let strokes = self.add_drawn(sheet, strokes);
        self.rule(sheet, Ruling { at: now, by: By::Computer, strokes, verdict })
    }

    fn plan_reply(&mut self, sheet: &Sheet, now: Ms) -> Option<Reply> {
        let (board, game) = (sheet.in_play().filter(|_| sheet.is_computers_turn())?, sheet.game());
        let cell = sheet.players().opponent.choose(game, &mut self.choices)?;
        let verdict = Verdict::Move { board, mark: game.mover(), cell };
        let drawing = self.drawing_for(sheet, &verdict);
        let begins = now + if sheet.boards()[board].may_grow() { ROOM_TO_GROW } else { THINKING };
        Some(Reply { verdict, begins, ends: begins + drawing.duration(), strokes: drawing.begun_at(begins) })
    }
}
