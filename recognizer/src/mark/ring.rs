//! The O: ink that keeps to an oval and goes nearly all the way round it.

use std::f64::consts::{PI, SQRT_2, TAU};
use std::ops::Range;

use kurbo::{Affine, Line, Point, Vec2};

use crate::measure::{Fit, Ideal, Measure};
use crate::path::{self, POINTS, Path, Spread, clockwise, index_of_min, swept_area};
use crate::reading::Reason;
use crate::stroke::{Stroke, bounds, centre_of_mass};

/// The breaks in the ring, over its diameter. A closed ring has 0, three quarters of a circle 0.7, and half
/// of one 1.1. A lower limit refuses quick O's; a higher one takes a C.
const GAP: Measure =
    Measure { name: "gap", fine: 0.3, strict: Some(0.63), due: 0.83, reason: Reason::LoopTooOpen };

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

/// The root mean square distance of all the ink from the oval, in radii. A circle has 0, however often it is
/// gone round. A lower limit refuses O's that end in a flourish; a higher one takes a 6, an e or a spiral.
const STRAY: Measure =
    Measure { name: "stray ink", fine: 0.11, strict: Some(0.27), due: 0.41, reason: Reason::LoopHasTail };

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
    Measure { name: "descender", fine: 0.2, strict: None, due: 1.0, reason: Reason::LoopHasTail };

/// The area between a tail and its chord, over the ring's. A straight tail has 0, and the other loop of an 8
/// has 1. It matters when an O is due, and tails may be long. A higher limit takes an S, a 3 or an 8.
const TAIL_CURL: Measure =
    Measure { name: "tail curl", fine: 0.05, strict: None, due: 0.45, reason: Reason::LoopHasTail };

/// A tail's curl counts from this many radii out, so that a second turn round the ring is no tail.
const CLEAR_OF_THE_RING: f64 = 1.3;

/// The ring's sharpest turn, in degrees, up to [`FULL_CORNER`]. A circle has 18. It matters when an O is due,
/// and may be lumpy. A higher limit takes hearts and soft triangles.
const CORNER: Measure =
    Measure { name: "corner", fine: 35.0, strict: None, due: 85.0, reason: Reason::LoopNotRound };

/// A corner counts up to here, short of its limit. So a square is an O, but a lumpier ring is not.
const FULL_CORNER: f64 = 76.0;

/// Corners are sought on this many steps round the ring. Fewer, and the end of an oval is one.
const CORNER_STEPS: usize = 20;

/// The share of a turn by which clockwise ink is open towards [`MOUTH_OF_AN_X`]. A `)` of three quarters of a
/// turn has about 0.25. Nearly every open O has 0, as it goes the other way round or is open at the top.
/// A higher limit plays the first bow of `)(` as an O before the second comes.
const MOUTH: Measure =
    Measure { name: "mouth", fine: 0.0, strict: None, due: 0.12, reason: Reason::LoopTooOpen };

/// Where the first bow of `)(` is open: to the left, and a little down.
const MOUTH_OF_AN_X: Vec2 = Vec2::new(-2.0, 1.0);

/// When the ring is sought, a gap costs this many times its length in ink. At 1, open ends are cut off.
const GAP_COST: f64 = 2.0;

/// The ring's shape is that of a polygon with this many sides. More, and a shaky hand makes it lumpy.
const SIDES: usize = 13;

/// The fewest steps in a ring: a quarter of the ink, as in an O gone round four times.
const SHORTEST_RING: usize = POINTS / 4;

/// Measures at least one stroke as an O.
pub(super) fn fit(ink: &[&Stroke]) -> Fit {
    Ring::of(ink).fit(ink)
}

/// Whether a stroke's ring has a gap that would count against it.
pub(super) fn is_open(stroke: &Stroke) -> bool {
    Ring::of(&[stroke]).gap() > GAP.fine
}

/// Ink with its ring picked out, and squeezed so that an oval is judged as a circle would be.
struct Ring {
    /// The ink as drawn, joined into one path.
    path: Path,
    /// The part of `path` that is the ring.
    stretch: Range<usize>,
    /// The gaps in the ring. The last is between its ends.
    breaks: Vec<Line>,
    outline: [Point; SIDES + 1],
    oval: Spread,
    to_circle: Affine,
}

impl Ring {
    fn of(ink: &[&Stroke]) -> Self {
        let (path, mut breaks) = join(ink);
        let stretch = find_ring(&path);
        let ring = &path[stretch.clone()];
        breaks.push(Line::new(ring[0], ring[ring.len() - 1]));
        let outline: [Point; SIDES + 1] = path::resample(&[ring, &ring[..1]].concat());
        let oval = Spread::of(&outline[1..]);
        Self { path, stretch, breaks, outline, to_circle: to_unit_circle(&oval), oval }
    }

