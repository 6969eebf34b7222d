//! Straight lines as a hand draws them.

use kurbo::{Line, Point, Vec2};

use crate::path::{Spread, greatest, least};

/// One point in this many, at each end, may be a hook.
const POINTS_PER_HOOK_POINT: usize = 8;

/// How far the ink between the hooks may stray from the line, as a share of its length.
/// A ruled line has 0 and a quarter circle 0.08. Lower, and lines swung from the wrist are refused.
const MAX_WOBBLE: f64 = 0.1;

/// How far a hook may stray. A quarter circle has 0.17. Higher, and a tick or an L is a line.
const MAX_HOOK: f64 = 0.22;

/// The sine of the widest angle between two lines that run the same way: 20 degrees. An X's diagonals are
/// at 45 to a board's lines.
pub(crate) const MAX_VEER: f64 = 0.34;

/// The line that best fits `path` without its hooks, as long as the ink and in its direction.
/// The path is one or more evenly spaced points.
pub(crate) fn fit(path: &[Point]) -> Option<Line> {
    let hook = path.len() / POINTS_PER_HOOK_POINT;
    let body = &path[hook..path.len() - hook];
    let Spread { centre, axis, .. } = Spread::of(body);

    let along = || path.iter().map(|&point| axis.dot(point - centre));
    let line = Line::new(centre + axis * least(along()), centre + axis * greatest(along()));
    let stray = |points: &[Point]| greatest(points.iter().map(|&point| axis.cross(point - centre).abs()));
    let length = line.length();
    (length.is_normal() && stray(body) < MAX_WOBBLE * length && stray(path) < MAX_HOOK * length)
        .then(|| pointing(line, centre - path[0]))
}

/// The same line, turned if need be to point with `way` rather than against it.
pub(crate) fn pointing(line: Line, way: Vec2) -> Line {
    if way.dot(line.p1 - line.p0) < 0.0 { line.reversed() } else { line }
}

/// How far along `line` it crosses `other`, if both go on for ever: 0 at its start and 1 at its end.
/// It is not finite if they are parallel.
pub(crate) fn share_at(line: Line, other: Line) -> f64 {
    let way = other.p1 - other.p0;
    (other.p0 - line.p0).cross(way) / (line.p1 - line.p0).cross(way)
}

/// Whether the sine of the angle between two lines is at most `sine`, whichever way they point.
pub(crate) fn is_within(sine: f64, a: Line, b: Line) -> bool {
    (a.p1 - a.p0).cross(b.p1 - b.p0).abs() <= sine * a.length() * b.length()
}
