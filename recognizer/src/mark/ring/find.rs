//! Picking the ring out of the ink: one turn, without hooks or tails.

use std::f64::consts::SQRT_2;
use std::ops::Range;

use kurbo::{Affine, Line, Point};

use crate::path::{self, POINTS, Path, Spread, index_of_min, swept_area};
use crate::stroke::{Stroke, centre_of_mass};

/// When the ring is sought, a gap costs this many times its length in ink. At 1, open ends are cut off.
const GAP_COST: f64 = 2.0;

/// The ring's shape is that of a polygon with this many sides. More, and a shaky hand makes it lumpy.
const SIDES: usize = 13;

/// The fewest steps in a ring: a quarter of the ink, as in an O gone round four times.
const SHORTEST_RING: usize = POINTS / 4;

/// Ink with its ring picked out, and squeezed so that an oval is judged as a circle would be.
pub(super) struct Ring {
    /// The ink as drawn, joined into one path.
    pub path: Path,
    /// The same, squeezed so that the ring is about the circle of radius 1 round the origin.
    pub squeezed: Path,
    /// The part of either path that is the ring.
    pub stretch: Range<usize>,
    /// The gaps in the ring as drawn. The last is between its ends.
    pub breaks: Vec<Line>,
    /// The ring as drawn, closed, and with few enough sides to hide tremor.
    pub outline: [Point; SIDES + 1],
    pub oval: Spread,
    /// The map from `path` to `squeezed`.
    pub to_circle: Affine,
}

impl Ring {
    /// Takes at least one stroke.
    pub fn of(ink: &[&Stroke]) -> Self {
        let (path, mut breaks) = join(ink);
        let stretch = find_ring(&path);
        let ring = &path[stretch.clone()];
        breaks.push(Line::new(ring[0], ring[ring.len() - 1]));
        let outline: [Point; SIDES + 1] = path::resample(&[ring, &ring[..1]].concat());
        let oval = Spread::of(&outline[1..]);
        let to_circle = to_unit_circle(&oval);
        Self {
            path,
            squeezed: path.map(|point| to_circle * point),
            stretch,
            breaks,
            outline,
            oval,
            to_circle,
        }
    }

    pub fn is_clockwise(&self) -> bool {
        swept_area(&self.path[self.stretch.clone()], self.oval.centre) > 0.0
    }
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

/// The map that takes an oval with this spread to the circle of radius 1 about the origin.
fn to_unit_circle(oval: &Spread) -> Affine {
    // Points on a circle deviate by its radius over the root of 2.
    Affine::translate(-oval.centre.to_vec2())
        .then_rotate(-oval.axis.angle())
        .then_scale_non_uniform(1.0 / (SQRT_2 * oval.along), 1.0 / (SQRT_2 * oval.across))
}
