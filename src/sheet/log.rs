//! A sheet's log, and what comes of appending a record to it.

use std::collections::BTreeMap;
use std::rc::Rc;

use chrono::{DateTime, Utc};
use kurbo::{Point, Rect};

use super::advice::{Advice, Deed};
use super::contents::{Change, Contents, SetScore};
use super::event::{By, Event, Opening, Ruling, Verdict};
use super::history::{History, Step, StepKind};
use super::ink_state::InkState;
use super::remarks::{Remark, Remarks};
use super::round::Round;
use super::rulings;
use super::seats::{Player, Score, Tally};
use super::unfit::{self, Unfit};
use crate::ink::{Hand, Ink, Ms, SheetTime, Stroke, StrokeId, Tool};

/// How long after its last lift part of a mark gets its hint.
const HINT_COMES: Ms = 1500;

#[derive(Debug)]
pub struct Sheet {
    log: Vec<Event>,
    pub(super) contents: Contents,
    history: History,
    pub(super) remarks: Remarks,
    /// As it began, but with the players and their names as they are now.
    pub(super) setup: Opening,
    /// The place in the log where each hand last drew with a pen.
    pub(super) pen_drew: BTreeMap<Hand, usize>,
    /// The place in the log where the opener was last named.
    pub(super) opener_named: usize,
    next_stroke: StrokeId,
    latest: SheetTime,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Opening::default())
    }
}

impl Sheet {
    pub fn new(opening: Opening) -> Self {
        Self {
            log: vec![Event::Begin(Box::new(opening.clone()))],
            contents: Contents {
                set_score: SetScore { score: opening.score, record: 0 },
                ..Contents::default()
            },
            history: History::default(),
            remarks: Remarks::default(),
            setup: opening,
            pen_drew: BTreeMap::new(),
            opener_named: 0,
            next_stroke: 0,
            latest: SheetTime::START,
        }
    }

    /// How the sheet after this one begins: with the same players and score.
    pub fn next_opening(&self) -> Opening {
        let (players, names) = (self.players(), self.setup.names.clone());
        Opening { players, names, score: self.score(), ..Opening::default() }
    }

    /// When it was begun, if that is known.
    pub fn date(&self) -> Option<DateTime<Utc>> {
        self.setup.date
    }

    /// Changes the first record, so it is for a sheet that has yet to be stored.
    pub fn set_date(&mut self, date: DateTime<Utc>) {
        self.setup.date = Some(date);
        if let Event::Begin(opening) = &mut self.log[0] {
            opening.date = Some(date);
        }
    }

    /// Appends a record. One that doesn't fit is left out, and changes nothing.
    pub fn append(&mut self, event: Event) -> Result<(), Unfit> {
        match event {
            Event::Begin(ref opening) if self.log.len() == 1 => {
                *self = Self::new(Opening::clone(opening));
                return Ok(());
            }
            Event::Begin(_) => return Err(Unfit::AlreadyBegun),
            Event::Stroke(ref stroke) => self.add_stroke(stroke)?,
            Event::Click { at, hand, position } => self.contents.paper.add_click(hand, at, position),
            Event::Ruling(ref ruling) => self.apply(ruling)?,
            Event::Undo { at, stroke } => self.undo(stroke, at)?,
            Event::Redo { at, stroke } => {
                let has_changed_a_game = self.history.redo(stroke, at, &mut self.contents);
                self.after_undo_or_redo(has_changed_a_game.ok_or(Unfit::NoSuchStep(stroke))?);
            }
            Event::Players { players, .. } => {
                (self.setup.players, self.setup.opener) = (players, Player::One);
            }
            Event::Seating { seating, .. } => self.contents.seating = seating,
            Event::Opener { player, .. } => (self.setup.opener, self.opener_named) = (player, self.log.len()),
            Event::Score { ref score, .. } => self.set_score(**score),
            Event::Name { player, ref name, .. } => self.setup.names[player as usize] = Some(name.clone()),
        }
        self.latest = self.latest.max(event.span().1);
        self.log.push(event);
        Ok(())
    }

    /// Whether a ruling could be appended.
    pub fn check(&self, ruling: &Ruling) -> Result<(), Unfit> {
        unfit::check(ruling, &self.contents)
    }

