//! How near a ring's own shape is to an oval.

use std::f64::consts::PI;

use kurbo::Point;

use super::find::Ring;
use crate::measure::Measure;
use crate::path::{self, clockwise, swept_area};
use crate::reading::Reason;

/// How much more the ring spreads along its length than across it. A circle has 1, and an oval of 3 to 1
/// has 2.4. A higher limit takes a line gone back and forth.
const FLATNESS: Measure =
    Measure { name: "flatness", fine: 2.0, strict: Some(3.2), due: 3.5, reason: Reason::LoopTooFlat };

/// The ring's perimeter squared over its area, next to a circle's. A circle has 1.02, a square 1.16 and
/// a triangle 1.5. A lower limit refuses O's drawn with a mouse; a higher one takes a triangle.
const LUMPINESS: Measure =
    Measure { name: "lumpiness", fine: 1.04, strict: Some(1.24), due: 1.31, reason: Reason::LoopNotRound };

/// The depth of the deepest hollow in the ring, in radii. Any oval has 0.
/// A lower limit refuses shaky O's; a higher one takes a heart.
const DENT: Measure =
    Measure { name: "dent", fine: 0.06, strict: Some(0.3), due: 0.31, reason: Reason::LoopNotRound };

/// The ring's sharpest turn, in degrees, up to [`FULL_CORNER`]. A circle has 18. It matters when an O is due,
/// and may be lumpy. A higher limit takes hearts and soft triangles.
const CORNER: Measure =
    Measure { name: "corner", fine: 35.0, strict: None, due: 85.0, reason: Reason::LoopNotRound };

/// A corner counts up to here, short of its limit. So a square is an O, but a lumpier ring is not.
const FULL_CORNER: f64 = 76.0;

/// Corners are sought on this many steps round the ring. Fewer, and the end of an oval is one.
const CORNER_STEPS: usize = 20;

pub(super) fn measures(ring: &Ring) -> [(&'static Measure, f64); 4] {
    let (points, outline) =
        (&ring.squeezed[ring.stretch.clone()], ring.outline.map(|point| ring.to_circle * point));
    let area = swept_area(&outline, Point::ZERO).abs();
    [
        (&FLATNESS, ring.oval.along / ring.oval.across),
        (&LUMPINESS, path::length(&outline).powi(2) / (4.0 * PI * area)),
        (&CORNER, sharpest_corner(points).min(FULL_CORNER)),
        (&DENT, dent(points)),
    ]
}

/// The greatest turn in a ring, in degrees, away from its ends, where hooks are common.
fn sharpest_corner(ring: &[Point]) -> f64 {
    let steps: [Point; CORNER_STEPS + 1] = path::resample(ring);
    let cosines = path::corners(&steps[1..CORNER_STEPS]).map(|(a, b)| a.dot(b) / (a.length() * b.length()));
    path::least(cosines).min(1.0).acos().to_degrees()
}

/// How far any point of `ring` lies inside the chord between its neighbours an eighth of the way round.
fn dent(ring: &[Point]) -> f64 {
    let (span, turn) = (ring.len().div_ceil(8), swept_area(ring, Point::ZERO).signum());
    path::greatest(ring.windows(2 * span + 1).map(|arc| {
        let (from, to) = (arc[0], arc[2 * span]);
        turn * clockwise(from, to, arc[span]) / from.distance(to)
    }))
}
