//! How far a ring is from closed, and which way it opens.

use std::f64::consts::TAU;

use kurbo::Vec2;

use super::find::Ring;
use crate::measure::Measure;
use crate::path;
use crate::reading::Reason;
use crate::stroke::Stroke;

/// The breaks in the ring, over its diameter. A closed ring has 0, three quarters of a circle 0.7, and half
/// of one 1.1. A lower limit refuses quick O's; a higher one takes a C.
const GAP: Measure =
    Measure { name: "gap", fine: 0.3, strict: Some(0.63), due: 0.83, reason: Reason::LoopTooOpen };

/// The share of a turn by which clockwise ink is open towards [`MOUTH_OF_AN_X`]. A `)` of three quarters of a
/// turn has about 0.25. Nearly every open O has 0, as it goes the other way round or is open at the top.
/// A higher limit plays the first bow of `)(` as an O before the second comes.
const MOUTH: Measure =
    Measure { name: "mouth", fine: 0.0, strict: None, due: 0.1, reason: Reason::LoopTooOpen };

/// Where the first bow of `)(` is open: to the left, and a little down.
const MOUTH_OF_AN_X: Vec2 = Vec2::new(-2.0, 1.0);

/// The gap, as far as it faces [`OPENING_OF_A_C`]. Most open O's have 0, as they are open at the top.
/// A higher limit takes a C, or the first stroke of an E.
const SIDE_GAP: Measure =
    Measure { name: "side gap", fine: 0.1, strict: None, due: 0.85, reason: Reason::LoopTooOpen };

/// To the right, and a little down.
const OPENING_OF_A_C: Vec2 = Vec2::new(2.0, 1.0);

pub(super) fn measures(ring: &Ring) -> [(&'static Measure, f64); 3] {
    let gap = gap(ring);
    [(&GAP, gap), (&MOUTH, mouth(ring)), (&SIDE_GAP, gap * opens_towards(ring, OPENING_OF_A_C))]
}

/// Whether a stroke's ring has a gap that would count against it.
pub(in crate::mark) fn is_open(stroke: &Stroke) -> bool {
    gap(&Ring::of(&[stroke])) > GAP.fine
}

fn gap(ring: &Ring) -> f64 {
    ring.breaks.iter().map(|&gap| (ring.to_circle * gap).length()).sum::<f64>() / 2.0
}

/// The share of a turn that clockwise ink leaves out, as far as the opening faces `MOUTH_OF_AN_X`.
fn mouth(ring: &Ring) -> f64 {
    if !ring.is_clockwise() {
        return 0.0;
    }
    let spokes = ring.squeezed.map(|point| point.to_vec2());
    let turned: f64 = spokes.windows(2).map(|pair| path::turn(pair[0], pair[1])).sum();
    // Squared, so that little is left for a clockwise O that stops short of where it began at the top.
    (1.0 - turned / TAU).max(0.0) * opens_towards(ring, MOUTH_OF_AN_X).powi(2)
}

/// 1 if the ring's ends lie that `way` from its centre, and 0 from a right angle to it.
fn opens_towards(ring: &Ring, way: Vec2) -> f64 {
    let opening = ring.breaks[ring.breaks.len() - 1].midpoint() - ring.oval.centre;
    opening.normalize().dot(way.normalize()).max(0.0)
}
