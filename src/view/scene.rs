//! All that there is to show at one moment.

use std::cell::Cell;

use kurbo::Point;

use crate::ink::buffer::Wet;
use crate::ink::{Hand, Ms, Sample, SheetTime, Tool};
use crate::input::ShellTime;
use crate::sheet::Sheet;
use crate::ui::Layout;

/// The time between two frames of an animation.
pub const ANIMATION_STEP: Ms = 16;

pub struct Scene<'a> {
    pub sheet: &'a Sheet,
    pub layout: &'a Layout,
    /// By the sheet's clock.
    pub now: SheetTime,
    pub shell_time: ShellTime,
    /// Strokes that the computer or a watched player is drawing, as far as they have got.
    pub sketches: Vec<&'a [Sample]>,
    /// The stroke under the pen.
    pub wet: Option<&'a Wet>,
    /// Where the pen is expected to go next, in page units.
    pub predicted: &'a [Point],
    /// The strokes under the guests' pens.
    pub guests: &'a [Pen<'a>],
}

/// A stroke that somebody else is drawing, as far as it has got.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    /// No other on the sheet has the same.
    pub name: u64,
    /// `None` for the computer.
    pub hand: Option<Hand>,
    /// At least one.
    pub samples: &'a [Sample],
}

impl<'a> Pen<'a> {
    /// An eraser leaves nothing to see.
    pub fn of(hand: Hand, wet: &'a Wet) -> Option<Self> {
        let name = wet.serial << 9 | u64::from(hand.0);
        (wet.tool != Tool::Eraser).then_some(Self { name, hand: Some(hand), samples: &wet.samples })
    }

    /// `None` until it has begun.
    pub fn of_computer(samples: &'a [Sample]) -> Option<Self> {
        Some(Self { name: samples.first()?.at.0 << 9 | 1 << 8, hand: None, samples })
    }
}

/// Tells the time, and notes from what it is asked when the picture will next change by itself.
#[derive(Debug)]
pub struct Clock {
    pub now: SheetTime,
    is_animated: bool,
    /// Animations that began before this time have ended.
    cut_short: Option<SheetTime>,
    next_change: Cell<Option<SheetTime>>,
}

impl Clock {
    pub fn at(now: SheetTime, is_animated: bool) -> Self {
        Self { now, is_animated, cut_short: None, next_change: Cell::new(None) }
    }

    /// Ends the animations that began before the pen last landed, so long ago, since their frames would
    /// hold up its ink.
    pub fn after_landing(self, ago: Option<Ms>) -> Self {
        Self { cut_short: ago.map(|ago| self.now - ago), ..self }
    }

    pub fn is_animated(&self) -> bool {
        self.is_animated
    }

    pub fn has_reached(&self, moment: SheetTime) -> bool {
        if self.now < moment {
            self.next_change.set(Some(self.next_change.get().map_or(moment, |next| next.min(moment))));
        }
        self.now >= moment
    }

    /// How far an animation has got, from 0 to 1. With animations off, it has always ended.
    pub fn progress(&self, start: SheetTime, takes: Ms) -> f64 {
        if !self.is_animated || Some(start) < self.cut_short {
            return 1.0;
        }
        if self.has_reached(start) {
            self.has_reached((self.now + ANIMATION_STEP).min(start + takes));
        }
        (self.now.since(start) as f64 / takes as f64).min(1.0)
    }

    /// How long the picture will stay as it is. `None` if it is at rest.
    pub fn time_to_next_change(&self) -> Option<Ms> {
        self.next_change.get().map(|moment| moment.since(self.now))
    }
}
