//! One guest, from their first hello until they are sent away. They may come and go in between.

use super::pen::Pen;
use super::screen::Screen;
use super::wire::{Line, Receipt};
use crate::ink::Hand;
use crate::input::{ShellTime, Taps};
use crate::ui::{Part, Visitor};

#[derive(Debug)]
pub struct Guest {
    /// What the host knows them by, from 1.
    pub number: u8,
    pub hand: Hand,
    pub(super) token: u128,
    /// `None` until they have chosen.
    pub part: Option<Part>,
    /// Whether they are being asked to choose. Meanwhile they keep any seat, and draw nothing.
    pub is_choosing: bool,
    /// Whether that is because their seat was taken from them.
    pub was_unseated: bool,
    /// `None` while they are away.
    pub screen: Option<Screen>,
    /// When they last went away.
    pub(super) left: ShellTime,
    pub pen: Pen,
    pub taps: Taps,
    pub(super) heard: u64,
    pub losses: u64,
    /// How much of the sheet they have used.
    pub(super) used: f64,
}

impl Guest {
    pub(super) fn new(number: u8, hand: Hand, token: u128) -> Self {
        let (pen, taps, left) = Default::default();
        Self {
            number,
            hand,
            token,
            part: None,
            is_choosing: true,
            was_unseated: false,
            screen: None,
            left,
            pen,
            taps,
            heard: 0,
            losses: 0,
            used: 0.0,
        }
    }

    pub fn line(&self) -> Option<Line> {
        self.screen.as_ref().map(|screen| screen.line)
    }

    pub fn may_draw(&self) -> bool {
        !self.is_choosing && matches!(self.part, Some(Part::Seat(_) | Part::Both))
    }

    /// As the host's card lists them.
    pub fn as_visitor(&self) -> Visitor {
        Visitor { number: self.number, part: self.part, is_away: self.screen.is_none() }
    }

    /// Drops the stroke under their pen, and has them told.
    pub fn lose_ink(&mut self) {
        self.losses += u64::from(self.pen.clear());
    }

    pub(super) fn receipt(&self) -> Receipt {
        let settled = self.pen.began().map_or(self.heard, |(act, _)| act - 1);
        Receipt { heard: self.heard, settled, losses: self.losses }
    }
}
