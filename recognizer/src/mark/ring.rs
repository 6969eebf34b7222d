//! The O: ink that keeps to an oval and goes nearly all the way round it.

use std::f64::consts::{PI, SQRT_2};

use kurbo::{Affine, Line, Point};

use crate::measure::{Fit, Measure, Outline};
use crate::path::{self, POINTS, Path, Spread, clockwise, index_of_min};
use crate::{Reason, Stroke};

/// The breaks in the ring, over its diameter. A closed ring has 0, three quarters of a circle 0.7, and half
/// of one 1.1. A lower limit refuses quick O's; a higher one takes a C.
const GAP: Measure = Measure { name: "gap", fine: 0.3, limit: 0.63, reason: Reason::LoopTooOpen };

/// How much more the ring spreads along its length than across it. A circle has 1, and an oval of 3 to 1
/// has 2.4. A higher limit takes a line gone back and forth.
const FLATNESS: Measure = Measure { name: "flatness", fine: 2.0, limit: 3.2, reason: Reason::LoopTooFlat };

/// The ring's perimeter squared over its area, next to a circle's. A circle has 1.02, a square 1.16 and
/// a triangle 1.5. A lower limit refuses O's drawn with a mouse; a higher one takes a triangle.
const LUMPINESS: Measure =
    Measure { name: "lumpiness", fine: 1.04, limit: 1.24, reason: Reason::LoopNotRound };

/// The depth of the deepest hollow in the ring, in radii. Any oval has 0.
/// A lower limit refuses shaky O's; a higher one takes a heart.
const DENT: Measure = Measure { name: "dent", fine: 0.06, limit: 0.3, reason: Reason::LoopNotRound };

/// The root mean square distance of all the ink from the oval, in radii. A circle has 0, however often it is
/// gone round. A lower limit refuses O's that end in a flourish; a higher one takes a 6, an e or a spiral.
const STRAY: Measure = Measure { name: "stray ink", fine: 0.11, limit: 0.27, reason: Reason::LoopHasTail };

/// Ink counts as at most this many radii outside the oval, so that a flourish costs by its length and not
/// by its reach. Lower, and a 9 or a P is an O.
const FARTHEST_STRAY: f64 = 0.5;

/// How far ink rises above the ring or hangs below it, in ring heights. An O has 0, even with the sideways
/// flourish of joined-up writing, and a b or a 9 about 1. A lower limit refuses O's that begin with a flick.
const STEM: Measure = Measure { name: "stem", fine: 0.08, limit: 0.45, reason: Reason::LoopHasTail };

/// When the ring is sought, a gap costs this many times its length in ink. At 1, open ends are cut off.
const GAP_COST: f64 = 2.0;

/// The ring's shape is that of a polygon with this many sides. More, and a shaky hand makes it lumpy.
const SIDES: usize = 13;

/// The fewest steps in a ring: a quarter of the ink, as in an O gone round four times.
const SHORTEST_RING: usize = POINTS / 4;

/// Measures at least one stroke as an O.
///
/// The ring is squeezed into a circle first, so that an oval is judged as a circle would be.
pub(super) fn fit(ink: &[&Stroke]) -> Fit {
    let (path, mut breaks) = join(ink);
    let ring = find_ring(&path);
    breaks.push(Line::new(ring[0], ring[ring.len() - 1]));
    let outline: [Point; SIDES + 1] = path::resample(&[ring, &ring[..1]].concat());

    let oval = Spread::of(&outline[1..]);
    let to_circle = to_unit_circle(&oval);
    let outline = outline.map(|point| to_circle * point);
    let area = swept_area(&outline, Point::ZERO).abs();
    let off_circle = |&point: &Point| ((to_circle * point).to_vec2().length() - 1.0).min(FARTHEST_STRAY);
    let height = path::bounds(ring).height();
    Fit::new(
        Outline::Oval(to_circle),
        [
            (&GAP, breaks.iter().map(|&gap| (to_circle * gap).length()).sum::<f64>() / 2.0),
            (&FLATNESS, oval.along / oval.across),
            (&LUMPINESS, path::length(&outline).powi(2) / (4.0 * PI * area)),
            (&STRAY, path::root_mean_square(ink.iter().flat_map(|stroke| &stroke.path).map(off_circle))),
            (&DENT, dent(&ring.iter().map(|&point| to_circle * point).collect::<Vec<_>>())),
            (&STEM, crate::stroke::bounds(ink).height() / height - 1.0),
        ],
    )
}

