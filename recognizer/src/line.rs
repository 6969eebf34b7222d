//! Straight lines as a hand draws them.

use kurbo::{Line, Point, Vec2};

use crate::path::{POINTS, Path, Spread, greatest, least};

/// The points at each end that may be a hook: an eighth of the stroke.
const HOOK_POINTS: usize = POINTS / 8;

/// How far the ink between the hooks may stray from the line, as a share of its length.
/// A ruled line has 0 and a quarter circle 0.08. Lower, and lines swung from the wrist are refused.
const MAX_WOBBLE: f64 = 0.1;

/// How far a hook may stray. A quarter circle has 0.17. Higher, and a tick or an L is a line.
const MAX_HOOK: f64 = 0.22;

/// The line that best fits `path` without its hooks, as long as the ink and in its direction.
pub(crate) fn fit(path: &Path) -> Option<Line> {
    let body = &path[HOOK_POINTS..POINTS - HOOK_POINTS];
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
