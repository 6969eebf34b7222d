//! The ink before and after a ring: hooks, tails and second turns.

use std::f64::consts::PI;

use kurbo::{Line, Point, Rect};

use super::find::Ring;
use crate::measure::Measure;
use crate::path::{self, POINTS, clockwise};
use crate::reading::Reason;
use crate::stroke::{Stroke, bounds};

/// The root mean square distance of all the ink from the oval, in radii. A circle has 0, however often it is
/// gone round. A lower limit refuses O's that end in a flourish; a higher one takes a 6, an e or a spiral.
const STRAY: Measure =
    Measure { name: "stray ink", fine: 0.11, strict: Some(0.27), due: 0.44, reason: Reason::LoopHasTail };

/// Ink counts as at most this many radii outside the oval, so that a flourish costs by its length and not
/// by its reach. Lower, and a 9 or a P is an O.
const FARTHEST_STRAY: f64 = 0.5;

/// How far ink rises above the ring or hangs below it, in ring heights. An O has 0, even with the sideways
/// flourish of joined-up writing, and a b or a 9 about 1. A lower limit refuses O's that begin with a flick.
const STEM: Measure =
    Measure { name: "stem", fine: 0.08, strict: Some(0.45), due: 1.3, reason: Reason::LoopHasTail };

/// How far ink hangs below the ring, in ring heights. Most O's begin and end near the top, so even their long
/// tails have 0. A higher limit takes a question mark or a looped l.
const DESCENDER: Measure =
    Measure { name: "descender", fine: 0.1, strict: None, due: 1.0, reason: Reason::LoopHasTail };

/// The area between a tail and its chord, over the ring's. A straight tail has 0, and the other loop of an 8
/// has 1. It matters when an O is due, and tails may be long. A higher limit takes an S, a 3 or an 8.
const TAIL_CURL: Measure =
    Measure { name: "tail curl", fine: 0.05, strict: None, due: 0.45, reason: Reason::LoopHasTail };

/// A tail's curl counts from this many radii out, so that a second turn round the ring is no tail.
const CLEAR_OF_THE_RING: f64 = 1.3;

/// The degrees through which the tails turn, other than to follow the ring round. A second turn round the ring
/// has 0, and a sharp hook at its top 45. A lower limit refuses a looped o; a higher one takes a tangle.
const SWERVE: Measure =
    Measure { name: "swerve", fine: 120.0, strict: Some(235.0), due: 240.0, reason: Reason::TooManyBends };

/// A swerve counts by how far down the ring it is, and by at least this share. Joined-up writing loops at the top.
const SWERVE_AT_THE_TOP: f64 = 0.25;

/// The length of a clockwise ring's tails, in radii, as far as they don't go round it. The long tails of joined-up
/// writing are on O's that go the other way. A higher limit takes an S, a 5 or a question mark.
const CLOCKWISE_TAIL: Measure =
    Measure { name: "clockwise tail", fine: 0.0, strict: None, due: 3.0, reason: Reason::LoopHasTail };

pub(super) fn measures(ring: &Ring, ink: &[&Stroke]) -> [(&'static Measure, f64); 6] {
    let tails = [&ring.squeezed[..=ring.stretch.start], &ring.squeezed[ring.stretch.end - 1..]];
    let off_circle = |&point: &Point| ((ring.to_circle * point).to_vec2().length() - 1.0).min(FARTHEST_STRAY);
    let (ring_bounds, ink_bounds) = (path::bounds(&ring.path[ring.stretch.clone()]), bounds(ink));
    // Arcs are joined clockwise, so only the strokes themselves tell which way the pen went.
    let is_clockwise = ring.is_clockwise()
        && ink.iter().map(|stroke| path::swept_area(&stroke.path, ring.oval.centre)).sum::<f64>() > 0.0;
    [
        (&STRAY, path::root_mean_square(ink.iter().flat_map(|stroke| &stroke.path).map(off_circle))),
        (&STEM, ink_bounds.height() / ring_bounds.height() - 1.0),
        (&DESCENDER, (ink_bounds.y1 - ring_bounds.y1) / ring_bounds.height()),
        (&TAIL_CURL, tails.map(area_swept_outside).iter().sum::<f64>() / PI),
        (&SWERVE, swerve(ring, ring_bounds)),
        (&CLOCKWISE_TAIL, if is_clockwise { tails.map(length_off_course).iter().sum() } else { 0.0 }),
    ]
}

/// The value of [`SWERVE`]. `bounds` are the ring's as drawn.
fn swerve(ring: &Ring, bounds: Rect) -> f64 {
    let on_tails = (1..=ring.stretch.start).chain(ring.stretch.end - 1..POINTS - 1);
    let swerve_at = |index: usize| {
        let [before, at, after] = [index - 1, index, index + 1].map(|index| ring.squeezed[index].to_vec2());
        let (turn, orbit) = (path::turn(at - before, after - at), path::turn(before + at, at + after));
        let depth = (ring.path[index].y - bounds.y0) / bounds.height();
        (turn - orbit).abs() * depth.clamp(SWERVE_AT_THE_TOP, 1.0)
    };
    on_tails.map(swerve_at).sum::<f64>().to_degrees()
}

/// The area swept either way by a ray from a tail's first point, while the tail is clear of the unit circle.
fn area_swept_outside(tail: &[Point]) -> f64 {
    let outside = path::segments(tail).filter(|step| step.midpoint().to_vec2().length() > CLEAR_OF_THE_RING);
    outside.map(|step| clockwise(tail[0], step.p0, step.p1).abs() / 2.0).sum()
}

/// The length of a tail, less the way that it goes clockwise round the origin.
fn length_off_course(tail: &[Point]) -> f64 {
    let way_round =
        |step: Line| path::turn(step.p0.to_vec2(), step.p1.to_vec2()) * step.midpoint().to_vec2().length();
    path::segments(tail).map(|step| step.length() - way_round(step)).sum()
}