    fn fit(&self, ink: &[&Stroke]) -> Fit {
        let to_circle = self.to_circle;
        let (path, outline) =
            (self.path.map(|point| to_circle * point), self.outline.map(|point| to_circle * point));
        let ring = &path[self.stretch.clone()];
        let tails = [&path[..=self.stretch.start], &path[self.stretch.end - 1..]];
        let area = swept_area(&outline, Point::ZERO).abs();
        let off_circle = |&point: &Point| ((to_circle * point).to_vec2().length() - 1.0).min(FARTHEST_STRAY);
        let (ring_bounds, ink_bounds) = (path::bounds(&self.path[self.stretch.clone()]), bounds(ink));
        Fit::new(
            Ideal::Oval(to_circle),
            [
                (&GAP, self.gap()),
                (&FLATNESS, self.oval.along / self.oval.across),
                (&LUMPINESS, path::length(&outline).powi(2) / (4.0 * PI * area)),
                (&CORNER, sharpest_corner(ring).min(FULL_CORNER)),
                (&STRAY, path::root_mean_square(ink.iter().flat_map(|stroke| &stroke.path).map(off_circle))),
                (&DENT, dent(ring)),
                (&STEM, ink_bounds.height() / ring_bounds.height() - 1.0),
                (&DESCENDER, (ink_bounds.y1 - ring_bounds.y1) / ring_bounds.height()),
                (&TAIL_CURL, tails.map(area_swept_outside).iter().sum::<f64>() / PI),
                (&MOUTH, self.mouth()),
            ],
        )
    }

    fn gap(&self) -> f64 {
        self.breaks.iter().map(|&gap| (self.to_circle * gap).length()).sum::<f64>() / 2.0
    }

    /// The share of a turn that clockwise ink leaves out, as far as the opening faces `MOUTH_OF_AN_X`.
    fn mouth(&self) -> f64 {
        let is_clockwise = swept_area(&self.path[self.stretch.clone()], self.oval.centre) > 0.0;
        if !is_clockwise {
            return 0.0;
        }
        let spokes = self.path.map(|point| (self.to_circle * point).to_vec2());
        let turned: f64 =
            spokes.windows(2).map(|pair| pair[0].cross(pair[1]).atan2(pair[0].dot(pair[1]))).sum();
        let opening = self.breaks[self.breaks.len() - 1].midpoint() - self.oval.centre;
        let facing = opening.normalize().dot(MOUTH_OF_AN_X.normalize()).max(0.0);
        // Squared, so that little is left for a clockwise O that stops short of where it began at the top.
        (1.0 - turned / TAU).max(0.0) * facing * facing
    }
}

/// The greatest turn in a ring, in degrees, away from its ends, where hooks are common.
fn sharpest_corner(ring: &[Point]) -> f64 {
    let steps: [Point; CORNER_STEPS + 1] = path::resample(ring);
    let cosines = path::corners(&steps[1..CORNER_STEPS]).map(|(a, b)| a.dot(b) / (a.length() * b.length()));
    path::least(cosines).min(1.0).acos().to_degrees()
}

/// The area swept either way by a ray from a tail's first point, while the tail is clear of the unit circle.
fn area_swept_outside(tail: &[Point]) -> f64 {
    let outside = path::segments(tail).filter(|step| step.midpoint().to_vec2().length() > CLEAR_OF_THE_RING);
    outside.map(|step| clockwise(tail[0], step.p0, step.p1).abs() / 2.0).sum()
}

/// Joins arcs into one clockwise path, without their overlaps. Also gives the breaks that were bridged.
fn join(ink: &[&Stroke]) -> (Path, Vec<Line>) {
    if let [only] = ink {
        return (only.path, Vec::new());
    }
    let centre = centre_of_mass(ink);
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
fn find_ring(path: &Path) -> Range<usize> {
    // Measured in steps, a stretch is as long as its count of points.
    let step = path::length(path) / (POINTS - 1) as f64;
    let at = path.map(|point| (point - path[0]) / step);
    let mut swept = [0.0; POINTS];
    for index in 1..POINTS {
        swept[index] = swept[index - 1] + at[index - 1].cross(at[index]);
    }
    let (mut best, mut ring) = (0.0, 0..POINTS);
    for start in 0..POINTS - SHORTEST_RING {
        for end in start + SHORTEST_RING..POINTS {
            let area = swept[end] - swept[start] + at[end].cross(at[start]);
            let perimeter = (end - start) as f64 + GAP_COST * (at[end] - at[start]).length();
            // Area over perimeter would like two turns as well as one; over its square, any small curl.
            if area * area > best * perimeter.powi(3) {
                (best, ring) = (area * area / perimeter.powi(3), start..end + 1);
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

/// The map that takes an oval with this spread to the circle of radius 1 about the origin.
fn to_unit_circle(oval: &Spread) -> Affine {
    // Points on a circle deviate by its radius over the root of 2.
    Affine::translate(-oval.centre.to_vec2())
        .then_rotate(-oval.axis.angle())
        .then_scale_non_uniform(1.0 / (SQRT_2 * oval.along), 1.0 / (SQRT_2 * oval.across))
}
