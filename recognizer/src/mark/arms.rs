//! What every X has, however it was drawn: four arms spread round a hub.

use kurbo::{Point, Vec2};

use crate::measure::Measure;
use crate::path::{greatest, least};
use crate::reading::Reason;

/// The least angle between two arms, in degrees. A square X has 90. A higher limit refuses tall, thin X's.
const NARROWEST: Measure = Measure {
    name: "narrowest angle",
    fine: 35.0,
    strict: Some(12.0),
    due: 8.0,
    reason: Reason::TooNearlyParallel,
};

/// The widest empty angle between two arms, in degrees. A square X has 90, and a K 180.
/// A lower limit refuses X's with bowed strokes.
const WIDEST: Measure = Measure {
    name: "widest angle",
    fine: 135.0,
    strict: Some(165.0),
    due: 166.0,
    reason: Reason::StrokesTooBent,
};

/// How far the cross is turned from an X towards a +, in degrees, up to [`FULL_TILT`]. An X has 0, however
/// tall or wide. A lower limit refuses X's that lean, or that follow a turned board.
const TILT: Measure =
    Measure { name: "tilt", fine: 12.0, strict: Some(29.0), due: 29.5, reason: Reason::StrokesTooBent };

/// Tilt counts up to here, just short of its limit. So a neat cross is an X at any angle, but an upright one
/// with other faults is an f, a 4 or a 7.
const FULL_TILT: f64 = 28.0;

/// The straight arms from an X's hub to its four tips.
pub(super) struct Arms([Vec2; 4]);

impl Arms {
    pub fn new(hub: Point, tips: [Point; 4]) -> Self {
        Self(tips.map(|tip| tip - hub))
    }

    /// The mean length of an arm.
    pub fn reach(&self) -> f64 {
        self.lengths().iter().sum::<f64>() / 4.0
    }

    pub fn lengths(&self) -> [f64; 4] {
        self.0.map(Vec2::length)
    }

    /// The measures of the arms' directions.
    pub fn measures(&self) -> [(&'static Measure, f64); 3] {
        let mut headings = self.0.map(|arm| arm.angle().to_degrees());
        headings.sort_by(f64::total_cmp);
        let [a, b, c, d] = headings;
        let angles = [b - a, c - b, d - c, a + 360.0 - d];
        // An X's headings cancel in pairs, so their mean is its turn. A quarter turn makes it an X again.
        let turn = ((a + b + c + d) / 4.0).rem_euclid(90.0);
        [
            (&NARROWEST, least(angles)),
            (&WIDEST, greatest(angles)),
            (&TILT, least([turn, 90.0 - turn, FULL_TILT])),
        ]
    }
}
