//! What a player can do on a sheet, and the rulings that follow.

use std::collections::BTreeMap;
use std::rc::Rc;

use kurbo::Point;
use rand::prelude::*;

use super::app_ink;
use super::reply::{Reply, Turn};
use crate::board::Board;
use crate::game::{Cell, Game, Rules};
use crate::ink::{Hand, Sample, SheetTime, Stroke, StrokeId, Tool, as_stored};
use crate::referee;
use crate::sheet::{By, Event, Name, Player, Players, Ruling, Seating, Sheet, Tally, Verdict};

/// What play needs beyond the sheet: chance, and the computer's move while it is under way.
#[derive(Debug)]
pub struct Play {
    /// Picks the computer's cells. Handwriting has a generator of its own, so that a seed gives the
    /// same replies whether the player clicks or draws.
    choices: StdRng,
    handwriting: StdRng,
    reply: Option<Turn>,
    /// New strokes are numbered from here at least, clear of those still to come in a file.
    pub(super) lowest_id: StrokeId,
    /// When each pen that is down landed. None of its hand's waits runs out under it.
    pub pens_down: BTreeMap<Hand, SheetTime>,
    /// A sheet is told of it only along with the next ink, so one that is merely looked at stays as it is.
    pub seating: Seating,
}

impl Play {
    pub fn new(seed: u64) -> Self {
        let (choices, handwriting) = (StdRng::seed_from_u64(seed), StdRng::seed_from_u64(!seed));
        let (pens_down, seating) = Default::default();
        Self { choices, handwriting, reply: None, lowest_id: 0, pens_down, seating }
    }

    /// Appends every ruling that is due.
    pub fn settle(&mut self, sheet: &mut Sheet, now: SheetTime) {
        while self.next_ruling(sheet, now).is_some_and(|ruling| self.rule(sheet, ruling, &mut Vec::new())) {}
    }

    /// When the earliest wait runs out, of those that no pen holds up.
    pub fn wait_ends(&self, sheet: &Sheet) -> Option<SheetTime> {
        let lifted = sheet.hands().filter(|it| !self.pens_down.contains_key(&it.hand));
        lifted.filter_map(|unsettled| referee::wait_ends_for(sheet, unsettled)).min()
    }

    /// Appends a player's stroke, and its ruling.
    pub fn add_stroke(
        &mut self,
        sheet: &mut Sheet,
        hand: Hand,
        tool: Tool,
        samples: Vec<Sample>,
        now: SheetTime,
    ) {
        if let Some(first) = samples.first() {
            self.make_way(sheet, hand, first.at);
            self.number_stroke(sheet, hand, tool, samples);
            self.settle(sheet, now);
        }
    }

    /// Appends a click that was pressed `at` some time, and its ruling.
    pub fn click(&mut self, sheet: &mut Sheet, hand: Hand, position: Point, at: SheetTime, now: SheetTime) {
        self.make_way(sheet, hand, at);
        append(sheet, Event::Click { at, hand, position: as_stored(position) });
        self.settle(sheet, now);
    }

    /// A cell's key or button is a click in its middle. In the computer's turn it does nothing.
    pub fn click_cell(&mut self, sheet: &mut Sheet, hand: Hand, cell: Cell, now: SheetTime) {
        if cell < sheet.game().size().cells() && !sheet.is_computers_turn() {
            self.click(sheet, hand, sheet.board().cell_centre(cell), now, now);
        }
    }

    /// Takes back the last thing done on the sheet, if there is one.
    pub fn undo(&mut self, sheet: &mut Sheet, now: SheetTime) {
        self.act(sheet, now, |sheet| sheet.undo_record(now));
    }

    /// Takes back the last thing that a guest did, unless it has been answered.
    pub fn undo_own(&mut self, sheet: &mut Sheet, guest: Hand, now: SheetTime) {
        self.act(sheet, now, |sheet| sheet.guests_undo_record(guest, now));
    }