    fn add_stroke(&mut self, stroke: &Rc<Stroke>) -> Result<(), Unfit> {
        if !self.contents.paper.add(stroke) {
            return Err(Unfit::SecondStroke(stroke.id));
        }
        self.next_stroke = self.next_stroke.max(stroke.id + 1);
        if stroke.tool == Tool::Pen {
            self.pen_drew.insert(stroke.hand, self.log.len());
        }
        Ok(())
    }

    fn apply(&mut self, ruling: &Ruling) -> Result<(), Unfit> {
        self.check(ruling)?;
        let Ruling { hand, by, ref strokes, ref verdict, .. } = *ruling;
        // The click that calls up a board goes on to play in it.
        let answers_click = by == By::Click && !matches!(verdict, Verdict::Board { .. });
        let click = answers_click.then(|| self.contents.paper.clicks_mut(hand).pop_front()).flatten();
        if let Some(step) = rulings::apply(ruling, self.log.len(), self.players(), &mut self.contents) {
            self.history.add(step);
        }
        self.remarks.drop_line_hints(hand);
        if matches!(verdict, Verdict::Note | Verdict::Board { .. } | Verdict::MoreBoard { .. })
            || by == By::PlayingOn
        {
            self.remarks.withdraw_mistakes(strokes);
        }
        let has_play_moved_on = match *verdict {
            // What is waiting is the start of the mark that answers this one, or that called up this board.
            Verdict::Move { .. } if by == By::PlayingOn => false,
            Verdict::Board { .. } => !self.round().is_some_and(Round::is_ready_made),
            Verdict::Move { board, cell, .. } => {
                let board = &self.contents.rounds[board].board;
                self.remarks.withdraw_dot(|dot| board.cell_at(dot.about.center()) == Some(cell));
                true
            }
            Verdict::TakeBack => true,
            _ => false,
        };
        if has_play_moved_on {
            self.move_on(hand);
            self.remarks.drop_all_but_hints();
        } else if !ruling.withdraws.is_empty() {
            self.remarks.move_on(hand);
        }
        if let Some(remark) = self.remark_on(ruling, click.map(|click| click.position)) {
            self.remarks.add(remark);
        }
        Ok(())
    }

    /// What a ruling that has been applied says.
    fn remark_on(&self, ruling: &Ruling, click: Option<Point>) -> Option<Remark> {
        let (hand, deed) = (ruling.hand, self.deed_of(ruling));
        let advice = ruling.verdict.advice().cloned().or(deed.map(Advice::Done))?;
        let mut ink =
            Vec::from_iter(ruling.strokes.iter().filter_map(|&id| Some(self.stroke(id)?.0.clone())));
        let (refusal, on, at) = match ruling.verdict {
            Verdict::Refused { kind, on, .. } => (Some(kind), on, ruling.at),
            Verdict::Part { on, .. } => {
                ink = self.unsettled(hand).part();
                (None, on, ink.last()?.end() + HINT_COMES)
            }
            _ => (None, None, ruling.at),
        };
        let about = click.map_or(ink.bounds(), |click| Rect::from_points(click, click));
        let named = if refusal.is_some() { ink.first() } else { ink.last() };
        let ink = named.and_then(|stroke| Some((stroke.id, self.stroke(stroke.id)?.1)));
        let (board, record) = (on.or(self.in_play()), self.log.len());
        let (game, lineup) = (self.game_on(board), self.lineup_on(board));
        Some(Remark {
            advice,
            refusal,
            hand,
            about,
            record,
            at,
            board: board.unwrap_or(0),
            game,
            lineup,
            ink,
        })
    }

    /// What a ruling that has been applied did that nobody drew.
    fn deed_of(&self, ruling: &Ruling) -> Option<Deed> {
        let answers_a_late_move = || {
            self.round()
                .and_then(|round| round.moves.iter().nth_back(1))
                .is_some_and(|it| it.by == By::PlayingOn)
        };
        match &ruling.verdict {
            _ if !ruling.by.is_referee() => None,
            Verdict::Note if !ruling.withdraws.is_empty() => Some(Deed::Withdrew),
            Verdict::Board { replaces, .. } if !replaces.is_empty() => Some(Deed::Replaced),
            Verdict::TakeBack => Some(Deed::TookBack),
            Verdict::Move { .. } if answers_a_late_move() => Some(Deed::CountedLate),
            Verdict::Move { .. } if ruling.is_unsure => Some(Deed::ReadMark),
            Verdict::Board { .. } | Verdict::MoreBoard { .. } if ruling.is_unsure => Some(Deed::ReadBoard),
            _ => None,
        }
    }

