//! Turning to a fresh sheet, and undoing and redoing across such turns.

use super::Pad;
use super::open_sheet::{File, OpenSheet};
use crate::game::Game;
use crate::ink::SheetTime;
use crate::input::ShellTime;
use crate::keeper::SheetKey;
use crate::sheet::{Opening, Player, Sheet};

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
    /// How many records the next sheet came with, such as those of a ready board. They are undone
    /// together with the turn.
    came_with: usize,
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
    pub fn sheets(&self) -> impl Iterator<Item = &OpenSheet> {
        self.behind.iter().chain(self.ahead.iter().map(|ahead| &ahead.turn)).map(|turn| &turn.sheet)
    }
}

impl Pad {
    /// How a fresh sheet begins. Guests will see it, so a private sheet hands on no names and no score.
    pub fn next_opening(&self) -> Opening {
        let opening = self.sheet().next_opening();
        if self.is_private { Opening { players: opening.players, ..Opening::default() } } else { opening }
    }

    /// Turns to a fresh sheet, with a ready board if the app drew the last one and it was played on.
    /// So a second press always gives a blank sheet.
    pub fn new_game(&mut self, now: ShellTime) {
        let sheet = self.sheet();
        let played_on = sheet.round().filter(|round| round.is_ready_made() && !round.moves.is_empty());
        let ready = played_on.map(|round| round.game().emptied());
        let is_blank = sheet.rounds().is_empty() && self.top.is_unused() && !self.is_full();
        if !is_blank {
            self.turn_to_fresh(self.next_opening(), ready, now);
        }
    }

    /// Turns to a fresh sheet whose first move is offered to the loser, or after a tie to whoever went second.
    pub fn play_again(&mut self, now: ShellTime) {
        let sheet = self.sheet();
        let Some(round) = sheet.round() else { return };
        let opener = round.next_opener();
        // The computer can't draw a board of its own.
        let is_computers = sheet.players().opponent.is_computer()
            && (opener == Player::Two || sheet.players().computer_starts);
        let ready = (round.is_ready_made() || is_computers).then(|| round.game().emptied());
        self.turn_to_fresh(Opening { opener, ..self.next_opening() }, ready, now);
    }

    pub fn turn_to_fresh(&mut self, opening: Opening, ready: Option<Game>, now: ShellTime) {
        self.turn_to(Sheet::new(opening), ready, now);
    }

    /// Whatever the sheet comes with is undone together with the turn.
    pub fn turn_to(&mut self, sheet: Sheet, ready: Option<Game>, now: ShellTime) {
        let fresh = OpenSheet::new(sheet, self.new_key(), File::Due);
        let left = self.put_on_top(fresh, now);
        if let Some(game) = ready {
            let time = self.sheet_time(now);
            self.play.lay_ready_board(&mut self.top.sheet, game, time);
        }
        self.trail.behind.push(Behind { sheet: left, came_with: self.sheet().log().len() });
        let too_many = self.trail.behind.len().saturating_sub(MOST_BEHIND);
        self.trail.behind.drain(..too_many).for_each(|turn| self.saver.forget(turn.sheet));
        self.forget_ahead();
    }

    /// The sheet that undo would turn back to.
    pub fn turned_from(&self) -> Option<SheetKey> {
        self.trail.behind.last().map(|turn| turn.sheet.key)
    }

    pub fn can_undo(&self, now: ShellTime) -> bool {
        !self.trail.behind.is_empty() || self.sheet().undo_record(self.sheet_time(now)).is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.trail.ahead.is_empty() || self.sheet().redo_count() > 0
    }

    pub fn undo(&mut self, now: ShellTime) {
        let time = self.sheet_time(now);
        let last_change = self.sheet().last_change(time);
        match self.trail.behind.pop_if(|turn| last_change < turn.came_with) {
            Some(Behind { sheet, came_with }) => {
                let turn = Behind { sheet: self.turn_with_names(sheet, now), came_with };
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
            Some(Ahead { turn: Behind { sheet, came_with }, .. }) => {
                let sheet = self.turn_with_names(sheet, now);
                self.trail.behind.push(Behind { sheet, came_with });
            }
            None if self.is_full() => {}
            None => self.play.redo(&mut self.top.sheet, time),
        }
    }

    /// Puts a sheet on top, and returns the one that was. A name is no step to be undone, so it comes along.
    fn turn_with_names(&mut self, sheet: OpenSheet, now: ShellTime) -> OpenSheet {
        let (left, time) = (self.put_on_top(sheet, now), self.sheet_time(now));
        for (was, is) in left.sheet.seats().into_iter().zip(self.sheet().seats()) {
            if let Some(name) =
                was.name.filter(|name| is.name.as_ref() != Some(name) && !self.is_full() && !self.is_private)
            {
                self.play.name(&mut self.top.sheet, was.player, name, time);
            }
        }
        left
    }

    pub(super) fn drop_outdated_redo(&mut self) {
        if self
            .trail
            .ahead
            .last()
            .is_some_and(|ahead| self.sheet().last_change(SheetTime::NEVER) >= ahead.records)
        {
            self.forget_ahead();
        }
    }

    pub fn forget_trail(&mut self) {
        self.trail.behind.drain(..).for_each(|turn| self.saver.forget(turn.sheet));
        self.forget_ahead();
    }

    fn forget_ahead(&mut self) {
        self.trail.ahead.drain(..).for_each(|ahead| self.saver.forget(ahead.turn.sheet));
    }
}
