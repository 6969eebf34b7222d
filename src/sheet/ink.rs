//! What a sheet tells of its ink, and of what the referee has said about it.

use std::rc::Rc;

use super::ink_state::InkState;
use super::log::Sheet;
use super::paper::Paper;
use super::remarks::{Mistake, Remark};
use super::round::Move;
use super::unsettled::Unsettled;
use crate::ink::{Hand, PAGE_SIDE, SheetTime, Stroke, StrokeId, Tool};

/// Two waiting lines of this length hide the faint board: a little under one of its cells.
const LONG_LINE: f64 = PAGE_SIDE / 4.0;

/// How many of a hand's latest waiting lines are looked at for that.
const LINES_LOOKED_AT: usize = 256;

impl Sheet {
    /// Every stroke of the log with its state, whether it shows or not.
    pub fn strokes(&self) -> &[(Rc<Stroke>, InkState)] {
        self.paper().strokes()
    }

    pub fn stroke(&self, id: StrokeId) -> Option<&(Rc<Stroke>, InkState)> {
        self.paper().stroke(id)
    }

    /// Whether a stroke in this state is on the paper to stay.
    pub fn lasts(&self, state: InkState) -> bool {
        self.contents.lasts(state)
    }

    /// The strokes that are on the paper to stay, oldest first. [`Unsettled`] has the rest of what shows.
    pub fn ink(&self) -> impl DoubleEndedIterator<Item = &(Rc<Stroke>, InkState)> {
        self.strokes().iter().filter(|(_, state)| self.lasts(*state))
    }

    /// The move that ink in this state belongs to, unless it was taken back.
    pub fn move_of(&self, state: InkState) -> Option<&Move> {
        self.contents.played(state.move_name()?)
    }

    pub fn unsettled(&self, hand: Hand) -> Unsettled<'_> {
        Unsettled { paper: self.paper(), hand }
    }

    /// The unsettled ink of each hand that has drawn or clicked.
    pub fn hands(&self) -> impl Iterator<Item = Unsettled<'_>> {
        self.paper().hands().map(|hand| self.unsettled(hand))
    }

    /// What the referee has said to a hand that still holds, latest first. One may not be due yet.
    pub fn remarks(&self, hand: Hand) -> impl Iterator<Item = &Remark> {
        self.remarks.to(hand, self.paper())
    }

    /// The referee's last word to a hand.
    pub fn remark(&self, hand: Hand, now: SheetTime) -> Option<&Remark> {
        self.remarks(hand).find(|remark| remark.at <= now)
    }

    pub fn mistakes(&self) -> &[Mistake] {
        &self.remarks.mistakes
    }

    pub fn shows_faint_board(&self) -> bool {
        let lines = self.hands().flat_map(|hand| hand.lines().rev().take(LINES_LOOKED_AT));
        self.setup.has_faint_board
            && self.rounds().is_empty()
            && lines.filter(|line| line.extent() >= LONG_LINE).nth(1).is_none()
    }

    /// Whether a hand has drawn with a pen in the game in play.
    pub fn pen_has_drawn(&self, hand: Hand) -> bool {
        let drew = self.pen_drew.get(&hand).copied();
        self.round().map_or(drew.is_some(), |round| {
            drew > Some(round.record) || round.lines.iter().any(|it| (it.hand, it.tool) == (hand, Tool::Pen))
        })
    }

    fn paper(&self) -> &Paper {
        &self.contents.paper
    }
}