/// Joins arcs into one clockwise path, without their overlaps. Also gives the breaks that were bridged.
fn join(ink: &[&Stroke]) -> (Path, Vec<Line>) {
    if let [only] = ink {
        return (only.path, Vec::new());
    }
    let centre = crate::stroke::centre_of_mass(ink);
    let mut arcs: Vec<Path> = ink.iter().map(|stroke| stroke.path).collect();
    for arc in arcs.iter_mut().filter(|arc| swept_area(*arc, centre) < 0.0) {
        arc.reverse();
    }
    // The untidiest junction is left for the path's ends, where hooks and tails can be cut off.
    let junction =
        |arc: &Path| path::least(arcs.iter().map(|other| other[POINTS - 1].distance_squared(arc[0])));
    let first = path::index_of_max(arcs.iter().map(junction));
    let (mut joined, mut breaks) = (arcs.remove(first).to_vec(), Vec::new());
    while !arcs.is_empty() {
        let end = joined[joined.len() - 1];
        let next = arcs.remove(index_of_min(arcs.iter().map(|arc| arc[0].distance_squared(end))));
        let from = path::nearest(&next[..POINTS / 2], end);
        breaks.push(Line::new(end, next[from]));
        joined.extend(&next[from..]);
    }
    (path::resample(&joined), breaks)
}

/// The stretch of `path` that is both large and round: one turn of it, without hooks or tails.
fn find_ring(path: &Path) -> &[Point] {
    // Measured in steps, a stretch is as long as its count of points.
    let step = path::length(path) / (POINTS - 1) as f64;
    let at = path.map(|point| (point - path[0]) / step);
    let mut swept = [0.0; POINTS];
    for index in 1..POINTS {
        swept[index] = swept[index - 1] + at[index - 1].cross(at[index]);
    }
    let (mut best, mut ring) = (0.0, &path[..]);
    for start in 0..POINTS - SHORTEST_RING {
        for end in start + SHORTEST_RING..POINTS {
            let area = swept[end] - swept[start] + at[end].cross(at[start]);
            let perimeter = (end - start) as f64 + GAP_COST * (at[end] - at[start]).length();
            // Area over perimeter would like two turns as well as one; over its square, any small curl.
            if area * area > best * perimeter.powi(3) {
                (best, ring) = (area * area / perimeter.powi(3), &path[start..=end]);
            }
        }
    }
    ring
}

/// How far any point of `ring` lies inside the chord between its neighbours an eighth of the way round.
fn dent(ring: &[Point]) -> f64 {
    let (span, turn) = (ring.len().div_ceil(8), swept_area(ring, Point::ZERO).signum());
    path::greatest(ring.windows(2 * span + 1).map(|arc| {
        let (from, to) = (arc[0], arc[2 * span]);
        turn * clockwise(from, to, arc[span]) / from.distance(to)
    }))
}

/// The area swept by a ray from `centre` that follows the points; positive clockwise.
fn swept_area(points: &[Point], centre: Point) -> f64 {
    path::segments(points).map(|side| clockwise(centre, side.p0, side.p1)).sum::<f64>() / 2.0
}

/// The map that takes an oval with this spread to the circle of radius 1 about the origin.
fn to_unit_circle(oval: &Spread) -> Affine {
    // Points on a circle deviate by its radius over the root of 2.
    Affine::translate(-oval.centre.to_vec2())
        .then_rotate(-oval.axis.angle())
        .then_scale_non_uniform(1.0 / (SQRT_2 * oval.along), 1.0 / (SQRT_2 * oval.across))
}
