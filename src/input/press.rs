//! One pointer from the moment it lands: how far it has gone, and how long it has been silent.

use super::time::ShellTime;
use super::{Gesture, PenEvent, Spot, Travel};
use crate::ink::Ms;

/// A press that stays within this many logical pixels of where it landed is a tap.
pub const TAP_REACH: f64 = 8.0;

/// How far a click may slip, in logical pixels, if it is over within [`SLIP_TIME`].
pub const SLIP_REACH: f64 = 20.0;
pub const SLIP_TIME: Ms = 250;

/// How far a fingertip may roll, in logical pixels, in a tap that is held for up to [`ROLL_TIME`].
const ROLL_REACH: f64 = 12.0;
const ROLL_TIME: Ms = 1000;

/// How long a pointer must be silent before it is taken to have gone without saying so. People hold
/// a pen still for seconds in mid-stroke.
pub const SILENCE: Ms = 5000;

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub first: Spot,
    pub last: Spot,
    /// The farthest that it has been from where it landed, in logical pixels.
    pub reach: f64,
}

impl Press {
    pub fn new(spot: Spot) -> Self {
        Self { first: spot, last: spot, reach: 0.0 }
    }

    /// Where `event` puts this pointer. A position that is no number, or a time in the past, is
    /// replaced by the last one.
    pub fn spot_of(&self, event: PenEvent) -> Spot {
        let position = if event.position.is_finite() { event.position } else { self.last.position };
        Spot { position, pressure: event.pressure, at: event.at.max(self.last.at) }
    }

    pub fn move_to(&mut self, spot: Spot, scale_factor: f64) {
        self.reach = self.reach.max(spot.position.distance(self.first.position) / scale_factor);
        self.last = spot;
    }

    pub fn has_moved(&self) -> bool {
        self.reach >= TAP_REACH
    }

    pub fn is_silent(&self, now: ShellTime) -> bool {
        now.since(self.last.at) >= SILENCE
    }

    pub fn travel(&self) -> Travel {
        let is_within =
            |reach: f64, time: Ms| self.reach <= reach && self.last.at.since(self.first.at) <= time;
        if !self.has_moved() {
            Travel::Tap
        } else if is_within(SLIP_REACH, SLIP_TIME) || is_within(ROLL_REACH, ROLL_TIME) {
            Travel::Slip
        } else {
            Travel::Drag
        }
    }

    /// The gesture of lifting where it last was.
    pub fn lift(&self) -> Gesture {
        Gesture::Lift { travel: self.travel(), at: self.last.at }
    }
}

impl From<PenEvent> for Spot {
    fn from(PenEvent { position, pressure, at, .. }: PenEvent) -> Self {
        Self { position, pressure, at }
    }
}
