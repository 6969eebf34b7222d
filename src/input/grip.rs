//! Two fingers on the paper: whether they have taken hold of it, and how they move it.

use kurbo::Point;

use super::Motion;
use super::press::{Press, TAP_REACH};

/// The least that the slower finger must have gone, as a share of the other's way. Lower, and a hand that
/// creeps beside a drawing finger takes hold. Higher, and a pinch with a lazy thumb draws.
const LEAST_SHARE: f64 = 0.25;

/// A step shorter than this is a resting finger's tremble, in logical pixels. It is saved up.
const TREMBLE: f64 = 1.0;

/// Fingers closer than this are taken to be this far apart, in logical pixels, or the zoom would leap.
const LEAST_SPAN: f64 = 24.0;

/// Two touches that have each left the place where they landed.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub ids: [u64; 2],
    /// Where they were when the paper last moved, or until then, when the second of them set off.
    places: [Point; 2],
    pub is_holding: bool,
}

impl Grip {
    pub fn new(ids: [u64; 2], presses: [Press; 2]) -> Self {
        Self { ids, places: presses.map(|press| press.last.position), is_holding: false }
    }

    /// How the paper is to move, now that the two have got so far. They take hold once both have gone on at
    /// the same time, and the paper then catches up, so that what they landed on is under them.
    pub fn follow(&mut self, presses: [Press; 2], scale_factor: f64) -> Option<Motion> {
        let now = presses.map(|press| press.last.position);
        let [one, other] = [0, 1].map(|finger| now[finger].distance(self.places[finger]) / scale_factor);
        let before = if self.is_holding {
            (one.max(other) >= TREMBLE).then_some(self.places)?
        } else {
            let [first, second] = presses.map(|press| press.reach);
            let both_move =
                one.min(other) >= TAP_REACH && first.min(second) >= LEAST_SHARE * first.max(second);
            both_move.then(|| presses.map(|press| press.first.position))?
        };
        (self.places, self.is_holding) = (now, true);
        let span = |[one, other]: [Point; 2]| one.distance(other).max(LEAST_SPAN * scale_factor);
        let middle = |[one, other]: [Point; 2]| one.midpoint(other);
        Some(Motion { from: middle(before), to: middle(now), zoom: span(now) / span(before) })
    }
}