    pub fn redo(&mut self, sheet: &mut Sheet, now: SheetTime) {
        self.act(sheet, now, |sheet| sheet.redo_record(now));
    }

    /// Plays the unread ink that is showing as the mover's mark.
    pub fn count_anyway(&mut self, sheet: &mut Sheet, hand: Hand, now: SheetTime) {
        self.make_way(sheet, hand, now);
        self.act(sheet, now, |sheet| referee::countable(sheet, hand, now).map(Event::Ruling));
    }

    /// Changes who plays. A computer that is to start on a sheet with no board gets a ready one.
    pub fn seat(&mut self, sheet: &mut Sheet, players: Players, now: SheetTime) {
        if players == sheet.players() {
            return;
        }
        self.act(sheet, now, |_| Some(Event::Players { at: now, players }));
        if players.has_computer_opening() && sheet.rounds().is_empty() {
            self.lay_ready_board(sheet, Game::default(), now);
        }
    }

    /// Resets the score against the present opponent, and leaves the others.
    pub fn reset_score(&mut self, sheet: &mut Sheet, now: SheetTime) {
        self.act(sheet, now, |sheet| {
            let mut score = Box::new(sheet.score());
            let before = std::mem::take(&mut score[sheet.players().opponent]);
            (before != Tally::default()).then_some(Event::Score { at: now, score })
        });
    }

    /// Gives each player the other's mark, from the next game on.
    pub fn swap_marks(&mut self, sheet: &mut Sheet, now: SheetTime) {
        self.act(sheet, now, |sheet| {
            let mut score = Box::new(sheet.score());
            score[sheet.players().opponent].first_mark = Some(sheet.lineup_on(None).first_mark.other());
            Some(Event::Score { at: now, score })
        });
    }

    /// Against the computer the choice holds for every game, and between two people for the next.
    pub fn let_start(&mut self, sheet: &mut Sheet, player: Player, now: SheetTime) {
        let players = sheet.players();
        if players.opponent.is_computer() {
            self.seat(sheet, Players { computer_starts: player == Player::Two, ..players }, now);
        }
        self.act(sheet, now, |sheet| (sheet.opener() != player).then_some(Event::Opener { at: now, player }));
    }

    pub fn name(&mut self, sheet: &mut Sheet, player: Player, name: Rc<Name>, now: SheetTime) {
        self.act(sheet, now, |_| Some(Event::Name { at: now, player, name }));
    }

    /// Has the app draw a board in the middle of the sheet, for a game of this kind and size.
    pub fn lay_ready_board(&mut self, sheet: &mut Sheet, game: Game, now: SheetTime) {
        let layout = Rc::new(Board::ready_for(game));
        let verdict = Verdict::Board { rules: game.rules(), layout, replaces: Vec::new() };
        self.rule(sheet, Ruling::by_app(now, Vec::new(), verdict), &mut Vec::new());
    }

    /// Makes the board in play one for another kind of game, if it has no mark and suits that kind.
    pub fn change_rules(&mut self, sheet: &mut Sheet, rules: Rules, now: SheetTime) {
        self.act(sheet, now, |sheet| {
            let (board, round) = sheet.in_play().zip(sheet.round()).filter(|(_, it)| it.moves.is_empty())?;
            let verdict =
                Verdict::MoreBoard { board, rules, layout: round.board.clone(), releases: Vec::new() };
            let ruling = Ruling { by: By::Overrule, ..Ruling::by_app(now, Vec::new(), verdict) };
            sheet.check(&ruling).is_ok().then_some(Event::Ruling(ruling))
        });
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.reply.as_ref()?.reply()
    }

    /// Whether the computer's move waits for more calls of [`Self::think`].
    pub fn is_thinking(&self) -> bool {
        matches!(self.reply, Some(Turn::Thinking(..)))
    }

    /// Gives the computer one slice of thought, if it needs any.
    pub fn think(&mut self, sheet: &Sheet, now: SheetTime) {
        self.reply = self.reply.take().and_then(|turn| turn.thought_on(sheet, now, &mut self.handwriting));
    }