    fn move_on(&mut self, hand: Hand) {
        self.contents.paper.move_on(hand);
        self.remarks.move_on(hand);
    }

    /// Only a reset of the score on show can be undone.
    fn set_score(&mut self, score: Score) {
        let (record, opponent) = (self.log.len(), self.players().opponent);
        let is_reset = score[opponent] == Tally::default() && self.score()[opponent] != Tally::default();
        let mut change = Change::Score(Box::new(SetScore { score, record }));
        self.contents.exchange(&mut change);
        if is_reset {
            self.history.add(Step {
                stroke: None,
                hand: Hand::HOST,
                record,
                changes: Box::new([change]),
                kind: StepKind::Lasting,
                is_move: false,
            });
        }
    }

    fn undo(&mut self, name: Option<StrokeId>, at: SheetTime) -> Result<(), Unfit> {
        let paper = &mut self.contents.paper;
        let place = name.and_then(|id| paper.place_of(id));
        if let Some(unread) = place.filter(|&place| paper.strokes()[place].1 == InkState::Unread) {
            paper.drop_unread(paper.strokes()[unread].0.hand, unread);
            return Ok(());
        }
        let has_changed_a_game = self.history.undo(name, at, &mut self.contents);
        self.after_undo_or_redo(has_changed_a_game.ok_or(Unfit::NoSuchStep(name))?);
        Ok(())
    }

    /// A change to a game outdates all that was waiting. A note leaves a mark that is under way alone.
    fn after_undo_or_redo(&mut self, has_changed_a_game: bool) {
        for hand in Vec::from_iter(self.contents.paper.hands().filter(|_| has_changed_a_game)) {
            self.contents.paper.drop_unread(hand, 0);
            self.move_on(hand);
        }
    }

    pub fn log(&self) -> &[Event] {
        &self.log
    }

    /// The latest time that any record names.
    pub fn latest(&self) -> SheetTime {
        self.latest
    }

    /// An id above that of every stroke so far.
    pub fn next_stroke(&self) -> StrokeId {
        self.next_stroke
    }

    /// The record that takes back the last thing done, if there is anything.
    pub fn undo_record(&self, at: SheetTime) -> Option<Event> {
        let unread = self.unsettled(Hand::HOST).unread().next_back().map(|stroke| Some(stroke.id));
        let stroke = unread.or(self.history.last(&self.contents, at).map(|step| step.stroke))?;
        Some(Event::Undo { at, stroke })
    }

    /// The record that takes back the last thing that a guest did, unless it has been answered.
    pub fn guests_undo_record(&self, guest: Hand, at: SheetTime) -> Option<Event> {
        let unread = self.unsettled(guest).unread().next_back().map(|stroke| Some(stroke.id));
        let stroke = unread.or(self.history.last_of(guest, &self.contents, at).map(|step| step.stroke))?;
        Some(Event::Undo { at, stroke })
    }

    /// The record that brings back the last thing undone, if there is anything.
    pub fn redo_record(&self, at: SheetTime) -> Option<Event> {
        // Ink that is held for the computer is newer than anything that was undone.
        let is_held = self.hands().any(|hand| hand.unread().next().is_some());
        self.history.last_undone().filter(|_| !is_held).map(|step| Event::Redo { at, stroke: step.stroke })
    }

    /// How many times redo would work.
    pub fn redo_count(&self) -> usize {
        self.history.redo_count()
    }

    /// The place in the log of the record that undo would take back at this time, or 0.
    pub fn last_change(&self, now: SheetTime) -> usize {
        match self.unsettled(Hand::HOST).unread().next() {
            Some(_) => self.log.len() - 1,
            None => self.history.last(&self.contents, now).map_or(0, |step| step.record),
        }
    }
}
