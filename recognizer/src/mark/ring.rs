//! The O: a ring of ink, and whatever is left over at its ends.

use kurbo::{Point, Vec2};

use crate::measure::{Fit, Measure};
use crate::path::{self, POINTS, Path, Spread, clockwise, greatest, index_of_max};
use crate::{Reason, Stroke};

const GAP: Measure = Measure { name: "gap", fine: 0.15, limit: 0.6, reason: Reason::LoopTooOpen };
const FLATNESS: Measure = Measure { name: "flatness", fine: 1.8, limit: 3.5, reason: Reason::LoopTooFlat };
const CORNERS: Measure = Measure { name: "corners", fine: 0.5, limit: 0.7, reason: Reason::LoopNotRound };
const DENT: Measure = Measure { name: "dent", fine: 0.03, limit: 0.2, reason: Reason::LoopNotRound };
const TAIL_OUT: Measure =
    Measure { name: "tail outside", fine: 0.1, limit: 0.5, reason: Reason::LoopHasTail };
const TAIL_IN: Measure = Measure { name: "tail inside", fine: 0.15, limit: 0.6, reason: Reason::LoopHasTail };

/// When the ring is sought, a gap counts as this many times its length in ink.
const GAP_COST: f64 = 2.0;

/// Measures `strokes` as an O.
pub(super) fn fit(strokes: &[&Stroke]) -> Fit {
    let path = join(strokes);
    let (start, end) = find_ring(&path);
    let ring = &path[start..=end];
    let gap = path[start].distance(path[end]);
    let spread = Spread::of(ring);
    let area = area(ring);
    let diameter = (path::length(ring) + gap) / std::f64::consts::PI;
    let (mut inside, mut outside) = (0.0f64, 0.0f64);
    for &point in path[..start].iter().chain(&path[end + 1..]) {
        let tail = if encloses(ring, point) { &mut inside } else { &mut outside };
        *tail = tail.max(path::distance_to(ring, point));
    }
    Fit(vec![
        (&GAP, gap / diameter),
        (&FLATNESS, spread.along / spread.across),
        (&CORNERS, largest_triangle(ring) / area.abs()),
        (&DENT, dent(ring, area.signum()) / diameter),
        (&TAIL_OUT, outside / diameter),
        (&TAIL_IN, inside / diameter),
    ])
}

fn join(strokes: &[&Stroke]) -> Path {
    strokes[1..].iter().fold(strokes[0].path, |joined, next| super::join(&joined, &next.path))
}

/// The first and last point of the stretch that encloses the most for its length.
fn find_ring(path: &Path) -> (usize, usize) {
    let step = path::length(path) / (POINTS - 1) as f64;
    let mut best = (0.0, 0, POINTS - 1);
    for start in 0..POINTS / 2 {
        let mut area = 0.0;
        for end in start + 2..POINTS {
            area += clockwise(path[start], path[end - 1], path[end]) / (step * step);
            let perimeter = (end - start) as f64 + GAP_COST * path[start].distance(path[end]) / step;
            let worth = area * area / perimeter.powi(3);
            if worth > best.0 {
                best = (worth, start, end);
            }
        }
    }
    (best.1, best.2)
}

fn area(ring: &[Point]) -> f64 {
    path::segments(ring).map(|side| clockwise(ring[0], side.p0, side.p1)).sum::<f64>() / 2.0
}

fn encloses(ring: &[Point], point: Point) -> bool {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    let passes_to_the_right = |(a, b): &(&Point, &Point)| {
        (a.y > point.y) != (b.y > point.y) && (clockwise(**a, **b, point) > 0.0) == (b.y > a.y)
    };
    sides.filter(passes_to_the_right).count() % 2 == 1
}

fn largest_triangle(ring: &[Point]) -> f64 {
    let mut corners = [0, 1, 2].map(|third| ring[third * ring.len() / 3]);
    for moved in (0..3).cycle().take(9) {
        let (a, b) = (corners[(moved + 1) % 3], corners[(moved + 2) % 3]);
        corners[moved] = ring[index_of_max(ring.iter().map(|&point| clockwise(a, b, point).abs()))];
    }
    clockwise(corners[0], corners[1], corners[2]).abs() / 2.0
}

fn dent(ring: &[Point], turn: f64) -> f64 {
    let at = |index: usize| ring[index % ring.len()];
    let span = ring.len() / 8;
    greatest((0..ring.len()).map(|index| {
        let chord: Vec2 = at(index + 2 * span) - at(index);
        turn * chord.cross(at(index + span) - at(index)) / chord.length()
    }))
}