    /// Gives up a move that is under way. The computer begins it again when it is next allowed to.
    pub fn drop_reply(&mut self) {
        self.reply = None;
    }

    /// Lets the computer begin or finish its move. Returns whether it finished one.
    pub fn let_computer_move(&mut self, sheet: &mut Sheet, now: SheetTime) -> bool {
        if self.reply.is_none() {
            self.reply = Turn::begin(sheet, now, &mut self.choices);
        }
        let drawn = self.reply.take_if(|turn| turn.reply().is_some_and(|reply| reply.ends <= now));
        let Some(Turn::Drawing(Reply { verdict, strokes, .. })) = drawn else {
            return false;
        };
        let strokes = self.add_drawn(sheet, Hand::HOST, strokes);
        append(sheet, Event::Ruling(Ruling { by: By::Computer, ..Ruling::by_app(now, strokes, verdict) }))
    }

    fn next_ruling(&self, sheet: &Sheet, now: SheetTime) -> Option<Ruling> {
        sheet.hands().find_map(|unsettled| {
            let now = self.pens_down.get(&unsettled.hand).map_or(now, |&landed| landed.min(now));
            referee::next_ruling_for(sheet, unsettled, now)
        })
    }

    /// Appends all that comes before what a hand began at this time, and has now finished.
    fn make_way(&mut self, sheet: &mut Sheet, hand: Hand, began: SheetTime) {
        self.pens_down.remove(&hand);
        self.settle(sheet, began);
        if sheet.seating() != self.seating {
            append(sheet, Event::Seating { at: began, seating: self.seating });
        }
    }

    /// Appends a player's act that is neither ink nor a click, if it does anything, between the rulings
    /// that are due.
    fn act(&mut self, sheet: &mut Sheet, now: SheetTime, record: impl FnOnce(&Sheet) -> Option<Event>) {
        self.settle(sheet, now);
        if let Some(event) = record(sheet) {
            self.reply = None;
            append(sheet, event);
            self.settle(sheet, now);
        }
    }

    /// Appends a ruling, and returns whether it fitted. The app first draws any ink that it lacks, unless
    /// that is among what it has `drawn` already.
    pub(super) fn rule(
        &mut self,
        sheet: &mut Sheet,
        mut ruling: Ruling,
        drawn: &mut Vec<Rc<Stroke>>,
    ) -> bool {
        let lacking = app_ink::lacked_by(&ruling, sheet, &mut self.handwriting);
        match app_ink::take_like(&lacking, drawn) {
            Some(ready) => ruling.strokes.extend(
                ready.into_iter().filter_map(|it| append(sheet, Event::Stroke(it.clone())).then_some(it.id)),
            ),
            None => ruling.strokes.extend(self.add_drawn(sheet, ruling.hand, lacking)),
        }
        self.reply = None;
        append(sheet, Event::Ruling(ruling))
    }

    fn add_drawn(&self, sheet: &mut Sheet, hand: Hand, strokes: Vec<Vec<Sample>>) -> Vec<StrokeId> {
        strokes
            .into_iter()
            .filter_map(|samples| self.number_stroke(sheet, hand, Tool::App, samples))
            .collect()
    }

    /// Appends a stroke under the next free id. No samples make no stroke.
    fn number_stroke(
        &self,
        sheet: &mut Sheet,
        hand: Hand,
        tool: Tool,
        samples: Vec<Sample>,
    ) -> Option<StrokeId> {
        let id = sheet.next_stroke().max(self.lowest_id);
        append(sheet, Event::Stroke(Stroke::new(id, hand, tool, samples)?)).then_some(id)
    }
}

/// The app's own records always fit. Should one not, it is left out so that play can go on.
pub(super) fn append(sheet: &mut Sheet, event: Event) -> bool {
    let appended = sheet.append(event);
    debug_assert_eq!(appended, Ok(()));
    appended.is_ok()
}
