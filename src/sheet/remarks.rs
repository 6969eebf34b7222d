//! What the referee has said: its latest words to each hand, and the list of all mistakes.

use std::mem::discriminant;

use ink_recognizer::Reason;
use kurbo::Rect;

use super::advice::{Advice, Refusal};
use super::event::BoardNumber;
use super::ink_state::InkState;
use super::paper::Paper;
use super::seats::Lineup;
use crate::game::Game;
use crate::ink::{Hand, SheetTime, StrokeId};

/// How many of the latest remarks can still be shown, and how many mistakes withdrawn.
const MOST_RECALLED: usize = 32;

/// Advice, and what it is about. It holds until play moves on, or its ink becomes something else.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub advice: Advice,
    /// `None` for a hint.
    pub refusal: Option<Refusal>,
    pub hand: Hand,
    /// Around the ink or the click.
    pub about: Rect,
    /// The place in the log of its ruling.
    pub record: usize,
    /// When it is first shown.
    pub at: SheetTime,
    /// The board whose game it is about, or the first to come, with that game and its players at the time.
    pub board: BoardNumber,
    pub game: Game,
    pub lineup: Lineup,
    /// The ink's first stroke and the state that it was left in, or `None` for a click.
    pub(super) ink: Option<(StrokeId, InkState)>,
}

impl Remark {
    /// The state that its ink is in, or `None` if it is about a click.
    pub fn ink_state(&self) -> Option<InkState> {
        self.ink.map(|(_, state)| state)
    }

    fn holds_on(&self, paper: &Paper) -> bool {
        self.ink.is_none_or(|(id, then)| {
            paper.stroke(id).is_some_and(|(_, now)| discriminant(now) == discriminant(&then))
        })
    }
}

/// A refusal, as a report lists it. Undo leaves it be.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub kind: Refusal,
    pub remark: Remark,
}

impl Mistake {
    /// The refused ink's first stroke, or `None` for a click.
    pub fn stroke(&self) -> Option<StrokeId> {
        self.remark.ink.map(|(id, _)| id)
    }
}

#[derive(Debug, Default)]
pub(super) struct Remarks {
    /// Since play last moved on, oldest first.
    latest: Vec<Remark>,
    pub mistakes: Vec<Mistake>,
}

impl Remarks {
    pub fn add(&mut self, remark: Remark) {
        self.mistakes.extend(remark.refusal.map(|kind| Mistake { kind, remark: remark.clone() }));
        self.latest.drain(..self.latest.len().saturating_sub(MOST_RECALLED));
        self.latest.push(remark);
    }

    /// Those to a hand that still hold, latest first. One may not be due yet.
    pub fn to<'a>(&'a self, hand: Hand, paper: &'a Paper) -> impl Iterator<Item = &'a Remark> {
        self.latest.iter().rev().filter(move |remark| remark.hand == hand && remark.holds_on(paper))
    }

    /// A hint about a board's lines is for the stroke that was just drawn, and no later one.
    pub fn drop_line_hints(&mut self, hand: Hand) {
        self.latest.retain(|remark| remark.hand != hand || remark.ink_state() != Some(InkState::Line));
    }

    pub fn move_on(&mut self, hand: Hand) {
        self.latest.retain(|remark| remark.hand != hand);
    }

    /// What other hands were told, such as whose turn it is, was about the game as it stood. Their ink still waits.
    pub fn drop_all_but_hints(&mut self) {
        self.latest.retain(|remark| matches!(remark.ink_state(), Some(InkState::Part | InkState::Line)));
    }

    /// Forgets the refusals of ink that has turned out to be a board, a move or a letter.
    pub fn withdraw_mistakes(&mut self, ink: &[StrokeId]) {
        let recalled = self.mistakes.len().saturating_sub(MOST_RECALLED)..;
        self.mistakes
            .extract_if(recalled, |it| it.stroke().is_some_and(|id| ink.contains(&id)))
            .for_each(drop);
    }

    /// Forgets the refusal of a dot where a mark now follows. It was the pen resting there.
    pub fn withdraw_dot(&mut self, is_there: impl Fn(&Remark) -> bool) {
        let is_dot = |remark: &Remark| remark.advice == Advice::NoMark(Some(Reason::OnlyADot));
        self.mistakes
            .pop_if(|it| is_dot(&it.remark) && is_there(&it.remark) && self.latest.contains(&it.remark));
    }
}
