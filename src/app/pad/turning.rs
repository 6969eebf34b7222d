//! Turning to a fresh sheet, and undoing and redoing across such turns.

use super::Pad;
use super::open_sheet::{File, OpenSheet};
use crate::game::Size;
use crate::ink::StrokeId;
use crate::input::ShellTime;

/// How many turns undo can take back. Earlier sheets are let go, so that memory doesn't grow with play.
const MOST_BEHIND: usize = 12;

/// The sheets on either side of the top one, nearest last.
#[derive(Debug, Default)]
pub(super) struct Trail {
    behind: Vec<Behind>,
    ahead: Vec<Ahead>,
}

#[derive(Debug)]
struct Behind {
    sheet: OpenSheet,
    /// The last stroke of the ready board that the next sheet came with, if any. That board is undone
    /// together with the turn.
    ready_board: Option<StrokeId>,
}

#[derive(Debug)]
struct Ahead {
    turn: Behind,
    /// How many redos the sheet before had when undo came back to it. Any more are redone before the turn.
    redos: usize,
    /// How many records it had then. A change to it after those outdates the turn.
    records: usize,
}

impl Trail {
    pub fn sheets_mut(&mut self) -> impl Iterator<Item = &mut OpenSheet> {
        let ahead = self.ahead.iter_mut().map(|ahead| &mut ahead.turn);
        self.behind.iter_mut().chain(ahead).map(|turn| &mut turn.sheet)
    }
}

impl Pad {
    /// Turns to a fresh sheet, with a ready board if the app drew the last one and it was played on.
    /// So a second press always gives a blank sheet.
    pub fn new_game(&mut self, now: ShellTime) {
        let sheet = self.sheet();
        let played_on =
            sheet.board().filter(|board| board.is_ready_made() && !sheet.latest_moves().is_empty());
        let ready = played_on.map(|board| board.game().size());
        let is_blank = sheet.boards().is_empty() && self.top.is_unused() && !self.is_full();
        if !is_blank {
            self.turn_to_fresh(ready, now);
        }
    }

    pub fn turn_to_fresh(&mut self, ready: Option<Size>, now: ShellTime) {
        let fresh = OpenSheet::new(self.sheet().next(), self.new_key(), File::Due);
        let left = self.put_on_top(fresh, now);
        let time = self.sheet_time(now);
        if let Some(size) = ready {
            self.play.lay_ready_board(&mut self.top.sheet, size, time);
        }
        self.trail.behind.push(Behind { sheet: left, ready_board: self.sheet().undo_target(time) });
        let too_many = self.trail.behind.len().saturating_sub(MOST_BEHIND);
        self.trail.behind.drain(..too_many).for_each(|turn| self.saver.forget(turn.sheet));
        self.forget_ahead();
    }

    pub fn can_undo(&self, now: ShellTime) -> bool {
        let has_reset = self.sheet().score_before_reset().is_some();
        has_reset || !self.trail.behind.is_empty() || self.sheet().undo_target(self.sheet_time(now)).is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.trail.ahead.is_empty() || self.sheet().redo_target().is_some()
    }

    pub fn undo(&mut self, now: ShellTime) {
        let time = self.sheet_time(now);
        let target = self.sheet().undo_target(time);
        let has_reset = self.top.sheet.score_before_reset().is_some();
        match self.trail.behind.pop_if(|turn| !has_reset && (target.is_none() || target == turn.ready_board))
        {
            Some(Behind { sheet, ready_board }) => {
                let turn = Behind { sheet: self.put_on_top(sheet, now), ready_board };
                let (redos, records) = (self.sheet().redo_count(), self.sheet().log().len());
                self.trail.ahead.push(Ahead { turn, redos, records });
            }
            None if self.is_full() => {}
            None => self.play.undo(&mut self.top.sheet, time),
        }
    }

    pub fn redo(&mut self, now: ShellTime) {
        let (time, redos) = (self.sheet_time(now), self.sheet().redo_count());
        match self.trail.ahead.pop_if(|ahead| redos <= ahead.redos) {
            Some(Ahead { turn: Behind { sheet, ready_board }, .. }) => {
                let sheet = self.put_on_top(sheet, now);
                self.trail.behind.push(Behind { sheet, ready_board });
            }
            None if self.is_full() => {}
            None => self.play.redo(&mut self.top.sheet, time),
        }
    }

    pub(super) fn drop_outdated_redo(&mut self) {
        if self.trail.ahead.last().is_some_and(|ahead| self.sheet().last_change() >= ahead.records) {
            self.forget_ahead();
        }
    }

    pub(super) fn forget_trail(&mut self) {
        self.trail.behind.drain(..).for_each(|turn| self.saver.forget(turn.sheet));
        self.forget_ahead();
    }

    fn forget_ahead(&mut self) {
        self.trail.ahead.drain(..).for_each(|ahead| self.saver.forget(ahead.turn.sheet));
    }
}
